package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fracgrid.Catalogue;
import org.fracgrid.cli.command.Commands;
import org.fracgrid.query.Questions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count CARPET XX -d 2                         | 44
            count -d2 carpet XX                          | 44
            count carpet --depth=(1+3)/2 XX              | 44
            count dust ./. -d 1                          | 2
            count hadamard -+ -d 2                       | 2
            count hadamard -d 2 -- --                    | 2
            count @@@/@.@/@@@ @@ -d 2                    | 44
            count carpet XXXX -d 1                       | 0
            count carpet X -d 2 --at 3,3 --to 5,5        | 0
            count carpet X -d 2 --at 0,6 --mod 7         | 3
            count a->ab,b->ba X -d 3 --coding=a->X,b->.  | 4
            count hadamard - -d 0 --seed=--             | 2
            count cantor X -d 2 --seed=X.XX              | 12
            count carpet X --and 0,1=X --and=-1,0=. -d 1 | 1
            count carpet X --and 0,-1=X -d 2             | 44
            count carpet XX --up-to rotation -d 2        | 88
            show carpet --at 0,2 --along 1,-1 --length 3 | X.X
            find carpet . --along 1,1 --length 3 -d 1    | 1,1
            measure chair cells -d 0 --solid=0           | 1
            measure carpet neighbors:2 -d 1              | 8
            """)
    void areReadAsTyped(String commandLine, String answer) {
        assertThat(Outcome.of(commandLine).answer()).isEqualTo(answer + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count chair 1 -d 3                                 | --solid=12
            formula thue-morse --of patches                    | --solid=1
            formula carpet XX                                  | --touch=corner
            count pascal:3 1 -d 2                              | --solid=12
            formula pascal:3 --of patches                      | --solid=1
            show carpet -d 1                                   | --ink=dark
            """)
    void anOptionWithoutEffectIsRefused(String commandLine, String option) {
        assertThat(Outcome.of(commandLine).answer()).isNotEmpty();
        assertThat(Outcome.of(commandLine + " " + option).refusal())
                .contains(option.replaceFirst("=.*", " has no effect"));
    }

    @Test
    void spacesAreCellsOnlyWhenAskedFor() {
        assertThat(Outcome.of("count carpet -f - -d 3", "X   X\n").refusal()).contains("--space=.");
        assertThat(Outcome.of("count carpet -f - -d 3 --space=.", "X   X\n").answer())
                .isEqualTo("24\n");
    }

    @Test
    void aListedRuleIsAFileThatGivesTheSameGrid() throws IOException {
        for (Catalogue.Entry entry : Catalogue.entries()) {
            Path file = Files.writeString(
                    folder.resolve("listed"),
                    Outcome.of("list " + entry.example()).answer());
            assertThat(Outcome.of(List.of("show", file.toString(), "-d", "2"), "")
                            .answer())
                    .isEqualTo(Outcome.of("show " + entry.example() + " -d 2").answer());
        }
    }

    @Test
    void aShownWindowCanBeCountedFromStandardInput() {
        String window = Outcome.of("show carpet -d 5 --at 27,27 --size 27").answer();
        assertThat(Outcome.of("count carpet -f - -d 5", window).answer())
                .isEqualTo(Outcome.of("count carpet " + window.strip().replace('\n', '/') + " -d 5")
                        .answer())
                .isNotEqualTo("0\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "pbm"})
    void anExportedPictureIsAPatternAndAGenerator(String format) {
        String file = folder.resolve("block." + format).toString();
        Outcome.of(List.of("export", "vicsek", "-d", "1", "-o", file), "").answer();
        assertThat(Outcome.of(List.of("count", "vicsek", "-f", file, "-d", "4"), "")
                        .answer())
                .isEqualTo("125\n");
        assertThat(Outcome.of(List.of("measure", file, "cells", "-d", "4"), "").answer())
                .isEqualTo("625\n");
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        for (String name : Commands.names()) {
            assertThat(Outcome.of("--help").answer()).containsPattern("(?m)^  " + name + " ");
            assertThat(Outcome.of(name + " --help").answer())
                    .startsWith("Usage: fracgrid " + name)
                    .contains("Examples:\n  fracgrid " + name)
                    .isEqualTo(Outcome.of("help " + name).answer());
        }
        assertThat(Outcome.of("--version").answer()).matches("fracgrid \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void everyQuestionIsRehearsedAndSucceeds() {
        for (String command : Rehearsal.COMMANDS) {
            assertThat(Rehearsal.run(command, folder)).as(command).isZero();
        }
        assertThat(Rehearsal.COMMANDS.stream()
                        .map(command -> Outcome.words(command).get(0)))
                .containsAll(Questions.NAMES);
    }
}
