package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellsCommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            show thue-morse -d 2 --separator ,                               | 0,1,1,0
            show triangle -d 1 --separator=-->                               | X-->.~X-->X
            show dust-3d -d 1 --size 2,1,3 --separator ;                     | X;.;X~~.;.;.
            show carpet --along 1,1 --length 3 --separator é --chars X->█    | █é.é█
            show hadamard -d 1 --values +->1.5,-->-1                         | 3/2 3/2~3/2 -1
            show kron:1/3,-2 -d 2 --separator ;                              | 1/9;-2/3;-2/3;4
            show kron:0,2 -d 2 --separator ; --chars X->#                    | .;.;.;#
            count saltire X --along 1,1 --length 0..2 --mod 9                | 0 0~1 1~2 2
            count saltire X --along 1,1 --length 3 -d 1..2                   | 1 3~2 3
            count XX/XX --keep 1/3 -d 1                                      | . 8/3~X 4/3
            count pascal:3 -d 2                                              | 0 45~1 26~2 10
            count carpet -d 10^18 --mod 7                                    | . 1~X 1
            count fibonacci --size 13                                        | a 8~b 5
            count saltire --along 1,1 --length 9                             | . 0~X 9
            count thue-morse 1 -d 2..5 --at 1 --size 3 --mod 5               | 2 2~3 2~4 2~5 2
            """)
    void printWhatIsAsked(String commandLine, String lines) {
        assertThat(Outcome.of(commandLine).answer()).isEqualTo(lines.replace('~', '\n') + "\n");
    }

    @Test
    void anySeparatorStaysInsideItsJsonRow() {
        String json = Outcome.of(
                        List.of("show", "dust-3d", "-d", "1", "--size", "2", "--separator", "\"\n", "--json"), "")
                .answer();
        assertThat(JsonValues.object(json).get("layers"))
                .isEqualTo(List.of(List.of("X\"\n.", ".\"\n."), List.of(".\"\n.", ".\"\n.")));
    }

    @Test
    void findSaysWhenThereAreMore() {
        assertThat(Outcome.of("find carpet X -d 2").err()).contains("there are more", "--limit");
        assertThat(Outcome.of("find carpet X -d 2 --limit 10").err()).isEmpty();
        assertThat(Outcome.of("find carpet X -d 2 --skip 54").err()).isEmpty();
        assertThat(JsonValues.object(
                        Outcome.of("find carpet X -d 2 --skip 53 --json").answer()))
                .containsEntry("more", true);
        assertThat(JsonValues.object(
                        Outcome.of("find carpet X -d 2 --skip 54 --json").answer()))
                .containsEntry("more", false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            show carpet 3                            | write -d 3
            count carpet XX 10^3                     | write -d 10^3
            count carpet -d 1..3                     | a range needs a PATTERN
            count carpet -d 1 --up-to rotation       | --up-to has no effect without a PATTERN
            count carpet X -d 1 --budget 10^6+1      | at most 10^6
            count carpet -hx                         | takes no value
            count carpet pom.xml -d 1                | also a file's name
            show hadamard -d 1 --values +->2 --chars +->x | cannot be used together
            count thue-morse 1 -d 3 --values 0->1,1->-1 | --values has no effect
            measure carpet 3                         | write -d 3
            show XX/XX --keep 0.7 --size 4           | no limit grid; give a depth
            explore --ink dark --port 0 --no-open    | --ink has no effect
            batch --json                             | unknown option
            """)
    void refuseWithTheCause(String commandLine, String cause) {
        assertThat(Outcome.of(commandLine).refusal()).contains(cause);
    }

    @Test
    void aBatchLineThatDoesNotDecodeIsRefusedByItsNumber() {
        byte[] latin = "[\"list\", \"X.X\"]\n[\"show\", \"é.é\", \"-d\", 0]\n".getBytes(StandardCharsets.ISO_8859_1);
        assertThat(Outcome.of(List.of("batch"), latin).out().lines().toList().get(1))
                .contains("save the file as UTF-8", "\"line\":\"2\"");
    }
}
