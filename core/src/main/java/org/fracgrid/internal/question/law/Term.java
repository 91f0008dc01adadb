package org.fracgrid.internal.question.law;

/** The sequence a(multiple * n + remainder). Terms are ordered as their arguments are for a large n. */
record Term(long multiple, long remainder) implements Comparable<Term> {
    long argument(long n) {
        return multiple * n + remainder;
    }

    @Override
    public int compareTo(Term other) {
        return multiple != other.multiple
                ? Long.compare(multiple, other.multiple)
                : Long.compare(remainder, other.remainder);
    }

    @Override
    public String toString() {
        return "a(" + (multiple == 1 ? "" : multiple + "*") + "n" + (remainder == 0 ? "" : "+" + remainder) + ")";
    }
}
