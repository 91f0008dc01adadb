package org.fracgrid.formats.internal.hierarchy;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Objects;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.formats.internal.piece.Piece;
import org.fracgrid.formats.internal.piece.Tiling;

/**
 * A GDSII stream with a structure for each piece that is partly solid; one that is all solid is a rectangle in its parent. The
 * database unit is one cell, so that 32-bit coordinates reach as far as they can. Y runs against the rows.
 */
public final class GdsWriter implements FormatWriter {
    private static final int HEADER = 0x0002;
    private static final int BGNLIB = 0x0102;
    private static final int LIBNAME = 0x0206;
    private static final int UNITS = 0x0305;
    private static final int ENDLIB = 0x0400;
    private static final int BGNSTR = 0x0502;
    private static final int STRNAME = 0x0606;
    private static final int ENDSTR = 0x0700;
    private static final int BOUNDARY = 0x0800;
    private static final int SREF = 0x0A00;
    private static final int LAYER = 0x0D02;
    private static final int DATATYPE = 0x0E02;
    private static final int XY = 0x1003;
    private static final int ENDEL = 0x1100;
    private static final int SNAME = 0x1206;
    private static final int VERSION = 600;
    private static final int FRACTION_BITS = 56;
    // A fixed time of change and of access keeps the file reproducible.
    private static final long[] DATES = {2000, 1, 1, 0, 0, 0, 2000, 1, 1, 0, 0, 0};

    private final Job job;
    private final Plane plane;
    private final Tiling tiling;

    public GdsWriter(Job job) {
        this.job = job;
        plane = job.plane("GDSII");
        job.scaleOnly(plane);
        job.lengths(Integer.MAX_VALUE, "GDSII's 32-bit coordinates, which is 2^31-1");
        tiling = Tiling.ofSolid(job);
        if (tiling.window().ink() == 0) {
            job.warn(Job.NOTHING_SOLID);
        }
    }

    @Override
    public long leastBytes() throws IOException {
        return writeAll(OutputStream.nullOutputStream());
    }

    @Override
    public void write(Sink out) throws IOException {
        BigDecimal millimetres = Objects.requireNonNullElse(job.settings().cellMillimetres, new BigDecimal("0.001"));
        numbers(out, HEADER, 2, VERSION);
        numbers(out, BGNLIB, 2, DATES);
        string(out, LIBNAME, "FRACGRID");
        numbers(out, UNITS, 8, real(millimetres.movePointRight(3)), real(millimetres.movePointLeft(3)));
        job.begin(
                "writing", tiling.pieces().stream().mapToLong(Piece::childCount).sum());
        for (Piece piece : tiling.pieces()) {
            if (piece.ink() == Piece.MIXED || piece == tiling.window()) {
                structure(piece, out);
            }
            job.advance(piece.childCount());
        }
        numbers(out, ENDLIB, 0);
    }

    private String name(Piece piece) {
        if (piece == tiling.window()) {
            return "TOP";
        }
        String tile = piece.symbol() == Piece.NO_SYMBOL
                ? "P" + piece.id()
                : "S" + job.rule().written(piece.symbol());
        return tile + "_L" + piece.level() + (piece.cut() == 0 ? "" : "_CUT" + piece.cut());
    }

    private void structure(Piece piece, Sink out) throws IOException {
        numbers(out, BGNSTR, 2, DATES);
        string(out, STRNAME, name(piece));
        int places = piece.places(plane.across());
        for (int index = 0; index < piece.childCount(); index++) {
            Piece child = piece.child(index);
            long left = piece.offsetOfChild(plane.across(), index);
            long top = piece.length(plane.down()) - piece.offsetOfChild(plane.down(), index);
            long bottom = top - child.length(plane.down());
            if (child.ink() == Piece.MIXED) {
                numbers(out, SREF, 0);
                string(out, SNAME, name(child));
                numbers(out, XY, 4, left, bottom);
                numbers(out, ENDEL, 0);
            } else if (child.ink() != 0) {
                long right = left + child.length(plane.across());
                while ((index + 1) % places != 0 && piece.child(index + 1).ink() == child.ink()) {
                    right += piece.child(++index).length(plane.across());
                }
                numbers(out, BOUNDARY, 0);
                numbers(out, LAYER, 2, job.settings().maskLayer);
                numbers(out, DATATYPE, 2, job.settings().datatype);
                numbers(out, XY, 4, left, bottom, right, bottom, right, top, left, top, left, bottom);
                numbers(out, ENDEL, 0);
            }
        }
        numbers(out, ENDSTR, 0);
    }

    private static void numbers(Sink out, int type, int bytesEach, long... numbers) throws IOException {
        out.bigEndian(4L + (long) bytesEach * numbers.length, 2);
        out.bigEndian(type, 2);
        for (long number : numbers) {
            out.bigEndian(number, bytesEach);
        }
    }

    private static void string(Sink out, int type, String ascii) throws IOException {
        String padded = ascii.length() % 2 == 0 ? ascii : ascii + "\0";
        out.bigEndian(4L + padded.length(), 2);
        out.bigEndian(type, 2);
        out.text(padded);
    }

    /** Encodes a positive number as a power of 16 in excess 64, times a fraction from 1/16 up to 1. A double fits exactly. */
    private static long real(BigDecimal number) {
        double value = number.doubleValue();
        int exponent = Math.floorDiv(Math.getExponent(value), 4) + 1;
        return (long) (exponent + 64) << FRACTION_BITS | (long) Math.scalb(value, FRACTION_BITS - 4 * exponent);
    }
}
