package org.fracgrid.query.result;

import java.io.ByteArrayOutputStream;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/** An answer that is held back until it is whole, so that a late failure can still take its place. */
public final class HeldBytes extends ByteArrayOutputStream {
    private final String where;

    /** The argument completes "the answer is past the limit on ...". */
    public HeldBytes(String where) {
        this.where = where;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if ((long) size() + length > Limit.FILE_BYTES.max()) {
            throw new LimitException(
                    "the answer is past the limit on " + where + ", which is 64 MiB; run this command on its own");
        }
        super.write(bytes, offset, length);
    }
}
