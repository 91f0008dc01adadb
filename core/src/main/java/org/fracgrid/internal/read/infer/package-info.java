/**
 * Guesses a rule from the cells that it made.
 *
 * <p>Take the carpet at depth 7, with 4,782,969 cells. Cut into tiles of 3 by 3, it has only 2 distinct ones; so has the grid
 * of those tiles, and so on up. Those 13 tiles are all that the search sees. It is not always so easy: {@code paperfolding-2d}
 * shows 16 symbols as 4, and nothing in the data says which tile of side 9 is the same symbol as which tile of side 3.
 *
 * <ol>
 *   <li>For each likely block shape, {@link org.fracgrid.internal.read.infer.TileTree} names the distinct tiles at each height. A tile
 *       that the data's edge cuts has unknown parts. No rule has fewer symbols than one height has complete tiles.
 *   <li>{@link org.fracgrid.internal.read.infer.BlockSearch} gives the seed the whole data as its tile, and fills in the blocks cell by
 *       cell, each with a known symbol or a new one. <em>Invariant:</em> a symbol has at most one tile at each height, and the
 *       symbol in a cell of its block has the matching part of each of those tiles. A choice that breaks this is undone.
 *   <li>With one axis, {@link org.fracgrid.internal.read.infer.MorphismSearch} also tries short blocks of different lengths.
 *   <li>Enough symbols can store any data, so {@link org.fracgrid.internal.read.infer.Evidence} asks two things of a rule. It must take
 *       far fewer bits than the data. And the same search, shown only the first part of the data, must predict all the rest.
 *   <li>The search then goes on among the rules of that size, and {@link org.fracgrid.internal.read.infer.Rivals} finds the first cell
 *       in which one that fits too parts from the rule. If there is such a cell, the data does not decide.
 * </ol>
 *
 * <p>Finding the smallest rule is as hard as finding the smallest automaton for a sample of words, which is NP-hard. So each
 * search stops after a counted number of steps, and keeps the best that it has.
 */
package org.fracgrid.internal.read.infer;
