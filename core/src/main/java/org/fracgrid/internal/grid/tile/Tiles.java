package org.fracgrid.internal.grid.tile;

import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Rule;

/** Builds tiles cell by cell. */
public final class Tiles {
    private Tiles() {}

    /** Returns the tile of a level for every symbol that has one, with each cell turned into the value given for its symbol. */
    public static Cells[] of(Rule rule, int level, int[] values) {
        Cells[] tiles = new Cells[rule.symbolCount()];
        for (int symbol = 0; symbol < tiles.length; symbol++) {
            tiles[symbol] = Cells.of(values[symbol]);
        }
        for (int next = 1; next <= level; next++) {
            Cells[] larger = new Cells[rule.blockCount()];
            for (int symbol = 0; symbol < larger.length; symbol++) {
                larger[symbol] = rule.block(next, symbol).expanded(tiles);
            }
            tiles = larger;
        }
        return tiles;
    }

    /** Returns the highest level, up to a bound, at which all tiles together have at most so many cells. */
    public static int highestWithin(Rule rule, int bound, double cells) {
        // Tiles that grow slowly could otherwise cost their size many times over.
        double allLevels = 4 * cells;
        double blockCells = 0;
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            blockCells += rule.block(1, symbol).cells().length;
        }
        double[] sizes = new double[rule.symbolCount()];
        Arrays.fill(sizes, 1);
        int level = 0;
        while (level < bound && blockCells <= cells) {
            double[] larger = new double[sizes.length];
            double total = 0;
            for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
                for (int child : rule.block(level + 1, symbol).cells()) {
                    larger[symbol] += sizes[child];
                }
                total += larger[symbol];
            }
            allLevels -= total;
            if (total > cells || allLevels < 0) {
                break;
            }
            sizes = larger;
            level++;
        }
        return level;
    }
}
