package org.fracgrid.internal.exact.automaton;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/**
 * A machine that may have several moves for a letter. A word's value is the sum, over its paths, of the weight where the
 * path starts times the weight where it ends: {@code start * moves[first letter] * ... * moves[last letter] * end}.
 *
 * @param moves for each letter, how many moves there are from each state to each other
 */
public record PathCounter(BigInteger[] start, List<SparseMatrix> moves, BigInteger[] end) {
    /** Returns the machine of the tuples that the moves reach. A start or a move that is given twice counts twice. */
    public static PathCounter explore(List<int[]> starts, int letters, Moves moves, Meter meter) {
        TupleTable states = new TupleTable();
        IntList startIds = new IntList();
        for (int[] start : starts) {
            startIds.add(Automaton.intern(states, start, meter));
        }
        List<SparseMatrix.Builder> builders = builders(letters);
        List<BigInteger> end = new ArrayList<>();
        for (int state = 0; state < states.size(); state++) {
            moves.from(
                    states.get(state),
                    (letter, target) -> builders.get(letter).add(Automaton.intern(states, target, meter), 1));
            for (SparseMatrix.Builder builder : builders) {
                long before = builder.bytes();
                builder.endRow(state);
                meter.hold((double) (builder.bytes() - before));
            }
            end.add(BigInteger.valueOf(moves.output(states.get(state))));
        }
        BigInteger[] start = Vectors.zeros(states.size());
        for (int i = 0; i < startIds.size(); i++) {
            Vectors.addTimes(start, startIds.get(i), BigInteger.ONE, 1);
        }
        meter.hold(-(double) states.bytes());
        return new PathCounter(start, built(builders), end.toArray(new BigInteger[0]));
    }

    static List<SparseMatrix.Builder> builders(int letters) {
        List<SparseMatrix.Builder> builders = new ArrayList<>();
        for (int letter = 0; letter < letters; letter++) {
            builders.add(new SparseMatrix.Builder());
        }
        return builders;
    }

    static List<SparseMatrix> built(List<SparseMatrix.Builder> builders) {
        List<SparseMatrix> matrices = new ArrayList<>();
        for (SparseMatrix.Builder builder : builders) {
            matrices.add(builder.build());
        }
        return matrices;
    }

    public int size() {
        return start.length;
    }

    public int letters() {
        return moves.size();
    }

    /** Returns how many paths are in each state after one more letter. */
    public BigInteger[] push(BigInteger[] paths, int letter, Meter meter) {
        charge(paths, letter, meter);
        return moves.get(letter).push(paths);
    }

    /** Returns what each state is worth one letter earlier. */
    public BigInteger[] pull(BigInteger[] worth, int letter, Meter meter) {
        charge(worth, letter, meter);
        return moves.get(letter).pull(worth);
    }

    private void charge(BigInteger[] vector, int letter, Meter meter) {
        meter.spend((moves.get(letter).entries() + (long) size()) * Meter.addition(Vectors.maxBits(vector)));
    }

    /** Returns a machine with the same values, in which states with the same future are one, and those with none are gone. */
    public PathCounter lumped(Meter meter) {
        return lumpedWithin(Integer.MAX_VALUE, meter);
    }

    /** Returns the same, or this machine if that takes more rounds of {@link Refiner}. */
    public PathCounter lumpedWithin(int rounds, Meter meter) {
        return new Lumping(this, meter).within(rounds);
    }

    /** Returns the machine whose value is the sum of this one's and another's. */
    public PathCounter plus(PathCounter other) {
        List<SparseMatrix.Builder> builders = builders(letters());
        for (int letter = 0; letter < letters(); letter++) {
            builders.get(letter).putAll(moves.get(letter), 0);
            builders.get(letter).putAll(other.moves.get(letter), size());
        }
        return new PathCounter(Vectors.concat(start, other.start), built(builders), Vectors.concat(end, other.end));
    }
}
