package org.fracgrid.internal.grid.show;

import java.io.InputStream;
import java.util.Objects;

/** A stream that fills a buffer completely unless it ends, and throws no checked exception. */
public abstract class ByteSource extends InputStream {
    /** Returns how many bytes there were, which is fewer than asked for only at the end. */
    protected abstract int fill(byte[] buffer, int start, int length);

    @Override
    public final int read() {
        byte[] one = new byte[1];
        return fill(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public final int read(byte[] buffer, int start, int length) {
        Objects.checkFromIndexSize(start, length, buffer.length);
        int count = fill(buffer, start, length);
        return count == 0 && length > 0 ? -1 : count;
    }
}
