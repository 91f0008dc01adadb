package org.fracgrid.internal.grid.tile;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Where a line meets the tiles of each level. Its <em>part</em> in a tile is fixed by the tile's types, the place of its first
 * cell there, and its number of cells. With equal factors, a level has about as many distinct parts as the step's numbers add up
 * to, however long the line is. With unequal ones a slanted line has ever more, and only the budget stops it.
 */
public final class LineParts {
    public static final Work WORK = new Work("following the line", 3e9, 256);

    private static final int BYTES_PER_PIECE = 250;
    private static final int ADDITIONS_PER_PIECE = 100;
    private static final int HASH_FACTOR = 0x9E3779B9;

    private final Rule rule;
    private final Ruler[] rulers;
    private final BigInteger[] step;
    private final Meter meter;
    // By level and part. The root, one level above the top, has only part 0.
    private final List<List<List<Piece>>> pieces = new ArrayList<>();

    /** A child that the line meets: its place in the block, its part, and the line's number of cells in it. */
    public record Piece(int layer, int row, int column, int part, BigInteger cells) {}

    private record Part(int[] types, BigInteger[] start, BigInteger cells) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Part that
                    && Arrays.equals(start, that.start)
                    && cells.equals(that.cells)
                    && Arrays.equals(types, that.types);
        }

        // A level's parts differ by small amounts in several numbers, and the usual factor of 31 would make them
        // collide.
        @Override
        public int hashCode() {
            int hash = cells.hashCode();
            for (int axis = 0; axis < Shape.AXES; axis++) {
                hash = (hash * HASH_FACTOR + types[axis]) * HASH_FACTOR + start[axis].hashCode();
            }
            return hash;
        }
    }

    /** The root's cells are tiles of the top level, and the line's coordinates count from its corner. */
    public LineParts(Rule rule, Ruler[] rulers, Cells root, int top, Ray ray, Meter meter) {
        this.rule = rule;
        this.rulers = rulers;
        this.meter = meter;
        step = ray.step();
        Set<Part> parts = Set.of(new Part(new int[Shape.AXES], ray.start(), ray.length()));
        for (int level = top + 1; level > 0; level--) {
            Map<Part, Integer> below = new LinkedHashMap<>();
            @Nullable BigInteger[][] lengths = new BigInteger[Shape.AXES][];
            for (int index = 0; index < Shape.AXES; index++) {
                lengths[index] = new BigInteger[rule.geometry().axis(index).typeCount()];
            }
            List<List<Piece>> ofLevel = new ArrayList<>();
            for (Part part : parts) {
                Slider[] sliders = new Slider[Shape.AXES];
                for (int index = 0; index < Shape.AXES; index++) {
                    Axis axis = rule.geometry().axis(index);
                    int[] word = level > top ? axis.slices(root) : axis.children(level, part.types[index]);
                    sliders[index] = new Slider(index, level - 1, word, part.start[index], lengths[index]);
                }
                ofLevel.add(split(part.cells, sliders, below));
            }
            pieces.add(ofLevel);
            parts = below.keySet();
        }
        Collections.reverse(pieces);
    }

    private List<Piece> split(BigInteger cells, Slider[] sliders, Map<Part, Integer> below) {
        List<Piece> split = new ArrayList<>(1);
        for (BigInteger left = cells; left.signum() > 0; ) {
            BigInteger count = left;
            for (Slider slider : sliders) {
                count = slider.enter(count);
            }
            Part part = new Part(
                    new int[] {sliders[0].type(), sliders[1].type(), sliders[2].type()},
                    new BigInteger[] {sliders[0].offset, sliders[1].offset, sliders[2].offset},
                    count);
            Integer known = below.putIfAbsent(part, below.size());
            int id = known != null ? known : below.size() - 1;
            split.add(new Piece(sliders[0].place, sliders[1].place, sliders[2].place, id, count));
            int bits = Math.max(count.bitLength(), Vectors.maxBits(part.start));
            meter.spend(ADDITIONS_PER_PIECE * Meter.addition(bits));
            meter.hold(BYTES_PER_PIECE + (double) count.bitLength() / Byte.SIZE);
            left = left.subtract(count);
            for (int axis = 0; axis < Shape.AXES && left.signum() > 0; axis++) {
                sliders[axis].offset = sliders[axis].offset.add(step[axis].multiply(count));
            }
        }
        return split;
    }

    /** Follows the line through a tile's children along one axis. */
    private final class Slider {
        private final int axis;
        private final int level;
        private final int[] word;
        private final @Nullable BigInteger[] lengths;
        private int place;
        private BigInteger offset;

        Slider(int axis, int level, int[] word, BigInteger offset, @Nullable BigInteger[] lengths) {
            this.axis = axis;
            this.level = level;
            this.word = word;
            this.offset = offset;
            this.lengths = lengths;
        }

        /** Cells are all alike. */
        int type() {
            return level == 0 ? 0 : word[place];
        }

        private BigInteger length() {
            meter.spend(Meter.addition(offset.bitLength()));
            BigInteger length = lengths[word[place]];
            if (length == null) {
                length = rulers[axis].tileLength(level, word[place]);
                lengths[word[place]] = length;
            }
            return length;
        }

        /** Moves to the child that holds the next cell, and returns how many of so many cells stay in it. */
        BigInteger enter(BigInteger cells) {
            for (; offset.compareTo(length()) >= 0; place++) {
                offset = offset.subtract(length());
            }
            while (offset.signum() < 0) {
                place--;
                offset = offset.add(length());
            }
            if (step[axis].signum() == 0 || cells.equals(ONE)) {
                return cells;
            }
            BigInteger room =
                    step[axis].signum() < 0 ? offset : length().subtract(offset).subtract(ONE);
            return cells.min(room.divide(step[axis].abs()).add(ONE));
        }
    }

    /** Returns the level of the root. */
    public int rootLevel() {
        return pieces.size();
    }

    /** Returns the number of distinct parts at a level. At level 0 there is one, a cell. */
    public int parts(int level) {
        return level == 0 ? 1 : pieces.get(level - 1).size();
    }

    /** Returns the pieces of a part at a level from 1, in the line's order. */
    public List<Piece> pieces(int level, int part) {
        return pieces.get(level - 1).get(part);
    }

    /** Returns the symbol of each cell of the line, which must be short enough for an array. */
    public int[] symbols(Cells root) {
        // Each tile that the line meets is a part and a symbol.
        IntList tiles = new IntList();
        tiles.add(0);
        tiles.add(0);
        for (int level = rootLevel(); level > 0; level--) {
            IntList children = new IntList();
            for (int i = 0; i < tiles.size(); i += 2) {
                Cells block = level == rootLevel() ? root : rule.block(level, tiles.get(i + 1));
                for (Piece piece : pieces(level, tiles.get(i))) {
                    children.add(piece.part);
                    children.add(block.at(piece.layer, piece.row, piece.column));
                }
            }
            tiles = children;
        }
        int[] symbols = new int[tiles.size() / 2];
        for (int cell = 0; cell < symbols.length; cell++) {
            symbols[cell] = tiles.get(2 * cell + 1);
        }
        return symbols;
    }
}
