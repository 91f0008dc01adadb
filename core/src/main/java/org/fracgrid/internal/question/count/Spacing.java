package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.util.List;

/** How far apart the slices of a pattern with gaps are along one axis, at one level. */
interface Spacing {
    /** Returns the ways in which parents of a level can lie under the slices. */
    List<Parse> parses(int level);

    /** Returns the ways in which the slices can lie in the seed, each as a place for every slice. */
    List<int[]> inSeed();

    /** The coordinates rise from 0. */
    static boolean isContiguous(BigInteger[] coordinates) {
        return coordinates[coordinates.length - 1].equals(BigInteger.valueOf(coordinates.length - 1L));
    }
}
