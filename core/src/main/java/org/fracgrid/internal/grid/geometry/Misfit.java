package org.fracgrid.internal.grid.geometry;

/** Two symbols that come to share a slice along an axis, while their blocks, or else their codings, differ in length there. */
public record Misfit(int axis, int first, int second, boolean inCoding) {}
