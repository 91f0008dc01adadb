package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.walk.Walk;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class CountTest {
    @Test
    void countsMatchTheBuiltGrid() {
        Sample.forEach(1800, RandomRules::any, sample -> {
            int depth = sample.depth(5000);
            NaiveGrid built = sample.build(depth);
            Grid grid = sample.fractal.atDepth(depth);
            for (int round = 0; round < 3; round++) {
                NaivePattern pattern = sample.pattern(built, 12);
                assertThat(grid.count(pattern.stencil()))
                        .as(pattern.text())
                        .isEqualTo(pattern.occurrences(built).size());
                int[][] box = sample.box(built.shape, Integer.MAX_VALUE);
                assertThat(grid.count(pattern.stencil(), sample.window(box)))
                        .as(pattern.text())
                        .isEqualTo(pattern.occurrences(built.cut(box)).size());
            }
        });
    }

    @Test
    void singleCellsInPlainAreasAreNotOverlooked() {
        Sample.forEach(700, RandomRules::any, sample -> {
            int depth = sample.deepest(5000);
            NaiveGrid built = sample.build(depth);
            NaivePattern pattern =
                    NaivePattern.sparse(built.cut(sample.box(built.shape, 16)), sample.alphabet(), sample.random);
            assertThat(sample.fractal.atDepth(depth).count(pattern.stencil()))
                    .as(pattern.text())
                    .isEqualTo(pattern.occurrences(built).size());
        });
    }

    @Test
    void countsDoNotDependOnWhichStatesCloseFirst() {
        AtomicInteger cornerWins = new AtomicInteger();
        AtomicInteger ancestorWins = new AtomicInteger();
        Sample.forEach(450, sample -> {
            int depth = sample.deepest(3000);
            NaiveGrid built = sample.build(depth);
            NaivePattern pattern = sample.pattern(built, 4);
            Query query = pattern.stencil().toQuery(sample.fractal);
            Rule rule = sample.fractal.rule();
            int[][] box = sample.box(built.shape, Integer.MAX_VALUE);
            Region region = Region.of(rule, depth, sample.window(box));
            for (long firstTurn : new long[] {1, Long.MAX_VALUE}) {
                Counter counter = new Counter(rule, firstTurn);
                assertThat(counter.count(query, depth, null, Budget.STANDARD))
                        .isEqualTo(pattern.occurrences(built).size());
                assertThat(Walk.from(counter.graph(query, depth, Budget.STANDARD), region)
                                .count(Budget.STANDARD))
                        .isEqualTo(pattern.occurrences(built).stream()
                                .filter(start -> IntStream.range(0, 3)
                                        .allMatch(axis -> start[axis] >= box[0][axis]
                                                && start[axis] < box[0][axis] + box[1][axis]))
                                .count());
                (counter.keepsCornerBlocks() ? cornerWins : ancestorWins).incrementAndGet();
            }
        });
        assertThat(ancestorWins).hasValueGreaterThan(100);
        assertThat(cornerWins).hasValueGreaterThan(100);
    }

    @Test
    void rangesMatchTheBuiltGridsFromDepthZero() {
        Sample.forEach(540, RandomRules::any, sample -> {
            int deepest = sample.deepest(2000);
            NaivePattern pattern = sample.pattern(sample.build(deepest), 6);
            List<BigInteger> expected = IntStream.rangeClosed(0, deepest)
                    .mapToObj(depth -> BigInteger.valueOf(
                            pattern.occurrences(sample.build(depth)).size()))
                    .toList();
            assertThat(sample.fractal.count(pattern.stencil()).range(0, deepest))
                    .containsExactlyElementsOf(expected);
        });
    }

    @Test
    void farDepthsMatchMultiplyingOutExactlyAndModuloAnyNumber() {
        Sample.forEach(120, sample -> {
            Series series =
                    sample.fractal.count(sample.pattern(sample.build(sample.deepest(500)), sample.axes == 3 ? 1 : 3)
                            .stencil());
            int depth = 1500 + sample.random.nextInt(10);
            BigInteger expected = series.range(depth, depth).toList().get(0);
            assertThat(series.at(depth)).isEqualTo(expected);
            for (String modulus : List.of("1", "2^64", "10^9+7", "30^40")) {
                assertThat(series.at(depth, Numbers.parse(modulus))).isEqualTo(expected.mod(Numbers.parse(modulus)));
            }
        });
    }

    @Test
    void theDeepestDepthsFollowTheKnownFormula() {
        Series pairs = Fractal.named("carpet").count(Stencil.parse("XX"));
        assertThat(pairs.at(1_000_000).equals(Numbers.parse("4*(8^(10^6) - 3^(10^6))/5")))
                .isTrue();
        BigInteger depth = BigInteger.TEN.pow(18);
        BigInteger modulus = BigInteger.TEN.pow(20);
        BigInteger wider = modulus.multiply(BigInteger.valueOf(5));
        BigInteger fiveTimes = BigInteger.valueOf(8)
                .modPow(depth, wider)
                .subtract(BigInteger.valueOf(3).modPow(depth, wider))
                .shiftLeft(2)
                .mod(wider);
        assertThat(pairs.at(depth.longValue(), modulus)).isEqualTo(fiveTimes.divide(BigInteger.valueOf(5)));
    }

    @Test
    void theFillingsOfAWildcardAddUpAtDepth1000() {
        Sample.forEach(45, sample -> {
            String rest = sample.build(sample.deepest(300))
                    .cut(new int[3], new int[] {1, Math.min(2, sample.factors[1]), Math.min(2, sample.factors[2])})
                    .inline();
            String tail = rest.substring(rest.offsetByCodePoints(0, 1));
            Grid grid = sample.fractal.atDepth(1000);
            BigInteger sum = sample.fractal.symbols().stream()
                    .map(symbol -> grid.count(Stencil.parse(symbol + tail)))
                    .reduce(ZERO, BigInteger::add);
            assertThat(grid.count(Stencil.parse("?" + tail))).isEqualTo(sum);
        });
    }

    @Test
    void splitWindowsAddUpAtDepth1000() {
        Sample.forEach(24, sample -> {
            Grid grid = sample.fractal.atDepth(1000);
            NaivePattern pattern = sample.pattern(sample.build(sample.deepest(300)), 2);
            List<BigInteger> lengths = grid.bounds().size().lengths();
            BigInteger cut = new BigInteger(990, sample.random).add(ONE);
            List<BigInteger> upper = new ArrayList<>(lengths);
            upper.set(0, cut.add(BigInteger.valueOf(pattern.shape()[3 - sample.axes] - 1L)));
            List<BigInteger> lower = new ArrayList<>(grid.bounds().at().coordinates());
            lower.set(0, cut);
            assertThat(grid.count(pattern.stencil(), new Window(grid.bounds().at(), new Size(upper)))
                            .add(grid.count(pattern.stencil(), grid.boundsFrom(new Position(lower)))))
                    .isEqualTo(grid.count(pattern.stencil()));
        });
    }

    @Test
    void aRuleWithThousandsOfCornerBlocksFollowsLucasTheorem() {
        // Row r of Pascal's triangle modulo p has the product of (digit + 1) nonzero entries, and they start with 1, r.
        Fractal pascal = Fractal.named("pascal:23");
        assertThat(pascal.atDepth(500).count(Stencil.parse("[^0]")))
                .isEqualTo(BigInteger.valueOf(23 * 24 / 2).pow(500));
        // Two cells of a row and the one below the second always add up, except across the grid's edge.
        assertThat(pascal.atDepth(500).count(Stencil.parse("12/?[^3]"))).isZero();
        assertThat(pascal.atDepth(500).count(Stencil.parse("12/?3")))
                .isPositive()
                .isEqualTo(pascal.atDepth(500).count(Stencil.parse("12/??")));
    }

    @Test
    void aMaskAsksOnlyWhichCellsAreSolid() {
        Grid grid = Fractal.named("pascal:3").atDepth(9);
        assertThat(grid.count(Stencil.ofMask(Size.of(2, 2), BitSet.valueOf(new long[] {0b1101}))))
                .isPositive()
                .isEqualTo(grid.count(Stencil.parse("[12]0/[12][12]")));
    }
}
