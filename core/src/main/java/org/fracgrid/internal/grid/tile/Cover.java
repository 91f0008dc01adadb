package org.fracgrid.internal.grid.tile;

import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Rule;

/** The tiles of one level that meet a window, row by row. It holds one path of digits for each axis, so a row may be of any length. */
public final class Cover {
    private static final int COLUMNS = 2;

    private final Cuts cuts;
    private final Rule rule;
    private final int level;
    private final int rootLevel;
    private final Path layers;
    private final Path rows;
    // By level, for the tile that is being read there: its block, where the row starts in it, its cut, and the places
    // left.
    private final short[][] blocks;
    private final int[] rowStarts;
    private final int[] columnCuts;
    private final int[] nextPlaces;
    private final int[] lastPlaces;
    private int reading;

    /** Starts at the first row. The level is at most the top one of the cuts. */
    public Cover(Cuts cuts, int level) {
        this.cuts = cuts;
        this.level = level;
        rule = cuts.rule();
        rootLevel = cuts.top() + 1;
        blocks = new short[rootLevel + 1][];
        rowStarts = new int[rootLevel + 1];
        columnCuts = new int[rootLevel + 1];
        nextPlaces = new int[rootLevel + 1];
        lastPlaces = new int[rootLevel + 1];
        layers = new Path(0);
        rows = new Path(1);
        rewind();
    }

    /** Goes back to the start of the present row. */
    public void rewind() {
        enter(rootLevel, cuts.root(), cuts.along(COLUMNS).possible(rootLevel));
    }

    /** Goes to the layer's next row and returns true, or after its last to its first. */
    public boolean nextRow() {
        boolean more = rows.advance();
        rewind();
        return more;
    }

    /** Goes to the same row of the next layer, and says whether there was one. */
    public boolean nextLayer() {
        boolean more = layers.advance();
        rewind();
        return more;
    }

    /** Reads on in the present row, and returns the number of symbols. Fewer than the buffer holds mean that the row has ended. */
    public int read(short[] buffer) {
        AxisCut columns = cuts.along(COLUMNS);
        boolean aboveCoding = level >= rule.geometry().codingLevels();
        int count = 0;
        while (count < buffer.length && reading <= rootLevel) {
            int place = nextPlaces[reading];
            if (place > lastPlaces[reading]) {
                reading++;
            } else if (reading == level + 1) {
                int run = Math.min(buffer.length - count, lastPlaces[reading] - place + 1);
                System.arraycopy(blocks[reading], rowStarts[reading] + place, buffer, count, run);
                nextPlaces[reading] += run;
                count += run;
            } else {
                nextPlaces[reading]++;
                short symbol = blocks[reading][rowStarts[reading] + place];
                Cells block = rule.block(reading - 1, symbol);
                // A symbol that stays itself would otherwise cost a step for every level.
                if (aboveCoding && block.cells().length == 1 && block.at(0) == symbol) {
                    buffer[count++] = symbol;
                } else {
                    enter(reading - 1, block, columns.child(reading, columnCuts[reading], place));
                }
            }
        }
        return count;
    }

    private void enter(int tileLevel, Cells block, int cut) {
        reading = tileLevel;
        blocks[reading] = block.cells();
        rowStarts[reading] = block.shape().index(layers.places[reading], rows.places[reading], 0);
        columnCuts[reading] = cut;
        nextPlaces[reading] = cuts.along(COLUMNS).from(reading, cut);
        lastPlaces[reading] = cuts.along(COLUMNS).to(reading, cut, block.shape().columns());
    }

    /** The digits of the present layer or row, which count up like an odometer. */
    private final class Path {
        private final Axis axis;
        private final AxisCut cut;
        // By level, for the tile there: its children's types, its cut, and the child that the path takes.
        private final int[][] words = new int[rootLevel + 1][];
        private final int[] tileCuts = new int[rootLevel + 1];
        private final int[] places = new int[rootLevel + 1];

        Path(int index) {
            axis = rule.geometry().axis(index);
            cut = cuts.along(index);
            words[rootLevel] = axis.slices(cuts.root());
            tileCuts[rootLevel] = cut.possible(rootLevel);
            descendFrom(rootLevel);
        }

        boolean advance() {
            int at = level + 1;
            while (at <= rootLevel && places[at] == cut.to(at, tileCuts[at], words[at].length)) {
                at++;
            }
            boolean more = at <= rootLevel;
            at = Math.min(at, rootLevel);
            places[at] = more ? places[at] + 1 : 0;
            descendFrom(at);
            return more;
        }

        private void descendFrom(int start) {
            for (int at = start - 1; at > level; at--) {
                words[at] = axis.children(at, words[at + 1][places[at + 1]]);
                tileCuts[at] = cut.child(at + 1, tileCuts[at + 1], places[at + 1]);
                places[at] = cut.from(at, tileCuts[at]);
            }
        }
    }
}
