package org.fracgrid.formats;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.formats.internal.hierarchy.GdsWriter;
import org.fracgrid.formats.internal.hierarchy.SvgWriter;
import org.fracgrid.formats.internal.hierarchy.WalnutWriter;
import org.fracgrid.formats.internal.job.DeepStack;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.job.WholeFile;
import org.fracgrid.formats.internal.lattice.CsvWriter;
import org.fracgrid.formats.internal.lattice.MtxWriter;
import org.fracgrid.formats.internal.lattice.StlWriter;
import org.fracgrid.formats.internal.raster.CascadeCsvWriter;
import org.fracgrid.formats.internal.raster.NpyWriter;
import org.fracgrid.formats.internal.raster.PbmWriter;
import org.fracgrid.formats.internal.raster.PngWriter;
import org.fracgrid.formats.internal.raster.TiffWriter;
import org.fracgrid.formats.internal.text.ColorText;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Touch;
import org.fracgrid.model.Window;

/**
 * A grid, or a window of it, to be written in one {@link Format}. An export is immutable: each option returns a new one, and
 * throws {@link InvalidInputException} if the format has no use for it or its value is out of range.
 *
 * <p>Writing streams, in memory that does not grow with the window, except for the picture of a solid and for a sample as CSV, MTX,
 * SVG, STL or GDS. Pictures and arrays take time in the number of cells;
 * CSV, MTX and STL in the number of solid cells; SVG and GDS in the number of distinct tiles. The same export gives the
 * same bytes, except that a PNG's compression follows the system's zlib. The fractal's {@link Budget} hears of
 * progress and may cancel; for a deep rule that is not uniform, it is called from another thread.
 */
public final class Export {
    private static final int MOST_LAYER = Short.MAX_VALUE;
    private static final BigDecimal LEAST_CELL = new BigDecimal("1e-9");
    private static final BigDecimal MOST_CELL = new BigDecimal("1e6");

    private final Grid grid;
    private final Format format;
    private final Settings settings;

    /** What a finished export reports. */
    public static final class Result {
        private final long bytes;
        private final List<String> warnings;

        private Result(long bytes, List<String> warnings) {
            this.bytes = bytes;
            this.warnings = List.copyOf(warnings);
        }

        /** {@return the number of bytes written} */
        public long bytes() {
            return bytes;
        }

        /** {@return what the user should know about the file, such as a mesh that is not manifold; the wording may change} */
        public List<String> warnings() {
            return warnings;
        }
    }

    private Export(Grid grid, Format format, Settings settings) {
        this.grid = requireNonNull(grid);
        this.format = requireNonNull(format);
        this.settings = settings;
    }

    /**
     * {@return an export of a whole grid, with the default options} Nothing is computed yet.
     *
     * @param grid what to write; its fractal says which symbols are solid, and gives the values. If it is random, this is a sample.
     * @param format how to write it
     */
    public static Export of(Grid grid, Format format) {
        return new Export(grid, format, new Settings());
    }

    /**
     * {@return this export of a window only} It is for every format but {@link Format#WALNUT}.
     *
     * @param window part of the grid, which is checked on writing
     */
    public Export withWindow(Window window) {
        if (format == Format.WALNUT) {
            throw new InvalidInputException("a Walnut automaton describes the whole rule, so it takes no window");
        }
        return changed(next -> next.window = requireNonNull(window));
    }

    /**
     * {@return this PNG or SVG export with chosen colours}
     *
     * @param colors pairs such as {@code X->#0072b2,.->none}, or one colour for each of {@link Fractal#symbols()} separated by
     *     commas; a colour is {@code #rrggbb}, {@code #rgb}, a basic CSS name, or {@code none} for transparent
     * @throws InvalidInputException if the text is malformed, or names an unknown symbol or colour
     */
    public Export withColors(String colors) {
        requireFormat("colours are", Format.PNG, Format.SVG);
        Map<Integer, Integer> chosen = ColorText.parse(colors, grid.fractal().symbols());
        return changed(next -> next.colors = chosen);
    }

    /**
     * {@return this PNG or TIFF export in 8-bit grey, with 0 for solid cells and 255 for the others} ImageJ's binary tools
     * need this. It does not go with colours.
     */
    public Export asGrey() {
        requireFormat("grey is", Format.PNG, Format.TIF);
        return changed(next -> next.grey = true);
    }

    /** {@return this PNG, PBM, SVG or grey TIFF export as a negative, each colour replaced by its complement} */
    public Export inverted() {
        requireFormat("a negative is", Format.PNG, Format.PBM, Format.SVG, Format.TIF);
        return changed(next -> next.inverted = true);
    }

    /**
     * {@return this export enlarged} Each cell becomes several on each axis of the grid, or in a flat format on both sides
     * of the picture. It is for every format but {@link Format#WALNUT}.
     *
     * @param pixels what the side of a cell, or of a fitted tile, becomes; at least 1
     */
    public Export withScale(int pixels) {
        if (format == Format.WALNUT) {
            throw new InvalidInputException(
                    "a Walnut automaton describes the rule and not its cells, so it takes no scale");
        }
        requirePositive(pixels);
        return changed(next -> next.scale = pixels);
    }

    /**
     * {@return this PNG export reduced to fit a square} A pixel stands for a tile, which is what one cell of an earlier depth
     * has grown into, and the tiles are the smallest that fit. Its colour is the exact mean of the tile's cells inside the
     * window, rounded to 8 bits. The time is quadratic in the tiles' depth, which may reach {@link Limit#WALK_DEPTH}.
     * Where those tiles differ in size, a pixel is the exact mean of a square of cells instead, and costs a step for each level.
     * In the picture of a solid, a cube stands for each tile that has a solid cell.
     *
     * @param pixels the most pixels along either side, before any scale; at least 1
     */
    public Export withFit(int pixels) {
        requireFormat("fitting is", Format.PNG);
        requirePositive(pixels);
        return changed(next -> next.fit = pixels);
    }

    /**
     * {@return this MTX export with another notion of neighbours}
     *
     * @param touch what joins two solid cells; the default is {@link Touch#FACE}
     */
    public Export withTouch(Touch touch) {
        requireFormat("a choice of neighbours is", Format.MTX, Format.CSV);
        return changed(next -> next.touch = requireNonNull(touch));
    }

    /**
     * {@return this MTX export with the window's opposite sides joined} No cell neighbours itself, and no pair is listed twice.
     * CSV accepts this and {@link #withTouch} without effect, so that the two files can be made alike.
     */
    public Export periodic() {
        requireFormat("a periodic boundary is", Format.MTX, Format.CSV);
        return changed(next -> next.periodic = true);
    }

    /**
     * {@return this STL, GDS or SVG export with another size of cell} The default is 1 mm in STL, 0.001 mm in GDS, and a pixel in SVG.
     *
     * @param millimetres a cell's side, from 10^-9 to 10^6
     */
    public Export withCellSize(BigDecimal millimetres) {
        requireFormat("a cell's size is", Format.STL, Format.GDS, Format.SVG);
        if (millimetres.compareTo(LEAST_CELL) < 0 || millimetres.compareTo(MOST_CELL) > 0) {
            throw new InvalidInputException("a cell's side must be from 10^-9 mm to 10^6 mm");
        }
        return changed(next -> next.cellMillimetres = millimetres);
    }

    /**
     * {@return this GDS export on another layer}
     *
     * @param layer from 0 to 32767; the default is 1
     * @param datatype from 0 to 32767; the default is 0
     */
    public Export withLayer(int layer, int datatype) {
        requireFormat("a mask layer is", Format.GDS);
        if (Math.min(layer, datatype) < 0 || Math.max(layer, datatype) > MOST_LAYER) {
            throw new InvalidInputException(
                    "a layer and its datatype must be from 0 to " + MOST_LAYER + ", not " + layer + "/" + datatype);
        }
        return changed(next -> {
            next.maskLayer = layer;
            next.datatype = datatype;
        });
    }

    /**
     * Writes a file whole or not at all. The bytes go to a temporary file in the same folder, which then takes the file's name
     * and permissions. A failure, or a shutdown of the JVM, removes it. A symbolic link is followed, and a device or pipe is
     * written directly.
     *
     * @param file where to write; its extension plays no part
     * @return the size and any warnings
     * @throws InvalidInputException if the window leaves the grid or does not suit the format, or solid symbols are lacking
     * @throws LimitException if the format or the disk cannot hold the file
     * @throws IOException if writing fails
     */
    public Result write(Path file) throws IOException {
        Job job = new Job(grid, settings);
        return new Result(DeepStack.run(job, () -> WholeFile.write(file, writer(job))), job.warnings());
    }

    /**
     * Writes to a stream. Every refusal comes before the first byte, except that of a Kronecker power's value which is too small for a float.
     *
     * @param out where to write; it is neither flushed nor closed
     * @return the size and any warnings
     * @throws InvalidInputException if the window leaves the grid or does not suit the format, or solid symbols are lacking
     * @throws LimitException if the format cannot hold the file
     * @throws IOException if writing fails
     */
    public Result write(OutputStream out) throws IOException {
        Job job = new Job(grid, settings);
        return new Result(DeepStack.run(job, () -> writer(job).writeAll(out)), job.warnings());
    }

    private FormatWriter writer(Job job) {
        return switch (format) {
            case PNG -> new PngWriter(job);
            case PBM -> new PbmWriter(job);
            case NPY -> new NpyWriter(job);
            case TIF -> new TiffWriter(job);
            case CSV -> job.isCascade() ? new CascadeCsvWriter(job) : new CsvWriter(job);
            case MTX -> new MtxWriter(job);
            case SVG -> new SvgWriter(job);
            case STL -> new StlWriter(job);
            case GDS -> new GdsWriter(job);
            case WALNUT -> new WalnutWriter(job);
        };
    }

    private Export changed(Consumer<Settings> change) {
        Settings next = settings.copy();
        change.accept(next);
        if (next.grey && !next.colors.isEmpty()) {
            throw new InvalidInputException("grey gives every cell 0 or 255, so it does not go with colours");
        }
        return new Export(grid, format, next);
    }

    private void requireFormat(String subject, Format... formats) {
        if (!List.of(formats).contains(format)) {
            String names = Arrays.stream(formats).map(Format::name).collect(Collectors.joining(", "));
            throw new InvalidInputException(subject + " only for " + names + ", not for " + format);
        }
    }

    private static void requirePositive(int pixels) {
        if (pixels < 1) {
            throw new InvalidInputException("expected at least 1 pixel, not " + pixels);
        }
    }
}
