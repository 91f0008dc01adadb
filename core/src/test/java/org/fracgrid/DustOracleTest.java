package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The dust is the product of two Cantor lines, which gives its counts by a method that shares nothing with the engine. */
class DustOracleTest {
    private static final int DEPTH = 11;
    private static final String LINE = cantorLine();

    private static String cantorLine() {
        String line = "X";
        for (int level = 0; level < DEPTH; level++) {
            line = line + ".".repeat(line.length()) + line;
        }
        return line;
    }

    private static long matches(String word) {
        return IntStream.range(0, LINE.length())
                .filter(start -> LINE.startsWith(word, start))
                .count();
    }

    private static BigInteger count(String down, String across) {
        String pattern = down.chars()
                .mapToObj(row -> row == 'X' ? across : ".".repeat(across.length()))
                .collect(Collectors.joining("/"));
        return Fractal.named("dust").atDepth(DEPTH).count(Stencil.parse(pattern));
    }

    @Test
    void aPatternWithASolidCellIsTheProductOfItsTwoLines() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            String down = wordWithSolid(random);
            String across = wordWithSolid(random);
            assertThat(count(down, across))
                    .as(down + " by " + across)
                    .isPositive()
                    .isEqualTo(matches(down) * matches(across));
        }
    }

    private static String wordWithSolid(Random random) {
        int solid = LINE.indexOf('X', 200 + random.nextInt(LINE.length() - 1000));
        return LINE.substring(solid - random.nextInt(100), solid + 1 + random.nextInt(100));
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,2", "3,4", "9,10", "50,50", "243,1", "1000,1000"})
    void aBlankPatternNeedsBlankRowsOrBlankColumns(int rows, int columns) {
        long blankDown = matches(".".repeat(rows));
        long blankAcross = matches(".".repeat(columns));
        long either = blankDown * (LINE.length() - columns + 1)
                + blankAcross * (LINE.length() - rows + 1)
                - blankDown * blankAcross;
        assertThat(count(".".repeat(rows), ".".repeat(columns))).isEqualTo(either);
    }
}
