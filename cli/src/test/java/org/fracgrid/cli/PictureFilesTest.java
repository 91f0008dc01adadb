package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exports that are read again, and the options of pictures. */
class PictureFilesTest {
    @TempDir
    Path folder;

    /** A $ stands for the folder. */
    private Outcome run(String commandLine) {
        return Outcome.of(commandLine.replace("$", folder + "/"));
    }

    @Test
    void aMaskIsFoundAgainWithItsSolidSymbols() {
        for (String file : List.of("c.pbm", "c.png", "c.tif", "c.npy")) {
            run("export chair -d 2 --solid=1 -o $" + file).answer();
            assertThat(run("count chair -d 5 --solid=1 -f $" + file)).isEqualTo(new Outcome(0, "43\n", ""));
        }
        assertThat(run("count chair -f $c.png -d 5").refusal()).contains("solid symbols '1'", "--solid");
    }

    @Test
    void ourOwnPicturesComeBack() {
        run("export carpet -d 1 --scale 10 -o $big.png").answer();
        assertThat(run("count carpet -f $big.png -d 5")).isEqualTo(new Outcome(0, "4096\n", ""));
        run("export menger -d 1 -o $m.tif").answer();
        assertThat(run("measure $m.tif dimension").answer()).startsWith("2.7268");
        run("export vicsek -d 1 --invert -o $v.png").answer();
        assertThat(run("measure $v.png dimension").answer()).startsWith("1.4649");
        run("export pascal:7 -d 1 -o $p.png").answer();
        assertThat(run("count pascal:7 -f $p.png -d 2").answer()).isEqualTo("15\n");
        assertThat(run("count pascal:7 -f $p.png -d 2 --solid 1").refusal()).contains("records its symbols");
    }

    @Test
    void anotherPictureIsRefusedUntilItsPixelsAndInkAreGiven() {
        run("export carpet -d 2 --scale 10 --invert -o $big.pbm").answer();
        assertThat(run("count carpet -f $big.pbm -d 4").refusal()).contains("enlarged", "--pixels");
        assertThat(run("count carpet -f $big.pbm -d 4 --pixels 10").refusal()).contains("swapped", "--ink");
        assertThat(run("count carpet -f $big.pbm -d 4 --pixels 10 --ink light").answer())
                .isEqualTo("64\n");
        assertThat(run("measure $big.pbm cells -d 1 --pixels 10 --ink light").answer())
                .isEqualTo("64\n");
        run("export carpet -d 1 -o $rule.png").answer();
        assertThat(run("count $rule.png -f $big.pbm -d 4 --ink light").refusal())
                .contains("may be meant for");
        assertThat(run("count carpet X -d 4 --ink light").refusal()).contains("--ink has no effect");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export $my.npy --format walnut -o $my.npy",
                "export $my.npy -d 1 -o $link.npy",
                "export kron:$my.npy -d 1 -o $./my.npy",
                "export thue-morse --coding $my.txt -d 1 --format csv -o $my.txt",
                "correlate $my.npy --lags 0..1 -d 2 -o $my.npy",
                "fourier $my.npy --k 0..1 -d 2 -o $my.npy"
            })
    void aFileThatIsReadIsNotWrittenOver(String command) throws IOException {
        run("export cantor -d 1 -o $my.npy").answer();
        Files.writeString(folder.resolve("my.txt"), "0->a,1->b");
        Files.createSymbolicLink(folder.resolve("link.npy"), folder.resolve("my.npy"));
        byte[] before = Files.readAllBytes(folder.resolve("my.npy"));
        assertThat(run(command).refusal()).contains("would destroy");
        assertThat(folder.resolve("my.npy")).hasBinaryContent(before);
        assertThat(folder.resolve("my.txt")).hasContent("0->a,1->b");
    }

    @Test
    void anExportNamesTheFormatsAndRefusesValuesThatItCannotHold() {
        assertThat(run("export menger -d 1 -o $m.vox").refusal()).contains("png, pbm, npy");
        assertThat(run("export carpet -d 1 --values X->2 -o $a.png").refusal()).contains("--values has no effect");
        assertThat(run("export carpet -d 1 --values X->2 --grey -o $a.tif").refusal())
                .contains("--values has no effect");
    }

    @Test
    void anArrayAsAGeneratorKeepsItsNumber() {
        run("export carpet -d 1 --values X->10 -o $ten.npy").answer();
        assertThat(run("measure $ten.npy sum -d 2").answer()).isEqualTo("640\n");
        assertThat(run("measure kron:$ten.npy sum -d 2").answer()).isEqualTo("6400\n");
    }
}
