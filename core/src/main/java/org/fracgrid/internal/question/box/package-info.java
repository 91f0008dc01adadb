/**
 * Box counts and lacunarity.
 *
 * <p>Take boxes of side 64 on the carpet at depth 1000. Cut the grid into tiles of level 4, which are 81 cells long. A box
 * then meets at most two tiles on each axis, so what it holds is fixed by the corner block of the tile that it starts in, and
 * by its place in that tile. Which places start a box depends only on the tile's position modulo 64, its <em>residue</em>. So
 * 64 * 64 counts for each corner block are enough, however many boxes there are.
 *
 * <ol>
 *   <li>{@code BoxCounter} merges symbols that draw the same solid cells. If boxes are made of whole tiles, it takes those for
 *       the cells of an earlier grid, the {@code Scene}; each is then empty, mixed or full ({@code Shades}).
 *   <li>{@code Descent} lists the corner blocks, and how each level's arise from those above.
 *   <li>{@code ResidueCensus} counts them by residue, level by level from the seed down.
 *   <li>{@code Probe} looks into the box at each place of each corner block, with {@code PrefixSums} of the tiles.
 *       {@code BoxSurvey} adds the residue's count to that kind of box. {@code Lacunarity} needs no residues, since a box
 *       starts at every place.
 * </ol>
 *
 * <p>That needs tiles of one shape. For other rules {@code UnevenTiles} does the same with surroundings in place of corner blocks,
 * and takes each tile's length from a table. A small grid, or one with boxes longer than the seed's tiles, is built with prefix
 * sums of its own. Where boxes are few, each is counted as a window instead. And where a count of patterns shows that no
 * small window is all solid or all gaps, every large box is mixed.
 *
 * <p>Steps 3 and 4 are sized before they start, so a refusal comes at once and names a budget that will do. They run in several
 * {@code Lanes}. Each lane only adds up integers, and the meter is charged the size and not the time, so neither an answer
 * nor a refusal depends on the number of threads.
 */
package org.fracgrid.internal.question.box;
