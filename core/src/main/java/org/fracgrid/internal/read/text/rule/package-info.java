/**
 * Reads and writes rules and codings. {@link org.fracgrid.internal.read.text.rule.RuleReader} reads
 * {@code carpet then X->X./XX} like this:
 *
 * <ol>
 *   <li>A text that is a file's name, or a Walnut automaton, is taken whole. {@code Dialects} makes any other plain.
 *   <li>{@code Steps} cuts it at {@code then}.
 *   <li>{@code Outline} splits each step into its keyword lines, and either entries ({@code X->X./XX}) or a body
 *       ({@code carpet}). A body is the first of these that fits: a file's name, a matrix after {@code kron:}, a catalogue name, a
 *       series, a generator.
 *   <li>The steps are joined, and get what the lines say. Constants and the background get a block where they have none.
 *   <li>{@code Amendments} puts in the options. {@code Rule} checks the result, and {@code Places} points a fault back at its entry.
 *   <li>A condition makes another rule of that one.
 * </ol>
 *
 * <p>Nearly every character can be a symbol, so newer syntax could be cells in an older file. Each addition therefore applies only
 * where format 1 has no meaning: {@code →} is an arrow only in a text that has no {@code ->} and is no generator, and
 * {@code then} is a keyword only in a text that fails without it.
 *
 * <p>Every run reads a rule, so a plain one must reach no regular expression, stream or lambda, which are slow to load.
 */
package org.fracgrid.internal.read.text.rule;
