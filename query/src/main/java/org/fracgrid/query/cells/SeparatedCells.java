package org.fracgrid.query.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

/** Cells that print as texts of any length, with a separator between those of a row. */
final class SeparatedCells {
    private static final int BUFFER_BYTES = 1 << 15;

    private final List<BigInteger> lengths;
    private final String separator;
    private final Supplier<Source> source;

    /** Gives the cells' texts in reading order. */
    @FunctionalInterface
    interface Source {
        String next() throws IOException;
    }

    SeparatedCells(List<BigInteger> lengths, String separator, Supplier<Source> source) {
        this.lengths = lengths;
        this.separator = separator;
        this.source = source;
    }

    /** Returns the source of a stream of codes. */
    static Source ofCodes(InputStream codes, List<String> texts) {
        InputStream buffered = new BufferedInputStream(codes, BUFFER_BYTES);
        return () -> texts.get(buffered.read());
    }

    Result toResult() {
        boolean layered = lengths.size() == 3;
        Json.Streamed json = out -> write(
                out, SeparatedCells::escaped, layered ? "[[\"" : "[\"", "\",\"", "\"],[\"", layered ? "\"]]" : "\"]");
        return new Result()
                .put(layered ? "layers" : "rows", json)
                .text(out -> write(out.stream(), text -> text, "", "\n", "\n\n", "\n"));
    }

    private static String escaped(String text) {
        return new String(JsonStringEncoder.getInstance().quoteAsString(text));
    }

    private void write(
            OutputStream out, UnaryOperator<String> spelling, String start, String newRow, String newLayer, String end)
            throws IOException {
        Source cells = source.get();
        long columns = lengths.get(lengths.size() - 1).longValue();
        long area = lengths.size() == 1
                ? columns
                : columns * lengths.get(lengths.size() - 2).longValue();
        long total = lengths.size() == 3 ? area * lengths.get(0).longValue() : area;
        String between = spelling.apply(separator);
        StringBuilder text = new StringBuilder(start);
        for (long cell = 0; cell < total; cell++) {
            text.append(cell == 0 ? "" : cell % columns != 0 ? between : cell % area != 0 ? newRow : newLayer);
            text.append(spelling.apply(cells.next()));
            if (text.length() >= BUFFER_BYTES) {
                out.write(text.toString().getBytes(UTF_8));
                text.setLength(0);
            }
        }
        out.write(text.append(end).toString().getBytes(UTF_8));
    }
}
