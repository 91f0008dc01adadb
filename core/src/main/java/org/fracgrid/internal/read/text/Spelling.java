package org.fracgrid.internal.read.text;

import java.util.Arrays;

/** How far a mistyped word is from a known one. */
public final class Spelling {
    private static final int LONGEST_WORD = 100;

    private Spelling() {}

    /** Returns the Levenshtein distance, or the typed length for a text too long to be a word. */
    public static int distance(String typed, String known) {
        if (typed.length() > LONGEST_WORD) {
            return typed.length();
        }
        int[] row = new int[known.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= typed.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (typed.charAt(i - 1) == known.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[known.length()];
    }
}
