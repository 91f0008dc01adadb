package org.fracgrid.query.export;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** Reads physical lengths such as {@code 0.4}, {@code 250nm} and {@code 1.5 cm}. */
final class Lengths {
    private static final Pattern LENGTH =
            Pattern.compile("(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})(e[-+]?\\d{1,3})?\\s*(\\p{L}*)");

    private Lengths() {}

    static BigDecimal millimetres(String text, String defaultUnit) {
        Matcher length = LENGTH.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!length.matches()) {
            throw malformed(text);
        }
        int powerOfTen = switch (length.group(3).isEmpty() ? defaultUnit : length.group(3)) {
            case "nm" -> -6;
            // The micro sign, and the Greek letter that looks the same.
            case "um", "µm", "μm" -> -3;
            case "mm" -> 0;
            case "cm" -> 1;
            default -> throw malformed(text);
        };
        return new BigDecimal(length.group(1) + Objects.toString(length.group(2), "")).scaleByPowerOfTen(powerOfTen);
    }

    private static InvalidInputException malformed(String text) {
        return new InvalidInputException(
                "expected a positive length such as 0.4 or 250nm, in nm, um, mm or cm, not " + UserText.quote(text));
    }
}
