/**
 * Machines that read a word of small numbers, mostly the digits of a position or a size. They know nothing of rules.
 *
 * <ul>
 *   <li>An {@link org.fracgrid.internal.exact.automaton.Automaton} is deterministic, and gives each word an output. The
 *       Thue-Morse sequence is one with two states, which reads the binary digits of a position.
 *   <li>A {@link org.fracgrid.internal.exact.automaton.Reversal} is the subset construction on an automaton read backwards.
 *   <li>A {@link org.fracgrid.internal.exact.automaton.PathCounter} may have many moves for a letter, and counts a word's paths.
 *       The number of ones in a binary number is one with two states. The literature calls it a linear representation.
 * </ul>
 *
 * <p>Each is built by exploring: the caller writes a state as a tuple of ints and says where it can move, and the tuples
 * that can be reached are numbered. That can blow up, so all of it is metered.
 */
package org.fracgrid.internal.exact.automaton;
