package org.fracgrid.formats.internal.raster;

import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.model.Hint;
import org.fracgrid.model.LimitException;

/**
 * What a PNG shows.
 *
 * @param palette the distinct ARGB colours
 * @param grey whether the stream gives greys; if not, it gives indexes in the palette, or RGBA if that is too long
 * @param legend the text of a {@link Legend}, or {@link Legend#NO_CELLS}
 */
record Pixels(Sides sides, List<Integer> palette, boolean grey, String legend, Supplier<InputStream> stream) {
    static final int MOST_INDEXED = 256;

    /**
     * The size of a picture that a PNG can hold.
     *
     * @param scale how many times each pixel of the stream is repeated, across and down, to give these sides
     */
    record Sides(long width, long height, int scale) {
        static Sides scaled(Job job, BigInteger width, BigInteger height) {
            int scale = Math.max(1, job.settings().scale);
            try {
                Sides sides = new Sides(side(width, scale), side(height, scale), scale);
                Job.writable(BigInteger.valueOf(sides.width * sides.height), "pixels");
                return sides;
            } catch (LimitException e) {
                throw scale > 1
                        ? new LimitException(e.getMessage() + ", or a smaller scale")
                        : new LimitException(e.getMessage() + ", or fit the picture into fewer pixels")
                                .withHint(Hint.FIT);
            }
        }

        static Sides scaled(Job job, long width, long height) {
            return scaled(job, BigInteger.valueOf(width), BigInteger.valueOf(height));
        }

        private static long side(BigInteger unscaled, int scale) {
            BigInteger side = unscaled.multiply(BigInteger.valueOf(scale));
            return Job.within(side, Integer.MAX_VALUE, "a side of %s pixels", "a PNG's side, which is 2^31-1");
        }
    }

    boolean isIndexed() {
        return !grey && palette.size() <= MOST_INDEXED;
    }

    /** Returns a pixel for each cell. */
    static Pixels ofCells(Job job, Plane plane) {
        Sides sides = Sides.scaled(job, job.length(plane.across()), job.length(plane.down()));
        if (isRamp(job)) {
            return ofValues(job, sides, Ramp.ofCells(job));
        }
        int[] colors = Palette.of(job);
        List<Integer> palette = new ArrayList<>();
        int[] numbers = Palette.numberIn(palette, colors);
        byte[] indexes = new byte[numbers.length];
        for (int code = 0; code < indexes.length; code++) {
            indexes[code] = (byte) (job.settings().grey ? colors[code] : numbers[code]);
        }
        int scale = sides.scale();
        Legend legend = Legend.of(
                job,
                new long[] {1, sides.height() / scale, sides.width() / scale},
                new long[] {1, scale, scale},
                plane.thin(),
                Arrays.stream(colors).mapToLong(Integer::toUnsignedLong).toArray());
        return new Pixels(
                sides,
                palette,
                job.settings().grey,
                legend.text(),
                () -> job.grid().cells(job.window(), indexes));
    }

    /** A choice of colours, or of grey, is one for the symbols that mark a cascade's zeros and other cells. */
    static boolean isRamp(Job job) {
        return job.isCascade() && !job.settings().grey && job.settings().colors.isEmpty();
    }

    /** Returns a pixel for each value in a window of a Kronecker power. */
    static Pixels ofValues(Job job, Sides sides, Ramp ramp) {
        return new Pixels(sides, Ramp.colors(job.settings().inverted), false, Legend.NO_CELLS, ramp::shades);
    }

    /** Returns pixels that are no cells. Each is a {@link #sample}. */
    static Pixels ofSamples(Sides sides, List<Integer> palette, boolean grey, Supplier<IntSupplier> samples) {
        int bytes = palette.size() > MOST_INDEXED ? Integer.BYTES : 1;
        return new Pixels(sides, palette, grey, Legend.NO_CELLS, () -> new ColorStream(samples.get(), bytes));
    }

    /** Returns what the stream gives for a colour. */
    static int sample(int color, List<Integer> palette, boolean grey) {
        return grey
                ? color
                : palette.size() > MOST_INDEXED ? Integer.rotateLeft(color, Byte.SIZE) : palette.indexOf(color);
    }
}
