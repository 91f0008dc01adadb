/**
 * Counts and lists the distinct patches of a size, without storing one.
 *
 * <p>The carpet has 89,426 patches of side 100, and writing them down would take 900 million cells. But cut the grid into tiles
 * of side 9. A patch meets at most 12 by 12 of them, so it is fixed by its <em>context</em>, the 12 by 12 corner block of
 * symbols that those tiles grew from, and by its <em>phase</em>, one of the 81 places where it may start in the first tile.
 * The carpet has about a thousand such contexts, so the pairs of context and phase are not many more than the patches.
 *
 * <ol>
 *   <li><b>Choose the tiles</b> ({@code Frame}). With uneven blocks the smallest tile decides how many a patch may meet. If some
 *       symbol never grows, a context is as large as a patch.
 *   <li><b>Find the contexts</b> ({@code Contexts}). Those of 12 by 12 are the children of those of 5 by 5, then of 3 by 3, and
 *       those of 2 by 2 are children of each other. A context may hang over the grid's far edge. A grid that is smaller than a
 *       tile has none, and is looked at whole.
 *   <li><b>Name the patches</b> ({@code PatchNames}), by doubling (Karp, Miller and Rosenberg). A cell's name is its code. A patch
 *       is named by the pair of the names of its two halves, which overlap if its length is odd. So two names are equal exactly
 *       if the patches are. Contexts over tiles of one shape share a {@code Sheet}, and the names of their common parts. Any
 *       other context is built, and is a sheet of its own.
 *   <li><b>Classes.</b> A patch takes the least name among its images, which are named along with it. Or its name is that of its
 *       list of letter counts, which sliding sums give.
 *   <li><b>Lists.</b> At one depth each context carries its count and first position down the levels ({@code ContextCount}). In the
 *       limit, the smallest contexts are a linear system, and a patch's count is a fixed sum of theirs ({@code Frequencies}).
 * </ol>
 *
 * <p>That costs about as much as there are patches. {@code PatchCounts} takes one of two other ways where it can: the automaton of
 * {@link org.fracgrid.internal.question.equality} for a uniform rule at all depths together, whose cost does not depend on the size, and
 * {@link org.fracgrid.internal.question.word} for one axis. It cannot know what the automaton will cost, so
 * it allows it as many steps as naming would have taken so far, and tries again when that has grown eightfold.
 */
package org.fracgrid.internal.question.patch;
