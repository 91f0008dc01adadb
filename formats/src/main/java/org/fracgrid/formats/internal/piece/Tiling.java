package org.fracgrid.formats.internal.piece;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;

/** The window as a tree of pieces, in which a rule's equal pieces are one object. No side of the window may pass 10^18. */
public final class Tiling {
    private static final Work LISTING = new Work("listing tiles", 2e10, 512);
    private static final Work BUILDING = new Work("listing cells", 2e10, 512);
    private static final int BYTES_PER_PIECE = 256;
    private static final int BYTES_PER_CHILD = 4;
    // Its ink, its place in a piece, and its share of that piece.
    private static final int MOST_BYTES_PER_CELL = 16;

    private final List<Piece> pieces = new ArrayList<>();
    private final Piece root;

    /** There is an ink for each coded symbol. */
    public Tiling(Job job, int[] inksByCode) {
        this(window(job, inksByCode));
    }

    private Tiling(Piece root) {
        this.root = root;
        list(root);
    }

    /** Returns the tiling in which solid cells have ink 1. */
    public static Tiling ofSolid(Job job) {
        byte[] solid = job.solid();
        return new Tiling(
                job, IntStream.range(0, solid.length).map(code -> solid[code]).toArray());
    }

    /** Takes each tile of a level for a cell, with the ink of its first part that is not blank. */
    public static Tiling ofTiles(Job job, int[] inksByCode, Cuts cuts, int level) {
        return new Tiling(folded(job, inksByCode, cuts, level));
    }

    /** Returns the tiling of a box of cells that come as bytes in reading order. They are not asked for past the budget. */
    public static Tiling ofBytes(Job job, long[] lengths, Supplier<InputStream> cells, IntUnaryOperator inkOf) {
        return new Tiling(read(job, lengths, cells, inkOf));
    }

    /** Returns the tiling of a box of inks in reading order. */
    public static Tiling ofInks(Job job, short[] inks, long[] lengths) {
        return new Tiling(new CellTree(
                        inks,
                        lengths,
                        job.scales(),
                        BUILDING.start(job.fractal().budget()))
                .window());
    }

    private static Piece window(Job job, int[] inksByCode) {
        job.readLengths();
        if (!job.fractal().isRandom()) {
            return folded(job, inksByCode, job.cuts(0), 0);
        }
        long[] lengths = IntStream.range(0, Job.AXES)
                .mapToLong(axis -> job.length(axis).longValueExact())
                .toArray();
        return read(job, lengths, () -> job.grid().cells(job.window()), code -> inksByCode[code]);
    }

    private static Piece folded(Job job, int[] inksByCode, Cuts cuts, int cellLevel) {
        Meter meter = LISTING.start(job.fractal().budget());
        return new Fold<Piece>() {
            @Override
            protected Piece ofCell(int symbol) {
                return new Piece(inksByCode[job.rule().codeOf(symbol)], job.scales());
            }

            @Override
            protected Piece ofPart(int level, int cut, int symbol, Shape shape, List<Piece> children) {
                if (level <= cellLevel) {
                    return children.stream()
                            .filter(child -> child.ink() != 0)
                            .findFirst()
                            .orElse(children.get(0));
                }
                meter.hold(bytesOf(shape));
                return new Piece(symbol, cut, shape, children.toArray(new Piece[0]));
            }
        }.ofWindow(cuts, meter);
    }

    static double bytesOf(Shape children) {
        int offsets = children.layers() + children.rows() + children.columns();
        return BYTES_PER_PIECE + (double) BYTES_PER_CHILD * children.cells() + (double) Long.BYTES * offsets;
    }

    private static Piece read(Job job, long[] lengths, Supplier<InputStream> source, IntUnaryOperator inkOf) {
        Meter meter = BUILDING.start(job.fractal().budget());
        double cells = (double) lengths[0] * (double) lengths[1] * (double) lengths[2];
        meter.expectAtMost(0, MOST_BYTES_PER_CELL * cells);
        short[] inks = new short[meter.arrayLength(cells, Short.BYTES)];
        InputStream in = source.get();
        byte[] codes = new byte[Sink.CAPACITY];
        try {
            for (int first = 0, count; (count = in.readNBytes(codes, 0, codes.length)) > 0; first += count) {
                for (int cell = 0; cell < count; cell++) {
                    inks[first + cell] = (short) inkOf.applyAsInt(codes[cell] & 0xFF);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new CellTree(inks, lengths, job.scales(), meter).window();
    }

    private void list(Piece piece) {
        if (piece.id == Piece.UNLISTED) {
            for (int child = 0; child < piece.childCount(); child++) {
                list(piece.child(child));
            }
            piece.id = pieces.size();
            pieces.add(piece);
        }
    }

    /** Returns the window. */
    public Piece window() {
        return root;
    }

    /** Returns every piece, in the order of {@link Piece#id()}. */
    public List<Piece> pieces() {
        return pieces;
    }
}
