/**
 * The lengths of the maximal runs of solid cells along one axis.
 *
 * <p>Take one row of the carpet's tiles of some level. All that its neighbours need to know about a tile's share of it is the solid run at
 * each <em>end</em>, or that it is solid throughout. A row's ends in the tiles of every symbol are its <em>description</em>. Rows with
 * the same description are counted together, and the carpet has about one new description a level.
 *
 * <p>A row one level up is a line of a block, filled with one row of the smaller tiles. Going along the line joins the ends. A run
 * that is closed on both sides there is maximal, and counts once for each such row in each such tile. So the tiles are first counted from
 * the top down. The window's own edge closes the runs that are left.
 */
package org.fracgrid.internal.question.runs;
