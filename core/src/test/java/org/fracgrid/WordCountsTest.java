package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.question.word.LinearLaw;
import org.fracgrid.internal.question.word.SpecialWords;
import org.fracgrid.internal.question.word.WordCensus;
import org.fracgrid.internal.question.word.WordCounts;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Size;
import org.junit.jupiter.api.Test;

/** Patches of uneven words from their special words, against the suffix automaton and the built word. */
class WordCountsTest {
    private static final int CENSUS = 1500;

    /** A third have a seed of several letters, which the blocks may never make. */
    private static Fractal randomWord(int number) {
        Random random = new Random(new SplittableRandom(number).nextLong());
        int letters = 2 + random.nextInt(3);
        Map<String, Block> blocks = new TreeMap<>();
        for (int letter = 0; letter < letters; letter++) {
            blocks.put(
                    Character.toString('a' + letter), word(random, letters, (letter == 0 ? 2 : 1) + random.nextInt(3)));
        }
        return Fractal.of(blocks, word(random, letters, number % 3 == 0 ? 2 + random.nextInt(12) : 1));
    }

    private static Block word(Random random, int letters, int length) {
        return Block.parse(new String(random.ints(length, 'a', 'a' + letters).toArray(), 0, length));
    }

    @Test
    void countsAndLawsMatchTheSuffixAutomaton() {
        int compared = 0;
        int linear = 0;
        for (int number = 0; number < 300; number++) {
            Fractal fractal = randomWord(number);
            if (!SpecialWords.suit(fractal.rule())) {
                continue;
            }
            WordCounts counts;
            try {
                counts = new WordCounts(new SpecialWords(fractal.rule(), 0.01, Budget.STANDARD), Budget.STANDARD);
            } catch (LimitException e) {
                continue;
            }
            long[] census = WordCensus.atAnyDepth(fractal.rule(), CENSUS, Work.PATCHES.start(Budget.STANDARD));
            assertThat(terms(counts::at)).as(fractal.toString()).isEqualTo(census);
            compared++;
            linear += hasLaw(fractal, census, counts) ? 1 : 0;
        }
        assertThat(compared).isGreaterThan(120);
        assertThat(linear).isBetween(20, compared - 20);
    }

    private static long[] terms(UnaryOperator<BigInteger> sequence) {
        return LongStream.rangeClosed(0, CENSUS)
                .map(size -> sequence.apply(BigInteger.valueOf(size)).longValueExact())
                .toArray();
    }

    private static boolean hasLaw(Fractal fractal, long[] census, WordCounts counts) {
        LinearLaw law;
        try {
            law = LinearLaw.ofPatches(fractal.rule(), Budget.STANDARD);
        } catch (LimitException e) {
            assertThat(e).hasMessageContaining("not linear");
            BigInteger size = TEN.pow(30);
            BigInteger first = counts.at(size);
            BigInteger slope = counts.at(size.add(ONE)).subtract(first);
            assertThat(counts.at(size.pow(2)))
                    .as(fractal.toString())
                    .isNotEqualTo(first.add(slope.multiply(size.pow(2).subtract(size))));
            return false;
        }
        assertThat(terms(law::at)).as(fractal.toString()).isEqualTo(census);
        assertThat(law.at(TEN.pow(60))).isEqualTo(counts.at(TEN.pow(60)));
        if (law.from() > 0) {
            assertThat(law.firstTerms().get(law.from() - 1))
                    .isNotEqualTo(law.constant().add(BigInteger.valueOf(law.slope() * (law.from() - 1))));
        }
        return true;
    }

    @Test
    void aSeedThatTheBlocksNeverMakeCountsAsInTheBuiltWords() {
        Map<Character, String> blocks = Map.of('a', "aab", 'b', "ab");
        WordCounts counts = new WordCounts(
                new SpecialWords(
                        Fractal.parse("a->aab,b->ab").withSeed("bbbaaaa").rule(), 1, Budget.STANDARD),
                Budget.STANDARD);
        for (int size : new int[] {1, 5, 30, 77, 200}) {
            Set<String> patches = new HashSet<>();
            for (String word = "bbbaaaa"; word.length() < 30_000; ) {
                for (int start = 0; start + size <= word.length(); start++) {
                    patches.add(word.substring(start, start + size));
                }
                word = word.chars()
                        .mapToObj(letter -> blocks.get((char) letter))
                        .collect(Collectors.joining());
            }
            assertThat(counts.at(BigInteger.valueOf(size))).isEqualTo(patches.size());
        }
    }

    /** A Sturmian word has n + 1 patches, and an Arnoux-Rauzy word on three letters 2n + 1. */
    @Test
    void sizesMayHaveAThousandDigits() {
        BigInteger size = TEN.pow(1000);
        assertThat(Patches.of(Fractal.named("fibonacci")).count(new Size(List.of(size))))
                .isEqualTo(size.add(ONE));
        assertThat(Patches.of(Fractal.named("tribonacci")).count(new Size(List.of(size))))
                .isEqualTo(size.shiftLeft(1).add(ONE));
    }

    @Test
    void aRangeGoesOnFromTheCensusToTheSpecialWords() {
        Fractal fractal = Fractal.parse("a->abbb,b->a");
        long[] census = WordCensus.atAnyDepth(fractal.rule(), 20_000, Work.PATCHES.start(Budget.STANDARD));
        assertThat(Patches.of(fractal)
                        .counts(List.of(ZERO), List.of(TEN.pow(50)))
                        .limit(census.length)
                        .mapToLong(BigInteger::longValueExact)
                        .toArray())
                .isEqualTo(census);
    }

    @Test
    void lawsAreGivenOnlyWhereTheyAreProven() {
        assertThat(law("fibonacci").closedForm()).isEqualTo("n + 1");
        assertThat(law("tribonacci").closedForm()).isEqualTo("2*n + 1");
        // Here every bend up is cancelled by one down.
        assertThat(law("a->aabc,b->bc,c->abc").closedForm()).isEqualTo("2*n + 1");
        assertThat(law("a->ab,b->abab").closedForm()).isEqualTo("2");
        assertThat(law("a->ab,b->abab").from()).isEqualTo(1);
        assertThatThrownBy(() -> law("a->abbb,b->a")).hasMessageContaining("not linear");
        assertThatThrownBy(() -> law("a->aab,b->b")).hasMessageContaining("primitive");
    }

    private static LinearLaw law(String rule) {
        return LinearLaw.ofPatches(Fractal.parse(rule).rule(), Budget.STANDARD);
    }
}
