package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fracgrid.Guesses.guess;
import static org.fracgrid.Guesses.reason;
import static org.fracgrid.Guesses.symbols;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferTermsTest {
    private static final int GIVEN = 300;
    private static final int PREDICTED = 3300;

    @Test
    void automaticSequencesArePredictedFromTheirDefinitions() {
        assertPredicts(InferTermsTest::rudinShapiro, 4);
        assertPredicts(n -> rudinShapiro(n + 1), 8);
        assertPredicts(n -> Integer.bitCount(n + 5) % 2, 16);
        // Baum-Sweet, the powers of two, sums of digits, and the last digit other than 0 in base 3.
        assertPredicts(n -> n == 0 || Integer.toBinaryString(n).matches("(1|00)*") ? 1 : 0, 4);
        assertPredicts(n -> Integer.bitCount(n) == 1 ? 1 : 0, 3);
        assertPredicts(
                n -> Integer.toString(n, 5).chars().map(digit -> digit - '0').sum() % 3, 3);
        assertPredicts(n -> Integer.toString(n).chars().sum() % 2, 2);
        assertPredicts(n -> Integer.toString(n + 1, 3).matches(".*20*") ? 2 : 1, 2);
        assertPredicts(n -> n % 7 % 3, 7);
        assertPredicts(n -> 4, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            a->ab,b->a a->a 2
            a->ab,b->ac,c->a a->a 3
            0->0010,1->1 0->0 2
            0->012,1->02,2->1 0->0 3
            0->001,1->0 0->0 2
            a->ab,b->ac,c->a c->b 3
            a->ab,b->c,c->cd,d->a c->b,b->b,d->a 4
            a->ab,b->c,c->d,d->e,e->a a->a 5
            """)
    void unevenMorphismsArePredicted(String rule, String coding, int mostSymbols) {
        String word = start(Fractal.parse(rule).withCoding(coding), PREDICTED);
        Guess guess = guess(word.substring(0, GIVEN));
        assertThat(symbols(guess)).isLessThanOrEqualTo(mostSymbols);
        assertThat(start(guess.fractal(), PREDICTED)).isEqualTo(word);
    }

    @Test
    void termsAreReadAsPeopleCopyThem() {
        IntFunction<String> sign = n -> rudinShapiro(n) == 0 ? "1" : "-1";
        String list = joined(", ", sign);
        List<String> texts = List.of(
                list,
                list + ", ...",
                list.replace('-', '−') + ".\n",
                "[" + list + "]\n",
                "a = {" + list + "};",
                "A020985 ," + list.replace(" ", "") + ",",
                joined(" ", sign),
                joined("\r\n", sign),
                joined("\n", n -> sign.apply(n) + ".0"),
                joined("", n -> sign.apply(n) + (n % 20 == 19 ? ",\n" : ", ")),
                joined("", n -> sign.apply(n) + (n % 23 == 22 ? "\n" : " ")),
                "%I A020985\n%S A020985 " + list.replaceFirst("((-?1, ){30})", "$1\n%T A020985 ")
                        + "\n%N A020985 The name.",
                "# A020985 (b-file synthesized from sequence entry)\n#\n" + joined("\n", n -> n + " " + sign.apply(n))
                        + "\n\n\n",
                "sep=;\nRudin-Shapiro, 300 terms\nn;a(n)\n" + joined("\n", n -> n + ";" + sign.apply(n)),
                "n,a(n)\n" + joined("\n", n -> n + 1 + "," + sign.apply(n)),
                joined("\n", n -> n - 7 + "\t" + sign.apply(n) + (n == 9 ? " # checked" : "")));
        Fractal expected = guess(list).fractal();
        assertThat(expected.symbols()).containsExactly("-", "1");
        for (String text : texts) {
            Guess guess = guess(text);
            assertThat(guess.size()).as(text).isEqualTo(Size.of(GIVEN));
            assertThat(guess.fractal()).as(text).hasToString(expected.toString());
        }
    }

    @Test
    void termsThatFitTwoRulesGetNoneButTheTermThatWouldDecide() {
        Fractal uneven = Fractal.parse("a->aaab,b->d,c->acaa,d->dbc").withCoding("a->0,b->1,c->0,d->1");
        assertThat(reason(Inference.ofText(start(uneven, GIVEN), "data"))).contains("several rules with 4 symbols");

        Fractal uniform = Fractal.parse("a->adaa,b->cbcd,c->acbb,d->aabb").withCoding("a->1,b->0,c->0,d->1");
        assertThat(reason(Inference.ofText(start(uniform, GIVEN), "data")))
                .contains("would decide has index 386, counting from 0", "more terms");
        assertThat(reason(Inference.ofText(start(uniform, 388), "data"))).contains("index 388");
        assertThat(start(guess(start(uniform, PREDICTED)).fractal(), 10 * PREDICTED))
                .isEqualTo(start(uniform, 10 * PREDICTED));
    }

    /** The rule that made the terms is the twin: whatever is printed must go on as it does. */
    @Test
    void noRuleOfRandomTermsFailsLater() {
        Random random = new Random(22);
        int found = 0;
        for (int trial = 0; trial < 30; trial++) {
            int count = 3 + random.nextInt(3);
            int factor = 2 + random.nextInt(3);
            StringJoiner rule = new StringJoiner(",");
            StringJoiner coding = new StringJoiner(",");
            for (char symbol = 'a'; symbol < 'a' + count; symbol++) {
                int[] block = random.ints(factor, 'a', 'a' + count).toArray();
                block[0] = symbol == 'a' ? 'a' : block[0];
                block[1] = symbol == 'a' ? 'b' : block[1];
                rule.add(symbol + "->" + new String(block, 0, factor));
                coding.add(symbol + "->" + symbol % 2);
            }
            String word = start(Fractal.parse(rule.toString()).withCoding(coding.toString()), PREDICTED);
            if (Inference.ofText(word.substring(0, GIVEN), "data").search() instanceof Guess guess) {
                found++;
                assertThat(start(guess.fractal(), PREDICTED)).as("%s", rule).isEqualTo(word);
            }
        }
        assertThat(found).isGreaterThanOrEqualTo(20);
    }

    @Test
    void whatStandsAroundTermsIsNoTerm() {
        IntFunction<String> term = n -> "" + Integer.bitCount(n) % 2;
        String word = joined("", term);
        List<String> texts = List.of(
                word + "...\n",
                "word: " + word + "...",
                "w = " + word + "…",
                word.replaceAll("(.{60})", "$1\n"),
                word.replaceAll("(.{70})", "$1\n") + "...",
                joined("", n -> term.apply(n) + (n % 25 == 24 ? "\n" : " ")),
                "array([" + joined(", ", term).replaceAll("(.{66})", "$1\n       ") + "], dtype=uint8)",
                "[" + joined(", ", n -> "np.int64(" + term.apply(n) + ")") + "]",
                "ans =\n\n   " + joined("   ", term) + "\n",
                "300-element Vector{Int64}:\n " + joined("\n ", term),
                joined("", n -> (n % 36 == 0 ? "\n[" + (n + 1) + "] " : " ") + term.apply(n)),
                "# 300 terms, from 0\n" + joined("\n", n -> term.apply(n) + ".000000000000000000e+00"),
                ",0\n" + joined("\n", n -> n + "," + term.apply(n)),
                "n,value,note\n" + joined("\n", n -> n + "," + term.apply(n) + (n == 7 ? ",\"odd, 3\"" : ",ok")),
                "n,value,note\n-,-,-\n" + joined("\n", n -> n + ".0," + term.apply(n) + ".0,ok") + "\n,,\n",
                ";name;n;value\n" + joined("\n", n -> n + ";t;" + (n + 1) + ";" + term.apply(n)),
                joined("\n", n -> " " + n + "  " + term.apply(n) + "  proved"));
        for (String text : texts) {
            Guess guess = guess(text);
            assertThat(guess.size()).as(text).isEqualTo(Size.of(GIVEN));
            assertThat(guess.fractal())
                    .as(text)
                    .hasToString(Fractal.parse("0->01,1->10").toString());
        }
    }

    @Test
    void aTriangleMayBeListsOrOneFlatList() {
        List<List<Integer>> rows = IntStream.range(0, 33)
                .mapToObj(n -> IntStream.rangeClosed(0, n)
                        .mapToObj(k -> (k & ~n) == 0 ? 1 : 0)
                        .toList())
                .toList();
        List<Integer> flat = rows.stream().flatMap(List::stream).toList();
        List<String> texts = List.of(
                rows.stream().map(List::toString).collect(Collectors.joining("\n")),
                rows.toString().replace('[', '{').replace(']', '}'),
                flat.subList(0, 540).toString(),
                IntStream.range(0, 528).mapToObj(n -> n + " " + flat.get(n)).collect(Collectors.joining("\n")));
        for (String text : texts) {
            assertThat(Guesses.show(guess(text).fractal(), 6)).isEqualTo(Guesses.show(Fractal.named("pascal:2"), 6));
        }
        assertThat(reason(Inference.ofText(flat.subList(0, 528).toString().replace("]", ", 1, 1]"), "data")))
                .contains("530 terms");
    }

    @Test
    void cellZeroIsTheFirstTermOfABFile() {
        Guess guess = guess(joined("\n", n -> n + 1 + " " + Integer.numberOfTrailingZeros(n + 1) % 2));
        assertThat(start(guess.fractal(), 8)).isEqualTo("01000101");
        assertThat(guess.ruleFile()).contains("Cell 0 is the term with index 1");
    }

    @Test
    void aBFileThatStartsLateStillGivesAUniformRule() {
        for (int first : new int[] {1, 5, 100}) {
            Guess guess = guess(joined("\n", n -> first + n + " " + rudinShapiro(first + n)));
            int shift = first - guess.at().coordinates().get(0).intValueExact();
            assertThat(shift).isEqualTo(first == 1 ? 1 : 0);
            assertThat(guess.fractal().factors()).containsExactly(2);
            assertThat(start(guess.fractal(), GIVEN + 1000))
                    .startsWith(joined("", n -> "" + rudinShapiro(shift + n)))
                    .endsWith(joined("", n -> "" + rudinShapiro(shift + 1000 + n)));
        }
    }

    @Test
    void aLongWordMayBeWrapped() {
        for (String coding : List.of("a->a", "a->1,b->2")) {
            String word = start(Fractal.named("fibonacci").withCoding(coding), GIVEN);
            assertThat(start(guess(word.replaceAll("(.{70})", "$1\n")).fractal(), GIVEN))
                    .isEqualTo(word);
        }
    }

    @Test
    void longAndNegativeValuesGetSymbols() {
        String huge = BigInteger.TEN.pow(40).toString();
        List<String> values = List.of("7", "12", "-35", huge);
        Guess guess = guess(joined("\n", n -> values.get(Integer.bitCount(n) % 4)));
        assertThat(guess.meanings()).isEqualTo(Map.of("c", "12", "A", "-35", "B", huge));
        assertThat(guess.fractal().values().stream().map(Object::toString)).containsExactlyInAnyOrderElementsOf(values);
        assertThat(Fractal.parse(guess.ruleFile()).values())
                .isEqualTo(guess.fractal().values());
        assertThat(start(guess.fractal(), 16)).isEqualTo("7ccAcAABcAABABB7");
        assertThat(guess(joined("\n", n -> "1" + rudinShapiro(n))).size()).isEqualTo(Size.of(GIVEN));
    }

    @Test
    void aDamagedListIsRefusedAtItsFault() {
        String file = joined("\n", n -> n + " " + rudinShapiro(n));
        String list = joined(",", n -> "" + rudinShapiro(n));
        Map<String, String> faults = Map.of(
                "n a(n)\nabout " + file,
                "line 2, column 1: expected a whole number, not 'about'",
                "n,value\n" + file.replace(' ', ',').replaceFirst("0,0", "0,NaN"),
                "line 2, column 3: expected a whole number, not 'NaN'",
                "value\nNA\n" + list.replace(',', '\n'),
                "line 2, column 1: expected a whole number, not 'NA'",
                "0\n#N/A\n" + list.replace(',', '\n'),
                "line 2, column 1: this cell holds a spreadsheet's error",
                file.replaceFirst("\n1 .", "\n1"),
                "line 2, column 1: expected the index 1",
                "a,n\n" + joined("\n", n -> rudinShapiro(n) + "," + n),
                "an index and then a term",
                file.replaceFirst("\n40 .", ""),
                "line 41, column 1: expected the index 40",
                file + "\n300",
                "line 301, column 1: expected the index 300",
                list + ",,1",
                "a number is missing",
                list + ",0.5,1",
                "expected a whole number, not '0.5'");
        faults.forEach((text, message) -> assertThatThrownBy(() -> Inference.ofText(text, "data"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message));
    }

    @Test
    void tooFewTermsAndPatternlessOnesGetNoRule() {
        assertThat(reason(Inference.ofText("0, 1, 1, 0, 1, 0, 0, 1", "data"))).contains("8 terms are too few");
        assertThat(reason(Inference.ofText(joined(" ", n -> "" + n * n), "data")))
                .contains("more than 256 values");
        String primes = joined(" ", n -> BigInteger.valueOf(n).isProbablePrime(50) ? "1" : "0");
        assertThat(reason(Inference.ofText(primes, "data"))).contains("300 terms");
        Random random = new Random(3);
        for (int trial = 0; trial < 12; trial++) {
            String noise =
                    random.ints(20 + 5 * trial, 0, 2).mapToObj(String::valueOf).collect(Collectors.joining(","));
            assertThat(reason(Inference.ofText(noise, "data"))).contains("terms");
        }
    }

    private static int rudinShapiro(int n) {
        return Integer.bitCount(n & (n >> 1)) % 2;
    }

    private static void assertPredicts(IntUnaryOperator term, int mostSymbols) {
        Guess guess = guess(joined(", ", n -> "" + term.applyAsInt(n)));
        assertThat(symbols(guess)).isLessThanOrEqualTo(mostSymbols);
        assertThat(start(guess.fractal(), PREDICTED))
                .isEqualTo(IntStream.range(0, PREDICTED)
                        .map(term)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining()));
    }

    private static String joined(String separator, IntFunction<String> term) {
        return IntStream.range(0, GIVEN).mapToObj(term).collect(Collectors.joining(separator));
    }

    /** Depth 41 is odd on purpose: it shows up a rule that has no limit word. */
    private static String start(Fractal fractal, int length) {
        return Guesses.corner(fractal, 41, length).strip();
    }
}
