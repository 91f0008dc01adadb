package org.fracgrid.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.util.stream.LongStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Limit;

final class CountCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax("count", "Counts a pattern's occurrences, exactly.")
                .rule()
                .pattern()
                .depths()
                .window()
                .question()
                .examples(
                        "dust X...X -d 1000",
                        "carpet 'X?/[^X]X' -d 0..10",
                        "carpet XX -d 10^18 --mod 10^9+7",
                        "pascal:7 '[^0]' -d 11 --size 10^9");
    }

    @Override
    public int run(Call call) throws IOException {
        Fractal fractal = call.fractal();
        Stencil pattern = call.pattern();
        if (!call.hasWindow()) {
            return Answers.series(call, "count", fractal.count(pattern));
        }
        if (!Range.isWrittenIn(call.text("--depth"))) {
            return Answers.one(call, "count", inWindow(call, fractal.atDepth(call.depth()), pattern));
        }
        Range depths = call.read("--depth", Range::parse);
        long last = Call.toDepth(depths.last());
        Limit.WALK_DEPTH.check(last, "depth " + last);
        return Answers.many(
                call,
                "depth",
                depths.first(),
                "count",
                LongStream.rangeClosed(Call.toDepth(depths.first()), last)
                        .mapToObj(depth -> inWindow(call, fractal.atDepth(depth), pattern)));
    }

    private static BigInteger inWindow(Call call, Grid grid, Stencil pattern) {
        Limit.WALK_DEPTH.check(grid.depth(), "depth " + grid.depth());
        BigInteger modulus = call.modulus();
        BigInteger count = grid.count(pattern, call.window(grid));
        return modulus == null ? count : count.mod(modulus);
    }
}
