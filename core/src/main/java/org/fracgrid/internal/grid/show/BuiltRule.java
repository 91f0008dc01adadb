package org.fracgrid.internal.grid.show;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Hint;
import org.fracgrid.model.LimitException;

/** The plain method: cells are written out as the seed of a rule, whose grid of depth 0 every engine can then be asked about. */
public final class BuiltRule {
    private static final Work BUILDING = new Work("building the cells", 1e10, 1024);
    // The engines copy a seed a few times, and may add it up.
    private static final int BYTES_PER_CELL = 16;
    private static final int STEPS_PER_CELL = 100;
    private static final int BUFFER_CELLS = 1 << 16;

    private BuiltRule() {}

    /** Returns the shape of a window, or refuses one that is too large to build. */
    public static Shape shapeOf(BigInteger[] size, Budget budget) {
        double cells = size[0].multiply(size[1]).multiply(size[2]).doubleValue();
        try {
            Meter meter = BUILDING.start(budget);
            meter.expectAtMost(STEPS_PER_CELL * cells, BYTES_PER_CELL * cells);
            meter.arrayLength(cells, BYTES_PER_CELL);
        } catch (LimitException tooLarge) {
            throw tooLarge.hint().isPresent() ? tooLarge : tooLarge.withHint(Hint.WINDOW);
        }
        return new Shape(size[0].intValueExact(), size[1].intValueExact(), size[2].intValueExact());
    }

    /**
     * Returns the rule with the axes and codes of another, and these cells for its seed.
     *
     * @param codes the cells in reading order
     */
    public static Rule of(Rule layout, Shape shape, ByteSource codes) {
        short[] seed = new short[shape.cells()];
        byte[] buffer = new byte[Math.min(BUFFER_CELLS, seed.length)];
        for (int done = 0; done < seed.length; ) {
            int count = codes.read(buffer, 0, Math.min(buffer.length, seed.length - done));
            for (int cell = 0; cell < count; cell++) {
                seed[done++] = (short) Byte.toUnsignedInt(buffer[cell]);
            }
        }
        Shape block = layout.geometry().span().min(new Shape(2, 2, 2));
        Cells[] blocks = new Cells[layout.codes().size()];
        for (int code = 0; code < blocks.length; code++) {
            int[] filled = new int[block.cells()];
            Arrays.fill(filled, code);
            blocks[code] = Cells.of(block, filled);
        }
        return new Rule(Definition.of(layout.codes(), blocks, new Cells(shape, seed)));
    }
}
