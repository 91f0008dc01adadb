package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;

/** How much the colour changes at each border between two rows of pixels, or two columns. Border n lies before line n. */
final class Profile {
    /** A step below this is a JPEG's noise, unless the whole picture is pale. */
    private static final int CLEAR_STEP = 32;
    /** The borders that a frame and the figure's outline may take, which must not drown those of the cells. */
    private static final int FRAME_BORDERS = 8;

    private static final double SHARE_OUTSIDE_CORE = 0.04;

    private final int start;
    private final double[] energy;
    private final int[] largestStep;

    /** The profiles across the rows and across the columns of a region. */
    record Pair(Profile rows, Profile columns) {
        /** Returns the region without its plain margins. */
        Box detailed() {
            return new Box(rows.clearBorder(1), columns.clearBorder(1), rows.clearBorder(-1), columns.clearBorder(-1));
        }

        /** Returns the part that has most of the detail, which leaves out frames and labels. */
        Box core() {
            return new Box(rows.coreBorder(1), columns.coreBorder(1), rows.coreBorder(-1), columns.coreBorder(-1));
        }
    }

    private Profile(int start, int lines) {
        this.start = start;
        energy = new double[lines + 1];
        largestStep = new int[lines + 1];
    }

    static Pair of(Raster raster, Box region) {
        Profile rows = new Profile(region.top(), region.height());
        Profile columns = new Profile(region.left(), region.width());
        int[] pixels = raster.pixels();
        for (int row = 0; row < region.height(); row++) {
            int first = (region.top() + row) * raster.width() + region.left();
            for (int column = 0; column < region.width(); column++) {
                int pixel = pixels[first + column];
                if (column > 0 && pixel != pixels[first + column - 1]) {
                    columns.add(column, Raster.step(pixel, pixels[first + column - 1]));
                }
                if (row > 0 && pixel != pixels[first + column - raster.width()]) {
                    rows.add(row, Raster.step(pixel, pixels[first + column - raster.width()]));
                }
            }
        }
        return new Pair(rows, columns);
    }

    /** Squares make a few clear steps count for more than much faint noise. */
    private void add(int border, int step) {
        energy[border] += step * step;
        largestStep[border] = Math.max(largestStep[border], step);
    }

    Pitches pitches(int pixels) {
        return new Pitches(weights(), start, pixels);
    }

    private int lines() {
        return energy.length - 1;
    }

    /** Returns the energy at each border, with the few highest cut down to the next. */
    private double[] weights() {
        double[] sorted = energy.clone();
        Arrays.sort(sorted);
        double cap = sorted[Math.max(0, sorted.length - 1 - FRAME_BORDERS)];
        double[] weights = energy.clone();
        for (int border = 0; border < weights.length && cap > 0; border++) {
            weights[border] = Math.min(weights[border], cap);
        }
        return weights;
    }

    /** Returns the first border with a clear step, going forwards (1) or backwards (-1), or else the end where that started. */
    private int clearBorder(int direction) {
        int clear = Math.min(CLEAR_STEP, Arrays.stream(largestStep).max().orElse(0) / 4 + 1);
        int first = direction > 0 ? 0 : lines();
        for (int border = first; border >= 0 && border <= lines(); border += direction) {
            if (largestStep[border] >= clear) {
                return start + border;
            }
        }
        return start + first;
    }

    private int coreBorder(int direction) {
        double[] weights = weights();
        double left = SHARE_OUTSIDE_CORE * Arrays.stream(weights).sum();
        int border = direction > 0 ? 0 : lines();
        while (left > weights[border]) {
            left -= weights[border];
            border += direction;
        }
        return start + border;
    }
}
