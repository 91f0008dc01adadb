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
            Grid block = uncoded.withSeed(symbols.get(symbol)).atDepth(1);
            blocks[symbol] = block.cells(block.bounds()).readAllBytes();
        }
        return blocks[symbol];
    }
}
