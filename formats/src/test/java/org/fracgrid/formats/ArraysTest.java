package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.raster.TiffWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArraysTest {
    @TempDir
    Path folder;

    @Test
    void numpyReadsTheShapeAndValues() throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
        List<Scene> scenes = Scene.many(60, 3000);
        Tools.writeAll(folder, scenes, Format.NPY);
        List<String> read = Tools.python(folder, """
                import numpy
                for i in range(60):
                    a = numpy.load(f'{i}.npy', mmap_mode='r')
                    print(a.dtype, a.offset % 64, ','.join(map(str, a.shape)), a.tobytes().hex())
                """);
        assertThat(read)
                .isEqualTo(scenes.stream()
                        .map(scene -> "uint8 0 "
                                + Arrays.stream(
                                                scene.size(),
                                                3 - scene.grid().fractal().axes(),
                                                3)
                                        .mapToObj(String::valueOf)
                                        .collect(Collectors.joining(","))
                                + " " + HexFormat.of().formatHex(scene.values()))
                        .toList());
    }

    @Test
    void libtiffReadsEveryPageWithoutAWarning() throws Exception {
        Tools.require("libtiff-tools", "command -v tiffinfo");
        List<Scene> scenes = Scene.many(24, 3000);
        Tools.writeAll(folder, scenes, Format.TIF);
        for (int i = 0; i < scenes.size(); i++) {
            int[] size = scenes.get(i).size();
            List<String> lines =
                    Tools.text(folder, "tiffinfo -d " + i + ".tif 2>&1").lines().toList();
            assertThat(lines).noneMatch(line -> line.contains("Warning") || line.contains("Error"));
            assertThat(lines)
                    .filteredOn(line -> line.endsWith("Image Width: " + size[2] + " Image Length: " + size[1]))
                    .hasSize(size[0]);
            String hex =
                    lines.stream().filter(line -> line.matches("[ 0-9a-f]+")).collect(Collectors.joining());
            assertThat(HexFormat.of().parseHex(hex.replace(" ", "")))
                    .isEqualTo(scenes.get(i).values());
        }
    }

    @Test
    void chosenValuesGetTheSmallestTypeThatHoldsThem() throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
        Tools.require("libtiff-tools", "command -v tiffinfo");
        List<String> expected = List.of(
                "uint8 255 0",
                "int8 127 -128",
                "uint16 256 0",
                "int16 128 -1",
                "int16 0 -129",
                "uint16 65535 1",
                "uint32 65536 0",
                "int32 32768 -1",
                "uint64 4294967296 0",
                "int64 9223372036854775807 -9223372036854775808");
        for (int i = 0; i < expected.size(); i++) {
            String[] words = expected.get(i).split(" ", -1);
            String values = "+->" + words[1] + ",-->" + words[2];
            Exports.valued("+->+-,-->-+", values, 15, Format.NPY).write(folder.resolve(i + ".npy"));
            Exports.valued("+->+-,-->-+", values, 15, Format.TIF).write(folder.resolve(i + ".tif"));
            String info = Tools.text(folder, "tiffinfo -d " + i + ".tif 2>&1");
            assertThat(info)
                    .contains("Bits/Sample: " + words[0].replaceAll("\\D", ""))
                    .doesNotContain("Warning");
            assertThat(info.contains("signed integer")).isEqualTo(words[0].startsWith("int"));
        }
        assertThat(Tools.python(folder, """
                import numpy
                odd = numpy.array([bin(n).count('1') % 2 for n in range(2**15)])
                for i in range(10):
                    a = numpy.load(f'{i}.npy')
                    assert (a == a[odd]).all() and open(f'{i}.tif', 'rb').read().endswith(a.tobytes())
                    print(a.dtype, a[0], a[1])
                """)).isEqualTo(expected);
    }

    @Test
    void aSymbolWithoutAChosenValueKeepsItsOwn() throws IOException {
        assertThat(Exports.bytes(Exports.valued("pascal:3", "1->9", 1, Format.NPY)))
                .endsWith(9, 2, 9);
        Export signs = Exports.valued("carpet", "-1,1", 1, Format.TIF);
        assertThat(Exports.warnings(signs)).singleElement().asString().contains("ImageJ", "255");
    }

    @Test
    void greyIsBlackForEverySolidSymbol() throws IOException {
        for (Format format : List.of(Format.PNG, Format.TIF)) {
            Export grey = Exports.of("pascal:3", 1, format)
                    .withWindow(Exports.window("1,1", "2,2"))
                    .asGrey();
            assertThat(greys(grey)).containsExactly(0, 255, 0, 0);
            assertThat(greys(grey.inverted())).containsExactly(255, 0, 255, 255);
        }
        assertThat(greys(Exports.of("cantor", 2, Format.PNG).asGrey().withFit(3)))
                .containsExactly(85, 255, 85);
    }

    private static int[] greys(Export export) throws IOException {
        BufferedImage image = Exports.image(Exports.bytes(export));
        assertThat(image.getType()).isEqualTo(BufferedImage.TYPE_BYTE_GRAY);
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }

    @Test
    void aPageThatImageJCannotOpenGetsAWarning() {
        for (long columns : new long[] {(1 << 16) - 1, 1 << 16}) {
            Settings settings = new Settings();
            settings.window = Exports.window("0,0", "2^15," + columns);
            Job job = new Job(Fractal.named("carpet").atDepth(11), settings);
            assertThat(new TiffWriter(job).leastBytes()).isGreaterThan(columns << 15);
            assertThat(job.warnings())
                    .hasSize(columns == 1 << 16 ? 1 : 0)
                    .allMatch(warning -> warning.contains("2^31"));
        }
    }

    @Test
    void aSymbolThatWasWrittenAsANumberKeepsIt() throws IOException {
        String signs = "{1->{1,-1},-1->{-1,1}}";
        assertThat(Exports.bytes(Exports.of(signs, 2, Format.NPY))).endsWith(1, -1, -1, 1);
        assertThat(Exports.bytes(Exports.of(signs, 2, Format.TIF))).endsWith(1, -1, -1, 1);
        assertThat(Exports.text(Exports.of(signs, 0, Format.WALNUT))).contains("\n0 1\n", "\n1 -1\n");
        assertThat(Exports.bytes(Exports.of("hadamard", 1, Format.NPY))).endsWith(1, 1, 1, -1);
        assertThat(Exports.bytes(Exports.of("1/(1-10x) mod 11", 1, Format.NPY))).endsWith(1, 10, 1);
    }

    @Test
    void solidSymbolsGiveTheirMask() throws IOException {
        Grid holes = Fractal.named("carpet").withSolid(".").atDepth(1);
        for (Format format : List.of(Format.NPY, Format.TIF)) {
            assertThat(Exports.bytes(Export.of(holes, format))).containsSequence(0, 0, 0, 0, 1, 0, 0, 0, 0);
        }
        assertThat(Exports.text(Export.of(holes, Format.WALNUT))).contains("\n0 0\n", "\n1 1\n");
    }

    @Test
    void valuesAreDigitsOrElseNumberedAfterTheBackground() throws IOException {
        assertThat(Exports.bytes(Exports.of("7->703,3->333,0->000", 1, Format.NPY)))
                .endsWith(7, 0, 3);
        assertThat(Exports.bytes(Exports.of("7->7.#,#->###,.->...", 1, Format.NPY)))
                .endsWith(7, 0, 1);
        assertThat(Exports.bytes(Exports.of("b->ba,a->ab", 1, Format.NPY))).endsWith(2, 1);
        Grid chosen = Fractal.parse("7->703,3->333,0->000").withSolid("03").atDepth(1);
        assertThat(Exports.bytes(Export.of(chosen, Format.NPY))).endsWith(0, 1, 1);
        Export full = Exports.of(Exports.cycle(256), 1, Format.NPY);
        assertThat(Exports.bytes(full)).endsWith(0, 1);
    }
}
