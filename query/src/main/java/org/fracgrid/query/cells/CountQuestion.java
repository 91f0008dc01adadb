package org.fracgrid.query.cells;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.LimitGrid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Line;
import org.fracgrid.model.Size;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.call.RangedList;
import org.fracgrid.query.call.View;
import org.fracgrid.query.call.WindowRange;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class CountQuestion implements Question {
    private static final List<String> RANGED = List.of("depth", "at", "size", "to", "length");

    @Override
    public Form form() {
        return new Form("count", "Counts a pattern's occurrences or, with no pattern, each symbol's.")
                .rule()
                .pattern()
                .depths(" Default, for a window with an end: the limit grid.")
                .window()
                .line()
                .images()
                .pictureSolid()
                .budget()
                .examples(
                        "dust X...X -d 1000",
                        "pascal:5 -d 20",
                        "carpet 'X?/[^X]X' -d 0..10",
                        "carpet XX -d 10^18 --mod 10^9+7",
                        "pascal:7 '[^0]' --size 10^9",
                        "pascal:3 '[^0]' --size 1..20",
                        "carpet X --and 3^500,1=X -d 1000",
                        "saltire X --at 0,2 --along 1,1 --length 10^18");
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        if (!call.has("pattern") && !call.has("file")) {
            return ofEachSymbol(call);
        }
        Stencil pattern = call.pattern();
        if (isOfWholeGrid(call)) {
            return Answers.series(call, "count", fractal.count(pattern));
        }
        List<String> ranged = RANGED.stream().filter(call::hasRange).toList();
        if (ranged.equals(List.of("depth")) && !fractal.isRandom() && (call.hasLine() || call.hasBoundedWindow())) {
            return byDepth(call, pattern);
        }
        BigInteger modulus = call.modulus();
        return call.hasLine()
                ? onLines(call, pattern, ranged)
                : WindowRange.answer(
                        call,
                        "count",
                        true,
                        view -> Answers.reduced(view.grid().count(pattern, view.window()), modulus));
    }

    private static boolean isOfWholeGrid(Call call) {
        return !call.hasWindow() && !call.hasLine() && call.has("depth");
    }

    private static Result ofEachSymbol(Call call) {
        for (String field : List.of("and", "up-to", "solid", "values")) {
            call.refuseIfGiven(field, "without a PATTERN");
        }
        for (String field : RANGED) {
            if (call.hasRange(field)) {
                throw new FieldException(field, call.spell(field) + ": a range needs a PATTERN");
            }
        }
        Fractal fractal = call.fractal();
        Map<String, Object> counts = new LinkedHashMap<>();
        for (String symbol : fractal.symbols()) {
            Stencil cell = Stencil.of(Block.of(Size.of(1), List.of(symbol)));
            counts.put(
                    symbol,
                    isOfWholeGrid(call) ? Answers.exactAt(call, fractal.count(cell), call.depth()) : count(call, cell));
        }
        boolean expected = fractal.isRandom() && fractal.sample().isEmpty();
        return Answers.marked(new Result().put("counts", counts), expected).text(out -> {
            for (Map.Entry<String, Object> count : counts.entrySet()) {
                out.line(count.getKey() + " " + Answers.plain(count.getValue()));
            }
        });
    }

    /** In a window with an end, or on a line, the counts soon repeat. */
    private static Result byDepth(Call call, Stencil pattern) {
        Range depths = call.read("depth", Range::parse);
        long first = Call.toDepth(depths.first());
        long last = Call.toDepth(depths.last());
        Limit.WALK_DEPTH.check(last, "depth " + last);
        LimitGrid limit = call.fractal().limit();
        BigInteger modulus = call.modulus();
        Stream<BigInteger> counts = call.hasLine()
                ? limit.countsByDepth(pattern, call.line(), first, last)
                : limit.countsByDepth(pattern, call.boundedWindow(), first, last);
        return Answers.many("depth", depths.first(), "count", counts.map(count -> Answers.reduced(count, modulus)));
    }

    private static Result onLines(Call call, Stencil pattern, List<String> ranged) {
        if (ranged.isEmpty()) {
            return Answers.one("count", count(call, pattern));
        }
        String field = ranged.get(0);
        if (ranged.size() > 1) {
            throw new FieldException(ranged.get(1), "only one of a line's numbers can be a range");
        }
        RangedList list = call.read(field, RangedList::parse);
        // A b-file may start at a length of 0, which no line has. The other fields are still read.
        Predicate<BigInteger> empty = n -> n.signum() == 0 && field.equals("length");
        return Answers.many(
                field.equals("depth") ? field : "n",
                list.range().first(),
                "count",
                list.range().stream().map(n -> {
                    BigInteger count = count(call.with(field, list.at(empty.test(n) ? ONE : n)), pattern);
                    return empty.test(n) ? ZERO : count;
                }));
    }

    private static BigInteger count(Call call, Stencil pattern) {
        if (call.hasLine()) {
            Line line = call.line();
            return Answers.reduced(
                    call.gridOr(limit -> limit.gridFor(line, pattern)).count(pattern, line), call.modulus());
        }
        View view = call.view();
        return Answers.reduced(view.grid().count(pattern, view.window()), call.modulus());
    }
}
