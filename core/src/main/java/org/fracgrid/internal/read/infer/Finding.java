package org.fracgrid.internal.read.infer;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * A rule that the data bears out.
 *
 * @param heldOut the cells that it predicted without having seen them
 * @param rival searches for another rule of this size that fits too, and gives the first cell in which they differ
 * @param offset the cells of its one axis that come before the data
 */
public record Finding(Draft draft, long heldOut, Supplier<Optional<Rivals.Cell>> rival, int offset) {}
