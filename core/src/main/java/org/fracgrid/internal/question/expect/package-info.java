/**
 * Expected counts in a random rule, as exact fractions.
 *
 * <p>Shrinking carries over from {@code count}, with a <em>weight</em> for each symbol in a pattern's cell in place of a set. A
 * place in the grid counts the product of its cells' weights. Take {@code XX} in {@code XX/XX}, with three quarters of the cells kept.
 * Inside one block, both cells are there with the chance 9/16 if their parent is {@code X}. Across two blocks each is there with the
 * chance 3/4 if its own parent is, and parents choose independently, so that is 9/16 times the parent pattern {@code XX}. Each
 * case has two phases, so E(XX, n) = 9/8 E(X, n-1) + 9/8 E(XX, n-1).
 *
 * <ol>
 *   <li>A {@code Step} is one replacement, or the coding. Under a phase, {@code Weights} gives each parent symbol the mean, over
 *       its blocks, of the product of its children's weights. Kept cells are independent, so they need no list of blocks.
 *   <li>{@code Patterns} lists the phases, or for uneven blocks the ways to cut a word into blocks' lengths.
 *   <li>Weights would differ at every level. So a pattern that cannot shrink is written as a sum of <em>plain</em> ones, whose cells
 *       ask for one symbol or for nothing. Those are finitely many, and {@code Expectation} closes them into a matrix of fractions.
 * </ol>
 *
 * <p>Single cells need only the mean number of each symbol in each block: {@code Means}.
 */
package org.fracgrid.internal.question.expect;
