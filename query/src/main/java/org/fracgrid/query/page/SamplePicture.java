package org.fracgrid.query.page;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.view.Lattice;
import org.fracgrid.internal.grid.view.Raster;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.jspecify.annotations.Nullable;

/** The picture of a random rule's sample. Each depth refines the one before, so a tile shows as the cell that it grew from. */
final class SamplePicture {
    /** A search for detail reads windows of about this many bits of cells, and gives up after so many of them. */
    private static final int WINDOW_BITS = 10;

    private static final int MOST_WINDOWS = 4000;

    private final Fractal sample;
    private final long depth;
    private final Size factors;
    private final int[] looks;
    private final int blank;
    private int windowsLeft = MOST_WINDOWS;

    private SamplePicture(Grid grid, int[] looks, int blank) {
        sample = grid.fractal();
        depth = grid.depth();
        factors = new Size(sample.factors().stream().map(BigInteger::valueOf).toList());
        this.looks = looks;
        this.blank = blank;
    }

    /** Returns a raster of codes. With uneven blocks the tiles' places are random too, so it has single cells. */
    static Raster codes(Call call, int[] grain) {
        Grid grid = call.grid();
        if (!grid.fractal().isUniform()) {
            return ofSpacedCells(grid, call.window(grid), grain);
        }
        Lattice lattice = PictureRoutes.lattice(call);
        byte[] cells = PictureRoutes.codesOf(grid.fractal().atDepth(lattice.depth()), lattice.window());
        return lattice.picks().map(cell -> Byte.toUnsignedInt(cells[cell]));
    }

    private static Raster ofSpacedCells(Grid grid, Window window, int[] grain) {
        int axes = grid.fractal().axes();
        List<BigInteger> pitch = Arrays.stream(grain, Shape.AXES - axes, Shape.AXES)
                .mapToObj(ONE::shiftLeft)
                .toList();
        Size samples = new Size(IntStream.range(0, axes)
                .mapToObj(axis -> window.size()
                        .lengths()
                        .get(axis)
                        .subtract(ONE)
                        .divide(pitch.get(axis))
                        .add(ONE))
                .toList());
        Raster frame =
                Raster.ofCells(PageLimits.atMost(PageLimits.MAX_CELLS, new Window(window.at(), samples)), new int[0]);
        List<String> symbols = grid.fractal().symbols();
        int[] codes = new int[samples.cells().intValue()];
        Arrays.setAll(codes, index -> symbols.indexOf(grid.cell(cellOf(window.at(), samples, pitch, index))));
        return new Raster(0, frame.at(), pitch, frame.counts(), codes);
    }

    /** Returns the position of a sample by its index in reading order. */
    private static Position cellOf(Position at, Size samples, List<BigInteger> pitch, int index) {
        List<BigInteger> cell = new ArrayList<>(at.coordinates());
        int rest = index;
        for (int axis = cell.size() - 1; axis >= 0; axis--) {
            int count = samples.lengths().get(axis).intValue();
            cell.set(axis, cell.get(axis).add(pitch.get(axis).multiply(BigInteger.valueOf(rest % count))));
            rest /= count;
        }
        return new Position(cell);
    }

    /**
     * Returns a cell near a window's middle that is not blank, or null if a short search finds none. It follows cells that are
     * not blank from a shallow depth down, and so passes over what grows from the background.
     */
    static @Nullable Position detail(Grid grid, Window window, int[] looks, int blank) {
        if (!grid.fractal().isUniform()) {
            return null;
        }
        SamplePicture picture = new SamplePicture(grid, looks, blank);
        Position middle = new Position(IntStream.range(0, grid.fractal().axes())
                .mapToObj(axis -> window.at()
                        .coordinates()
                        .get(axis)
                        .add(window.size().lengths().get(axis).shiftRight(1)))
                .toList());
        return picture.search(middle);
    }

    /** The cells that wait to be tried at one depth, the nearest first. */
    private record Trial(long depth, Iterator<Position> cells) {}

    private @Nullable Position search(Position middle) {
        int stride = Math.max(1, WINDOW_BITS / factors.cells().subtract(ONE).bitLength());
        Deque<Trial> trials = new ArrayDeque<>();
        trials.push(trial(0, sample.atDepth(0).bounds(), middle));
        while (!trials.isEmpty() && windowsLeft > 0) {
            Trial trial = trials.peek();
            if (!trial.cells.hasNext()) {
                trials.pop();
            } else if (trial.depth == depth) {
                return trial.cells.next();
            } else {
                int levels = (int) Math.min(stride, depth - trial.depth);
                List<BigInteger> tile = tile(levels);
                List<BigInteger> cell = trial.cells.next().coordinates();
                Position at = new Position(IntStream.range(0, tile.size())
                        .mapToObj(axis -> cell.get(axis).multiply(tile.get(axis)))
                        .toList());
                trials.push(trial(trial.depth + levels, new Window(at, new Size(tile)), middle));
            }
        }
        return null;
    }

    private List<BigInteger> tile(long levels) {
        return factors.lengths().stream()
                .map(factor -> factor.pow((int) levels))
                .toList();
    }

    private Trial trial(long at, Window window, Position middle) {
        windowsLeft--;
        byte[] codes = PictureRoutes.codesOf(sample.atDepth(at), window);
        List<BigInteger> tile = tile(depth - at);
        List<BigInteger> pitch = Collections.nCopies(tile.size(), ONE);
        List<BigInteger> aim = IntStream.range(0, tile.size())
                .mapToObj(axis -> middle.coordinates()
                        .get(axis)
                        .divide(tile.get(axis))
                        .subtract(window.at().coordinates().get(axis))
                        .max(ZERO)
                        .min(window.size().lengths().get(axis)))
                .toList();
        Position origin = new Position(Collections.nCopies(tile.size(), ZERO));
        double[] distances = new double[codes.length];
        Arrays.setAll(distances, index -> distance(cellOf(origin, window.size(), pitch, index), aim));
        return new Trial(
                at,
                IntStream.range(0, codes.length)
                        .filter(index -> looks[Byte.toUnsignedInt(codes[index])] != blank)
                        .boxed()
                        .sorted(Comparator.comparingDouble(index -> distances[index]))
                        .toList()
                        .stream()
                        .map(index -> cellOf(window.at(), window.size(), pitch, index))
                        .iterator());
    }

    private static double distance(Position cell, List<BigInteger> aim) {
        return IntStream.range(0, aim.size())
                .mapToDouble(axis -> Math.pow(
                        cell.coordinates().get(axis).subtract(aim.get(axis)).doubleValue(), 2))
                .sum();
    }
}
