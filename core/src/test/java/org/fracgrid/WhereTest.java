package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhereTest {
    /** The test takes the layer, row, column and depth. */
    private record Condition(String text, Predicate<int[]> test) {}

    /** The twin is the built grid under a mask. */
    @Test
    void theKeptCellsAreThoseThatMeetTheCondition() {
        int compared = 0;
        for (int number = 0; number < 500; number++) {
            Sample sample = number % 4 == 0 ? RandomRules.stepped(number / 4) : RandomRules.uniform(number);
            if (!sample.fractal.isUniform()) {
                continue;
            }
            Condition condition = condition(sample, 2);
            Fractal kept;
            try {
                kept = sample.fractal.withWhere(condition.text);
            } catch (LimitException tooManyStates) {
                continue;
            }
            Fractal listed = Fractal.parseRuleFile(kept.toString(), "listed");
            assertThat(listed).as(condition.text).isEqualTo(kept);
            assertThat(kept.symbols()).containsAll(sample.fractal.symbols());
            for (int depth = 0; depth <= sample.deepest(3000); depth++) {
                NaiveGrid whole = sample.build(depth);
                int level = depth;
                NaiveGrid masked = NaiveGrid.of(
                        whole.shape,
                        (z, y, x) -> condition.test.test(new int[] {z, y, x, level}) ? whole.at(z, y, x) : '.');
                assertThat(Shown.inline(kept, depth))
                        .as("%s in%n%s", condition.text, sample.fractal)
                        .isEqualTo(masked.inline());
            }
            compared++;
        }
        assertThat(compared).isGreaterThan(350);
    }

    private static Condition condition(Sample sample, int nesting) {
        int kind = nesting == 0 ? 3 : sample.random.nextInt(6);
        if (kind > 2) {
            return comparison(sample);
        }
        Condition first = condition(sample, nesting - 1);
        Condition second = condition(sample, 0);
        return switch (kind) {
            case 0 -> new Condition("not (" + first.text + ")", first.test.negate());
            case 1 -> new Condition("(" + first.text + ") and " + second.text, first.test.and(second.test));
            default -> new Condition(first.text + " OR " + second.text, first.test.or(second.test));
        };
    }

    private static Condition comparison(Sample sample) {
        Random random = sample.random;
        List<Integer> factors = sample.fractal.factors();
        int lead = random.nextInt(sample.axes);
        int factor = factors.get(lead);
        int[] multiples = new int[3];
        StringBuilder sum = new StringBuilder();
        for (int axis = 0; axis < sample.axes; axis++) {
            if (factors.get(axis) == factor) {
                int inner = 3 - sample.axes + axis;
                multiples[inner] = axis == lead
                        ? (1 + random.nextInt(3)) * (random.nextBoolean() ? 1 : -1)
                        : random.nextInt(5) - 2;
                sum.append("+")
                        .append(multiples[inner])
                        .append(random.nextBoolean() ? "*" : "")
                        .append("zyx".charAt(inner));
            }
        }
        int sides = random.nextInt(5) - 2;
        int constant = random.nextInt(3) == 0 ? random.nextInt(1001) - 500 : random.nextInt(21) - 10;
        ToLongFunction<int[]> value = at -> (long) multiples[0] * at[0]
                + (long) multiples[1] * at[1]
                + (long) multiples[2] * at[2]
                - sides * (long) Math.pow(factor, at[3])
                - constant;
        String right = sides + "*N + " + constant;
        int modulus = 1 + random.nextInt(6);
        int remainder = random.nextInt(modulus);
        return switch (random.nextInt(7)) {
            case 0 -> new Condition(sum + " < " + right, at -> value.applyAsLong(at) < 0);
            case 1 -> new Condition(sum + " <= " + right, at -> value.applyAsLong(at) <= 0);
            case 2 -> new Condition(sum + " = " + right, at -> value.applyAsLong(at) == 0);
            case 3 -> new Condition(sum + " != " + right, at -> value.applyAsLong(at) != 0);
            case 4 -> new Condition(sum + " >= " + right, at -> value.applyAsLong(at) >= 0);
            case 5 -> new Condition(sum + " > " + right, at -> value.applyAsLong(at) > 0);
            default ->
                new Condition(
                        sum + " - (" + right + ") mod " + modulus + " = " + remainder,
                        at -> Math.floorMod(value.applyAsLong(at), modulus) == remainder);
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            menger | 2*(x+y+z) = 3*(N-1)      | 5   | 16578
            menger | 2(X+Y+Z) == 3(n − 1)     | 4   | 2250
            menger | (x+y+z) mod 2 = 0        | 4   | 80128
            menger | 2*(x+y+z) < 3*N          | 4   | 82664
            XX     | x < 10^18                | 100 | 1000000000000000000
            XX     | 1_000 ≤ x < 2**20        | 100 | 1047576
            XX     | x < 2 or x > 4 and x = 7 | 4   | 3
            XX     | not not x mod 2 != 0     | 4   | 8
            XX     | x < N or x = 0           | 4   | 16
            carpet | x < 0                    | 3   | 0
            """)
    void knownCountsAreMet(String rule, String condition, int depth, BigInteger count) {
        assertThat(Fractal.parse(rule).withWhere(condition).atDepth(depth).count(Stencil.parse("X")))
                .isEqualTo(count);
    }

    @Test
    void theSolidSymbolsAndValuesStayTheRulesOwn() {
        Fractal kept = Fractal.named("pascal:3").withWhere("x < 2");
        assertThat(kept.symbols()).containsExactly(".", "0", "1", "2");
        assertThat(kept.solidSymbols()).containsExactly("1", "2");
        assertThat(kept.cellValues()).containsExactly(Fraction.ZERO, Fraction.ZERO, Fraction.ONE, Fraction.of(2));
        assertThat(Fractal.named("hadamard").withWhere("x < y").values())
                .containsExactlyInAnyOrder(Fraction.ONE, Fraction.of(-1), Fraction.ZERO);
        assertThatThrownBy(() -> Fractal.parse("a->ab,b->ba").withWhere("x < 2").solidSymbols())
                .hasMessageContaining("solid");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            carpet           | x*y < N           | character 3: this is not linear
            carpet           | x^2 < N           | character 1: this is not linear
            carpet           | x + z < N         | character 5: this rule has no layers
            cantor           | y = 0             | this rule has no rows
            carpet           | x < N/2           | multiply both sides
            carpet           | x + y % 2 = 0     | as in (x+y) mod 2 = 0
            carpet           | x mod 3 = 5       | from 0 to 2
            carpet           | x mod 2 = y       | from 0 to 1
            carpet           | x mod N = 0       | must be a positive number
            carpet           | x mod 2 < 1       | expected = or !=
            carpet           | x + y             | where a condition should stand
            carpet           | (x < 1) + 1 < 2   | where a sum should stand
            carpet           | x < 1 && y < 1    | and, or, not
            carpet           | row < 3           | 'r' is no variable
            carpet           | x < 1 000         | expected an operator
            carpet           | (x < 1            | never closed
            bedford-mcmullen | x < 1 and x < y   | character 11: one comparison needs equal factors
            fibonacci        | x < 5             | needs a uniform rule
            kron:1,2         | x < 5             | is a kron:
            a->aa or ab,b->bb | x < 5            | is random
            """)
    void aBadConditionIsRefusedWithItsCause(String rule, String condition, String cause) {
        assertThatThrownBy(() -> Fractal.parse(rule).withWhere(condition))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anyTextGetsARuleOrARefusal() {
        List<String> pieces = List.of(
                "x", "x", "y", "z", "N", "1", "2", "0", "9^9^9", "99^999", "+", "-", "*", "/", "^", "(", ")", "<", "<",
                "=", "!=", " mod ", " and ", " or ", "not ", "x<1", " ", "²", "_", "\0", "😀", ".", "\n");
        Fractal carpet = Fractal.named("carpet");
        Random random = new Random(1);
        int rules = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(7), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            try {
                rules += carpet.withWhere(text.toString()).axes() / 2;
            } catch (InvalidInputException | LimitException e) {
                assertThat(e).hasMessageContaining("condition");
            }
        }
        assertThat(rules).isGreaterThan(100);
        assertThatThrownBy(() -> carpet.withWhere("(".repeat(100_000))).isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> carpet.withWhere("x mod 10^6 = 0")).hasMessageContaining("32,000");
    }
}
