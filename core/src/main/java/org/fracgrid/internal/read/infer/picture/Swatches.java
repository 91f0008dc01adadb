package org.fracgrid.internal.read.infer.picture;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * What some cells of a lattice look like.
 *
 * @param colours for each cell, as many colours as the style has parts
 */
record Swatches(Style style, int[] colours) {
    /** Below this pitch the middle of a cell is one pixel. */
    private static final double PITCH_WITH_A_MIDDLE = 4;

    private static final double RIM = 0.38;
    private static final int FEWEST_PROBES = 100;

    /** How a cell is looked at. */
    enum Style {
        /** Its middle, which ignores blur and grid lines. */
        CENTRE(1),
        /** Its mean, which tells a drawn shape from none. */
        MEAN(1),
        /** The means of its ninths, which tell shapes apart. */
        SHAPE(3);

        private final int side;

        Style(int side) {
            this.side = side;
        }

        int parts() {
            return side * side;
        }
    }

    /** Picks cells of a region, as many as cover so many pixels. They are random, since a stride could fall in step with tiles. */
    static int[] probes(Lattice lattice, Box region, int mostCells, int pixels) {
        int count = (int) Math.min(mostCells, Math.max(FEWEST_PROBES, pixels / lattice.cellArea()));
        IntStream places = region.area() <= count
                ? IntStream.range(0, (int) region.area())
                : new SplittableRandom(0).ints(count, 0, (int) region.area());
        int columns = lattice.columns().cells();
        return places.map(place ->
                        (region.top() + place / region.width()) * columns + region.left() + place % region.width())
                .toArray();
    }

    /** Takes the cells by their places in reading order. */
    static Swatches of(Raster raster, Lattice lattice, Style style, int[] cells) {
        int columns = lattice.columns().cells();
        int[] colours = new int[cells.length * style.parts()];
        for (int index = 0; index < colours.length; index++) {
            int cell = cells[index / style.parts()];
            colours[index] = colour(raster, lattice, style, cell / columns, cell % columns, index % style.parts());
        }
        return new Swatches(style, colours);
    }

    static Swatches ofAll(Raster raster, Lattice lattice, Style style) {
        int[] colours = new int[(int) lattice.bounds().area() * style.parts()];
        int written = 0;
        for (int row = 0; row < lattice.rows().cells(); row++) {
            for (int column = 0; column < lattice.columns().cells(); column++) {
                for (int part = 0; part < style.parts(); part++) {
                    colours[written++] = colour(raster, lattice, style, row, column, part);
                }
            }
        }
        return new Swatches(style, colours);
    }

    private static int colour(Raster raster, Lattice lattice, Style style, int row, int column, int part) {
        Ruling rows = lattice.rows();
        Ruling columns = lattice.columns();
        if (style == Style.CENTRE && lattice.leastPitch() < PITCH_WITH_A_MIDDLE) {
            return raster.at(rows.start(row + 0.5), columns.start(column + 0.5));
        }
        double rim = style == Style.CENTRE ? RIM : 0;
        double size = 1.0 / style.side;
        int down = part / style.side;
        double y = row + down * size;
        double x = column + part % style.side * size;
        return raster.mean(
                rows.start(y + rim), columns.start(x + rim), rows.start(y + size - rim), columns.start(x + size - rim));
    }

    int count() {
        return colours.length / style.parts();
    }

    /** Returns a cell's channels, part after part. */
    double[] look(int cell) {
        double[] look = new double[3 * style.parts()];
        for (int value = 0; value < look.length; value++) {
            look[value] = Raster.channel(colours[cell * style.parts() + value / 3], value % 3);
        }
        return look;
    }

    double[][] looks() {
        return IntStream.range(0, count()).mapToObj(this::look).toArray(double[][]::new);
    }
}
