package org.fracgrid.internal.exact.automaton;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Moore's method for a {@link PathCounter}. Two states stay in one class while they have the same end weight and, for each
 * letter, equally many moves into each class. Class 0 has the states from which no path ends with a weight.
 */
final class Lumping {
    private final PathCounter machine;
    private final Meter meter;
    // By state: its moves, each as letter, target and how many.
    private final List<IntList> movesFrom = new ArrayList<>();
    private int[] classes;
    private int count;

    Lumping(PathCounter machine, Meter meter) {
        this.machine = machine;
        this.meter = meter;
        classes = new int[machine.size()];
        Map<BigInteger, Integer> byWeight = new HashMap<>();
        byWeight.put(BigInteger.ZERO, 0);
        for (int state = 0; state < classes.length; state++) {
            byWeight.putIfAbsent(machine.end()[state], byWeight.size());
            classes[state] = byWeight.getOrDefault(machine.end()[state], 0);
            movesFrom.add(new IntList());
        }
        for (int letter = 0; letter < machine.letters(); letter++) {
            SparseMatrix moves = machine.moves().get(letter);
            for (int i = 0; i < moves.entries(); i++) {
                IntList list = movesFrom.get(moves.from()[i]);
                list.add(letter);
                list.add(moves.to()[i]);
                list.add(moves.times()[i]);
            }
        }
        for (int before = -1; count != before; ) {
            before = count;
            refine();
        }
    }

    private void refine() {
        TupleTable signatures = new TupleTable();
        signatures.intern(new int[1]);
        int[] finer = new int[classes.length];
        for (int state = 0; state < finer.length; state++) {
            finer[state] = Automaton.intern(signatures, signature(state), meter);
        }
        meter.hold(-(double) signatures.bytes());
        classes = finer;
        count = signatures.size() - 1;
    }

    /** Returns a state's class, and then its moves into classes other than 0, as letter, class and how many. */
    private int[] signature(int state) {
        IntList moves = movesFrom.get(state);
        IntList signature = new IntList();
        signature.add(classes[state]);
        long[] keyed = new long[moves.size() / 3];
        for (int from = 0, to = 0; from < keyed.length; from = to) {
            int letter = moves.get(3 * from);
            for (; to < keyed.length && moves.get(3 * to) == letter; to++) {
                keyed[to] = (long) classes[moves.get(3 * to + 1)] << Integer.SIZE | moves.get(3 * to + 2);
            }
            Arrays.sort(keyed, from, to);
            for (int i = from, times = 0; i < to; i++) {
                int target = (int) (keyed[i] >> Integer.SIZE);
                times = Math.addExact(times, (int) keyed[i]);
                if (i + 1 == to || keyed[i + 1] >> Integer.SIZE != target) {
                    if (target != 0) {
                        signature.add(letter);
                        signature.add(target);
                        signature.add(times);
                    }
                    times = 0;
                }
            }
        }
        meter.spend(Meter.addition(0) * keyed.length);
        return signature.toArray();
    }

    PathCounter result() {
        BigInteger[] start = Vectors.zeros(count);
        BigInteger[] end = Vectors.zeros(count);
        List<SparseMatrix.Builder> builders = PathCounter.builders(machine.letters());
        BitSet written = new BitSet();
        written.set(0);
        for (int state = 0; state < classes.length; state++) {
            int lump = classes[state] - 1;
            if (!written.get(classes[state])) {
                written.set(classes[state]);
                end[lump] = machine.end()[state];
                int[] signature = signature(state);
                for (int i = 1; i < signature.length; i += 3) {
                    builders.get(signature[i]).put(lump, signature[i + 1] - 1, signature[i + 2]);
                }
            }
            if (lump >= 0) {
                start[lump] = start[lump].add(machine.start()[state]);
            }
        }
        return new PathCounter(start, PathCounter.built(builders), end);
    }
}
