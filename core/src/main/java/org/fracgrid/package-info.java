/**
 * Exact answers about self-similar grids too large to build.
 *
 * <pre>{@code
 * Fractal dust = Fractal.named("dust");
 * BigInteger count = dust.atDepth(1000).count(Stencil.parse("X...X"));
 * }</pre>
 *
 * <p>A {@link org.fracgrid.Fractal} is a rule, a {@link org.fracgrid.Grid} is what it makes at one depth, and a
 * {@link org.fracgrid.Series} is a count or measure over all depths.
 *
 * <p><b>Threads.</b> Every class here is immutable and may be shared. The streams that they return are for one thread.
 *
 * <p><b>Errors.</b> No argument may be null. A question with no answer ends in a
 * {@link org.fracgrid.model.FracgridException}: bad input in an {@link org.fracgrid.model.InvalidInputException}, and work
 * that is out of reach in a {@link org.fracgrid.model.LimitException}. Any question may run out of its
 * {@link org.fracgrid.model.Budget} or be cancelled.
 *
 * <p><b>Cost.</b> Below, n is the depth, P a pattern's cells, and E the rule's corner blocks (the different 2x2 patches of
 * uncoded symbols; the carpet has 13) times the cells in a block.
 */
package org.fracgrid;
