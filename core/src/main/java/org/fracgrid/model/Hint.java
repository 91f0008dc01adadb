package org.fracgrid.model;

/** A setting that could turn a refusal into an answer. A front end names its own option or field for it. */
public enum Hint {
    /** Which symbols are solid. */
    SOLID,
    /** Which box sizes to use. */
    SIZES,
    /** A depth, in place of the limit grid. */
    DEPTH,
    /** A window, or a smaller one. */
    WINDOW,
    /** The symbol that a space stands for. */
    SPACE,
    /** A seed. */
    SEED,
    /** A window one cell thick. */
    SLICE,
    /** Integer values for the symbols. */
    VALUES,
    /** A size in pixels to fit a picture into. */
    FIT,
    /** The number of one sample of a random rule. */
    SAMPLE,
    /** How many pixels make a cell. */
    PIXELS,
    /** Which pixels are solid. */
    INK,
    /** A larger heap for Java. */
    HEAP
}
