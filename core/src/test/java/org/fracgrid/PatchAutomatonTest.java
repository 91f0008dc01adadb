package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.equality.PatchAutomaton;
import org.fracgrid.internal.question.patch.Sameness;
import org.fracgrid.internal.question.patch.Survey;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Size;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The automaton against naming, which {@link PatchesTest} holds to built grids. */
class PatchAutomatonTest {
    // Rules that need more are left out, to keep the test short.
    private static final double SHARE_OF_BUDGET = 0.004;

    private static boolean agreesWithNaming(Rule rule, List<int[]> sizes) {
        PathReader reader;
        try {
            Meter meter = PatchAutomaton.work(SHARE_OF_BUDGET).start(Budget.STANDARD);
            reader = new PathReader(new PatchAutomaton(rule, false, meter).byLengths(meter));
        } catch (BudgetException e) {
            return false;
        }
        for (int[] size : sizes) {
            BigInteger[] lengths =
                    Arrays.stream(size).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
            assertThat(reader.valueOf(PatchAutomaton.wordOf(rule, lengths), Work.ARITHMETIC.start(Budget.STANDARD)))
                    .as("size %s", Arrays.toString(size))
                    .isEqualTo(new Survey(rule, Shape.of(size), Sameness.EQUAL, Budget.STANDARD).countAtAnyDepth());
        }
        return true;
    }

    @Test
    void boxesOfRandomRulesMatch() {
        int[] compared = new int[4];
        Sample.forEach(
                150,
                number -> number % 5 == 0 ? RandomRules.stepped(number / 5 * 9 + number % 2) : Sample.of(number),
                sample -> {
                    if (!sample.fractal.isUniform()) {
                        return;
                    }
                    int longest = new int[] {0, 300, 14, 4}[sample.axes];
                    List<int[]> sizes = Stream.generate(() -> Arrays.stream(sample.factors)
                                    .map(factor -> factor == 1
                                            ? 1
                                            : 1 + sample.random.nextInt(1 + sample.random.nextInt(longest)))
                                    .toArray())
                            .limit(6)
                            .toList();
                    compared[sample.axes] += agreesWithNaming(sample.fractal.rule(), sizes) ? 1 : 0;
                });
        assertThat(Arrays.stream(compared).skip(1)).allMatch(count -> count >= 15);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                // The seed's patches die at once, some are only at the far edge, and some come only after a few levels.
                "a->bb/bb,b->bb/bb; aabab/babba/aaabb",
                "a->bb/ba,b->bb/bb; a",
                "a->bb/bb,b->cd/dc,c->dd/dd,d->dd/dd; ab",
                "a->bbb/bba,b->bbb/bbb; ba/ab/aa/bb"
            })
    void patchesOfSmallGridsAndFarEdgesCount(String rule, String seed) {
        List<int[]> sizes = IntStream.range(0, 81)
                .mapToObj(index -> new int[] {1, 1 + index / 9, 1 + index % 9})
                .toList();
        assertThat(agreesWithNaming(Fractal.parse(rule).withSeed(seed).rule(), sizes))
                .isTrue();
    }

    @Test
    void aHugeRectangleHasAsManyPatchesAsItsMirrorImage() {
        Patches patches = Patches.of(Fractal.named("carpet"));
        assertThat(patches.count(Size.parse("10^100,7^50")))
                .isEqualTo(patches.count(Size.parse("7^50,10^100")))
                .isGreaterThan(BigInteger.TEN.pow(100));
    }
}
