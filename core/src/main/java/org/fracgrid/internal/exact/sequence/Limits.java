package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/**
 * The exact limits of counts over cells, as the package's essay derives them. The cells must never fall by more than a constant factor, and be
 * positive in the end. Each count is a signed sum of states of a matrix with no negative entry, and no state may outgrow
 * the cells by more than a constant factor. For one thread.
 */
public final class Limits {
    private final Recurrence cells;
    private final RootField field;
    private final Meter meter;
    private final List<Sieve> sieves = new ArrayList<>();
    // For each period and each residue: the states' amplitudes, by power of the growth rate and then by state.
    private final List<BigInteger[][]> ofStates = new ArrayList<>();
    private final Map<Integer, List<BigInteger[]>> ofCellsByShift = new HashMap<>();

    /** The sum over j of {@code factors[j] a(residue + j * period)} is the amplitude of a in that residue. */
    private record Sieve(int period, BigInteger[][] factors) {}

    /** The polynomial annihilates the states, and has no more roots than it needs. */
    private Limits(Orbit states, Polynomial polynomial, Recurrence cells, int longestPeriod, Meter meter) {
        this.cells = cells;
        this.meter = meter;
        field = new RootField(cells, meter);
        Polynomial both = polynomial.times(cells.leftBy(polynomial, meter).polynomial());
        for (int period : Periods.of(both, field.minimalPolynomial(), longestPeriod, meter)) {
            sieves.add(sieve(both, period));
        }
        ofStates.addAll(amplitudes(states));
    }

    /** The vectors start, step(start), and so on, of which only the first few entries are of interest. */
    private record Orbit(BigInteger[] start, UnaryOperator<BigInteger[]> step, int entries) {
        static Orbit of(Recurrence recurrence, int shift, Meter meter) {
            // One spare term gives the zero sequence an entry too.
            BigInteger[] terms = recurrence.terms(shift + recurrence.order() + 1, meter);
            return new Orbit(
                    Arrays.copyOfRange(terms, shift, terms.length), window -> recurrence.slide(window, meter), 1);
        }
    }

    /** Prepares the limits of all sums of the states {@code start * matrix^n}, for about four products a root. */
    public static Limits ofStates(BigInteger[] start, SparseMatrix matrix, Sequence cells, Budget budget) {
        Meter meter = Work.RECURRENCE.start(budget);
        Recurrence below = cells.recurrence();
        LinearSystem system =
                new LinearSystem(start, matrix, start, below.rootBound().intValueExact());
        Orbit states = new Orbit(start, counts -> system.step(counts, true, meter), start.length);
        return new Limits(
                states,
                Prover.annihilator(start, states.step, below.rootBound(), meter),
                below,
                Math.max(start.length, cells.longestPeriod()),
                meter);
    }

    /**
     * Returns the limit of each part's share of all parts together, if it has one, where the states go through some steps in turn.
     * Amplitudes are found for whole periods, and then go through the steps as states do. So a long period costs little.
     *
     * @param period the product of the steps
     * @param parts a weight for each state, none negative
     */
    public static List<Optional<LimitValue>> ofShares(
            BigInteger[] start,
            SquareMatrix period,
            List<? extends UnaryOperator<BigInteger[]>> steps,
            BigInteger[][] parts,
            Meter meter) {
        BigInteger[] all = Arrays.stream(parts).reduce(Vectors::sum).orElseThrow();
        Orbit states = new Orbit(start, counts -> period.times(counts, meter), start.length);
        Recurrence cells = requireNonNull(
                Prover.recurrenceWithin(all, states.step, start, period.rootBound(), Double.POSITIVE_INFINITY, meter));
        Limits limits = new Limits(states, cells.polynomial(), Prover.minimal(cells, meter), start.length, meter);
        int[] every = IntStream.range(0, start.length).toArray();
        List<BigInteger[][]> amplitudes = new ArrayList<>();
        for (BigInteger[][] ofResidue : limits.ofStates) {
            BigInteger[][] moved = ofResidue;
            for (UnaryOperator<BigInteger[]> step : steps) {
                amplitudes.add(moved);
                moved = Arrays.stream(moved).map(step).toArray(BigInteger[][]::new);
                meter.hold(moved.length
                        * (double) start.length
                        * (LinearSystem.BYTES_PER_NUMBER + (double) Vectors.maxBits(moved[0]) / Byte.SIZE));
            }
        }
        List<BigInteger[]> below =
                amplitudes.stream().map(each -> limits.sum(each, every, all)).toList();
        return Arrays.stream(parts)
                .map(part -> Optional.ofNullable(
                        limits.commonRatio(index -> limits.sum(amplitudes.get(index), every, part), below)))
                .toList();
    }

    /** Returns the limit of one sequence over another, or null if there is none. */
    public static @Nullable LimitValue ofRatio(Sequence above, Sequence cells, Budget budget) {
        return ofRatio(above.recurrence(), above.longestPeriod(), cells, Scale.WHOLE, Work.RECURRENCE.start(budget));
    }

    /** The same, for whole terms that stand for fractions, and whose minimal recurrence and {@link Recurrent#longestPeriod} are at hand. */
    public static @Nullable LimitValue ofRatio(
            Recurrence above, int longestPeriod, Sequence cells, Scale scale, Meter meter) {
        return new Limits(
                        Orbit.of(above, 0, meter),
                        above.polynomial(),
                        scale.times(cells.recurrence()),
                        Math.max(longestPeriod, cells.longestPeriod()),
                        meter)
                .of(new BigInteger[] {ONE}, 0);
    }

    /** Returns the limit of the weighted states at n over the cells at n + shift, or null if there is none. */
    public @Nullable LimitValue of(BigInteger[] weights, int shift) {
        return of(IntStream.range(0, weights.length).toArray(), weights, shift);
    }

    /** The same, with a weight for each of some states. */
    public @Nullable LimitValue of(int[] states, BigInteger[] weights, int shift) {
        List<BigInteger[]> ofCells = ofCellsByShift.computeIfAbsent(
                shift,
                later -> amplitudes(Orbit.of(cells, later, meter)).stream()
                        .map(each -> sum(each, new int[] {0}, new BigInteger[] {ONE}))
                        .toList());
        return commonRatio(residue -> sum(ofStates.get(residue), states, weights), ofCells);
    }

    /** Returns the ratio of some pairs of amplitudes, or null if they do not all have the same. */
    private @Nullable LimitValue commonRatio(IntFunction<BigInteger[]> above, List<BigInteger[]> below) {
        BigInteger[] first = above.apply(0);
        for (int pair = 1; pair < below.size(); pair++) {
            if (!Arrays.equals(
                    field.multiply(above.apply(pair), below.get(0)), field.multiply(below.get(pair), first))) {
                return null;
            }
        }
        return field.ratio(first, below.get(0));
    }

    private BigInteger[] sum(BigInteger[][] amplitudes, int[] states, BigInteger[] weights) {
        BigInteger[] element = Vectors.zeros(amplitudes.length);
        for (int power = 0; power < element.length; power++) {
            for (int i = 0; i < states.length; i++) {
                if (weights[i].signum() != 0) {
                    element[power] = element[power].add(weights[i].multiply(amplitudes[power][states[i]]));
                }
            }
            meter.spend(states.length * Meter.addition(element[power].bitLength()));
        }
        return element;
    }

    /** Divides the polynomial of every period-th term by y - r^period, which it has as a factor. */
    private Sieve sieve(Polynomial polynomial, int period) {
        Polynomial strided = period == 1 ? polynomial : ofPowers(polynomial, period);
        BigInteger[] root = field.power(period);
        BigInteger[][] factors = new BigInteger[strided.degree()][];
        BigInteger[] carry = Vectors.zeros(field.degree());
        for (int j = factors.length - 1; j >= 0; j--) {
            carry = field.multiply(carry, root);
            carry[0] = carry[0].add(strided.coefficient(j + 1));
            factors[j] = carry;
        }
        return new Sieve(period, factors);
    }

    /** Returns the least monic p for which a polynomial divides p(x^exponent). */
    private Polynomial ofPowers(Polynomial polynomial, int exponent) {
        BigInteger[] one = Vectors.zeros(polynomial.degree());
        one[0] = ONE;
        BigInteger[] shift = Vectors.zeros(exponent);
        return Prover.annihilator(
                one,
                remainder -> {
                    meter.spend((long) ((double) exponent
                            * one.length
                            * Meter.multiplication(polynomial.bits(), Vectors.maxBits(remainder))));
                    return polynomial.remainderOf(Vectors.concat(shift, remainder));
                },
                cells.rootBound().pow(exponent),
                meter);
    }

    private List<BigInteger[][]> amplitudes(Orbit orbit) {
        List<BigInteger[][]> all = new ArrayList<>();
        for (Sieve sieve : sieves) {
            double bits = sieve.factors.length * (1 + sieve.period * Prover.bits(cells.rootBound()));
            meter.hold((double) sieve.period
                    * field.degree()
                    * orbit.entries
                    * (LinearSystem.BYTES_PER_NUMBER + bits / Byte.SIZE));
            BigInteger[][][] byResidue = new BigInteger[sieve.period][field.degree()][];
            BigInteger[] vector = orbit.start;
            for (BigInteger[] factor : sieve.factors) {
                for (BigInteger[][] sums : byResidue) {
                    for (int power = 0; power < sums.length; power++) {
                        sums[power] = sums[power] == null ? Vectors.zeros(orbit.entries) : sums[power];
                        LinearSystem.addMultiple(sums[power], factor[power], vector, meter);
                    }
                    vector = orbit.step.apply(vector);
                }
            }
            all.addAll(Arrays.asList(byResidue));
        }
        return all;
    }
}
