/**
 * The samples of a random rule, a window at a time.
 *
 * <p>Every tile has a <em>key</em>, which is a hash of the sample's number and of the tile's path from the seed, and all that
 * happens to the tile follows from its key ({@code Dice}). So a window needs only the tiles above it, and costs about one mix for
 * each cell and a few for each level. {@code Sampler} cuts a window into boxes that fit a core's cache. Each box is drawn from the
 * seed down, a level at a time, by {@code EvenDrawing} if all blocks have one shape and by {@code WordDrawing} if not.
 */
package org.fracgrid.internal.grid.sample;
