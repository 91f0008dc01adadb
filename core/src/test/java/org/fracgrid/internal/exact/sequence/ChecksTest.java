package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.ClosedForm.Part;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;
import org.junit.jupiter.api.Test;

/** Each proof gets a true candidate, and false ones that come close. */
class ChecksTest {
    private final Meter meter = Work.RECURRENCE.start(Budget.STANDARD);

    private static BigInteger[] numbers(long... values) {
        return Arrays.stream(values).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }

    private static Recurrence recurrence(BigInteger[] polynomial, long... first) {
        return new Recurrence(new Polynomial(polynomial), numbers(first), BigInteger.TEN);
    }

    private static Part part(long root, long... polynomial) {
        return new Part(
                Surd.of(root), Arrays.stream(polynomial).mapToObj(Surd::of).toArray(Surd[]::new));
    }

    @Test
    void aPolynomialMustRemoveEveryEntryOfTheVector() {
        UnaryOperator<BigInteger[]> fibonacci = v -> new BigInteger[] {v[0].add(v[1]), v[0], v[2]};
        Polynomial golden = new Polynomial(numbers(-1, -1, 1));
        assertThat(Checks.annihilates(golden, numbers(1, 0, 0), fibonacci, meter))
                .isTrue();
        assertThat(Checks.annihilates(golden, numbers(1, 0, 1), fibonacci, meter))
                .isFalse();
        for (BigInteger[] wrong : List.of(numbers(1), numbers(-1, 1), numbers(-1 + 2147483629L, -1, 1))) {
            assertThat(Checks.annihilates(new Polynomial(wrong), numbers(1, 0, 0), fibonacci, meter))
                    .isFalse();
        }
    }

    /** The vector is 0 modulo the first two primes, which therefore propose the polynomial 1. */
    @Test
    void theProverTriesAgainAfterAFalseCandidate() {
        int[] steps = new int[2];
        BigInteger[] vectors = {ONE, BigInteger.valueOf(2147483629L * 2147483587L)};
        for (int each = 0; each < 2; each++) {
            int which = each;
            Polynomial found = Prover.annihilator(
                    new BigInteger[] {vectors[each]},
                    v -> {
                        steps[which]++;
                        return new BigInteger[] {v[0].shiftLeft(1)};
                    },
                    TWO,
                    meter);
            assertThat(found.coefficients()).isEqualTo(numbers(-2, 1));
        }
        assertThat(steps[1]).isGreaterThan(steps[0]);
    }

    /** The regions of a circle cut by chords begin like the powers of 2, and are a polynomial of degree 4. */
    @Test
    void aRecurrenceThatFitsTheFirstTermsIsNotEnough() {
        BigInteger[] regions = numbers(1, 2, 4, 8, 16, 31, 57, 99, 163, 256);
        assertThat(Checks.gives(recurrence(numbers(-2, 1), 1), regions, meter)).isFalse();
        assertThat(Checks.gives(recurrence(numbers(-1, 5, -10, 10, -5, 1), 1, 2, 4, 8, 16), regions, meter))
                .isTrue();
        assertThat(Checks.gives(recurrence(numbers(0, 0, 0, 0, 0, -2, 1), 1, 2, 4, 8, 16, 31), regions, meter))
                .isFalse();
    }

    @Test
    void aClosedFormMustGiveEveryRegularTerm() {
        Recurrence late = recurrence(numbers(0, 6, -5, 1), 7, 5, 13);
        assertThat(Checks.gives(List.of(part(2, 1), part(3, 1)), late, meter)).isTrue();
        assertThat(Checks.gives(List.of(part(2, 1), part(3, 2)), late, meter)).isFalse();
        // 8n - 3 gives both terms that the recurrence starts from.
        assertThat(Checks.gives(List.of(part(1, -3, 8)), late, meter)).isFalse();
    }

    @Test
    void squareRootsMustCancel() {
        Recurrence lucas = recurrence(numbers(-1, -1, 1), 2, 1);
        Surd golden = Surd.rootOf(numbers(-1, -1, 1), BigInteger.ZERO);
        Surd[] once = {Surd.of(1)};
        assertThat(Checks.gives(List.of(new Part(golden, once), new Part(golden.conjugate(), once)), lucas, meter))
                .isTrue();
        // Its rational part is right.
        assertThat(Checks.gives(List.of(new Part(golden, new Surd[] {Surd.of(2)})), lucas, meter))
                .isFalse();
    }

    @Test
    void aFormFromWrongRootsIsNeverReturned() {
        IntegerRoots wrong = new IntegerRoots(Map.of(TWO, 1), Polynomial.withRoots());
        assertThatThrownBy(() -> ClosedForm.of(recurrence(numbers(6, -5, 1), 2, 5), wrong, meter))
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aRemainderIsNotDropped() {
        assertThatThrownBy(() -> Vectors.exactQuotient(BigInteger.valueOf(7), TWO))
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void largeIntegerRootsAreAllFound() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            Map<BigInteger, Integer> expected = new TreeMap<>();
            List<BigInteger> roots = new ArrayList<>();
            for (int root = 0; root <= round % 9; root++) {
                BigInteger value = new BigInteger(20 + 3 * round, random).add(ONE);
                int times = 1 + random.nextInt(2);
                expected.put(random.nextBoolean() ? value : value.negate(), times);
            }
            expected.forEach((root, times) -> roots.addAll(Collections.nCopies(times, root)));
            Polynomial irrational = new Polynomial(numbers(-2, 0, 1));
            Polynomial all =
                    Polynomial.withRoots(roots.toArray(new BigInteger[0])).times(irrational);
            IntegerRoots found =
                    IntegerRoots.of(new Recurrence(all, Vectors.zeros(all.degree()), ONE.shiftLeft(140)), meter);
            assertThat(found.multiplicities()).isEqualTo(expected);
            assertThat(found.rest().coefficients()).isEqualTo(irrational.coefficients());
        }
    }
}
