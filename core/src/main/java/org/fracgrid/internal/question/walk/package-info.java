/**
 * Counts and lists the paths of a digit graph that lie in a window or on a line.
 *
 * <p>Take the columns from 4 to 22 at depth 3 of the carpet, which are 011 to 211 in base 3. After the first digit 1, any digits
 * may follow. After a 0 the lower bound still matters, and after a 2 the upper one. So however many prefixes there are, each is
 * in one of at most three situations on each axis, and a window multiplies the graph's states by at most 27.
 *
 * <ol>
 *   <li>{@link AxisBounds} numbers those situations, and {@link Walk} counts the paths stage by stage.
 *   <li>Reading order is by layer, then row, then column, but a path gives all three digit by digit. So {@link Selection} finds
 *       the K-th occurrence one axis at a time: it picks each digit of the row by the paths under it, pins that row, and goes on
 *       to the column.
 *   <li>{@link Occurrences} goes on from there with an {@link AxisCursor} for each axis, which needs only to know whether a path
 *       exists.
 * </ol>
 *
 * <p>{@link LineWalk} does the same with the parts of a line in place of the bounds. There the order of the digits is the order of
 * the line, so one pass finds the K-th.
 */
package org.fracgrid.internal.question.walk;
