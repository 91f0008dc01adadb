package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.question.patch.Sameness;
import org.fracgrid.internal.question.patch.Survey;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LawTest {
    private static final Pattern TERM = Pattern.compile("a\\((?:(\\d+)\\*)?n(?:\\+(\\d+))?\\)");
    private static final Pattern PIECES = Pattern.compile("For n >= (\\d+), let (?:m = n - (\\d) and)?");
    private static final Pattern PIECE = Pattern.compile("  a\\(n\\) = (.*?)(?: for .* < (.*))?[,.]");

    /** Evaluates a sum of products as the laws print them, perhaps in brackets over a number. */
    private static Fraction evaluate(String text, Function<String, BigInteger> values) {
        boolean over = text.startsWith("(");
        String sum = over ? text.substring(1, text.lastIndexOf(')')) : text;
        BigInteger above = ZERO;
        BigInteger below = ONE;
        for (String product : sum.replace(" - ", " + -").split(" \\+ ", -1)) {
            BigInteger times = BigInteger.valueOf(product.startsWith("-") ? -1 : 1);
            BigInteger divisor = ONE;
            for (Matcher factor = Pattern.compile("(/?)(a\\(.*?\\)|\\d+|[mnp])(?:\\^(\\d))?")
                            .matcher(product);
                    factor.find(); ) {
                BigInteger value = factor.group(2).matches("\\d+")
                        ? new BigInteger(factor.group(2))
                        : values.apply(factor.group(2));
                value = value.pow(factor.group(3) == null ? 1 : Integer.parseInt(factor.group(3)));
                times = factor.group(1).isEmpty() ? times.multiply(value) : times;
                divisor = factor.group(1).isEmpty() ? divisor : divisor.multiply(value);
            }
            above = above.multiply(divisor).add(times.multiply(below));
            below = below.multiply(divisor);
        }
        return new Fraction(
                above, over ? below.multiply(new BigInteger(text.substring(text.lastIndexOf('/') + 1))) : below);
    }

    private static long argument(String term, long n) {
        Matcher parts = TERM.matcher(term);
        assertThat(parts.matches()).as(term).isTrue();
        return (parts.group(1) == null ? 1 : Long.parseLong(parts.group(1))) * n
                + (parts.group(2) == null ? 0 : Long.parseLong(parts.group(2)));
    }

    /** Finds a term as a reader would, from the printed first terms and recurrences alone. */
    private static BigInteger byRecurrences(Law law, long x, Map<Long, BigInteger> known) {
        if (x < law.firstTerms().size()) {
            return law.firstTerms().get((int) x);
        }
        if (!known.containsKey(x)) {
            List<BigInteger> values = new ArrayList<>();
            for (String equation : law.recurrences()) {
                String[] sides = equation.split(" = ", -1);
                long multiple = argument(sides[0], 1) - argument(sides[0], 0);
                if (x % multiple == argument(sides[0], 0)) {
                    assertThat(x / multiple).isGreaterThanOrEqualTo(law.validFrom());
                    Fraction value = evaluate(sides[1], term -> {
                        assertThat(argument(term, x / multiple)).isLessThan(x);
                        return byRecurrences(law, argument(term, x / multiple), known);
                    });
                    assertThat(value.denominator()).isOne();
                    values.add(value.numerator());
                }
            }
            assertThat(values).as("left sides for %s", x).hasSize(1);
            known.put(x, values.get(0));
        }
        return known.get(x);
    }

    /** Returns a term by the printed closed form or pieces, or null where they claim nothing. */
    private static Fraction byPolynomials(Law law, long n) {
        if (law.closedForm().isPresent()) {
            return n < law.closedFrom().orElseThrow()
                    ? null
                    : evaluate(law.closedForm().orElseThrow(), name -> BigInteger.valueOf(n));
        }
        Matcher heading = PIECES.matcher(law.toString());
        if (!heading.find() || n < Long.parseLong(heading.group(1))) {
            return null;
        }
        long m = n - (heading.group(2) == null ? 0 : Long.parseLong(heading.group(2)));
        long p = LongStream.iterate(1, power -> power * law.base())
                .filter(power -> power > m / law.base())
                .findFirst()
                .orElseThrow();
        Function<String, BigInteger> values = name -> BigInteger.valueOf(name.equals("p") ? p : m);
        for (String line : law.toString().lines().toList()) {
            Matcher piece = PIECE.matcher(line);
            if (piece.matches()) {
                Fraction end = piece.group(2) == null
                        ? new Fraction(BigInteger.valueOf(m + 1), ONE)
                        : evaluate(piece.group(2), values);
                if (end.denominator().multiply(BigInteger.valueOf(m)).compareTo(end.numerator()) < 0) {
                    return evaluate(piece.group(1), values);
                }
            }
        }
        throw new AssertionError("no piece for " + n + " in " + law);
    }

    /** Holds all that a law prints to its own terms, at small numbers and a few large ones. */
    private static void assertPrintsItsTerms(Law law) {
        Map<Long, BigInteger> known = new HashMap<>();
        LongStream.concat(LongStream.range(0, 70), new Random(1).longs(3, 1000, 1_000_000))
                .forEach(n -> {
                    BigInteger term = law.at(BigInteger.valueOf(n));
                    assertThat(byRecurrences(law, n, known))
                            .as("a(%s) of %s", n, law)
                            .isEqualTo(term);
                    assertThat(byPolynomials(law, n)).as("a(%s) of %s", n, law).isIn(null, new Fraction(term, ONE));
                });
        law.closedFrom().stream()
                .filter(from -> from > 0)
                .mapToObj(from -> BigInteger.valueOf(from - 1))
                .forEach(before -> assertThat(evaluate(law.closedForm().orElseThrow(), name -> before))
                        .isNotEqualTo(new Fraction(law.at(before), ONE)));
    }

    private static boolean hasOneFactor(Sample sample) {
        return Arrays.stream(sample.factors).skip(3 - sample.axes).distinct().count() == 1;
    }

    private static boolean hasSmallLaws(Sample sample) {
        return hasOneFactor(sample)
                && sample.factors[2] <= 5 - sample.axes
                && sample.fractal.rule().symbolCount() <= 7 - 2 * sample.axes + sample.axes / 3;
    }

    private static long[] terms(Law law, int count) {
        return LongStream.range(0, count)
                .map(n -> law.at(BigInteger.valueOf(n)).longValueExact())
                .toArray();
    }

    @Test
    void patchLawsOfRandomRulesMatchNaming() {
        int[] compared = new int[3];
        Sample.forEach(200, number -> number % 6 == 0 ? Sample.of(number / 2) : Sample.generator(number, 2), sample -> {
            if (hasSmallLaws(sample) && (sample.axes == 1 || sample.factors[2] == 2)) {
                Law law = Law.ofPatches(sample.fractal);
                assertThat(law.at(ZERO)).isOne();
                for (int side : new int[] {1, 2, 3, 4, 5, 9, 10, 16, 17, 28}) {
                    Shape size = new Shape(1, sample.axes == 1 ? 1 : side, side);
                    assertThat(law.at(BigInteger.valueOf(side)))
                            .isEqualTo(new Survey(sample.fractal.rule(), size, Sameness.EQUAL, Budget.STANDARD)
                                    .countAtAnyDepth());
                }
                assertPrintsItsTerms(law);
                compared[sample.axes]++;
            }
        });
        assertThat(Arrays.stream(compared).skip(1)).allMatch(count -> count >= 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"carpet", "squiral", "table", "chair", "haferman", "rudin-shapiro", "dust-3d"})
    void catalogueLawsPrintTheirTerms(String name) {
        assertPrintsItsTerms(Law.ofPatches(Fractal.named(name)));
    }

    @Test
    void lawsReadAsPublished() {
        assertThat(Law.ofPatches(Fractal.named("thue-morse")).recurrences())
                .containsExactly("a(2*n) = a(n+1) + a(n)", "a(2*n+1) = 2*a(n+1)");
        assertThat(Law.ofPatches(Fractal.named("triangle")).toString())
                .startsWith("a(n) = 4*n^2 - 6*n + 4 for n >= 1.\n");
        assertThat(Law.ofPatches(Fractal.named("paperfolding")).toString()).startsWith("a(n) = 4*n for n >= 7.\n");
        Law squiral = Law.ofPatches(Fractal.named("squiral"));
        assertThat(squiral.closedForm()).isEmpty();
        assertThat(squiral.toString()).contains("a(n) = 12*m^2 + 20*p*m - 18*p^2 for p <= m < 2*p");
        // OEIS A375874 and A006048.
        assertThat(squiral.at(BigInteger.valueOf(10_000))).isEqualTo(1736987814);
        assertThat(terms(Law.bySize(Fractal.named("pascal:3"), Stencil.parse("[^0]")), 13))
                .containsExactly(0, 1, 3, 6, 8, 12, 18, 21, 27, 36, 38, 42, 48);
    }

    @Test
    void fredkinsReplicatorHasSloanesRecurrences() {
        // OEIS A160239.
        assertThat(Law.bySlice(Fractal.named("fredkin"), Stencil.parse("1")).recurrences())
                .containsExactly("a(2*n) = a(n)", "a(4*n+1) = 8*a(n)", "a(4*n+3) = 2*a(2*n+1) + 8*a(n)");
    }

    @Test
    void theMengerSpongesPiecesMatchNaming() {
        Fractal menger = Fractal.named("menger");
        Law law = Law.ofPatches(menger);
        for (int side : new int[] {2, 3, 4, 8, 11}) {
            int named = new Survey(menger.rule(), new Shape(side, side, side), Sameness.EQUAL, Budget.STANDARD)
                    .countAtAnyDepth();
            assertThat(byPolynomials(law, side)).isEqualTo(new Fraction(BigInteger.valueOf(named), ONE));
        }
    }

    @Test
    void cornersMatchTheBuiltGrid() {
        int[] compared = new int[4];
        Sample.forEach(200, number -> number % 3 == 2 ? Sample.generator(number, 3) : Sample.of(number), sample -> {
            if (!hasSmallLaws(sample) || !sample.fractal.limit().exists()) {
                return;
            }
            int side = new int[] {0, 100, 20, 6}[sample.axes];
            int[] corner = {sample.axes > 2 ? side : 1, sample.axes > 1 ? side : 1, side};
            NaiveGrid built = NaiveGrid.of(
                    corner,
                    (z, y, x) -> sample.cell(
                            16,
                            new BigInteger[] {BigInteger.valueOf(z), BigInteger.valueOf(y), BigInteger.valueOf(x)}));
            NaivePattern pattern = NaivePattern.of(
                    built.cut(sample.box(corner, sample.axes == 1 ? 20 : 6 - sample.axes)),
                    sample.alphabet(),
                    0.3,
                    sample.random);
            long[] expected = new long[side + 1];
            for (int[] start : pattern.occurrences(built)) {
                int needed = IntStream.range(3 - sample.axes, 3)
                        .map(axis -> start[axis] + pattern.shape()[axis])
                        .max()
                        .orElseThrow();
                IntStream.rangeClosed(needed, side).forEach(n -> expected[n]++);
            }
            Law law = Law.bySize(sample.fractal, pattern.stencil());
            assertThat(terms(law, side + 1)).as(pattern.text()).isEqualTo(expected);
            assertPrintsItsTerms(law);
            compared[sample.axes]++;
        });
        assertThat(Arrays.stream(compared).skip(1)).allMatch(count -> count >= 5);
    }

    @Test
    void slicesMatchCountsInLongWindowsOrHaveNoEnd() {
        int[] outcomes = new int[2];
        Sample.forEach(500, number -> number % 4 == 0 ? Sample.of(number / 4) : Sample.generator(number, 2), sample -> {
            if (!hasSmallLaws(sample) || !sample.fractal.limit().exists()) {
                return;
            }
            NaiveGrid built = sample.build(sample.deepest(300));
            NaivePattern pattern =
                    NaivePattern.of(built.cut(sample.box(built.shape, 3)), sample.alphabet(), 0, sample.random);
            BiFunction<Integer, Integer, BigInteger> inSlice = (n, digits) -> {
                List<BigInteger> at = new ArrayList<>(Collections.nCopies(sample.axes, ZERO));
                List<BigInteger> size = new ArrayList<>(Collections.nCopies(
                        sample.axes, BigInteger.valueOf(sample.factors[2]).pow(digits)));
                at.set(0, BigInteger.valueOf(n));
                size.set(0, BigInteger.valueOf(pattern.shape()[3 - sample.axes]));
                return sample.fractal
                        .atDepth(40)
                        .count(pattern.stencil(), new Window(new Position(at), new Size(size)));
            };
            try {
                Law law = Law.bySlice(sample.fractal, pattern.stencil());
                for (int n : new int[] {0, 1, 2, 3, 5, 8, 26}) {
                    assertThat(law.at(BigInteger.valueOf(n)))
                            .as("%s in %s", pattern.text(), n)
                            .isEqualTo(inSlice.apply(n, 25));
                }
                assertPrintsItsTerms(law);
                outcomes[0]++;
            } catch (InvalidInputException e) {
                assertThat(e).hasMessageContaining("infinitely many");
                int n = Integer.parseInt(e.getMessage().split(" ", -1)[1]);
                assertThat(inSlice.apply(n, 25)).isGreaterThan(inSlice.apply(n, 15));
                outcomes[1]++;
            }
        });
        assertThat(Arrays.stream(outcomes)).allMatch(count -> count >= 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,7", "-5,2", "9,-4", "-3,-1"})
    void partsApartAndImagesCountAsInWindows(String offset) {
        Fractal pascal = Fractal.named("pascal:3");
        Grid grid = pascal.atDepth(6);
        Stencil pair = Stencil.parse("1").and(Position.parse(offset), Stencil.parse("21"));
        Window all = new Window(Position.of(0, 0), Size.of(60, 90));
        long[] byRow = new long[60];
        grid.find(pair, all, ZERO)
                .forEach(position -> byRow[position.coordinates().get(0).intValue()]++);
        assertThat(terms(Law.bySlice(pascal, pair), 50)).containsExactly(Arrays.copyOf(byRow, 50));
        assertThat(Arrays.stream(byRow).sum()).isPositive();
        for (Stencil pattern : List.of(pair, Stencil.parse("120").upTo(Symmetry.FULL))) {
            assertThat(terms(Law.bySize(pascal, pattern), 40))
                    .containsExactly(LongStream.range(0, 40)
                            .map(n -> n == 0
                                    ? 0
                                    : grid.count(pattern, new Window(Position.of(0, 0), Size.of(n, n)))
                                            .longValue())
                            .toArray());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "triangle then triangle; (1,2); X",
                "triangle then X./XX then triangle; (1,2,3); X./XX",
                "XX/X. then triangle; 1,1,(2,2,2); X?/?X",
                "X./.X then triangle; 1,2,1,(2,2); ?X/?X/?X",
                "0->01,1->10 then thue-morse; 2,(1,2); 1001011"
            })
    void stepsCountAsInTheLimitGridsWindows(String steps, String order, String text) {
        Fractal fractal = Fractal.parse(steps).withOrder(order);
        Stencil pattern = Stencil.parse(text);
        Grid grid = fractal.atDepth(30);
        int axes = fractal.axes();
        Position origin = Position.of(new long[axes]);
        long[] corners = LongStream.range(0, 70)
                .map(n -> n == 0
                        ? 0
                        : grid.count(pattern, new Window(origin, Size.of(n).inAxes(axes)))
                                .longValue())
                .toArray();
        long[] slices = new long[70];
        grid.find(pattern, new Window(origin, Size.of(80).inAxes(axes)), ZERO)
                .mapToInt(position -> position.coordinates().get(0).intValue())
                .filter(slice -> slice < slices.length)
                .forEach(slice -> slices[slice]++);
        assertThat(corners[69]).isPositive();
        assertThat(terms(Law.bySize(fractal, pattern), 70)).isEqualTo(corners);
        assertThat(terms(Law.bySlice(fractal, pattern), 70)).isEqualTo(slices);
    }

    @Test
    void cornersOfRandomStepsMatchWindows() {
        int[] compared = new int[1];
        Sample.forEach(150, number -> RandomRules.stepped(number / 2 * 9 + number % 2), sample -> {
            if (sample.fractal.isUniform()
                    && hasOneFactor(sample)
                    && sample.fractal.limit().exists()) {
                Grid grid = sample.fractal.atDepth(60);
                NaiveGrid built = sample.build(sample.deepest(300));
                Stencil pattern = NaivePattern.of(
                                built.cut(sample.box(built.shape, 2)), sample.alphabet(), 0.5, sample.random)
                        .stencil();
                Law law = Law.bySize(sample.fractal, pattern);
                for (long n : new long[] {1, 2, 3, 5, 11, 20, 50, 100, 300}) {
                    Window corner = new Window(
                            Position.of(new long[sample.axes]), Size.of(n).inAxes(sample.axes));
                    assertThat(law.at(BigInteger.valueOf(n))).isEqualTo(grid.count(pattern, corner));
                }
                compared[0]++;
            }
        });
        assertThat(compared[0]).isGreaterThan(10);
    }

    @Test
    void aPatternThatNeverOccursHasTheLawZero() {
        Law law = Law.bySize(Fractal.named("thue-morse"), Stencil.parse("0".repeat(500)));
        assertThat(law.closedForm()).contains("0");
        assertThat(law.recurrences()).containsExactly("a(2*n) = 0", "a(2*n+1) = 0");
    }

    @Test
    void aRuleWithoutOneBaseOrALimitIsToldWhy() {
        assertThatThrownBy(() -> Law.ofPatches(Fractal.named("bedford-mcmullen")))
                .hasMessageContaining("blocks are 2x3");
        assertThatThrownBy(() -> Law.bySize(Fractal.parse("a->ab,b->a"), Stencil.parse("a")))
                .hasMessageContaining("blocks of one shape");
        assertThatThrownBy(() -> Law.bySize(Fractal.named("squiral"), Stencil.parse("0")))
                .hasMessageContaining("has none");
        assertThatThrownBy(() -> Law.bySlice(Fractal.named("carpet"), Stencil.parse(".")))
                .hasMessageStartingWith("row 1 ");
    }

    @Test
    void equalSequencesHaveEqualLaws() {
        assertThat(Law.ofPatches(Fractal.named("triangle")))
                .isEqualTo(Law.ofPatches(Fractal.parse("XX/.X")))
                .isNotEqualTo(Law.ofPatches(Fractal.named("carpet")));
    }
}
