package org.fracgrid.internal.question.patch;

/** When two patches count as one. */
public enum Sameness {
    /** If they are equal. */
    EQUAL,
    /** If a rotation that keeps their shape turns one into the other. */
    ROTATED,
    /** If a rotation or a reflection does. */
    REFLECTED,
    /** If they hold each code equally often. */
    REARRANGED
}
