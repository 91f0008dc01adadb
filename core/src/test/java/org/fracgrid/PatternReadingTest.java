package org.fracgrid;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternReadingTest {
    private static final Grid GRID = Fractal.parse("XX./X.X/XXX").atDepth(4);

    private static List<Position> found(Stencil stencil) {
        return GRID.find(stencil, GRID.bounds(), ZERO).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "XX.\nX.X",
                "XX.\r\nX.X\r\n",
                "XX.\rX.X\r",
                "XX.\r\r\nX.X\r\r\n",
                "\ufeffXX.\nX.X\u001a",
                "\n\n  XX. \n\tX.X\n\n",
                "X X .\nX . X",
                "X\tX\t.\nX\t.\tX",
                "X,X,.,\nX,.,X,\n,,,",
                "X; X; .\nX; .; X",
                "X\u00a0X\u00a0.\nX\u00a0.\u00a0X",
                "{\"XX.\", \"X.X\"}",
                "['XX.', 'X.X']",
                "{“XX.”, “X.X”}",
                "\"XX.\", \"X.X\"",
                "\"XX.\",\n\"X.X\"",
                "\"X\",\"X\",\".\"\n\"X\",\".\",\"X\"",
                "xx.\nX.x",
                "XX./X.X",
                "X X . / X . X",
                "[X][^.].\nX.X",
                "X X .; X . X",
                "X,X,.;X,.,X;",
                "XX.;X.X",
                "X X; .\nX . X",
                "[X X .; X . X]",
                "[[\"X\",\"X\",\".\"],[\"X\",\".\",\"X\"]]",
                "{{\"X\", \"X\", \".\"}, {\"X\", \".\", \"X\"}}",
                "[['X' 'X' '.']\n ['X' '.' 'X']]",
                "['X', 'X', '.']\n['X', '.', 'X']",
                "array([['X', 'X', '.'],\n       ['X', '.', 'X']], dtype='<U1')",
                "// a comment\nXX.\nX.X"
            })
    void drawingsAreReadAsPeopleSaveThem(String text) {
        assertThat(found(Stencil.parseDrawing(text, "file"))).isNotEmpty().isEqualTo(found(Stencil.parse("XX./X.X")));
    }

    /** Each text is followed by its plain form. */
    static Stream<Arguments> notations() {
        String one = "1.000000000000000000e+00";
        String zero = "0.000000000000000000e+00";
        return Stream.of(
                Arguments.of("1 1; 1 0", "11/10"),
                Arguments.of("[1 1; 1 0]", "11/10"),
                Arguments.of("A = [1, 1;\n     1, 0];", "11/10"),
                Arguments.of("[1 1\n 1 0]", "11/10"),
                Arguments.of("1,1;1,0", "11/10"),
                Arguments.of("1;1;0", "110"),
                Arguments.of("1;1/1;0", "11/10"),
                Arguments.of("[1;1;0]", "1/1/0"),
                Arguments.of("[[1,1],[1,0]]", "11/10"),
                Arguments.of("[\n  [\n    1,\n    1\n  ],\n  [\n    1,\n    0\n  ]\n]", "11/10"),
                Arguments.of("[(1, 1), (1, 0)]", "11/10"),
                Arguments.of("{{1,1},{1,0}}", "11/10"),
                Arguments.of("[[1 1]\n [1 0]]", "11/10"),
                Arguments.of("[1 1]\n[1 0]", "11/10"),
                Arguments.of("[[1. 1.]\n [1. 0.]]", "11/10"),
                Arguments.of("[[ True  True]\n [ True False]]", "11/10"),
                Arguments.of("np.array([[1, 1],\n       [1, 0]], dtype=uint8)", "11/10"),
                Arguments.of("# a header\n" + one + " " + one + "\n" + one + " " + zero + "\n", "11/10"),
                Arguments.of("1.0,1.0\n1.0,0.0", "11/10"),
                Arguments.of("1,1.0\n1,0.0", "11/10"),
                Arguments.of("1.0;1.0\n1.0;0.0", "11/10"),
                Arguments.of("TRUE\tTRUE\nTRUE\tFALSE", "11/10"),
                Arguments.of("[[1]\n [0]]", "1/0"),
                Arguments.of("[1 1 0]", "110"),
                Arguments.of("[" + "1 ".repeat(36) + "1\n 1 0]", "1".repeat(38) + "0"),
                Arguments.of("[[[1 1]\n  [1 0]]\n\n [[0 0]\n  [0 1]]]", "11/10//00/01"),
                Arguments.of("[[10, 0], [0, 10]]", "values: a->10\ncorrelate: solid\na0/0a"),
                Arguments.of("['X', 'X', '.']", "XX."),
                Arguments.of("[[\"X\"], [\".\"]]", "X/."),
                Arguments.of("{\"X\", \".\"}", "X/."),
                Arguments.of("[[\"XX\"], [\"X.\"]]", "XX//X."));
    }

    @ParameterizedTest
    @MethodSource("notations")
    void aNotationMeansItsPlainForm(String text, String plain) {
        Fractal fractal = Fractal.parse(plain);
        assertThat(Fractal.parse(text)).hasToString(fractal.toString());
        assertThat(Fractal.parseRuleFile(text, "file")).hasToString(fractal.toString());
        assertThat(fractal.atDepth(1).count(Stencil.parseDrawing(text, "file"))).isEqualTo(1);
        assertThat(fractal.atDepth(2).count(Stencil.parseDrawing(text, "file")))
                .isEqualTo(fractal.atDepth(2)
                        .count(Stencil.of(fractal.block(fractal.seed().toString()))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"X X .; X . X", "[X X .; X . X]", "[[X,X,.],[X,.,X]]", "['XX.', 'X.X']"})
    void aMatrixMayBeTyped(String text) {
        assertThat(found(Stencil.parse(text))).isEqualTo(found(Stencil.parse("XX./X.X")));
    }

    @Test
    void spacesAreCellsOnRequest() {
        assertThat(Fractal.named("carpet").atDepth(3).count(Stencil.parseDrawing("X   X\n", "file", ".")))
                .isEqualTo(24);
        assertThat(found(Stencil.parseDrawing("XX\nX X\n", "file", "."))).isEqualTo(found(Stencil.parse("XX./X.X")));
        assertThatThrownBy(() -> Stencil.parseDrawing("X X", "file", "..")).hasMessageContaining("expected one symbol");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("XX\nX", "line 2, column 1: ragged rows"),
                Arguments.of("XXX\nX X\nXXX", "a space is not a cell"),
                Arguments.of("X\n X", "ambiguous"),
                Arguments.of("X X   X X", "ambiguous"),
                Arguments.of("X   X", "column 2: these spaces are ambiguous"),
                Arguments.of("X  X\nX  X", "these spaces are ambiguous"),
                Arguments.of("1.0,,0.0", "a field is empty"),
                Arguments.of("X X; X", "ragged rows"),
                Arguments.of("[[1, 1], 0]", "inside 1 lists"),
                Arguments.of("[[[[1]]], [[[0]]]]", "more than three axes"),
                Arguments.of("[[1 1 ... 1 0]]", "leaves cells out"),
                Arguments.of("[[1, 0.5]]", "not '0.5'"),
                Arguments.of("[[255, 0]]", "no symbol stands for 255"),
                Arguments.of("[" + "X ".repeat(36) + "X\n" + " X".repeat(37) + "]", "rows, or one long row"),
                Arguments.of("X. ..", "ambiguous"),
                Arguments.of("X ..", "ambiguous"),
                Arguments.of("\"X\",\".\"", "a row or a column"),
                Arguments.of("X,,.\n.,,X", "empty field"),
                Arguments.of(",X,.\nX,.,", "empty field"),
                Arguments.of("X,X,\nX,X,\n", "empty field"),
                Arguments.of(";X;X\n;X;X", "empty field"),
                Arguments.of("X,\nX,\n", "empty field"),
                Arguments.of("X.\n\n.X", "3 axes"),
                Arguments.of("X.\n.Y", "line 2, column 2: unknown symbol 'Y'"),
                Arguments.of("\n \n", "there are none"),
                Arguments.of("{\"X.\"", "never closed"),
                Arguments.of("{\"X.\"} X", "after the list"),
                Arguments.of("[X.", "never closed"),
                Arguments.of("X[]", "names no symbol"),
                Arguments.of("X\u0007", "<U+0007>"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aDoubtfulDrawingIsRefusedWithCauseAndPlace(String text, String cause) {
        assertThatThrownBy(() -> GRID.count(Stencil.parseDrawing(text, "file")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "", "/X", "X///X", "X X", "X,X", "[X,.]", "[Y]", "[^Y]"})
    void aTypedPatternIsReadStrictly(String text) {
        assertThatThrownBy(() -> GRID.count(Stencil.parse(text))).isInstanceOf(InvalidInputException.class);
    }
}
