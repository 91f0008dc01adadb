package org.fracgrid.formats.internal.raster;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.fracgrid.CellNumbers;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Numeric;
import org.jspecify.annotations.Nullable;

/** The values of a Kronecker power's window as bytes: floats with their low byte first, or the shades of a ramp. */
final class CascadeBytes extends InputStream {
    static final int CELLS_AT_ONCE = 1 << 12;

    private static final int LEAST_IN_PLACE = 1 << 10;

    private final CellNumbers.FloatReader reader;
    private final int bytesEach;
    private final @Nullable Ramp ramp;
    private final double[] values = new double[CELLS_AT_ONCE];
    private final ByteBuffer ready;

    private CascadeBytes(CellNumbers numbers, int bytesEach, @Nullable Ramp ramp) {
        reader = numbers.floats();
        this.bytesEach = bytesEach;
        this.ramp = ramp;
        ready = ByteBuffer.allocate(CELLS_AT_ONCE * bytesEach).order(ByteOrder.LITTLE_ENDIAN);
        ready.limit(0);
    }

    /** Returns the scaled window as floats of 4 or 8 bytes. */
    static InputStream floats(Job job, int bytesEach) {
        return Enlarged.elements(
                job, window -> new CascadeBytes(job.grid().numbers(window), bytesEach, null), bytesEach);
    }

    static InputStream shades(CellNumbers numbers, Ramp ramp) {
        return new CascadeBytes(numbers, 1, ramp);
    }

    @Override
    public int read() {
        return refill() ? ready.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int start, int length) {
        if (length >= LEAST_IN_PLACE && !ready.hasRemaining()) {
            // Copying costs more than multiplying, so a large read is filled in place.
            int count = fill(ByteBuffer.wrap(buffer, start, length).slice().order(ByteOrder.LITTLE_ENDIAN));
            return count == 0 ? -1 : count;
        }
        if (length > 0 && !refill()) {
            return -1;
        }
        int count = Math.min(length, ready.remaining());
        ready.get(buffer, start, count);
        return count;
    }

    private boolean refill() {
        if (!ready.hasRemaining()) {
            ready.limit(fill(ready.clear()));
        }
        return ready.hasRemaining();
    }

    /** Puts the next cells at a buffer's start, and returns their bytes. */
    private int fill(ByteBuffer bytes) {
        int count = reader.read(values, 0, Math.min(values.length, bytes.remaining() / bytesEach));
        if (ramp != null) {
            for (int cell = 0; cell < count; cell++) {
                bytes.put(cell, (byte) ramp.shadeOf(values[cell]));
            }
        } else if (bytesEach == Double.BYTES) {
            bytes.asDoubleBuffer().put(values, 0, count);
        } else {
            for (int cell = 0; cell < count; cell++) {
                bytes.putFloat(cell * Float.BYTES, Numeric.toFloat(values[cell]));
            }
        }
        return count * bytesEach;
    }
}
