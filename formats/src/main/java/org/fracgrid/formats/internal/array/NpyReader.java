package org.fracgrid.formats.internal.array;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/** Reads an array of booleans, numbers of any type, or single characters. */
public final class NpyReader {
    private static final Pattern TYPE = Pattern.compile("([<>|=]?)(b1|[iu][1248]|f[248]|[SU][1-9][0-9]{0,3})");
    private static final int MOST_AXES = 3;

    private final ByteBuffer file;
    private final String name;
    private final NpyHeader header;
    private final char typeLetter;
    private final int elementBytes;
    private final int start;
    // The distinct elements in rising order, and the index that each was given when it was first met.
    private final long[] distinct = new long[(int) Limit.SYMBOLS.max()];
    private final byte[] firstIndexes = new byte[distinct.length];
    private int count;
    private final byte[] cells;

    public NpyReader(byte[] bytes, String name) {
        file = ByteBuffer.wrap(bytes);
        this.name = name;
        header = NpyHeader.read(file, name);
        start = file.position();
        Matcher type = TYPE.matcher(header.type());
        if (!type.matches()) {
            throw new InvalidInputException(name + " is an array of "
                    + (header.type().contains("O") ? "Python objects" : "the type " + UserText.quote(header.type()))
                    + ", but cells are booleans, real numbers or single characters");
        }
        file.order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        typeLetter = type.group(2).charAt(0);
        elementBytes = Integer.parseInt(type.group(2).substring(1)) * (typeLetter == 'U' ? Integer.BYTES : 1);
        cells = new byte[size()];
        readCells();
    }

    private int size() {
        List<Long> shape = header.shape();
        if (shape.isEmpty() || shape.size() > MOST_AXES) {
            throw new InvalidInputException(
                    name + " is an array of " + shape.size() + " axes, but a grid has 1, 2 or 3");
        }
        BigInteger size = shape.stream().map(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
        if (size.signum() == 0) {
            throw new InvalidInputException(name + " is an empty array");
        }
        int order = size.multiply(BigInteger.valueOf(elementBytes)).compareTo(BigInteger.valueOf(file.remaining()));
        if (order > 0) {
            throw NpyHeader.damaged(
                    name, "it ends after " + file.remaining() / elementBytes + " of its " + size + " cells");
        }
        if (order < 0) {
            throw NpyHeader.damaged(name, "there is more after its " + size + " cells, such as a second array");
        }
        return size.intValueExact();
    }

    private void readCells() {
        int[] sides = {1, 1, 1};
        for (int axis = 0; axis < header.shape().size(); axis++) {
            sides[MOST_AXES - header.shape().size() + axis] =
                    header.shape().get(axis).intValue();
        }
        int cell = 0;
        for (int layer = 0; layer < sides[0]; layer++) {
            for (int row = 0; row < sides[1]; row++) {
                for (int column = 0; column < sides[2]; column++, cell++) {
                    int stored = header.fortranOrder() ? (column * sides[1] + row) * sides[0] + layer : cell;
                    cells[cell] = indexOf(element(start + stored * elementBytes));
                }
            }
        }
        byte[] ranks = new byte[count];
        for (int rank = 0; rank < count; rank++) {
            ranks[firstIndexes[rank] & 0xFF] = (byte) rank;
        }
        for (int i = 0; i < cells.length; i++) {
            cells[i] = ranks[cells[i] & 0xFF];
        }
    }

    private byte indexOf(long element) {
        int place = Arrays.binarySearch(distinct, 0, count, element);
        if (place < 0) {
            Limit.SYMBOLS.check(count + 1L, "the number of different values in " + name);
            place = -place - 1;
            System.arraycopy(distinct, place, distinct, place + 1, count - place);
            System.arraycopy(firstIndexes, place, firstIndexes, place + 1, count - place);
            distinct[place] = element;
            firstIndexes[place] = (byte) count++;
        }
        return firstIndexes[place];
    }

    /** Returns an integer, a character's code point, or a float's {@link #key}. */
    private long element(int at) {
        return switch (typeLetter) {
            case 'b' -> file.get(at) == 0 ? 0 : 1;
            case 'i' -> signed(at, elementBytes);
            case 'u' -> unsigned(at, elementBytes);
            case 'f' ->
                key(
                        elementBytes == 2
                                ? half(file.getChar(at))
                                : elementBytes == 4 ? file.getFloat(at) : file.getDouble(at));
            default -> character(at, typeLetter == 'U' ? Integer.BYTES : 1);
        };
    }

    private long signed(int at, int bytes) {
        return switch (bytes) {
            case 1 -> file.get(at);
            case 2 -> file.getShort(at);
            case 4 -> file.getInt(at);
            default -> file.getLong(at);
        };
    }

    private long unsigned(int at, int bytes) {
        long value = signed(at, bytes) & -1L >>> (Long.SIZE - Byte.SIZE * bytes);
        if (value < 0) {
            throw unfit(Long.toUnsignedString(value), "a whole number below 2^63");
        }
        return value;
    }

    /** Decodes IEEE 754's binary16: a sign, 5 bits of exponent with the bias 15, and 10 of fraction. */
    private static double half(int bits) {
        int exponent = bits >> 10 & 0x1F;
        int fraction = bits & 0x3FF;
        double size = exponent == 0x1F
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? 2 * fraction : fraction | 0x400), exponent - 25);
        return bits >> 15 == 0 ? size : -size;
    }

    /** Returns a number that is in the same order as the float. */
    private long key(double value) {
        if (!Double.isFinite(value)) {
            throw unfit(Double.toString(value), "a finite number");
        }
        long size = Double.doubleToLongBits(Math.abs(value));
        return value < 0 ? -size : size;
    }

    /** A float stands for the shortest decimal that gives it, as Python prints it. */
    private Fraction decimalOf(double value) {
        BigDecimal exact = new BigDecimal(value);
        if (value == Math.rint(value) && Math.abs(value) < 0x1p63) {
            return Fraction.of(exact);
        }
        for (int digits = 1; ; digits++) {
            BigDecimal decimal = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (stored(decimal.doubleValue()) == value) {
                return Fraction.of(decimal);
            }
        }
    }

    private double stored(double value) {
        return elementBytes == Double.BYTES ? value : (float) value;
    }

    /** Returns what {@link #values} would give for a number that was saved in this array's type. */
    public Fraction rounded(Fraction number) {
        double stored = stored(number.doubleValue());
        return typeLetter == 'f' && Double.isFinite(stored) && stored != 0 ? decimalOf(stored) : number;
    }

    private long character(int at, int bytes) {
        long first = unsigned(at, bytes);
        boolean single = first > 0 && first <= (bytes == 1 ? 0x7F : Character.MAX_CODE_POINT);
        for (int next = bytes; next < elementBytes; next += bytes) {
            single &= signed(at + next, bytes) == 0;
        }
        if (!single) {
            throw unfit("a string that is not one character", "one symbol");
        }
        return first;
    }

    private InvalidInputException unfit(String found, String expected) {
        return new InvalidInputException(name + " holds " + found + ", but a cell is " + expected);
    }

    public List<Integer> shape() {
        return header.shape().stream().map(Long::intValue).toList();
    }

    public boolean holdsCharacters() {
        return typeLetter == 'S' || typeLetter == 'U';
    }

    /** Returns the distinct numbers or code points in rising order. */
    public List<Fraction> values() {
        return Arrays.stream(distinct, 0, count)
                .mapToObj(key -> typeLetter == 'f'
                        ? decimalOf(Long.signum(key) * Double.longBitsToDouble(Math.abs(key)))
                        : Fraction.of(key))
                .toList();
    }

    /** Returns each cell's index in {@link #values}, in reading order. */
    public byte[] cells() {
        return cells;
    }
}
