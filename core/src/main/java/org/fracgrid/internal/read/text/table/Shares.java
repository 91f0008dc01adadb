package org.fracgrid.internal.read.text.table;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Reads box sizes that are shares of the grid's side, as a program gives them that works in the unit square. */
final class Shares {
    private static final Pattern DECIMAL =
            Pattern.compile("\\+?(?=[.,]?\\d)\\d{0,100}+(?:[.,]\\d{0,100}+)?+(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern RECIPROCAL = Pattern.compile("1 ?/ ?([1-9]\\d{0,100})");
    private static final MathContext DIGITS = new MathContext(120);
    /** A share with fewer digits must be exact: 0.1 is no ninth. */
    private static final int FEWEST_ROUNDED_DIGITS = 3;
    /** A float prints more digits than it holds. */
    private static final int MOST_TRUSTED_DIGITS = 7;

    private Shares() {}

    static boolean isReciprocal(String text) {
        return RECIPROCAL.matcher(text).matches();
    }

    static boolean isBelowOne(Field size) {
        BigDecimal share = share(size.text());
        return share != null && share.signum() > 0 && share.compareTo(BigDecimal.ONE) < 0;
    }

    private static @Nullable BigDecimal share(String text) {
        Matcher reciprocal = RECIPROCAL.matcher(text);
        if (reciprocal.matches()) {
            return BigDecimal.ONE.divide(new BigDecimal(reciprocal.group(1)), DIGITS);
        }
        return DECIMAL.matcher(text).matches() ? new BigDecimal(text.replace(',', '.')) : null;
    }

    /** Returns the whole size that a share stands for, given the grid's length on each axis. */
    static BigInteger sizeOf(Field size, List<BigInteger> sides) {
        BigDecimal share = share(size.text());
        String quoted = UserText.quote(size.text());
        if (share == null || share.compareTo(BigDecimal.ONE) > 0) {
            throw size.error("sizes below 1 are shares of the side, so expected a number up to 1, not " + quoted);
        }
        if (sides.stream().distinct().count() != 1) {
            throw size.error(quoted + " is a share of the side, but the grid's sides differ; give the sizes in cells");
        }
        BigDecimal side = new BigDecimal(sides.get(0));
        BigDecimal exact = share.multiply(side);
        BigDecimal whole = exact.setScale(0, RoundingMode.HALF_EVEN);
        BigDecimal slack = share.precision() < FEWEST_ROUNDED_DIGITS
                ? BigDecimal.ZERO
                : share.round(new MathContext(MOST_TRUSTED_DIGITS)).ulp().multiply(side);
        boolean divides = whole.signum() > 0 && side.remainder(whole).signum() == 0;
        BigDecimal error = exact.subtract(whole).abs();
        // Where the rounding could hide another whole size, only one that divides the side is believed.
        if (error.signum() != 0 && (error.compareTo(slack) > 0 || (!divides && slack.compareTo(BigDecimal.ONE) >= 0))) {
            throw size.error(quoted + " of the side " + Numbers.abbreviate(sides.get(0))
                    + " is no whole number of cells; give more digits, or the sizes in cells");
        }
        return whole.toBigInteger();
    }
}
