package org.fracgrid.query.cells;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class FindQuestion implements Question {
    private static final int USUAL_LIMIT = 10;

    @Override
    public Form form() {
        return new Form("find", "Lists where a pattern occurs, from any occurrence on.")
                .rule()
                .pattern()
                .depthOrLimit()
                .window()
                .line()
                .option("skip", "K", "Starts at occurrence K in reading order, counted from 0. Default: 0.")
                .option("limit", "M", "Prints at most M positions. Default: " + USUAL_LIMIT + ".")
                .pictureSolid()
                .budget()
                .examples("carpet XX/X. -d 3", "carpet X -d 100 --skip 10^80 --limit 1", "fibonacci abaab");
    }

    @Override
    public Result answer(Call call) {
        long limit = call.capped("limit", 0, USUAL_LIMIT, Long.MAX_VALUE);
        Iterator<Position> found = positions(call).iterator();
        Page page = new Page(found, limit);
        // At least one is looked for, so that the status tells whether there is any.
        return new Result()
                .found(found.hasNext())
                .put("positions", page)
                .put("more", (Result.Later) found::hasNext)
                .text(out -> {
                    while (page.hasNext()) {
                        out.line(page.next());
                    }
                    if (!call.has("limit") && found.hasNext()) {
                        call.host()
                                .remark("fracgrid: there are more than these " + USUAL_LIMIT + "; use "
                                        + call.spell("limit") + " or " + call.spell("skip"));
                    }
                });
    }

    /** The first few of an iterator, which is left standing at the rest. */
    private static final class Page implements Iterator<Position> {
        private final Iterator<Position> all;
        private long left;

        Page(Iterator<Position> all, long length) {
            this.all = all;
            left = length;
        }

        @Override
        public boolean hasNext() {
            return left > 0 && all.hasNext();
        }

        @Override
        public Position next() {
            left--;
            return all.next();
        }
    }

    private static Stream<Position> positions(Call call) {
        Fractal fractal = call.fractal();
        Stencil pattern = call.pattern();
        BigInteger skip = call.atLeast("skip", 0, 0);
        if (call.hasLine()) {
            Line line = call.line();
            return call.gridOr(limit -> limit.gridFor(line, pattern)).find(pattern, line, skip);
        }
        if (call.has("depth")) {
            Limit.WALK_DEPTH.check(call.depth(), "depth " + call.depth());
        } else if (fractal.axes() == 1 && !call.hasBoundedWindow()) {
            return call.limit().find(pattern, skip.add(startingBefore(call, pattern)));
        }
        View view = call.view();
        return view.grid().find(pattern, view.window(), skip);
    }

    /** Counts the occurrences in an endless word that start before the window does. */
    private static BigInteger startingBefore(Call call, Stencil pattern) {
        BigInteger start = call.has("at") ? call.start().coordinates().get(0) : ZERO;
        if (start.signum() == 0) {
            return ZERO;
        }
        if (start.signum() < 0) {
            throw new FieldException("at", call.spell("at") + ": positions count from 0");
        }
        Window before = new Window(
                Position.of(0),
                new Size(List.of(start.add(pattern.size(1).cells()).subtract(ONE))));
        return call.limit().gridFor(before).count(pattern, before);
    }
}
