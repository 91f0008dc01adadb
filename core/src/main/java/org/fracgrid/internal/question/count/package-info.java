/**
 * Counts a pattern without building the grid.
 *
 * <p>Take a 700 by 700 window of the carpet as the pattern, at depth 1000. An occurrence starts at one of 9 <em>phases</em>, its
 * place in its parent's block. For one phase, each of the 234 by 234 parents under it may be exactly those symbols whose block
 * agrees with its part of the pattern. Mostly some parent has none, and that phase is dropped. What remains is a pattern of sets
 * of symbols at depth 999. Six such steps leave patterns of 2 by 2 at depth 994, and one small matrix does the rest.
 *
 * <ol>
 *   <li>{@link Arrangements} joins a pattern's parts, and cuts out slices that allow anything. The gaps that this leaves on each
 *       axis are a {@link Spacing}.
 *   <li>For each axis, a {@link Parser} or the spacing lists the ways in which parents can lie under the pattern. With one block
 *       length there is one for each phase. With several there is one for each word of parent types, and {@link TypeWords}
 *       keeps those from multiplying.
 *   <li>{@link Parents} combines a parse of each axis into a parent pattern. An occurrence has exactly one parent occurrence,
 *       so count(P, n) is the sum of count(parent, n - 1).
 *   <li>{@link Shrinking} repeats this, merging equal parents, until no pattern has gaps or more than 2 cells on an axis. Over
 *       symbols that never grow a pattern may stay longer, but it never gets longer.
 *   <li>From there on one matrix serves all levels. Its states are either the rule's {@link CornerBlocks} or all further
 *       {@link Ancestors} of the patterns. The carpet has 13 of the first; Pascal's triangle modulo 61 has over 200,000, but a
 *       small pattern in it has few of the second. {@link Counter} runs both searches by turns.
 * </ol>
 *
 * <p>Summed over phases, this is a sequence in the depth. With the phases kept apart it is a {@link DigitGraph}, whose paths are
 * the occurrences and whose labels are the digits of their positions.
 */
package org.fracgrid.internal.question.count;
