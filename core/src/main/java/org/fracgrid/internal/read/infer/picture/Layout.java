package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * What a picture's colour steps say about where its figure is. All boxes are in pixels.
 *
 * @param core the part with most of the detail, which lies inside the figure
 * @param outlines the picture itself, and what is left as each margin or frame is taken off
 */
record Layout(Box core, List<Box> outlines, Pitches rows, Pitches columns) {
    private static final int MOST_OUTLINES = 4;
    private static final double CAPTIONED = 0.95;

    static Layout of(Raster raster) {
        Profile.Pair panel = Profile.of(raster, Panel.of(raster, raster.bounds()));
        List<Box> outlines = new ArrayList<>(List.of(raster.bounds()));
        Box inner = panel.detailed();
        while (!inner.isEmpty()
                && !outlines.contains(inner)
                && outlines.add(inner)
                && outlines.size() < MOST_OUTLINES) {
            inner = Profile.of(raster, inner).detailed();
        }
        // A frame may hold a caption as well as the figure.
        for (Box frame : List.copyOf(outlines.subList(1, outlines.size()))) {
            Box figure = Profile.of(raster, Panel.of(raster, frame)).detailed();
            if (!figure.isEmpty() && figure.area() < CAPTIONED * frame.area() && !outlines.contains(figure)) {
                outlines.add(figure);
            }
        }
        return new Layout(
                panel.core().isEmpty() ? raster.bounds() : panel.core(),
                outlines,
                panel.rows().pitches(raster.height()),
                panel.columns().pitches(raster.width()));
    }

    List<Lattice> lattices(boolean crisp) {
        return Lattices.fromSpectrum(rows, columns, outlines.get(0), crisp);
    }

    /** Lists the lattices at which the ink repeats. A shape half as wide as its cell has colour steps at twice its pitch only. */
    List<Lattice> latticesOfInk(Raster raster) {
        return Lattices.fromSpectrum(
                new Pitches(raster.ink(core, false), core.top(), raster.height()),
                new Pitches(raster.ink(core, true), core.left(), raster.width()),
                raster.bounds(),
                false);
    }

    /** Returns the lattice over the whole picture that fits its colour steps best, among those of about this pitch. */
    Lattice latticeNear(Lattice rough) {
        return new Lattice(
                rows.near(rough.rows().pitch()), columns.near(rough.columns().pitch()));
    }
}
