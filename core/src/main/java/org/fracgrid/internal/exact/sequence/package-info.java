/**
 * Integer sequences that a matrix generates: far terms, the minimal recurrence, closed forms, growth rates and limits.
 *
 * <p>Modular arithmetic and chance only ever propose. Each answer is then proven in exact arithmetic, by {@code Checks}.
 *
 * <h2>From a matrix to a formula</h2>
 *
 * <p>The count of {@code XX} in the carpet is s M^n w for a small matrix M: a {@code LinearSystem}. Its terms 0, 4, 44,
 * 388 obey a(n) = 11 a(n-1) - 24 a(n-2), whose polynomial x^2 - 11x + 24 has the roots 8 and 3.
 *
 * <ol>
 *   <li>{@code EqualFutures} merges states that are worth the same at every level.
 *   <li>{@code Prover} finds a monic polynomial q with q(M) w = 0, and from it the shortest {@code Recurrence}. For a
 *       term modulo a prime, {@code PrimeTerms} does the same in machine words.
 *   <li>{@code IntegerRoots} and {@code Factoring} split q. If every factor has degree 1 or 2, {@code ClosedForm} takes
 *       the residue at each root, which gives (4*8^n - 4*3^n)/5.
 * </ol>
 *
 * <p>Terms that are fractions, such as expected values, are whole terms over the denominators of a {@code Scale}.
 *
 * <h2>The limit of a count over the cells</h2>
 *
 * <p>The Fibonacci word has c(n) = 1, 2, 3, 5, 8 cells, of which a(n) = 1, 1, 2, 3, 5 are {@code a}. Both obey
 * x^2 - x - 1 = (x - r)(x + r - 1), where r is the golden ratio. The factor x + r - 1, read as the sum a(1) + (r - 1) a(0),
 * removes the smaller root's part and leaves a multiple of r^n. It gives r for the count and r + 1 for the cells, so the
 * limit is r / (r + 1). In general the cells grow like n^k r^n times a positive periodic factor, and no count grows
 * faster. {@code Limits} does this:
 *
 * <ol>
 *   <li>Take the least polynomial q that the counts and the cells all obey. Then r is a root of multiplicity k + 1, and no
 *       root is larger, or as large with a higher multiplicity.
 *   <li>Find the minimal polynomial of r, so that {@code RootField} can tell exactly whether a polynomial in r is 0.
 *   <li>Any other root as large as r is r times a root of unity (Perron and Frobenius). {@code Periods} lists periods p
 *       that cover the orders of all these.
 *   <li>For each p, take the least polynomial that every p-th term obeys, and divide it by y - r^p. Applied to the terms
 *       of one residue modulo p, the quotient removes everything but the part n^k r^n. What it leaves is that residue's
 *       <em>amplitude</em>: the part's coefficient, times a constant that is the same for counts and cells.
 *   <li>The limit exists exactly if the count's amplitude over the cells' is the same number for every period and residue,
 *       and then it is that number. The cells' amplitudes are never 0, because the cells never fall.
 *   <li>A ratio u/v is rational if the coefficients of u and v are proportional, and quadratic if those of u^2, uv and
 *       v^2 are linearly dependent. Its decimals come from intervals, which are narrowed until both ends round alike.
 * </ol>
 *
 * <p>Amplitudes are linear, so those of all states are found once, and each weighted sum then costs a dot product.
 */
package org.fracgrid.internal.exact.sequence;
