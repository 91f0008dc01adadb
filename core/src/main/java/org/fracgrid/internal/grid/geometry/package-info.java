/**
 * How long a tile is, and which digits lead to a position. No other package knows either.
 *
 * <p>Take {@code a->ab, b->a}. The tiles of a are 1, 2, 3, 5, 8 cells long at levels 0 to 4, and those of b are 1, 1, 2, 3,
 * 5. To find cell 6 at depth 4, go down from a. Its children are a, of 5 cells, and b. So 6 lies in child 1, a b, at 1. That
 * has only child 0, an a of 3 cells; then child 0, an a of 2 cells; then child 1. The digits are 1, 0, 0, 1. This is the
 * numeration of Dumont and Thomas, and with equal blocks it is plain base b. Either way, positions are in the order of their
 * digits, which is all that windows and searches need.
 *
 * <p>In two and three axes each axis is treated alone:
 *
 * <ol>
 *   <li>Symbols that share a row must have blocks with equally many rows, and then the i-th rows of their blocks are shared
 *       too. Union-find closes this. A clash on the way is the {@link Misfit} to report.
 *   <li>Classes that no depth tells apart are merged. What remains are the axis's <em>types</em>. A uniform axis has one.
 *   <li>Types follow a one-axis rule of their own, the {@link Axis}. A {@link Ruler} holds its lengths for one depth.
 * </ol>
 *
 * <p>A <em>level</em> counts replacements from the bottom: a cell is a tile of level 0. A coding to blocks makes the tiles of
 * level 1, so the grid of depth n then has n + 1 levels.
 */
package org.fracgrid.internal.grid.geometry;
