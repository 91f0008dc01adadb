package org.fracgrid.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tries each limit at its value and just past it, in a heap of 512 MiB. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LimitsIT {
    private Shell shell;

    @BeforeAll
    void writeFiles(@TempDir Path folder) throws IOException {
        for (int symbols : new int[] {256, 257}) {
            Files.writeString(
                    folder.resolve(symbols + ".rule"),
                    IntStream.range(0, symbols)
                            .mapToObj(i -> symbol(i) + "->" + symbol(i) + symbol((i + 1) % symbols))
                            .collect(joining("\n")));
        }
        for (int extra = 0; extra < 2; extra++) {
            Files.writeString(folder.resolve("block" + extra), "X" + ".".repeat(999_999 + extra));
            Files.writeString(folder.resolve("seed" + extra), "X.X\nseed: " + "X".repeat(1_000_000 + extra));
            Files.writeString(folder.resolve("line" + extra), ".".repeat((1 << 24) + extra));
            Files.writeString(folder.resolve("square" + extra), (".".repeat(4096) + "\n").repeat(4096 + extra));
            Files.writeString(folder.resolve("file" + extra), "X.X" + "\n".repeat((64 << 20) - 3 + extra));
        }
        shell = new Shell(folder).with("JAVA_OPTS", "-Xmx512m -XX:+ExitOnOutOfMemoryError");
    }

    private static String symbol(int number) {
        return Character.toString(0x4E00 + number);
    }

    /** In a command, {A~B} is A at the limit and B past it. The answer is a regular expression. Those for blank patterns follow from the gaps of the Cantor line. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            count carpet X -d 10^6{~+1} | wc -c                       ; 903091     ; 10^6
            measure carpet holes -d 10^6{~+1} | wc -c                 ; 903091     ; 10^6
            count carpet X -d 10^18{~+1} --mod 9                      ; 1          ; 10^18
            show carpet -d 10^18{~+1} --at 1,0 --size 1,3             ; X\\.X      ; 10^18
            count carpet X -d 10^18{~+1} --at 0,0 --size 3            ; 8          ; 10^18
            count carpet X -d 10^4{~+1} --at 1,1 | wc -l              ; 1          ; 10^4
            show fibonacci -d 10^18{~+1} --size 3                     ; aba        ; 10^18
            count fibonacci a -d 10^6{~+1} | wc -c                    ; 208989     ; 10^6
            count fibonacci ? -d 10^18{~+1} --mod 2                   ; 0          ; 10^18
            count carpet X -d 10^18{~+1} --along 1,1 --length 9       ; 4          ; 10^18
            correlate carpet -d 10^4{~+1} --lags 0,1 | wc -l          ; 2          ; 10^4
            find carpet . -d 10^4{~+1} --limit 1                      ; 1,1        ; 10^4
            boxes carpet -d 10^4{~+1} --sizes 2            | wc -l    ; 2          ; 10^4
            patches carpet --size 2 -d 10^4{~+1}                      ; 10         ; 10^4
            count carpet X -d 0..10^4{~+1} | wc -l                    ; 10001      ; 10^4
            count {256~257}.rule ? -d 20                              ; 1048576    ; 256
            count block{0~1} X -d 1000                                ; 1          ; 10^6
            count seed{0~1} X -d 1                                    ; 2000000    ; 10^6
            count cantor -f line{0~1} -d 17                           ; 26269506   ; 2^24
            count dust -f square{0~1} -d 9                            ; 70798860   ; 2^24
            count file{0~1} X -d 3                                    ; 8          ; 64 MiB
            count carpet X -d 1 --mod 10^{999999~1000000}             ; 8          ; 10^6
            count carpet X -d $(printf '(%.0s' $(seq {100~101}))1$(printf ')%.0s' $(seq {100~101})) ; 8 ; 100
            show cantor -d 30 --size 10^11{~+1} | head -c 3           ; X\\.X      ; 10^11
            """)
    void givesAnAnswerAtTheLimitAndRefusesPastIt(String command, String answer, String limit) {
        Matcher choices = Pattern.compile("\\{([^{}~]*)~([^{}]*)}").matcher("set -f; fracgrid " + command);
        assertThat(shell.run(choices.replaceAll("$1")).answer().strip()).matches(answer);
        Outcome past = shell.run(choices.replaceAll("$2").replaceFirst(" \\| .*", ""));
        assertThat(past.refusal()).contains("past the limit", "which is " + limit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "patches carpet --size 3000 -d 12",
                "patches menger --size 10^4 -d 12",
                "boxes menger -d 1000 --sizes 10^6+1",
                "boxes carpet -d 100 --sizes 10^9+7 --gliding",
                "measure table components --solid 0 --touch corner -d 40",
                "count carpet X -d 9^9^9",
                "count carpet -f /dev/zero -d 1"
            })
    void refusesWorkThatWouldBlowUpBeforeMemoryRunsOut(String command) {
        assertThat(shell.run("fracgrid " + command).refusal()).containsPattern("past (the limit|its budget)");
    }
}
