package org.fracgrid.formats.internal.tile;

import java.io.IOException;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;

/** The rule's blocks in uncoded symbols, each read when it is first needed. */
public final class Blocks {
    private final Fractal uncoded;
    private final List<String> symbols;
    private final byte[][] blocks;

    public Blocks(Fractal fractal) {
        uncoded = fractal.uncoded();
        symbols = uncoded.symbols();
        blocks = new byte[symbols.size()][];
    }

    public int symbols() {
        return blocks.length;
    }

    /** Returns a block's cells in reading order, as unsigned bytes. */
    public byte[] of(int symbol) throws IOException {
        if (blocks[symbol] == null) {
            blocks[symbol] = grown(symbol, 1);
        }
        return blocks[symbol];
    }

    /** Returns in the same form what a symbol becomes in so many steps, and does not keep it. */
    public byte[] grown(int symbol, int steps) throws IOException {
        Grid tile = uncoded.withSeed(symbols.get(symbol)).atDepth(steps);
        return tile.cells(tile.bounds()).readAllBytes();
    }
}
