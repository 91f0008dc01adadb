package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's table of what each kind of rule reaches. */
class ReachTest {
    private static List<List<String>> rows(String firstCell) throws IOException {
        return Files.readAllLines(Path.of("..", "docs", "shapes.md")).stream()
                .dropWhile(line -> !line.startsWith("| " + firstCell + " |"))
                .takeWhile(line -> line.startsWith("|"))
                .filter(line -> !line.startsWith("|---"))
                .map(line -> Arrays.stream(line.substring(1).replace("`", "").split("\\|", 0))
                        .map(String::strip)
                        .toList())
                .toList();
    }

    static Stream<String[]> cells() throws IOException {
        List<List<String>> kinds = rows("Kind");
        return rows("Command").stream()
                .skip(1)
                .flatMap(row -> kinds.stream().skip(1).map(kind -> new String[] {
                    row.get(0).replace("RULE", kind.get(1)),
                    List.of(row.get(1).split(", ", -1)).contains(kind.get(0)) ? "no" : "yes"
                }));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void aCommandIsAnsweredOrRefusedAsTheTableSays(String command, String reached) {
        List<String> words = Pattern.compile("'([^']*)'|\\S+")
                .matcher(command)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .toList();
        Outcome outcome = Outcome.of(words, "");
        assertThat(reached.equals("yes") ? outcome.answer() : outcome.refusal()).isNotEmpty();
    }
}
