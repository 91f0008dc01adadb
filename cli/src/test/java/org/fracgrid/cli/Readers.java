package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.cli.command.Program;
import org.fracgrid.cli.console.Console;
import org.fracgrid.formats.Bitmap;
import org.fracgrid.formats.Format;
import org.fracgrid.formats.NpyArray;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Numbers;
import org.fracgrid.query.call.Unicode;

/** Jazzer's target. The first byte picks a reader of users' input, which must give an answer or one of the library's errors. */
public final class Readers {
    private static final Fractal CARPET = Fractal.named("carpet");
    private static final int MOST_CELLS_COMPARED = 10_000;

    record Reader(Consumer<byte[]> reading, List<byte[]> samples) {
        Reader(Consumer<byte[]> reading, String... samples) {
            this(
                    reading,
                    Stream.of(samples).map(sample -> sample.getBytes(UTF_8)).toList());
        }
    }

    static final List<Reader> ALL = List.of(
            new Reader(
                    bytes -> requireRoundTrip(Fractal.parse(text(bytes))),
                    "a->ab/ba,b->ba/ab",
                    "0->01 1->10",
                    "X./XX//../.X",
                    "plane:5,3",
                    "carpet then vicsek",
                    "{0:[[0,1],[1,0]],1:[[1,1],[1,0]]}",
                    "WordMorphism: a->ab, b->a",
                    "{\"A\"->\"AB\",\"B\"->\"BA\"}",
                    "[1 1; 1 0]",
                    "1/(1-x-2xy) mod 3",
                    "(1/x + 1 + x**2)^n mod 2"),
            new Reader(
                    bytes ->
                            requireRoundTrip(Fractal.parse("carpet then vicsek").withOrder(text(bytes))),
                    "1,1,(2,1)"),
            new Reader(
                    bytes -> requireRoundTrip(Fractal.parseRuleFile(text(bytes), "rule")),
                    "// Squiral\nseed: 0\ncoding: 0->., 1->X\n0 ->\n101\n000\n101\n1 -> 010/111/010\n",
                    "X . X\n. x .\n",
                    "order: 1,(2)\na -> xy\nthen:\nx -> xy\ny -> x\ncoding: x->10",
                    "lsd_2\n0 0\n0 -> 0\n1 -> 1\n1 1\n* -> 0",
                    "msd_2 msd_2\n0 1\n0 0 -> 0\n0 1 -> 1\n1 * -> 0\n1 0\n* * -> 1"),
            new Reader(bytes -> requireRoundTrip(CARPET.withSeed(text(bytes))), "X./.X"),
            new Reader(bytes -> requireRoundTrip(CARPET.withCoding(text(bytes))), "X->a, .->b", "X->ab/ba, .->bb/bb"),
            new Reader(bytes -> CARPET.atDepth(3).count(Stencil.parse(text(bytes))), "X?/[^X][X.]"),
            new Reader(
                    bytes -> CARPET.atDepth(3).count(Stencil.parseDrawing(text(bytes), "pattern")),
                    "X,.\r\nx,?\r\n",
                    "{\"X.\", \"..\"}",
                    "[['X.'], ['..']]",
                    "array([[1, 1],\n [1, 0]], dtype=uint8)"),
            new Reader(bytes -> Numbers.parseList(text(bytes)), "(3^10-1)/2,-1e3,1_000*4"),
            new Reader(
                    bytes -> Fractal.named("carpet").atDepth(3).boxes().readTable(text(bytes), "table"),
                    "   size  count\n0  2  24\n1  3  8",
                    "size 2, count 24",
                    "Title\nsize;count\n2,0;\"1 024\"\n",
                    " \tLabel\tC2\tC3\tD\n1\ta.png\t8\t4\t1.5\n"),
            new Reader(
                    bytes -> Bitmap.decode(bytes, "picture"),
                    "P1 2 2 1 0 0 1",
                    "P4\n# a\n8 1\nU",
                    "P2 2 1 3 1 2",
                    "P6 1 1 255 abc"),
            new Reader(
                    bytes -> Bitmap.decode(PictureSamples.withGoodChecksums(bytes), "picture"), PictureSamples.pngs()),
            new Reader(bytes -> Bitmap.decode(bytes, "picture"), PictureSamples.others()),
            new Reader(
                    bytes -> NpyArray.decode(bytes, "array").ifPresent(NpyArray::symbols),
                    List.of(PictureSamples.exported(Format.NPY))),
            new Reader(bytes -> run(bytes, "judge", "cantor-dust"), "pattern = {\"X.\", \"..\"}\ntime = 2"),
            new Reader(
                    bytes -> run(bytes, "infer", "-"),
                    "0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0",
                    "# b-file\n0 1\n1 -1\n2 1\n",
                    "* *\n * \n* *\n"),
            new Reader(bytes -> run(bytes, "judge", "boj-1030"), "2 3 1 0 8 0 8"),
            // Only counting, so that no input can write a file.
            new Reader(
                    bytes -> run(
                            ("[\"count\"," + new String(bytes, UTF_8).replaceAll("[\r\n]", " ")).getBytes(UTF_8),
                            "batch"),
                    "\"dust\", \"..\", \"-d\", 2, \"--at\", \"1,1\", \"--mod=7\"]"));

    private Readers() {}

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length > 0) {
            try {
                ALL.get(Math.floorMod(input[0], ALL.size()))
                        .reading()
                        .accept(Arrays.copyOfRange(input, 1, input.length));
            } catch (FracgridException e) {
                assertThat(e.getMessage()).isNotBlank().hasSizeLessThan(2000);
            }
        }
    }

    private static String text(byte[] bytes) {
        return Unicode.decode(bytes, "input");
    }

    /** Whatever is accepted must mean the same when it has been written as a rule file. */
    private static void requireRoundTrip(Fractal fractal) {
        Fractal again;
        try {
            again = Fractal.parseRuleFile(fractal.toString(), "written");
        } catch (FracgridException e) {
            throw new AssertionError("cannot read back:\n" + fractal, e);
        }
        assertThat(again.toString()).isEqualTo(fractal.toString());
        assertThat(again.steps()).isEqualTo(fractal.steps());
        assertThat(again.symbols()).isEqualTo(fractal.symbols());
        assertThat(firstCells(again)).isEqualTo(firstCells(fractal));
    }

    private static byte[] firstCells(Fractal fractal) {
        Grid grid = fractal.atDepth(Math.min(2, fractal.lastDepth().orElse(2)));
        try {
            return grid.cells(grid.bounds()).readNBytes(MOST_CELLS_COMPARED);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The output is a pipe that closes early, since a few digits can ask for gigabytes. */
    private static void run(byte[] input, String... args) {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        OutputStream pipe = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                if (both.size() > MOST_CELLS_COMPARED) {
                    throw new IOException("Broken pipe");
                }
                both.write(oneByte);
            }
        };
        new Program().run(List.of(args), new Console(new ByteArrayInputStream(input), pipe, both, false, false));
        assertThat(both.toString(UTF_8)).doesNotContain("internal error", "heap");
    }
}
