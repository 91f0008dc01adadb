package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitValue;
import org.junit.jupiter.api.Test;

/** The twin of each fast method is multiplying the matrix out. */
class LimitsTest {
    private static final int FAR = 3000;
    // A multiple of every period of up to 6 states.
    private static final int STRETCH = 60;

    /** Sparse rows give cycles, chains and states that never grow. */
    private static LinearSystem random(Random random, int states, int mostChildren) {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int state = 0; state < states; state++) {
            for (int child = random.nextInt(mostChildren); child >= 0; child--) {
                matrix.add(random.nextInt(states), 1);
            }
            matrix.endRow(state);
        }
        BigInteger[] start = Vectors.zeros(states);
        start[0] = ONE;
        BigInteger[] weights = new BigInteger[states];
        Arrays.setAll(weights, state -> BigInteger.valueOf(random.nextInt(4) - 1L));
        return new LinearSystem(start, matrix.build(), weights, mostChildren);
    }

    private static Sequence sequence(LinearSystem system, BigInteger[] weights) {
        return new Sequence(
                0,
                depth -> ZERO,
                new LinearSystem(system.start(), system.matrix(), weights, system.rootBound()),
                Budget.STANDARD);
    }

    private static List<BigInteger> terms(Sequence sequence, int from, int to) {
        List<BigInteger> terms = new ArrayList<>();
        sequence.range(from, to, null).forEachRemaining(terms::add);
        return terms;
    }

    @Test
    void limitsAgreeWithFarTerms() {
        int[] seen = new int[4];
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 7919L);
            LinearSystem system = random(random, 2 + seed % 5, 2 + seed % 2);
            BigInteger[] ones = new BigInteger[system.start().length];
            Arrays.fill(ones, ONE);
            Sequence cells = sequence(system, ones);
            Sequence count = sequence(system, system.weights());
            Limits all = Limits.ofStates(system.start(), system.matrix(), cells, Budget.STANDARD);
            assertThat(all.of(system.weights(), 0)).isEqualTo(Limits.ofRatio(count, cells, Budget.STANDARD));

            int shift = seed % 3;
            LimitValue limit = all.of(system.weights(), shift);
            List<BigInteger> above = terms(count, FAR, FAR + STRETCH);
            List<BigInteger> below = terms(cells, FAR + shift, FAR + shift + STRETCH);
            double[] shares = new double[STRETCH];
            Arrays.setAll(
                    shares,
                    i -> new BigDecimal(above.get(i))
                            .divide(new BigDecimal(below.get(i)), MathContext.DECIMAL64)
                            .doubleValue());
            double least = Arrays.stream(shares).min().orElseThrow();
            double most = Arrays.stream(shares).max().orElseThrow();
            if (limit == null) {
                assertThat(most - least).as("seed " + seed).isGreaterThan(0.002);
            } else {
                assertThat(limit.decimal().doubleValue()).as("seed " + seed).isBetween(most - 0.01, least + 0.01);
            }
            seen[
                    limit == null
                            ? 0
                            : limit.rational().isPresent() ? 1 : limit.exact().isPresent() ? 2 : 3]++;
        }
        assertThat(Arrays.stream(seen).min().orElseThrow())
                .as("each kind of limit")
                .isGreaterThan(5);
    }

    @Test
    void mergedStatesAndPrimeModuliGiveTheSameTerms() {
        int merges = 0;
        for (int seed = 0; seed < 200; seed++) {
            LinearSystem system = random(new Random(seed * 7919L), 2 + seed % 40, 1 + seed % 3);
            List<BigInteger> terms = terms(sequence(system, system.weights()), 0, 200);
            LinearSystem merged = EqualFutures.mergedAnyway(system, Work.RECURRENCE.start(Budget.STANDARD));
            merges += merged.start().length < system.start().length ? 1 : 0;
            assertThat(terms(sequence(merged, merged.weights()), 0, 200)).isEqualTo(terms);
            for (int prime : new int[] {2, 3, 101, Integer.MAX_VALUE}) {
                assertThat(PrimeTerms.at(system, seed, prime, Work.ARITHMETIC.start(Budget.STANDARD)))
                        .isEqualTo(terms.get(seed).mod(BigInteger.valueOf(prime)));
            }
        }
        assertThat(merges).isGreaterThan(50);
    }

    @Test
    void longPowersAreJavasOwn() {
        for (int[] power : new int[][] {{3, 200_001}, {255, 65_535}, {Integer.MAX_VALUE, 9999}, {1, 1_000_000}}) {
            assertThat(Powers.power(power[0], power[1])
                            .equals(BigInteger.valueOf(power[0]).pow(power[1])))
                    .isTrue();
        }
    }

    /** Each is irreducible: by Eisenstein's test, as a cyclotomic polynomial, or as that of sqrt(2) + sqrt(3) + sqrt(5). */
    @Test
    void productsOfIrreduciblePolynomialsSplitIntoThem() {
        List<List<BigInteger>> irreducible = new ArrayList<>();
        for (int[] known : new int[][] {{1, 0, 0, 0, 1}, {1, 1, 1}, {-7, 1}, {576, 0, -960, 0, 352, 0, -40, 0, 1}}) {
            irreducible.add(Arrays.stream(known).mapToObj(BigInteger::valueOf).toList());
        }
        Random random = new Random(1);
        for (int degree = 2; degree < 14; degree++) {
            BigInteger[] polynomial = new BigInteger[degree + 1];
            Arrays.setAll(polynomial, power -> BigInteger.valueOf(4L * random.nextInt(999) - 2002));
            polynomial[degree] = ONE;
            irreducible.add(List.of(polynomial));
        }
        for (int round = 0; round < 30; round++) {
            List<List<BigInteger>> chosen =
                    irreducible.stream().filter(any -> random.nextInt(3) > 0).toList();
            Polynomial product = Polynomial.withRoots();
            for (List<BigInteger> factor : chosen) {
                product = product.times(new Polynomial(factor.toArray(new BigInteger[0])));
            }
            assertThat(Factoring.irreducibleFactors(product, Work.RECURRENCE.start(Budget.STANDARD)).stream()
                            .map(factor -> List.of(factor.coefficients())))
                    .containsExactlyInAnyOrderElementsOf(chosen);
        }
    }
}
