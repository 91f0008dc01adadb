package org.fracgrid.internal.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.rule.Alphabet;
import org.fracgrid.internal.rule.Block;

/**
 * A block or pattern as it was written, before it meets an alphabet.
 *
 * @param cells indexes into {@code kinds}, in reading order
 * @param drawn whether it came from a drawn picture, where the case of letters is forgiven
 * @param start where it starts in the source
 */
public record Picture(Shape shape, int[] cells, List<Kind> kinds, Source source, boolean drawn, int start) {
    /**
     * One way in which cells were written: a symbol, {@code ?} or a set.
     *
     * @param negated whether the cell is anything but these characters
     * @param plain whether it is a bare symbol
     * @param offset where it first stands in the source
     */
    public record Kind(int[] characters, boolean negated, boolean plain, int offset) {}

    /** Returns, for each kind of cell, the numbers that it allows in an alphabet. */
    public List<BitSet> resolve(Alphabet alphabet) {
        List<BitSet> sets = new ArrayList<>();
        for (Kind kind : kinds) {
            BitSet set = new BitSet();
            for (int character : kind.characters()) {
                set.set(numberOf(character, alphabet, kind));
            }
            if (kind.negated()) {
                set.flip(0, alphabet.size());
            }
            sets.add(set);
        }
        return sets;
    }

    public void requireAxes(int most) {
        if (shape.axes() > most) {
            throw source.error(
                    start,
                    "the pattern has " + shape.axes() + " axes, but the grid has " + most
                            + (drawn && shape.axes() == 3 ? " (an empty line starts a new layer)" : ""));
        }
    }

    Block toBlock(Alphabet alphabet) {
        byte[] numbers = new byte[kinds.size()];
        int[] characters = plainCharacters();
        for (int kind = 0; kind < numbers.length; kind++) {
            numbers[kind] = (byte) numberOf(characters[kind], alphabet, kinds.get(kind));
        }
        byte[] symbols = new byte[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            symbols[cell] = numbers[cells[cell]];
        }
        return new Block(shape, symbols);
    }

    int[] plainCharacters() {
        int[] characters = new int[kinds.size()];
        for (int i = 0; i < characters.length; i++) {
            Kind kind = kinds.get(i);
            if (!kind.plain()) {
                throw source.error(kind.offset(), "only a pattern may hold '?' or a set");
            }
            characters[i] = kind.characters()[0];
        }
        return characters;
    }

    private int numberOf(int character, Alphabet alphabet, Kind kind) {
        int number = alphabet.numberOf(character);
        if (number < 0 && drawn) {
            number = Math.max(
                    alphabet.numberOf(Character.toUpperCase(character)),
                    alphabet.numberOf(Character.toLowerCase(character)));
        }
        if (number < 0) {
            throw source.error(kind.offset(), alphabet.unknown(character));
        }
        return number;
    }
}
