package org.fracgrid.internal.exact.automaton;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Merges the states of a {@link PathCounter}. Two stay in one class while they have the same end weight and, for each letter,
 * equally many moves into each class. A state's place is one more than its number: place 0, and so class 0, is for a state from
 * which no path ends with a weight.
 */
final class Lumping implements Refiner.Signature {
    private final PathCounter machine;
    private final Meter meter;
    // By place: its moves, each as letter, the target's place and how many.
    private final int[][] movesFrom;
    // By class: the moves of one letter into it so far. It is all 0 between letters.
    private final int[] tally;

    Lumping(PathCounter machine, Meter meter) {
        this.machine = machine;
        this.meter = meter;
        movesFrom = new int[machine.size() + 1][];
        tally = new int[movesFrom.length];
        int[] filled = new int[movesFrom.length];
        for (SparseMatrix moves : machine.moves()) {
            for (int from : moves.from()) {
                filled[from + 1] += 3;
            }
        }
        for (int place = 0; place < movesFrom.length; place++) {
            movesFrom[place] = new int[filled[place]];
            filled[place] = 0;
        }
        for (int letter = 0; letter < machine.letters(); letter++) {
            SparseMatrix moves = machine.moves().get(letter);
            for (int i = 0; i < moves.entries(); i++) {
                int place = moves.from()[i] + 1;
                movesFrom[place][filled[place]++] = letter;
                movesFrom[place][filled[place]++] = moves.to()[i] + 1;
                movesFrom[place][filled[place]++] = moves.times()[i];
            }
        }
    }

    /** Returns a state's class, and then its moves into classes other than 0, as letter, class and how many. */
    @Override
    public int[] of(int place, int[] classes) {
        int[] moves = movesFrom[place];
        IntList signature = new IntList();
        signature.add(classes[place]);
        IntList met = new IntList();
        for (int next = 0; next < moves.length; met.clear()) {
            int letter = moves[next];
            for (; next < moves.length && moves[next] == letter; next += 3) {
                int target = classes[moves[next + 1]];
                if (target != 0) {
                    if (tally[target] == 0) {
                        met.add(target);
                    }
                    tally[target] = Math.addExact(tally[target], moves[next + 2]);
                }
            }
            int[] targets = met.toArray();
            Arrays.sort(targets);
            for (int target : targets) {
                if (tally[target] != 0) {
                    signature.add(letter);
                    signature.add(target);
                    signature.add(tally[target]);
                    tally[target] = 0;
                }
            }
        }
        meter.spend(Meter.addition(0) * (moves.length / 3));
        return signature.toArray();
    }

    /** Returns the machine itself if classes still split after some rounds. */
    PathCounter within(int rounds) {
        Map<BigInteger, Integer> weights = new HashMap<>(Map.of(BigInteger.ZERO, 0));
        int[] byWeight = new int[movesFrom.length];
        for (int state = 0; state < machine.size(); state++) {
            weights.putIfAbsent(machine.end()[state], weights.size());
            byWeight[state + 1] = weights.getOrDefault(machine.end()[state], 0);
        }
        int[] classes = Refiner.classesWithin(rounds, byWeight, this, meter);
        if (classes == null) {
            return machine;
        }
        int[] firsts = Refiner.firstMembers(classes);
        BigInteger[] start = Vectors.zeros(firsts.length - 1);
        BigInteger[] end = new BigInteger[start.length];
        List<SparseMatrix.Builder> builders = PathCounter.builders(machine.letters());
        for (int lump = 0; lump < end.length; lump++) {
            end[lump] = machine.end()[firsts[lump + 1] - 1];
            int[] signature = of(firsts[lump + 1], classes);
            for (int i = 1; i < signature.length; i += 3) {
                builders.get(signature[i]).put(lump, signature[i + 1] - 1, signature[i + 2]);
            }
        }
        for (int state = 0; state < machine.size(); state++) {
            if (classes[state + 1] > 0) {
                Vectors.addTimes(start, classes[state + 1] - 1, machine.start()[state], 1);
            }
        }
        return new PathCounter(start, PathCounter.built(builders), end);
    }
}
