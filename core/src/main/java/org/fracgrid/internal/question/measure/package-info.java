/**
 * Geometric measures of the solid cells. All but components and the dimension are sums of small pattern counts, which
 * {@code LocalMeasures} writes down.
 *
 * <h2>Components at every depth</h2>
 *
 * <p>Take the generator {@code XXX/.../XXX/...}. Its grid of depth n + 1 is that of depth n with tiles of level 1 for cells. A
 * solid tile has two <em>pieces</em>, its two bars. Side by side, upper bar joins upper bar and lower joins lower. One above the
 * other, nothing joins. That is all that matters about the tiles, and is called their <em>wiring</em>: each symbol's pieces,
 * and for each way in which two tiles can touch, which of their pieces are then connected, in one <em>joint</em>.
 *
 * <p>For a wiring W, let c(W, n) be the components of the graph that has W's pieces in each cell of the grid of depth n. We
 * want c(W, n) for the wiring of single cells. The plan is to write c(W, n + 1) as a sum of c(V, n) over simpler wirings V,
 * until no new ones appear.
 *
 * <ol>
 *   <li>{@code Contacts} lists the ways in which two cells touch at any depth: two symbols and a direction.
 *   <li>{@code Assembly} lays W out over each symbol's block and joins what touches inside it. The results are the pieces of a
 *       wiring W', and laying W out over two touching blocks gives its joints. The graph of W' at depth n is that of W at depth
 *       n + 1 with some connected sets shrunk to points, so c(W, n + 1) = c(W', n).
 *   <li>{@code Shadows} looks for a set of pieces that can be folded onto the others: each onto a piece of its symbol, so that
 *       pieces in one joint land in one joint, and the others stay. Any path through the set then folds to a path around it. So
 *       taking the set out parts nothing else, and loses just the components that lie wholly inside it. Those are counted by a
 *       wiring of its own, in which each joint with the others leads to the <em>ground</em>. A piece connected to the ground is
 *       not counted, so step 2 drops it.
 *   <li>Pieces that no chain of joints connects are never in one component. So what is left falls into parts, whose counts add
 *       up.
 *   <li>{@code WiringSearch} numbers the parts, and repeats steps 2 to 4 for each new one. If that ends, the parts are the
 *       states of a matrix, their counts in the seed are its weights, and the components are a linear recurrent sequence.
 * </ol>
 *
 * <p>Each step is an identity for every grid, so the formula is proven. The search ends if the parts stay bounded, since there
 * are only finitely many of each size. In the example, step 4 gives two copies of one part: a bar that joins sideways. That
 * part gives two copies of itself, so there are 2^n components. If copies of a block never touch, every piece is a part with
 * no joint. If the block is connected and joins its copies, each level has the one piece again. If it joins them along two of
 * three axes, the layers come apart.
 *
 * <p>The search does not end where ever more pieces of a tile are joined only through its neighbours, in ways that do not fold
 * onto each other. That happens for the cells {@code 0} of {@code table} when they touch by corners. Then {@code TileMerge}
 * counts one depth, by keeping each tile's {@code Border}. It is also the twin of the formulas in the tests.
 *
 * <p>Both methods work on the {@code Silhouette}, in which symbols that draw the same solid cells are one. In a single axis
 * the components are the runs, which are a local measure. In two, the holes are the components less the Euler characteristic.
 *
 * <h2>Dimension</h2>
 *
 * <p>If every tile that grows at all grows by the same rate r along every axis, the tiles of one level are boxes of one scale,
 * up to factors that are polynomial in the level. The dimension is then log s / log r, where s is the growth rate of the solid
 * cells. With two different rates, the formulas of Bedford and McMullen cover generators.
 */
package org.fracgrid.internal.question.measure;
