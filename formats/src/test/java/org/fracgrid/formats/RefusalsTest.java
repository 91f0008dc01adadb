package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import org.fracgrid.Fractal;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.CancelledException;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
    /** Stands for a reader that has seen enough. */
    private static final class FirstBytes extends OutputStream {
        @Override
        public void write(int oneByte) throws IOException {
            throw new IOException("bytes came");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GDS, carpet, 19, 32-bit coordinates",
        "STL, menger, 6, 5136777216 triangles",
        "STL, cantor, 14, 2^23",
        "TIF, carpet, 10, 4 GiB",
        "TIF, X//X//., 15, 4 GiB",
        "PNG, cantor, 19, a PNG's side",
        "PNG, carpet, 11, fit the picture",
        "PBM, carpet, 11, 10^11",
        "NPY, menger, 7, 10^11",
        "CSV, carpet, 12, solid cells",
        "MTX, carpet, 12, solid cells",
        "CSV, X./.., 29, 10^18",
        "SVG, carpet, 12, '500,000'"
    })
    void theDepthAfterTheLastIsRefusedBeforeAnyByte(Format format, String rule, int last, String cause) {
        assertThatThrownBy(() -> Exports.of(rule, last, format).write(new FirstBytes()))
                .hasMessage("bytes came");
        assertThatThrownBy(() -> Exports.of(rule, last + 1, format).write(new FirstBytes()))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "pbm", "npy", "tiff", "csv", "mtx", "svg", "stl", "gds"})
    void aWindowOfAnyDepthIsWrittenButNotTheWholeGrid(String name) throws IOException {
        Format format = Format.named(name).orElseThrow();
        Export deep = Exports.of("carpet", 1_000_000_000_000_000_000L, format);
        Export shallow = Exports.of("carpet", 5, format).withWindow(Exports.window("7,5", "20,30"));
        assertThat(Exports.bytes(deep.withWindow(Exports.window("3^500+7,5", "20,30"))))
                .isEqualTo(Exports.bytes(shallow));
        assertThatThrownBy(() -> Exports.bytes(deep)).isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> Exports.bytes(Exports.of("carpet", 10_000, format)))
                .isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> Exports.bytes(shallow.withWindow(Exports.window("240,0", "4"))))
                .hasMessageContaining("leaves the grid");
        assertThatThrownBy(() -> Exports.bytes(shallow.withWindow(Exports.window("0", "4"))))
                .hasMessageContaining("ROW,COL");
    }

    @Test
    void optionsThatCannotWorkAreNamed() {
        Export tiff = Exports.of("carpet", 1, Format.TIF);
        assertThatThrownBy(() ->
                        Exports.of("carpet", 1, Format.PNG).withColors("X->red").asGrey())
                .hasMessageContaining("colours");
        assertThatThrownBy(() -> Exports.bytes(Exports.valued("carpet", "X->0.5", 1, Format.WALNUT)))
                .hasMessageContaining("whole numbers");
        assertThatThrownBy(() -> Exports.bytes(Exports.valued("carpet", "X->2^63", 1, Format.NPY)))
                .hasMessageContaining("2^63-1");
        assertThatThrownBy(() -> Exports.bytes(Exports.of("haferman", 3, Format.WALNUT)))
                .hasMessageContaining("but not 3");
        assertThatThrownBy(() -> Exports.bytes(tiff.inverted())).hasMessageContaining("only a grey one");
        for (Format format : Format.values()) {
            Export huge = Exports.of("menger", 1, format);
            if (format != Format.SVG) {
                assertThatThrownBy(() -> huge.withScale(Integer.MAX_VALUE)
                                .withWindow(Exports.window("0,0,0", "1,3,3"))
                                .write(new FirstBytes()))
                        .hasMessageContaining(format == Format.WALNUT ? "no scale" : "past the limit");
            }
        }
    }

    @Test
    void aDeepUnevenExportFailsAndIsInterruptedLikeAnyOther() {
        Export deep = Exports.of("a->ab,b->a", 5000, Format.NPY).withWindow(Exports.window("0", "10^11"));
        assertThatThrownBy(() -> deep.write(new FirstBytes())).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> deep.withScale(2).write(new FirstBytes())).isInstanceOf(LimitException.class);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> deep.write(OutputStream.nullOutputStream())).isInstanceOf(CancelledException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aSuggestedSliceCanBeTyped() {
        assertThatThrownBy(() -> Exports.bytes(Exports.of("menger", 2, Format.PBM)))
                .hasMessageContaining("such as 1,9,9");
        assertThatThrownBy(() -> Exports.bytes(Exports.of("menger", 100, Format.SVG)))
                .hasMessageContaining("such as 1,ROWS,COLS");
    }

    @Test
    void fittingSaysWhatIsInTheWay() {
        assertThatThrownBy(() ->
                        Exports.bytes(Exports.of("carpet", 10_002, Format.PNG).withFit(3)))
                .hasMessageContaining("10^4");
        assertThatThrownBy(() ->
                        Exports.bytes(Exports.of("pascal:31", 9000, Format.PNG).withFit(99)))
                .isInstanceOf(BudgetException.class);
        Export wide = Export.of(Fractal.named("carpet").withSeed("XXXX").atDepth(2), Format.PNG);
        assertThatThrownBy(() -> Exports.bytes(wide.withFit(3))).hasMessageContaining("at least 4 pixels");
        assertThatThrownBy(() -> Exports.bytes(wide.withFit(9).withWindow(Exports.window("0,0", "10^30"))))
                .hasMessageContaining("leaves the grid");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Y->red|unknown symbol 'Y'",
                "X->reed|unknown colour 'reed'",
                "X->red,X->blue|two colours",
                "red|a colour for each",
                "X->red,blue|SYMBOL->COLOUR",
                "X->#12|unknown colour"
            })
    void badColoursAreNamed(String colors, String cause) {
        assertThatThrownBy(() -> Exports.of("carpet", 1, Format.PNG).withColors(colors))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
