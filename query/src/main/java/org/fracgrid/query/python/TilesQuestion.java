package org.fracgrid.query.python;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/**
 * Sends a large window as the tiles of one level and the symbols of those that cover it, because copying tiles in Python is
 * faster than a pipe. The carpet's 6561 by 6561 cells travel as two tiles of 81 by 81 and at most 82 by 82 symbols.
 *
 * <p>The reply starts with three numbers for each axis: a tile's length, the tiles along it, and the window's start in the
 * first. Then come the covering symbols and the tiles, a byte a cell. It is empty where this does not work or does not pay.
 */
final class TilesQuestion implements Question {
    /** Larger tiles take longer to build, and are no faster to copy. */
    private static final long MOST_TILE_BYTES = 1 << 16;

    private static final int FEWEST_TILES_ALONG = 8;
    private static final int NARROWEST_TILE = 8;

    @Override
    public Form form() {
        return new Form("tiles", "Sends cells as tiles.")
                .rule()
                .depth()
                .window()
                .budget();
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        View view = call.view();
        // With steps, the last levels of a grid are not the first levels of the rule. A covering symbol is one byte.
        if (!fractal.isUniform()
                || fractal.isRandom()
                || fractal.kronEntries().isPresent()
                || fractal.codingBlocks().size() > 1 << Byte.SIZE
                || fractal.steps().size() > 1
                || fractal.lastDepth().isPresent()) {
            return new Result();
        }
        Grid grid = view.grid();
        Window window = view.window();
        Fractal uncoded = fractal.uncoded();
        int level = 0;
        while (level < grid.depth() && suits(uncoded, level + 1, window.size())) {
            level++;
        }
        List<BigInteger> tile = tile(fractal, level);
        if (tile.get(tile.size() - 1).intValue() < NARROWEST_TILE) {
            return new Result();
        }
        List<BigInteger> first = new ArrayList<>();
        List<BigInteger> along = new ArrayList<>();
        ByteBuffer header = ByteBuffer.allocate(3 * Integer.BYTES * tile.size());
        for (int axis = 0; axis < tile.size(); axis++) {
            BigInteger[] start = window.at().coordinates().get(axis).divideAndRemainder(tile.get(axis));
            BigInteger last = start[1].add(window.size().lengths().get(axis)).subtract(BigInteger.ONE);
            first.add(start[0]);
            along.add(last.divide(tile.get(axis)).add(BigInteger.ONE));
            header.putInt(tile.get(axis).intValue())
                    .putInt(along.get(axis).intValueExact())
                    .putInt(start[1].intValue());
        }
        int tileLevel = level;
        return new Result().text(out -> {
            out.stream().write(header.array());
            uncoded.atDepth(grid.depth() - tileLevel)
                    .cells(new Window(new Position(first), new Size(along)))
                    .transferTo(out.stream());
            for (String symbol : uncoded.symbols()) {
                Grid grown = fractal.withSeed(symbol).atDepth(tileLevel);
                grown.cells(grown.bounds()).transferTo(out.stream());
            }
        });
    }

    private static boolean suits(Fractal uncoded, int level, Size window) {
        List<BigInteger> tile = tile(uncoded, level);
        for (int axis = 0; axis < tile.size(); axis++) {
            if (tile.get(axis).doubleValue() * FEWEST_TILES_ALONG
                    > window.lengths().get(axis).doubleValue()) {
                return false;
            }
        }
        return new Size(tile).cells().doubleValue() * uncoded.symbols().size() <= MOST_TILE_BYTES;
    }

    private static List<BigInteger> tile(Fractal fractal, int level) {
        return fractal.factors().stream()
                .map(factor -> BigInteger.valueOf(factor).pow(level))
                .toList();
    }
}
