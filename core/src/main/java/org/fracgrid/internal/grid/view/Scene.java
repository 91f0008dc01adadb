package org.fracgrid.internal.grid.view;

import java.util.Arrays;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.show.CellStream;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/** A grid to look at. */
public record Scene(Rule rule, long depth, Budget budget) {
    private static final Work DRAWING = new Work("drawing the picture", 1e11, 512);

    /** Returns the level of the seed's tiles. */
    public int top() {
        return rule.geometry().levels(depth);
    }

    Meter meter() {
        return DRAWING.start(budget);
    }

    /** Returns a scene in which each written symbol is one cell. What it shows as means nothing. */
    public Scene uncoded() {
        if (rule.geometry().codingLevels() == 0) {
            return this;
        }
        Cells[] anyCell = new Cells[rule.symbols().size()];
        Arrays.fill(anyCell, Cells.of(0));
        return new Scene(rule.withCoding(new Coding(rule.codes(), anyCell)), depth, budget);
    }

    /** Returns the window from a cell to the far corner. */
    public Window from(Position at) {
        Region whole = Region.whole(rule, depth);
        return Window.between(at, new Position(Region.narrow(rule, whole.lastCell())));
    }

    /** Returns the written symbol of each cell that a window has before the coding. */
    public int[] writtenSymbols(Window window) {
        Rule uncoded = uncoded().rule;
        Region region = Region.of(uncoded, depth, window);
        int[] symbols = new int[window.size().cells().intValueExact()];
        byte[] plane = new byte[symbols.length];
        // A stream has a byte for each cell, so many symbols take two passes.
        for (int shift = 0; (rule.symbols().size() - 1) >> shift > 0; shift += Byte.SIZE) {
            int[] bySymbol = new int[uncoded.symbolCount()];
            for (int symbol = 0; symbol < bySymbol.length; symbol++) {
                bySymbol[symbol] = uncoded.written(symbol) >> shift & 0xFF;
            }
            new CellStream(uncoded, depth, region, bySymbol, budget).read(plane, 0, plane.length);
            for (int cell = 0; cell < symbols.length; cell++) {
                symbols[cell] |= Byte.toUnsignedInt(plane[cell]) << shift;
            }
        }
        return symbols;
    }
}
