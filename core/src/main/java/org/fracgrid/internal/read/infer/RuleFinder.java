package org.fracgrid.internal.read.infer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/** Runs the searches on one sample, and keeps the smallest rule that the evidence bears out. */
public final class RuleFinder {
    /** A wrong block shape has many distinct tiles, so shapes with few go first, and their rule cuts the others short. */
    private static final int[] ROUNDS_OF_TILES = {4, 16, 64, Sample.MOST_KINDS};

    private static final long STEPS_FOR_ALL_SHAPES = 400_000_000;
    private static final int STEPS_PER_CELL = 100;
    /** Cells of data for each cell of a rule's blocks. */
    private static final long AMPLE = 16;

    private static final int MOST_HIDDEN_IN_UNEVEN = 4;
    /** A rule this small may be no smaller than the list of tiles, as for periodic data, and still store nothing. */
    private static final int TOO_FEW_TO_STORE = 4;

    private static final int OFFSET_BITS = 17;
    private static final int FEWEST_CONSTANT_CELLS = 16;

    private final Sample sample;
    private final Evidence evidence;
    private final int mostSymbols;
    private final Effort effort;
    /** The rules of one axis that fit from cell 0 and have a limit word, confirmed or not. */
    private final List<Draft> fitting = new ArrayList<>();

    private int offset;
    private @Nullable Finding best;
    private int fewestUnconfirmed = Integer.MAX_VALUE;

    public RuleFinder(Sample sample, int mostSymbols, Effort effort) {
        this.mostSymbols = mostSymbols;
        this.sample = sample;
        this.effort = effort;
        evidence = new Evidence(sample);
    }

    /**
     * Tries every likely block shape, and with one axis uneven blocks too.
     *
     * @param firstIndex that of the first term; if it is past 0, the terms may stand at their own indexes
     * @param chosen the only block shape to try, or null
     */
    public @Nullable Finding find(BigInteger firstIndex, @Nullable Shape chosen) {
        Shape shape = sample.shape();
        List<Shape> shapes = chosen == null ? Factors.likely(shape) : List.of(Factors.flattened(chosen, shape));
        if (shape.axes() > 1 || evidence.kinds() == 1) {
            return findUniform(shapes);
        }
        if (chosen == null) {
            tryUneven(evidence.kinds());
        }
        tryShapes(shapes, true);
        // A shift can cost an automatic sequence very many symbols, or make an uneven rule the smaller one.
        if (firstIndex.signum() > 0 && firstIndex.bitLength() <= OFFSET_BITS) {
            if (best == null) {
                offset = firstIndex.intValue();
                tryShapes(shapes, true);
                offset = 0;
            }
            if (best != null) {
                return best;
            }
        }
        for (int hidden = 1; chosen == null && hidden <= MOST_HIDDEN_IN_UNEVEN; hidden++) {
            if (evidence.kinds() + hidden < bestSymbols()) {
                tryUneven(evidence.kinds() + hidden);
            }
        }
        tryMovingCorner(shapes);
        return best;
    }

    /** Tries these block shapes only. */
    public @Nullable Finding findUniform(List<Shape> shapes) {
        if (evidence.kinds() == 1) {
            return shapes.isEmpty() || sample.cells().length < FEWEST_CONSTANT_CELLS ? null : constant(shapes.get(0));
        }
        tryShapes(shapes, sample.shape().axes() == 1);
        if (sample.shape().axes() == 1) {
            tryMovingCorner(shapes);
        }
        return best;
    }

    /** Says why nothing was found, and what may help. */
    public String reason() {
        return cause() + (sample.shape().axes() == 1 ? "; more terms may help" : "; a larger grid may help");
    }

    private String cause() {
        String cells = sample.cells().length + (sample.shape().axes() == 1 ? " terms" : " cells");
        if (fewestUnconfirmed < Integer.MAX_VALUE) {
            return "a rule with " + fewestUnconfirmed + " symbols fits, but the " + cells
                    + " are too few to confirm it:"
                    + " their first part does not predict the rest, so it may merely store them";
        }
        Shape smallest = Factors.flattened(new Shape(2, 2, 2), sample.shape());
        return evidence.mostSymbols(smallest) < Math.max(TOO_FEW_TO_STORE, evidence.kinds())
                ? "the " + cells + " are too few, or too much alike, to tell a rule from chance"
                : "no rule was found that is much smaller than the " + cells;
    }

    private Finding constant(Shape factors) {
        int depth = TileTree.depthFor(sample.shape(), factors);
        return new Finding(
                Draft.fromFirstSymbol(factors, new int[1][factors.cells()], new int[] {sample.at(0)}, depth),
                sample.cells().length - 2,
                Optional::empty,
                0);
    }

    private int bestSymbols() {
        return best == null ? mostSymbols + 1 : best.draft().symbols();
    }

    /** Terms go on for ever, so a rule without a limit word will do only for a whole grid, or if there is no other. */
    private void tryMovingCorner(List<Shape> shapes) {
        List<Shape> whole = new ArrayList<>(Factors.ofWholeGrid(sample.shape()));
        whole.retainAll(shapes);
        tryShapes(best == null ? shapes : whole, false);
    }

    private void tryShapes(List<Shape> shapes, boolean keepsCorner) {
        List<Shape> untried = new ArrayList<>(shapes);
        long end = effort.after(STEPS_FOR_ALL_SHAPES + (long) STEPS_PER_CELL * sample.cells().length);
        for (int mostTiles : ROUNDS_OF_TILES) {
            for (Iterator<Shape> next = untried.iterator(); next.hasNext() && !effort.isPast(end); ) {
                Shape factors = next.next();
                int most = Math.min(evidence.mostSymbols(factors), mostToWin(factors));
                TileTree tree = most < evidence.kinds()
                        ? null
                        : TileTree.of(sample, offset, factors, Math.min(most, mostTiles), effort);
                if (tree != null) {
                    tryTree(tree, most, keepsCorner);
                }
                if (tree != null || most <= mostTiles) {
                    next.remove();
                }
            }
        }
    }

    /**
     * The fewest symbols win; then a uniform rule, and then the smaller block. But in scant data a large block saves symbols by
     * chance, so there the fewest bits win.
     */
    private int mostToWin(Shape factors) {
        if (best == null) {
            return mostSymbols;
        }
        Draft rival = best.draft();
        Shape rivalFactors = rival.factors();
        boolean winsTies = rivalFactors == null || rivalFactors.cells() > factors.cells();
        int most = winsTies ? rival.symbols() : rival.symbols() - 1;
        if (rivalFactors == null
                || sample.cells().length >= AMPLE * Math.max(rival.blockCells(), (long) most * factors.cells())) {
            return most;
        }
        double bits = evidence.ruleBits(rival.symbols(), rival.blockCells());
        most = 0;
        while (most < mostSymbols && evidence.ruleBits(most + 1, (most + 1L) * factors.cells()) < bits) {
            most++;
        }
        return most;
    }

    private void tryTree(TileTree tree, int most, boolean keepsCorner) {
        BlockSearch search = new BlockSearch(tree, 0, keepsCorner, effort);
        // One more symbol is allowed for a seed of several cells, where the search needs one that grows into the seed.
        Draft found = search.smallest(keepsCorner ? most : Math.min(most + 1, Sample.MOST_KINDS));
        if (found == null) {
            return;
        }
        Draft draft = keepsCorner ? found : found.withSpentSymbolsInSeed(sample.shape());
        boolean stores = draft.hidesSymbols()
                && draft.symbols() > TOO_FEW_TO_STORE
                && evidence.ruleBits(draft.symbols(), draft.blockCells()) >= tree.storedBits();
        if (!stores && draft.symbols() <= most) {
            Consumer<Rivals> seek = rivals -> {
                rivals.tryNeighbours(other -> search.growsIntoData(other, 0));
                search.forEach(found.symbols(), other -> {
                    if (keepsCorner
                            || other.withSpentSymbolsInSeed(sample.shape()).symbols() <= draft.symbols()) {
                        rivals.compare(other);
                    }
                });
            };
            if (keepsCorner && offset == 0) {
                fitting.add(draft);
            }
            confirm(draft, found, seek, (axis, slices) -> {
                int shown = tree.firstSlices(axis, offset + slices);
                Draft early = new BlockSearch(tree, shown, keepsCorner, effort).smallest(found.symbols());
                return early != null && search.predicts(early);
            });
        }
    }

    private void tryUneven(int symbols) {
        if (!evidence.isMuchSmaller(evidence.ruleBits(symbols, symbols + 1))) {
            return;
        }
        Draft draft = new MorphismSearch(sample, sample.cells().length, effort).shortest(symbols);
        // Each cell of a block takes one more bit, which says whether the block ends there.
        if (draft != null
                && evidence.isMuchSmaller(
                        evidence.ruleBits(draft.symbols(), draft.blockCells()) + draft.blockCells())) {
            fitting.add(draft);
            Consumer<Rivals> seek = rivals ->
                    new MorphismSearch(sample, sample.cells().length, effort).forEachAsSmall(draft, rivals::compare);
            confirm(draft, draft, seek, (axis, slices) -> {
                Draft early = new MorphismSearch(sample, slices, effort).shortest(symbols);
                return early != null && MorphismSearch.predicts(early, sample);
            });
        }
    }

    /** Takes the rule as it will be given, and as it grows from one cell. */
    private void confirm(Draft draft, Draft fromOneCell, Consumer<Rivals> seek, Evidence.Trial trial) {
        long heldOut = draft.isComplete() ? evidence.heldOutCells(trial) : 0;
        if (heldOut > 0) {
            Rivals rivals = new Rivals(fromOneCell, offset, sample.cells().length, effort);
            best = new Finding(draft.keepingCentre(), heldOut, () -> firstRival(draft, rivals, seek), offset);
        } else {
            fewestUnconfirmed = Math.min(fewestUnconfirmed, draft.symbols());
        }
    }

    /** With no hidden symbol the data spells out each block, so only other block shapes can give a rival. */
    private Optional<Rivals.Cell> firstRival(Draft draft, Rivals rivals, Consumer<Rivals> seek) {
        if (draft.hidesSymbols()) {
            seek.accept(rivals);
        }
        for (Draft other : fitting.contains(draft) ? fitting : List.<Draft>of()) {
            if (!other.equals(draft)
                    && other.symbols() <= draft.symbols()
                    && other.blockCells() <= draft.blockCells()) {
                rivals.compare(other);
            }
        }
        return Optional.ofNullable(rivals.first());
    }
}
