package org.fracgrid.internal.read.text.drawing;

/** What a drawing is for. That decides whether the spaces in a drawing of one symbol might be meant as cells. */
public enum Purpose {
    /** {@code X X} may be two cells or three, so it is ambiguous. */
    PATTERN,
    /** The same. */
    GENERATOR,
    /** The block or seed of a rule that defines one symbol: {@code X X} is two cells, and a wider gap is ambiguous. */
    ONLY_BLOCK,
    /** Beside other blocks, spaces of any width only line the cells up. */
    BLOCK,
    /** Each cell is a word, which is any number. */
    MATRIX;

    /** Returns whether the user can choose a symbol for its spaces. */
    boolean takesSpaces() {
        return this == PATTERN || this == GENERATOR;
    }
}
