package org.fracgrid.internal.question.patch;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.PatchFrequency;

/**
 * The share of all cells at which each patch starts, in the limit. The contexts of the top shape are a linear system, and each
 * of them holds a patch a fixed number of times some levels down.
 */
final class Frequencies {
    private static final int STEPS_PER_PHASE = 40;
    private static final int STEPS_PER_SPELLED_CELL = 20;
    private static final int BYTES_PER_WEIGHT = 128;

    private final Rule rule;
    private final Shape size;
    private final boolean classes;
    private final List<NamedContext> sources;
    private final Meter meter;

    Frequencies(Rule rule, Shape size, boolean classes, List<NamedContext> sources, Meter meter) {
        this.classes = classes;
        this.rule = rule;
        this.size = size;
        this.sources = sources;
        this.meter = meter;
    }

    /** The sources are named, and have the contexts of every depth, whose tiles are the grids of some depth. */
    List<PatchFrequency> list(Contexts contexts, int tileDepth, Sequence cells, Budget budget) {
        Map<Integer, String> texts = spellAll();
        BitSet top = contexts.atTop();
        BigInteger[] start = Vectors.zeros(top.length());
        for (int id : contexts.inSeed(contexts.top())) {
            start[id] = start[id].add(BigInteger.ONE);
        }
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int id = top.nextSetBit(0); id >= 0; id = top.nextSetBit(id + 1)) {
            for (int child : contexts.childrenOf(contexts.top() + 1, id)) {
                matrix.add(child, 1);
            }
            matrix.endRow(id);
        }
        Limits limits = Limits.ofStates(start, matrix.build(), cells, budget);
        Map<Integer, Map<Integer, BigInteger>> weights = weights(contexts, top);
        // Many patches have the same weights.
        Map<Map<Integer, BigInteger>, Optional<LimitValue>> known = new HashMap<>();
        List<PatchFrequency> list = new ArrayList<>();
        texts.forEach((name, text) -> list.add(new PatchFrequency(
                text,
                known.computeIfAbsent(
                        weights.getOrDefault(name, Map.of()),
                        byTop -> Optional.ofNullable(limits.of(
                                byTop.keySet().stream().mapToInt(id -> id).toArray(),
                                byTop.values().toArray(new BigInteger[0]),
                                contexts.top() + tileDepth))))));
        list.sort((one, other) -> compareCodePoints(one.cells(), other.cells()));
        return List.copyOf(list);
    }

    /** Returns by name the first patch in code-point order. Only a class has more than one. */
    private Map<Integer, String> spellAll() {
        Map<Integer, String> texts = new HashMap<>();
        for (NamedContext source : sources) {
            int[] names = source.names();
            for (int phase = 0; phase < names.length; phase++) {
                String known = texts.get(names[phase]);
                if (names[phase] == Sheet.NONE || (known != null && !classes)) {
                    continue;
                }
                meter.spend((long) STEPS_PER_SPELLED_CELL * size.cells());
                String text = source.spell(phase, size, rule);
                texts.put(names[phase], known == null || compareCodePoints(text, known) < 0 ? text : known);
            }
        }
        return texts;
    }

    /** Returns, by name and then by context of the top shape, how often the one descends from the other. */
    private Map<Integer, Map<Integer, BigInteger>> weights(Contexts contexts, BitSet top) {
        Map<Integer, NamedContext> byContext = new HashMap<>();
        sources.forEach(source -> byContext.put(source.context(), source));
        Map<Integer, Map<Integer, BigInteger>> weights = new HashMap<>();
        top.stream()
                .forEach(id -> contexts.descendants(id).forEach((context, times) -> {
                    NamedContext source = byContext.get(context);
                    for (int name : source == null ? new int[0] : source.names()) {
                        meter.spend(STEPS_PER_PHASE);
                        if (name != Sheet.NONE) {
                            Map<Integer, BigInteger> byTop = weights.computeIfAbsent(name, unused -> new HashMap<>());
                            meter.hold(byTop.containsKey(id) ? 0 : BYTES_PER_WEIGHT);
                            byTop.merge(id, times, BigInteger::add);
                        }
                    }
                }));
        return weights;
    }

    private static int compareCodePoints(String one, String other) {
        int at = 0;
        while (at < one.length() && at < other.length() && one.codePointAt(at) == other.codePointAt(at)) {
            at = one.offsetByCodePoints(at, 1);
        }
        return at < one.length() && at < other.length()
                ? one.codePointAt(at) - other.codePointAt(at)
                : one.length() - other.length();
    }
}
