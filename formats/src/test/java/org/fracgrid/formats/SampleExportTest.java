package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sample's files are those of a plain grid with the same cells. Rules with many hidden symbols are tried in the same way. */
class SampleExportTest {
    /** Returns a grid whose seed is the window's cells. */
    private static Grid built(Grid grid, Window window) throws IOException {
        List<String> symbols = grid.fractal().symbols();
        List<String> cells = new ArrayList<>();
        for (byte code : grid.cells(window).readAllBytes()) {
            cells.add(symbols.get(code & 0xFF));
        }
        Size block = Size.of(
                IntStream.range(0, grid.fractal().axes()).mapToLong(axis -> 2).toArray());
        return Fractal.of(
                        symbols.stream()
                                .collect(Collectors.toMap(
                                        symbol -> symbol,
                                        symbol -> Block.of(
                                                block,
                                                Collections.nCopies(
                                                        block.cells().intValue(), symbol)))),
                        Block.of(window.size(), cells))
                .atDepth(0);
    }

    private static void assertWritesItsCells(Grid grid, Window window) throws IOException {
        Grid built = built(grid, window);
        for (Format format : List.of(
                Format.PNG, Format.PBM, Format.NPY, Format.TIF, Format.CSV, Format.MTX, Format.SVG, Format.STL)) {
            if (grid.fractal().axes() < 3 || (format != Format.PBM && format != Format.SVG)) {
                int scale = 1 + format.name().charAt(0) % 2;
                assertThat(Exports.bytes(
                                Export.of(grid, format).withWindow(window).withScale(scale)))
                        .as("%s", format)
                        .isEqualTo(Exports.bytes(Export.of(built, format).withScale(scale)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "XX/XX|7|3,5|70,41",
                "menger|4|1,2,3|17,20,33",
                "XXXXXXXX|4|100|3000",
                "pascal:3|1000|3^900,0|20,30"
            })
    void everyFormatHoldsTheSamplesCells(String rule, int depth, String at, String size) throws IOException {
        Fractal random = Fractal.parse(rule).withKeep(Fraction.parse(depth > 100 ? "0.9999" : "0.9"));
        Grid grid = random.withSample(5).atDepth(depth);
        Window window = Exports.window(at, size);
        assertThat(grid.cells(window).readAllBytes()).contains(0, 1);
        assertWritesItsCells(grid, window);
        assertThat(Exports.bytes(Export.of(random.atDepth(depth), Format.CSV).withWindow(window)))
                .isEqualTo(Exports.bytes(Export.of(random.withSample(0).atDepth(depth), Format.CSV)
                        .withWindow(window)));
    }

    @Test
    void thirtyThousandHiddenSymbolsAreWrittenOrRefusedByABudget() throws IOException {
        IntFunction<List<Integer>> pair = first -> List.of(first % 30_011, (first + 1) % 30_011);
        Fractal remainders = Fractal.<Integer>ofFunction(
                state -> List.of(pair.apply(4 * state), pair.apply(4 * state + 2)),
                List.of(0),
                state -> Character.toString(state % 200 == 0 ? '.' : 0x4E00 + state % 200));
        Grid grid = remainders.atDepth(9);
        assertWritesItsCells(grid, Exports.window("400,300", "30,40"));
        assertThat(Exports.text(Export.of(grid, Format.WALNUT))).contains("\n30010 ");
        assertThat(Exports.bytes(Export.of(grid, Format.GDS))).isNotEmpty();
        assertThat(Exports.image(Exports.bytes(Export.of(grid, Format.PNG).withFit(200)))
                        .getWidth())
                .isEqualTo(128);
        assertThatThrownBy(() -> Exports.bytes(
                        Export.of(remainders.atDepth(9000), Format.PNG).withFit(200)))
                .isInstanceOf(BudgetException.class);
    }

    @Test
    void aFittedSampleHasTheMeansOfItsBoxes() throws IOException {
        Grid grid = Fractal.parse("XX/XX")
                .withKeep(Fraction.parse("0.9"))
                .withSample(5)
                .atDepth(7);
        Window window = Exports.window("0,0", "61,128");
        assertThat(Exports.pixels(Exports.image(Exports.bytes(
                        Export.of(grid, Format.PNG).withWindow(window).withFit(20)))))
                .isEqualTo(means(grid.cells(window).readAllBytes()));
    }

    private static int[] means(byte[] cells) {
        return Scene.places(1, 8, 16).stream()
                .mapToInt(box -> (int) Math.round(IntStream.range(0, cells.length)
                        .filter(cell -> cell / 128 / 8 == box[1] && cell % 128 / 8 == box[2])
                        .map(cell -> 255 * (1 - cells[cell]))
                        .average()
                        .orElseThrow()))
                .map(grey -> 0xFF000000 | grey * 0x010101)
                .toArray();
    }

    @Test
    void whatASampleCannotGiveIsNamed() {
        Fractal random = Fractal.parse("XX/XX").withKeep(Fraction.parse("0.9"));
        assertThatThrownBy(() -> Exports.bytes(Export.of(random.atDepth(2), Format.WALNUT)))
                .hasMessageContaining("sample");
        assertThatThrownBy(() -> Exports.bytes(Export.of(random.atDepth(14), Format.CSV)))
                .isInstanceOf(BudgetException.class);
        assertThatThrownBy(() ->
                        Exports.bytes(Export.of(random.atDepth(20), Format.PNG).withFit(99)))
                .isInstanceOf(BudgetException.class);
    }
}
