package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.algebra.SeriesRule;
import org.fracgrid.internal.read.text.Numerals;

/** Makes a rule of states that each show a symbol. State 0 is the seed. */
final class Automata {
    private static final int FIRST_LETTER = 10;

    private Automata() {}

    static Definition ofSeries(SeriesRule series) {
        List<int[]> blocks = new ArrayList<>();
        int[] shown = new int[series.symbols()];
        for (int state = 0; state < shown.length; state++) {
            blocks.add(series.block(state));
            shown[state] = Numerals.symbol(series.residue(state));
        }
        int[] factors = {1, 1, 1};
        Arrays.fill(factors, Shape.AXES - series.axes(), Shape.AXES, series.factor());
        return of(Shape.of(factors), blocks, shown);
    }

    static Definition of(Shape shape, List<int[]> successors, int[] shown) {
        int[] names = names(shown);
        Alphabet symbols = new Alphabet(names);
        int[] numbers = new int[names.length];
        for (int state = 0; state < names.length; state++) {
            numbers[state] = symbols.numberOf(names[state]);
        }
        Cells[] blocks = new Cells[names.length];
        int[] codes = new int[names.length];
        for (int state = 0; state < names.length; state++) {
            short[] cells = new short[shape.cells()];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = (short) numbers[successors.get(state)[cell]];
            }
            blocks[numbers[state]] = new Cells(shape, cells);
            codes[numbers[state]] = shown[state];
        }
        return Definition.of(symbols, blocks, Cells.of(numbers[0])).withCoding(Coding.toCharacters(codes));
    }

    /**
     * States that all show differently need no coding. Otherwise they get letters that do not show, so that a further coding
     * can tell which of the two alphabets it names.
     */
    private static int[] names(int[] shown) {
        Alphabet codes = new Alphabet(shown);
        if (codes.size() == shown.length) {
            return shown;
        }
        int[] names = new int[shown.length];
        for (int state = 0, number = FIRST_LETTER; state < names.length; number++) {
            int letter = Numerals.symbol(number);
            if (codes.numberOf(letter) < 0 && Character.isLetter(letter)) {
                names[state++] = letter;
            }
        }
        return names;
    }
}
