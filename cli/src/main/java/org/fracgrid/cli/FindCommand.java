package org.fracgrid.cli;

import java.io.IOException;
import java.util.Iterator;
import org.fracgrid.Grid;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Position;

final class FindCommand implements Command {
    private static final int USUAL_LIMIT = 10;

    @Override
    public Syntax syntax() {
        return new Syntax("find", "Lists where a pattern occurs, from any occurrence on.")
                .rule()
                .pattern()
                .depth()
                .window()
                .option("--skip", "K", "Starts at occurrence K in reading order, counted from 0. Default: 0.")
                .option("--limit", "M", "Prints at most M positions. Default: " + USUAL_LIMIT + ".")
                .question()
                .examples("carpet XX/X. -d 3", "carpet X -d 100 --skip 10^80 --limit 1");
    }

    @Override
    public int run(Call call) throws IOException {
        Grid grid = call.fractal().atDepth(call.depth());
        Limit.WALK_DEPTH.check(grid.depth(), "depth " + grid.depth());
        long limit = call.capped("--limit", 0, USUAL_LIMIT, Long.MAX_VALUE);
        Iterator<Position> found = grid.find(call.pattern(), call.window(grid), call.atLeast("--skip", 0, 0))
                .limit(limit)
                .iterator();
        int status = found.hasNext() ? ANSWERED : NOTHING_FOUND;
        if (call.wantsJson()) {
            Iterable<Position> positions = () -> found;
            call.console().json(json -> json.put("positions", positions));
        } else {
            while (found.hasNext()) {
                call.console().line(found.next().toString());
            }
        }
        return status;
    }
}
