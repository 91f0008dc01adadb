/**
 * Box counts and lacunarity.
 *
 * <p>Cut the grid into tiles at least as long as a box. What a box holds is then fixed by the corner block of the tile
 * that it starts in, and by its phase there. Which phases start a box depends only on the tile's position modulo the
 * box's side. So it is enough to count corner blocks by that residue, and to look into each with prefix sums.
 */
package org.fracgrid.internal.box;
