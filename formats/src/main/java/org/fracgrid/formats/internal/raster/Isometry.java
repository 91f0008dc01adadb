package org.fracgrid.formats.internal.raster;

import static org.fracgrid.formats.internal.job.Job.COLUMN;
import static org.fracgrid.formats.internal.job.Job.LAYER;
import static org.fracgrid.formats.internal.job.Job.ROW;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import org.fracgrid.formats.internal.piece.Piece;
import org.fracgrid.formats.internal.piece.Tiling;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Cubes seen from the corner with the largest coordinates: layers rise, columns run to the lower right and rows to the lower left.
 *
 * <p>From there a cube is a hexagon of six triangles, two wide and three high, and all hexagons lie on one lattice. So a drawing is
 * a table that gives each triangle its face. A piece's drawing is its children's, laid down in reading order, which is from back
 * to front. Each distinct piece is drawn once, so the cost follows the picture's area and not the cells.
 */
final class Isometry {
    /** An ink's top, left and right faces have consecutive numbers. The paper is 0. */
    static final int FACES = 3;

    // At scale 1 a triangle is so many pixels wide and high. Edges then rise by one pixel in two, and look straight.
    private static final int TRIANGLE_PIXELS = 2;

    private final long[] cubes;
    private final short[] faces;

    Isometry(Tiling tiling, Meter meter) {
        cubes = lengths(tiling.window());
        List<Piece> pieces = tiling.pieces().stream()
                .filter(piece -> piece.ink() != 0 || piece == tiling.window())
                .sorted(Comparator.comparingInt(Piece::level))
                .toList();
        meter.expectBytes(Short.BYTES * triangles(tiling.window()));
        short[][] drawings = new short[tiling.pieces().size()][];
        int oldest = 0;
        for (Piece piece : pieces) {
            // Only the level below is still needed.
            for (; pieces.get(oldest).level() < piece.level() - 1; oldest++) {
                meter.hold(-Short.BYTES * triangles(pieces.get(oldest)));
                drawings[pieces.get(oldest).id()] = new short[0];
            }
            drawings[piece.id()] = piece.level() == 0 ? cube(piece.ink()) : draw(piece, drawings, meter);
            meter.hold(Short.BYTES * triangles(piece));
        }
        faces = drawings[tiling.window().id()];
    }

    private static long[] lengths(Piece piece) {
        return new long[] {piece.length(LAYER), piece.length(ROW), piece.length(COLUMN)};
    }

    /** Returns the pixels across the drawing of a box of cubes, at scale 1. */
    static long width(long[] cubes) {
        return TRIANGLE_PIXELS * (cubes[ROW] + cubes[COLUMN]);
    }

    static long height(long[] cubes) {
        return cubes[ROW] + cubes[COLUMN] + 2 * cubes[LAYER];
    }

    long width() {
        return width(cubes);
    }

    long height() {
        return height(cubes);
    }

    /** A strip of triangles starts a new one with each row of pixels but the last. */
    private static double triangles(Piece piece) {
        return (double) strips(piece) * (double) (height(lengths(piece)) - 1);
    }

    private static long strips(Piece piece) {
        return piece.length(ROW) + piece.length(COLUMN);
    }

    private static short[] cube(int ink) {
        short top = (short) (1 + FACES * (ink - 1));
        short left = (short) (top + 1);
        short right = (short) (top + 2);
        return new short[] {top, top, left, right, left, right};
    }

    private static short[] draw(Piece piece, short[][] drawings, Meter meter) {
        short[] drawing = new short[meter.arrayLength(triangles(piece), Short.BYTES)];
        int strips = (int) strips(piece);
        for (int index = 0; index < piece.childCount(); index++) {
            Piece child = piece.child(index);
            if (child.ink() != 0) {
                long column = piece.offsetOfChild(COLUMN, index);
                long row = piece.offsetOfChild(ROW, index);
                long layersAbove = piece.length(LAYER) - piece.offsetOfChild(LAYER, index) - child.length(LAYER);
                long left = column + piece.length(ROW) - row - child.length(ROW);
                long top = column + row + 2 * layersAbove;
                meter.spend(2L * drawings[child.id()].length);
                lay(drawings[child.id()], (int) strips(child), drawing, (int) (top * strips + left), strips);
            }
        }
        return drawing;
    }

    private static void lay(short[] part, int partStrips, short[] drawing, int corner, int strips) {
        for (int from = 0, to = corner; from < part.length; from += partStrips, to += strips) {
            for (int strip = 0; strip < partStrips; strip++) {
                if (part[from + strip] != 0) {
                    drawing[to + strip] = part[from + strip];
                }
            }
        }
    }

    /** Returns the scaled picture in reading order, each pixel as the sample of the face at its centre. */
    IntSupplier pixels(int scale, int[] samplesByFace) {
        return new Scan(scale, samplesByFace);
    }

    private final class Scan implements IntSupplier {
        private final int scale;
        private final int[] samplesByFace;
        private final int strips = (int) (cubes[ROW] + cubes[COLUMN]);
        // A row of pixels meets every second strip alike. By parity and pixel: where that triangle's row starts, or -1.
        private final int[][] starts;
        private long row = -1;
        private int strip = strips;
        private int inStrip;

        Scan(int scale, int[] samplesByFace) {
            this.scale = scale;
            this.samplesByFace = samplesByFace;
            starts = new int[2][TRIANGLE_PIXELS * scale];
        }

        @Override
        public int getAsInt() {
            if (strip == strips) {
                nextRow();
            }
            int start = starts[strip & 1][inStrip];
            int face = start < 0 ? 0 : faces[start + strip];
            if (++inStrip == starts[0].length) {
                inStrip = 0;
                strip++;
            }
            return samplesByFace[face];
        }

        /** Heights are in quarters of a pixel, where a pixel's centre is even and an edge beside it odd, so there is no tie. */
        private void nextRow() {
            row++;
            strip = 0;
            long step = 4L * scale;
            for (int parity = 0; parity < 2; parity++) {
                // The triangles with this number, modulo 2, have their upright side on the left.
                long upright = (parity + cubes[ROW]) % 2;
                for (int pixel = 0; pixel < starts[parity].length; pixel++) {
                    long fall = 2L * pixel + 1;
                    long below = 4 * row + 2 - fall - upright * step;
                    long triangle = upright
                            + 2 * Math.floorDiv(below, 2 * step)
                            + (Math.floorMod(below, 2 * step) < 2 * (step - fall) ? 0 : 1);
                    starts[parity][pixel] = triangle < 0 || triangle >= height() - 1 ? -1 : (int) triangle * strips;
                }
            }
        }
    }
}
