package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Quantity;
import org.fracgrid.model.Touch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LatticeTest {
    @TempDir
    Path folder;

    private static String naiveTable(Scene scene) {
        int axes = scene.grid().fractal().axes();
        StringBuilder table =
                new StringBuilder(List.of("col", "row,col", "layer,row,col").get(axes - 1) + ",symbol\n");
        for (int[] site : scene.sites()) {
            Arrays.stream(site, 3 - axes, 3)
                    .forEach(coordinate -> table.append(coordinate).append(','));
            char symbol = scene.at(site);
            table.append(Character.isLetterOrDigit(symbol) ? "" + symbol : "\"" + symbol + "\"")
                    .append('\n');
        }
        return table.toString();
    }

    private static String naiveMatrix(Scene scene, Touch touch, boolean periodic) {
        List<int[]> sites = scene.sites();
        int[] size = scene.size();
        List<String> entries = new ArrayList<>();
        for (int i = 0; i < sites.size(); i++) {
            for (int j = 0; j < i; j++) {
                int farthest = 0;
                int total = 0;
                for (int axis = 0; axis < 3; axis++) {
                    int apart = Math.abs(sites.get(i)[axis] - sites.get(j)[axis]);
                    apart = periodic ? Math.min(apart, size[axis] - apart) : apart;
                    farthest = Math.max(farthest, apart);
                    total += apart;
                }
                if ((touch == Touch.FACE ? total : farthest) == 1) {
                    entries.add((i + 1) + " " + (j + 1) + "\n");
                }
            }
        }
        return "%%MatrixMarket matrix coordinate pattern symmetric\n" + sites.size() + " " + sites.size() + " "
                + entries.size() + "\n" + String.join("", entries);
    }

    @Test
    void theTableListsTheSolidCellsInReadingOrder() throws IOException {
        for (Scene scene : Scene.many(240, 30_000)) {
            assertThat(Exports.text(scene.export(Format.CSV))).as("%s", scene).isEqualTo(naiveTable(scene));
        }
    }

    @Test
    void theMatrixJoinsExactlyTheNeighbours() throws IOException {
        for (Scene scene : Scene.many(120, 1000)) {
            for (Touch touch : Touch.values()) {
                Export export = scene.export(Format.MTX).withTouch(touch);
                assertThat(Exports.text(export)).as("%s", scene).isEqualTo(naiveMatrix(scene, touch, false));
                assertThat(Exports.text(export.periodic())).as("%s", scene).isEqualTo(naiveMatrix(scene, touch, true));
            }
        }
    }

    @Test
    void aSparseGridCostsOnlyItsSites() throws IOException {
        String rule = "X" + ".".repeat(998) + "X";
        List<String> lines =
                Exports.text(Exports.of(rule, 6, Format.CSV)).lines().toList();
        assertThat(lines).hasSize(1 + 64).endsWith("999999999999999000,X", "999999999999999999,X");
        Export column = Exports.of(String.join("/", rule.split("", 1000)), 6, Format.CSV);
        assertThat(Exports.text(column).lines()).hasSize(1 + 64).endsWith("999999999999999999,0,X");
        Export hole = Exports.of("carpet", 1_000_000_000_000_000_000L, Format.CSV)
                .withWindow(Exports.window("3^50,3^50", "10^9"));
        assertThat(Exports.text(hole)).isEqualTo("row,col,symbol\n");
        assertThat(Exports.warnings(hole)).singleElement().asString().contains("no solid cell");
    }

    @Test
    void aRuleThatGrowsByOneCellIsWrittenAtTheGreatestDepth() throws IOException {
        Grid grid = Fractal.parse("a->aX.,X->X,.->.").atDepth(10_000);
        assertThat(Exports.text(Export.of(grid, Format.CSV)).lines())
                .hasSize(1 + 10_001)
                .endsWith("19999,X");
        assertThat(Exports.text(Export.of(grid, Format.MTX))).endsWith("10001 10001 1\n2 1\n");
        for (Format format : List.of(Format.SVG, Format.GDS, Format.STL)) {
            assertThat(Exports.bytes(Export.of(grid, format))).hasSizeGreaterThan(100_000);
        }
        assertThat(Exports.pixels(Exports.image(
                        Exports.bytes(Exports.mask(grid, Format.PNG).withFit(3)))))
                .hasSize(3)
                .containsOnly(0xFF7F7F7F, 0xFF808080);
    }

    @Test
    void aScaledCarpetHasItsSitesAndBonds() throws IOException {
        assertThat(Exports.text(Exports.of("carpet", 3, Format.MTX).withScale(2)))
                .contains("\n2048 2048 3600\n");
    }

    @Test
    void scipyFindsTheMeasuredCellsBondsAndComponents() throws Exception {
        Tools.require("python3-scipy", Tools.PYTHON + " -c 'import scipy'");
        List<Grid> grids = Stream.of(
                        "carpet", "menger", "haferman", "cantor", "pascal:3", "=->=\\/.&,\\->../.\\,&->&=/&=,.->../..")
                .map(rule -> Fractal.parse(rule).atDepth(3))
                .toList();
        List<String> expected = new ArrayList<>();
        for (Grid grid : grids) {
            Export.of(grid, Format.MTX).write(folder.resolve(expected.size() + ".mtx"));
            Export.of(grid, Format.CSV).write(folder.resolve(expected.size() + ".csv"));
            expected.add(grid.measure(Quantity.CELLS) + " " + grid.measure(Quantity.BONDS) + " "
                    + grid.measure(Quantity.COMPONENTS) + " "
                    + String.join("", grid.fractal().solidSymbols()));
        }
        assertThat(Tools.python(folder, """
                import csv, numpy, scipy.io, scipy.sparse.csgraph
                for i in range(6):
                    matrix = scipy.io.mmread(f'{i}.mtx')
                    rows = list(csv.reader(open(f'{i}.csv')))[1:]
                    sites = numpy.array([row[:-1] for row in rows], int)
                    assert len(sites) == matrix.shape[0]
                    assert (abs(sites[matrix.row] - sites[matrix.col]).sum(axis=1) == 1).all()
                    pieces = scipy.sparse.csgraph.connected_components(matrix)[0]
                    print(len(sites), matrix.nnz // 2, pieces, ''.join(sorted({row[-1] for row in rows})))
                """)).isEqualTo(expected);
    }
}
