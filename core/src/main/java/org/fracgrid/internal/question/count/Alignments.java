package org.fracgrid.internal.question.count;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SuffixAutomaton;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.geometry.Subwords;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;

/**
 * The spacings of a pattern with gaps along an uneven axis. How many tiles lie in a gap depends on what they are, so the spacings
 * cannot be found from below. They are found from above, and then used from below like any others.
 *
 * <p>The slices form runs without gaps, whose first and last slices are the <em>marks</em>. An <em>alignment</em> says which
 * tiles of a level hold the runs: their types, and where those with a mark start. Sliding the
 * pattern through one gives the alignments one level down. The top ones are those in the seed or, for every depth at once, those
 * in each word of tiles so long that only tiles which never grow can lie between the first and the last. In the Fibonacci word a
 * level has a handful of alignments however far apart the slices are. In other rules their number can grow with the distance.
 */
final class Alignments {
    private static final int BYTES_PER_ALIGNMENT = 130;
    private static final int BYTES_PER_WAY = 90;
    private static final int BYTES_PER_TILES = 250;
    private static final int BYTES_PER_MARK = 80;
    private static final int STEPS_PER_REPORT = 400;
    private static final int STEPS_PER_TILE = 20;
    private static final int ADDITIONS_PER_MARK = 8;
    private static final int LEVELS_PER_CELL_OF_GAP = 2;

    private final Rule rule;
    private final Axis axis;
    private final BigInteger[] marks;
    // The marks that end a run which the mark before them starts.
    private final BitSet endsRun = new BitSet();
    private final BigInteger reach;
    private final Spacings spacings;
    private final Budget budget;
    private final Meter meter;

    /**
     * The tiles that hold a slice; in a word at the top, all between them too.
     *
     * @param tileOf for each mark, the number of its tile
     * @param starts for each mark, where that tile starts, counted from the first
     */
    private record Tiles(IntBuffer types, List<Integer> tileOf, List<BigInteger> starts) {}

    private static final class Alignment implements Spacing {
        private final List<Parse> parses = new ArrayList<>();
        private final List<int[]> inSeed = new ArrayList<>();
        private int id;

        @Override
        public List<Parse> parses(int level) {
            return parses;
        }

        @Override
        public List<int[]> inSeed() {
            return inSeed;
        }
    }

    /** Hears of the tiles one level down, and for each of them the number of its parent and its place in that. */
    private interface Sink {
        void accept(Tiles children, int[] parentOf, int[] places);
    }

    Alignments(Rule rule, Axis axis, BigInteger[] coordinates, Spacings spacings, Budget budget, Meter meter) {
        this.rule = rule;
        this.axis = axis;
        List<BigInteger> ends = new ArrayList<>();
        for (int slice = 0; slice < coordinates.length; slice++) {
            boolean follows = slice > 0 && coordinates[slice - 1].add(ONE).equals(coordinates[slice]);
            if (!follows
                    || slice == coordinates.length - 1
                    || !coordinates[slice].add(ONE).equals(coordinates[slice + 1])) {
                endsRun.set(ends.size(), follows);
                ends.add(coordinates[slice]);
            }
        }
        marks = ends.toArray(new BigInteger[0]);
        this.spacings = spacings;
        this.budget = budget;
        this.meter = meter;
        reach = coordinates[coordinates.length - 1];
    }

    /** Returns the number of the cells' own spacing. */
    int search(Depths depths) {
        int coding = rule.geometry().codingLevels();
        long deepest = Math.min(depths.last(), rule.lastDepth());
        BitSet used = Subwords.reachable(axis.growth(), axis.seed());
        BitSet growing = axis.growingTypes();
        growing.and(used);
        long mostLevels = deepest <= Limit.UNEVEN_DEPTH.max() ? deepest + coding : Long.MAX_VALUE;
        // Runs of tiles that never grow can be as long as the gap, but only at depths about as great.
        // Short of those, the words with such runs would cost more than all the levels below the seed.
        boolean fromSeed = !growing.equals(used)
                && mostLevels != Long.MAX_VALUE
                && reach.compareTo(BigInteger.valueOf(mostLevels / LEVELS_PER_CELL_OF_GAP)) >= 0;
        long top = fromSeed ? mostLevels : levelOfLongTiles(growing, mostLevels);
        Ruler ruler = axis.ruler((int) top, budget);
        Map<Tiles, Alignment> alignments = new LinkedHashMap<>();
        if (top < mostLevels) {
            addWords(ruler, (int) top, alignments);
        }
        Alignment cells = newAlignment();
        for (int level = (int) top; level >= 0; level--) {
            if (level == mostLevels || (level < top && level >= coding && depths.andBelow())) {
                Map<Tiles, Alignment> here = alignments;
                boolean bottom = level == 0;
                slide(ruler, level, List.of(axis.seed()), whole(), (tiles, parentOf, places) -> {
                    holdWay(places);
                    (bottom ? cells : find(here, tiles)).inSeed.add(places);
                });
            }
            if (level > 0) {
                Map<Tiles, Alignment> above = alignments;
                alignments = below(ruler, level, above, cells);
                above.keySet().forEach(tiles -> meter.hold(-bytes(tiles)));
            }
        }
        return cells.id;
    }

    private long levelOfLongTiles(BitSet growing, long mostLevels) {
        int level = 2;
        for (; level < mostLevels; level = (int) Math.min(2L * level, Math.max(level + 1L, Limit.UNEVEN_DEPTH.max()))) {
            Limit.UNEVEN_DEPTH.check(level, "the depth at which tiles are as long as this offset");
            Ruler ruler = axis.ruler(level, budget);
            if (growing.stream()
                    .allMatch(type -> ruler.tileLength(ruler.levels(), type).compareTo(reach) >= 0)) {
                break;
            }
        }
        return Math.min(level, mostLevels);
    }

    private Map<Tiles, Alignment> below(Ruler ruler, int level, Map<Tiles, Alignment> above, Alignment cells) {
        Map<Tiles, Alignment> below = new LinkedHashMap<>();
        above.forEach((tiles, parent) -> {
            int[] types = tiles.types.array();
            List<int[]> words = Arrays.stream(types)
                    .mapToObj(type -> axis.children(level, type))
                    .toList();
            slide(ruler, level - 1, words, tiles, (children, parentOf, places) -> {
                holdWay(places.length > types.length ? places : types);
                (level == 1 ? cells : find(below, children))
                        .parses.add(Parse.withGaps(parentOf, types, places, parent.id));
            });
        });
        return below;
    }

    private Alignment find(Map<Tiles, Alignment> alignments, Tiles tiles) {
        return alignments.computeIfAbsent(tiles, unused -> {
            meter.hold(BYTES_PER_ALIGNMENT + bytes(tiles));
            return newAlignment();
        });
    }

    /** The tiles are let go once the level below is known. */
    private double bytes(Tiles tiles) {
        return BYTES_PER_TILES
                + marks.length * (BYTES_PER_MARK + (double) reach.bitLength() / Byte.SIZE)
                + (double) Integer.BYTES * tiles.types.capacity();
    }

    private void holdWay(int[] longestArray) {
        meter.hold(BYTES_PER_WAY + 2.0 * Integer.BYTES * longestArray.length);
    }

    private Alignment newAlignment() {
        Alignment alignment = new Alignment();
        alignment.id = spacings.add(alignment);
        return alignment;
    }

    /** Returns one tile that holds every slice. Its type is never asked for. */
    private Tiles whole() {
        return new Tiles(
                IntBuffer.allocate(1), Collections.nCopies(marks.length, 0), Collections.nCopies(marks.length, ZERO));
    }

    /** Adds the alignments in each word whose first and last tiles can hold the first and last slices. They have no gaps. */
    private void addWords(Ruler ruler, int level, Map<Tiles, Alignment> alignments) {
        for (int[] word : words(ruler, level)) {
            slide(ruler, level, List.of(word), whole(), (tiles, parentOf, places) -> {
                if (places[0] == 0 && places[places.length - 1] == word.length - 1) {
                    List<Integer> tileOf =
                            tiles.tileOf.stream().map(tile -> places[tile]).toList();
                    Tiles whole = new Tiles(IntBuffer.wrap(word), tileOf, tiles.starts);
                    if (alignments.put(whole, new Alignment()) == null) {
                        meter.hold(bytes(whole));
                    }
                }
            });
        }
    }

    /** Returns the words that occur and whose inner tiles are together shorter than the pattern. */
    private List<int[]> words(Ruler ruler, int level) {
        record Word(int[] types, int state, BigInteger afterFirst) {}
        for (int longest = 4; ; longest *= 2) {
            SuffixAutomaton occurring = TypeWords.accepting(
                    requireNonNull(Subwords.covering(axis.growth(), axis.seed(), longest, Long.MAX_VALUE, meter)),
                    meter);
            List<Word> words = new ArrayList<>(List.of(new Word(new int[0], SuffixAutomaton.START, ZERO)));
            int next = 0;
            for (; next < words.size() && words.get(next).types.length < longest; next++) {
                Word word = words.get(next);
                for (int type = 0; type < axis.typeCount() && word.afterFirst.compareTo(reach) < 0; type++) {
                    int state = occurring.next(word.state, type);
                    if (state != SuffixAutomaton.NONE) {
                        int[] longer = Arrays.copyOf(word.types, word.types.length + 1);
                        longer[word.types.length] = type;
                        meter.hold(BYTES_PER_TILES + (double) Integer.BYTES * longer.length);
                        words.add(new Word(
                                longer, state, next == 0 ? ZERO : word.afterFirst.add(ruler.tileLength(level, type))));
                    }
                }
            }
            if (next == words.size()) {
                return words.stream().skip(1).map(Word::types).toList();
            }
        }
    }

    /** Slides the pattern for as long as each mark stays in its tile, whose children are a word of some level. */
    private void slide(Ruler ruler, int level, List<int[]> words, Tiles tiles, Sink sink) {
        int[] places = new int[marks.length];
        // For each mark: the pattern's position at which it enters its present child, and that at which it leaves it.
        BigInteger[] enters = new BigInteger[marks.length];
        BigInteger[] leaves = new BigInteger[marks.length];
        for (int mark = 0; mark < places.length; mark++) {
            places[mark] = -1;
            leaves[mark] = tiles.starts.get(mark).subtract(marks[mark]);
        }
        long cost = ADDITIONS_PER_MARK
                * Meter.addition(
                        ruler.tileLength(level, words.get(0)[0]).max(reach).bitLength());
        for (BigInteger position = Collections.max(Arrays.asList(leaves));
                ;
                position = Collections.min(Arrays.asList(leaves))) {
            for (int mark = 0; mark < places.length; mark++) {
                int[] word = words.get(tiles.tileOf.get(mark));
                while (leaves[mark].compareTo(position) <= 0) {
                    if (++places[mark] == word.length) {
                        return;
                    }
                    meter.spend(cost);
                    enters[mark] = leaves[mark];
                    leaves[mark] = enters[mark].add(ruler.tileLength(level, word[places[mark]]));
                }
            }
            meter.spend(cost * places.length);
            report(words, tiles, places, enters, sink);
        }
    }

    private void report(List<int[]> words, Tiles tiles, int[] places, BigInteger[] enters, Sink sink) {
        IntList types = new IntList();
        IntList parentOf = new IntList();
        IntList childPlaces = new IntList();
        List<Integer> tileOf = new ArrayList<>();
        List<BigInteger> starts = new ArrayList<>();
        for (int mark = 0, parent = -1, place = -1; mark < places.length; mark++) {
            // Inside a run, every child up to the mark's is taken. Across a gap, only that one is.
            while (parent != tiles.tileOf.get(mark) || place != places[mark]) {
                if (!endsRun.get(mark)) {
                    parent = tiles.tileOf.get(mark);
                    place = places[mark];
                } else if (++place == words.get(parent).length) {
                    parent++;
                    place = 0;
                }
                types.add(words.get(parent)[place]);
                parentOf.add(parent);
                childPlaces.add(place);
            }
            tileOf.add(types.size() - 1);
            starts.add(enters[mark].add(marks[mark]).subtract(enters[0]));
        }
        meter.spend(STEPS_PER_REPORT + (long) STEPS_PER_TILE * types.size());

        sink.accept(
                new Tiles(IntBuffer.wrap(types.toArray()), tileOf, starts), parentOf.toArray(), childPlaces.toArray());
    }
}
