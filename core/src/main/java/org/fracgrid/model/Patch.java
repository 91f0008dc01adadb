package org.fracgrid.model;

import java.math.BigInteger;

/**
 * One of a grid's distinct patches.
 *
 * @param cells the patch as a pattern, with {@code /} between rows and {@code //} between layers
 * @param count its occurrences
 * @param first the first of them in reading order
 */
public record Patch(String cells, BigInteger count, Position first) {}
