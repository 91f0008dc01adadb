package org.fracgrid.model;

/** What joins two solid cells into one piece. The background joins in the other way. */
public enum Touch {
    /** A shared face: 4 neighbours in the plane, and 6 in space. */
    FACE,
    /** Any shared point: 8 neighbours in the plane, and 26 in space. */
    CORNER
}
