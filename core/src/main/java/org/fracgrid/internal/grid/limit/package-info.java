/**
 * The limit grid: what a window holds at every large enough depth.
 *
 * <p>The squiral's corner cell goes 0, 1, 0, 1, and the 9 by 9 corner at any depth is the tile of level 2 that grows from the
 * corner cell two depths earlier. So that window has two contents by turns, and settles only if they are equal. In general:
 *
 * <ol>
 *   <li>No block is empty, so a corner box of the grid fixes the same box one depth on. There are finitely many such boxes, and
 *       they run into a cycle. {@code CornerCycle} takes a box just wide enough to hold a symbol that grows on each axis.
 *   <li>After some k more replacements, each box of the cycle covers the window. So one depth for each box shows every content
 *       that the window will have from then on.
 *   <li>{@link Agreement} compares those contents, tile against tile where both grids are cut alike, and else cell by cell.
 * </ol>
 *
 * <p>In {@code L->BLB,B->B} the symbol that grows is <em>pushed</em> away by ever more that do not, and no box holds it for
 * long. The box is then the window's own corner, and a window settles only at a depth about as large as its position.
 */
package org.fracgrid.internal.grid.limit;
