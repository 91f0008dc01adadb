package org.fracgrid.formats.internal.job;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Writes a large file from a second thread, so that the kernel copies one buffer while the next is filled. A failure comes out
 * of a later write, or of {@link #close}.
 */
final class WriteBehind extends OutputStream {
    private static final int BUFFER_BYTES = 1 << 20;

    private final WritableByteChannel file;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private ByteBuffer filling = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private ByteBuffer leaving = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private @Nullable Future<?> pending;

    /** The file stays open after this stream is closed. */
    WriteBehind(WritableByteChannel file) {
        this.file = file;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int piece = Math.min(length - done, filling.remaining());
            filling.put(bytes, offset + done, piece);
            done += piece;
            if (!filling.hasRemaining()) {
                handOver();
            }
        }
    }

    private void handOver() throws IOException {
        awaitPending();
        ByteBuffer full = filling.flip();
        filling = leaving.clear();
        leaving = full;
        pending = writer.submit(() -> {
            while (full.hasRemaining()) {
                file.write(full);
            }
            return full;
        });
    }

    private void awaitPending() throws IOException {
        try {
            if (pending != null) {
                pending.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(
                    e.getCause() == null ? e.getMessage() : e.getCause().getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    @Override
    public void close() throws IOException {
        try {
            handOver();
            awaitPending();
        } finally {
            writer.shutdown();
        }
    }
}
