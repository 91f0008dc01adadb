package org.fracgrid.internal.read.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PowerSeriesTest {
    private static final int[][] MODULI = {
        {2, 2}, {3, 3}, {4, 2}, {5, 5}, {7, 7}, {8, 2}, {9, 3}, {16, 2}, {25, 5}, {27, 3}
    };

    private record Typed(String text, NaiveSeries value) {}

    private static Rule read(String text) {
        return new Rule(PowerSeries.read(text, "rule", Budget.STANDARD));
    }

    @Test
    void aRatioShowsTheCoefficientsOfLongDivision() {
        Random random = new Random(1);
        int compared = 0;
        for (int trial = 0; trial < 300; trial++) {
            int[] modulus = MODULI[random.nextInt(MODULI.length)];
            int axes = 1 + random.nextInt(3);
            Shape box = box(axes, new int[] {500, 33, 10}[axes - 1]);
            Typed top = polynomial(random, axes, box, modulus[0], random.nextInt(7) - 3);
            Typed bottom = polynomial(random, axes, box, modulus[0], modulus[1] * random.nextInt(3) - 1);
            String text = top.text + "/" + bottom.text + " mod " + modulus[0];
            compared += compare(text, top.value.over(bottom.value).values, box);
        }
        assertThat(compared).isGreaterThan(150);
    }

    @Test
    void rowNShowsTheNthPower() {
        Random random = new Random(2);
        int compared = 0;
        for (int trial = 0; trial < 200; trial++) {
            int[] modulus = MODULI[random.nextInt(MODULI.length)];
            int variables = 1 + random.nextInt(2);
            int side = variables == 1 ? 40 : 12;
            Shape slice = box(variables, side);
            Typed start = polynomial(random, variables, slice, modulus[0], 1 + random.nextInt(3));
            Typed base = polynomial(random, variables, slice, modulus[0], random.nextInt(3));
            int[] expected = new int[side * slice.cells()];
            NaiveSeries power = start.value;
            for (int n = 0; n < side; n++, power = power.times(base.value)) {
                System.arraycopy(power.values, 0, expected, n * slice.cells(), slice.cells());
            }
            compared += compare(start.text + base.text + "^n mod " + modulus[0], expected, box(variables + 1, side));
        }
        assertThat(compared).isGreaterThan(100);
    }

    /** Returns 0 if the rule is past the limit on symbols, and else 1. */
    private static int compare(String text, int[] expected, Shape box) {
        assertThat(PowerSeries.looksLike(text)).as(text).isTrue();
        Rule rule;
        try {
            rule = read(text);
        } catch (LimitException e) {
            assertThat(e).hasMessageMatching(".*past (the limit on symbols|its budget).*");
            return 0;
        }
        assertThat(rule.axes()).as(text).isEqualTo(box.axes());
        assertThat(cells(rule, box)).as(text).isEqualTo(expected);
        assertThat(distinctFutures(rule)).as(text).isEqualTo(rule.blockCount());
        return 1;
    }

    private static Shape box(int axes, int side) {
        return new Shape(axes > 2 ? side : 1, axes > 1 ? side : 1, side);
    }

    /** The last term names the last variable, so that the text has all the axes. */
    private static Typed polynomial(Random random, int variables, Shape box, int modulus, int constant) {
        NaiveSeries value = new NaiveSeries(box, modulus);
        value.add(constant, 0, 0, 0);
        StringBuilder text = new StringBuilder("(" + constant);
        for (int terms = 1 + random.nextInt(3); terms > 0; terms--) {
            int coefficient = random.nextInt(7) - 3;
            int[] powers = new int[3];
            powers[terms == 1 ? variables - 1 : random.nextInt(variables)]++;
            powers[random.nextInt(variables)] += random.nextInt(variables == 1 ? 4 : 2);
            value.add(coefficient, powers[0], powers[1], powers[2]);
            text.append(coefficient < 0 ? " - " : "+").append(Math.abs(coefficient));
            for (int variable = 0; variable < variables; variable++) {
                text.append(pick(random, "", "*", " ")).append("xyz".charAt(variable));
                text.append(powers[variable] == 1 ? "" : pick(random, "^", "**", " ^ ") + powers[variable]);
            }
        }
        return new Typed(text + ")", value);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static int[] cells(Rule rule, Shape box) {
        return IntStream.range(0, box.cells())
                .map(i ->
                        residue(rule, symbolAt(rule, box.coordinate(i, 0), box.coordinate(i, 1), box.coordinate(i, 2))))
                .toArray();
    }

    private static int symbolAt(Rule rule, int z, int y, int x) {
        int p = rule.commonFactor();
        return x + y + z == 0
                ? rule.seed().at(0)
                : rule.block(symbolAt(rule, z / p, y / p, x / p)).at(z % p, y % p, x % p);
    }

    private static int residue(Rule rule, int symbol) {
        return Integer.parseInt(rule.codes().text(rule.codeOf(symbol)), Character.MAX_RADIX);
    }

    /** Moore's refinement. */
    private static int distinctFutures(Rule rule) {
        int[] classes = IntStream.range(0, rule.blockCount()).map(rule::codeOf).toArray();
        for (int before = 0; ; ) {
            TupleTable table = new TupleTable();
            int[] old = classes;
            classes = IntStream.range(0, old.length)
                    .map(symbol -> table.intern(IntStream.concat(
                                    IntStream.of(symbol),
                                    IntStream.range(0, rule.factors().cells()).map(rule.block(symbol)::at))
                            .map(member -> old[member])
                            .toArray()))
                    .toArray();
            if (table.size() == before) {
                return before;
            }
            before = table.size();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "(1+x+x^2)^n mod 2, 4",
        "((1+x+x^2)*(1+y+y^2)-x*y)^n mod 2, 13",
        "(1+x)^n mod 4, 8",
        "(1+x)^n mod 8, 46",
        "(1+x)^n mod 9, 39",
        "(1+x)^n mod 16, 278",
        "(1+x)^n mod 61, 61",
        "1/(1-x-y-x*y) mod 3, 3",
        "2x mod 2, 1"
    })
    void knownRulesHaveTheFewestSymbols(String text, int symbols) {
        Rule rule = read(text);
        assertThat(rule.blockCount()).isEqualTo(symbols);
        assertThat(rule.block(rule.seed().at(0)).at(0)).isEqualTo(rule.seed().at(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (1/x + 1 + x)^n mod 2            | (1+x+x^2)^n mod 2
            (x^-1+1+x)**n (mod 2)            | (1+x+x^2)^n mod 2
            (X⁻¹ + 1 + X)ⁿ MOD 2             | (1+x+x^2)^n mod 2
            (1+x+x^{2})^{n}mod2              | (1+x+x^2)^n mod 2
            (1/x+x+1/y+y)^n modulo 2         | (y+x^2*y+x+x*y^2)^n mod 2
            (2/x+1+x)^n mod 2                | (x+x^2)^n mod 2
            1/x + 1 + x mod 2                | 1+x+x^2 mod 2
            1/(1−x−y−x·y) mod(3)             | 1/(1-x-y-x*y) mod 3
            [1-x-y-xy]^(-1) mod 3            | 1/(1-x-y-x*y) mod 3
            1/(1-2x-x²y) mod 3^1             | 1/(1-2*x-x^2*y) mod 3
            -x^2/(1-x) mod 5                 | 4*x*x/(1-x) mod 5
            x/(x-x^2) mod 3                  | 1/(1-x) mod 3
            1/(1/x+1+x) mod 2                | x/(1+x+x^2) mod 2
            1/(1-x) + 1/(1+x) mod 5          | 2/(1-x^2) mod 5
            1/(1-x)/(1-y) mod 2              | 1/((1-x)(1-y)) mod 2
            1/(1-x/2) mod 5                  | 1/(1-3x) mod 5
            (1+x)^n mod 2**2                 | 1/(1-y-xy) mod 4
            (1+x)^(2n+1) mod 3               | (1+x)(1+2x+x^2)^n mod 3
            (1+x)^(2*n) mod 3                | ((1+x)^n)^2 mod 3
            (1+x)^n (1-x)^n mod 3            | (1-x^2)^n mod 3
            1/(1-x)^(n+1) mod 3              | 1/(1-x-y) mod 3
            (1-x)^-n mod 3                   | (1-x)/(1-x-y) mod 3
            """)
    void spellingsOfOneSeriesGiveOneRule(String typed, String plain) {
        assertThat(PowerSeries.looksLike(typed)).isTrue();
        assertThat(read(typed)).usingRecursiveComparison().isEqualTo(read(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1/(1-x-y)                | needs a modulus
            1/(1-x-y) mod            | a number must follow
            (1+x)^n mod 12           | ask for mod 4 and mod 3
            (1+x)^n mod 1            | 2 or more
            (1+x)^n mod 64           | up to 61
            (1+x)^n mod 10^9+7       | up to 61
            (1+x)^n mod 10^30        | up to 61
            1/(2-x) mod 4            | constant term, 2, is a multiple of 2
            1/(x+y) mod 2            | constant term is 0
            1/(x-x^2) mod 2          | constant term is 0
            1/x mod 2                | constant term is 0
            1/(x-x) mod 2            | character 2: this divides by 0
            1/(1-x)(1-y) mod 2       | character 8: it is ambiguous
            1/2x mod 3               | character 4: it is ambiguous
            1/(1-x2) mod 3           | character 7: a number needs an operator
            1 2 mod 3                | character 3: a number needs an operator
            x^2^3 mod 3              | character 4: a power of a power
            1/(1-t) mod 3            | character 6: 't' is no variable
            1/(1-x mod 3             | character 3: this bracket is never closed
            1-x) mod 3               | character 4: this bracket closes none
            (1-x] mod 3              | character 5: expected an operator or ')'
            1+ mod 3                 | character 3: the expression ends
            1.5x mod 3               | character 2: coefficients must be integers
            (1-x)^(1/2) mod 3        | character 9: a power must be an integer
            (1+x)^2n mod 3           | character 8: n may only be a power
            1+x^n mod 2              | character 2: a power n may be multiplied
            ((1+x)^n)^n mod 2        | character 10: a power n cannot be raised
            (1+x+z)^n mod 2          | four axes
            """)
    void badInputIsRefusedWithItsCause(String text, String cause) {
        assertThat(PowerSeries.looksLike(text)).isTrue();
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/(1+x+x^400) mod 2           | past
            x^100001 mod 2                | 10^5
            (x^1000)^1000 mod 2           | 10^5
            (9^99999)^99999 mod 2         | budget
            1/(1-x^999-y^999-z^999) mod 2 | budget
            """)
    void largeRulesAreRefusedAsLimits(String text, String cause) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(LimitException.class).hasMessageContaining(cause);
    }

    @Test
    void deepBracketsAreRefused() {
        assertThatThrownBy(() -> read("(".repeat(100_000) + "x mod 2")).isInstanceOf(LimitException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "m->mod,o->dom,d->odm",
                "m → d mod",
                "// Pascal mod 2\nX./XX",
                "{'m':'mod'}",
                "(./((",
                "x0/xx",
                "+0/++",
                "model",
                "pascal-mod3.rule",
                "array([[1,1],[1,0]])",
                "carpet"
            })
    void otherRulesAreLeftAlone(String text) {
        assertThat(PowerSeries.looksLike(text)).isFalse();
    }

    @Test
    void anyTextGetsARuleOrARefusal() {
        List<String> pieces = List.of(
                "x", "x", "y", "z", "n", "1", "1", "2", "0", "+", "+", "-", "*", "/", "^", "**", "(", ")", "(1+x)",
                "^n", "{", "]", " ", "²", "⁻", "ⁿ", "\0", "😀", ".", "mod", "\n");
        Random random = new Random(3);
        int rules = 0;
        for (int trial = 0; trial < 20_000; trial++) {
            StringBuilder text = new StringBuilder();
            for (int length = random.nextInt(8); length > 0; length--) {
                text.append(pieces.get(random.nextInt(pieces.size())));
            }
            text.append(pick(random, " mod 2", " mod 2", " mod 3", "(mod 4)", "mod", ""));
            try {
                rules += Math.min(1, read(text.toString()).blockCount());
            } catch (InvalidInputException | LimitException e) {
                assertThat(e).hasMessageStartingWith("rule");
            }
        }
        assertThat(rules).isGreaterThan(500);
    }
}
