package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;

/** Finds the one connected panel of a plot, apart from its title, labels and colour bar, by the blank lanes between them. */
final class Panel {
    private static final int CLEAR_STEP = 24;
    /** With less of the detail than this, the heaviest band is only a part of a figure that has gaps of its own. */
    private static final double LEAST_SHARE = 0.6;

    private static final int CUTS = 3;

    private Panel() {}

    /** Returns the panel with a pixel of margin, or the whole region if it has none. */
    static Box of(Raster raster, Box region) {
        Box panel = region;
        for (int cut = 0; cut < CUTS; cut++) {
            boolean columns = cut % 2 == 0;
            int[] band = heaviestBand(stepsByLine(raster, panel, columns));
            panel = columns
                    ? new Box(panel.top(), panel.left() + band[0], panel.bottom(), panel.left() + band[1])
                    : new Box(panel.top() + band[0], panel.left(), panel.top() + band[1], panel.right());
        }
        return new Box(panel.top() - 1, panel.left() - 1, panel.bottom() + 1, panel.right() + 1)
                .within(raster.bounds());
    }

    /** Counts the pixels that are unlike the one above or to the left, in each row of a region or in each column. */
    private static int[] stepsByLine(Raster raster, Box region, boolean columns) {
        int[] steps = new int[columns ? region.width() : region.height()];
        int[] pixels = raster.pixels();
        for (int row = 0; row < region.height(); row++) {
            int first = (region.top() + row) * raster.width() + region.left();
            int above = row == 0 ? 0 : raster.width();
            for (int column = 0, pixel = first; column < region.width(); column++, pixel++) {
                if (differ(pixels[pixel], pixels[pixel - above])
                        || (column > 0 && differ(pixels[pixel], pixels[pixel - 1]))) {
                    steps[columns ? column : row]++;
                }
            }
        }
        return steps;
    }

    private static boolean differ(int one, int other) {
        return one != other && Raster.step(one, other) >= CLEAR_STEP;
    }

    /** Returns the start and end of the run of lines with steps that has most of them, or of all lines if none has. */
    private static int[] heaviestBand(int[] steps) {
        long total = Arrays.stream(steps).asLongStream().sum();
        long inBand = 0;
        int start = 0;
        for (int line = 0; line <= steps.length; line++) {
            if (line < steps.length && steps[line] > 0) {
                inBand += steps[line];
            } else if (inBand > LEAST_SHARE * total) {
                return new int[] {start, line};
            } else {
                inBand = 0;
                start = line + 1;
            }
        }
        return new int[] {0, steps.length};
    }
}
