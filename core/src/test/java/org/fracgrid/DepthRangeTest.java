package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;

/** Ranges of depths, and windows at depths too great to measure, against each depth by itself and the built corner. */
class DepthRangeTest {
    @Test
    void aBoundedRangeOfFarPairsMatchesTheBuiltGrids() {
        Sample.forEach(240, RandomRules::any, sample -> {
            int last = sample.deepest(1500);
            NaiveGrid deepest = sample.build(last);
            NaivePattern pattern = NaivePattern.sparse(
                    deepest.cut(sample.box(deepest.shape, sample.axes == 1 ? 40 : 12)),
                    sample.alphabet(),
                    sample.random);
            int first = sample.random.nextInt(last + 1);
            Iterator<BigInteger> counts = sample.fractal
                    .counter()
                    .range(pattern.stencil().toQuery(sample.fractal), first, last, null, Budget.STANDARD);
            for (int depth = first; depth <= last; depth++) {
                assertThat(counts.next())
                        .isEqualTo(pattern.occurrences(sample.build(depth)).size());
            }
            assertThat(counts.hasNext()).isFalse();
        });
    }

    @Test
    void aRangeWorksOutNothingPastItsLastDepth() {
        Stencil a = Stencil.parse("a");
        assertThat(range("a->aab,b->b", a.and(Position.of(300), a), 8, 9))
                .toIterable()
                .containsExactly(BigInteger.valueOf(53), BigInteger.valueOf(166));
        assertThat(range("fibonacci", a.and(new Position(List.of(TEN.pow(3000))), a), 3, 4))
                .toIterable()
                .containsExactly(ZERO, ZERO);
    }

    private static Iterator<BigInteger> range(String rule, Stencil pattern, int from, int to) {
        Fractal fractal = Fractal.parse(rule);
        return fractal.counter().range(pattern.toQuery(fractal), from, to, null, Budget.STANDARD);
    }

    @Test
    void aWindowAtEachDepthMatchesTheBuiltCorner() {
        int from = 60;
        int to = 75;
        Sample.forEach(150, RandomRules::any, sample -> {
            if (sample.fractal.lastDepth().isPresent()) {
                return;
            }
            List<NaiveGrid> corners = sample.corners(from, to, sample.axes == 1 ? 30 : 12 / sample.axes);
            int[] shared = new int[3];
            Arrays.setAll(
                    shared,
                    axis -> corners.stream()
                            .mapToInt(corner -> corner.shape[axis])
                            .min()
                            .orElseThrow());
            int[][] box = sample.box(shared, 30);
            NaivePattern pattern = sample.pattern(corners.get(0).cut(box), 3);
            List<BigInteger> expected = corners.stream()
                    .map(corner -> BigInteger.valueOf(
                            pattern.occurrences(corner.cut(box)).size()))
                    .toList();
            assertThat(sample.fractal.limit().countsByDepth(pattern.stencil(), sample.window(box), from, to))
                    .isEqualTo(expected);
            assertThat(sample.fractal.atDepth(to).count(pattern.stencil(), sample.window(box)))
                    .isEqualTo(expected.get(to - from));
        });
    }

    @Test
    void aLineAtEachDepthSeesTheCellsPastItsEnd() {
        Fractal fractal = Fractal.parse("N->A,A->NA");
        Stencil pattern = Stencil.parse("ANAANANAANAAN");
        Line line = new Line(Position.of(2), Position.of(1), BigInteger.valueOf(3));
        List<BigInteger> expected = new ArrayList<>();
        String word = "N";
        for (int depth = 0; depth <= 80; depth++) {
            String start = word;
            if (depth >= 5) {
                expected.add(BigInteger.valueOf(IntStream.range(2, 5)
                        .filter(at -> start.startsWith("ANAANANAANAAN", at))
                        .count()));
            }
            word = word.substring(0, Math.min(word.length(), 40))
                    .replace("N", "a")
                    .replace("A", "NA")
                    .replace('a', 'A');
        }
        assertThat(expected).contains(ZERO, ONE);
        assertThat(fractal.limit().countsByDepth(pattern, line, 5, 80)).isEqualTo(expected);
    }

    @Test
    void windowsPastTheMeasurableDepthsMatchTheBuiltCorner() {
        int depth = 10_001;
        Sample.forEach(36, RandomRules::anyShape, sample -> {
            if (sample.axes == 3 || sample.fractal.lastDepth().isPresent()) {
                return;
            }
            List<NaiveGrid> corners = sample.corners(depth, depth + 1, sample.axes == 1 ? 9 : 3);
            for (int later = 0; later < corners.size(); later++) {
                int[][] box = sample.box(corners.get(later).shape, 9);
                assertThat(Shown.lines(sample.fractal.atDepth(depth + later), sample.window(box), ""))
                        .isEqualTo(corners.get(later).cut(box).lines());
            }
        });
    }

    /** Kattis's Batmanacci, at its limits. */
    @Test
    void aCellOfAWordThatNeverSettlesIsReadAtAnyDepth() {
        Fractal fractal = Fractal.parse("N->A,A->NA");
        assertThat(fractal.atDepth(99_999).cell(Position.of(999_999_999_999_999_999L)))
                .isEqualTo("A");
        assertThat(fractal.atDepth(Limit.DEPTH.max()).cell(Position.of(0))).isEqualTo("N");
        assertThat(fractal.atDepth(Limit.DEPTH.max() - 1).cell(Position.of(0))).isEqualTo("A");
    }
}
