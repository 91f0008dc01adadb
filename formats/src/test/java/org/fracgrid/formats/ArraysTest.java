package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArraysTest {
    @TempDir
    Path folder;

    @Test
    void numpyReadsTheShapeAndValues() throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
        List<Sample> samples = Sample.many(60, 3000);
        Tools.writeAll(folder, samples, Format.NPY);
        List<String> read = Tools.python(folder, """
                import numpy
                for i in range(60):
                    a = numpy.load(f'{i}.npy', mmap_mode='r')
                    print(a.dtype, a.offset % 64, ','.join(map(str, a.shape)), a.tobytes().hex())
                """);
        assertThat(read)
                .isEqualTo(samples.stream()
                        .map(sample -> "uint8 0 " + sample.window().size() + " "
                                + HexFormat.of().formatHex(sample.values()))
                        .toList());
    }

    @Test
    void libtiffReadsEveryPageWithoutAWarning() throws Exception {
        Tools.require("libtiff-tools", "command -v tiffinfo");
        List<Sample> samples = Sample.many(24, 3000);
        Tools.writeAll(folder, samples, Format.TIF);
        for (int i = 0; i < samples.size(); i++) {
            int[] size = samples.get(i).size();
            List<String> lines =
                    Tools.text(folder, "tiffinfo -d " + i + ".tif 2>&1").lines().toList();
            assertThat(lines).noneMatch(line -> line.contains("Warning") || line.contains("Error"));
            assertThat(lines)
                    .filteredOn(line -> line.endsWith("Image Width: " + size[2] + " Image Length: " + size[1]))
                    .hasSize(size[0]);
            String hex =
                    lines.stream().filter(line -> line.matches("[ 0-9a-f]+")).collect(Collectors.joining());
            assertThat(HexFormat.of().parseHex(hex.replace(" ", "")))
                    .isEqualTo(samples.get(i).values());
        }
    }

    @Test
    void valuesAreDigitsOrElseNumberedAfterTheBackground() throws IOException {
        assertThat(Exports.bytes(Exports.of("7->703,3->333,0->000", 1, Format.NPY)))
                .endsWith(7, 0, 3);
        assertThat(Exports.bytes(Exports.of("7->7.#,#->###,.->...", 1, Format.NPY)))
                .endsWith(2, 0, 1);
        assertThat(Exports.bytes(Exports.of("b->ba,a->ab", 1, Format.NPY))).endsWith(2, 1);
        Grid chosen = Fractal.parse("7->703,3->333,0->000").withSolid("03").atDepth(1);
        assertThat(Exports.bytes(Export.of(chosen, Format.NPY))).endsWith(7, 0, 3);
        Export full = Exports.of(Exports.cycle(256), 1, Format.NPY);
        assertThat(Exports.bytes(full)).endsWith(0, 1);
        assertThat(Exports.warnings(full)).singleElement().asString().contains("start at 0");
    }
}
