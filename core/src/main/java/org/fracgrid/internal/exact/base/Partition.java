package org.fracgrid.internal.exact.base;

import java.util.Arrays;

/** Disjoint sets of the numbers below a bound. The least member stands for its set. */
public final class Partition {
    private final int[] parents;

    public Partition(int size) {
        parents = new int[size];
        Arrays.setAll(parents, member -> member);
    }

    public int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    public void unite(int first, int second) {
        int firstRoot = find(first);
        int secondRoot = find(second);
        parents[Math.max(firstRoot, secondRoot)] = Math.min(firstRoot, secondRoot);
    }
}
