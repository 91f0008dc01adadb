package org.fracgrid.internal.question.patch;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Patch;
import org.fracgrid.model.Position;

/** Named patches in order of first position. A patch's cells are read out only when it is asked for. */
final class PatchList extends AbstractList<Patch> {
    private static final int ADDITIONS_PER_PHASE = 3;

    private final Rule rule;
    private final Shape size;
    private final List<NamedContext> sources;
    private final List<ContextCount> tallies = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();

    /** A patch's count, and the source and phase of its first occurrence. */
    private static final class Entry {
        private BigInteger count = ZERO;
        private int source;
        private int phase;
    }

    PatchList(Rule rule, Shape size, List<NamedContext> sources, Map<Integer, ContextCount> byContext, Meter meter) {
        this.rule = rule;
        this.size = size;
        this.sources = sources;
        for (int source = 0; source < sources.size(); source++) {
            ContextCount tally =
                    Objects.requireNonNull(byContext.get(sources.get(source).context()));
            tallies.add(tally);
            int[] names = sources.get(source).names();
            meter.spend((long) ADDITIONS_PER_PHASE
                    * names.length
                    * Meter.addition(tally.count().bitLength()));
            for (int phase = 0; phase < names.length; phase++) {
                if (names[phase] != Sheet.NONE) {
                    add(names[phase], tally.count(), source, phase);
                }
            }
        }
        entries.removeIf(entry -> entry.count.signum() == 0);
        entries.sort((first, second) -> compare(first, second.source, second.phase));
    }

    private void add(int name, BigInteger count, int source, int phase) {
        while (entries.size() <= name) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(name);
        if (entry.count.signum() == 0 || compare(entry, source, phase) > 0) {
            entry.source = source;
            entry.phase = phase;
        }
        entry.count = entry.count.add(count);
    }

    /** A phase lies in its context's first tile, so the tiles' positions decide unless they are equal. */
    private int compare(Entry entry, int source, int phase) {
        int order = 0;
        for (int axis = 0; axis < Shape.AXES && order == 0; axis++) {
            order = tallies.get(entry.source)
                    .first()[axis]
                    .compareTo(tallies.get(source).first()[axis]);
            order = order != 0 ? order : place(entry.source, entry.phase, axis) - place(source, phase, axis);
        }
        return order;
    }

    private int place(int source, int phase, int axis) {
        return sources.get(source).sheet().tile().coordinate(phase, axis);
    }

    @Override
    public Patch get(int index) {
        Entry entry = entries.get(index);
        BigInteger[] first = new BigInteger[Shape.AXES];
        Arrays.setAll(
                first,
                axis -> tallies.get(entry.source)
                        .first()[axis]
                        .add(BigInteger.valueOf(place(entry.source, entry.phase, axis))));
        return new Patch(
                sources.get(entry.source).spell(entry.phase, size, rule),
                entry.count,
                new Position(Region.narrow(rule, first)));
    }

    @Override
    public int size() {
        return entries.size();
    }
}
