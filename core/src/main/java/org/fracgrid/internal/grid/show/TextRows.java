package org.fracgrid.internal.grid.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import org.fracgrid.model.Budget;

/** Writes a window as UTF-8 lines, with an empty line between layers. */
public final class TextRows {
    // Half of a Linux pipe: a write that fills it makes writer and reader take turns.
    private static final int BUFFER_BYTES = 1 << 15;
    private static final int MAX_CHARACTER_BYTES = 4;

    private final OutputStream out;
    private final Budget budget;
    private final int[] characters;
    private final byte[][] encoded;
    private final boolean ascii;
    private byte[] buffer = {};
    private byte[] codes = {};
    private long total;
    private int filled;
    private long written;

    /** The characters are those to print for each code. */
    public TextRows(int[] characters, OutputStream out, Budget budget) {
        this.characters = characters;
        this.out = out;
        this.budget = budget;
        encoded = new byte[characters.length][];
        boolean allAscii = true;
        for (int code = 0; code < characters.length; code++) {
            encoded[code] = Character.toString(characters[code]).getBytes(UTF_8);
            allAscii &= encoded[code].length == 1;
        }
        ascii = allAscii;
    }

    /** Returns what each code must read as in the cells to write. */
    public int[] byCode() {
        int[] values = new int[characters.length];
        for (int code = 0; code < values.length; code++) {
            values[code] = ascii ? characters[code] : code;
        }
        return values;
    }

    public void write(ByteSource cells, BigInteger[] size) throws IOException {
        long layers = size[0].longValue();
        long rows = size[1].longValue();
        long columns = size[2].longValue();
        total = (long) ((double) layers * (double) rows * (double) columns);
        buffer = new byte[(int) Math.min(BUFFER_BYTES, 2.0 * MAX_CHARACTER_BYTES * (double) total)];
        codes = new byte[ascii ? 0 : buffer.length / MAX_CHARACTER_BYTES];
        for (long layer = 0; layer < layers; layer++) {
            if (layer > 0) {
                endLine();
            }
            for (long row = 0; row < rows; row++) {
                for (long left = columns; left > 0; ) {
                    int count = ascii ? copy(cells, left) : transcode(cells, left);
                    left -= count;
                    written += count;
                }
                endLine();
            }
        }
        out.write(buffer, 0, filled);
    }

    private int copy(ByteSource cells, long wanted) throws IOException {
        makeRoom(1);
        int count = cells.read(buffer, filled, (int) Math.min(wanted, buffer.length - filled));
        filled += count;
        return count;
    }

    private int transcode(ByteSource cells, long wanted) throws IOException {
        int count = cells.read(codes, 0, (int) Math.min(wanted, codes.length));
        makeRoom(count * MAX_CHARACTER_BYTES);
        for (int i = 0; i < count; i++) {
            for (byte part : encoded[codes[i] & 0xFF]) {
                buffer[filled++] = part;
            }
        }
        return count;
    }

    private void endLine() throws IOException {
        makeRoom(1);
        buffer[filled++] = '\n';
    }

    private void makeRoom(int bytes) throws IOException {
        if (filled + bytes > buffer.length) {
            out.write(buffer, 0, filled);
            filled = 0;
            budget.checkpoint("writing cells", written, total);
        }
    }
}
