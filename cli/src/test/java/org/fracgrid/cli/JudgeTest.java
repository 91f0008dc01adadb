package org.fracgrid.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"X...X\"}\n2\n",
                "X...X\n2",
                "X...X 2",
                "x...x\r\n2\r\n",
                "\uFEFF  X...X\n\n2\n\n",
                "pattern = {\"X...X\"}\ntime = 2\n",
                "pattern = {\"X...X\"}, time = 2",
                "pattern\u00A0=\u00A0{“X...X”}\ntime\u00A0=\u00A02",
                "{\n  \"X...X\"\n}\n2"
            })
    void readsTheDustsInputAsPeoplePasteIt(String input) {
        assertThat(Outcome.of("judge cantor-dust", input).answer()).isEqualTo("4\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
    void readsNumbersInAnyEncodingAndSpacing(String encoding) {
        byte[] input = " 1\u00A03\t1\r\n0 2, 1 2".getBytes(Charset.forName(encoding));
        assertThat(Outcome.of(List.of("judge", "boj-1030"), input).answer()).isEqualTo("00\n10\n00\n");
    }

    @Test
    void thePlaneAgreesWithTheStatementsRecursion() {
        Random random = new Random(1030);
        for (int round = 0; round < 200; round++) {
            int factor = 3 + random.nextInt(6);
            int centre = factor - 2 * (1 + random.nextInt((factor - 1) / 2));
            int time = random.nextInt(11);
            int side = BigInteger.valueOf(factor).pow(time).intValueExact();
            int top = random.nextInt(side);
            int left = random.nextInt(side);
            int bottom = Math.min(side - 1, top + random.nextInt(50));
            int right = Math.min(side - 1, left + random.nextInt(50));
            StringBuilder expected = new StringBuilder();
            for (int row = top; row <= bottom; row++) {
                for (int column = left; column <= right; column++) {
                    expected.append(isBlack(time, factor, centre, row, column) ? '1' : '0');
                }
                expected.append('\n');
            }
            String input = IntStream.of(time, factor, centre, top, bottom, left, right)
                    .mapToObj(Integer::toString)
                    .collect(joining(" "));
            assertThat(Outcome.of("judge boj-1030", input).answer()).as(input).isEqualTo(expected.toString());
        }
    }

    private static boolean isBlack(int time, int factor, int centre, int row, int column) {
        int margin = (factor - centre) / 2;
        return time > 0
                && ((Math.min(row % factor, column % factor) >= margin
                                && Math.max(row % factor, column % factor) < margin + centre)
                        || isBlack(time - 1, factor, centre, row / factor, column / factor));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boj-1030    | 1 4 1 0 3 0 3   | full rule
            boj-1030    | 1 3 1 0 2 0     | there are 6 numbers
            boj-1030    | 1 3 1 0 3 0 2   | 3 rows by 3 columns
            boj-1030    | 1 3 one 0 2 0 2 | K:
            boj-2447    | 10              | power of 3
            boj-2447    | 0               | power of 3
            boj-2447    | 3^12            | 10^11
            cantor-dust | X...X           | then the time
            cantor-dust | {"X.", "."} 2   | ragged
            cantor-dust | {"XO"} 2        | line 1, column 4
            """)
    void refusesBadInput(String problem, String input, String cause) {
        assertThat(Outcome.of("judge " + problem, input).refusal()).contains(cause);
    }
}
