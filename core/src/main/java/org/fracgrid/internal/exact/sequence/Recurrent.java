package org.fracgrid.internal.exact.sequence;

/** Whole terms a(0), a(1), ... that obey a linear recurrence. */
public interface Recurrent {
    /** Returns the minimal recurrence, which is proven. */
    Recurrence recurrence();

    /** Returns a bound on the period with which the largest part of the terms can oscillate. */
    int longestPeriod();
}
