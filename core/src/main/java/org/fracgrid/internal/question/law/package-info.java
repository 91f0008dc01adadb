/**
 * Proves the law of a sequence that the digits of a base drive, such as the number of a rule's distinct patches of side n.
 *
 * <p>The sequence comes as a {@link org.fracgrid.internal.exact.automaton.PathCounter}: a(n) is a row vector, times a matrix for
 * each digit of n, times a column. For the Thue-Morse sequence's patches those matrices have seven rows and say nothing
 * to a reader, who expects a(2n) = a(n) + a(n+1) and a(2n+1) = 2 a(n+1). Fitting such equations to a thousand terms is easy,
 * but a rule can change its ways at any size. So we find a handful of numbers at which checking an equation proves it.
 *
 * <ol>
 *   <li><b>Coordinates</b> ({@code Kernel}). In base 2, a(4n+1) is the row for the digits of n, times the column for the last
 *       digits 01. All such columns lie in a space of finite dimension. Take a basis, and call the values of its sequences at
 *       n the coordinates of n. Those of 2n and of 2n+1 are linear functions of those of n.
 *   <li><b>Witnesses</b> ({@code Witnesses}). Write the coordinates of n, n+1 and n+2 in one vector. Again a further digit acts
 *       on it linearly. Start at 1, and keep a number and try its extensions whenever its vector is no combination of those
 *       kept. That ends, and the kept vectors span those of all numbers. Their extensions span those of all numbers with one
 *       more digit, and so on. The spans can only shrink, and the last is that of all large numbers. A linear equation between
 *       terms a(M n + R) holds for all large n exactly if it holds at these witnesses.
 *   <li><b>Recurrences</b> ({@code Recurrences}). Split a(n) into a(2n) and a(2n+1). A term that is a combination of smaller
 *       ones at the witnesses has its equation. Any other is split again, and may be used by later equations, at n, n+1 and
 *       n+2. The witnesses bound how many terms can be independent, so this ends. Going down from the first large number finds
 *       the least n from which all hold.
 *   <li><b>Polynomials</b> ({@code Pieces}). Let p be the largest power of the base up to n. A further digit acts linearly on
 *       the products of powers of n and p too. So a polynomial that {@code PieceSearch} fits to samples for the numbers with some first digits is
 *       proven by witnesses whose vectors hold those products as well. A closed form is one piece with no p.
 * </ol>
 *
 * <p>All arithmetic is exact. Searches only propose, and nothing is printed that {@code Witnesses.confirm} has not passed.
 */
package org.fracgrid.internal.question.law;
