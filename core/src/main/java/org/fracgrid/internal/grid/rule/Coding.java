package org.fracgrid.internal.grid.rule;

import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Limit;
import org.jspecify.annotations.Nullable;

/**
 * What each written symbol shows as.
 *
 * @param codes the characters that show
 * @param blocks by symbol, a block of code numbers; mostly one cell
 */
public record Coding(Alphabet codes, Cells[] blocks) {
    /** Returns the coding that gives each symbol one character. */
    public static Coding toCharacters(int[] characters) {
        Alphabet codes = new Alphabet(characters);
        Cells[] blocks = new Cells[characters.length];
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            blocks[symbol] = Cells.of(codes.numberOf(characters[symbol]));
        }
        return new Coding(codes, blocks);
    }

    /** Returns the coding under which each symbol stays itself. */
    public static Coding plain(Alphabet symbols) {
        return toCharacters(symbols.characters());
    }

    /** Returns this coding with the code '.' as well, if it has no background. */
    Coding withBackground() {
        if (codes.background() >= 0) {
            return this;
        }
        int[] characters = Arrays.copyOf(codes.characters(), codes.size() + 1);
        characters[codes.size()] = '.';
        Alphabet more = new Alphabet(characters);
        int[] numbers = more.numbersOf(codes);
        Cells[] renamed = new Cells[blocks.length];
        for (int symbol = 0; symbol < renamed.length; symbol++) {
            renamed[symbol] = blocks[symbol].renamed(numbers);
        }
        return new Coding(more, renamed);
    }

    public boolean isToCells() {
        for (Cells block : blocks) {
            if (block.cells().length > 1) {
                return false;
            }
        }
        return true;
    }

    /** Returns this coding followed by one of its codes, or null if the second's blocks do not fit inside a block of the first. */
    public @Nullable Coding then(Coding next) {
        Cells[] both = new Cells[blocks.length];
        for (int symbol = 0; symbol < both.length; symbol++) {
            Cells block = blocks[symbol];
            long cells = 0;
            for (int cell = 0; cell < block.cells().length; cell++) {
                Shape shape = next.blocks[block.at(cell)].shape();
                cells += shape.cells();
                for (int axis = 0; axis < Shape.AXES; axis++) {
                    int first = block.firstOf(axis, block.shape().coordinate(cell, axis));
                    if (shape.along(axis) != next.blocks[first].shape().along(axis)) {
                        return null;
                    }
                }
            }
            Limit.BLOCK_CELLS.check(cells, "a block of both codings together");
            both[symbol] = block.expanded(next.blocks);
        }
        return new Coding(next.codes, both);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Coding that && codes.equals(that.codes) && Arrays.equals(blocks, that.blocks);
    }

    @Override
    public int hashCode() {
        return codes.hashCode() + Arrays.hashCode(blocks);
    }
}
