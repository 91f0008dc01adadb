package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.model.FracgridException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpyArrayTest {
    @TempDir
    Path folder;

    @BeforeEach
    void numpyIsThere() throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
    }

    private NpyArray read(Object name) throws IOException {
        return NpyArray.decode(Files.readAllBytes(folder.resolve(name + ".npy")), "it")
                .orElseThrow();
    }

    private static String cells(NpyArray array, List<String> names) {
        byte[] cells = array.cells();
        return IntStream.range(0, cells.length)
                .mapToObj(i -> names.get(cells[i] & 0xFF))
                .collect(Collectors.joining(" "));
    }

    @Test
    void everyOrdinaryTypeOrderAndVersionIsReadAsNumpyReadsIt() throws Exception {
        List<String> expected = Tools.python(folder, """
                import itertools, numpy
                random = numpy.random.default_rng(1)
                types = "b1 i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8 S1 U1 U3".split()
                cases = itertools.product(types, "<>", "CF", [(7,), (3, 5), (2, 3, 4)])
                for n, (type, ends, order, shape) in enumerate(cases):
                    if type[0] in "SU":
                        a = random.choice(list("X.a" if type[0] == "S" else "X.\\U0001F600"), shape)
                    elif type[0] in "iu":
                        limits = numpy.iinfo(type)
                        a = random.integers(limits.min, min(limits.max, 2**63 - 1), shape)
                    else:
                        a = random.integers(-2000, 2000, shape) * random.integers(0, 2, shape)
                    with open(f"{n}.npy", "wb") as file:
                        numpy.lib.format.write_array(file, a.astype(ends + type, order), (1 + n % 5 % 3, 0))
                    flat = a.ravel() != 0 if type == "b1" else a.ravel()
                    print(list(shape), *(ord(v) if type[0] in "SU" else int(v) for v in flat))
                """);
        assertThat(expected).hasSize(180);
        for (int n = 0; n < expected.size(); n++) {
            NpyArray array = read(n);
            boolean characters = n >= 12 * 12;
            List<String> names = array.values().stream()
                    .map(value -> characters ? "" + value.codePointAt(0) : value)
                    .toList();
            assertThat(array.shape() + " " + cells(array, names)).isEqualTo(expected.get(n));
        }
    }

    @Test
    void numbersGetTheSymbolsThatPeopleMean() throws Exception {
        Tools.python(folder, """
                import numpy
                for n, a in enumerate([[1, 0, 10, 61], [255, 0], [1, -1, 0], [1.0, 0.0], [7, 0]]):
                    numpy.save(str(n), a)
                """);
        List<String> expected = List.of("1 0 a Z", "1 0", "1 - 0", "1 0", "7 0");
        List<String> inCarpet = List.of("", "X .", "", "X .", "");
        for (int n = 0; n < expected.size(); n++) {
            NpyArray array = read(n);
            assertThat(String.join(" ", array.toBlock().cells())).isEqualTo(expected.get(n));
            if (inCarpet.get(n).isEmpty()) {
                assertThatThrownBy(() -> array.toStencil(Fractal.named("carpet")))
                        .hasMessageContaining("with the values '0 1'");
            } else {
                assertThat(cells(array, array.symbols(Fractal.named("carpet")))).isEqualTo(inCarpet.get(n));
            }
        }
    }

    @Test
    void anExportIsReadBackInItsOwnSymbols() throws IOException {
        for (Scene scene : Scene.many(30, 500)) {
            NpyArray array = NpyArray.decode(Exports.bytes(scene.export(Format.NPY)), "it")
                    .orElseThrow();
            assertThat(scene.grid().count(array.toStencil(scene.grid().fractal()), scene.window()))
                    .isEqualTo(scene.scale() == 1 ? 1 : 0);
            assertThat(cells(array, array.symbols(scene.grid().fractal())).replace(" ", ""))
                    .isEqualTo(scene.symbols());
        }
    }

    @Test
    void floatsMatchValuesAndMakeMatricesAsTheyArePrinted() throws Exception {
        Tools.python(folder, """
                import numpy
                numpy.save("0", [0.1, 1 / 3, 1 / 3])
                numpy.save("1", numpy.array([0.1, 1 / 3, 1 / 3], "f4"))
                numpy.save("2", numpy.array([[0.1, -2], [0, 1e-30]], "f4"))
                numpy.save("3", [0, 1])
                """);
        Fractal valued = Fractal.named("thue-morse").withValues("0->0.1,1->1/3");
        for (int n = 0; n < 2; n++) {
            assertThat(read(n).toStencil(valued)).hasToString("011");
        }
        assertThat(read(2).toKron()).isEqualTo(Fractal.parse("kron:[[0.1,-2],[0,1/10^30]]"));
        Fractal marks = Fractal.parse("0->01,1->.0,.->..");
        assertThat(read(3).toStencil(marks)).hasToString(".0");
        assertThat(read(3).toStencil(marks.withValues(".->0,0->1,1->1"))).hasToString(".[01]");
    }

    @Test
    void changedBytesGiveAnArrayOrAMessage() throws IOException {
        byte[] whole = Exports.bytes(Exports.valued("menger", "X->300", 1, Format.NPY));
        byte[] likely = "0123456789,()' <>|=bfiuSUO".getBytes(StandardCharsets.US_ASCII);
        Random random = new Random(1);
        int read = 0;
        for (int trial = 0; trial < Integer.getInteger("fuzz.trials", 3000); trial++) {
            byte[] changed = Arrays.copyOf(whole, trial % 9 == 0 ? random.nextInt(whole.length) + 1 : whole.length);
            random.ints(1 + trial % 2, 0, changed.length)
                    .forEach(at -> changed[at] =
                            random.nextBoolean() ? (byte) random.nextInt() : likely[random.nextInt(likely.length)]);
            try {
                read += NpyArray.decode(changed, "it").map(NpyArray::values).isPresent() ? 1 : 0;
            } catch (FracgridException e) {
                assertThat(e.getMessage()).startsWith("it ");
            }
        }
        assertThat(read).isPositive();
    }

    @Test
    void whatIsNoGridOfCellsIsNamed() throws Exception {
        List<String> causes = Tools.python(folder, """
                import numpy
                cases = {"0.5": [0.5], "NaN": [numpy.nan], "Python objects": [None], "'<c16'": [1j], "0 axes": 1,
                         "4 axes": [[[[1]]]], "empty": [], "records": numpy.zeros(2, "i4,f4"), "not one character": ["ab"],
                         "different values": range(257), "holds 256": [256], "holds -200": [-200], "2^63": [2**63],
                         "ends after 2 of its 3": [1, 2, 3], "second array": [1]}
                for n, (cause, a) in enumerate(cases.items()):
                    with open(f"{n}.npy", "wb") as file:
                        numpy.save(file, a)
                        if "second" in cause:
                            numpy.save(file, a)
                        if "ends" in cause:
                            file.truncate(file.tell() - 1)
                    print(cause)
                """);
        assertThat(causes).hasSize(15);
        for (String cause : causes) {
            assertThatThrownBy(() -> read(causes.indexOf(cause)).symbols())
                    .isInstanceOf(FracgridException.class)
                    .hasMessageContaining(cause);
        }
    }
}
