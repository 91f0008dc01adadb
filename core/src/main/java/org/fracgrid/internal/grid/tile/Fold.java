package org.fracgrid.internal.grid.tile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * Computes a value for each distinct part of a tile, from the values of its children: a sum, a mean colour, whether it is plain.
 * Only two levels are held at a time.
 *
 * @param <T> the value
 */
public abstract class Fold<T> {
    private static final int STEPS_PER_CHILD = 10;
    private static final int BYTES_PER_LEVEL = 64;

    /** Returns the value of one cell. */
    protected abstract T ofCell(int symbol);

    /**
     * Returns the value of a part, and charges what that costs beyond visiting the children.
     *
     * @param symbol the tile's symbol, or -1 for the whole window
     * @param shape how many children meet the window on each axis
     * @param children their values in reading order; equal parts have the same object
     */
    protected abstract T ofPart(int level, int cut, int symbol, Shape shape, List<T> children);

    /** Returns the number under which a part is listed. */
    public static int part(int cut, int symbol) {
        return symbol * Cuts.COUNT + cut;
    }

    /** Returns the value of the whole window. */
    public final T ofWindow(Cuts cuts, Meter meter) {
        return join(cuts, cuts.top() + 1, cuts.rootCut(), -1, cuts.root(), ofParts(cuts, cuts.top(), meter), meter);
    }

    /** Returns the value of each {@link #part} that the window has at a level up to the top. */
    public final Map<Integer, T> ofParts(Cuts cuts, int level, Meter meter) {
        BitSet parts = new BitSet();
        cuts.forEachChild(cuts.top() + 1, cuts.rootCut(), cuts.root(), (cut, symbol) -> parts.set(part(cut, symbol)));
        BitSet wanted = parts;
        for (int at = cuts.top(); at > level; at--) {
            wanted = childrenOf(cuts, at, wanted, meter);
        }
        return ofParts(cuts, level, wanted, meter);
    }

    private static BitSet childrenOf(Cuts cuts, int level, BitSet parts, Meter meter) {
        BitSet children = new BitSet();
        Cuts.ChildVisitor note = (cut, symbol) -> children.set(part(cut, symbol));
        for (int part = parts.nextSetBit(0); part >= 0; part = parts.nextSetBit(part + 1)) {
            Cells block = cuts.rule().block(level, part / Cuts.COUNT);
            meter.spend((long) STEPS_PER_CHILD * block.cells().length);
            cuts.forEachChild(level, part % Cuts.COUNT, block, note);
        }
        return children;
    }

    /** Returns the values of chosen parts of a level. */
    public final Map<Integer, T> ofParts(Cuts cuts, int level, BitSet wanted, Meter meter) {
        Rule rule = cuts.rule();
        BitSet[] needed = new BitSet[level + 1];
        needed[level] = wanted;
        for (int at = level; at > 0; at--) {
            needed[at - 1] = childrenOf(cuts, at, needed[at], meter);
            meter.hold(BYTES_PER_LEVEL + (double) needed[at - 1].size() / Byte.SIZE);
        }
        Map<Integer, T> values = new HashMap<>();
        for (int at = 0; at <= level; at++) {
            Map<Integer, T> larger = new HashMap<>();
            for (int part = needed[at].nextSetBit(0); part >= 0; part = needed[at].nextSetBit(part + 1)) {
                int symbol = part / Cuts.COUNT;
                larger.put(
                        part,
                        at == 0
                                ? ofCell(symbol)
                                : join(cuts, at, part % Cuts.COUNT, symbol, rule.block(at, symbol), values, meter));
            }
            values = larger;
        }
        return values;
    }

    private T join(Cuts cuts, int level, int cut, int symbol, Cells block, Map<Integer, T> below, Meter meter) {
        Shape shape = cuts.childrenMet(level, cut, block);
        meter.spend((long) STEPS_PER_CHILD * shape.cells());
        List<T> children = new ArrayList<>(shape.cells());
        cuts.forEachChild(
                level, cut, block, (childCut, child) -> children.add(requireNonNull(below.get(part(childCut, child)))));
        return ofPart(level, cut, symbol, shape, children);
    }

    /** Returns, by symbol, the values of the cells. */
    public final List<T> ofCells(Rule rule) {
        List<T> values = new ArrayList<>();
        for (int symbol = 0; symbol < rule.symbolCount(); symbol++) {
            values.add(ofCell(symbol));
        }
        return values;
    }

    /** Returns, by symbol, the values of the whole tiles of a level from 1, given those one level down. */
    public final List<T> ofTiles(Rule rule, int level, List<T> below, Meter meter) {
        List<T> values = new ArrayList<>();
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            Cells block = rule.block(level, symbol);
            meter.spend((long) STEPS_PER_CHILD * block.cells().length);
            List<T> children = new ArrayList<>(block.cells().length);
            for (int child : block.cells()) {
                children.add(below.get(child));
            }
            values.add(ofPart(level, 0, symbol, block.shape(), children));
        }
        return values;
    }
}
