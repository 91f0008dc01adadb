package org.fracgrid.query.call;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.fracgrid.Series;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitValue;
import org.fracgrid.query.result.Lines;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/** Results that are numbers: one alone, or one for each depth or size as in an OEIS b-file. */
public final class Answers {
    private Answers() {}

    public static Result one(String key, Object value) {
        return new Result().put(key, value).line(value);
    }

    /** The values belong to consecutive indexes. */
    public static Result many(String indexKey, BigInteger firstIndex, String key, Stream<?> values) {
        Iterator<BigInteger> indexes = Stream.iterate(firstIndex, ONE::add).iterator();
        return rows(
                "results",
                values.map(value -> new Result().put(indexKey, indexes.next()).put(key, value)),
                "",
                " ");
    }

    /** Lists rows under a key. The text has the header, if any, and then a line for each row as soon as it is known. */
    public static Result rows(String key, Stream<Result> stream, String header, String separator) {
        return rows(key, stream, header, separator, true);
    }

    /** Where no row can be slow, sending each line by itself would only take time. */
    public static Result rows(String key, Stream<Result> stream, String header, String separator, boolean mayBeSlow) {
        Iterator<Result> rows = stream.iterator();
        // Most refusals come with the first row, and should come before any output.
        boolean any = rows.hasNext();
        return new Result().put(key, rows).text(out -> {
            if (!header.isEmpty()) {
                out.line(header);
            }
            for (boolean more = any; more; more = rows.hasNext()) {
                StringJoiner line = new StringJoiner(separator);
                for (Object value : rows.next().values().values()) {
                    line.add(plain(value));
                }
                if (mayBeSlow) {
                    out.finishedLine(line);
                } else {
                    out.line(line);
                }
            }
        });
    }

    /** Adds the three keys of a limiting frequency, which are all null if there is no limit. */
    public static Result withFrequency(Result result, Optional<LimitValue> limit) {
        return result.put("frequency", limit.flatMap(LimitValue::rational).orElse(null))
                .put(
                        "frequencyDecimal",
                        limit.map(value -> value.decimal().toPlainString()).orElse(null))
                .put("frequencyExact", limit.flatMap(LimitValue::exact).orElse(null));
    }

    public static String plain(@Nullable Object value) {
        return value == null ? "" : Lines.textOf(value);
    }

    /** Gives a series at the depth or depths asked for. */
    public static Result series(Call call, String key, Series series) {
        BigInteger modulus = call.modulus();
        if (!Range.isWrittenIn(call.text("depth"))) {
            Object value = exactAt(call, series, call.depth());
            Result result = marked(one(key, value), series.isExpected());
            // A fraction cannot be taken for a count.
            return series.isExpected() && value instanceof BigInteger
                    ? result.text(out -> {
                        out.line(value);
                        call.host()
                                .remark("fracgrid: that is the expected value; " + call.spell("sample")
                                        + " picks one sample");
                    })
                    : result;
        }
        Range depths = call.read("depth", Range::parse);
        long first = Call.toDepth(depths.first());
        long last = Call.toDepth(depths.last());
        Result result = many(
                "depth",
                depths.first(),
                key,
                modulus == null
                        ? series.fractions(first, last).map(Answers::exact)
                        : series.range(first, last, modulus));
        return marked(result, series.isExpected());
    }

    /** Says in JSON if the numbers are expected values. */
    public static Result marked(Result result, boolean expected) {
        return expected ? result.put("expected", true) : result;
    }

    /** Returns a {@code BigInteger}, or a {@code Fraction} where the value is not whole. */
    public static Object exactAt(Call call, Series series, long depth) {
        BigInteger modulus = call.modulus();
        if (modulus != null) {
            return series.at(depth, modulus);
        }
        if (depth > Limit.EXACT_DEPTH.max() && !call.fractal().isRandom()) {
            Limit.EXACT_DEPTH.check(depth, "without " + call.spell("mod") + ", depth " + depth);
        }
        return exact(series.fractionAt(depth));
    }

    /** Makes a whole number a {@code BigInteger}, which prints faster. */
    public static Object exact(Fraction value) {
        return value.isWhole() ? value.numerator() : value;
    }

    public static List<Object> exact(List<Fraction> values) {
        return values.stream().map(Answers::exact).toList();
    }

    public static BigInteger reduced(BigInteger value, @Nullable BigInteger modulus) {
        return modulus == null ? value : value.mod(modulus);
    }
}
