package org.fracgrid;

import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.UserText;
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

    private static Stencil read(byte[] bytes) {
        return Stencil.parseDrawing(UserText.read(new ByteArrayInputStream(bytes), "file"), "file");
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
                "// a comment\nXX.\nX.X"
            })
    void drawingsAreReadAsPeopleSaveThem(String text) {
        assertThat(found(read(text.getBytes(UTF_8)))).isNotEmpty().isEqualTo(found(Stencil.parse("XX./X.X")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeEncodingIsReadWithOrWithoutItsMark(String charset) {
        for (String text : List.of("XX.\r\nX.X", "\ufeff─┘\n𝄞é")) {
            assertThat(UserText.read(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))), "file"))
                    .isEqualTo(text.replace("\r", "").replace("\ufeff", ""));
        }
    }

    @Test
    void otherBytesAreRefused() {
        assertThatThrownBy(() -> read("X.\nXé.".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("line 2")
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> read(new byte[] {'X', 0, '.'})).hasMessageContaining("not a text file");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("XX\nX", "line 2, column 1: ragged rows"),
                Arguments.of("XXX\nX X\nXXX", "a space is not a cell"),
                Arguments.of("X\n X", "two readings"),
                Arguments.of("X X   X X", "two readings"),
                Arguments.of("X. ..", "two readings"),
                Arguments.of("X ..", "two readings"),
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
    @ValueSource(strings = {"x", "", "/X", "X///X", "X X", "X,X", "[Y]", "[^Y]"})
    void aTypedPatternIsReadStrictly(String text) {
        assertThatThrownBy(() -> GRID.count(Stencil.parse(text))).isInstanceOf(InvalidInputException.class);
    }
}
