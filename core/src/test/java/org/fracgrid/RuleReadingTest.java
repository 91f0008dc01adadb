package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.testing.Sample;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleReadingTest {
    private static final String SQUIRAL = "seed: 0\ncoding: 0->., 1->X\n0 -> 101/000/101\n1 -> 010/111/010\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0->01,1->10",
                "0->01 1->10",
                " 0 -> 01 , 1 -> 10 ",
                "0->01;1->10;",
                "0 -> 0 1, 1 -> 1 0",
                "0->01\n1->10\n",
                "0 → 01, 1 → 10",
                "0 ↦ 01\n1 ↦ 10",
                "0 |-> 01, 1 |-> 10",
                "0 \\mapsto 01, 1 \\mapsto 10",
                "0=>01 1=>10",
                "0 -> [0, 1], 1 -> [1, 0]",
                "{0->{0,1},1->{1,0}}",
                "<|0 -> {0, 1}, 1 -> {1, 0}|>",
                "{\"0\"->\"01\",\"1\"->\"10\"}",
                "{\"0\"->{\"0\",\"1\"},\"1\"->{\"1\",\"0\"}}",
                "{0->01, 1->10}",
                "{0:[0,1],1:[1,0]}",
                "rule = {0: (0, 1), 1: (1, 0),}",
                "{'0':'01','1':'10'}",
                "{\n  \"0\": [\n    0,\n    1\n  ],\n  \"1\": \"10\"\n}\n",
                "WordMorphism: 0->01, 1->10",
                "WordMorphism('0->01,1->10')",
                "s = WordMorphism({0: [0, 1], 1: [1, 0]})",
                "morphism mu \"0->01 1->10\";",
                "Thue-Morse",
                "seed: 0\n1->10\n0->01"
            })
    void entriesAreReadAsTyped(String text) {
        assertThat(Fractal.parse(text)).hasToString("seed: 0\n0 -> 01\n1 -> 10\n");
    }

    /** Stored rule files must open in every later release, so these texts never change. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "// Squiral\nseed: 0\ncoding: 0->., 1->X\n0 ->\n101\n000\n101\n1 -> 010/111/010\n",
                "\n  0 ->\n    1 0 1\n    0 0 0\n    1 0 1\n\n  // the other\n  1 ->\n\n    0,1,0\n    1,1,1\n    0,1,0\n\nCoding : 0 -> . 1 -> X",
                "seed:\n0\n0 -> 101\n     000\n     101\n1 -> {\"010\", \"111\", \"010\"}\ncoding: 0->.,1->X,,\n,,\n"
            })
    void ruleFilesOfTheFirstFormatOpen(String text) {
        assertThat(Fractal.parseRuleFile(text, "file")).hasToString(SQUIRAL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XXX\nX.X\nXXX",
                "// carpet\n\nX X X\nX . X\nX X X\n\n",
                "XXX/X.X/XXX",
                "XXX\nx.x\nXXX",
                "sep=;\nX;X;X\nX;.;X\nX;X;X",
                "{\"XXX\",\n \"X.X\",\n \"XXX\"};"
            })
    void generatorsAreReadAsDrawn(String text) {
        assertThat(Fractal.parseRuleFile(text, "file").toString())
                .isEqualTo(Fractal.named("carpet").toString());
    }

    @Test
    void anyRuleIsWrittenSoThatItReadsBack() {
        Sample.forEach(
                300,
                sample -> assertThat(Shown.inline(Fractal.parse(sample.fractal.toString()), 2))
                        .isEqualTo(sample.build(2).inline()));
    }

    /** Each text is followed by its plain form. */
    static Stream<Arguments> notations() {
        return Stream.of(
                Arguments.of("X->XX/X.", "XX/X."),
                Arguments.of("1 -> 10", "1->10,0->00"),
                Arguments.of("XX/XX", "X->XX/XX,.->../.."),
                Arguments.of("XX", "X->XX,.->.."),
                Arguments.of("1 1; 1 1", "1->11/11,.->../.."),
                Arguments.of("{1: [[1, 1], [1, 0]], 0: [[0, 1], [0, 0]]}", "1->11/10,0->01/00"),
                Arguments.of("{\"X\": [\"XX\", \"X.\"]}", "XX/X."),
                Arguments.of("X →\nXX\nX.", "XX/X."),
                Arguments.of("0->0[10] [10]->[10]0", "values: a->10\ncorrelate: solid\n0->0a,a->a0"),
                Arguments.of("0->0[10] 10->[10]0", "values: a->10\ncorrelate: solid\n0->0a,a->a0"),
                Arguments.of("{0: [0, 10], 10: [10, 0]}", "values: a->10\ncorrelate: solid\n0->0a,a->a0"),
                Arguments.of("// Pascal\n(1+x)^n mod 3\n", "pascal:3"));
    }

    @ParameterizedTest
    @MethodSource("notations")
    void aNotationMeansItsPlainForm(String text, String plain) {
        assertThat(Fractal.parse(text)).hasToString(Fractal.parse(plain).toString());
        assertThat(Fractal.parseRuleFile(text, "file"))
                .hasToString(Fractal.parse(plain).toString());
    }

    /** The newer keywords and arrows were cells in format 1, and still are where a text reads that way. */
    static Stream<Arguments> cellsThatLookLikeSyntax() {
        return Stream.of(
                Arguments.of(".→.", ".→."),
                Arguments.of("0 → 0\n→ 0 →", "0→0/→0→"),
                Arguments.of("→->→↦,↦->↦→", "→↦"),
                Arguments.of("a->a| |->|a", "a|"),
                Arguments.of("t -> then h -> hhhh e -> eeee n -> nnnn", "then"),
                Arguments.of("t ->\nthen:\nh -> hhhhh\ne -> eeeee\nn -> nnnnn\n: -> :::::", "then:"),
                Arguments.of("o ->\norder:\nr -> rrrrrr\nd -> dddddd\ne -> eeeeee\n: -> ::::::", "order:"),
                Arguments.of("m -> mod, o -> ooo, d -> ddd", "mod"),
                Arguments.of("X -> X  X\n. -> .  .", "XX"),
                Arguments.of("1 -> 1.0 / 0.1\n0 -> 000/000\n. -> .../...", "1.0/0.1"));
    }

    @ParameterizedTest
    @MethodSource("cellsThatLookLikeSyntax")
    void formatOneKeepsItsMeaning(String text, String firstBlock) {
        assertThat(Shown.inline(Fractal.parseRuleFile(text, "file"), 1)).isEqualTo(firstBlock);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "X   X | X...X",
                "X X | X.X",
                "'X X/ X ' | X.X/.X.",
                "' X~XXX~ X~' | .X./XXX/.X.",
                "'// dust~X X~~X X~~' | X.X/.../X.X",
                "'   ~X X~   ' | .../X.X/...",
                "'X ~XX~~  ~ X' | X./XX//../.X",
                "'[\"X X\", \"XXX\"]' | X.X/XXX"
            })
    void spacesAreCellsOnlyOnRequest(String lines, String plain) {
        String text = lines.replace('~', '\n');
        assertThat(RuleParser.STANDARD.withSpace(".").parse(text))
                .hasToString(Fractal.parse(plain).toString());
        assertThatThrownBy(() -> Fractal.parse(text)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aRefusalOfSpacesPointsToTheChoice() {
        for (String text : List.of("X   X", "XXX\nX X\nXXX", "XX X\nXXXX")) {
            assertThatThrownBy(() -> Fractal.parse(text))
                    .isInstanceOfSatisfying(
                            InvalidInputException.class,
                            error -> assertThat(error.hint()).hasValue(Hint.SPACE));
        }
        assertThat(RuleParser.STANDARD.withSpace(".").parse("X . X then cantor"))
                .hasToString(Fractal.parse("cantor then cantor").toString());
    }

    @Test
    void aNameIsNeverAGenerator() {
        assertThatThrownBy(() -> Fractal.named("XXX/X.X/XXX")).hasMessageEndingWith("it is not in the catalogue");
    }

    @Test
    void oddSymbolsAndSeeds() {
        assertThat(Shown.inline(Fractal.parse("+->++/+-,-->--/-+"), 1)).isEqualTo("++/+-");
        assertThat(Shown.inline(Fractal.parseRuleFile("#.\n##\n\n..\n.#\nseed: ##", "file"), 1))
                .isEqualTo("#.#./####//..../.#.#");
        assertThat(Shown.inline(Fractal.parse("a0a"), 2)).isEqualTo("a0a000a0a");
        assertThat(Shown.inline(Fractal.parse("e\u0301.\u00e9"), 1)).isEqualTo("é.é");
    }

    @Test
    void everyCatalogueEntryIsADescribedRule() {
        assertThat(Catalogue.entries()).hasSize(31).allSatisfy(entry -> {
            assertThat(entry.description()).isNotBlank();
            assertThat(Fractal.named(entry.example()).atDepth(2).count(Stencil.parse("?")))
                    .isGreaterThanOrEqualTo(BigInteger.valueOf(3));
        });
    }

    @Test
    void pascalIsTheTriangleModuloThePrime() {
        String[] rows = Shown.inline(Fractal.named("pascal:7"), 2).split("/", -1);
        for (int row = 0; row < rows.length; row++) {
            long binomial = 1;
            for (int column = 0; column < rows.length; column++) {
                assertThat(rows[row].charAt(column) - '0').isEqualTo(binomial % 7);
                binomial = binomial * (row - column) / (column + 1);
            }
        }
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("XX/X", "character 4: ragged rows"),
                Arguments.of("X./XX//X.", "ragged layers"),
                Arguments.of("a->ab,b->bc", "character 11: unknown symbol 'c'"),
                Arguments.of("a->ab,b->bA", "unknown symbol 'A'"),
                Arguments.of("a->aa,a->aa", "character 7: the symbol 'a' is defined twice"),
                Arguments.of("a->ab", "only those have an entry"),
                Arguments.of("0->01, 1->10.", "it may be a full stop"),
                Arguments.of("0->01 while 1->10", "only commas or spaces stand between entries"),
                Arguments.of("1,0;1,0\n1,0;0,0", "decimal commas"),
                Arguments.of("# the top\nXX\nX.", "a comment starts with //"),
                Arguments.of("a->a", "at least two cells"),
                Arguments.of("ab->ba", "single symbol"),
                Arguments.of("a->abb->ba", "single symbol"),
                Arguments.of("->ab", "expected a symbol"),
                Arguments.of("a->", "expected cells"),
                Arguments.of("a->a?", "only a pattern"),
                Arguments.of("XY/YX", "exactly two symbols"),
                Arguments.of("00/00", "exactly two symbols"),
                Arguments.of("./nofile", "no catalogue name, file or full rule"),
                Arguments.of("a->ab,b->ba // note", "character 13: a comment needs a line of its own"),
                Arguments.of("X.X // the top\nXXX // the end", "line 1, column 5: a comment needs"),
                Arguments.of("X. // XXX", "ragged rows"),
                Arguments.of("X -> X   X", "these spaces are ambiguous"),
                Arguments.of("{'ab': 'ba'}", "not 'ab'"),
                Arguments.of("{'a': 'aa', 'b'}", "expected a symbol, then ':' or an arrow"),
                Arguments.of("{0: [0, 1}", "never closed"),
                Arguments.of("", "no rule"),
                Arguments.of("carpt", "did you mean 'carpet'"),
                Arguments.of("thue_morse", "did you mean 'thue-morse'"),
                Arguments.of("zzzzzzzz", "not in the catalogue"),
                Arguments.of("plane:4,1", "no centre"),
                Arguments.of("plane:3,5", "K <= N"),
                Arguments.of("plane", "two numbers"),
                Arguments.of("pascal:67", "prime"),
                Arguments.of("seed: XX\nX\n.", "one cell thick"),
                Arguments.of("X.\n\nXX\n", "ambiguous"),
                Arguments.of("# note\na->aa", "line 1, column 1: this line belongs to no entry"),
                Arguments.of("a->aa\ncoding: b->X", "line 2, column 9: unknown symbol 'b'"),
                Arguments.of("a->aa\ncoding: a->X,a->Y", "renamed twice"),
                Arguments.of("seed: a\nseed: a\na->aa", "given twice"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aBadRuleIsRefusedWithCauseAndPlace(String text, String cause) {
        assertThatThrownBy(() -> Fractal.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
