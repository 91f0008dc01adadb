package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.fracgrid.Fractal;
import org.fracgrid.query.Engine;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.form.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of each kind as rules, patterns and codings. */
class FilesTest {
    @TempDir
    Path folder;

    /** An argument that starts with $ is a file in the folder. */
    private Outcome run(String commandLine) {
        return Outcome.of(
                Outcome.words(commandLine).stream()
                        .map(arg -> arg.replace("$", folder + "/"))
                        .toList(),
                "");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aMaskIsFoundAgainWithItsSolidSymbols() {
        run("export chair -d 2 --solid=1 -o $c.pbm").answer();
        assertThat(run("count chair -f $c.pbm -d 5 --solid=1")).isEqualTo(new Outcome(0, "43\n", ""));
    }

    @Test
    void anEnlargedExportComesBackAsItsCells() {
        run("export carpet -d 1 --scale 10 -o $big.png").answer();
        assertThat(run("measure $big.png dimension")).isEqualTo(new Outcome(0, "1.892789260714\n", ""));
        assertThat(run("count carpet -f $big.png -d 5").answer()).isEqualTo("4096\n");
    }

    @Test
    void noCommandWritesOverAFileThatItReads() throws IOException {
        run("export vicsek -d 1 -o $a.npy").answer();
        byte[] before = Files.readAllBytes(folder.resolve("a.npy"));
        for (String command : List.of("export", "correlate --lags 0,0", "fourier --k 0,0")) {
            assertThat(run(command + " $a.npy -d 2 -o $a.npy").refusal()).contains("a.npy");
        }
        assertThat(folder.resolve("a.npy")).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png --grey", "a.tif --gray", "a.tif", "a.npy"})
    void anExportIsAPatternAndAGenerator(String file) {
        run("export vicsek -d 1 -o $" + file).answer();
        String name = Outcome.words(file).get(0);
        assertThat(run("count vicsek -d 4 -f $" + name).answer()).isEqualTo("125\n");
        assertThat(run("measure $" + name + " cells -d 4").answer()).isEqualTo("625\n");
    }

    @Test
    void filesMayBeStepsAndCodings() throws IOException {
        write("first.rule", "a -> xy\n");
        write("coding.txt", "// To blocks\r\nx -> 10\r\ny -> 1\r\n");
        List<String> args = List.of(
                "show",
                folder + "/first.rule then x->xy,y->x",
                "--order=1,(2)",
                "--coding",
                folder + "/coding.txt",
                "-d2");
        assertThat(Outcome.of(args, "").answer()).isEqualTo("10110\n");
    }

    @Test
    void aCatalogueNameThatIsAlsoAFileIsRefused() throws IOException {
        Host everyNameIsAFile = new Host() {
            @Override
            public boolean hasFile(String name) {
                return true;
            }

            @Override
            public InputStream open(String name) {
                return new ByteArrayInputStream("X....".getBytes(UTF_8));
            }
        };
        Function<String, Fractal> named = name -> new Engine()
                .call(new Fields().add("rule", name), everyNameIsAFile)
                .fractal();
        assertThatThrownBy(() -> named.apply("cantor")).cause().hasMessageContaining("'./cantor' or 'builtin:cantor'");
        assertThat(named.apply("./cantor").factors()).containsExactly(5);
    }

    @Test
    void aListedSeriesIsAFileThatGivesTheSameGrid() throws IOException {
        String series = "1/(1-x-y-x*y) mod 3";
        write("series.rule", Outcome.of(List.of("list", series), "").answer());
        assertThat(run("show $series.rule -d 2").answer())
                .isEqualTo(Outcome.of(List.of("show", series, "-d2"), "").answer());
    }

    @Test
    void aFileThatCannotBeReadIsNamedForWhatItIs() throws IOException {
        write("a.avif", "\0\0\0 ftypavif\0\0\0\0");
        write("a.jpg", "X.X");
        write("a.svg", "<svg/>");
        assertThat(run("show $a.avif -d 1").refusal()).contains("AVIF");
        assertThat(run("show $a.jpg -d 1").refusal()).contains("damaged JPG");
        assertThat(run("count carpet -f $a.svg -d 1").refusal()).contains("convert it to PNG");
        assertThat(run("count carpet -f $ -d 1").refusal()).contains("cannot read");
    }
}
