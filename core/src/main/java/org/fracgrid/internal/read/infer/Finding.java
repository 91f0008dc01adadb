package org.fracgrid.internal.read.infer;

/**
 * A rule that the data bears out.
 *
 * @param heldOut the cells that it predicted without having seen them
 * @param hasRival whether the data also fits a rule that differs in one cell of one block
 * @param offset the cells of its one axis that come before the data
 */
public record Finding(Draft draft, long heldOut, boolean hasRival, int offset) {}
