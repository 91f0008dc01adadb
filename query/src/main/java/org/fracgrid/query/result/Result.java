package org.fracgrid.query.result;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An answer: keys and values for programs, and a text for people. It is written once, in one of the two ways, since its
 * lists may be computed as they are written.
 */
public final class Result {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
    private Text text = out -> {};
    private boolean found = true;

    /** Prints a result for people. For an export, the "text" is the file's bytes. */
    @FunctionalInterface
    public interface Text {
        void print(Lines out) throws IOException;
    }

    /** A value that is known only when the lists before it have been read. */
    @FunctionalInterface
    public interface Later {
        @Nullable
        Object get();
    }

    /**
     * Adds a key. In JSON, null and booleans are themselves and a {@code BigDecimal} or {@code Double} is a number. A {@code Result} or map is
     * an object, and a position, iterable or iterator is an array. Bytes are Base64. All else is its {@code toString}, so
     * integers are strings, which every reader keeps exact.
     */
    public Result put(String key, @Nullable Object value) {
        values.put(key, value);
        return this;
    }

    public Result text(Text printer) {
        text = printer;
        return this;
    }

    /** Makes the text one line. */
    public Result line(Object line) {
        return text(out -> out.line(line));
    }

    /** If false, the command line's status is 1. */
    public Result found(boolean anything) {
        found = anything;
        return this;
    }

    public boolean isFound() {
        return found;
    }

    /** Returns the values. Lazy lists are computed now, and after that only the JSON can still be written. */
    public Map<String, @Nullable Object> values() {
        values.replaceAll((key, value) -> {
            if (value instanceof Iterator<?> items) {
                List<Object> list = new ArrayList<>();
                items.forEachRemaining(list::add);
                return list;
            }
            return value instanceof Later later ? later.get() : value;
        });
        return values;
    }

    public Map<String, @Nullable Object> lazyValues() {
        return values;
    }

    public void writeText(OutputStream out) throws IOException {
        text.print(new Lines(out));
    }

    /** Writes one JSON object, with no line end. */
    public void writeJson(OutputStream out) throws IOException {
        writeJson(out, Json.Numbers.USUAL);
    }

    public void writeJson(OutputStream out, Json.Numbers numbers) throws IOException {
        Json.write(this, out, numbers);
    }
}
