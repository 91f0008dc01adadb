package org.fracgrid.internal.question.correlation;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/** The sums at a box of lags in a uniform rule. A level's table has a count for each lag and pair of symbols. */
public final class LagTable {
    private static final Work CORRELATING = new Work("correlating", 6e10, 1024);
    private static final int BYTES_PER_NUMBER = 64;
    private static final int STEPS_PER_PAIR = 8;

    private final Rule rule;
    private final Shape factors;
    private final int symbols;
    private final int pairs;
    private final BigInteger[] products;
    private final Budget budget;
    private final Meter meter;
    // From the lags asked for up to the box that is its own parent.
    private final List<LagBox> boxes = new ArrayList<>();
    private final List<int[]> remaindersByBox;
    // By a lag modulo the factors: entries that lead from a carry and a pair of parents to a pair of children.
    private final Map<Integer, SparseMatrix> steps = new HashMap<>();
    private final Map<Integer, List<Worth>> worths = new HashMap<>();

    /** Where the table above starts its counts for a lag divided by the factors, and what that division leaves. */
    private record Place(int parents, int residue) {}

    /** What each pair counted so far past a place's parents adds to the sum. */
    private record Worth(int offset, BigInteger value) {}

    /** Hears that each pair counted at one place of the table above brings so many of some pair. */
    private interface Sink {
        void add(int above, int pair, int times);
    }

    /** The limits at each lag, over one denominator. */
    public record Means(IntFunction<BigInteger> numerators, BigInteger denominator) {}

    /** There is a value for each of the rule's codes. */
    public LagTable(Rule rule, long[] values, LagBox lags, Budget budget) {
        this.rule = rule;
        this.budget = budget;
        meter = CORRELATING.start(budget);
        factors = rule.factors();
        symbols = rule.symbolCount();
        pairs = meter.arrayLength((double) symbols * symbols, BYTES_PER_NUMBER);
        products = new BigInteger[pairs];
        Arrays.setAll(
                products,
                pair -> BigInteger.valueOf(values[rule.codeOf(pair / symbols)] * values[rule.codeOf(pair % symbols)]));
        boxes.add(lags);
        for (LagBox above = lags.above(factors); !above.sameAs(box(boxes.size())); above = above.above(factors)) {
            meter.hold((double) Shape.AXES * (BYTES_PER_NUMBER + (double) Vectors.maxBits(above.first()) / Byte.SIZE));
            boxes.add(above);
        }
        remaindersByBox = boxes.stream().map(box -> box.remainders(factors)).toList();
    }

    private LagBox box(int level) {
        return boxes.get(Math.min(level, boxes.size() - 1));
    }

    /** Returns the sum at each lag of the box, by its number in reading order. The last level is done as they are asked for. */
    public IntFunction<BigInteger> sums(int depth) {
        requireBudget(depth, rule.countBits(depth));
        return depth == 0 ? lag -> Vectors.dot(inSeed(box(0).lag(lag)), products) : down(inSeed(box(depth)), depth);
    }

    /** Returns the limits of the sums over the cells, or null if the share of some pair of symbols has no limit. */
    public @Nullable Means means() {
        int top = Math.max(1, boxes.size() - 1);
        LagBox box = box(top);
        BigInteger[] start = inSeed(box);
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int lag = 0; lag < box.shape().cells(); lag++) {
            int offset = lag * pairs;
            visit(top, lag, (above, pair, times) -> matrix.put(above, offset + pair, times));
            meter.expectBytes((double) matrix.bytes());
        }
        Limits limits = Limits.ofStates(
                start,
                matrix.build(),
                new Counter(rule).sequence(Query.cellsOf(Arrangements.anyCell(rule)), budget),
                budget);
        Fraction[] shares = new Fraction[start.length];
        BigInteger denominator = ONE;
        for (int state = 0; state < shares.length; state++) {
            LimitValue share = limits.of(new int[] {state}, new BigInteger[] {ONE}, 0);
            if (share == null) {
                return null;
            }
            shares[state] = share.rational().orElseThrow();
            denominator = denominator.multiply(
                    shares[state].denominator().divide(denominator.gcd(shares[state].denominator())));
        }
        BigInteger common = denominator;
        Arrays.setAll(start, state -> shares[state].numerator().multiply(common.divide(shares[state].denominator())));
        BigInteger whole = common.multiply(BigInteger.valueOf(factors.cells()).pow(top));
        requireBudget(top, whole.bitLength());
        return new Means(down(start, top), whole);
    }

    private void requireBudget(int top, double bits) {
        double entries = 0;
        for (int level = 0; level < top; level++) {
            entries += (double) box(level).shape().cells()
                    * pairs
                    * Math.min(factors.cells(), (double) pairs * (1 << rule.axes()));
        }
        double residues = Math.min(entries, factors.cells());
        meter.expectAtMost(
                entries * (double) Meter.addition(bits)
                        + Math.min(residues, box(0).shape().cells() + 27.0 * boxes.size())
                                * factors.cells()
                                * pairs
                                * STEPS_PER_PAIR,
                2.0 * box(1).shape().cells() * pairs * (BYTES_PER_NUMBER + bits / Byte.SIZE));
    }

    private IntFunction<BigInteger> down(BigInteger[] atTop, int top) {
        BigInteger[] table = atTop;
        for (int level = top - 1; level > 0; level--) {
            BigInteger[] below = new BigInteger[box(level).shape().cells() * pairs];
            for (int lag = 0; lag < box(level).shape().cells(); lag++) {
                System.arraycopy(counts(level, lag, table), 0, below, lag * pairs, pairs);
            }
            table = below;
        }
        BigInteger[] lowest = table;
        return lag -> sum(lag, lowest);
    }

    private BigInteger[] counts(int level, int lag, BigInteger[] above) {
        BigInteger[] counts = Vectors.zeros(pairs);
        int entries = visit(level, lag, (source, pair, times) -> Vectors.addTimes(counts, pair, above[source], times));
        meter.spend(entries * Meter.addition(Vectors.maxBits(counts) / 2.0));
        return counts;
    }

    /** Most lags are at the cells, where only the sum matters. So each pair of parents is worth one number, and mostly 0. */
    private BigInteger sum(int lag, BigInteger[] above) {
        Place place = place(0, lag);
        List<Worth> terms = worths.computeIfAbsent(place.residue(), this::worths);
        BigInteger sum = ZERO;
        for (Worth term : terms) {
            sum = sum.add(above[place.parents() + term.offset()].multiply(term.value()));
        }
        meter.spend(terms.size() * Meter.addition(sum.bitLength()));
        return sum;
    }

    private List<Worth> worths(int residue) {
        SparseMatrix step = steps.computeIfAbsent(residue, this::step);
        Map<Integer, BigInteger> byOffset = new HashMap<>();
        for (int i = 0; i < step.entries(); i++) {
            BigInteger value = products[step.to()[i]].multiply(BigInteger.valueOf(step.times()[i]));
            if (value.signum() != 0) {
                byOffset.merge(offset(0, step.from()[i]), value, BigInteger::add);
            }
        }
        meter.hold((double) BYTES_PER_NUMBER * byOffset.size());
        List<Worth> terms = new ArrayList<>();
        byOffset.forEach((offset, value) -> terms.add(new Worth(offset, value)));
        return terms;
    }

    /** Returns the number of entries visited. */
    private int visit(int level, int lag, Sink sink) {
        Place place = place(level, lag);
        SparseMatrix step = steps.computeIfAbsent(place.residue(), this::step);
        for (int i = 0; i < step.entries(); i++) {
            sink.add(place.parents() + offset(level, step.from()[i]), step.to()[i], step.times()[i]);
        }
        return step.entries();
    }

    private Place place(int level, int lag) {
        LagBox box = box(level);
        Shape above = box(level + 1).shape();
        int[] remainders = remaindersByBox.get(Math.min(level, boxes.size() - 1));
        int parent = 0;
        int residue = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int place = remainders[axis] + box.shape().coordinate(lag, axis);
            parent += place / factors.along(axis) * above.stride(axis);
            residue += place % factors.along(axis) * factors.stride(axis);
        }
        return new Place(parent * pairs, residue);
    }

    /** Returns how far past a place's parents the table above has a step's source: its carries and its pair. */
    private int offset(int level, int source) {
        int carries = source / pairs;
        return box(level + 1).shape().index(carries >> 2, carries >> 1 & 1, carries & 1) * pairs + source % pairs;
    }

    /** The second cell's phase is the first's plus the residue, and on an axis where that passes the block it carries. */
    private SparseMatrix step(int residue) {
        List<IntList> byCarries =
                Stream.generate(IntList::new).limit(1 << Shape.AXES).toList();
        for (int phase = 0; phase < factors.cells(); phase++) {
            int carries = 0;
            int other = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                int place = factors.coordinate(phase, axis) + factors.coordinate(residue, axis);
                carries = 2 * carries + place / factors.along(axis);
                other += place % factors.along(axis) * factors.stride(axis);
            }
            byCarries.get(carries).add(phase);
            byCarries.get(carries).add(other);
        }
        SparseMatrix.Builder step = new SparseMatrix.Builder();
        for (int source = 0; source < byCarries.size() * pairs; source++) {
            IntList phases = byCarries.get(source / pairs);
            Cells first = rule.block(source % pairs / symbols);
            Cells second = rule.block(source % symbols);
            for (int i = 0; i < phases.size(); i += 2) {
                step.add(first.at(phases.get(i)) * symbols + second.at(phases.get(i + 1)), 1);
            }
            step.endRow(source);
            meter.spend((long) STEPS_PER_PAIR * phases.size() / 2);
            meter.expectBytes((double) step.bytes());
        }
        meter.hold(step.bytes() / 2.0);
        return step.build();
    }

    private BigInteger[] inSeed(LagBox box) {
        BigInteger[] table =
                new BigInteger[meter.arrayLength((double) box.shape().cells() * pairs, BYTES_PER_NUMBER)];
        for (int lag = 0; lag < box.shape().cells(); lag++) {
            System.arraycopy(inSeed(box.lag(lag)), 0, table, lag * pairs, pairs);
        }
        return table;
    }

    private BigInteger[] inSeed(BigInteger[] lag) {
        Shape seed = rule.seed().shape();
        int[] lengths = new int[Shape.AXES];
        int first = 0;
        int second = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int distance =
                    lag[axis].abs().min(BigInteger.valueOf(seed.along(axis))).intValue();
            lengths[axis] = seed.along(axis) - distance;
            first += lag[axis].signum() < 0 ? distance * seed.stride(axis) : 0;
            second += lag[axis].signum() > 0 ? distance * seed.stride(axis) : 0;
        }
        Shape overlap = Shape.of(lengths);
        meter.spend((long) STEPS_PER_PAIR * (overlap.cells() + pairs));
        long[] counts = new long[pairs];
        for (int cell = 0; cell < overlap.cells(); cell++) {
            int index = seed.indexOf(overlap, cell);
            counts[rule.seed().at(index + first) * symbols + rule.seed().at(index + second)]++;
        }
        return Arrays.stream(counts).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }
}
