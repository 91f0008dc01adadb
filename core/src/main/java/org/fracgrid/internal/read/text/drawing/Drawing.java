package org.fracgrid.internal.read.text.drawing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * A block or pattern as it was written, before it meets an alphabet.
 *
 * @param cells indexes into {@code tokens}, in reading order
 * @param drawn whether it came from lines of cells, where the case of letters is forgiven
 * @param start where it starts in the source
 * @param numerals the characters of cells that were written as numbers of several characters, such as {@code -1}
 */
public record Drawing(
        Shape shape, int[] cells, List<Token> tokens, Source source, boolean drawn, int start, BitSet numerals) {
    public Drawing(Shape shape, int[] cells, List<Token> tokens, Source source, boolean drawn, int start) {
        this(shape, cells, tokens, source, drawn, start, new BitSet());
    }

    /**
     * One way in which cells were written: a symbol, {@code ?} or a set.
     *
     * @param negated whether the cell is anything but these characters
     * @param plain whether it is a bare symbol
     * @param offset where it first stands in the source
     */
    public record Token(int[] characters, boolean negated, boolean plain, int offset) {}

    /** Returns the one cell that stands for a number. */
    public static Drawing ofNumeral(int number, Source source, int start) {
        int symbol = Numerals.symbol(number);
        BitSet numerals = new BitSet();
        numerals.set(symbol);
        return new Drawing(
                Shape.CELL,
                new int[1],
                List.of(new Token(new int[] {symbol}, false, true, start)),
                source,
                false,
                start,
                numerals);
    }

    /** Returns, for each token, the numbers that it allows in an alphabet. */
    public List<BitSet> resolve(Alphabet alphabet) {
        List<BitSet> sets = new ArrayList<>();
        for (Token token : tokens) {
            BitSet set = new BitSet();
            for (int character : token.characters()) {
                set.set(numberOf(character, alphabet, token, ""));
            }
            if (token.negated()) {
                set.flip(0, alphabet.size());
            }
            sets.add(set);
        }
        return sets;
    }

    /**
     * Returns, for each token, the code that has its number as a value, so that {@code [1, -1]} fits {@code hadamard}. That is
     * null unless every cell is the number of one code, and no code is a digit that a cell could be instead.
     */
    public @Nullable List<BitSet> resolveByValue(Alphabet codes, Values values) {
        List<BitSet> sets = new ArrayList<>();
        for (Token token : tokens) {
            if (!token.plain() || !(isDigit(token.characters()[0]) || numerals.get(token.characters()[0]))) {
                return null;
            }
            BitSet set = new BitSet();
            for (int code = 0; code < codes.size(); code++) {
                if (isDigit(codes.character(code))) {
                    return null;
                }
                set.set(
                        code,
                        Fraction.of(Numerals.number(token.characters()[0]))
                                .equals(values.numbers().get(codes.character(code))));
            }
            if (set.cardinality() != 1) {
                return null;
            }
            sets.add(set);
        }
        return sets;
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** Returns this drawing with 1 for each cell of a symbol and 0 for the others, in place of tokens. */
    public Drawing maskOf(int symbol) {
        int[] characters = plainCharacters();
        int[] mask = new int[cells.length];
        for (int cell = 0; cell < mask.length; cell++) {
            mask[cell] = characters[cells[cell]] == symbol ? 1 : 0;
        }
        return new Drawing(shape, mask, List.of(), source, drawn, start);
    }

    /** The drawing's text ends at the offset. */
    public void refuseLooseSpacing(int to) {
        if (shape.layers() > 1
                && shape.rows() == 1
                && !source.isPrintout()
                && source.lineEnd(start, to) < to
                && source.text.lastIndexOf("//", to - 1) < start) {
            throw source.error(
                    start,
                    "an empty line after every row is ambiguous: it may part layers, or be loose spacing; remove the empty lines, or write the layers on one line with //");
        }
    }

    public void requireAxes(int most) {
        if (shape.axes() > most) {
            throw source.error(
                    start,
                    "the pattern has " + shape.axes() + " axes, but the grid has " + most
                            + (drawn && shape.axes() == 3 ? " (an empty line starts a new layer)" : ""));
        }
    }

    public Cells toBlock(Alphabet alphabet) {
        return toBlock(alphabet, "");
    }

    /** The advice follows the refusal of an unknown symbol, which it calls {@code %s}. */
    public Cells toBlock(Alphabet alphabet, String advice) {
        short[] numbers = new short[tokens.size()];
        int[] characters = plainCharacters();
        for (int token = 0; token < numbers.length; token++) {
            numbers[token] = (short) numberOf(characters[token], alphabet, tokens.get(token), advice);
        }
        short[] symbols = new short[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            symbols[cell] = numbers[cells[cell]];
        }
        return new Cells(shape, symbols);
    }

    public int[] plainCharacters() {
        int[] characters = new int[tokens.size()];
        for (int i = 0; i < characters.length; i++) {
            Token token = tokens.get(i);
            characters[i] = token.plain() ? token.characters()[0] : numberInBrackets(token);
        }
        return characters;
    }

    /** Adds the characters of a block's cells that were written as numbers and are no digits. */
    public void addNumerals(IntList characters) {
        int[] plain = plainCharacters();
        for (int token = 0; token < plain.length; token++) {
            if (!isDigit(plain[token])
                    && (numerals.get(plain[token]) || !tokens.get(token).plain())) {
                characters.add(plain[token]);
            }
        }
    }

    /** Outside a pattern, {@code [10]} is Walnut's way to write the symbol for 10. */
    private int numberInBrackets(Token token) {
        int[] written = token.characters();
        if (token.negated() || !new String(written, 0, written.length).matches("0|-?[1-9]\\d*")) {
            throw source.error(
                    token.offset(),
                    "only a pattern may hold '?' or a set"
                            + (written.length > 1 && !token.negated() ? "; for an L-system's branches use ( )" : ""));
        }
        return CellWords.symbol(source, token.offset() + 1, token.offset() + 1 + written.length);
    }

    private int numberOf(int character, Alphabet alphabet, Token token, String advice) {
        int number = alphabet.numberOf(character);
        if (number < 0 && drawn) {
            number = Math.max(
                    alphabet.numberOf(Character.toUpperCase(character)),
                    alphabet.numberOf(Character.toLowerCase(character)));
        }
        if (number < 0) {
            throw source.error(
                    token.offset(), alphabet.unknown(character) + advice.replace("%s", Character.toString(character)));
        }
        return number;
    }
}
