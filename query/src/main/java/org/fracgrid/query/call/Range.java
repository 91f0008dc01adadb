package org.fracgrid.query.call;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;

/** The numbers of a text {@code A..B}, both included. */
public record Range(BigInteger first, BigInteger last) {
    private static final String DOTS = "..";

    public static boolean isWrittenIn(String text) {
        return text.contains(DOTS);
    }

    public static Range parse(String text) {
        int dots = text.indexOf(DOTS);
        Range range =
                new Range(Numbers.parse(text.substring(0, dots)), Numbers.parse(text.substring(dots + DOTS.length())));
        if (range.first.compareTo(range.last) > 0) {
            throw new InvalidInputException("the range " + UserText.quote(text) + " ends before it starts");
        }
        return range;
    }

    public Stream<BigInteger> stream() {
        return Stream.iterate(first, number -> number.compareTo(last) <= 0, ONE::add);
    }
}
