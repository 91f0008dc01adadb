package org.fracgrid;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.question.box.BoxCounter;
import org.fracgrid.internal.question.box.BoxSurvey;
import org.fracgrid.internal.question.box.Lanes;
import org.fracgrid.internal.question.box.Tally;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.model.BoxCount;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Edges;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class BoxesTest {
    private static final List<BigInteger> IMAGEJ_SIZES = Numbers.parseList("2,3,4,6,8,12,16,32,64");

    private static BoxCount naiveCount(NaiveGrid grid, int axes, int size, int[] offset, Edges edges) {
        // By box: its cells inside the grid, and its solid cells.
        Map<List<Integer>, long[]> boxes = new HashMap<>();
        for (int[] cell : NaiveGrid.places(grid.shape)) {
            long[] box = boxes.computeIfAbsent(
                    IntStream.range(3 - axes, 3)
                            .mapToObj(axis -> Math.floorDiv(cell[axis] - offset[axis], size))
                            .toList(),
                    key -> new long[2]);
            box[0]++;
            box[1] += grid.at(cell[0], cell[1], cell[2]);
        }
        long volume = (long) Math.pow(size, axes);
        List<long[]> kept = boxes.values().stream()
                .filter(box -> edges != Edges.DROP || box[0] == volume)
                .toList();
        return new BoxCount(
                BigInteger.valueOf(size),
                BigInteger.valueOf(kept.stream().filter(box -> box[1] > 0).count()),
                BigInteger.valueOf(kept.stream()
                        .filter(box -> box[1] == (edges == Edges.CLIP ? box[0] : volume))
                        .count()));
    }

    private static Sample anyRule(int number) {
        return number % 5 < 3 ? RandomRules.uniform(number) : RandomRules.anyShape(number);
    }

    /** Returns the built grid with each cell repeated. */
    private static NaiveGrid pixels(Sample sample, Fractal fractal, int depth, int scale) {
        NaiveGrid cells = sample.solid(fractal, depth);
        int[] times = IntStream.range(0, 3)
                .map(axis -> axis < 3 - sample.axes ? 1 : scale)
                .toArray();
        return NaiveGrid.of(
                IntStream.range(0, 3)
                        .map(axis -> cells.shape[axis] * times[axis])
                        .toArray(),
                (z, y, x) -> cells.at(z / times[0], y / times[1], x / times[2]));
    }

    private static int randomScale(Sample sample) {
        return sample.random.nextInt(4) > 0 ? 1 : 2 + sample.random.nextInt(4 - sample.axes);
    }

    private static Map<BigInteger, BigInteger> table(String text) {
        return Fractal.named("carpet").atDepth(6).boxes().readTable(text, "table");
    }

    @Test
    void everyConventionAndMethodMatchesTheBuiltGrid() {
        Sample.forEach(700, BoxesTest::anyRule, sample -> {
            Fractal fractal = sample.withRandomSolid();
            int scale = randomScale(sample);
            int depth = sample.depth(1500 / scale / scale);
            NaiveGrid built = pixels(sample, fractal, depth, scale);
            int unit = sample.random.nextInt(3) == 0 ? scale * sample.factors[3 - sample.axes] : 1;
            int size = unit * (1 + sample.random.nextInt(sample.random.nextBoolean() ? 5 : 20));
            int[] offset = sample.random.nextBoolean()
                    ? new int[3]
                    : sample.random.ints(3, -30, 30).map(value -> unit * value).toArray();
            BigInteger side = BigInteger.valueOf(size);
            Boxes boxes = fractal.atDepth(depth).boxes().withScale(scale).withOffset(sample.position(offset));
            for (Edges edges : Edges.values()) {
                assertThat(boxes.withEdges(edges).count(List.of(side)))
                        .as(edges.name())
                        .containsExactly(naiveCount(built, sample.axes, size, offset, edges));
            }
            BoxSurvey.Method method =
                    sample.random.nextBoolean() ? BoxSurvey.Method.BY_TILES : BoxSurvey.Method.BOX_BY_BOX;
            Tally tally = new BoxCounter(
                            fractal.rule(), depth, fractal.solid(), scale, method, new Lanes(3, 0), Budget.STANDARD)
                    .tally(side, Region.widen(fractal.rule(), sample.position(offset)));
            for (Edges edges : Edges.values()) {
                assertThat(tally.count(side, edges, true))
                        .as(method + " " + edges)
                        .isEqualTo(naiveCount(built.map(cell -> 1 - cell), sample.axes, size, offset, edges));
            }
        });
    }

    @Test
    void naturalSizesOfAnyShapeMatchTheBuiltGrid() {
        Sample.forEach(150, RandomRules::anyShape, sample -> {
            Fractal fractal = sample.withRandomSolid();
            int depth = sample.depth(800);
            Boxes boxes = fractal.atDepth(depth).boxes();
            for (BoxCount count : boxes.count(fractal.isUniform() ? IMAGEJ_SIZES : boxes.naturalSizes())) {
                assertThat(count)
                        .isEqualTo(naiveCount(
                                sample.solid(fractal, depth),
                                sample.axes,
                                count.size().intValue(),
                                new int[3],
                                Edges.PAD));
            }
        });
        Boxes deep = Fractal.parse("carpet then triangle").atDepth(100).boxes();
        assertThat(deep.naturalSizes()).startsWith(Numbers.parseList("1,2,6,12").toArray(new BigInteger[0]));
        assertThat(deep.count(Numbers.parseList("6^10")).get(0).occupied()).isEqualTo(Numbers.parse("24^40"));
    }

    @Test
    void lacunarityMatchesGlidingOverTheBuiltGrid() {
        Sample.forEach(450, BoxesTest::anyRule, sample -> {
            Fractal fractal = sample.withRandomSolid();
            int scale = randomScale(sample);
            int depth = sample.depth(1000 / scale / scale);
            NaiveGrid built = pixels(sample, fractal, depth, scale);
            int size = 1 + sample.random.nextInt(sample.axes == 3 ? 4 : 9);
            int[] box = IntStream.range(0, 3)
                    .map(axis -> axis < 3 - sample.axes ? 1 : size)
                    .toArray();
            long[] masses = built.starts(box).stream()
                    .mapToLong(start -> built.cut(start, box).sum())
                    .toArray();
            long sum = Arrays.stream(masses).sum();
            Boxes boxes = fractal.atDepth(depth).boxes().withScale(scale);
            if (sum == 0) {
                assertThatThrownBy(() -> boxes.lacunarity(BigInteger.valueOf(size)))
                        .isInstanceOf(InvalidInputException.class);
            } else {
                assertThat(boxes.lacunarity(BigInteger.valueOf(size)))
                        .isEqualTo(new Fraction(
                                BigInteger.valueOf(Arrays.stream(masses)
                                                .map(mass -> mass * mass)
                                                .sum()
                                        * masses.length),
                                BigInteger.valueOf(sum * sum)));
            }
        });
    }

    /** The counts are those of release 1.0.0, whose census was written another way. */
    @Test
    void longRowsAndManyThreadsGiveTheSameCounts() {
        Fractal carpet = Fractal.named("carpet");
        BigInteger size = BigInteger.valueOf(700);
        for (Lanes lanes : List.of(new Lanes(1, 0), new Lanes(5, 0))) {
            BoxCounter counter = new BoxCounter(
                    carpet.rule(), 12, carpet.solid(), 1, BoxSurvey.Method.BY_TILES, lanes, Budget.STANDARD);
            assertThat(counter.tally(size, Vectors.zeros(3))
                            .count(size, Edges.PAD, false)
                            .occupied())
                    .isEqualTo(357870);
            assertThat(counter.lacunarity(size))
                    .hasToString("3918661378086486298213278307251/2190972482662578798391180187168");
        }
    }

    @Test
    void aRefusalNamesABudgetThatWillDo() {
        BigInteger size = BigInteger.valueOf(200);
        Fractal sponge = Fractal.named("menger");
        BudgetException refusal = catchThrowableOfType(
                BudgetException.class, () -> sponge.atDepth(100).boxes().count(List.of(size)));
        assertThat(refusal.isNeedKnown()).isTrue();
        assertThatThrownBy(() -> sponge.withBudget(Budget.STANDARD.withMultiple(refusal.neededMultiple() - 1))
                        .atDepth(100)
                        .boxes()
                        .count(List.of(size)))
                .isInstanceOfSatisfying(
                        BudgetException.class,
                        again -> assertThat(again.neededMultiple()).isEqualTo(refusal.neededMultiple()));
    }

    @Test
    void sizesAreCountedOnlyAsTheyAreRead() {
        Boxes boxes = Fractal.named("menger").atDepth(100).boxes();
        Iterator<BoxCount> counts = boxes.countEach(Numbers.parseList("3,200")).iterator();
        assertThat(counts.next().occupied()).isEqualTo(Numbers.parse("20^99"));
        assertThatThrownBy(counts::next).isInstanceOf(BudgetException.class);
    }

    @Test
    void boxesAtAllOffsetsAddUpToPatternCountsAtDepth150() {
        Sample.forEach(24, number -> Sample.generator(number, 1 + number % 2), sample -> {
            Grid grid = sample.fractal.atDepth(150);
            BigInteger full = ZERO;
            BigInteger occupied = ZERO;
            int rows = sample.axes == 2 ? 5 : 1;
            for (int[] offset : NaiveGrid.places(new int[] {1, rows, 5})) {
                BoxCount count = grid.boxes()
                        .withOffset(sample.position(offset))
                        .withEdges(Edges.DROP)
                        .count(List.of(BigInteger.valueOf(5)))
                        .get(0);
                full = full.add(count.full());
                occupied = occupied.add(count.occupied());
            }
            Function<String, BigInteger> filledWith =
                    cell -> grid.count(Stencil.parse((cell.repeat(5) + "/").repeat(rows)));
            assertThat(full).isEqualTo(filledWith.apply("X"));
            assertThat(occupied).isEqualTo(filledWith.apply("?").subtract(filledWith.apply(".")));
        });
    }

    @Test
    void theCarpetHasImageJsCountsAndTheKnownLacunarity() {
        List<BoxCount> counts = Fractal.named("carpet").atDepth(6).boxes().count(IMAGEJ_SIZES);
        assertThat(counts.stream().map(BoxCount::occupied).toList())
                .isEqualTo(Numbers.parseList("82680,32768,23340,10396,6520,2934,1768,456,134"));
        assertThat(Math.round(100 * BoxCount.slope(counts).orElseThrow())).isEqualTo(184);
        assertThat(Numbers.parseList("2,3,9").stream()
                        .map(Fractal.named("carpet").atDepth(3).boxes()::lacunarity)
                        .map(Fraction::toString))
                .containsExactly("28561/23409", "130625/111392", "21562169/20070400");
    }

    @Test
    void hugeSizesAreCountedToo() {
        Boxes boxes = Fractal.named("carpet").atDepth(100).boxes();
        assertThat(boxes.count(Numbers.parseList("3^60, 3^99+1")).stream().map(BoxCount::occupied))
                .containsExactly(Numbers.parse("8^40"), BigInteger.valueOf(9));
        assertThat(boxes.naturalSizes()).hasSize(101);
    }

    @Test
    void aCheckNamesTheConventionThatMadeTheTable() {
        Sample.forEach(200, BoxesTest::anyRule, sample -> {
            Fractal fractal = sample.withRandomSolid();
            int scale = randomScale(sample);
            int depth = sample.deepest(1500 / scale / scale);
            BoxConvention.Offset alignment = any(BoxConvention.Offset.values(), sample);
            boolean padded = alignment == BoxConvention.Offset.PADDED_CENTRED;
            BoxConvention convention = new BoxConvention(
                    any(BoxConvention.Kind.values(), sample),
                    padded ? Edges.PAD : any(Edges.values(), sample),
                    alignment,
                    sample.random.nextBoolean());
            NaiveGrid built =
                    pixels(sample, fractal, depth, scale).map(cell -> convention.inverted() ? 1 - cell : cell);
            Map<BigInteger, BigInteger> table = new HashMap<>();
            boolean inCorner = padded || alignment == BoxConvention.Offset.BOUNDING_BOX;
            int canvas =
                    2 * Integer.highestOneBit(Arrays.stream(built.shape).max().orElseThrow());
            for (int size : new int[] {2, 5, 7}) {
                int[] offset = IntStream.range(0, 3)
                        .map(axis -> switch (convention.offset()) {
                            case CORNER -> 0;
                            case CENTRED -> -Math.floorMod(-built.shape[axis], size) / 2;
                            case CENTRED_INSIDE -> built.shape[axis] % size / 2;
                            case PADDED_CENTRED ->
                                built.shape[axis] == 1 ? 0 : -(canvas - built.shape[axis]) / 2 % size;
                            case BOUNDING_BOX ->
                                NaiveGrid.places(built.shape).stream()
                                        .filter(cell -> built.at(cell[0], cell[1], cell[2]) == 1)
                                        .mapToInt(cell -> cell[axis])
                                        .min()
                                        .orElse(0);
                        })
                        .toArray();
                inCorner &= Arrays.equals(offset, new int[3]);
                if (!convention.inverted()) {
                    assertThat(fractal.atDepth(depth)
                                    .boxes()
                                    .withScale(scale)
                                    .withAlignment(convention.offset())
                                    .count(List.of(BigInteger.valueOf(size))))
                            .containsExactly(naiveCount(built, sample.axes, size, offset, Edges.PAD));
                }
                table.put(
                        BigInteger.valueOf(size),
                        convention.kind().of(naiveCount(built, sample.axes, size, offset, convention.edges())));
            }
            assertThat(fractal.atDepth(depth)
                            .boxes()
                            .withScale(scale)
                            .check(table)
                            .matches())
                    .contains(
                            inCorner
                                    ? new BoxConvention(
                                            convention.kind(),
                                            convention.edges(),
                                            BoxConvention.Offset.CORNER,
                                            convention.inverted())
                                    : convention);
        });
    }

    @Test
    void imageJStartsAtTheBoundingBoxAndMaySeeSeveralPixelsACell() {
        BoxCheck plane = Fractal.named("plane:4,2").atDepth(4).boxes().check(table("2,13021\n3,7225\n4,4096\n6,1849"));
        assertThat(plane.matches())
                .first()
                .extracting(BoxConvention::offset)
                .isEqualTo(BoxConvention.Offset.BOUNDING_BOX);
        assertThat(Fractal.named("carpet").atDepth(2).boxes().withScale(2).count(Numbers.parseList("2,3,6")).stream()
                        .map(BoxCount::occupied))
                .isEqualTo(Numbers.parseList("64,32,8"));
    }

    @Test
    void swappedColumnsAreNoticed() {
        Boxes boxes = Fractal.named("carpet").atDepth(6).boxes();
        assertThat(boxes.fitsSwapped(boxes.readTable("82680,2\n23340,4\n6520,8", "table")))
                .isTrue();
        assertThat(boxes.fitsSwapped(boxes.readTable("82680,2\n23341,4\n6520,8", "table")))
                .isFalse();
        assertThat(boxes.fitsSwapped(boxes.readTable("2,82680\n4,0", "table"))).isFalse();
    }

    private static <T> T any(T[] values, Sample sample) {
        return values[sample.random.nextInt(values.length)];
    }

    @Test
    void aCheckThatFailsShowsTheRowsThatDiffer() {
        BoxCheck check = Fractal.named("carpet").atDepth(6).boxes().check(table("2,82680\n4,23341\n8,6520"));
        assertThat(check.matches()).isEmpty();
        assertThat(check.closest())
                .isEqualTo(
                        new BoxConvention(BoxConvention.Kind.OCCUPIED, Edges.PAD, BoxConvention.Offset.CORNER, false));
        assertThat(check.differences())
                .containsExactly(new BoxCheck.Difference(
                        BigInteger.valueOf(4), BigInteger.valueOf(23_341), BigInteger.valueOf(23_340)));
    }
}
