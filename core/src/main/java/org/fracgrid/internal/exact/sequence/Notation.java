package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.fracgrid.model.Fraction;

/** Writes formulas as the OEIS does, in a form that computer algebra systems read. Polynomials come in rising powers. */
public final class Notation {
    private Notation() {}

    /** The coefficients are those of a(n-1), a(n-2), and so on. */
    public static String recurrence(List<Fraction> coefficients, List<Fraction> firstTerms) {
        Sum sum = new Sum();
        for (int back = 1; back <= coefficients.size(); back++) {
            sum.add(coefficients.get(back - 1), "a(n-" + back + ")");
        }
        StringJoiner first = new StringJoiner(", ", ", with ", "").setEmptyValue("");
        for (int index = 0; index < firstTerms.size(); index++) {
            first.add("a(" + index + ") = " + firstTerms.get(index));
        }
        return "a(n) = " + sum + " for n >= " + firstTerms.size() + first;
    }

    public static String generatingFunction(List<Fraction> numerator, IntegerRoots roots, Scale scale) {
        List<String> factors = new ArrayList<>();
        for (Map.Entry<BigInteger, Integer> root : roots.multiplicities().entrySet()) {
            factors.add(
                    0,
                    power("(" + rising(scale.denominator(Polynomial.withRoots(root.getKey()))) + ")", root.getValue()));
        }
        if (!roots.areAll()) {
            factors.add("(" + rising(scale.denominator(roots.rest())) + ")");
        }
        String product = String.join("*", factors);
        return factors.isEmpty()
                ? rising(numerator).toString()
                : rising(numerator).bracketed() + "/" + (factors.size() > 1 ? "(" + product + ")" : product);
    }

    public static String closedForm(ClosedForm whole, Scale scale) {
        List<ClosedForm.Part> parts = whole.partsOver(scale);
        BigInteger denominator = ClosedForm.denominator(parts);
        Sum sum = new Sum();
        for (ClosedForm.Part part : parts) {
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

    public static String product(String left, String right) {
        return left.isEmpty() || right.isEmpty() ? left + right : left + "*" + right;
    }

    public static String falling(List<Fraction> polynomial) {
        Sum sum = new Sum();
        for (int degree = polynomial.size() - 1; degree >= 0; degree--) {
            sum.add(polynomial.get(degree), power("x", degree));
        }
        return sum.toString();
    }

    private static Sum rising(List<Fraction> polynomial) {
        Sum sum = new Sum();
        for (int degree = 0; degree < polynomial.size(); degree++) {
            sum.add(polynomial.get(degree), power("x", degree));
        }
        return sum;
    }

    /** Returns a power, which is empty for the exponent 0. */
    public static String power(String base, int exponent) {
        return exponent == 0 ? "" : exponent == 1 ? base : base + "^" + exponent;
    }
}
