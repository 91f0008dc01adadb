/**
 * Sums of value(p) value(p + lag) over the grid.
 *
 * <p>In the Thue-Morse word, two cells 7 apart have parents 3 apart if the first is at an even place, and 4 apart if not. So the
 * pairs at lag 7 follow from those at lags 3 and 4 one level up, and those from lags 1 and 2, and those from 0 and 1. All the
 * lags from 0 to 99 need only 0 to 50, then 0 to 25, and so on. For a uniform rule {@link LagTable} does this:
 *
 * <ol>
 *   <li>Merge the symbols that have the same values at every depth.
 *   <li>Divide the box of lags by the factors, rounding outwards, until it lies within 1 of 0.
 *   <li>For each lag of the top box, count the pairs of symbols in the seed. Pass the counts down a level at a time.
 *   <li>For the limit, start at the first small box with the limits of its counts over the cells. The step down is linear, so it
 *       carries limits as it does counts.
 * </ol>
 *
 * <p>Where blocks differ in shape a lag has no parent lag. But lags up to 10,000 in the Fibonacci word stay within a tile of 17,711
 * or 10,946 cells and the next, and only a few such pairs of tiles occur. So {@link TileTable} counts those surroundings, or takes
 * the limits of their shares, and convolves each once. That also serves a uniform rule with too many pairs of symbols.
 *
 * <p>A few lags far from 0 are each a pattern with a gap: {@link LagQueries}. {@link Lags} chooses.
 */
package org.fracgrid.internal.question.correlation;
