package org.fracgrid.cli.console;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import org.jspecify.annotations.Nullable;

/** Recognises a write to a pipe whose reader has gone. Java gives only the system's words for it, in the user's language. */
final class ClosedPipe {
    private ClosedPipe() {}

    static boolean caused(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        return message.contains("pipe") || message.equals(localWords());
    }

    /** Breaks a pipe of our own, to hear what the system calls that. */
    private static @Nullable String localWords() {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return null;
        } catch (IOException e) {
            return e.getMessage();
        }
    }
}
