package org.fracgrid.formats;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.formats.internal.array.NpyReader;
import org.fracgrid.formats.internal.job.CellValues;
import org.fracgrid.formats.internal.picture.FileKind;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;

/**
 * A NumPy array read as cells. It has one to three axes, and holds booleans, whole numbers of any integer or floating type, or
 * single characters.
 */
public final class NpyArray {
    private static final List<Long> BYTE_MASK = List.of(0L, 255L);

    private final List<Integer> shape;
    private final List<Long> values;
    private final boolean characters;
    private final byte[] cells;
    private final String name;

    private NpyArray(NpyReader reader, String name) {
        shape = reader.shape();
        values = reader.values();
        characters = reader.holdsCharacters();
        cells = reader.cells();
        this.name = name;
    }

    /**
     * Reads what {@code numpy.save} writes, in any version, byte order and order of axes, in time linear in its size.
     *
     * @param bytes the whole file, which is not kept
     * @param name how messages name the file
     * @return the array, or nothing if the bytes do not start as an NPY file does
     * @throws InvalidInputException if the file is damaged, or holds what is no cell, such as 0.5
     * @throws LimitException if it has more different values than {@link Limit#SYMBOLS}
     */
    public static Optional<NpyArray> decode(byte[] bytes, String name) {
        requireNonNull(name);
        return FileKind.of(bytes) == FileKind.NPY
                ? Optional.of(new NpyArray(new NpyReader(bytes, name), name))
                : Optional.empty();
    }

    /**
     * {@return the value that an export gives each of {@link Fractal#symbols()}, unless others are chosen}
     *
     * @param fractal whose symbols are numbered, as {@link Format} describes
     */
    public static List<Integer> valuesOf(Fractal fractal) {
        return Arrays.stream(CellValues.usual(fractal))
                .mapToObj(Math::toIntExact)
                .toList();
    }

    /** {@return the length of each axis} */
    public List<Integer> shape() {
        return shape;
    }

    /** {@return the different values in rising order, as decimal numbers or as characters; booleans are 0 and 1} */
    public List<String> values() {
        return values.stream()
                .map(value -> characters ? Character.toString(value.intValue()) : value.toString())
                .toList();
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

    private String symbol(long number) {
        if (number < -1 || number >= Limit.SYMBOLS.max()) {
            throw new InvalidInputException(name + " holds " + number + ", but only the numbers from -1 to "
                    + (Limit.SYMBOLS.max() - 1) + " have symbols; number its values from 0");
        }
        return Character.toString(Numerals.symbol((int) number));
    }

    /**
     * {@return the symbol for each of {@link #values} in a pattern for a fractal} A number is the symbol that an NPY export
     * of that fractal gives this value, so an exported window is found again. If some number is none of those, the result is
     * that of {@link #symbols()}.
     *
     * @param fractal where the pattern is looked for
     * @throws InvalidInputException if a number has no symbol
     */
    public List<String> symbols(Fractal fractal) {
        List<Long> exported = Arrays.stream(CellValues.usual(fractal)).boxed().toList();
        List<Long> numbers = values.equals(BYTE_MASK) && !exported.containsAll(values) ? List.of(0L, 1L) : values;
        return characters || !exported.containsAll(numbers)
                ? symbols()
                : numbers.stream()
                        .map(exported::indexOf)
                        .map(fractal.symbols()::get)
                        .toList();
    }

    /**
     * {@return the cells as their {@link #symbols()}, for a generator or a seed}
     *
     * @throws InvalidInputException if a value has no symbol
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public Block toBlock() {
        return block(symbols());
    }

    /**
     * {@return the pattern of the cells' {@link #symbols(Fractal)}}
     *
     * @param fractal where the pattern is looked for
     * @throws InvalidInputException if a value has no symbol
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public Stencil toStencil(Fractal fractal) {
        List<String> symbols = symbols(fractal);
        List<String> known = fractal.symbols();
        if (!known.containsAll(symbols)) {
            throw new InvalidInputException(
                    name + " holds " + UserText.quote(String.join(" ", values())) + ", but the rule's symbols are "
                            + UserText.quote(String.join(" ", known)) + ", with the values " + valuesOf(fractal));
        }
        return Stencil.of(block(symbols));
    }

    private Block block(List<String> symbols) {
        Limit.BLOCK_CELLS.check(cells.length, name + ", an array of " + cells.length + " cells,");
        return Block.of(
                Size.of(shape.stream().mapToLong(Integer::longValue).toArray()),
                IntStream.range(0, cells.length)
                        .mapToObj(cell -> symbols.get(cells[cell] & 0xFF))
                        .toList());
    }
}
