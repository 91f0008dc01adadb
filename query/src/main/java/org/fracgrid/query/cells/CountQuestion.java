package org.fracgrid.query.cells;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.LimitGrid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.call.RangedList;
import org.fracgrid.query.call.View;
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
        if (ranged.isEmpty()) {
            return Answers.one("count", count(call, pattern));
        }
        if (ranged.size() > 1) {
            throw new FieldException(
                    ranged.get(1),
                    call.spell(ranged.get(0)) + " and " + call.spell(ranged.get(1)) + " cannot both be ranges");
        }
        if (call.hasRange("depth")) {
            return byDepth(call, pattern);
        }
        // Read now, since the first line may need no count.
        call.modulus();
        String field = ranged.get(0);
        RangedList list = call.read(field, RangedList::parse);
        // A b-file may start at a length of 0, which no window or line has.
        Predicate<BigInteger> empty = n -> n.signum() == 0 && (field.equals("size") || field.equals("length"));
        Function<BigInteger, Call> single = n -> call.with(field, list.at(empty.test(n) ? ONE : n));
        Range range = list.range();
        Function<Call, BigInteger> counter = call.hasLine()
                ? onLine -> count(onLine, pattern)
                : windowCounter(single.apply(range.first()), single.apply(range.last()), pattern);
        return Answers.many(
                "n",
                range.first(),
                "count",
                range.stream().map(n -> empty.test(n) ? ZERO : counter.apply(single.apply(n))));
    }

    private static boolean isOfWholeGrid(Call call) {
        return !call.hasWindow() && !call.hasLine() && call.has("depth");
    }

    private static Result ofEachSymbol(Call call) {
        for (String field : List.of("and", "up-to", "solid")) {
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
        return new Result().put("counts", counts).text(out -> {
            for (Map.Entry<String, Object> count : counts.entrySet()) {
                out.line(count.getKey() + " " + Answers.plain(count.getValue()));
            }
        });
    }

    private static Result byDepth(Call call, Stencil pattern) {
        Range depths = call.read("depth", Range::parse);
        long last = Call.toDepth(depths.last());
        Limit.WALK_DEPTH.check(last, "depth " + last);
        return Answers.many("depth", depths.first(), "count", countsByDepth(call, pattern, depths));
    }

    /** In a window with an end, the counts soon repeat. */
    private static Stream<BigInteger> countsByDepth(Call call, Stencil pattern, Range depths) {
        if (call.fractal().isRandom() || !(call.hasLine() || call.hasBoundedWindow())) {
            return depths.stream().map(depth -> count(call.with("depth", depth.toString()), pattern));
        }
        LimitGrid limit = call.fractal().limit();
        long first = Call.toDepth(depths.first());
        long last = depths.last().longValue();
        Stream<BigInteger> counts = call.hasLine()
                ? limit.countsByDepth(pattern, call.line(), first, last)
                : limit.countsByDepth(pattern, call.boundedWindow(), first, last);
        return counts.map(count -> reduced(call, count));
    }

    /** All the windows are counted in one grid, which keeps the pattern's tables. */
    private static Function<Call, BigInteger> windowCounter(Call first, Call last, Stencil pattern) {
        Grid grid = gridOfAll(first, last);
        return call -> reduced(call, grid.count(pattern, call.window(grid)));
    }

    private static Grid gridOfAll(Call first, Call last) {
        if (first.has("depth")) {
            return first.fractal().atDepth(first.depth());
        }
        Window end = last.boundedWindow();
        List<BigInteger> corner = IntStream.range(0, first.fractal().axes())
                .mapToObj(axis -> end.at()
                        .coordinates()
                        .get(axis)
                        .add(end.size().lengths().get(axis))
                        .subtract(ONE))
                .toList();
        return first.fractal()
                .limit()
                .gridFor(Window.between(first.boundedWindow().at(), new Position(corner)));
    }

    private static BigInteger count(Call call, Stencil pattern) {
        if (call.hasLine()) {
            Line line = call.line();
            return reduced(
                    call, call.gridOr(limit -> limit.gridFor(line, pattern)).count(pattern, line));
        }
        View view = call.view();
        return reduced(call, view.grid().count(pattern, view.window()));
    }

    private static BigInteger reduced(Call call, BigInteger count) {
        BigInteger modulus = call.modulus();
        return modulus == null ? count : count.mod(modulus);
    }
}
