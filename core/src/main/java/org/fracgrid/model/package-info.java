/**
 * The plain values that questions are asked and answered in: positions, windows, numbers, budgets, limits and errors.
 *
 * <p>All are immutable and safe to share between threads. Axes are always listed outermost first: column; row and
 * column; or layer, row and column.
 */
package org.fracgrid.model;
