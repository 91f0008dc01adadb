package org.fracgrid.internal.question.measure;

import java.util.Arrays;

/** Disjoint sets of the numbers below a bound. The least member stands for its set. */
final class Partition {
    private final int[] parents;

    Partition(int size) {
        parents = new int[size];
        Arrays.setAll(parents, member -> member);
    }

    int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    void unite(int first, int second) {
        int firstRoot = find(first);
        int secondRoot = find(second);
        parents[Math.max(firstRoot, secondRoot)] = Math.min(firstRoot, secondRoot);
    }
}
