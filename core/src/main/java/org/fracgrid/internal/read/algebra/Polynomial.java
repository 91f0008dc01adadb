package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.LimitException;

/** A polynomial in x, y and z with exact integer coefficients, whose powers may be negative. Variable 0 is x. */
final class Polynomial {
    static final int VARIABLES = 3;
    static final int LARGEST_POWER = 100_000;
    static final Polynomial ONE = constant(BigInteger.ONE);

    // A term's key holds its powers as signed fields, so keys add when terms multiply.
    private static final int FIELD_BITS = 20;
    private static final int STEPS_PER_PRODUCT = 100;
    private static final int BYTES_PER_TERM = 200;

    private final Map<Long, BigInteger> terms;

    private Polynomial(Map<Long, BigInteger> terms) {
        this.terms = terms;
    }

    static Polynomial constant(BigInteger value) {
        return new Polynomial(value.signum() == 0 ? Map.of() : Map.of(0L, value));
    }

    static Polynomial powerOf(int variable, int power) {
        return new Polynomial(Map.of((long) power << (FIELD_BITS * variable), BigInteger.ONE));
    }

    int terms() {
        return terms.size();
    }

    BigInteger constantTerm() {
        return terms.getOrDefault(0L, BigInteger.ZERO);
    }

    /** Returns the lowest power of a variable in any term, or 0 if there is no term. */
    int lowest(int variable) {
        int lowest = terms.isEmpty() ? 0 : Integer.MAX_VALUE;
        for (long key : terms.keySet()) {
            lowest = Math.min(lowest, powerIn(key, variable));
        }
        return lowest;
    }

    /** Returns the highest power of a variable in any term, but at least 0. */
    int degree(int variable) {
        int degree = 0;
        for (long key : terms.keySet()) {
            degree = Math.max(degree, powerIn(key, variable));
        }
        return degree;
    }

    Polynomial plus(Polynomial other, Meter meter) {
        meter.spend(STEPS_PER_PRODUCT * (long) (terms() + other.terms()));
        Map<Long, BigInteger> sum = new HashMap<>(terms);
        for (Map.Entry<Long, BigInteger> term : other.terms.entrySet()) {
            add(sum, term.getKey(), term.getValue());
        }
        return new Polynomial(sum);
    }

    Polynomial times(Polynomial other, Meter meter) {
        for (int variable = 0; variable < VARIABLES; variable++) {
            checkPower(degree(variable) + other.degree(variable));
            checkPower(lowest(variable) + other.lowest(variable));
        }
        int bits = bits();
        int otherBits = other.bits();
        double stepsPerTerm = other.terms() * (STEPS_PER_PRODUCT + Meter.multiplication(bits, otherBits));
        double bytesPerTerm = BYTES_PER_TERM + ((double) bits + otherBits) / Byte.SIZE;
        meter.expect(terms() * stepsPerTerm);
        Map<Long, BigInteger> product = new HashMap<>();
        for (Map.Entry<Long, BigInteger> left : terms.entrySet()) {
            meter.spend((long) stepsPerTerm);
            meter.expectBytes((product.size() + other.terms()) * bytesPerTerm);
            for (Map.Entry<Long, BigInteger> right : other.terms.entrySet()) {
                add(product, left.getKey() + right.getKey(), left.getValue().multiply(right.getValue()));
            }
        }
        return new Polynomial(product);
    }

    /** The exponent is not negative. */
    Polynomial power(int exponent, Meter meter) {
        if (exponent == 0) {
            return ONE;
        }
        Polynomial half = power(exponent / 2, meter);
        Polynomial square = half.times(half, meter);
        return exponent % 2 == 0 ? square : square.times(this, meter);
    }

    /** Returns the coefficients' residues. No power may be negative. */
    Residues modulo(int modulus, Meter meter) {
        Residues residues = Residues.zero(degree(0), degree(1), degree(2), meter);
        for (Map.Entry<Long, BigInteger> term : terms.entrySet()) {
            long key = term.getKey();
            int index = residues.box().index(powerIn(key, 2), powerIn(key, 1), powerIn(key, 0));
            residues.values()[index] =
                    term.getValue().mod(BigInteger.valueOf(modulus)).intValue();
        }
        return residues;
    }

    boolean sameAs(Polynomial other) {
        return terms.equals(other.terms);
    }

    private int bits() {
        int bits = 0;
        for (BigInteger coefficient : terms.values()) {
            bits = Math.max(bits, coefficient.bitLength());
        }
        return bits;
    }

    static void checkPower(long power) {
        if (Math.abs(power) > LARGEST_POWER) {
            throw new LimitException("a power is past the limit, which is 10^5");
        }
    }

    private static void add(Map<Long, BigInteger> terms, Long key, BigInteger coefficient) {
        BigInteger sum = terms.getOrDefault(key, BigInteger.ZERO).add(coefficient);
        if (sum.signum() == 0) {
            terms.remove(key);
        } else {
            terms.put(key, sum);
        }
    }

    private static int powerIn(long key, int variable) {
        long lowestField = key << (Long.SIZE - FIELD_BITS) >> (Long.SIZE - FIELD_BITS);
        return variable == 0 ? (int) lowestField : powerIn((key - lowestField) >> FIELD_BITS, variable - 1);
    }
}
