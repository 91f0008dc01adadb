/**
 * Counts a pattern in two steps.
 *
 * <p><b>Shrinking.</b> An occurrence at depth n starts at some phase, its position modulo the factors. There it covers a
 * few parent cells, and each parent may be exactly those symbols whose block agrees with its part of the pattern. So the
 * parents form a smaller pattern of sets, and count(P, n) is the sum over phases of count(parent(P, phase), n - 1). After
 * about log(side) levels every pattern is at most 2 cells long on each axis.
 *
 * <p><b>A finite set of states.</b> From there on one matrix serves all levels. Its states are either the rule's corner
 * blocks or all further parents of the small patterns, whichever set is complete first.
 *
 * <p>Summed over phases, this is a sequence in the depth. With the phases kept apart, it is a graph whose paths are the
 * occurrences, and whose edge labels are the digits of their positions.
 */
package org.fracgrid.internal.count;
