package org.fracgrid.formats;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.formats.internal.array.NpyReader;
import org.fracgrid.formats.internal.picture.FileKind;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;

/**
 * A NumPy array read as cells. It has one to three axes, and holds booleans, numbers of any integer or floating type, or
 * single characters.
 */
public final class NpyArray {
    private static final List<Fraction> BYTE_MASK = List.of(Fraction.ZERO, Fraction.of(255));

    private final List<Integer> shape;
    private final NpyReader reader;
    private final List<Fraction> values;
    private final boolean characters;
    private final byte[] cells;
    private final String name;

    private NpyArray(NpyReader reader, String name) {
        this.reader = reader;
        shape = reader.shape();
        values = reader.values();
        characters = reader.holdsCharacters();
        cells = reader.cells();
        this.name = name;
    }

    /**
     * Reads what {@code numpy.save} writes, in any version, byte order and order of axes, in time linear in its size.
     *
     * @param bytes the whole file
     * @param name how messages name the file
     * @return the array, or nothing if the bytes do not start as an NPY file does
     * @throws InvalidInputException if the file is damaged, or holds what is no cell, such as NaN
     * @throws LimitException if it has more different values than {@link Limit#SYMBOLS}
     */
    public static Optional<NpyArray> decode(byte[] bytes, String name) {
        requireNonNull(name);
        return FileKind.of(bytes) == FileKind.NPY
                ? Optional.of(new NpyArray(new NpyReader(bytes, name), name))
                : Optional.empty();
    }

    /** {@return whether the cells are characters, and not numbers} */
    public boolean holdsCharacters() {
        return characters;
    }

    /** {@return the length of each axis} */
    public List<Integer> shape() {
        return shape;
    }

    /**
     * {@return the different values in rising order, as whole numbers or as characters; booleans are 0 and 1}
     *
     * @throws InvalidInputException if a number is not whole
     */
    public List<String> values() {
        return values.stream()
                .map(value -> characters
                        ? Character.toString(value.numerator().intValue())
                        : whole(value).toString())
                .toList();
    }

    private BigInteger whole(Fraction value) {
        if (!value.isWhole()) {
            throw new InvalidInputException(
                    name + " holds " + value.doubleValue()
                            + ", but a cell is a whole number; round the array or compare it with a threshold, or write kron: before a matrix's name");
        }
        return value.numerator();
    }

    /**
     * {@return the rule whose cells are the entries of this matrix's Kronecker power} A float means its shortest decimal.
     *
     * @throws InvalidInputException if the array holds characters, or has one cell
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public Fractal toKron() {
        if (characters) {
            throw new InvalidInputException(name + " holds characters, but a matrix's entries are numbers");
        }
        Limit.BLOCK_CELLS.check(cells.length, name + ", with " + cells.length + " cells,");
        return Fractal.kron(
                Patterns.size(shape),
                IntStream.range(0, cells.length)
                        .mapToObj(cell -> values.get(cells[cell] & 0xFF))
                        .toList());
    }

    /** {@return a copy of the cells in reading order, each as its unsigned index in {@link #values}} */
    public byte[] cells() {
        return cells.clone();
    }

    /**
     * {@return the symbol for each of {@link #values}} Characters and digits are themselves, and 10 to 61 are the letters that
     * {@code pascal:P} uses. Further letters go up to 255, and -1 is {@code -}. A mask of 0 and 255 is one of 0 and 1.
     *
     * @throws InvalidInputException if a number has no symbol
     */
    public List<String> symbols() {
        if (characters) {
            return values();
        }
        if (values.equals(BYTE_MASK)) {
            return List.of("0", "1");
        }
        return values.stream().map(this::symbol).toList();
    }

    private String symbol(Fraction value) {
        BigInteger number = whole(value);
        if (number.bitLength() > Byte.SIZE || number.intValue() < Numerals.LEAST) {
            throw new InvalidInputException(
                    name + " holds " + Numbers.abbreviate(number) + ", but only the numbers from " + Numerals.LEAST
                            + " to " + (Limit.SYMBOLS.max() - 1) + " have symbols; number its values from 0");
        }
        return Character.toString(Numerals.symbol(number.intValue()));
    }

    /**
     * {@return the symbol for each of {@link #values} in a seed for a fractal} A number is the symbol that has it among
     * {@link Fractal#values()}.
     *
     * @param fractal whose symbols are meant
     * @throws InvalidInputException unless each number is the value of exactly one symbol
     */
    public List<String> symbols(Fractal fractal) {
        List<List<String>> symbols = symbols(fractal, fractal.values());
        for (List<String> alike : symbols) {
            if (alike.size() > 1) {
                throw new InvalidInputException(name + " holds a number that the symbols "
                        + UserText.quote(String.join(" ", alike)) + " share; write the symbols themselves");
            }
        }
        return symbols.stream().map(alike -> alike.get(0)).toList();
    }

    private List<List<String>> symbols(Fractal fractal, List<Fraction> numbers) {
        List<String> known = fractal.symbols();
        List<Fraction> stored = numbers.stream().map(reader::rounded).toList();
        List<Fraction> held =
                values.equals(BYTE_MASK) && !stored.containsAll(values) ? List.of(Fraction.ZERO, Fraction.ONE) : values;
        if (characters ? !known.containsAll(values()) : !stored.containsAll(held)) {
            throw new InvalidInputException(name + " holds " + listed(characters ? values() : values)
                    + ", but the rule's symbols are " + listed(known) + ", with the values " + listed(numbers));
        }
        if (characters) {
            return values().stream().map(List::of).toList();
        }
        return held.stream()
                .map(value -> IntStream.range(0, known.size())
                        .filter(code -> stored.get(code).equals(value))
                        .mapToObj(known::get)
                        .toList())
                .toList();
    }

    private static String listed(List<?> items) {
        return UserText.quote(items.stream().map(Object::toString).collect(Collectors.joining(" ")));
    }

    /**
     * {@return the cells as their {@link #symbols()}, for a generator or a seed}
     *
     * @throws InvalidInputException if a value has no symbol
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public Block toBlock() {
        return Patterns.block(shape, cells, symbols(), name);
    }

    /**
     * {@return the pattern in which a number matches each symbol that an export gives it} So an exported window is found again.
     *
     * @param fractal where the pattern is looked for; its {@link Fractal#cellValues()} count
     * @throws InvalidInputException if a value is no symbol's
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public Stencil toStencil(Fractal fractal) {
        return toStencil(fractal, fractal.cellValues());
    }

    /**
     * {@return the pattern in which a number matches each symbol that has it in a list}
     *
     * @param fractal where the pattern is looked for
     * @param numbers one for each of {@link Fractal#symbols()}
     * @throws InvalidInputException if a value is no symbol's
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public Stencil toStencil(Fractal fractal, List<Fraction> numbers) {
        return Patterns.stencil(shape, cells, symbols(fractal, numbers), name);
    }
}
