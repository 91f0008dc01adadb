package org.fracgrid.internal.question.expect;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.question.expect.Weights.Multiple;
import org.fracgrid.model.Fraction;

/**
 * The patterns of weights and their parents. A pattern is a tuple: for each axis the number of its list of slices' coordinates, its
 * place in the order of steps, and then its cells' {@link Weights} in reading order.
 */
final class Patterns {
    static final int PLACE = Shape.AXES;
    static final int CELLS = PLACE + 1;

    private static final int STEPS_PER_CELL = 40;
    private static final int BYTES_PER_SLICE = 80;

    private final List<List<Step>> into;
    private final Weights weights;
    private final Meter meter;
    private final List<List<BigInteger>> coordinates = new ArrayList<>();
    private final Map<List<BigInteger>, Integer> coordinateIds = new HashMap<>();
    private final Map<Long, List<Phase>> phases = new HashMap<>();

    /**
     * One way for parents to lie under the slices of an axis.
     *
     * @param parents the number of their coordinates
     * @param first by parent its first slice, and then the number of slices
     * @param digits by slice, its place in its parent
     */
    private record Phase(int parents, int[] first, int[] digits) {}

    Patterns(List<List<Step>> into, Weights weights, Meter meter) {
        this.into = into;
        this.weights = weights;
        this.meter = meter;
    }

    /** Returns the number of some coordinates, which rise from 0. */
    int numberOf(List<BigInteger> slices) {
        meter.spend(slices.size() * Meter.addition(slices.get(slices.size() - 1).bitLength()));
        Integer id = coordinateIds.get(slices);
        if (id == null) {
            id = coordinates.size();
            coordinateIds.put(slices, id);
            coordinates.add(slices);
            meter.hold(slices.size() * (BYTES_PER_SLICE + (double) length(id).bitLength() / Byte.SIZE));
        }
        return id;
    }

    int adjacent(int count) {
        List<BigInteger> slices = new ArrayList<>();
        while (slices.size() < count) {
            slices.add(BigInteger.valueOf(slices.size()));
        }
        return numberOf(slices);
    }

    BigInteger length(int id) {
        return coordinates.get(id).get(coordinates.get(id).size() - 1).add(ONE);
    }

    private Shape shapeOf(int[] pattern) {
        return new Shape(
                coordinates.get(pattern[0]).size(),
                coordinates.get(pattern[1]).size(),
                coordinates.get(pattern[2]).size());
    }

    /** Says whether no three slices are neighbours, so that only gaps are left to shrink. */
    boolean isShrunk(int[] pattern) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            List<BigInteger> slices = coordinates.get(pattern[axis]);
            for (int slice = 2; slice < slices.size(); slice++) {
                if (slices.get(slice).subtract(slices.get(slice - 2)).equals(BigInteger.TWO)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Gives the parents whose expected counts one depth earlier, each times its factor, add up to a pattern's. */
    void parents(int[] pattern, BiConsumer<int[], Fraction> sink) {
        for (Step step : into.get(pattern[PLACE])) {
            // A step is the coding or the replacement of its place.
            int number = 2 * step.from() + (pattern[PLACE] == into.size() - 1 ? 1 : 0);
            if (step.isEven()) {
                evenParents(pattern, step, number, sink);
            } else {
                wordParents(pattern, step, number, sink);
            }
        }
    }

    private void evenParents(int[] pattern, Step step, int number, BiConsumer<int[], Fraction> sink) {
        Shape block = step.choices().get(0).get(0).block().shape();
        Shape shape = shapeOf(pattern);
        IntList question = new IntList();
        for (Phase layers : phases(pattern[0], block.layers())) {
            for (Phase rows : phases(pattern[1], block.rows())) {
                for (Phase columns : phases(pattern[2], block.columns())) {
                    int[] header = {layers.parents, rows.parents, columns.parents, step.from()};
                    Shape parents = shapeOf(header);
                    List<Multiple> cells = new ArrayList<>();
                    do {
                        int layer = parents.coordinate(cells.size(), 0);
                        int row = parents.coordinate(cells.size(), 1);
                        int column = parents.coordinate(cells.size(), 2);
                        begin(question, number, block.cells());
                        for (int z = layers.first[layer]; z < layers.first[layer + 1]; z++) {
                            for (int y = rows.first[row]; y < rows.first[row + 1]; y++) {
                                for (int x = columns.first[column]; x < columns.first[column + 1]; x++) {
                                    int place = block.index(layers.digits[z], rows.digits[y], columns.digits[x]);
                                    ask(question, place, pattern[CELLS + shape.index(z, y, x)]);
                                }
                            }
                        }
                        cells.add(weights.ofParent(step, question.toArray()));
                    } while (!cells.get(cells.size() - 1).isZero() && cells.size() < parents.cells());
                    emit(header, cells, sink);
                }
            }
        }
    }

    private List<Phase> phases(int id, int blockLength) {
        long key = (long) id << Integer.SIZE | blockLength;
        List<Phase> known = phases.get(key);
        if (known == null) {
            known = new ArrayList<>();
            List<BigInteger> slices = coordinates.get(id);
            meter.hold(blockLength * (BYTES_PER_SLICE + 2.0 * Integer.BYTES * slices.size()));
            for (int phase = 0; phase < blockLength; phase++) {
                List<BigInteger> parents = new ArrayList<>();
                IntList first = new IntList();
                int[] digits = new int[slices.size()];
                for (int slice = 0; slice < digits.length; slice++) {
                    BigInteger[] split = slices.get(slice)
                            .add(BigInteger.valueOf(phase))
                            .divideAndRemainder(BigInteger.valueOf(blockLength));
                    digits[slice] = split[1].intValue();
                    if (slice == 0 || !split[0].equals(parents.get(parents.size() - 1))) {
                        parents.add(split[0]);
                        first.add(slice);
                    }
                }
                meter.spend(digits.length
                        * (STEPS_PER_CELL + Meter.addition(length(id).bitLength())));
                first.add(digits.length);
                known.add(new Phase(numberOf(parents), first.toArray(), digits));
            }
            phases.put(key, known);
        }
        return known;
    }

    /** The last of some parents that lie under a word up to a cell. */
    private record Cut(int before, Multiple parent, int end) {}

    /** Tries every way to cut a word without gaps into the lengths of blocks. The first and the last may reach past it. */
    private void wordParents(int[] word, Step step, int number, BiConsumer<int[], Fraction> sink) {
        TreeSet<Integer> lengths = new TreeSet<>();
        for (int parent = 0; parent < step.choices().size(); parent++) {
            lengths.add(step.length(parent));
        }
        IntList question = new IntList();
        List<Multiple> cells = new ArrayList<>();
        Deque<Cut> open = new ArrayDeque<>();
        for (int from = CELLS; ; ) {
            for (int length : lengths) {
                for (int skipped = from == CELLS ? length - 1 : 0; skipped >= 0; skipped--) {
                    int end = Math.min(word.length, from + length - skipped);
                    begin(question, number, length);
                    for (int cell = from; cell < end; cell++) {
                        ask(question, skipped + cell - from, word[cell]);
                    }
                    Multiple parent = weights.ofParent(step, question.toArray());
                    if (!parent.isZero()) {
                        open.push(new Cut(cells.size(), parent, end));
                    }
                }
            }
            do {
                if (open.isEmpty()) {
                    return;
                }
                Cut cut = open.pop();
                cells.subList(cut.before, cells.size()).clear();
                cells.add(cut.parent);
                from = cut.end;
                if (from == word.length) {
                    emit(new int[] {word[0], word[1], adjacent(cells.size()), step.from()}, cells, sink);
                }
            } while (from == word.length);
        }
    }

    private void begin(IntList question, int step, int length) {
        meter.spend(2 * STEPS_PER_CELL);
        question.clear();
        question.add(step);
        question.add(length);
    }

    private void ask(IntList question, int place, int cell) {
        meter.spend(STEPS_PER_CELL);
        if (!weights.isFree(cell)) {
            question.add(place);
            question.add(cell);
        }
    }

    /** Passes on the pattern of some cells with the product of their factors, unless the last is 0. */
    void emit(int[] header, List<Multiple> cells, BiConsumer<int[], Fraction> sink) {
        if (cells.get(cells.size() - 1).isZero()) {
            return;
        }
        int[] pattern = Arrays.copyOf(header, CELLS + cells.size());
        BigInteger above = ONE;
        BigInteger below = ONE;
        for (int cell = 0; cell < cells.size(); cell++) {
            Fraction factor = cells.get(cell).factor();
            pattern[CELLS + cell] = cells.get(cell).id();
            above = above.multiply(factor.numerator());
            below = below.multiply(factor.denominator());
            meter.spend((long) (2
                    * Meter.multiplication(
                            below.bitLength(), factor.denominator().bitLength())));
        }
        sink.accept(pattern, weights.paid(new Fraction(above, below)));
    }

    /** Gives the plain patterns that add up to a pattern. */
    void plain(int[] pattern, BiConsumer<int[], Fraction> sink) {
        int[] chosen = new int[pattern.length];
        for (int turning = CELLS; turning >= CELLS; ) {
            List<Multiple> cells = new ArrayList<>();
            for (int cell = CELLS; cell < pattern.length; cell++) {
                cells.add(weights.plain(pattern[cell]).get(chosen[cell]));
            }
            emit(pattern, cells, sink);
            for (turning = pattern.length - 1;
                    turning >= CELLS
                            && ++chosen[turning]
                                    == weights.plain(pattern[turning]).size();
                    turning--) {
                chosen[turning] = 0;
            }
        }
    }

    /** Returns a pattern's count at depth 0. */
    Fraction countIn(Cells seed, int[] pattern) {
        int[] room = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger spare = BigInteger.valueOf(seed.shape().along(axis)).subtract(length(pattern[axis]));
            if (spare.signum() < 0 || pattern[PLACE] != 0) {
                return Fraction.ZERO;
            }
            room[axis] = spare.intValue() + 1;
        }
        Shape shape = shapeOf(pattern);
        int[] offsets = new int[shape.cells()];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            for (int cell = 0; cell < offsets.length; cell++) {
                offsets[cell] += seed.shape().stride(axis)
                        * coordinates
                                .get(pattern[axis])
                                .get(shape.coordinate(cell, axis))
                                .intValue();
            }
        }
        Shape starts = Shape.of(room);
        Fraction count = Fraction.ZERO;
        for (int start = 0; start < starts.cells(); start++) {
            int corner = seed.shape().indexOf(starts, start);
            Fraction product = Fraction.ONE;
            for (int cell = 0; cell < offsets.length && product.signum() != 0; cell++) {
                product = weights.paid(
                        product.multiply(weights.weight(pattern[CELLS + cell], seed.at(corner + offsets[cell]))));
            }
            count = weights.paid(count.add(product));
        }
        return count;
    }
}
