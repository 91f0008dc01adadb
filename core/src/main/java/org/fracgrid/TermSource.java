package org.fracgrid;

/** Where a {@link Series} gets its terms. Expected values take less work if it is known how deep they must go. */
interface TermSource {
    /** Returns terms that are right up to a depth. */
    Terms upTo(long depth);
}
