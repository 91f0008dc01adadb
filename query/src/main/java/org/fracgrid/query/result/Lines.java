package org.fracgrid.query.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.fracgrid.model.DecimalText;

/** Text output, in UTF-8 and with {@code \n} on every system. */
public record Lines(OutputStream stream) {
    public void print(Object text) throws IOException {
        stream.write(textOf(text).getBytes(UTF_8));
    }

    /** Returns a value as it is printed: a decimal without an exponent, and a long integer by a faster method than its own. */
    public static String textOf(Object value) {
        if (value instanceof BigInteger integer) {
            return DecimalText.of(integer);
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
    }

    public void line(Object text) throws IOException {
        print(textOf(text).concat("\n"));
    }

    /** Prints a line that a reader should see at once, even through a pipe, because the next may take long. */
    public void finishedLine(Object text) throws IOException {
        line(text);
        stream.flush();
    }
}
