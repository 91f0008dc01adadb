package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Function;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/** The window's cells with each repeated along some axes. A row or layer that is too large to keep is read again. */
final class Enlarged {
    static final int MOST_KEPT = 1 << 23;

    private final Job job;
    private final Function<Window, InputStream> source;
    private final int bytesEach;
    private final int[] scales;
    private final int mostKept;

    Enlarged(Job job, Function<Window, InputStream> source, int bytesEach, int[] scales, int mostKept) {
        this.job = job;
        this.source = source;
        this.bytesEach = bytesEach;
        this.scales = scales;
        this.mostKept = mostKept;
    }

    /** Returns a byte for each cell of the enlarged window, which must have at most 10^18 of them. */
    static InputStream cells(Job job, byte[] bytesByCode) {
        return elements(job, window -> job.grid().cells(window, bytesByCode), 1);
    }

    /** Does the same for a source that gives several bytes for each cell of a window. */
    static InputStream elements(Job job, Function<Window, InputStream> source, int bytesEach) {
        return new Enlarged(job, source, bytesEach, job.scales(), MOST_KEPT).from(0, job.window());
    }

    /** Enlarges a window along one axis and all later ones. */
    InputStream from(int axis, Window window) {
        boolean plain = true;
        long sliceBytes = bytesEach;
        for (int later = axis; later < Job.AXES; later++) {
            plain &= scales[later] == 1;
            sliceBytes *= later == axis ? 1 : job.length(later).longValueExact() * scales[later];
        }
        if (plain) {
            return source.apply(window);
        }
        if (sliceBytes > mostKept) {
            return new SequenceInputStream(slices(axis, window));
        }
        InputStream slices = from(axis + 1, window);
        return scales[axis] == 1 ? slices : new Repeated(slices, (int) sliceBytes, scales[axis]);
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    private Enumeration<InputStream> slices(int axis, Window window) {
        long count = job.length(axis).longValueExact() * scales[axis];
        return new Enumeration<>() {
            private long next;

            @Override
            public boolean hasMoreElements() {
                return next < count;
            }

            @Override
            public InputStream nextElement() {
                return from(axis + 1, slice(window, axis - job.firstAxis(), next++ / scales[axis]));
            }
        };
    }

    private static Window slice(Window window, int ownAxis, long place) {
        if (ownAxis < 0) {
            return window;
        }
        List<BigInteger> at = new ArrayList<>(window.at().coordinates());
        List<BigInteger> lengths = new ArrayList<>(window.size().lengths());
        at.set(ownAxis, at.get(ownAxis).add(BigInteger.valueOf(place)));
        lengths.set(ownAxis, BigInteger.ONE);
        return new Window(new Position(at), new Size(lengths));
    }

    /** Gives each slice of a stream several times over. */
    private static final class Repeated extends InputStream {
        private static final int LEAST_READ = 1 << 14;

        private final InputStream source;
        private final int sliceBytes;
        private final long copiesBytes;
        private final byte[] slices;
        private int filled;
        private int sliceStart;
        private long given;

        Repeated(InputStream source, int sliceBytes, int copies) {
            this.source = source;
            this.sliceBytes = sliceBytes;
            copiesBytes = (long) sliceBytes * copies;
            slices = new byte[sliceBytes * Math.max(1, LEAST_READ / sliceBytes)];
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int start, int length) throws IOException {
            int done = 0;
            while (done < length) {
                if (sliceStart == filled) {
                    filled = source.readNBytes(slices, 0, slices.length);
                    sliceStart = 0;
                    if (filled == 0) {
                        return done == 0 ? -1 : done;
                    }
                }
                int count;
                if (sliceBytes == 1) {
                    count = (int) Math.min(length - done, copiesBytes - given);
                    Arrays.fill(buffer, start + done, start + done + count, slices[sliceStart]);
                } else {
                    int inSlice = (int) (given % sliceBytes);
                    count = Math.min(length - done, sliceBytes - inSlice);
                    System.arraycopy(slices, sliceStart + inSlice, buffer, start + done, count);
                }
                done += count;
                given += count;
                if (given == copiesBytes) {
                    given = 0;
                    sliceStart += sliceBytes;
                }
            }
            return done;
        }
    }
}
