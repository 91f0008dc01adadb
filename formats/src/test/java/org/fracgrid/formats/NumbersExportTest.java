package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.model.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fractions, and the values of Kronecker powers. */
class NumbersExportTest {
    @TempDir
    Path folder;

    @Test
    void numpyAgreesWithEveryFileOfAKroneckerPower() throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
        Tools.require("libtiff-tools", "command -v tiffinfo");
        List<String> matrices = List.of("[0.25,0.75]", "[[1/3,0,2],[-0.5,1,7]]", "[[[1,2],[0,3]],[[5,1],[1/7,1]]]");
        List<Integer> depths = List.of(14, 4, 3);
        for (int i = 0; i < matrices.size(); i++) {
            for (Format format : List.of(Format.NPY, Format.TIF, Format.CSV)) {
                Export export = Exports.of("kron:" + matrices.get(i), depths.get(i), format)
                        .withScale(1 + i);
                export.withWindow(Exports.window(
                                List.of("3", "3,3", "3,3,3").get(i),
                                List.of("9001", "9,70", "4").get(i)))
                        .write(folder.resolve(i + "." + format));
            }
            assertThat(Tools.text(folder, "tiffinfo " + i + ".TIF 2>&1"))
                    .contains("IEEE floating point")
                    .doesNotContain("Warning");
        }
        Table.complexNpy(DoubleBuffer.wrap(new double[] {1, 2, 3, -4}), 2, 1).write(folder.resolve("c.npy"));
        assertThat(Tools.python(folder, """
                import functools, numpy
                for i, (matrix, depth, size) in enumerate(zip(%s, %s, [[9001], [9, 70], [4, 4, 4]])):
                    whole = functools.reduce(numpy.kron, [numpy.array(matrix, float)] * depth)
                    right = numpy.kron(whole[tuple(slice(3, 3 + n) for n in size)], numpy.ones([1 + i] * len(size)))
                    a = numpy.load(f'{i}.NPY')
                    table = numpy.loadtxt(f'{i}.CSV', delimiter=',', skiprows=1)
                    print(a.dtype, a.shape == right.shape and numpy.allclose(a, right, 1e-14, 0),
                          a.astype('<f4').tobytes() in open(f'{i}.TIF', 'rb').read(),
                          (table[:, :-1] == numpy.argwhere(a)).all() and (table[:, -1] == a[a != 0]).all(),
                          open(f'{i}.CSV').readline().strip())
                print(numpy.load('c.npy').tolist())
                """.formatted(matrices, depths)))
                .containsExactly(
                        "float64 True True True col,value",
                        "float64 True True True row,col,value",
                        "float64 True True True layer,row,col,value",
                        "[[(1+2j)], [(3-4j)]]");
    }

    @Test
    void fractionsAreFloatsAndStatedValuesGetAColumn() throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
        Exports.valued("thue-morse", "0->1.618,1->1/3", 2, Format.NPY).write(folder.resolve("a.npy"));
        assertThat(Tools.python(
                        folder, "import numpy; print(numpy.load('a.npy').tolist() == [1.618, 1/3, 1/3, 1.618])"))
                .containsExactly("True");
        assertThat(Exports.text(Exports.valued("a->ab.,b->bbb,.->...", "a->-7,b->1/4", 1, Format.CSV)))
                .isEqualTo("col,symbol,value\n0,a,-7\n1,b,0.25\n");
    }

    @Test
    void aValueThatNoFloatHoldsIsNeitherZeroNorInfinity() {
        for (String rule : List.of("kron:1/10^9,1", "kron:10^9,1", "kron:[-1,0,1/10^9]")) {
            for (Format format : List.of(Format.NPY, Format.TIF, Format.CSV, Format.PNG)) {
                int depth = format == Format.TIF ? 5 : 40;
                Export export = Exports.of(rule, depth, format)
                        .withWindow(Exports.window(rule.contains("[") ? "3^" + depth + "-3" : "0", "3"));
                assertThatThrownBy(() -> Exports.bytes(export))
                        .isInstanceOf(LimitException.class)
                        .hasMessageContaining("can hold");
            }
        }
    }

    private static int[] pixels(Export export) throws IOException {
        return Exports.pixels(Exports.image(Exports.bytes(export)));
    }

    @Test
    void theRampDarkensWithTheSizeAndTellsSignsApart() throws IOException {
        int[] pixels = pixels(Exports.of("kron:0.25,0.75", 8, Format.PNG));
        for (int cell = 0; cell < pixels.length; cell++) {
            assertThat(pixels[cell]).isEqualTo(pixels[(1 << Integer.bitCount(cell)) - 1]);
        }
        for (int ones = 0; ones < 8; ones++) {
            assertThat(Palette.luma(pixels[(2 << ones) - 1])).isLessThan(Palette.luma(pixels[(1 << ones) - 1]));
        }
        assertThat(pixels(Exports.of("kron:[0,1,-1,9,-9]", 1, Format.PNG)))
                .containsExactly(0xFFFFFFFF, 0xFFF3E6A2, 0xFFFBD9CB, 0xFF14284B, 0xFF6E1626);
        assertThat(pixels(Exports.of("kron:0.25,0.75", 1000, Format.PNG).withFit(300)))
                .isEqualTo(pixels);
        assertThat(pixels(Exports.of("kron:0.25,0.75", 1000, Format.PNG)
                        .withWindow(Exports.window("2^999+1", "2^998"))
                        .withFit(3)))
                .containsExactly(0xFFF3E6A2, 0xFF14284B, 0xFF14284B);
    }

    @Test
    void theOtherFormatsAndAMaskSeeWhichCellsAreNotZero() throws IOException {
        Fractal power = Fractal.parse("kron:[[2,0],[3,-1]]");
        for (Format format : Format.values()) {
            byte[] support = Exports.bytes(Exports.mask(Fractal.parse("X./XX").atDepth(3), format));
            assertThat(Exports.bytes(Exports.mask(power.atDepth(3), format)))
                    .as("%s", format)
                    .isEqualTo(support);
            if (Arrays.asList(Format.PBM, Format.MTX, Format.SVG, Format.STL, Format.GDS)
                    .contains(format)) {
                assertThat(Exports.bytes(Export.of(power.atDepth(3), format))).isEqualTo(support);
            }
        }
        assertThatThrownBy(() -> Exports.bytes(Export.of(power.atDepth(3), Format.WALNUT)))
                .hasMessageContaining("finitely many");
    }
}
