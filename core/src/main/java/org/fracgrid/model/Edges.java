package org.fracgrid.model;

/** What becomes of a box that sticks out of the grid. */
public enum Edges {
    /** It is filled up with background, so it is never full. */
    PAD,
    /** It is judged on its cells inside the grid. */
    CLIP,
    /** It is left out. */
    DROP
}
