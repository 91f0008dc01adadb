package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Orientation;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Limit;

/** Puts patterns together, turns them, and cuts the free slices out of them. */
public final class Arrangements {
    private static final int SHORTEST_THINNED = 8;
    // Along an uneven axis each slice that is kept multiplies the alignments.
    private static final int MOST_UNEVEN_SLICES = 16;

    private Arrangements() {}

    /**
     * Returns the one pattern that asks for all of some queries, each of one pattern, at their offsets. Its first cell is the
     * corner of the box that holds them all.
     *
     * @param any all codes; the queries' sets are of codes too
     */
    public static Query joined(BitSet any, List<Query> parts, List<BigInteger[]> offsets) {
        BigInteger[][] coordinates = new BigInteger[Shape.AXES][];
        double cellCount = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            TreeSet<BigInteger> used = new TreeSet<>();
            for (int part = 0; part < parts.size(); part++) {
                for (int slice = 0;
                        slice < parts.get(part).terms().get(0).shape().along(axis);
                        slice++) {
                    used.add(offsets.get(part)[axis].add(BigInteger.valueOf(slice)));
                }
            }
            coordinates[axis] = used.toArray(new BigInteger[0]);
            cellCount *= used.size();
        }
        Limit.PATTERN_CELLS.check((long) cellCount, "the box of all rows and columns that these patterns use");
        Shape shape = new Shape(coordinates[0].length, coordinates[1].length, coordinates[2].length);
        List<BitSet> sets = new ArrayList<>(List.of(any));
        int[] cells = new int[shape.cells()];
        for (int part = 0; part < parts.size(); part++) {
            int corner = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                corner += Arrays.binarySearch(coordinates[axis], offsets.get(part)[axis]) * shape.stride(axis);
            }
            overlay(parts.get(part), shape, corner, cells, sets);
        }
        for (BigInteger[] line : coordinates) {
            for (int slice = line.length - 1; slice >= 0; slice--) {
                line[slice] = line[slice].subtract(line[0]);
            }
        }
        return new Query(sets, List.of(Query.Term.spaced(coordinates, cells, 1)));
    }

    /** Where parts overlap, a cell must suit both. */
    private static void overlay(Query part, Shape shape, int corner, int[] cells, List<BitSet> sets) {
        Query.Term term = part.terms().get(0);
        Map<Long, Integer> meets = new HashMap<>();
        for (int cell = 0; cell < term.cells().length; cell++) {
            int place = corner + shape.indexOf(term.shape(), cell);
            long pair = (long) cells[place] << Integer.SIZE | term.cells()[cell];
            Integer known = meets.get(pair);
            if (known == null) {
                BitSet both = (BitSet) sets.get(cells[place]).clone();
                both.and(part.sets().get(term.cells()[cell]));
                known = sets.size();
                sets.add(both);
                meets.put(pair, known);
            }
            cells[place] = known;
        }
    }

    /** Returns the symbols that a cell can have. */
    public static BitSet anyCell(Rule rule) {
        return rule.symbolsCodedAs(anyCode(rule));
    }

    public static BitSet anyCode(Rule rule) {
        BitSet codes = new BitSet();
        codes.set(0, rule.codes().size());
        return codes;
    }

    /**
     * Returns the sum of the distinct images of a query's one pattern. Its sets are of codes, as is the set of them all.
     * Sets of symbols would not do: a code that the steps never reach has no symbol, so {@code X} could pass for {@code ?}.
     */
    public static Query images(BitSet any, Query query, List<Orientation> orientations) {
        Map<BitSet, Integer> ids = new HashMap<>();
        List<BitSet> sets = new ArrayList<>();
        int[] names = new int[query.sets().size()];
        for (int set = 0; set < names.length; set++) {
            BitSet shown = (BitSet) any.clone();
            shown.and(query.sets().get(set));
            names[set] = ids.computeIfAbsent(shown, fresh -> sets.size());
            if (names[set] == sets.size()) {
                sets.add(shown);
            }
        }
        Query.Term term = query.terms().get(0);
        Query.Term named = new Query.Term(
                term.shape(), Arrays.stream(term.cells()).map(set -> names[set]).toArray(), 1, term.coordinates());
        boolean[] free = freeSets(any, sets);
        Map<List<Object>, Query.Term> distinct = new LinkedHashMap<>();
        for (Orientation orientation : orientations) {
            Query.Term image = turned(named, orientation);
            Query.Term bare = keeping(image, usedSlices(image, free));
            distinct.putIfAbsent(
                    List.of(
                            bare.shape(),
                            IntBuffer.wrap(bare.cells()),
                            Arrays.stream(bare.coordinates()).map(List::of).toList()),
                    image);
        }
        return new Query(sets, List.copyOf(distinct.values()));
    }

    private static Query.Term turned(Query.Term term, Orientation orientation) {
        BigInteger[][] coordinates = new BigInteger[Shape.AXES][];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger[] source = term.coordinates()[orientation.source()[axis]];
            coordinates[axis] = source.clone();
            for (int slice = 0; orientation.reverses(axis) && slice < source.length; slice++) {
                coordinates[axis][slice] = source[source.length - 1].subtract(source[source.length - 1 - slice]);
            }
        }
        return new Query.Term(
                orientation.apply(term.shape()),
                orientation.apply(term.shape(), term.cells()),
                term.weight(),
                coordinates);
    }

    /** Returns which sets allow every cell. */
    static boolean[] freeSets(BitSet any, List<BitSet> sets) {
        boolean[] free = new boolean[sets.size()];
        for (int set = 0; set < free.length; set++) {
            BitSet missing = (BitSet) any.clone();
            missing.andNot(sets.get(set));
            free[set] = missing.isEmpty();
        }
        return free;
    }

    /** Returns the same pattern without its free slices, along the axes where most are. */
    static Query.Term thinned(Rule rule, Query.Term term, boolean[] free) {
        boolean anyFree = false;
        for (boolean one : free) {
            anyFree |= one;
        }
        Shape shape = term.shape();
        if (!anyFree || shape.along(shape.longestAxis()) < SHORTEST_THINNED) {
            return term;
        }
        BitSet[] kept = usedSlices(term, free);
        boolean thinner = false;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int used = kept[axis].cardinality();
            if (2 * used <= shape.along(axis)
                    && (rule.geometry().axis(axis).typeCount() == 1 || used <= MOST_UNEVEN_SLICES)) {
                thinner = true;
            } else {
                kept[axis].set(0, shape.along(axis));
            }
        }
        return thinner ? keeping(term, kept) : term;
    }

    /** The first and the last slice count as used, since the pattern must lie inside the grid. */
    private static BitSet[] usedSlices(Query.Term term, boolean[] free) {
        Shape shape = term.shape();
        BitSet[] used = {new BitSet(), new BitSet(), new BitSet()};
        for (int line = 0, cell = 0; line < shape.layers() * shape.rows(); line++) {
            for (int column = 0; column < shape.columns(); column++) {
                if (!free[term.cells()[cell++]]) {
                    used[0].set(line / shape.rows());
                    used[1].set(line % shape.rows());
                    used[2].set(column);
                }
            }
        }
        for (int axis = 0; axis < Shape.AXES; axis++) {
            used[axis].set(0);
            used[axis].set(shape.along(axis) - 1);
        }
        return used;
    }

    private static Query.Term keeping(Query.Term term, BitSet[] kept) {
        int[][] slices = new int[Shape.AXES][];
        BigInteger[][] coordinates = new BigInteger[Shape.AXES][];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            slices[axis] = kept[axis].stream().toArray();
            coordinates[axis] = new BigInteger[slices[axis].length];
            for (int slice = 0; slice < slices[axis].length; slice++) {
                coordinates[axis][slice] = term.coordinate(axis, slices[axis][slice]);
            }
        }
        IntList cells = new IntList();
        for (int layer : slices[0]) {
            for (int row : slices[1]) {
                for (int column : slices[2]) {
                    cells.add(term.cells()[term.shape().index(layer, row, column)]);
                }
            }
        }
        return Query.Term.spaced(coordinates, cells.toArray(), term.weight());
    }
}
