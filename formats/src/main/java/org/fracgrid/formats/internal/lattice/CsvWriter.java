package org.fracgrid.formats.internal.lattice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Numeric;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.formats.internal.piece.Piece;
import org.fracgrid.formats.internal.piece.Tiling;
import org.fracgrid.model.Fraction;

/** The solid cells as CSV with a header line. Values that were stated get a column. */
public final class CsvWriter implements FormatWriter {
    private final Job job;
    private final Tiling tiling;
    private final long count;
    private final String header;
    private final List<byte[]> lineEnds = new ArrayList<>();

    public CsvWriter(Job job) {
        this.job = job;
        byte[] solid = job.solid();
        List<String> symbols = job.fractal().symbols();
        List<Fraction> values = job.fractal().hasStatedValues() ? job.fractal().values() : List.of();
        int[] inks = new int[solid.length];
        for (int code = 0; code < inks.length; code++) {
            if (solid[code] != 0) {
                // No symbol is a quote. In quotes, a reader takes none for a comment, an escape or a separator.
                String symbol = symbols.get(code);
                String field = Character.isLetterOrDigit(symbol.codePointAt(0)) ? symbol : '"' + symbol + '"';
                String value = values.isEmpty() ? "" : "," + Numeric.toText(values.get(code));
                lineEnds.add((field + value + "\n").getBytes(UTF_8));
                inks[code] = lineEnds.size();
            }
        }
        tiling = new Tiling(job, inks);
        count = Sites.count(job, tiling);
        header = job.axisNames() + (values.isEmpty() ? ",symbol\n" : ",symbol,value\n");
    }

    @Override
    public long leastBytes() {
        long bytes = header.length()
                + count * lineEnds.stream().mapToInt(end -> end.length).min().orElse(0);
        for (int axis = job.firstAxis(); axis < Job.AXES; axis++) {
            bytes += 2 * count;
            for (long power = 10; power < tiling.window().length(axis); power *= 10) {
                bytes += inkedFrom(tiling.window(), axis, power, new HashMap<>());
            }
        }
        return bytes;
    }

    /** Counts the inked cells whose coordinate is at least a bound. The bound crosses equal pieces at the same place. */
    private static long inkedFrom(Piece piece, int axis, long bound, Map<Piece, Long> known) {
        if (bound <= 0 || bound >= piece.length(axis)) {
            return bound <= 0 ? piece.inked() : 0;
        }
        if (piece.ink() != Piece.MIXED) {
            return piece.inked() / piece.length(axis) * (piece.length(axis) - bound);
        }
        Long sum = known.get(piece);
        if (sum == null) {
            long total = 0;
            for (int child = 0; child < piece.childCount(); child++) {
                total += inkedFrom(piece.child(child), axis, bound - piece.offsetOfChild(axis, child), known);
            }
            sum = total;
            known.put(piece, sum);
        }
        return sum;
    }

    @Override
    public void write(Sink out) throws IOException {
        out.text(header);
        int firstAxis = job.firstAxis();
        for (Sites sites = new Sites(job, tiling, "writing"); sites.next(); ) {
            for (int axis = firstAxis; axis < Job.AXES; axis++) {
                out.decimal(sites.coordinate(axis), ',');
            }
            out.write(lineEnds.get(sites.ink() - 1));
        }
    }
}
