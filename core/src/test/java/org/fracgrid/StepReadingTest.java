package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules of any shape as text: uneven blocks, steps, orders and codings. */
class StepReadingTest {
    private static final String THREE_STEPS = "a->ab,b->b then a->aa,b->ba then a->b,b->ab";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fibonacci | 4 | abaababa",
                "tribonacci | 3 | abacaba",
                "chacon | 2 | 0010001010010",
                "fibonacci-2d | 2 | aba/cdc/aba",
                "rule-150 | 2 | 1000/1110/1010/1101",
                "fredkin | 1 | 10/00//11/10",
                "pascal:4 | 2 | 1000/1100/1210/1331",
                "1/(1-x)^2 mod 3 | 2 | 120120120",
                "cantor then XX | 2 | XX..XX",
                "cantor THEN X->X. | 2 | X...X.",
                "a->xy then x->a,y->aa | 3 | xyxyxy",
                "plane:2,0 then plane:3,1 | 1 | 00/00",
                "(1+x)^n mod 2 then 1->11 | 2 | 1100/1111",
                "a->ab.,b->a | 2 | ab.a.",
                "a->ab./ab.,b->a/a | 2 | ab.a./ab.a./ab.a./ab.a."
            })
    void aRuleGrowsAsWritten(String text, int depth, String grid) {
        assertThat(Shown.inline(Fractal.parse(text), depth)).isEqualTo(grid);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "carpet then vicsek",
                "carpet\nthen:\nvicsek",
                "// first this, then that\nXXX\nX.X\nXXX\n\nThen :\n\n.X.\nXXX\n.X.\norder: (1, 2)\n",
                "seed: X\nX -> XXX/X.X/XXX\nthen:\nseed: .\nX -> .X./XXX/.X.",
                "XXX/X.X/XXX\nthen: {'X': ['.X.', 'XXX', '.X.']}"
            })
    void stepsAreWrittenInManyWays(String text) {
        assertThat(Fractal.parseRuleFile(text, "file"))
                .hasToString(
                        "seed: X\n. -> .../.../...\nX -> XXX/X.X/XXX\nthen:\n. -> .../.../...\nX -> .X./XXX/.X.\n");
    }

    @Test
    void anOrderChoosesTheSteps() {
        Fractal steps = Fractal.parse(THREE_STEPS);
        assertThat(Shown.inline(steps.withOrder("1,1,(2,3)"), 4)).isEqualTo("bbabbabb");
        assertThat(steps.withOrder(" 1 1 [2, 3] ").toString()).contains("order: 1,1,(2,3)\n");
        assertThat(Shown.inline(Fractal.parse(THREE_STEPS + "\norder: 3,2"), 2)).isEqualTo("ba");
        assertThatThrownBy(() -> steps.withOrder("3,2").atDepth(3)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void stepsMayBeFilesAndMayNeedTheirOrder() {
        String text = "my start.rule then x->xy,y->x";
        assertThat(RuleParser.steps(text)).containsExactly("my start.rule", "x->xy,y->x");
        RuleParser parser = RuleParser.STANDARD.withFile("my start.rule", "// a start\na -> xy\n");
        assertThat(Shown.inline(parser.withOrder("1,(2)").parse(text), 3)).isEqualTo("xyxxy");
        assertThatThrownBy(() -> parser.parse(text))
                .hasMessage(
                        "'my start.rule', line 2, column 1: the symbol 'x' reaches step 1, which has no block for it");
        assertThat(parser)
                .isEqualTo(RuleParser.STANDARD.withFile("my start.rule", "// a start\na -> xy\n"))
                .isNotEqualTo(RuleParser.STANDARD.withFile("my start.rule", "a -> yx"));
        assertThat(RuleParser.STANDARD.withFile("chacon", "X.X").parse("chacon"))
                .hasToString(Fractal.named("cantor").toString());
    }

    @Test
    void stepsAreLimited() {
        assertThat(RuleParser.steps("cantor then ".repeat(999) + "cantor")).hasSize(1000);
        assertThatThrownBy(() -> Fractal.parse("cantor then ".repeat(1000) + "cantor"))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void aFamilyNameEndsWithItsStep() {
        assertThat(Catalogue.contains("plane:3,1 then plane:5,1")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "thue-morse | 0->1,1->10 | 110101101110",
                "thue-morse | 0→00 | 001100100001",
                "thue-morse | 1→X | 0XX0X00X",
                "thue-morse | {0: [1], 1: [1, 0]} | 110101101110",
                "thue-morse | 0->./X 1->XX/X. | .XXXX.XX..XX/XX.X.XX.XXX.",
                "paperfolding | 1->X,0->. | XX.XX..X",
                "paperfolding | 0->00 | 11001100001",
                "paperfolding | a->X | XbcbXdcb"
            })
    void aCodingReplacesTheRulesOwnOrFollowsIt(String rule, String coding, String grid) {
        assertThat(Shown.inline(Fractal.parse(rule).withCoding(coding), 3)).isEqualTo(grid);
        assertThat(Shown.inline(Fractal.parse(rule + "\ncoding: " + coding), 3)).isEqualTo(grid);
    }

    @Test
    void pairsMayBeBrokenIntoLinesAnywhere() {
        assertThat(Shown.inline(Fractal.named("thue-morse").withCoding("0\n->\nX, 1 -> ."), 1))
                .isEqualTo("X.");
    }

    @Test
    void aCodingMayBeAFile() {
        String file = "// two rows\ncoding:\n0 ->\n  .\n  X\n1 ->\n  XX\n  X.\n";
        assertThat(Shown.inline(Fractal.named("thue-morse").withCoding(file), 1))
                .isEqualTo(".XX/XX.");
    }

    @Test
    void aRuleOfAnyShapeIsWrittenSoThatItReadsBack() {
        Sample.forEach(300, RandomRules::anyShape, sample -> {
            int depth = sample.deepest(2000);
            Fractal read = Fractal.parse(sample.fractal.toString());
            assertThat(Shown.inline(read, depth)).isEqualTo(sample.build(depth).inline());
            assertThat(Fractal.parse(read.toString())).hasToString(read.toString());
        });
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of(
                        "a->ab,b->b/a", "character 7: the blocks do not fit together: 'a' and 'b' come to share a row"),
                Arguments.of("a->ab\nb->\nc->a", "line 2, column 1: the block of 'b' is empty"),
                Arguments.of("a->,b->a", "character 1: the block of 'a' is empty"),
                Arguments.of("{'a': 'ab', 'b': ''}", "the block of 'b' is empty"),
                Arguments.of("{0: [0, 1], 1: []}", "the block of '1' is empty"),
                Arguments.of(
                        "a->ab,b->a then a->aa", "character 17: the symbol 'b' reaches step 2, which has no block"),
                Arguments.of("carpet then thue-morse", "character 13: the symbol 'X' reaches step 2"),
                Arguments.of("carpet then", "character 8: 'then' needs a rule on each side"),
                Arguments.of("then carpet", "needs a rule on each side"),
                Arguments.of("carpet then vicsec", "did you mean 'vicsek'"),
                Arguments.of("thue-morse then paperfolding", "character 17: step 2 has a coding of its own"),
                Arguments.of(
                        "a->aa\ncoding: a->X\nthen:\na->aa\ncoding: a->Y",
                        "line 5, column 1: the coding is given twice"),
                Arguments.of("thue-morse\ncoding: 0->1/1", "line 2, column 9: the blocks do not fit together"),
                Arguments.of("thue-morse\ncoding: 0->", "the block of '0' is empty"),
                Arguments.of("paperfolding\ncoding: a->X,0->.", "line 2, column 14: unknown symbol '0'"),
                Arguments.of("thue-morse\ncoding: 0->X, 1", "line 2, column 15: expected a pair"),
                Arguments.of("pascal:6", "mod 2"),
                Arguments.of("// a series\n1/(1-x mod 2", "line 2"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aBadRuleIsRefusedWithItsPlaceAndSymbols(String text, String message) {
        assertThatThrownBy(() -> Fractal.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | 1 | expected the number of a step",
                "1,4 | 3 | there is no step 4; the steps are 1 to 3",
                "0 | 1 | there is no step 0",
                "1,,2 | 3 | expected the number of a step",
                "1,() | 4 | expected the number of a step",
                "1,(2 | 3 | never closed",
                "1,2) | 4 | closes nothing",
                "(1),2 | 5 | nothing can follow",
                "(1,(2)) | 4 | expected the number of a step",
                "1,b | 3 | expected the number of a step",
                "99999999999 | 1 | there is no step"
            })
    void aBadOrderIsRefusedWithItsPlace(String order, int column, String cause) {
        assertThatThrownBy(() -> Fractal.parse(THREE_STEPS).withOrder(order))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(InvalidInputException.class, error -> {
                    assertThat(error.line()).hasValue(1);
                    assertThat(error.column()).hasValue(column);
                });
    }
}
