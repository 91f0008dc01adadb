package org.fracgrid.formats.internal.job;

/** The axes that run down and across a flat picture. */
public record Plane(int down, int across) {}
