package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A RULE and its options, where there are files. */
class RuleArgumentTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void aNameThatIsAlsoAFileIsRefused() throws IOException {
        Path namesake = Files.writeString(Path.of("chacon"), "X.X");
        try {
            assertThat(Outcome.of("show chacon -d 1").refusal()).contains("'./chacon' or 'builtin:chacon'");
            assertThat(Outcome.of(List.of("show", "cantor then chacon", "-d", "1"), "")
                            .refusal())
                    .contains("both");
            assertThat(Outcome.of("show ./chacon -d 1").answer()).isEqualTo("X.X\n");
            assertThat(Outcome.of("show builtin:chacon -d 1").answer()).isEqualTo("0010\n");
        } finally {
            Files.delete(namesake);
        }
    }

    @Test
    void aSlipThatHappensToBeAGeneratorIsRefused() {
        assertThat(Outcome.of("show ./g -d 2").refusal()).contains("there is no file './g'");
        assertThat(Outcome.of("show [[.],[g]] -d 1").answer()).isEqualTo(".\ng\n");
        assertThat(Outcome.of("count 0- 0 -d 5").refusal()).contains("quote the rule", "'0,-'");
        assertThat(Outcome.of("count 0,- 0 -d 5").answer()).isEqualTo("31\n");
    }

    @Test
    void aMatrixMayBeAFile() throws IOException {
        assertThat(Outcome.of("list kron:" + file("m.csv", "# weights\r\n0.5,1e-1\r\n0,2\r\n"))
                        .answer())
                .isEqualTo("kron:[[1/2, 1/10], [0, 2]]\n");
        assertThat(Outcome.of("list kron:none.csv").refusal()).contains("there is no file 'none.csv'");
        assertThat(Outcome.of("list " + file("bare.csv", "0.5,0.1\n0,2\n")).refusal())
                .contains("write kron:");
    }

    @Test
    void theOptionsThatShapeARuleAreLinesOfItsFile() {
        assertThat(Outcome.of("list XX --keep 0.7 --sample 3 --values X->1/3").answer())
                .isEqualTo("seed: X\nvalues: X->1/3\nkeep: 7/10\nsample: 3\n. -> ..\nX -> XX\n");
        assertThat(Outcome.of("list XX --keep 1.2").refusal()).contains("--keep", "from 0 to 1");
        assertThat(Outcome.of("list XX --sample 1").refusal()).contains("--sample", "only a random rule");
    }

    @Test
    void aSeedAndACodingActBeforeTheConditionOfAFile() throws IOException {
        String rule = file("half.rule", "where: x <= y\nXX\nXX\n");
        assertThat(Outcome.of("show " + rule + " -d 1").answer()).isEqualTo("X.\nXX\n");
        assertThat(Outcome.of("show " + rule + " -d 1 --seed X/X --coding X->a").answer())
                .isEqualTo("a.\naa\naa\naa\n");
        assertThat(Outcome.of("show XX/XX -d 1 --where x<=y").answer()).isEqualTo("X.\nXX\n");
        assertThat(Outcome.of(List.of("show", rule + " then triangle", "-d", "1"), "")
                        .refusal())
                .contains("step 1 has a condition");
    }
}
