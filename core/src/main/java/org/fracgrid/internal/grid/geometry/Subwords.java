package org.fracgrid.internal.grid.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Finds words that hold exactly the subwords, up to some length, that a one-axis rule makes at any depth.
 *
 * <p>A subword that lies in no single child of a tile crosses a joint between children, so it lies in the tile's
 * <em>outline</em>: its children side by side, with the middle of each long one cut out. An outline needs only the ends of the
 * tiles one level down. There are finitely many ends, so they repeat, and then no level brings anything new.
 */
public final class Subwords {
    private static final int STEPS_PER_LETTER = 6;
    private static final int STEPS_PER_OUTLINE = 300;

    private final int[][] blocks;
    private final int reach;
    private final Meter meter;
    private final TupleTable pieces = new TupleTable();
    private final TupleTable ends = new TupleTable();
    private long letters;

    private Subwords(int[][] blocks, int length, Meter meter) {
        this.blocks = blocks;
        this.meter = meter;
        reach = Math.max(1, length - 1);
    }

    /** Returns the words, all of which occur, or null once more letters than allowed have been handled. */
    public static @Nullable List<int[]> covering(
            int[][] blocks, int[] seed, int length, long allowedLetters, Meter meter) {
        return new Subwords(blocks, length, meter).search(seed, allowedLetters);
    }

    /** Returns the letters that occur at some depth. */
    public static BitSet reachable(int[][] blocks, int[] seed) {
        BitSet seen = new BitSet();
        List<int[]> pending = new ArrayList<>();
        pending.add(seed);
        for (int next = 0; next < pending.size(); next++) {
            for (int letter : pending.get(next)) {
                if (!seen.get(letter)) {
                    seen.set(letter);
                    pending.add(blocks[letter]);
                }
            }
        }
        return seen;
    }

    private @Nullable List<int[]> search(int[] seed, long allowedLetters) {
        BitSet used = reachable(blocks, seed);
        // By letter, the id of its tile's ends, each as long as the reach. A short tile is kept whole.
        int[] tiles = new int[blocks.length];
        for (int letter = used.nextSetBit(0); letter >= 0; letter = used.nextSetBit(letter + 1)) {
            tiles[letter] = ends.intern(new int[] {letter});
        }
        TupleTable seen = new TupleTable();
        while (seen.size() == meter.intern(seen, tiles)) {
            outline(seed, tiles, allowedLetters);
            int[] larger = new int[tiles.length];
            for (int letter = used.nextSetBit(0); letter >= 0; letter = used.nextSetBit(letter + 1)) {
                larger[letter] = outline(blocks[letter], tiles, allowedLetters);
            }
            if (letters > allowedLetters) {
                meter.hold(-(double) (seen.bytes() + ends.bytes() + pieces.bytes()));
                return null;
            }
            tiles = larger;
        }
        List<int[]> words = new ArrayList<>();
        for (int id = 0; id < pieces.size(); id++) {
            words.add(pieces.get(id));
        }
        return words;
    }

    /** Keeps the unbroken pieces of a word's outline, and returns the id of its ends. */
    private int outline(int[] word, int[] tiles, long allowedLetters) {
        meter.spend(STEPS_PER_OUTLINE);
        IntList piece = new IntList();
        int[] first = null;
        for (int place = 0; place < word.length && letters <= allowedLetters; place++) {
            int[] child = ends.get(tiles[word[place]]);
            letters += child.length;
            meter.spend((long) STEPS_PER_LETTER * child.length);
            meter.expectBytes(2.0 * Integer.BYTES * (piece.size() + child.length));
            for (int i = 0; i < child.length; i++) {
                if (i == reach && child.length == 2 * reach) {
                    int[] finished = keep(piece);
                    first = first == null ? finished : first;
                    piece.clear();
                }
                piece.add(child[i]);
            }
        }
        int[] last = keep(piece);
        if (first == null && last.length < 2 * reach) {
            return meter.intern(ends, last);
        }
        int[] both = Arrays.copyOf(first == null ? last : first, 2 * reach);
        System.arraycopy(last, last.length - reach, both, reach, reach);
        return meter.intern(ends, both);
    }

    private int[] keep(IntList piece) {
        return pieces.get(meter.intern(pieces, piece.toArray()));
    }
}
