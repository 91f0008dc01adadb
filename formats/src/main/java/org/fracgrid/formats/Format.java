package org.fracgrid.formats;

import java.util.Locale;
import java.util.Optional;

/**
 * The kinds of file that {@link Export} writes. Later releases may add more.
 *
 * <p>Coordinates in a file count from the window's first cell. PBM, SVG and GDS are flat, so in three axes they need a
 * window that is one cell thick along some axis. A cell's <em>value</em> is what {@link org.fracgrid.Grid#numbers} gives.
 */
public enum Format {
    /** A lossless picture, a pixel a cell. One solid symbol is black on white, and several get colours. A thick window is drawn as cubes. */
    PNG,
    /** A raw Netpbm bitmap, in which solid is 1. */
    PBM,
    /** A NumPy array of the cells' values, in the grid's own axes. */
    NPY,
    /** A TIFF of the cells' values, a page a layer, of less than 4 GiB. */
    TIF,
    /** A table of the solid cells in reading order: their coordinates, and their symbol or value. */
    CSV,
    /** The symmetric Matrix Market adjacency matrix of the solid cells, in the order of {@link #CSV}. */
    MTX,
    /** A vector drawing, coloured as {@link #PNG} is: merged outlines, in shared tiles where the window is large. */
    SVG,
    /** A binary mesh of the solid cells' outer faces. A flat grid is one cell thick. */
    STL,
    /** A hierarchical GDSII mask of the solid cells, with a structure for each symbol and level. */
    GDS,
    /** The rule as a word automaton of the Walnut prover, whose outputs are the cells' values. Depth plays no part. */
    WALNUT;

    /**
     * {@return the format that a name stands for, if any}
     *
     * @param name a constant's name or a file's extension without the dot, in any case, such as {@code png} or {@code tiff}
     */
    public static Optional<Format> named(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        String usual = switch (upper) {
            case "TIFF" -> "TIF";
            case "GDSII", "GDS2" -> "GDS";
            default -> upper;
        };
        for (Format format : values()) {
            if (format.name().equals(usual)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** {@return whether the file is UTF-8 text, and so fit for a terminal} */
    public boolean isText() {
        return this == CSV || this == MTX || this == SVG || this == WALNUT;
    }
}
