package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;

/** A power of a prime, small enough that each residue has a symbol. */
record Modulus(int value, int prime, int exponent) {
    /** The largest whose residues are all digits or letters. */
    private static final int LARGEST = 61;

    static Modulus of(BigInteger number) {
        if (number.compareTo(BigInteger.TWO) < 0) {
            throw new InvalidInputException("the modulus must be 2 or more, not " + Numbers.abbreviate(number));
        }
        List<Modulus> parts = number.bitLength() < Integer.SIZE ? primePowers(number.intValue()) : List.of();
        int largest = 0;
        StringJoiner instead = new StringJoiner(" and ");
        for (Modulus part : parts) {
            largest = Math.max(largest, part.value);
            instead.add("mod " + part.value);
        }
        if (parts.size() > 1) {
            throw new InvalidInputException("the modulus " + number
                    + " is no power of one prime, and each prime needs blocks of its own size; ask for " + instead
                    + " separately, which together fix the residue"
                    + (largest > LARGEST ? " (a modulus may be at most " + LARGEST + ")" : ""));
        }
        if (parts.isEmpty() || largest > LARGEST) {
            throw new InvalidInputException("the modulus must be a power of a prime up to " + LARGEST
                    + ", so that each residue is one digit or letter, not " + Numbers.abbreviate(number));
        }
        return parts.get(0);
    }

    private static List<Modulus> primePowers(int number) {
        List<Modulus> parts = new ArrayList<>();
        int rest = number;
        for (int trial = 2; rest > 1; trial++) {
            int prime = trial > rest / trial ? rest : trial;
            int before = rest;
            int exponent = 0;
            for (; rest % prime == 0; rest /= prime) {
                exponent++;
            }
            if (exponent > 0) {
                parts.add(new Modulus(before / rest, prime, exponent));
            }
        }
        return parts;
    }

    /** The residue must be prime to the modulus. */
    int inverse(int residue) {
        return BigInteger.valueOf(residue).modInverse(BigInteger.valueOf(value)).intValue();
    }
}
