package org.fracgrid.formats.internal.job;

/** The axes that run down and across a flat picture. */
public record Plane(int down, int across) {
    /** Returns the axis that the picture leaves out. */
    public int thin() {
        return Job.LAYER + Job.ROW + Job.COLUMN - down - across;
    }
}
