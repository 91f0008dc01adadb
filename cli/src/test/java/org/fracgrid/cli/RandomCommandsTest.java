package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random rules on the command line: an expected value, one sample, or a refusal that says which to ask for. */
class RandomCommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        count XX/XX XX --keep 3/4 -d 0..2                        | 0 0~1 9/8~2 297/64
        measure XX/XX euler --keep 3/4 -d 3                      | 44462385/16777216
        measure XX/XX dimension --keep 1/2                       | 1.000000000000
        show XX/XX --keep 0.8 -d 2 --sample 3                    | XXX.~.XXX~.XX.~XXXX
        count XX/XX XX --keep 0.8 -d 2 --sample 3                | 8
        count XX/XX XX --keep 0.8 -d 2 --sample 3 --mod 7        | 1
        count XX/XX XX --keep 0.8 -d 2 --sample 3 --size 3       | 4
        measure XX/XX boundary --keep 0.8 -d 2 --sample 3        | 20
        """)
    void answers(String commandLine, String lines) {
        assertThat(Outcome.of(commandLine).answer()).isEqualTo(lines.replace('~', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource({"count XX/XX XX -d 2", "measure XX/XX bonds -d 1..2", "formula XX/XX XX", "info XX/XX"})
    void jsonSaysWhatIsExpected(String question) {
        assertThat(JsonValues.object(Outcome.of(question + " --keep 3/4 --json").answer()))
                .containsEntry("expected", true);
        assertThat(JsonValues.object(Outcome.of(question + " --json").answer())).doesNotContainKey("expected");
    }

    @Test
    void aFormulaHasFractions() {
        assertThat(JsonValues.object(
                        Outcome.of("formula XX/XX XX --keep 3/4 --json").answer()))
                .containsEntry("closedForm", "(3*3^n - 3*(9/8)^n)/5")
                .containsEntry("recurrence", List.of("33/8", "-27/8"))
                .containsEntry("numerator", List.of("0", "9/8"))
                .containsEntry("growthRate", "3");
    }

    @Test
    void aWholeExpectedValueDoesNotPassForACount() {
        Outcome outcome = Outcome.of("count XX/XX X --keep 1/2 -d 5");
        assertThat(outcome.answer()).isEqualTo("32\n");
        assertThat(outcome.err()).contains("expected value", "--sample");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        measure XX/XX components -d 3      | --sample
        count XX/XX XX -d 3 --mod 7        | --sample
        count XX/XX XX -d 3 --size 4       | --sample
        find XX/XX XX -d 3                 | --sample
        formula XX/XX X --by size          | only by depth
        formula XX/XX --of patches         | only by depth
        formula XX/XX XX --sample 1        | leave the sample out
        info XX/XX --sample 1              | leave the sample out
        measure XX/XX dimension --sample 1 | leave the sample out
        show XX/XX -d 10001 --size 3       | 10^4
        """)
    void refusals(String question, String reason) {
        assertThat(Outcome.of(question + " --keep 0.8").refusal()).contains(reason);
    }
}
