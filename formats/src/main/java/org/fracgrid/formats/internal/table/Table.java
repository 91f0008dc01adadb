package org.fracgrid.formats.internal.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.fracgrid.formats.internal.array.NpyHeader;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.formats.internal.job.WholeFile;

/** A box of numbers in reading order, ready to be written in one format. NaN stands for a missing number. */
public final class Table {
    private final FormatWriter writer;

    private Table(FormatWriter writer) {
        this.writer = writer;
    }

    /** Returns the numbers as a NumPy array of float64. */
    public static Table npy(double[] values, int... shape) {
        requireFit(values.length, shape);
        return npy("<f8", DoubleBuffer.wrap(values), shape);
    }

    /** Returns a NumPy array of complex128, given real and imaginary parts in turn. */
    public static Table complexNpy(DoubleBuffer parts, int... shape) {
        requireFit(parts.remaining() / 2, shape);
        return npy("<c16", parts, shape);
    }

    private static Table npy(String type, DoubleBuffer numbers, int[] shape) {
        byte[] header = new NpyHeader(
                        type, false, Arrays.stream(shape).asLongStream().boxed().toList())
                .bytes();
        return new Table(new FormatWriter() {
            @Override
            public long leastBytes() {
                return header.length + (long) Double.BYTES * numbers.remaining();
            }

            @Override
            public void write(Sink out) throws IOException {
                out.write(header);
                ByteBuffer bytes = ByteBuffer.allocate(Sink.CAPACITY).order(ByteOrder.LITTLE_ENDIAN);
                for (int at = numbers.position(); at < numbers.limit(); at += Sink.CAPACITY / Double.BYTES) {
                    int count = Math.min(Sink.CAPACITY / Double.BYTES, numbers.limit() - at);
                    bytes.asDoubleBuffer().put(numbers.slice(at, count));
                    out.write(bytes.array(), 0, count * Double.BYTES);
                }
            }
        });
    }

    /** Returns the numbers as a {@link HeatMap}, or refuses a box that is thick along three axes. */
    public static Table png(double[] values, int... shape) {
        requireFit(values.length, shape);
        return new Table(new HeatMap(values, shape));
    }

    private static void requireFit(int count, int[] shape) {
        if (count == 0 || Arrays.stream(shape).asLongStream().reduce(1, Math::multiplyExact) != count) {
            throw new IllegalArgumentException(count + " numbers do not fill " + Arrays.toString(shape));
        }
    }

    /** Writes a file whole or not at all, as an export does, and returns its size. */
    public long write(Path file) throws IOException {
        return WholeFile.write(file, writer);
    }

    /** Writes to a stream, which is neither flushed nor closed, and returns the number of bytes. */
    public long write(OutputStream out) throws IOException {
        return writer.writeAll(out);
    }
}
