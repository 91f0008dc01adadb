package org.fracgrid.formats.internal.job;

import java.util.Arrays;
import java.util.List;

/** The ARGB colour of each coded symbol. */
public final class Palette {
    public static final int TRANSPARENT = 0;
    public static final int OPAQUE = 0xFF000000;
    public static final int RGB = 0xFFFFFF;

    // Okabe and Ito's colours. The dark ones come first, since they stand out on white.
    private static final int[] OKABE_ITO = {0x0072B2, 0xD55E00, 0x009E73, 0, 0xE69F00, 0x56B4E9, 0xCC79A7, 0xF0E442};
    // No larger set is safe by hue, so more symbols share the viridis ramp, whose lightness rises steadily.
    private static final int[] VIRIDIS = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};

    private Palette() {}

    public static int[] of(Job job) {
        byte[] solid = inked(job);
        int inks = 0;
        for (byte flag : solid) {
            inks += flag;
        }
        int[] defaults =
                isMask(job) || inks == 1 ? new int[inks] : inks <= OKABE_ITO.length ? OKABE_ITO : viridis(inks);
        int[] colors = new int[solid.length];
        for (int code = 0, ink = 0; code < colors.length; code++) {
            int usual = OPAQUE | (solid[code] == 0 ? RGB : defaults[ink++]);
            int color = job.settings().colors.getOrDefault(code, usual);
            colors[code] = job.settings().inverted && color != TRANSPARENT ? color ^ RGB : color;
        }
        return colors;
    }

    private static boolean isMask(Job job) {
        return job.fractal().hasChosenSolid() || job.settings().grey;
    }

    /** Returns the Rec. 601 luma of an RGB colour, from 0 to 1. */
    public static double luma(int rgb) {
        return (299 * (rgb >> 16 & 0xFF) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF)) / (1000.0 * 0xFF);
    }

    /** Adds the colours that a list lacks to its end, and returns each one's index in it. */
    public static int[] numberIn(List<Integer> known, int[] colors) {
        int[] indexes = new int[colors.length];
        for (int code = 0; code < colors.length; code++) {
            if (!known.contains(colors[code])) {
                known.add(colors[code]);
            }
            indexes[code] = known.indexOf(colors[code]);
        }
        return indexes;
    }

    /** Colours tell symbols apart, so a picture can do without a background. */
    public static byte[] inked(Job job) {
        if (job.hasSolid() || isMask(job)) {
            return job.solid();
        }
        byte[] all = new byte[job.fractal().symbols().size()];
        Arrays.fill(all, (byte) 1);
        return all;
    }

    public static int[] viridis(int count) {
        return ramp(VIRIDIS, count);
    }

    /** Returns so many RGB colours, evenly along the line through some stops. No two neighbours are equal. */
    public static int[] ramp(int[] stops, int count) {
        int[] colors = new int[count];
        for (int i = 0; i < count; i++) {
            double along = (double) i * (stops.length - 1) / (count - 1);
            int stop = Math.min((int) along, stops.length - 2);
            for (int shift = 0; shift < 24; shift += Byte.SIZE) {
                int from = stops[stop] >> shift & 0xFF;
                int to = stops[stop + 1] >> shift & 0xFF;
                colors[i] |= (int) Math.round(from + (to - from) * (along - stop)) << shift;
            }
            if (i > 0 && colors[i] == colors[i - 1]) {
                colors[i]++;
            }
        }
        return colors;
    }
}
