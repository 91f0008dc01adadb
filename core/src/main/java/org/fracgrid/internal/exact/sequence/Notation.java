package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes formulas as the OEIS does, in a form that computer algebra systems read. */
public final class Notation {
    private Notation() {}

    /** Returns the generating function's denominator, which starts with 1. */
    public static BigInteger[] denominator(Recurrence recurrence) {
        return Polynomials.reversed(recurrence.regularPolynomial());
    }

    public static BigInteger[] numerator(Recurrence recurrence) {
        BigInteger[] product =
                Polynomials.multiply(recurrence.first(), denominator(recurrence), Math.max(1, recurrence.order()));
        int length = product.length;
        while (length > 1 && product[length - 1].signum() == 0) {
            length--;
        }
        return Arrays.copyOf(product, length);
    }

    public static String recurrence(Recurrence recurrence) {
        BigInteger[] denominator = denominator(recurrence);
        Sum sum = new Sum();
        for (int back = 1; back < denominator.length; back++) {
            sum.add(denominator[back].negate(), "a(n-" + back + ")");
        }
        StringJoiner first = new StringJoiner(", ", ", with ", "").setEmptyValue("");
        for (int index = 0; index < recurrence.order(); index++) {
            first.add("a(" + index + ") = " + recurrence.first()[index]);
        }
        return "a(n) = " + sum + " for n >= " + recurrence.order() + first;
    }

    public static String generatingFunction(BigInteger[] numerator, IntegerRoots roots) {
        List<String> factors = new ArrayList<>();
        for (Map.Entry<Integer, Integer> root : roots.multiplicities().entrySet()) {
            factors.add(
                    0,
                    power(
                            "(" + rising(Polynomials.reversed(Polynomials.linear(root.getKey()))) + ")",
                            root.getValue()));
        }
        if (!roots.areAll()) {
            factors.add("(" + rising(Polynomials.reversed(roots.rest())) + ")");
        }
        String product = String.join("*", factors);
        return factors.isEmpty()
                ? rising(numerator).toString()
                : rising(numerator).bracketed() + "/" + (factors.size() > 1 ? "(" + product + ")" : product);
    }

    public static String closedForm(ClosedForm form) {
        BigInteger denominator = form.denominator();
        Sum sum = new Sum();
        for (ClosedForm.Part part : form.parts()) {
            String root = part.root().toString();
            boolean plain =
                    root.startsWith("sqrt(") ? root.endsWith(")") : root.chars().allMatch(Character::isDigit);
            String exponential = root.equals("1") ? "" : plain ? root + "^n" : "(" + root + ")^n";
            for (int degree = part.polynomial().length - 1; degree >= 0; degree--) {
                sum.add(
                        part.polynomial()[degree].times(Surd.of(denominator)),
                        product(power("n", degree), exponential));
            }
        }
        return denominator.equals(ONE) ? sum.toString() : sum.bracketed() + "/" + denominator;
    }

    static String product(String left, String right) {
        return left.isEmpty() || right.isEmpty() ? left + right : left + "*" + right;
    }

    public static String falling(BigInteger[] polynomial) {
        Sum sum = new Sum();
        for (int degree = polynomial.length - 1; degree >= 0; degree--) {
            sum.add(polynomial[degree], power("x", degree));
        }
        return sum.toString();
    }

    private static Sum rising(BigInteger[] polynomial) {
        Sum sum = new Sum();
        for (int degree = 0; degree < polynomial.length; degree++) {
            sum.add(polynomial[degree], power("x", degree));
        }
        return sum;
    }

    /** Returns a power, which is empty for the exponent 0. */
    public static String power(String base, int exponent) {
        return exponent == 0 ? "" : exponent == 1 ? base : base + "^" + exponent;
    }
}
