package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.fracgrid.Formula;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/** The routes about a pattern's occurrences. */
final class PatternAnswers {
    static final int MAX_MATCH_CELLS = 1 << 18;

    private PatternAnswers() {}

    static Answer pattern(Request request) {
        Motif motif = request.motif();
        return new Answer().put("size", motif.size().lengths()).put("cells", motif.cells());
    }

    static Answer count(Request request) {
        Motif motif = request.motif();
        Grid grid = request.grid();
        return new Answer()
                .put(
                        "count",
                        request.hasWindow()
                                ? grid.count(motif.stencil(), request.window())
                                : grid.count(motif.stencil()))
                .put("command", new ShellCommand("count", request).argument(motif.text()));
    }

    static Answer formula(Request request) {
        Motif motif = request.motif();
        Formula formula = request.fractal().count(motif.stencil()).formula();
        return new Answer()
                .put("text", formula)
                .put("frequency", formula.frequency().orElse(null))
                .put("command", new ShellCommand("formula", request).argument(motif.text()));
    }

    static Answer find(Request request) {
        Motif motif = request.motif();
        BigInteger skip = request.has("skip") ? request.read("skip", Numbers::parse) : ZERO;
        Optional<Position> found =
                request.grid().find(motif.stencil(), request.window(), skip).findFirst();
        return new Answer()
                .put("position", found.map(Position::coordinates).orElse(null))
                .put(
                        "command",
                        new ShellCommand("find", request)
                                .argument(motif.text())
                                .option("--skip", skip)
                                .option("--limit", 1));
    }

    /** Counts the occurrences before a cell in reading order: those that first differ from it on each axis in turn. */
    static Answer rank(Request request) {
        Motif motif = request.motif();
        Grid grid = request.grid();
        List<BigInteger> cell = request.read("at", at -> grid.boundsFrom(Position.parse(at)))
                .at()
                .coordinates();
        List<BigInteger> sides = grid.bounds().size().lengths();
        List<BigInteger> start = new ArrayList<>(Collections.nCopies(cell.size(), ZERO));
        List<BigInteger> lengths = new ArrayList<>(sides);
        BigInteger rank = ZERO;
        for (int axis = 0; axis < cell.size(); axis++) {
            BigInteger reach = motif.size().lengths().get(axis);
            if (cell.get(axis).signum() > 0) {
                lengths.set(axis, cell.get(axis).add(reach).subtract(ONE).min(sides.get(axis)));
                rank = rank.add(grid.count(motif.stencil(), new Window(new Position(start), new Size(lengths))));
            }
            start.set(axis, cell.get(axis));
            lengths.set(axis, reach.min(sides.get(axis).subtract(cell.get(axis))));
        }
        return new Answer().put("rank", rank);
    }

    /** Marks where occurrences start, a byte for each cell of the window. */
    static Answer matches(Request request) {
        Motif motif = request.motif();
        Window window = request.windowOfAtMost(MAX_MATCH_CELLS);
        // The window's cells become the seed of a grid of depth 0, so that positions are small whatever the depth.
        Fractal fractal = request.fractal();
        Grid cut = fractal.withSeed(RuleText.inline(fractal.uncoded().atDepth(request.depth()), window))
                .atDepth(0);
        int[] lengths = window.size().lengths().stream()
                .mapToInt(BigInteger::intValueExact)
                .toArray();
        byte[] starts = new byte[window.size().cells().intValueExact()];
        cut.find(motif.stencil(), cut.bounds(), ZERO).forEach(position -> {
            int index = 0;
            for (int axis = 0; axis < lengths.length; axis++) {
                index = index * lengths[axis] + position.coordinates().get(axis).intValueExact();
            }
            starts[index] = 1;
        });
        return new Answer().put("starts", starts);
    }
}
