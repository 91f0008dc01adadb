package org.fracgrid.query.call;

import java.math.BigInteger;
import org.fracgrid.model.InvalidInputException;

/** A list of numbers of which one is a range, such as {@code 2,1..5}. It stands for a plain list for each number of the range. */
public record RangedList(String before, Range range, String after) {
    /** The text must hold a range. */
    public static RangedList parse(String text) {
        int dots = text.indexOf("..");
        int start = text.lastIndexOf(',', dots) + 1;
        int comma = text.indexOf(',', dots);
        int end = comma < 0 ? text.length() : comma;
        if (Range.isWrittenIn(text.substring(end))) {
            throw new InvalidInputException("only one number can be a range");
        }
        return new RangedList(text.substring(0, start), Range.parse(text.substring(start, end)), text.substring(end));
    }

    public String at(BigInteger number) {
        return before + number + after;
    }
}
