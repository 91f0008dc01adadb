package org.fracgrid.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fracgrid.query.Engine;
import org.fracgrid.query.call.DiskHost;
import org.fracgrid.query.form.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    private static final String QUERY = "[\"count\", \"dust\", \"..\", \"-d\", \"2\"]";
    private static final String ANSWER = "{\"count\":\"48\"}\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count dust .. -d 2",
                "[\"count\", \"dust\"",
                "[\"count\", null]",
                "[\"count\", \"dust\", \"..\", \"-d\", 2.5]",
                "{\"args\": []}",
                "[] []",
                "[]",
                "[\"count\", \"dust\", \"Y\", \"-d\", \"2\"]",
                "[\"count\", \"dust\", \"-f\", \"-\", \"-d\", \"2\"]",
                "[\"count\", \"--help\"]",
                "[\"patches\", \"carpet\", \"--size\", \"10^6\", \"-d\", 20]",
                "[\"export\", \"carpet\", \"-d\", \"1\", \"-o\", \"-\", \"--format\", \"csv\"]",
                "[\"batch\"]",
                "[\"explore\"]"
            })
    void aBadLineGivesOneErrorAndTheRestGoOn(String bad) {
        Outcome outcome = Outcome.of("batch", QUERY + "\n" + bad + "\n" + QUERY);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out())
                .hasLineCount(3)
                .startsWith(ANSWER)
                .endsWith(ANSWER)
                .doesNotContain("internal error");
        assertThat(JsonValues.object(outcome.out().lines().toList().get(1)))
                .containsKey("error")
                .containsEntry("line", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void linesAreReadAsPeopleSaveThem(String encoding) {
        String input =
                "\uFEFF" + QUERY + "\r\n\r\n  " + QUERY.replace(' ', '\u00A0').replace("\"2\"", "2");
        assertThat(Outcome.of(List.of("batch"), input.getBytes(Charset.forName(encoding)))
                        .answer())
                .isEqualTo(ANSWER + ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "show menger -d 1",
                "find dust XX -d 3",
                "formula haferman 1",
                "measure carpet -d 3",
                "boxes dust -d 4",
                "list"
            })
    void anAnswerIsWhatJsonPrints(String commandLine) {
        String line = Outcome.words(commandLine).stream().collect(joining("\",\"", "[\"", "\"]"));
        assertThat(Outcome.of("batch", line).answer())
                .isEqualTo(Outcome.of(commandLine + " --json").out());
    }

    @Test
    void optionsOfOneLineDoNotReachTheNext() {
        String withOptions = QUERY.replace("]", ", \"--mod\", \"5\", \"--seed=.\"]");
        assertThat(Outcome.of("batch", withOptions + "\n" + QUERY).answer()).isEqualTo("{\"count\":\"2\"}\n" + ANSWER);
    }

    @Test
    void aRuleFileIsReadAgainWhenItChanges(@TempDir Path folder) throws IOException {
        Engine engine = new Engine();
        Path file = Files.writeString(folder.resolve("a.rule"), "X.X");
        Fields fields = new Fields().add("rule", file.toString());
        assertThat(engine.call(fields, new DiskHost()).fractal().factors()).containsExactly(3);
        Files.writeString(file, "XX..");
        assertThat(engine.call(fields, new DiskHost()).fractal().factors()).containsExactly(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ["count", "dust", "Y", "-d", 2]                  | input
            ["count", "dust", "X", "-d", "10^7"]             | limit
            ["patches", "carpet", "--size", "10^6", "-d", 20] | budget
            """)
    void anErrorSaysItsKind(String line, String kind) {
        assertThat(JsonValues.object(Outcome.of("batch", line).out())).containsEntry("kind", kind);
    }
}
