package org.fracgrid.formats.internal.job;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/** One run of an export. Writers see three axes; those that the grid lacks come first and have length 1. */
public final class Job {
    public static final int AXES = Shape.AXES;
    public static final int LAYER = 0;
    public static final int ROW = 1;
    public static final int COLUMN = 2;
    public static final String SMALLER = "; choose a smaller depth or window";
    public static final String NOTHING_SOLID =
            "the window has no solid cell, and some programs do not open such a file";

    private static final long MOST_ITEMS = 100_000_000_000L;
    private static final long STEPS_BETWEEN_CHECKPOINTS = 1 << 16;

    private final Grid grid;
    private final Settings settings;
    private final List<String> warnings = new ArrayList<>();
    private final int[] scales = {1, 1, 1};
    private @Nullable Window window;
    private @Nullable Region region;
    private String task = "preparing";
    private long done;
    private long total = 1;
    private long nextCheckpoint;

    public Job(Grid grid, Settings settings) {
        this.grid = grid;
        this.settings = settings;
        Arrays.fill(scales, firstAxis(), AXES, Math.max(1, settings.scale));
    }

    public Grid grid() {
        return grid;
    }

    public Fractal fractal() {
        return grid.fractal();
    }

    /** Of a random rule, only the geometry and the codes hold. */
    public Rule rule() {
        return RuleAccess.layoutOf(fractal());
    }

    /** Tells whether any symbols are known to be solid. */
    public boolean hasSolid() {
        return fractal().hasChosenSolid() || rule().definition().solidCodes() != null;
    }

    /** Returns 1 for each solid symbol, and 0 for the others. */
    public byte[] solid() {
        List<String> symbols = fractal().symbols();
        byte[] flags = new byte[symbols.size()];
        for (String symbol : fractal().solidSymbols()) {
            flags[symbols.indexOf(symbol)] = 1;
        }
        return flags;
    }

    /** Tells whether the cells' numbers are the entries of a Kronecker power, and not those of symbols. */
    public boolean isCascade() {
        return fractal().kronEntries().isPresent() && !fractal().hasChosenSolid();
    }

    public Settings settings() {
        return settings;
    }

    public Window window() {
        if (window == null) {
            window = settings.window == null ? wholeGrid() : settings.window;
        }
        return window;
    }

    /** Returns the window on three axes, or says that it leaves the grid. */
    private Region region() {
        if (region == null) {
            region = Region.of(rule(), grid.depth(), window());
        }
        return region;
    }

    /** Returns where the window cuts the tiles, with a root of at least some level if the seed has it. */
    public Cuts cuts(int lowestTop) {
        return new Cuts(
                RuleAccess.of(fractal()),
                grid.depth(),
                region(),
                lowestTop,
                fractal().budget());
    }

    private Window wholeGrid() {
        // Far past any limit, the sides would take long just to write down.
        if (grid.depth() > 2 * Limit.WALK_DEPTH.max()) {
            throw new LimitException("the whole grid at depth " + grid.depth()
                    + " is past the limit of every format, which for a fitted PNG is tiles of depth 10^4" + SMALLER);
        }
        return grid.bounds();
    }

    public BigInteger start(int axis) {
        return region().start()[axis];
    }

    public BigInteger length(int axis) {
        return region().size()[axis];
    }

    /** Returns the first of the three axes that the grid has. */
    public int firstAxis() {
        return AXES - fractal().axes();
    }

    /** Returns the grid's axes as the start of a CSV header. */
    public String axisNames() {
        return String.join(",", List.of("layer", "row", "col").subList(firstAxis(), AXES));
    }

    /** Returns how many cells of the file a cell of the grid becomes along each axis. */
    public int[] scales() {
        return scales.clone();
    }

    /** Scales only the two sides of a flat file, whichever axes the grid has. */
    public void scaleOnly(Plane plane) {
        for (int axis = 0; axis < AXES; axis++) {
            scales[axis] = axis == plane.down() || axis == plane.across() ? Math.max(1, settings.scale) : 1;
        }
    }

    /** Keeps a unit a cell, for a format that leaves scaling to the viewer. */
    public void scaleNothing() {
        Arrays.fill(scales, 1);
    }

    /** Returns the number of cells in the scaled window. */
    public BigInteger scaledCells() {
        return scaledLength(LAYER).multiply(scaledLength(ROW)).multiply(scaledLength(COLUMN));
    }

    private BigInteger scaledLength(int axis) {
        return length(axis).multiply(BigInteger.valueOf(scales[axis]));
    }

    /** Returns the scaled window's lengths, or refuses one past a limit, which the words describe. */
    public long[] lengths(long most, String limit) {
        long[] lengths = new long[AXES];
        for (int axis = 0; axis < AXES; axis++) {
            lengths[axis] = within(scaledLength(axis), most, "a side of %s cells", limit);
        }
        return lengths;
    }

    /** Returns the scaled window's lengths, which must each fit a long. */
    public long[] readLengths() {
        return lengths(Limit.WINDOW_SIDE.max(), "the side of a window that is read, which is 10^18");
    }

    /** Returns the scaled window's lengths for a format that holds every cell. */
    public long[] rasterLengths() {
        writable(scaledCells(), "cells");
        return lengths(MOST_ITEMS, "the cells");
    }

    /** Refuses more cells, pixels or lines than anyone could wait for. */
    public static long writable(BigInteger count, String things) {
        return within(count, MOST_ITEMS, "a file of %s " + things, "what is written one by one, which is 10^11");
    }

    /** The subject has {@code %s} where the count belongs. */
    public static long within(BigInteger count, long most, String subject, String limit) {
        if (count.compareTo(BigInteger.valueOf(most)) > 0) {
            throw new LimitException(
                    subject.replace("%s", Numbers.abbreviate(count)) + " is past the limit on " + limit + SMALLER);
        }
        return count.longValueExact();
    }

    /** Tells whether the window is thick along all three axes. */
    public boolean isThick() {
        return !length(LAYER).equals(ONE)
                && !length(ROW).equals(ONE)
                && !length(COLUMN).equals(ONE);
    }

    /** Returns the two axes that a flat format shows, or refuses a window that is thick along all three. */
    public Plane plane(String format) {
        if (length(LAYER).equals(ONE)) {
            return new Plane(ROW, COLUMN);
        }
        if (length(ROW).equals(ONE) || length(COLUMN).equals(ONE)) {
            return new Plane(LAYER, length(ROW).equals(ONE) ? COLUMN : ROW);
        }
        boolean spelled = length(ROW).max(length(COLUMN)).bitLength() < Integer.SIZE;
        throw new InvalidInputException(format + " is flat, but this window has " + Numbers.abbreviate(length(LAYER))
                        + " layers; choose one of the formats png, npy, tif and stl, or a slice such as 1,"
                        + (spelled ? length(ROW) + "," + length(COLUMN) : "ROWS,COLS"))
                .withHint(Hint.SLICE);
    }

    public void warn(String warning) {
        warnings.add(warning);
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Starts a stage of so many steps, for the sake of progress. */
    public void begin(String stage, long steps) {
        task = stage;
        total = steps;
        done = 0;
        nextCheckpoint = 0;
    }

    public void advance(long steps) {
        done += steps;
        if (done >= nextCheckpoint) {
            nextCheckpoint = done + STEPS_BETWEEN_CHECKPOINTS;
            fractal().budget().checkpoint(task, done, total);
        }
    }
}
