/**
 * Counts the distinct patches of a uniform rule at every size at once, with automata that read the size's digits.
 *
 * <p>Take the carpet, and patches of side 100. The last cell of one is 99 cells from its first, and 99 is 10200 in base 3,
 * which has five digits. So cut the grid into tiles of level 5, which have side 243. The patch starts in one tile and ends
 * in that or the next, so it is fixed by a 2 by 2 corner block of tiles, of which the carpet has 10, and by an offset of five
 * digits on each axis. That makes 10 * 243^2 = 590,490 descriptions, and they show 89,426 different patches. To count each
 * patch once we count the descriptions that equal no earlier one, and an automaton can tell those from their digits.
 *
 * <ol>
 *   <li><b>Corner blocks</b> ({@code Corners}). Cell i of the patch at offset u is at u + i. Add the two digit by digit and
 *       never carry: a sum is at most 2b - 2 in base b, so the corner block at that place still lies within the expansion of
 *       the one before. Axes take turns, which keeps the alphabet at b^3 letters however many there are. Places outside the
 *       grid hold nothing and agree with nothing, so a patch at the far edge counts exactly if it fits. The seed is hung
 *       below a few imaginary levels, so a patch of a small grid has a description too.
 *   <li><b>Equality, from the last digit</b> ({@code SuffixEquality}). Fix the last k digits of two offsets and of the length.
 *       Which pairs of corner blocks of level k then show the same cells? With no digit, those whose first cells agree. With
 *       one more digit m of the length, those whose children agree on m whole tiles and on the rest that the later digits
 *       leave. So a state is a set of pairs for "a whole tile" and one for "the rest", on each axis. There are finitely many
 *       sets of pairs, so this closes: at 952 states for the carpet, and 591 once minimal.
 *   <li><b>Equality, from the first digit.</b> Reversing that automaton gives the minimal one for the other direction, with
 *       395 states. Built directly it is far from minimal, and for the table tiling passes a million states.
 *   <li><b>First occurrences</b> ({@code FirstOccurrences}). Descriptions are ordered by block, and then by their digits as
 *       they are read. While reading one, keep the states of equality for all earlier ones. A state that accepts only what
 *       another does adds nothing, and is dropped. The description is accepted if it fits the grid and no earlier one is
 *       equal. The carpet needs 115 states.
 *   <li><b>Counting</b> ({@code PatchAutomaton}). Forget the offset's digits. The accepted paths that read the length are
 *       then the distinct patches, and a product of one matrix for each digit counts them.
 * </ol>
 *
 * <p>The digits must be as few as the longest side needs. With one more, the patches of a grid that is smaller than a tile
 * would have no description.
 */
package org.fracgrid.internal.question.equality;
