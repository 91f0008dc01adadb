package org.fracgrid.query.result;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Position;
import org.jspecify.annotations.Nullable;

/** The one JSON writer. {@link Result#put} says how each value is written. */
public final class Json {
    public static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator json;
    private final OutputStream stream;
    private final Numbers numbers;

    /** How numbers are written. */
    public enum Numbers {
        /** Integers and fractions as strings, which every reader keeps exact, and decimals as numbers. */
        USUAL,
        /** All as strings. */
        STRINGS,
        /**
         * Each with its type, for Python. A large integer is {@code {"$int": HEX}}, which it reads in linear time and at any
         * length, and a fraction is {@code {"$fraction": [NUMERATOR, DENOMINATOR]}}.
         */
        TYPED
    }

    /** A value that writes its own JSON, because one string of it may be larger than memory. */
    @FunctionalInterface
    public interface Streamed {
        void write(OutputStream out) throws IOException;
    }

    /** A number whose {@code toString} is JSON, such as one with an exponent. */
    public interface Decimal {}

    private Json(JsonGenerator json, OutputStream stream, Numbers numbers) {
        this.numbers = numbers;
        this.json = json;
        this.stream = stream;
    }

    static void write(Result result, OutputStream stream, Numbers numbers) throws IOException {
        JsonGenerator json = FACTORY.createGenerator(stream)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
        new Json(json, stream, numbers).value(result);
        // Not closed after a failure: an early one then prints nothing, and a late one leaves the text unfinished.
        json.close();
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (numbers != Numbers.STRINGS
                && (value instanceof BigDecimal || value instanceof Double || value instanceof Decimal)) {
            json.writeNumber(Lines.textOf(value));
        } else if (numbers == Numbers.TYPED && (value instanceof Integer || value instanceof Long)) {
            json.writeNumber(value.toString());
        } else if (numbers == Numbers.TYPED && value instanceof BigInteger integer) {
            value(
                    integer.bitLength() < Long.SIZE
                            ? integer.longValue()
                            : Map.of("$int", HexFormat.of().formatHex(integer.toByteArray())));
        } else if (numbers == Numbers.TYPED && value instanceof Fraction fraction) {
            value(Map.of("$fraction", List.of(fraction.numerator(), fraction.denominator())));
        } else if (value instanceof byte[] bytes) {
            json.writeBinary(bytes);
        } else if (value instanceof Result result) {
            object(result.lazyValues());
        } else if (value instanceof Map<?, ?> map) {
            object(map);
        } else if (value instanceof Position position) {
            value(position.coordinates());
        } else if (value instanceof Iterable<?> items) {
            array(items.iterator());
        } else if (value instanceof Iterator<?> items) {
            array(items);
        } else if (value instanceof Result.Later later) {
            value(later.get());
        } else if (value instanceof Streamed streamed) {
            json.writeRawValue("");
            streamed.write(new AfterPendingText());
        } else {
            json.writeString(Lines.textOf(value));
        }
    }

    private void object(Map<?, ?> map) throws IOException {
        json.writeStartObject();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            json.writeFieldName(entry.getKey().toString());
            value(entry.getValue());
        }
        json.writeEndObject();
    }

    private void array(Iterator<?> items) throws IOException {
        json.writeStartArray();
        while (items.hasNext()) {
            value(items.next());
        }
        json.writeEndArray();
    }

    /** Releases the generator's text only when something follows it. */
    private final class AfterPendingText extends OutputStream {
        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            json.flush();
            stream.write(bytes, offset, length);
        }
    }
}
