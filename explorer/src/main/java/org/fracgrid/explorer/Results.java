package org.fracgrid.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/** Reads and writes the query module's results. Unlike the command line, the explorer writes every number as a string. */
final class Results {
    private Results() {}

    @FunctionalInterface
    interface Writer {
        void write(OutputStream out) throws IOException;
    }

    static byte[] bytesOf(Writer writer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writer.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] json(Result result) {
        return bytesOf(withPlainNumbers(result.values())::writeJson);
    }

    /** Returns what the command line prints, without its last line end. */
    static String text(Result result) {
        return new String(bytesOf(result::writeText), UTF_8).replaceFirst("\n\\z", "");
    }

    private static Result withPlainNumbers(Map<?, ? extends @Nullable Object> values) {
        Result plain = new Result();
        values.forEach((key, value) -> plain.put(key.toString(), plain(value)));
        return plain;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Result result) {
            return withPlainNumbers(result.values());
        }
        if (value instanceof Map<?, ?> map) {
            return withPlainNumbers(map);
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Results::plain).toList();
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : value;
    }
}
