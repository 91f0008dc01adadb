package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Numeric;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.model.Fraction;

/** The cells' numbers as the elements of an array, low byte first: the smallest integers that hold them, or else floats. */
final class Elements {
    private static final int CELLS_AT_ONCE = 1 << 14;

    private final Job job;
    private final boolean cascade;
    private final Fraction least;
    private final Fraction greatest;
    private final boolean floats;
    private final int bytes;
    private final long[] samples;

    /** Only arrays of wide numbers pay for starting this handle. */
    private static final class Wide {
        static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    }

    private Elements(Job job, List<Fraction> values, boolean cascade, int floatBytes) {
        this.job = job;
        this.cascade = cascade;
        least = Collections.min(values, Fraction::compareTo);
        greatest = Collections.max(values, Fraction::compareTo);
        floats = cascade || !values.stream().allMatch(Fraction::isWhole);
        samples = new long[values.size()];
        for (int code = 0; code < samples.length; code++) {
            Fraction value = values.get(code);
            samples[code] = !floats
                    ? Numeric.toLong(value)
                    : floatBytes == Float.BYTES
                            ? Integer.toUnsignedLong(Float.floatToIntBits(Numeric.toFloat(Numeric.toDouble(value))))
                            : Double.doubleToLongBits(Numeric.toDouble(value));
        }
        int bits = Math.max(least.numerator().bitLength(), greatest.numerator().bitLength()) + (isSigned() ? 1 : 0);
        bytes = floats ? floatBytes : bits <= Byte.SIZE ? 1 : bits <= Short.SIZE ? 2 : bits <= Integer.SIZE ? 4 : 8;
    }

    /** Returns the numbers that the rule gives its cells. A float has so many bytes. */
    static Elements ofCells(Job job, int floatBytes) {
        return job.isCascade()
                ? new Elements(job, job.grid().numbers(job.window()).range(), true, floatBytes)
                : new Elements(job, job.fractal().cellValues(), false, floatBytes);
    }

    /** There is a whole number for each coded symbol. */
    static Elements ofSymbols(Job job, List<Fraction> values) {
        return new Elements(job, values, false, Double.BYTES);
    }

    Fraction least() {
        return least;
    }

    Fraction greatest() {
        return greatest;
    }

    boolean areFloats() {
        return floats;
    }

    /** Tells whether these are integers with a sign. */
    boolean isSigned() {
        return !floats && least.signum() < 0;
    }

    /** Tells whether each symbol has one number, so that there are {@link #samples}. */
    boolean areBySymbol() {
        return !cascade;
    }

    /** Returns each coded symbol's integer, or the bits of its float. */
    long[] samples() {
        return samples;
    }

    int bytesEach() {
        return bytes;
    }

    /** Writes the window, which has so many cells once it is scaled. */
    void write(long cells, Sink out) throws IOException {
        job.begin("writing", cells);
        if (cascade) {
            copy(CascadeBytes.floats(job, bytes), cells, out);
            return;
        }
        byte[] bytesByCode = new byte[samples.length];
        for (int code = 0; code < samples.length; code++) {
            bytesByCode[code] = (byte) (bytes == 1 ? samples[code] : code);
        }
        InputStream in = Enlarged.cells(job, bytesByCode);
        if (bytes == 1) {
            copy(in, cells, out);
        } else {
            widen(in, cells, out);
        }
    }

    private void copy(InputStream in, long cells, Sink out) throws IOException {
        for (long left = cells * bytes; left > 0; ) {
            int count = out.fillFrom(in, left);
            left -= count;
            job.advance(count / bytes);
        }
    }

    private void widen(InputStream in, long cells, Sink out) throws IOException {
        byte[] codes = new byte[CELLS_AT_ONCE];
        byte[] wide = new byte[CELLS_AT_ONCE * bytes + Long.BYTES];
        for (long left = cells; left > 0; ) {
            int count = in.readNBytes(codes, 0, CELLS_AT_ONCE);
            // Each value is stored as a long, whose spare high bytes the next one overwrites.
            for (int cell = 0; cell < count; cell++) {
                Wide.LONGS.set(wide, cell * bytes, samples[codes[cell] & 0xFF]);
            }
            out.write(wide, 0, count * bytes);
            left -= count;
            job.advance(count);
        }
    }
}
