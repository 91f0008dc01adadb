package org.fracgrid.internal.question.runs;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Parts;
import org.fracgrid.internal.grid.tile.Parts.Part;
import org.fracgrid.model.Budget;

/** Counts the runs in a window. A <em>row</em> here is any line of cells along the chosen axis. */
public final class RunCounter {
    private static final Work RUNS = new Work("joining runs", 1e10, 512);
    // A description has a head and a tail for each part. A solid row has this head, and its length as tail.
    private static final int SOLID_THROUGHOUT = -1;
    private static final int STEPS_PER_JOINT = 30;
    private static final int BYTES_PER_NUMBER = 64;

    private final int axis;
    private final Meter meter;
    private final Parts parts;
    private final Lengths lengths;

    /** Tuples with a count for each. */
    private final class Tally {
        final TupleTable tuples = new TupleTable();
        final List<BigInteger> counts = new ArrayList<>();
        double bytes;

        void add(int[] tuple, BigInteger count) {
            int number = tuples.intern(tuple);
            meter.spend(Meter.addition(count.bitLength()) + tuple.length);
            if (number < counts.size()) {
                counts.set(number, counts.get(number).add(count));
                return;
            }
            counts.add(count);
            double more = 2.0 * BYTES_PER_NUMBER + (double) Integer.BYTES * tuple.length + count.bitLength() / 8.0;
            bytes += more;
            meter.hold(more);
        }

        void release() {
            meter.hold(-bytes);
        }
    }

    /**
     * One level's rows. Parts with the same spans across the axis have their rows in common, and form a <em>band</em>.
     *
     * @param bandOf by part
     * @param slotOf by part, its place in its band
     * @param rows by band, how many rows have each description
     */
    private record Level(int[] bandOf, int[] slotOf, List<Tally> rows) {}

    private RunCounter(Cuts cuts, BitSet solid, int axis, Budget budget) {
        this.axis = axis;
        meter = RUNS.start(budget);
        int[] kinds = new int[cuts.rule().symbolCount()];
        for (int symbol = 0; symbol < kinds.length; symbol++) {
            kinds[symbol] = solid.get(symbol) ? 1 : 0;
        }
        parts = new Parts(cuts, kinds, false, meter);
        lengths = new Lengths(meter);
    }

    /** Returns how many runs have each length, along one of the internal three axes. */
    public static SortedMap<BigInteger, BigInteger> count(Cuts cuts, BitSet solid, int axis, Budget budget) {
        return new RunCounter(cuts, solid, axis, budget).count();
    }

    private SortedMap<BigInteger, BigInteger> count() {
        BigInteger[][] copies = copies();
        Tally ofCells = new Tally();
        ofCells.add(new int[] {Lengths.NONE, Lengths.NONE, SOLID_THROUGHOUT, Lengths.ONE_CELL}, ONE);
        Level level = new Level(new int[] {0, 0}, new int[] {0, 1}, List.of(ofCells));
        for (int above = 1; above <= parts.top(); above++) {
            Level below = level;
            level = join(parts.at(above), copies[above], below);
            for (Tally rows : below.rows) {
                rows.release();
            }
        }
        Tally rows = level.rows.get(0);
        for (int description = 0; description < rows.counts.size(); description++) {
            for (int end : rows.tuples.get(description)) {
                lengths.tally(end == SOLID_THROUGHOUT ? Lengths.NONE : end, rows.counts.get(description));
            }
        }
        return lengths.tallies();
    }

    /** Returns how often each part of each level lies in the window. */
    private BigInteger[][] copies() {
        BigInteger[][] copies = new BigInteger[parts.top() + 1][];
        copies[parts.top()] = new BigInteger[] {ONE};
        for (int level = parts.top(); level > 1; level--) {
            copies[level - 1] = Vectors.zeros(parts.at(level - 1).size());
            int bits = Vectors.maxBits(copies[level]);
            meter.hold(copies[level - 1].length * (BYTES_PER_NUMBER + bits / 8.0));
            for (int part = 0; part < copies[level].length; part++) {
                int[] children = parts.at(level).get(part).children();
                meter.spend(children.length * Meter.addition(bits));
                for (int child : children) {
                    Vectors.addTimes(copies[level - 1], child, copies[level][part], 1);
                }
            }
        }
        return copies;
    }

    private Level join(List<Part> all, BigInteger[] copies, Level below) {
        Level level = new Level(new int[all.size()], new int[all.size()], new ArrayList<>());
        TupleTable crossings = new TupleTable();
        List<IntList> bands = new ArrayList<>();
        for (int part = 0; part < all.size(); part++) {
            int[] across = all.get(part).spans().clone();
            across[axis] = 0;
            int band = crossings.intern(across);
            if (band == bands.size()) {
                bands.add(new IntList());
            }
            level.bandOf[part] = band;
            level.slotOf[part] = bands.get(band).size();
            bands.get(band).add(part);
        }
        for (IntList band : bands) {
            List<Part> members = new ArrayList<>();
            BigInteger[] memberCopies = new BigInteger[band.size()];
            for (int slot = 0; slot < band.size(); slot++) {
                members.add(all.get(band.get(slot)));
                memberCopies[slot] = copies[band.get(slot)];
            }
            level.rows.add(rowsOf(members, memberCopies, below));
        }
        return level;
    }

    private Tally rowsOf(List<Part> members, BigInteger[] copies, Level below) {
        Tally lines = linesOf(members);
        Tally rows = new Tally();
        for (int line = 0; line < lines.counts.size(); line++) {
            int[] children = lines.tuples.get(line);
            Tally inner = below.rows.get(below.bandOf[children[0]]);
            int[] slots = new int[children.length];
            Arrays.setAll(slots, child -> below.slotOf[children[child]]);
            for (int description = 0; description < inner.counts.size(); description++) {
                meter.spend((long) STEPS_PER_JOINT * slots.length);
                BigInteger count = inner.counts.get(description).multiply(lines.counts.get(line));
                rows.add(describe(members, copies, slots, inner.tuples.get(description), count), count);
            }
        }
        lines.release();
        return rows;
    }

    /** Returns the distinct lines of children, each through all the members one after the other. */
    private Tally linesOf(List<Part> members) {
        Shape across = members.get(0).shape().with(axis, 1);
        int length = 0;
        for (Part member : members) {
            length += member.shape().along(axis);
        }
        Tally lines = new Tally();
        int[] line = new int[length];
        for (int start = 0; start < across.cells(); start++) {
            int filled = 0;
            for (Part member : members) {
                Shape shape = member.shape();
                int first = shape.indexOf(across, start);
                for (int place = 0; place < shape.along(axis); place++) {
                    line[filled++] = member.children()[first + place * shape.stride(axis)];
                }
            }
            lines.add(line, ONE);
        }
        return lines;
    }

    /** Returns the description of so many equal rows, and tallies the runs that close inside them. */
    private int[] describe(List<Part> members, BigInteger[] copies, int[] slots, int[] inner, BigInteger rows) {
        int[] ends = new int[2 * members.size()];
        int next = 0;
        for (int member = 0; member < members.size(); member++) {
            int head = SOLID_THROUGHOUT;
            int open = Lengths.NONE;
            BigInteger inWindow = null;
            for (int end = next + members.get(member).shape().along(axis); next < end; next++) {
                int childHead = inner[2 * slots[next]];
                int childTail = inner[2 * slots[next] + 1];
                if (childHead == SOLID_THROUGHOUT) {
                    open = lengths.sum(open, childTail);
                    continue;
                }
                int closed = lengths.sum(open, childHead);
                open = childTail;
                if (head == SOLID_THROUGHOUT) {
                    head = closed;
                } else if (closed != Lengths.NONE) {
                    if (inWindow == null) {
                        meter.spend((long) Meter.multiplication(rows.bitLength(), copies[member].bitLength()));
                        inWindow = rows.multiply(copies[member]);
                    }
                    lengths.tally(closed, inWindow);
                }
            }
            ends[2 * member] = head;
            ends[2 * member + 1] = open;
        }
        return ends;
    }
}
