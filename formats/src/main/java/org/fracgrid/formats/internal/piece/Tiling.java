package org.fracgrid.formats.internal.piece;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.CellValues;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Limit;

/** The window as a tree of pieces, in which equal pieces are one object. No side of the window may pass 10^18. */
public final class Tiling {
    private static final Work LISTING = new Work("listing tiles", 2e10, 512);
    private static final int BYTES_PER_PIECE = 256;
    private static final int BYTES_PER_CHILD = 4;

    private final List<Piece> pieces = new ArrayList<>();
    private final Piece root;

    /** There is an ink for each coded symbol. */
    public Tiling(Job job, int[] inksByCode) {
        job.lengths(Limit.WINDOW_SIDE.max(), "the side of a window that is read, which is 10^18");
        Cuts cuts = job.cuts(0);
        Meter meter = LISTING.start(job.fractal().budget());
        root = new Fold<Piece>() {
            @Override
            protected Piece ofCell(int symbol) {
                return new Piece(inksByCode[job.rule().codeOf(symbol)], job.scales());
            }

            @Override
            protected Piece ofPart(int level, int cut, int symbol, Shape shape, List<Piece> children) {
                int offsets = shape.layers() + shape.rows() + shape.columns();
                meter.hold(
                        BYTES_PER_PIECE + (double) BYTES_PER_CHILD * children.size() + (double) Long.BYTES * offsets);
                return new Piece(symbol, cut, shape, children.toArray(new Piece[0]));
            }
        }.ofWindow(cuts, meter);
        list(root);
    }

    /** Returns the tiling in which solid cells have ink 1. */
    public static Tiling ofSolid(Job job) {
        byte[] solid = CellValues.solid(job.fractal());
        return new Tiling(
                job, IntStream.range(0, solid.length).map(code -> solid[code]).toArray());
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
