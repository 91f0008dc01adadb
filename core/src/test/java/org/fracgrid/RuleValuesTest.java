package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Size;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The numbers of symbols, and the matrices of Kronecker powers. */
class RuleValuesTest {
    private static String numbers(Fractal fractal, List<Fraction> values) {
        return IntStream.range(0, values.size())
                .mapToObj(code -> fractal.symbols().get(code) + "=" + values.get(code))
                .collect(Collectors.joining(" "));
    }

    private static void assertValues(Fractal fractal, String expected) {
        assertThat(numbers(fractal, fractal.values())).isEqualTo(expected);
        assertThat(Fractal.parse(fractal.toString())).isEqualTo(fractal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        carpet | .=0 X=1
        a->ab,b->ba | a=1 b=2
        hadamard | +=1 -=-1
        hadamard then hadamard | +=1 -=-1
        {1->{1,-1},-1->{-1,1}} | -=-1 1=1
        {0: [0, -2], -2: [-2, 12], 12: [0, 0]} | 0=0 c=12 ❷=-2
        0->0[10] [10]->0 | 0=0 a=10
        0->0a a->0 | 0=0 a=1
        [[10,0],[0,10]] | 0=0 a=10
        22/2. | .=0 2=2
        2->2a,a->a2 | 2=2 a=1
        000/0.0/000 | .=0 0=1
        pascal:11 | 0=0 1=1 2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9 a=10
        """)
    void aSymbolKeepsTheNumberThatItWasWrittenAs(String rule, String expected) {
        assertValues(Fractal.parse(rule), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a->1.618,b->1/3 | a=809/500 b=1/3
        a -> 2^-2 + 1; b = -1e2 | a=5/4 b=-100
        {'a': .5, "b": −1} | a=1/2 b=-1
        a->1-30%,b->5% | a=7/10 b=1/20
        a:3 b:4 | a=3 b=4
        [7, 2.5e-1] | a=7 b=1/4
        a→5 | a=5 b=2
        """)
    void valuesAreExactExpressions(String values, String expected) {
        assertValues(Fractal.named("fibonacci").withValues(values), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        0->1 | '1' is left out, so it keeps the value 1
        0->x,1->2 | character 4: bad number 'x'
        0->1,5,1->2 | bad number '1,5'
        0->2,0->3 | has two values
        2->3 | unknown symbol '2'
        1,2,3 | a value for each of the symbols 0 1
        0->4^(1/2) | a power must be a whole number
        0-> | expected a number
        """)
    void badValuesAreRefused(String values, String message) {
        assertThatThrownBy(() -> Fractal.named("thue-morse").withValues(values)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0->1,1->-1", "{0: 1, 1: -1}", "0->+1, 1->−1", "0->1,1->[-1]"})
    void aCodingMayGiveANumber(String coding) {
        Fractal signs = Fractal.named("thue-morse").withCoding(coding);
        assertValues(signs, "-=-1 1=1");
        assertThat(signs.count(Stencil.parse("1")).at(3)).isEqualTo(4);
    }

    @Test
    void aCodingThatMayBeANumberOrCellsIsRefused() {
        Fractal word = Fractal.named("thue-morse");
        assertThatThrownBy(() -> word.withCoding("0->0.5"))
                .isInstanceOfSatisfying(
                        InvalidInputException.class, e -> assertThat(e.hint()).contains(Hint.VALUES));
        assertThatThrownBy(() -> word.withCoding("0->-1,1->10")).hasMessageContaining("write [10] for the number");
        assertThatThrownBy(() -> word.withCoding("{0: 1, 1: 10}")).hasMessageContaining("write [10] for the number");
        for (String cells : List.of("0->1.1,1->...", "0->\"0.5\"", "0->\"-1\",1->\"10\"", "0->1,1->10")) {
            Fractal coded = word.withCoding(cells);
            assertThat(coded.isUniform()).isFalse();
            assertThat(Fractal.parse(coded.toString())).isEqualTo(coded);
        }
    }

    @Test
    void chosenSolidSymbolsGiveTheMaskExceptWhereValuesAreGivenToo() {
        Fractal chair = Fractal.named("chair").withSolid("12");
        assertThat(numbers(chair, chair.cellValues())).isEqualTo("0=0 1=1 2=1 3=0");
        assertThat(numbers(chair, chair.withValues("0->-1").cellValues())).isEqualTo("0=-1 1=1 2=1 3=0");
        Fractal signs = Fractal.named("hadamard").withSolid("-");
        assertThat(numbers(signs, signs.cellValues())).isEqualTo("+=0 -=1");
    }

    @Test
    void onlyStatedValuesCountInACorrelation() {
        Fractal pascal = Fractal.named("pascal:3");
        assertThat(pascal.correlatedValues()).hasToString("[0, 1, 1]");
        assertThat(Fractal.parse(pascal.withValues("0,1,2").toString()).correlatedValues())
                .hasToString("[0, 1, 2]");
        assertThat(Fractal.parse(Fractal.named("pascal:11").toString()).correlatedValues())
                .endsWith(Fraction.ONE);
        assertThatThrownBy(() -> pascal.withValues("1->-1").correlatedValues()).hasMessageContaining("leave out '2'");
    }

    @Test
    void aPatternOfNumbersFitsLettersThatHaveThem() {
        Grid signs = Fractal.named("hadamard").atDepth(3);
        assertThat(signs.count(Stencil.parse("[[1,1],[1,-1]]")))
                .isPositive()
                .isEqualTo(signs.count(Stencil.parse("++/+-")));
        assertThatThrownBy(() -> signs.count(Stencil.parse("[[1,2]]"))).hasMessageContaining("unknown symbol");
    }

    @Test
    void anyRuleWithValuesAndChancesReadsBack() {
        Sample.forEach(150, sample -> {
            Map<String, Fraction> values = new HashMap<>();
            for (String symbol : sample.fractal.symbols()) {
                values.put(symbol, Fraction.of(sample.random.nextInt(9) - 4, 1 + sample.random.nextInt(3)));
            }
            Fractal rule = sample.fractal.withValues(values);
            if (rule.isUniform() && sample.random.nextBoolean()) {
                rule = rule.withKeep(Fraction.of(sample.random.nextInt(4), 3)).withSample(sample.random.nextInt(9));
            }
            Fractal back = Fractal.parse(rule.toString());
            assertThat(back).hasToString(rule.toString());
            assertThat(back.sample()).isEqualTo(rule.sample());
            values.forEach((symbol, value) -> assertThat(
                            back.values().get(back.symbols().indexOf(symbol)))
                    .isEqualTo(value));
        });
    }

    @Test
    void lettersHaveNoSumUntilTheyHaveValues() {
        assertThat(Fractal.named("carpet").summedValues()).hasToString("[0, 1]");
        assertThat(Fractal.named("pascal:11").summedValues()).endsWith(Fraction.of(10));
        assertThatThrownBy(() -> Fractal.named("fibonacci").summedValues()).hasMessageContaining("not all numbers");
    }

    @Test
    void aSolidLineChangesTheDefaultAndGivesNoMask() {
        Fractal rule = Fractal.parse("solid: 2\n1 -> 12\n2 -> 20");
        assertThat(rule.solidSymbols()).containsExactly("2");
        assertThat(rule.cellValues()).hasToString("[0, 1, 2]");
        assertThat(Fractal.parse(rule.toString())).isEqualTo(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        kron:0.25,0.75 | [1/4, 3/4]
        kron: 1/3 2/3 | [1/3, 2/3]
        kron:(1-0.3)/2,0 | [7/20, 0]
        kron:[[1,2],[3,-4]] | [[1, 2], [3, -4]]
        kron:1 2; 3 -4 | [[1, 2], [3, -4]]
        kron:{{1/2, (1+1)^2}, {0, 1e-3}} | [[1/2, 4], [0, 1/1000]]
        kron:((1,2),(3,4)) | [[1, 2], [3, 4]]
        kron:array([[1., 0.5]]) | [1, 1/2]
        kron:[1;2] | [[1], [2]]
        KRON:[[[1]],[[2]]] | [[[1]], [[2]]]
        """)
    void aMatrixIsReadInAnyNotationAndPrintsAsARuleFile(String rule, String matrix) {
        Fractal power = Fractal.parse(rule);
        assertThat(power).hasToString("kron:" + matrix + "\n");
        assertThat(Fractal.parse(power.toString())).isEqualTo(power);
    }

    @Test
    void questionsAboutSymbolsSeeTheSupportOfAMatrix() {
        Fractal power = Fractal.kron(
                Size.of(2, 2), Stream.of(1, 0, -3, 4).map(Fraction::of).toList());
        assertThat(power.block("X")).hasToString("X./XX");
        assertThat(power).isEqualTo(Fractal.parse("kron:1 0;-3 4")).isNotEqualTo(Fractal.parse("kron:1 0;3 4"));
        assertThatThrownBy(() -> power.withSeed("XX")).hasMessageContaining("takes no seed");
        assertThatThrownBy(() -> power.withCoding("X->a")).hasMessageContaining("takes no coding");
        assertThatThrownBy(() -> power.withValues("X->2")).hasMessageContaining("takes no other values");
        assertThatThrownBy(() -> power.withKeep(Fraction.ONE)).hasMessageContaining("cannot be random");
        assertThatThrownBy(() -> Fractal.parse("kron:1,2 then cantor"))
                .hasMessageContaining("step 1 has a kron: matrix");
        assertThatThrownBy(() -> Fractal.parse("kron:1,pi"))
                .hasMessageContaining("character 8: a matrix holds numbers");
    }

    @Test
    void aFractionGivesTheNearestDouble() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String decimal = random.nextLong() + "e" + (random.nextInt(680) - 360);
            assertThat(Fraction.parse(decimal).doubleValue()).isEqualTo(Double.parseDouble(decimal));
        }
        assertThat(Fraction.parse("2^53+1").doubleValue()).isEqualTo(0x1p53);
        assertThat(Fraction.parse("2^53+3").doubleValue()).isEqualTo(0x1p53 + 4);
    }
}
