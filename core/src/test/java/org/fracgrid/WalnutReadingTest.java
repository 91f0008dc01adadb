package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalnutReadingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "msd_2\n0 0\n0 -> 0\n1 -> 1\n1 1\n0 -> 1\n1 -> 0\n",
                "# Parity\nlsd_2\n\n7 0 \n1->3\n0->7\n\n# odd\n3\t1\n0 -> 3\n1 -> 7",
                "{0, 1}\n0 0\n0 -> 0\n1 -> 1\n1 1\n0 -> 1\n1 -> 0\n",
                "2\n0 0\n0 -> 0\n1 -> 1\n1 1\n0 -> 1\n1 -> 0\n",
                "msd\n0 0\n0 -> 0\n1 -> 1\n1 1\n0 -> 1\n1 -> 0\n5 9\n* -> 5"
            })
    void statesThatShowDifferentlyAreTheSymbols(String text) {
        assertThat(Fractal.parseRuleFile(text, "file")).hasToString("seed: 0\n0 -> 01\n1 -> 10\n");
    }

    @Test
    void outputsAreTheSymbolsOfPascalsTriangle() {
        Fractal fractal = Fractal.parse("msd_3\n0 10\n0 -> 0\n1 -> 1\n2 -> 2\n1 -1\n* -> 1\n2 10\n* -> 1");
        assertThat(Shown.inline(fractal, 2)).isEqualTo("a-a------");
        assertThat(fractal.values()).containsExactly(Fraction.of(-1), Fraction.of(10));
        assertThat(Shown.inline(fractal.withCoding("a->X"), 1)).isEqualTo("X-X");
    }

    @Test
    void aPredicateRejectsWhereItHasNoTransition() {
        assertThat(Shown.inline(Fractal.parse("msd_2 msd_2\n0 1\n0 0 -> 0\n1 1 -> 0"), 2))
                .isEqualTo("1000/0100/0010/0001");
    }

    /** The twin runs the automaton on each position's digits. */
    @Test
    void eachCellIsTheOutputForItsPosition() {
        for (int number = 0; number < 200; number++) {
            Random random = new Random(number);
            boolean leastFirst = random.nextBoolean();
            int rowBase = random.nextBoolean() ? 1 : 2 + random.nextInt(2);
            int columnBase = 2 + random.nextInt(2);
            int[] outputs = random.ints(1 + random.nextInt(5), 0, 3).toArray();
            int[][][] next = new int[outputs.length][rowBase][columnBase];
            String system = leastFirst ? "lsd_" : "msd_";
            StringBuilder text =
                    new StringBuilder((rowBase > 1 ? system + rowBase + " " : "") + system + columnBase + "\n");
            for (int state = 0; state < outputs.length; state++) {
                text.append(state + " " + outputs[state] + "\n");
                for (int row = 0; row < rowBase; row++) {
                    for (int column = 0; column < columnBase; column++) {
                        next[state][row][column] = random.nextInt(outputs.length);
                        text.append((rowBase > 1 ? row + " " : "") + column + " -> " + next[state][row][column] + "\n");
                    }
                }
            }
            int depth = 3;
            String[] rows = Shown.inline(Fractal.parse(text.toString()), depth).split("/", -1);
            assertThat(rows).hasSize((int) Math.pow(rowBase, depth));
            for (int row = 0; row < rows.length; row++) {
                StringBuilder expected = new StringBuilder();
                for (int column = 0; column < Math.pow(columnBase, depth); column++) {
                    int state = 0;
                    for (int read = 0; read < depth; read++) {
                        int place = leastFirst ? read : depth - 1 - read;
                        state = next[state][digit(row, rowBase, place)][digit(column, columnBase, place)];
                    }
                    expected.append(outputs[state]);
                }
                assertThat(rows[row]).as("%s", text).isEqualTo(expected.toString());
            }
        }
    }

    @Test
    void theFibonacciAndTribonacciWordsGetTheirMorphisms() {
        assertThat(Fractal.parse("msd_fib\n0 0\n0 -> 0\n1 -> 1\n1 1\n0 -> 0"))
                .hasToString("seed: 0\n0 -> 01\n1 -> 0\n");
        assertThat(Fractal.parse("msd_trib\n0 0\n0 -> 0\n1 -> 1\n1 1\n0 -> 0\n1 -> 2\n2 2\n0 -> 0"))
                .hasToString("seed: 0\n0 -> 01\n1 -> 02\n2 -> 0\n");
    }

    /** The twin runs the automaton on each position's greedy digits. */
    @Test
    void eachCellIsTheOutputForItsFibonacciOrTribonacciDigits() {
        int depth = 5;
        String[] systems = {"msd_2", "msd_fib", "msd_trib"};
        int[][] weights = {{1, 2, 4, 8, 16, 32}, {1, 2, 3, 5, 8, 13}, {1, 2, 4, 7, 13, 24}};
        for (int number = 0; number < 90; number++) {
            Random random = new Random(number * 7919L);
            int rows = number % 3;
            int columns = number / 3 % 3;
            int[] outputs = random.ints(1 + random.nextInt(5), 0, 3).toArray();
            int[] next = random.ints(4L * outputs.length, 0, outputs.length).toArray();
            StringBuilder text = new StringBuilder(systems[rows] + " " + systems[columns] + "\n");
            for (int move = 0; move < next.length; move++) {
                text.append(move % 4 == 0 ? move / 4 + " " + outputs[move / 4] + "\n" : "");
                text.append(move / 2 % 2 + " " + move % 2 + " -> " + next[move] + "\n");
            }
            NaiveGrid expected =
                    NaiveGrid.of(new int[] {1, weights[rows][depth], weights[columns][depth]}, (z, y, x) -> {
                        int state = 0;
                        for (int place = depth - 1, row = y, column = x; place >= 0; place--) {
                            state = next[
                                    4 * state + 2 * (row / weights[rows][place]) + column / weights[columns][place]];
                            row %= weights[rows][place];
                            column %= weights[columns][place];
                        }
                        return '0' + outputs[state];
                    });
            assertThat(Shown.inline(Fractal.parse(text.toString()), depth))
                    .as("%s", text)
                    .isEqualTo(expected.inline());
        }
    }

    private static int digit(int number, int base, int place) {
        return number / (int) Math.pow(base, place) % base;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "lsd_fib~0 0~0 -> 0 | reverse it in Walnut",
                "msd_pell~0 0~0 -> 0 | not 'msd_pell'",
                "msd_neg_2~0 0~* -> 0 | not 'msd_neg_2'",
                "{-1,1} lsd_2~0 0~* * -> 0 | not '{-1,1}'",
                "msd_2 lsd_2~0 0~* * -> 0 | all msd or all lsd",
                "msd_2 msd_2 msd_2 msd_2~0 0 | at most three axes",
                "msd_2~0 0~2 -> 0 | line 3, column 1: 2 is no digit in base 2",
                "msd_2~0 0~-1 -> 0 | expected a digit",
                "msd_2~0 0~0 0 -> 0 | a digit, an arrow and one state",
                "msd_2~0 0~* -> 0 1 | a digit, an arrow and one state",
                "msd_2~0 0~* -> 0~1 -> 0 | line 4, column 1: this state already has a transition",
                "msd_2~0 0~* -> 4 | state 4, which is never declared",
                "msd_2~0 0~* -> 0~0 1 | declared twice",
                "msd_2~0 2~0 -> 0 | lacks a transition",
                "msd_2~0 -21~* -> 0 | no symbol stands for -21"
            })
    void aBadAutomatonIsRefusedWithTheCause(String lines, String cause) {
        assertThatThrownBy(() -> Fractal.parseRuleFile(lines.replace('~', '\n'), "file"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
