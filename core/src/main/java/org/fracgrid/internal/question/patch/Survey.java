package org.fracgrid.internal.question.patch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Tiles;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Patch;
import org.fracgrid.model.PatchFrequency;

/** The distinct patches of one size, found by naming as the package describes. An instance answers one question. */
public final class Survey {
    // Larger contexts waste fewer phases, and cost more to store.
    private static final int CONTEXT_CELLS = 150;
    private static final int BYTES_PER_LISTED_PATCH = 120;
    private static final int BYTES_PER_SPELLED_PATCH = 600;

    private final Rule rule;
    private final Shape size;
    private final Sameness sameness;
    private final Budget budget;
    private final Meter meter;
    private final PatchNames naming;
    private final boolean sharesTiles;
    private final Frame frame;
    private final Contexts contexts;
    // The depth of the first grid that is made of whole tiles.
    private final int tileDepth;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<NamedContext> sources = new ArrayList<>();

    public Survey(Rule rule, Shape size, Sameness sameness, Budget budget) {
        this(rule, size, sameness, CONTEXT_CELLS, budget);
    }

    /** Small contexts, of 8 cells or more, let tests reach every path with small patches. */
    public Survey(Rule rule, Shape size, Sameness sameness, int contextCells, Budget budget) {
        this.rule = rule;
        this.size = size;
        this.sameness = sameness;
        this.budget = budget;
        meter = Work.PATCHES.start(budget);
        naming = new PatchNames(rule, size, sameness, meter);
        sharesTiles = rule.isUniform() && sameness == Sameness.EQUAL;
        if (!sharesTiles) {
            meter.arrayLength(Frame.cells(size), Integer.BYTES);
        }
        frame = sharesTiles ? Frame.shared(rule, size, contextCells, meter) : Frame.built(rule, size);
        contexts = new Contexts(rule, frame.span(), meter);
        tileDepth = frame.level() - rule.geometry().codingLevels();
    }

    public int countAt(int depth) {
        if (depth < tileDepth) {
            addWholeGrid(depth);
        } else {
            addContexts(contexts.atDepth(depth - tileDepth));
        }
        return naming.name(sheets);
    }

    public int countAtAnyDepth() {
        for (int depth = 0; depth < tileDepth; depth++) {
            addWholeGrid(depth);
        }
        addContexts(contexts.atAnyDepth());
        return naming.name(sheets);
    }

    /** Returns the first occurrence of each patch or class, in reading order. */
    public List<Patch> listAt(int depth) {
        Map<Integer, ContextCount> tallies = Map.of(NamedContext.WHOLE_GRID, ContextCount.once());
        if (depth < tileDepth) {
            addWholeGrid(depth);
        } else {
            tallies = ContextCount.ofAll(
                    rule, contexts, frame.level(), rule.geometry().rulers(depth, budget), meter);
            BitSet present = new BitSet();
            tallies.keySet().forEach(present::set);
            addContexts(present);
        }
        meter.hold(naming.name(sheets) * (BYTES_PER_LISTED_PATCH + rule.countBits(depth) / Byte.SIZE));
        return new PatchList(rule, size, sources, tallies, meter);
    }

    /** Returns every patch or class of any depth, in code-point order. The sequence is the number of cells by depth. */
    public List<PatchFrequency> frequencies(Sequence cells) {
        meter.hold(countAtAnyDepth() * (BYTES_PER_SPELLED_PATCH + (double) Character.BYTES * size.cells()));
        return new Frequencies(rule, size, sameness != Sameness.EQUAL, sources, meter)
                .list(contexts, tileDepth, cells, budget);
    }

    /** Returns the steps taken so far. */
    long spent() {
        return meter.spent();
    }

    private void addWholeGrid(int depth) {
        Region grid = Region.whole(rule, depth);
        if (grid.holds(size)) {
            meter.arrayLength(
                    grid.size()[0]
                            .multiply(grid.size()[1])
                            .multiply(grid.size()[2])
                            .doubleValue(),
                    Integer.BYTES);
            meter.expectBytes(Frame.cells(frame.largest()) * rule.symbolCount());
            add(
                    naming.sheet(
                            rule.seed().expanded(Tiles.of(rule, rule.geometry().levels(depth), rule.codeNumbers()))),
                    NamedContext.WHOLE_GRID);
        }
    }

    private void addContexts(BitSet present) {
        Cells[] tiles = frame.tiles(rule, meter);
        if (sharesTiles) {
            int[] kept =
                    present.stream().filter(id -> hasRoom(contexts.block(id))).toArray();
            add(
                    naming.sheet(
                            tiles,
                            frame.span(),
                            Arrays.stream(kept).mapToObj(contexts::block).toList()),
                    kept);
            return;
        }
        for (int id = present.nextSetBit(0); id >= 0; id = present.nextSetBit(id + 1)) {
            Cells specimen = frame.specimen(contexts.block(id), tiles, size, meter);
            if (specimen != null) {
                add(naming.sheet(specimen), id);
            }
        }
    }

    private void add(Sheet sheet, int... contextIds) {
        sheets.add(sheet);
        for (int index = 0; index < contextIds.length; index++) {
            sources.add(new NamedContext(sheet, index, contextIds[index]));
        }
    }

    private boolean hasRoom(int[] context) {
        Shape tile = frame.largest();
        int last = frame.span()
                .index(
                        (size.layers() - 1) / tile.layers(),
                        (size.rows() - 1) / tile.rows(),
                        (size.columns() - 1) / tile.columns());
        return context[last] != CornerStep.OUTSIDE;
    }
}
