package org.fracgrid.internal.read.derive;

import static org.fracgrid.internal.read.derive.Comparison.NEGATIVE;
import static org.fracgrid.internal.read.derive.Comparison.POSITIVE;
import static org.fracgrid.internal.read.derive.Comparison.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.algebra.MathScanner;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * Reads a condition by recursive descent. A bracket may hold a sum or a condition, so each step returns either.
 *
 * <pre>
 * either   = both ("or" both)*
 * both     = negation ("and" negation)*
 * negation = "not"* test
 * test     = sum (relation sum)* | sum "mod" power ("=" | "!=") sum
 * sum      = product (("+" | "-") product)*
 * product  = signs power (("*" signs | nothing) power)*
 * power    = atom ["^" atom]
 * atom     = number | "x" | "y" | "z" | "N" | "(" either ")"
 * </pre>
 */
final class ConditionParser extends MathScanner {
    private static final String VARIABLES = "zyxn";
    private static final int MOST_BITS = 3400;
    // Longer spellings come first.
    private static final List<String> RELATIONS = List.of("<=", "≤", ">=", "≥", "!=", "≠", "==", "=", "<", ">");
    private static final int[] SIGNS = {
        NEGATIVE + ZERO,
        NEGATIVE + ZERO,
        POSITIVE + ZERO,
        POSITIVE + ZERO,
        NEGATIVE + POSITIVE,
        NEGATIVE + POSITIVE,
        ZERO,
        ZERO,
        NEGATIVE,
        POSITIVE
    };

    /** A sum or a condition, and where it starts. */
    private record Value(
            int start, @Nullable LinearSum sum, @Nullable LongPredicate condition) {}

    private final int axes;
    private final List<Comparison> comparisons = new ArrayList<>();

    ConditionParser(String text, int axes) {
        super(text);
        this.axes = axes;
    }

    /** Returns the condition as a test of a mask, whose bit i says whether comparison i holds. */
    LongPredicate parse() {
        Value whole = either();
        expectEnd();
        return condition(whole);
    }

    List<Comparison> comparisons() {
        return comparisons;
    }

    private Value either() {
        Value value = both();
        while (take("or")) {
            value = new Value(value.start, null, condition(value).or(condition(both())));
        }
        return value;
    }

    private Value both() {
        Value value = negation();
        while (take("and")) {
            value = new Value(value.start, null, condition(value).and(condition(negation())));
        }
        return value;
    }

    private Value negation() {
        int start = next;
        int nots = 0;
        while (take("not")) {
            nots++;
        }
        Value value = test();
        return nots == 0
                ? value
                : new Value(
                        start,
                        null,
                        nots % 2 == 0 ? condition(value) : condition(value).negate());
    }

    private Value test() {
        int place = place();
        Value first = sum();
        if (take("modulo") || take("mod")) {
            return new Value(first.start, null, congruence(sum(first), place));
        }
        LongPredicate chain = null;
        Value left = first;
        for (int signs = relation(); signs != 0; signs = relation()) {
            Value right = sum();
            LongPredicate link = add(new Comparison(sum(left).plus(sum(right).negated()), null, signs, place));
            chain = chain == null ? link : chain.and(link);
            left = right;
        }
        return chain == null ? first : new Value(first.start, null, chain);
    }

    private LongPredicate congruence(LinearSum sum, int place) {
        Value modulus = power();
        if (!sum(modulus).isConstant() || sum(modulus).constant().signum() <= 0) {
            throw blaming(modulus, "the modulus must be a positive number");
        }
        BigInteger divisor = sum(modulus).constant();
        int relation = next;
        int signs = relation();
        if (signs != ZERO && signs != NEGATIVE + POSITIVE) {
            next = relation;
            throw error("expected = or != and a remainder, as in (x+y) mod 2 = 0");
        }
        Value remainder = sum();
        BigInteger rest = sum(remainder).constant();
        if (!sum(remainder).isConstant() || rest.signum() < 0 || rest.compareTo(divisor) >= 0) {
            throw blaming(
                    remainder,
                    "the remainder must be a number from 0 to " + Numbers.abbreviate(divisor.subtract(BigInteger.ONE))
                            + ", as in (x-y) mod 2 = 0");
        }
        return add(new Comparison(sum.plus(sum(remainder).negated()), divisor, signs, place));
    }

    private int relation() {
        for (int relation = 0; relation < SIGNS.length; relation++) {
            if (take(RELATIONS.get(relation))) {
                return SIGNS[relation];
            }
        }
        return 0;
    }

    private LongPredicate add(Comparison comparison) {
        if (comparisons.size() == Long.SIZE) {
            throw new LimitException("this is past the limit on comparisons in a condition, which is " + Long.SIZE);
        }
        long bit = 1L << comparisons.size();
        comparisons.add(comparison);
        return mask -> (mask & bit) != 0;
    }

    private Value sum() {
        Value value = product();
        while (peek() == '+' || peek() == '-') {
            value = new Value(value.start, sum(value).plus(sum(product())), null);
        }
        return value;
    }

    private Value product() {
        Value value = signed();
        while (take('*') || (startsAtom() && !at("not"))) {
            Value factor = signed();
            LinearSum left = sum(value);
            LinearSum right = sum(factor);
            if (!left.isConstant() && !right.isConstant()) {
                throw notLinear(factor);
            }
            value = sized(value.start, left.isConstant() ? right.times(left.constant()) : left.times(right.constant()));
        }
        return value;
    }

    /** A number needs its {@code *}, since {@code x2} or {@code 1 000} may mean something else. */
    private boolean startsAtom() {
        return atOpening() || VARIABLES.indexOf(peek()) >= 0;
    }

    private Value signed() {
        int start = next;
        int sign = sign();
        Value value = power();
        return sign > 0 ? value : new Value(start, sum(value).negated(), null);
    }

    private Value power() {
        Value base = atom();
        if (!take('^')) {
            return base;
        }
        Value exponent = atom();
        if (!sum(base).isConstant() || !sum(exponent).isConstant()) {
            throw notLinear(base);
        }
        BigInteger times = sum(exponent).constant();
        if (times.signum() < 0) {
            throw blaming(exponent, "a negative power is not a whole number");
        }
        requireSize(
                base.start,
                times.doubleValue() * Math.max(1, sum(base).constant().bitLength() - 1));
        return sized(
                base.start, LinearSum.of(LinearSum.ONE, sum(base).constant().pow(times.intValueExact())));
    }

    private Value atom() {
        int start = next;
        int term = VARIABLES.indexOf(peek());
        if (term >= 0) {
            if (term < Shape.AXES - axes) {
                throw error("this rule has no " + (term == 0 ? "layers" : "rows") + ", so there is no " + peek()
                        + "; x is the column" + (axes > 1 ? " and y the row" : ""));
            }
            next++;
            return new Value(start, LinearSum.of(term, BigInteger.ONE), null);
        }
        if (atDigit()) {
            return sized(start, LinearSum.of(LinearSum.ONE, number()));
        }
        if (!atOpening()) {
            throw expected("a number, x, y, z, N or an opening bracket");
        }
        int opening = open();
        Value inside = either();
        close(opening);
        return new Value(start, inside.sum, inside.condition);
    }

    private Value sized(int start, LinearSum sum) {
        requireSize(start, Vectors.maxBits(sum.multiples()));
        return new Value(start, sum, null);
    }

    private void requireSize(int start, double bits) {
        if (bits > MOST_BITS) {
            blamed = start;
            throw new LimitException("this number is past the limit on digits in a condition, which is about 1,000");
        }
    }

    private LinearSum sum(Value value) {
        if (value.sum == null) {
            throw blaming(value, "this is a condition, where a sum should stand");
        }
        return value.sum;
    }

    private LongPredicate condition(Value value) {
        if (value.condition == null) {
            throw blaming(value, "this is a sum, where a condition should stand; compare it, as in x + y < N");
        }
        return value.condition;
    }

    private InvalidInputException notLinear(Value value) {
        return blaming(value, "this is not linear: x, y, z and N may be multiplied only by numbers");
    }

    private InvalidInputException blaming(Value value, String cause) {
        blamed = value.start;
        return error(cause);
    }

    @Override
    protected @Nullable String misplaced(int typed) {
        if (peek() == '%') {
            return "languages differ on what % binds to, and on its sign; write mod, as in (x+y) mod 2 = 0";
        }
        if (at("mod")) {
            return "a remainder is written on the left, as in (x+y) mod 2 = 0";
        }
        if (peek() == '/' || peek() == '.') {
            return "only whole multiples may stand here; multiply both sides, as in 2*x < N for x < N/2";
        }
        if ("&|!,".indexOf(peek()) >= 0) {
            return "conditions are joined by the words and, or, not";
        }
        return Character.isLetter(typed)
                ? UserText.quote(Character.toString(typed))
                        + " is no variable; x is the column, y the row, z the layer and N the side"
                : null;
    }
}
