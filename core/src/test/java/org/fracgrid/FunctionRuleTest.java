package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;

class FunctionRuleTest {
    private static List<Long> blink(Long stone) {
        String digits = stone.toString();
        long half = (long) Math.pow(10, Math.floorDiv(digits.length(), 2));
        return stone == 0
                ? List.of(1L)
                : digits.length() % 2 == 1 ? List.of(2024 * stone) : List.of(stone / half, stone % half);
    }

    /** Advent of Code 2024, day 11, has the count at depth 25. */
    @Test
    void stonesThatSplitAreCounted() {
        Series stones = Fractal.ofFunction(FunctionRuleTest::blink, List.of(125L, 17L), stone -> "X")
                .count(Stencil.parse("X"));
        assertThat(stones.at(25)).isEqualTo(55312);
        assertThat(stones.at(75)).isEqualTo(65601038650482L);
    }

    /** The twin applies the function to every cell. */
    @Test
    void theRuleDrawsWhatTheFunctionDoes() {
        for (int number = 0; number < 60; number++) {
            Random random = new Random(number * 7919L);
            int states = 2 + random.nextInt(number % 3 == 0 ? 2000 : 12);
            List<List<Integer>> blocks = Stream.generate(() -> random.ints(1 + random.nextInt(3), 0, states)
                            .boxed()
                            .toList())
                    .limit(states)
                    .collect(Collectors.toList());
            blocks.set(0, List.of(0, 1));
            Fractal fractal = Fractal.<Integer>ofFunction(blocks::get, List.of(0), state -> state % 3);
            List<Integer> word = List.of(0);
            for (int depth = 0; depth < 9; depth++) {
                assertThat(Shown.inline(fractal, depth))
                        .isEqualTo(word.stream().map(state -> "" + state % 3).collect(Collectors.joining()));
                word = word.stream()
                        .flatMap(state -> blocks.get(state).stream())
                        .toList();
            }
            assertThat(Fractal.parseRuleFile(fractal.toString(), "listed")).isEqualTo(fractal);
        }
    }

    @Test
    void nestedListsAreRowsAndEqualFuturesMerge() {
        Fractal fractal = Fractal.<Integer>ofFunction(
                n -> List.of(List.of(n, (n + 1) % 6), List.of((n + 3) % 6, n)), List.of(0), n -> n % 2);
        assertThat(fractal).hasToString("seed: 0\n0 -> 01/10\n1 -> 10/01\n");
    }

    @Test
    void aNumberStaysItsCellsValue() {
        List<Object> looks = List.of(2024, -1, 0.1, "a", 10, true);
        Fractal fractal = Fractal.<Integer>ofFunction(n -> List.of(n, n), List.of(0, 1, 2, 3, 4, 5), looks::get);
        List<Fraction> values = Shown.inline(fractal, 0)
                .codePoints()
                .mapToObj(symbol -> fractal.values().get(fractal.symbols().indexOf(Character.toString(symbol))))
                .toList();
        assertThat(Shown.inline(fractal, 0)).isEqualTo("b-cad1");
        assertThat(values)
                .containsSubsequence(
                        Fraction.of(2024), Fraction.of(-1), Fraction.of(1, 10), Fraction.of(10), Fraction.ONE);
    }

    @Test
    void theMostStatesAreKeptApart() {
        int states = 32_000;
        Fractal fractal = Fractal.<Integer>ofFunction(
                n -> List.of(2 * n % states, (2 * n + 1) % states), List.of(0), n -> n == 12_345 ? "X" : ".");
        assertThat(fractal.atDepth(30).count(Stencil.parse("X")))
                .isEqualTo(BigInteger.valueOf(((1 << 30) - 12_345 + states - 1) / states));
        Fractal chain = Fractal.<Integer>ofFunction(
                n -> List.of(Math.min(n + 1, states - 1), states - 1), List.of(0), n -> n == states - 2 ? "X" : ".");
        assertThat(Fractal.parseRuleFile(chain.toString(), "listed").steps().get(0))
                .hasSize(states);
    }

    @Test
    void aFaultyFunctionIsRefusedWithTheCause() {
        ArithmeticException own = new ArithmeticException("mine");
        assertThatThrownBy(() -> grown(n -> {
                    throw own;
                }))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("the state '1'")
                .hasCause(own);
        assertThatThrownBy(() -> grown(n -> List.of())).hasMessageContaining("is empty");
        assertThatThrownBy(() -> grown(n -> null)).hasMessageContaining("must be a list");
        assertThatThrownBy(() -> grown(n -> List.of(List.of(1, 1), List.of(1)))).hasMessageContaining("ragged");
        assertThatThrownBy(() -> grown(n -> List.of(1, List.of(1)))).hasMessageContaining("ragged");
        assertThatThrownBy(() -> grown(n -> List.of(n, n + 1)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("'32000', '32001'");
        assertThatThrownBy(() -> grown(n -> List.of(n, (n + 1) % 300))).hasMessageContaining("give a coding");
        assertThatThrownBy(() -> Fractal.ofFunction(n -> List.of(n, n), List.of("ab"), n -> n))
                .hasMessageContaining("give a coding");
    }

    private static Fractal grown(Function<Integer, List<?>> function) {
        return Fractal.ofFunction(function, List.of(1), n -> n);
    }
}
