/**
 * A window seen as tiles. A symbol's <em>tile</em> of level k is what it grows into in k replacements.
 *
 * <p>Take columns 4 to 22 of the carpet at depth 3, which are 011 to 211 in base 3. Of the three tiles of level 2, the window
 * starts inside the first, holds the second whole, and ends inside the third. Inside the first it takes children 1 and 2, and
 * starts inside child 1; and so on. Each side of the window crosses all the tiles of a level at the same place. So a tile's part
 * in the window is fixed by its symbol and its <em>cut</em>, two bits for each axis, and a level has few distinct parts however
 * large the window is.
 *
 * <p>{@link AxisCut} does this for one axis, and {@link Cuts} for a window. {@link Fold} computes something once for each
 * part, and {@link Cover} lists one level's tiles in reading order.
 */
package org.fracgrid.internal.grid.tile;
