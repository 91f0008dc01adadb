package org.fracgrid.query.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * The pipe to Python. A reply is frames, each a byte for its kind, a length of four bytes, and that many bytes. A small
 * reply is one frame and one write.
 */
final class Frames extends OutputStream {
    /** Bytes of the answer, with more to come. */
    private static final byte PART = 'P';
    /** The answer's last bytes. */
    private static final byte ANSWERED = 'A';
    /** Ends the reply with the failure's kind, a space and its message. */
    private static final byte FAILED = 'F';

    private static final byte WARNING = 'W';
    private static final int HEADER_BYTES = 5;
    private static final int FRAME_BYTES = 1 << 18;
    private static final long HEARTBEAT_MILLISECONDS = 200;

    private final OutputStream pipe;
    private final ByteBuffer frame = ByteBuffer.allocate(FRAME_BYTES);
    // Guarded by the pipe, so that no heartbeat follows the end of a reply.
    private boolean busy;

    Frames(OutputStream pipe) {
        this.pipe = pipe;
    }

    /** During a question nothing reads the input, so only a failed write can show that Python has gone. */
    void startHeartbeat(Runnable whenGone) {
        Thread thread = new Thread(() -> beat(whenGone), "heartbeat");
        thread.setDaemon(true);
        thread.start();
    }

    private void beat(Runnable whenGone) {
        try {
            while (true) {
                Thread.sleep(HEARTBEAT_MILLISECONDS);
                synchronized (pipe) {
                    if (busy) {
                        send(PART, "");
                    }
                }
            }
        } catch (IOException | InterruptedException gone) {
            whenGone.run();
        }
    }

    void begin() {
        frame.position(HEADER_BYTES);
        synchronized (pipe) {
            busy = true;
        }
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (!frame.hasRemaining()) {
                send(PART, frame);
            }
            int part = Math.min(length - done, frame.remaining());
            frame.put(bytes, offset + done, part);
            done += part;
        }
    }

    void end() throws IOException {
        send(ANSWERED, frame);
    }

    void fail(String failure) throws IOException {
        send(FAILED, failure);
    }

    void warn(String warning) throws IOException {
        send(WARNING, warning);
    }

    private void send(byte kind, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        send(
                kind,
                ByteBuffer.allocate(HEADER_BYTES + bytes.length)
                        .position(HEADER_BYTES)
                        .put(bytes));
    }

    private void send(byte kind, ByteBuffer filled) throws IOException {
        filled.put(0, kind).putInt(1, filled.position() - HEADER_BYTES);
        synchronized (pipe) {
            pipe.write(filled.array(), filled.arrayOffset(), filled.position());
            busy &= kind != ANSWERED && kind != FAILED;
        }
        filled.position(HEADER_BYTES);
    }
}
