package org.fracgrid;

import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.box.BoxCounter;
import org.fracgrid.internal.question.box.BoxSurvey;
import org.fracgrid.internal.question.box.Lanes;
import org.fracgrid.internal.question.correlation.LagBox;
import org.fracgrid.internal.question.correlation.LagQueries;
import org.fracgrid.internal.question.correlation.TileTable;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.BoxCount;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Edges;
import org.fracgrid.model.Position;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

/** Correlation tables and box counts from the surroundings of tiles, against the built grid and the other methods. */
class UnevenTablesTest {
    private static LagBox lags(Sample sample, int reach, int side) {
        BigInteger[] first = Vectors.zeros(3);
        int[] sides = {1, 1, 1};
        for (int axis = 3 - sample.axes; axis < 3; axis++) {
            first[axis] = BigInteger.valueOf(sample.random.nextInt(2 * reach + 1) - reach);
            sides[axis] = 1 + sample.random.nextInt(side);
        }
        return new LagBox(first, Shape.of(sides));
    }

    private static TileTable table(Rule rule, long[] values, LagBox lags) {
        int[] reach = new int[3];
        BigInteger[] last = lags.lag(lags.shape().cells() - 1);
        Arrays.setAll(
                reach, axis -> lags.first()[axis].abs().max(last[axis].abs()).intValue());
        return new TileTable(rule, values, lags, reach, Budget.STANDARD);
    }

    @Test
    void sumsMatchTheBuiltGrid() {
        Sample.forEach(150, RandomRules::any, sample -> {
            int depth = sample.depth(1200);
            int[] alphabet = sample.alphabet();
            long largest = sample.random.nextInt(4) == 0 ? Integer.MAX_VALUE : 2;
            long[] values =
                    sample.random.longs(alphabet.length, -largest, largest + 1).toArray();
            NaiveGrid built = sample.build(depth).map(code -> (int) values[Arrays.binarySearch(alphabet, code)]);
            int reach = new int[] {150, 8, 2}[sample.axes - 1];
            LagBox lags = lags(sample, reach, 2 * reach);
            IntFunction<BigInteger> sums =
                    table(sample.fractal.rule(), values, lags).sums(depth);
            List<int[]> cells = NaiveGrid.places(built.shape);
            sample.random.ints(25, 0, lags.shape().cells()).forEach(index -> {
                int[] lag = Arrays.stream(lags.lag(index))
                        .mapToInt(BigInteger::intValue)
                        .toArray();
                BigInteger sum = ZERO;
                for (int[] cell : cells) {
                    sum = sum.add(BigInteger.valueOf((long) built.at(cell[0], cell[1], cell[2])
                            * built.at(cell[0] + lag[0], cell[1] + lag[1], cell[2] + lag[2])));
                }
                assertThat(sums.apply(index)).as(Arrays.toString(lag)).isEqualTo(sum);
            });
        });
    }

    /** These are large enough to be convolved, with values that need two limbs. */
    @Test
    void largeTablesMatchEachLagByItself() {
        for (String name : List.of("tribonacci", "fibonacci-2d", "a->aab,b->b")) {
            Rule rule = Fractal.parse(name).rule();
            long[] values = new Random(1)
                    .longs(rule.codes().size(), -Integer.MAX_VALUE, Integer.MAX_VALUE)
                    .toArray();
            BigInteger start = BigInteger.valueOf(-20);
            LagBox lags = rule.axes() == 1
                    ? new LagBox(new BigInteger[] {ZERO, ZERO, start}, new Shape(1, 1, 900))
                    : new LagBox(new BigInteger[] {ZERO, start, start}, new Shape(1, 45, 50));
            IntFunction<BigInteger> sums = table(rule, values, lags).sums(40);
            new Random(2)
                    .ints(12, 0, lags.shape().cells())
                    .forEach(lag -> assertThat(sums.apply(lag))
                            .isEqualTo(new Counter(rule)
                                    .count(
                                            new LagQueries(rule, values).sum(lags.lag(lag)),
                                            40,
                                            null,
                                            Budget.STANDARD)));
        }
    }

    @Test
    void limitsMatchEachLagByItself() {
        int[] compared = {0};
        Sample.forEach(75, RandomRules::anyShape, sample -> {
            Rule rule = sample.fractal.rule();
            if (sample.fractal.lastDepth().isPresent()
                    || rule.symbolCount() > 12
                    || !IntStream.range(3 - sample.axes, 3)
                            .allMatch(axis -> rule.geometry().axis(axis).grows())) {
                return;
            }
            long[] values = sample.random.longs(rule.codes().size(), -1, 3).toArray();
            LagBox lags = lags(sample, 6 / sample.axes / sample.axes, 2);
            Counter counter = new Counter(rule);
            LagQueries queries = new LagQueries(rule, values);
            Sequence cells = counter.sequence(Query.cellsOf(Arrangements.anyCell(rule)), Budget.STANDARD);
            assertThat(table(rule, values, lags).means(cells).apply(0))
                    .isEqualTo(Optional.ofNullable(Limits.ofRatio(
                            counter.sequence(queries.sum(lags.lag(0)), Budget.STANDARD),
                            counter.sequence(queries.pairs(lags.lag(0)), Budget.STANDARD),
                            Budget.STANDARD)));
            compared[0]++;
        });
        assertThat(compared[0]).isGreaterThan(20);
    }

    /** Every occurrence of a pattern starts a box at exactly one offset, so the offsets' counts add up to the pattern's. */
    @Test
    void deepBoxesAtAllOffsetsAddUpToPatternCounts() {
        for (String name : List.of("fibonacci-2d", "a->aab,b->b", "a->ab,b->a then a->ba,b->aab")) {
            Fractal fractal = Fractal.parse(name).withSolid("a");
            Grid grid = fractal.atDepth(150);
            int side = fractal.axes() == 1 ? 3 : 2;
            BigInteger occupied = ZERO;
            for (int[] offset : NaiveGrid.places(new int[] {1, fractal.axes() == 1 ? 1 : side, side})) {
                occupied = occupied.add(grid.boxes()
                        .withEdges(Edges.DROP)
                        .withOffset(fractal.axes() == 1 ? Position.of(offset[2]) : Position.of(offset[1], offset[2]))
                        .count(List.of(BigInteger.valueOf(side)))
                        .get(0)
                        .occupied());
            }
            String any = fractal.axes() == 1 ? "???" : "??/??";
            assertThat(occupied)
                    .isEqualTo(grid.count(Stencil.parse(any))
                            .subtract(grid.count(Stencil.parse(any.replace("?", "[^a]")))));
        }
    }

    @Test
    void largeBoxesThatMayAllBeMixedMatchTheCensus() {
        int[] allMixed = {0};
        Sample.forEach(90, RandomRules::any, sample -> {
            Fractal fractal = sample.withRandomSolid();
            int depth = sample.deepest(200_000);
            int scale = 1 + sample.random.nextInt(2);
            BigInteger size = BigInteger.valueOf(new int[] {260, 17, 7}[sample.axes - 1] + sample.random.nextInt(4));
            BigInteger[] offsets = Region.widen(
                    fractal.rule(), sample.position(sample.random.ints(3, 0, 9).toArray()));
            List<List<BoxCount>> byMethod = Stream.of(BoxSurvey.Method.CHEAPEST, BoxSurvey.Method.BY_TILES)
                    .map(method -> new BoxCounter(
                                    fractal.rule(),
                                    depth,
                                    fractal.solid(),
                                    scale,
                                    method,
                                    new Lanes(1, 0),
                                    Budget.STANDARD)
                            .tally(size, offsets))
                    .map(tally -> Arrays.stream(Edges.values())
                            .flatMap(
                                    edges -> Stream.of(tally.count(size, edges, false), tally.count(size, edges, true)))
                            .toList())
                    .toList();
            assertThat(byMethod.get(0)).isEqualTo(byMethod.get(1));
            allMixed[0] +=
                    byMethod.get(0).stream().allMatch(count -> count.full().signum() == 0) ? 1 : 0;
        });
        assertThat(allMixed[0]).isGreaterThan(10);
        BigInteger size = TEN.pow(10);
        Grid word = Fractal.named("fibonacci").withSolid("a").atDepth(100);
        assertThat(word.boxes().withEdges(Edges.DROP).count(List.of(size)))
                .containsExactly(
                        new BoxCount(size, word.count(Stencil.parse("?")).divide(size), ZERO));
    }
}
