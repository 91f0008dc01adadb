package org.fracgrid.internal.question.equality;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.automaton.Automaton;
import org.fracgrid.internal.exact.automaton.Moves;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Whether two patches are equal, from the digits of their size and offsets, least significant first: step 2 of the package's
 * method. The output is the set of {@link Relations} with the pairs of corner blocks in which they are.
 *
 * <p>A state is its stage, for squares the length's digit that the level's other axes must repeat, and a set of pairs for each choice of <em>whole</em> axes. The
 * set has the pairs that agree on the patch's own length along the other axes, and on a tile's whole length and one more
 * cell along those. A patch always goes on past a whole tile, so that cell asks for nothing new, but it makes for fewer states.
 */
final class SuffixEquality implements Moves {
    private static final int STAGE = 0;
    private static final int DIGIT = 1;
    private static final int SETS = 2;
    private static final int STEPS_PER_LOOKUP = 40;

    private final Corners corners;
    private final boolean squares;
    private final Relations relations;
    private final Meter meter;
    private final int base;
    private final TupleTable stepped = new TupleTable();
    private final List<int[]> steps = new ArrayList<>();

    SuffixEquality(Corners corners, boolean squares, Relations relations, Meter meter) {
        this.corners = corners;
        this.squares = squares;
        this.relations = relations;
        this.meter = meter;
        base = corners.base();
    }

    /** Returns the letter for a digit of the length less one, and a digit of each patch's offset. */
    static int letter(int base, int length, int first, int second) {
        return (length * base + first) * base + second;
    }

    Automaton automaton() {
        int[] start = new int[SETS + (1 << corners.stages())];
        for (int axes = 0; axes < 1 << corners.stages(); axes++) {
            start[SETS + axes] = relations.agreeing(axes);
        }
        return Automaton.explore(List.of(start), meter.arrayLength(Math.pow(base, 3), Integer.BYTES), this, meter);
    }

    @Override
    public void from(int[] state, Sink sink) {
        int stage = (state[STAGE] + corners.stages() - 1) % corners.stages();
        int factor = corners.factor(stage);
        int whole = 1 << stage;
        int[][] byLetter = new int[state.length - SETS][];
        for (int axes = 0; axes < byLetter.length; axes++) {
            byLetter[axes] = step(stage, state[SETS + (axes | whole)], state[SETS + axes]);
        }
        int[] target = new int[state.length];
        target[STAGE] = stage;
        for (int length = 0; length < factor; length++) {
            boolean allowed = !squares || state[STAGE] == 0 || length == state[DIGIT];
            target[DIGIT] = squares && stage > 0 ? length : 0;
            for (int offsets = 0; offsets < factor * factor && allowed; offsets++) {
                int letter = letter(base, length, offsets / factor, offsets % factor);
                int wholeLetter = letter(base, factor - 1, offsets / factor, offsets % factor);
                // The other sets ask for more, so they lie within this one.
                if (byLetter[0][letter] != Relations.EMPTY) {
                    for (int axes = 0; axes < byLetter.length; axes++) {
                        target[SETS + axes] = byLetter[axes][(axes & whole) == 0 ? letter : wholeLetter];
                    }
                    sink.move(letter, target);
                }
            }
        }
    }

    /** Returns by letter the pairs that agree on as many whole tiles as the length's digit says, and on the rest after them. */
    private int[] step(int stage, int whole, int rest) {
        meter.spend(STEPS_PER_LOOKUP);
        int key = meter.intern(stepped, new int[] {stage, whole, rest});
        if (key == steps.size()) {
            meter.hold(Integer.BYTES * Math.pow(base, 3));
            meter.spend((long) STEPS_PER_LOOKUP * base * base);
            int factor = corners.factor(stage);
            int[] byLetter = new int[base * base * base];
            for (int first = 0; first < factor; first++) {
                for (int second = 0; second < factor; second++) {
                    byLetter[letter(base, 0, first, second)] = relations.parents(rest, stage, first, second);
                    int tiles = relations.parents(whole, stage, first, second);
                    for (int length = 1; length < factor && tiles != Relations.EMPTY; length++) {
                        byLetter[letter(base, length, first, second)] =
                                relations.both(tiles, relations.parents(rest, stage, first + length, second + length));
                        if (length < factor - 1) {
                            tiles = relations.both(
                                    tiles, relations.parents(whole, stage, first + length, second + length));
                        }
                    }
                }
            }
            steps.add(byLetter);
        }
        return steps.get(key);
    }

    @Override
    public int output(int[] state) {
        return state[STAGE] == 0 ? state[SETS] : Relations.EMPTY;
    }
}
