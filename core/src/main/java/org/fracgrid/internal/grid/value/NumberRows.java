package org.fracgrid.internal.grid.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.Iterator;
import org.fracgrid.model.DecimalText;
import org.fracgrid.model.Fraction;

/** Writes exact values as text, separated by spaces: a line for each row, and an empty line between layers. */
public final class NumberRows {
    private static final int REMEMBERED_BYTES = 4 << 20;
    private static final int BYTES_PER_ENTRY = 200;
    private static final int BUFFER_BYTES = 1 << 15;

    // A window hands out one object for equal values, of which a cascade has few.
    private final IdentityHashMap<Fraction, byte[]> texts = new IdentityHashMap<>();
    private int rememberedBytes;

    private NumberRows() {}

    /** The stream is neither flushed nor closed. */
    public static void write(Iterator<Fraction> values, BigInteger[] size, OutputStream target) throws IOException {
        NumberRows rows = new NumberRows();
        Buffer out = new Buffer(target);
        for (long layer = 0; layer < size[0].longValue(); layer++) {
            if (layer > 0) {
                out.write('\n');
            }
            for (long row = 0; row < size[1].longValue(); row++) {
                out.write(rows.textOf(values.next()));
                for (long left = size[2].longValue() - 1; left > 0; left--) {
                    out.write(' ');
                    out.write(rows.textOf(values.next()));
                }
                out.write('\n');
            }
        }
        out.handOver();
    }

    private byte[] textOf(Fraction value) {
        byte[] text = texts.get(value);
        if (text == null) {
            if (rememberedBytes > REMEMBERED_BYTES) {
                texts.clear();
                rememberedBytes = 0;
            }
            text = (DecimalText.of(value.numerator())
                            + (value.isWhole() ? "" : "/" + DecimalText.of(value.denominator())))
                    .getBytes(UTF_8);
            texts.put(value, text);
            rememberedBytes += BYTES_PER_ENTRY + 2 * text.length;
        }
        return text;
    }

    private static final class Buffer extends BufferedOutputStream {
        Buffer(OutputStream out) {
            super(out, BUFFER_BYTES);
        }

        void handOver() throws IOException {
            out.write(buf, 0, count);
        }
    }
}
