package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.question.patch.Sameness;
import org.fracgrid.internal.question.patch.Survey;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Patch;
import org.fracgrid.model.PatchFrequency;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class PatchesTest {
    private static Sample anyKind(int number) {
        return number % 2 == 0 ? RandomRules.uniform(number / 2) : RandomRules.anyShape(number / 2);
    }

    /** Lists the first patch of each class, where a class is the patches with one key. */
    private static List<Patch> naivePatches(
            Sample sample, NaiveGrid built, int[] size, Function<NaiveGrid, String> key) {
        Map<String, Patch> patches = new LinkedHashMap<>();
        for (int[] start : built.starts(size)) {
            NaiveGrid cells = built.cut(start, size);
            patches.merge(
                    key.apply(cells),
                    new Patch(cells.inline(), ONE, sample.position(start)),
                    (old, again) -> new Patch(old.cells(), old.count().add(ONE), old.first()));
        }
        return List.copyOf(patches.values());
    }

    /** Closes a patch under quarter turns, and perhaps a mirror, and returns the least image that has its shape. */
    private static String leastImage(NaiveGrid patch, int axes, boolean mirror) {
        List<NaiveGrid> images = new ArrayList<>(List.of(patch));
        Set<String> seen = new HashSet<>();
        for (int next = 0; next < images.size(); next++) {
            NaiveGrid image = images.get(next);
            int[] shape = image.shape;
            if (!seen.add(Arrays.toString(shape) + image.inline())) {
                continue;
            }
            if (axes > 1) {
                images.add(NaiveGrid.of(
                        new int[] {shape[0], shape[2], shape[1]}, (z, y, x) -> image.at(z, shape[1] - 1 - x, y)));
            }
            if (axes > 2) {
                images.add(NaiveGrid.of(
                        new int[] {shape[1], shape[0], shape[2]}, (z, y, x) -> image.at(shape[0] - 1 - y, z, x)));
            }
            if (mirror) {
                images.add(NaiveGrid.of(shape, (z, y, x) -> image.at(z, y, shape[2] - 1 - x)));
            }
        }
        return images.stream()
                .filter(image -> Arrays.equals(image.shape, patch.shape))
                .map(NaiveGrid::inline)
                .sorted()
                .findFirst()
                .orElseThrow();
    }

    private static List<BigInteger> lengths(long... lengths) {
        return Arrays.stream(lengths).mapToObj(BigInteger::valueOf).toList();
    }

    private static long[] counts(Patches patches, long first, long last) {
        return patches.counts(lengths(first), lengths(last))
                .mapToLong(BigInteger::longValueExact)
                .toArray();
    }

    @Test
    void listsMatchTheBuiltGridWhateverTheTiles() {
        Sample.forEach(600, PatchesTest::anyKind, sample -> {
            int depth = sample.depth(1000);
            NaiveGrid built = sample.build(depth);
            int[] size = sample.box(built.shape, sample.axes == 1 ? 200 : 14)[1];
            List<Patch> expected = naivePatches(sample, built, size, NaiveGrid::inline);
            Grid grid = sample.fractal.atDepth(depth);
            assertThat(Patches.of(grid).list(sample.size(size))).isEqualTo(expected);
            assertThat(Patches.of(grid).count(sample.size(size))).isEqualTo(expected.size());
            Supplier<Survey> small =
                    () -> new Survey(sample.fractal.rule(), Shape.of(size), Sameness.EQUAL, 8, Budget.STANDARD);
            assertThat(small.get().listAt(depth)).isEqualTo(expected);
            assertThat(small.get().countAt(depth)).isEqualTo(expected.size());
        });
    }

    @Test
    void classesMatchTheBuiltGrid() {
        Sample.forEach(240, PatchesTest::anyKind, sample -> {
            int depth = sample.depth(sample.axes == 3 ? 150 : 400);
            NaiveGrid built = sample.build(depth);
            int[] size = sample.box(built.shape, sample.axes == 1 ? 30 : 6 - sample.axes)[1];
            Patches patches = Patches.of(sample.fractal.atDepth(depth));
            Map<Patches, Function<NaiveGrid, String>> keys = Map.of(
                    patches.upTo(Symmetry.ROTATION), patch -> leastImage(patch, sample.axes, false),
                    patches.upTo(Symmetry.FULL), patch -> leastImage(patch, sample.axes, true),
                    patches.upToLetterCounts(),
                            patch -> Arrays.toString(
                                    Arrays.stream(patch.cells).sorted().toArray()));
            keys.forEach((classes, key) -> {
                List<Patch> expected = naivePatches(sample, built, size, key);
                assertThat(classes.list(sample.size(size))).as("%s", classes).isEqualTo(expected);
                assertThat(classes.count(sample.size(size))).as("%s", classes).isEqualTo(expected.size());
            });
        });
    }

    @Test
    void allDepthsTogetherMatchTheUnionOfTheLists() {
        Sample.forEach(240, number -> number % 6 == 4 ? Sample.generator(number, 3) : anyKind(number), sample -> {
            int[] size =
                    sample.box(sample.build(sample.deepest(500)).shape, sample.axes == 1 ? 12 : 5 - sample.axes)[1];
            Set<String> union = new HashSet<>();
            // The lists are checked above, and these rules have shown all their patches by this depth.
            long deepest = Math.min(sample.fractal.rule().lastDepth(), sample.axes == 1 ? 40 : 20);
            for (int depth = 0; depth <= deepest; depth++) {
                Patches.of(sample.fractal.atDepth(depth))
                        .list(sample.size(size))
                        .forEach(patch -> union.add(patch.cells()));
            }
            assertThat(Patches.of(sample.fractal).count(sample.size(size))).isEqualTo(union.size());
            assertThat(new Survey(sample.fractal.rule(), Shape.of(size), Sameness.EQUAL, 8, Budget.STANDARD)
                            .countAtAnyDepth())
                    .isEqualTo(union.size());
        });
    }

    @Test
    void aRangeInOneAxisMatchesNamingEachSize() {
        Sample.forEach(120, number -> anyKind(number / 2 * 6 + number % 2), sample -> {
            int longest = 1 + sample.random.nextInt(40);
            int depth = (int) Math.min(sample.fractal.rule().lastDepth(), sample.random.nextInt(30));
            long[] anyDepth = counts(Patches.of(sample.fractal), 0, longest);
            long[] atDepth = counts(Patches.of(sample.fractal.atDepth(depth)), 0, longest);
            assertThat(anyDepth).hasSize(longest + 1).startsWith(1);
            for (int length : new int[] {1, 1 + longest / 2, longest}) {
                Supplier<Survey> survey = () ->
                        new Survey(sample.fractal.rule(), new Shape(1, 1, length), Sameness.EQUAL, Budget.STANDARD);
                assertThat(anyDepth[length]).isEqualTo(survey.get().countAtAnyDepth());
                assertThat(atDepth[length]).isEqualTo(survey.get().countAt(depth));
            }
        });
    }

    @Test
    void frequenciesMatchThoseOfEachPatchsFormula() {
        Sample.forEach(90, number -> number % 6 >= 4 ? Sample.generator(number, 2) : anyKind(number), sample -> {
            if (sample.fractal.rule().lastDepth() != Long.MAX_VALUE) {
                assertThatThrownBy(() -> Patches.of(sample.fractal).frequencies(Size.of(2)))
                        .hasMessageContaining("order ends");
                return;
            }
            Size size = sample.size(sample.box(sample.build(sample.deepest(500)).shape, sample.axes == 1 ? 200 : 2)[1]);
            List<PatchFrequency> listed = Patches.of(sample.fractal).frequencies(size);
            assertThat(Patches.of(sample.fractal).count(size)).isEqualTo(listed.size());
            assertThat(listed.stream()
                            .map(patch -> patch.cells().codePoints().toArray())
                            .toList())
                    .isSortedAccordingTo(Arrays::compare);
            for (int tried = 0; tried < 3; tried++) {
                PatchFrequency patch = listed.get(sample.random.nextInt(listed.size()));
                assertThat(patch.frequency())
                        .isEqualTo(sample.fractal
                                .count(Stencil.parse(patch.cells()))
                                .formula()
                                .limit());
            }
        });
    }

    @Test
    void aContextMayHaveMoreDescendantsThanALongHolds() {
        Fractal wide = Fractal.parse("X".repeat(299) + "./" + "X".repeat(300));
        List<PatchFrequency> listed = Patches.of(wide).frequencies(Size.of(140, 1));
        assertThat(listed).isNotEmpty();
        for (PatchFrequency patch : List.of(listed.get(0), listed.get(listed.size() - 1))) {
            assertThat(patch.frequency())
                    .isEqualTo(
                            wide.count(Stencil.parse(patch.cells())).formula().limit());
        }
    }

    @Test
    void aClassHasTheFrequencyOfAllItsMembers() {
        assertThat(Patches.of(Fractal.named("thue-morse")).upToLetterCounts().frequencies(Size.of(2)))
                .extracting(patch -> patch.cells() + " " + patch.frequency().orElseThrow())
                .containsExactly("00 1/6", "01 2/3", "11 1/6");
    }

    @Test
    void patchesThatOnlyTheSeedHasCount() {
        Fractal fading = Fractal.parse("a->bb,b->bb").withSeed("a".repeat(200) + "b".repeat(200));
        assertThat(Patches.of(fading).count(Size.of(200))).isEqualTo(201);
        assertThat(Patches.of(fading.atDepth(1)).count(Size.of(200))).isOne();
    }

    @Test
    void aSizeLargerThanTheGridHasNoPatch() {
        assertThat(Patches.of(Fractal.named("carpet").atDepth(2)).list(Size.of(10)))
                .isEmpty();
        assertThat(Patches.of(Fractal.parse("X/./X")).count(Size.of(2))).isZero();
    }

    @Test
    void listedCountsAndPositionsAgreeWithCountAndFindAtDepth200() {
        for (String rule : List.of("chair", "a->ab/cd,b->a/c,c->ab,d->a")) {
            Grid grid = Fractal.parse(rule).atDepth(200);
            assertThat(Patches.of(grid).list(Size.of(3))).isNotEmpty().allSatisfy(patch -> {
                assertThat(patch.count()).isEqualTo(grid.count(Stencil.parse(patch.cells())));
                assertThat(grid.find(Stencil.parse(patch.cells()), grid.bounds(), ZERO)
                                .findFirst())
                        .contains(patch.first());
            });
        }
    }

    @Test
    void theCarpetHasWalnutsNumberOfPatchesOfSide100() {
        assertThat(Patches.of(Fractal.named("carpet")).count(Size.of(100))).isEqualTo(89_426);
    }

    @Test
    void publishedValuesHold() {
        // OEIS A005942, A375874, A006697 and A214613.
        assertThat(Patches.of(Fractal.named("thue-morse")).count(Size.parse("10^18")))
                .isEqualTo(3152921504606846974L);
        assertThat(Patches.of(Fractal.named("squiral")).count(Size.of(10_000))).isEqualTo(1736987814);
        assertThat(counts(Patches.of(Fractal.parse("a->aab,b->b")), 1, 13))
                .containsExactly(2, 4, 6, 9, 13, 17, 22, 28, 35, 43, 51, 60, 70);
        assertThat(counts(Patches.of(Fractal.named("paperfolding")).upToLetterCounts(), 1, 20))
                .containsExactly(2, 3, 4, 3, 4, 5, 4, 3, 4, 5, 6, 5, 4, 5, 4, 3, 4, 5, 6, 5);
    }

    @Test
    void fibonacciWordsHaveOnePatchMoreThanTheirLengthOnEachAxis() {
        assertThat(counts(Patches.of(Fractal.parse("a->ab,b->a")), 0, 20_000))
                .isEqualTo(LongStream.rangeClosed(1, 20_001).toArray());
        assertThat(Patches.of(Fractal.parse("a->ab/cd,b->a/c,c->ab,d->a")).counts(lengths(4, 1), lengths(4, 30)))
                .isEqualTo(LongStream.rangeClosed(2, 31)
                        .mapToObj(count -> BigInteger.valueOf(5 * count))
                        .toList());
    }

    @Test
    void aRangeWithoutEndIsLazy() {
        assertThat(Patches.of(Fractal.named("triangle"))
                        .counts(lengths(0), List.of(BigInteger.TEN.pow(100)))
                        .skip(500)
                        .findFirst())
                .contains(BigInteger.valueOf(4 * 500 * 500 - 6 * 500 + 4));
    }

    @Test
    void aHugeSizeThatNeedsNamingIsToldWhatCouldBeCounted() {
        assertThatThrownBy(() ->
                        Patches.of(Fractal.named("carpet")).upTo(Symmetry.FULL).count(Size.parse("10^20")))
                .hasMessageContaining("which is 10^9; larger patches can be counted only");
    }

    @Test
    void badRangesAreRefused() {
        Patches patches = Patches.of(Fractal.named("carpet"));
        assertThatThrownBy(() -> patches.counts(lengths(1, 1), lengths(2, 2))).hasMessageContaining("only one length");
        assertThatThrownBy(() -> patches.counts(lengths(3), lengths(2))).hasMessageContaining("must grow");
        assertThatThrownBy(() -> patches.counts(lengths(-1), lengths(2))).hasMessageContaining("at least 0");
        assertThatThrownBy(() -> patches.counts(lengths(1, 1, 1), lengths(1, 1, 2)))
                .hasMessageContaining("3 numbers");
    }
}
