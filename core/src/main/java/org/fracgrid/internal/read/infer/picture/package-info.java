/**
 * Finds the grid in a picture, and its rule.
 *
 * <p>A plot of the carpet at depth 4 may be 640 by 480 pixels, with a title, axes, and 81 cells of 4.56 blurred pixels a side. No one
 * test tells the figure from what surrounds it, so each step below offers a few readings, the likeliest first. The judge is
 * whether a small rule grows into the cells.
 *
 * <ol>
 *   <li><b>Pitch.</b> Add up the colour steps in each column of pixels. They peak at the borders of cells, so the strongest frequency
 *       of those sums gives a cell's width, whole or not, and its phase. Rows go likewise. The lattice covers the whole picture.
 *   <li><b>Swatches.</b> Take the colour at each cell's centre, or its mean, or for a cell that holds a shape 3 by 3 means.
 *   <li><b>Kinds.</b> Cluster the swatches, into several kinds first and at last into two. Go on only if the kinds explain half the
 *       variance of the pixels: a coarse lattice finds some small rule in almost any picture.
 *   <li><b>Window.</b> Tiles are least varied when they are cut at their true borders. That gives the factor, and the origin modulo a
 *       power of it. Of the windows that start at such an origin, those with the most detail are tried.
 *   <li><b>Rule.</b> Search the window as it is, and again with its stray cells mended. Then see whether finer cells work too.
 *   <li><b>Doubts.</b> Redraw the picture from the rule, and compare the two. A reading that fails gives way to any that passes.
 * </ol>
 */
package org.fracgrid.internal.read.infer.picture;
