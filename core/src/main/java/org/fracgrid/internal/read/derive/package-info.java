/**
 * Derives the rule for a problem that is stated in another way: by a function, or by a condition on positions. Each is a
 * {@link org.fracgrid.internal.grid.rule.Closure}.
 *
 * <p>A comparison is the sign of a.p + c N + e, where p is a cell's position and N = b^depth. Let s = a.p + c N. In the seed N is 1,
 * and the child at digits r of a cell has b s + a.r. So s, beside the symbol, is a state that needs no depth. For a congruence it is
 * taken modulo M.
 *
 * <p>For a comparison s has no bound, but few values matter. Let P be the sum of the positive entries of a, and Q that of the sizes of
 * the negative ones. After k more levels, s has become a number between b^k (s - Q) and b^k (s + P). Unless s is within about P + Q of
 * -e / b^k, that range lies on one side of -e. So all values in one gap between those neighbourhoods have the same future, and one
 * stands for them. That leaves about (P + Q) log e states.
 */
package org.fracgrid.internal.read.derive;
