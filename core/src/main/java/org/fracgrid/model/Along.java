package org.fracgrid.model;

/** The index that changes along a straight line of cells. */
public enum Along {
    /** The line goes through the layers. */
    LAYER,
    /** It goes down a column. */
    ROW,
    /** It goes along a row. */
    COL
}
