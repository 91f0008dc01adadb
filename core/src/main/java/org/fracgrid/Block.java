package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.internal.read.text.rule.RuleWriter;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** A box of symbols: what a symbol is replaced by, or a seed. Leading axes of length 1 do not count, so a row is the same in any grid. */
public final class Block {
    private final Alphabet symbols;
    private final Cells cells;

    /** Keeps only the symbols that occur, so that equal blocks have equal tables. */
    Block(Alphabet alphabet, Cells numbers) {
        BitSet used = new BitSet();
        for (int symbol : numbers.cells()) {
            used.set(symbol);
        }
        symbols = new Alphabet(used.stream().map(alphabet::character).toArray());
        cells = numbers.renamed(symbols.numbersOf(alphabet));
    }

    /**
     * {@return the block written on one line, such as <code>XX/X.</code>}
     *
     * @param text the cells, with {@code /} between rows and {@code //} between layers
     * @throws InvalidInputException if it is empty, ragged or malformed
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public static Block parse(String text) {
        Drawing drawing = Drawings.inline(Source.typed(text, "block"), Limit.BLOCK_CELLS);
        Alphabet alphabet = new Alphabet(drawing.plainCharacters());
        return new Block(alphabet, drawing.toBlock(alphabet));
    }

    /**
     * {@return the block with these cells}
     *
     * @param size a length for each axis
     * @param cells a symbol for each cell, in reading order
     * @throws InvalidInputException if their number is not the size's, or one is no symbol
     * @throws LimitException past {@link Limit#BLOCK_CELLS} or {@link Limit#HIDDEN_SYMBOLS}
     */
    public static Block of(Size size, List<String> cells) {
        Shape shape = shapeOf(size, cells.size());
        Map<String, Integer> characters = new HashMap<>();
        cells.forEach(cell -> characters.computeIfAbsent(cell, Block::character));
        Alphabet alphabet = new Alphabet(
                characters.values().stream().mapToInt(Integer::intValue).toArray());
        Limit.HIDDEN_SYMBOLS.check(alphabet.size(), "a block with " + alphabet.size() + " symbols");
        short[] numbers = new short[cells.size()];
        int next = 0;
        for (String cell : cells) {
            numbers[next++] = (short) alphabet.numberOf(requireNonNull(characters.get(cell)));
        }
        return new Block(alphabet, new Cells(shape, numbers));
    }

    /** Checks that a block of this size has so many cells. */
    static Shape shapeOf(Size size, int cells) {
        Limit.BLOCK_CELLS.check((long) size.cells().doubleValue(), "a block of size " + size);
        if (size.cells().intValue() != cells) {
            throw new InvalidInputException(
                    "a block of size " + size + " has " + size.cells() + " cells, but there are " + cells);
        }
        return shapeOf(size);
    }

    /** The size's cells must fit an int. */
    static Shape shapeOf(Size size) {
        BigInteger[] lengths = Region.widen(size.lengths(), ONE);
        return new Shape(lengths[0].intValueExact(), lengths[1].intValueExact(), lengths[2].intValueExact());
    }

    /** Returns the one character of a symbol. */
    static int character(String symbol) {
        Source source = Source.typed(symbol, "symbol");
        if (source.length() == 0 || source.after(0) != source.length()) {
            throw new InvalidInputException("a symbol is one character, unlike " + UserText.quote(symbol));
        }
        return source.symbolAt(0);
    }

    /** {@return the number of layers} */
    public int layers() {
        return cells.shape().layers();
    }

    /** {@return the number of rows in a layer} */
    public int rows() {
        return cells.shape().rows();
    }

    /** {@return the number of cells in a row} */
    public int columns() {
        return cells.shape().columns();
    }

    /** {@return the symbols in reading order} */
    public List<String> cells() {
        return IntStream.range(0, cells.cells().length)
                .mapToObj(cell -> symbols.text(cells.at(cell)))
                .toList();
    }

    Alphabet symbols() {
        return symbols;
    }

    /** Returns the cells as numbers of an alphabet, or says which symbol it lacks. */
    Cells in(Alphabet alphabet) {
        int[] numbers = alphabet.numbersOf(symbols);
        for (int symbol = 0; symbol < numbers.length; symbol++) {
            if (numbers[symbol] < 0) {
                throw new InvalidInputException(alphabet.unknown(symbols.character(symbol)));
            }
        }
        return cells.renamed(numbers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Block that && symbols.equals(that.symbols) && cells.equals(that.cells);
    }

    @Override
    public int hashCode() {
        return symbols.hashCode() + cells.hashCode();
    }

    /** {@return the block as {@link #parse} reads it} */
    @Override
    public String toString() {
        return RuleWriter.inline(cells, symbols);
    }
}
