package org.fracgrid.internal.grid.tile;

/**
 * Where an interval cuts the tiles of each level along one axis. A tile's cut has {@link #STARTS} if the interval starts
 * strictly inside it, and {@link #ENDS} if it ends so. The root, whose children the highest digits pick, is one level above them.
 */
public final class AxisCut {
    public static final int STARTS = 1;
    public static final int ENDS = 2;

    private final int[] first;
    private final int[] last;
    // The lowest levels whose tiles are cut.
    private final int startsFrom;
    private final int endsFrom;

    /** Takes the rising digits of the interval's ends, and for each digit of the last a bound on its base. */
    public AxisCut(int[] first, int[] last, int[] bases) {
        this.first = first;
        this.last = last;
        int starts = 0;
        while (starts < first.length && first[starts] == 0) {
            starts++;
        }
        int ends = 0;
        while (ends < last.length && last[ends] == bases[ends] - 1) {
            ends++;
        }
        startsFrom = starts + 1;
        endsFrom = ends + 1;
    }

    /** Returns the cut of a tile of some level that holds both ends. */
    public int possible(int level) {
        return (level >= startsFrom ? STARTS : 0) | (level >= endsFrom ? ENDS : 0);
    }

    /** Returns the first of a tile's children that the interval meets. */
    public int from(int level, int cut) {
        return (cut & STARTS) == 0 ? 0 : first[level - 1];
    }

    /** Returns the last, of so many. */
    public int to(int level, int cut, int children) {
        return (cut & ENDS) == 0 ? children - 1 : last[level - 1];
    }

    /** Returns the cut of a tile's child. */
    public int child(int level, int cut, int place) {
        return cut
                & possible(level - 1)
                & ((place == first[level - 1] ? STARTS : 0) | (place == last[level - 1] ? ENDS : 0));
    }
}
