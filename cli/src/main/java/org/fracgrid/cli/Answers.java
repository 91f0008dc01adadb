package org.fracgrid.cli;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.stream.Stream;
import org.fracgrid.Series;
import org.fracgrid.model.Limit;
import org.jspecify.annotations.Nullable;

/** Prints numbers: one alone, or one for each depth or size as in an OEIS b-file. */
final class Answers {
    private Answers() {}

    static int one(Call call, String key, BigInteger value) throws IOException {
        if (call.wantsJson()) {
            call.console().json(json -> json.put(key, value));
        } else {
            call.console().line(value.toString());
        }
        return Command.ANSWERED;
    }

    /** The values belong to consecutive indexes. */
    static int many(Call call, String indexKey, BigInteger firstIndex, String key, Stream<BigInteger> stream)
            throws IOException {
        Iterator<BigInteger> indexes = Stream.iterate(firstIndex, ONE::add).iterator();
        Iterator<BigInteger> values = stream.iterator();
        // Most refusals come with the first value, and should come before any output.
        boolean any = values.hasNext();
        if (call.wantsJson()) {
            call.console()
                    .json(json -> json.objects(
                            "results",
                            values,
                            value -> json.put(indexKey, indexes.next()).put(key, value)));
        } else {
            for (; any; any = values.hasNext()) {
                call.console().line(indexes.next() + " " + values.next());
            }
        }
        return Command.ANSWERED;
    }

    /** Prints a series at the depth or depths asked for. */
    static int series(Call call, String key, Series series) throws IOException {
        BigInteger modulus = call.modulus();
        if (!Range.isWrittenIn(call.text("--depth"))) {
            return one(call, key, valueAt(series, call.depth(), modulus));
        }
        Range depths = call.read("--depth", Range::parse);
        long first = Call.toDepth(depths.first());
        long last = Call.toDepth(depths.last());
        return many(
                call,
                "depth",
                depths.first(),
                key,
                modulus == null ? series.range(first, last) : series.range(first, last, modulus));
    }

    static BigInteger valueAt(Series series, long depth, @Nullable BigInteger modulus) {
        if (modulus != null) {
            return series.at(depth, modulus);
        }
        if (depth > Limit.EXACT_DEPTH.max()) {
            Limit.EXACT_DEPTH.check(depth, "without --mod, depth " + depth);
        }
        return series.at(depth);
    }
}
