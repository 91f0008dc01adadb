package org.fracgrid.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
    private static final Host NO_FILES = new Host() {};

    private static Failure failureOf(String name, Map<String, String> fields, Host host) {
        Question question = Questions.named(name);
        return Failure.of(
                catchThrowable(() -> new Engine()
                        .ask(question, question.form(), Fields.of(fields), host)
                        .values()),
                host);
    }

    @Test
    void aHostTouchesNoFileUnlessItSaysSo(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("a.rule"), "X.X").toString();
        String output = folder.resolve("a.png").toString();
        assertThat(failureOf("show", Map.of("rule", file, "depth", "1"), NO_FILES)
                        .message())
                .contains("there is no file");
        assertThat(failureOf("count", Map.of("rule", "cantor", "file", file, "depth", "1"), NO_FILES)
                        .message())
                .contains("files cannot be read");
        assertThat(failureOf("export", Map.of("rule", "carpet", "output", output, "depth", "1"), NO_FILES)
                        .message())
                .contains("files cannot be written");
        assertThat(Path.of(output)).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"rule, carpte", "seed, Y", "coding, Y->X", "pattern, [X", "depth, -1", "at, 1", "mod, 0", "and, X"})
    void aFailureNamesItsField(String field, String text) {
        Map<String, String> fields = new HashMap<>(Map.of("rule", "carpet", "pattern", "X", "depth", "2"));
        fields.put(field, text);
        Failure failure = failureOf("count", fields, NO_FILES);
        assertThat(failure.field()).isEqualTo(field);
        assertThat(failure.kind()).isEqualTo(Failure.Cause.INPUT);
    }

    @Test
    void anUnknownFieldIsRefused() {
        assertThat(failureOf("info", Map.of("rule", "carpet", "deep", "2"), NO_FILES)
                        .message())
                .contains("'deep'");
    }

    @Test
    void aHostCanCancel() {
        Host cancelling = new Host() {
            @Override
            public Budget budget() {
                return Budget.STANDARD.withCancellation(() -> true);
            }
        };
        assertThat(failureOf("patches", Map.of("rule", "carpet", "size", "300", "depth", "9"), cancelling)
                        .kind())
                .isEqualTo(Failure.Cause.CANCELLED);
    }

    @Test
    void aBudgetsRefusalSaysWhetherItsMultipleWillDo() {
        assertThat(Failure.of(new BudgetException("work", 7, true), NO_FILES).message())
                .endsWith("--budget 7 will do");
        assertThat(Failure.of(new BudgetException("work", 7, false), NO_FILES).message())
                .contains("cannot tell");
        assertThat(Failure.of(new BudgetException("work", 10_000_000, true), NO_FILES)
                        .message())
                .contains("no --budget");
    }
}
