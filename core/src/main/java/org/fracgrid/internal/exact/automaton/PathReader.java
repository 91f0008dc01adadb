package org.fracgrid.internal.exact.automaton;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/** Gives words to a {@link PathCounter}. A word that differs from the last one only near its end costs only that end. */
public final class PathReader {
    // Keeping the paths after every letter of a long word would take too much memory.
    private static final int KEPT_LETTERS = 48;

    private final PathCounter machine;
    // Entry i has the paths after all but the last i letters of the last word.
    private final BigInteger[][] kept = new BigInteger[KEPT_LETTERS][];
    private int[] last = new int[0];

    public PathReader(PathCounter machine) {
        this.machine = machine;
        kept[0] = machine.start();
    }

    /** Returns a number's digits, most significant first. The number 0 has none. */
    public static int[] digitsOf(BigInteger number, int base) {
        int[] rising = Digits.split(number, base, Digits.enoughFor(number, base));
        int count = rising.length;
        while (count > 0 && rising[count - 1] == 0) {
            count--;
        }
        int[] digits = new int[count];
        for (int i = 0; i < count; i++) {
            digits[i] = rising[count - 1 - i];
        }
        return digits;
    }

    /** Returns the value of a number's digits, in the base that is the machine's number of letters. */
    public BigInteger valueOf(BigInteger number, Meter meter) {
        return valueOf(digitsOf(number, machine.letters()), meter);
    }

    /** The word must not be changed later. */
    public BigInteger valueOf(int[] word, Meter meter) {
        int mismatch = Arrays.mismatch(word, last);
        int shared = mismatch < 0 ? word.length : mismatch;
        boolean resumes = word.length == last.length && word.length - shared < KEPT_LETTERS;
        BigInteger[] paths = resumes ? kept[word.length - shared] : machine.start();
        // A count that grows at all gains about a bit with each letter.
        meter.expect(resumes ? 0 : (double) word.length * machine.size() * (double) Meter.addition(word.length / 2.0));
        // If the work is cancelled half way, nothing is taken for finished.
        last = new int[] {-1};
        for (int read = resumes ? shared : 0; ; read++) {
            if (word.length - read < KEPT_LETTERS) {
                kept[word.length - read] = paths;
            }
            if (read == word.length) {
                last = word;
                return Vectors.dot(paths, machine.end());
            }
            paths = machine.push(paths, word[read], meter);
        }
    }
}
