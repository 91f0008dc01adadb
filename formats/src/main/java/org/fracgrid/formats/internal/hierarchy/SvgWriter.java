package org.fracgrid.formats.internal.hierarchy;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.formats.internal.piece.Piece;
import org.fracgrid.formats.internal.piece.Tiling;
import org.fracgrid.model.LimitException;

/**
 * SVG 1.1. A small piece is drawn as merged outlines, and a larger one refers to its children. A renderer counts every use of
 * every reference, so the pieces that are drawn grow until that count is within librsvg's limit. Where references would nest
 * too deeply, only every few levels are shared, and those between are spelled out in their parents.
 */
public final class SvgWriter implements FormatWriter {
    private static final long MOST_REFERENCES = 500_000;
    private static final long SLOW_REFERENCES = 4000;
    private static final long USUAL_DRAWN_CELLS = 1 << 16;
    // This keeps a path within the 10 MB that libxml2 allows an attribute.
    private static final long MOST_DRAWN_CELLS = 1 << 20;
    private static final long MOST_DEFAULT_PIXELS = 8192;
    // librsvg allows 50 nested layers, and a reference to a group takes two.
    private static final int MOST_NESTED = 22;
    private static final long BYTES_BETWEEN_GAPS = 1 << 20;
    private static final int GAP_BYTES = 1 << 13;

    private final Job job;
    private final Plane plane;
    private final int[] colors;
    // The colour of each ink; the first is the paper's.
    private final List<Integer> inkColors = new ArrayList<>();
    private final Tiling tiling;
    private final long drawnCells;
    private final int levelsPerReference;
    private final Units across;
    private final Units down;

    public SvgWriter(Job job) {
        this.job = job;
        plane = job.plane("SVG");
        job.scaleNothing();
        colors = Palette.of(job);
        inkColors.add(paper());
        tiling = new Tiling(job, Palette.numberIn(inkColors, colors));
        drawnCells = drawnCells();
        levelsPerReference = Math.max(1, (nesting() + MOST_NESTED - 1) / MOST_NESTED);
        long longer =
                Math.max(tiling.window().length(plane.down()), tiling.window().length(plane.across()));
        across = Units.forSide(tiling.window().length(plane.across()));
        down = Units.forSide(tiling.window().length(plane.down()));
        if (!isPhysical()
                && job.settings().scale != Settings.NOT_SET
                && longer > Units.MOST_LENGTH / job.settings().scale) {
            job.warn("Chromium cuts off a side past 2^25 pixels; without a scale the drawing is reduced to fit");
        }
        if (isPhysical() && !isDrawn(tiling.window(), drawnCells)) {
            job.warn(
                    "past 2^20 cells the outlines are drawn tile by tile, and a cutter would also cut between the tiles");
        }
        long references = references(drawnCells);
        if (references > SLOW_REFERENCES) {
            job.warn("a viewer has to draw " + references + " tiles, which may take long; a fitted PNG opens at once");
        }
    }

    /** Returns the colour that lies under the rest. Nothing may lie under a transparent symbol. */
    private int paper() {
        int blank = job.settings().inverted ? Palette.OPAQUE : Palette.OPAQUE | Palette.RGB;
        List<Integer> used = Arrays.stream(colors).boxed().toList();
        if (used.contains(Palette.TRANSPARENT)) {
            return Palette.TRANSPARENT;
        }
        int background =
                job.fractal().symbols().indexOf(job.fractal().background().orElse(""));
        return used.contains(blank) ? blank : background < 0 ? Palette.TRANSPARENT : colors[background];
    }

    private long drawnCells() {
        for (long cells = isPhysical() ? MOST_DRAWN_CELLS : USUAL_DRAWN_CELLS; cells <= MOST_DRAWN_CELLS; cells *= 2) {
            if (references(cells) < MOST_REFERENCES) {
                return cells;
            }
        }
        throw new LimitException(
                "this drawing is past the limit on references to shared tiles, which is librsvg's 500,000" + Job.SMALLER
                        + ", or a fitted PNG");
    }

    private long references(long mostDrawn) {
        long[] references = new long[tiling.pieces().size()];
        for (Piece piece : tiling.pieces()) {
            for (int index = 0; index < piece.childCount() && !isDrawn(piece, mostDrawn); index++) {
                Piece child = piece.child(index);
                references[piece.id()] += child.ink() == 0 ? 0 : 1 + Math.min(MOST_REFERENCES, references[child.id()]);
            }
        }
        return references[tiling.window().id()];
    }

    /** Returns the number of levels from the window down to the lowest piece that is not drawn. */
    private int nesting() {
        int lowest = tiling.pieces().stream()
                .filter(piece -> !isDrawn(piece, drawnCells))
                .mapToInt(Piece::level)
                .min()
                .orElse(tiling.window().level());
        return tiling.window().level() - lowest + 1;
    }

    private boolean isShared(Piece piece) {
        return isDrawn(piece, drawnCells) || piece.level() % levelsPerReference == 0;
    }

    /** A block or seed has at most 10^6 cells, so it can always be drawn, and a single cell is never worth a reference. */
    private boolean isDrawn(Piece piece, long mostDrawn) {
        return piece.ink() != Piece.MIXED
                || piece.level() == 1
                || piece.length(plane.down()) <= mostDrawn / piece.length(plane.across());
    }

    @Override
    public long leastBytes() throws IOException {
        return writeAll(OutputStream.nullOutputStream());
    }

    @Override
    public void write(Sink out) throws IOException {
        Piece window = tiling.window();
        long width = window.length(plane.across());
        long height = window.length(plane.down());
        out.text("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\""
                + " xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"" + shownLength(width, height) + "\" height=\""
                + shownLength(height, width) + "\" viewBox=\"0 0 " + across.of(width) + " " + down.of(height) + "\""
                // A reduced side is rounded to whole pixels, and a thin strip would otherwise vanish.
                + (isReduced(width, height) || !across.equals(down) ? " preserveAspectRatio=\"none\"" : "")
                // Smoothed edges would show as seams between tiles, and between colours.
                + (isDrawn(window, drawnCells) && inkColors.size() <= 2 ? "" : " shape-rendering=\"crispEdges\"")
                + ">\n<desc>" + legend() + "</desc>\n");
        if (inkColors.get(0) != Palette.TRANSPARENT) {
            out.text("<rect width=\"" + across.of(width) + "\" height=\"" + down.of(height) + "\" fill=\""
                    + css(inkColors.get(0)) + "\"/>\n");
        }
        BitSet shared = sharedPieces();
        if (!shared.isEmpty()) {
            out.text("<defs>\n");
            for (int id = shared.nextSetBit(0); id >= 0; id = shared.nextSetBit(id + 1)) {
                job.fractal().budget().checkpoint("writing", id, window.id());
                out.text("<g id=\"t" + id + "\">\n");
                content(tiling.pieces().get(id), out);
                out.text("</g>\n");
            }
            out.text("</defs>\n");
        }
        content(window, out);
        out.text("</svg>\n");
    }

    /** Tells whether the drawing has a size in millimetres, as a cutter needs. */
    private boolean isPhysical() {
        return job.settings().cellMillimetres != null;
    }

    /** Without a scale a cell is a pixel, unless that is more than a viewer can show. */
    private boolean isReduced(long side, long otherSide) {
        return !isPhysical()
                && job.settings().scale == Settings.NOT_SET
                && Math.max(side, otherSide) > MOST_DEFAULT_PIXELS;
    }

    private String shownLength(long side, long otherSide) {
        if (isReduced(side, otherSide)) {
            long longer = Math.max(side, otherSide);
            return Long.toString(Math.max(1, Math.round((double) side / (double) longer * MOST_DEFAULT_PIXELS)));
        }
        BigDecimal scaled = BigDecimal.valueOf(side).multiply(BigDecimal.valueOf(Math.max(1, job.settings().scale)));
        BigDecimal cell = job.settings().cellMillimetres;
        return cell == null
                ? scaled.toString()
                : scaled.multiply(cell).stripTrailingZeros().toPlainString() + "mm";
    }

    private BitSet sharedPieces() {
        BitSet shared = new BitSet();
        for (int id = tiling.window().id(); id >= 0; id = shared.previousSetBit(id - 1)) {
            Piece piece = tiling.pieces().get(id);
            for (int index = 0; index < piece.childCount() && !isDrawn(piece, drawnCells); index++) {
                shared.set(piece.child(index).id(), piece.child(index).ink() != 0);
            }
        }
        tiling.pieces().stream().filter(piece -> !isShared(piece)).forEach(piece -> shared.clear(piece.id()));
        return shared;
    }

    private void content(Piece piece, Sink out) throws IOException {
        if (!isDrawn(piece, drawnCells)) {
            referToChildren(piece, 0, 0, out);
        } else if (piece.ink() == Piece.MIXED) {
            String inCells = across.exponent() + down.exponent() == 0
                    ? ""
                    : " transform=\"scale(" + across.of(1) + " " + down.of(1) + ")\"";
            for (Map.Entry<Integer, StringBuilder> outline :
                    Outlines.of(piece, plane).entrySet()) {
                path(outline.getKey(), inCells, outline.getValue(), out);
            }
        } else if (piece.ink() != 0) {
            String width = across.of(piece.length(plane.across()));
            path(
                    piece.ink(),
                    "",
                    "m0 0h" + width + "v" + down.of(piece.length(plane.down())) + "h-" + width + "z",
                    out);
        }
    }

    private void path(int ink, String attributes, CharSequence data, Sink out) throws IOException {
        long before = out.position();
        out.text("<path fill=\"" + css(inkColors.get(ink)) + "\"" + attributes + " d=\"" + data + "\"/>\n");
        // libxml2 stops once it holds 10 MB of input, and among long tags it lets go only in a long gap.
        if (out.position() / BYTES_BETWEEN_GAPS > before / BYTES_BETWEEN_GAPS) {
            out.text(" ".repeat(GAP_BYTES) + "\n");
        }
    }

    private void referToChildren(Piece piece, long left, long top, Sink out) throws IOException {
        for (int index = 0; index < piece.childCount(); index++) {
            Piece child = piece.child(index);
            long x = left + piece.offsetOfChild(plane.across(), index);
            long y = top + piece.offsetOfChild(plane.down(), index);
            if (!isShared(child)) {
                referToChildren(child, x, y, out);
            } else if (child.ink() != 0) {
                out.text("<use xlink:href=\"#t" + child.id() + "\" x=\"" + across.of(x) + "\" y=\"" + down.of(y)
                        + "\"/>\n");
            }
        }
    }

    private String legend() {
        List<String> symbols = job.fractal().symbols();
        StringJoiner legend = new StringJoiner(", ");
        for (int code = 0; code < colors.length; code++) {
            int character = symbols.get(code).codePointAt(0);
            boolean inXml = character >= ' '
                    && character != 0xFFFE
                    && character != 0xFFFF
                    && Character.getType(character) != Character.SURROGATE;
            String text = inXml ? symbols.get(code) : String.format(Locale.ROOT, "U+%04X", character);
            legend.add(text.replace("&", "&amp;").replace("<", "&lt;") + " is " + css(colors[code]));
        }
        return legend.toString();
    }

    private static String css(int color) {
        return color == Palette.TRANSPARENT
                ? "none"
                : "#" + Integer.toHexString(color).substring(2);
    }
}
