package org.fracgrid.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Iterator;
import org.fracgrid.model.Position;
import org.jspecify.annotations.Nullable;

/** Writes JSON as it is made. Every integer is a string, since few readers keep a large number exact. */
final class Json {
    static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator out;

    /** Writes the fields of an object. */
    @FunctionalInterface
    interface Fields {
        void write(Json json) throws IOException;
    }

    /** Writes the fields of one object of an array. */
    @FunctionalInterface
    interface ItemFields<T> {
        void write(T item) throws IOException;
    }

    private Json(JsonGenerator out) {
        this.out = out;
    }

    static void writeObject(OutputStream stream, Fields fields) throws IOException {
        // After a failure the text must stay unfinished, so that nobody takes a part for the whole.
        try (JsonGenerator out = FACTORY.createGenerator(stream)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            out.writeStartObject();
            fields.write(new Json(out));
            out.writeEndObject();
        }
    }

    /** Writes null, a decimal as a number, a position or anything iterable as an array, and all else as a string. */
    Json put(String key, @Nullable Object value) throws IOException {
        out.writeFieldName(key);
        value(value);
        return this;
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof BigDecimal decimal) {
            out.writeNumber(decimal.toPlainString());
        } else if (value instanceof Position position) {
            value(position.coordinates());
        } else if (value instanceof Iterable<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                value(item);
            }
            out.writeEndArray();
        } else {
            out.writeString(value.toString());
        }
    }

    void object(String key, Fields fields) throws IOException {
        out.writeObjectFieldStart(key);
        fields.write(this);
        out.writeEndObject();
    }

    <T> void objects(String key, Iterator<T> items, ItemFields<T> fields) throws IOException {
        out.writeArrayFieldStart(key);
        while (items.hasNext()) {
            T item = items.next();
            out.writeStartObject();
            fields.write(item);
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
