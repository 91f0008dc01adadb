package org.fracgrid.internal.read.algebra;

import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;

/** A series as S/R, and what keeping the coefficients with one last digit does to the numerator. Numerators are vectors. */
final class Sections {
    private static final int STEPS_PER_COEFFICIENT = 4;
    private static final int STEPS_PER_SECTION = 50;

    private final Modulus modulus;
    private final Meter meter;
    private final Shape digits;
    private final Shape box;
    private final int[] numerator;
    /** R^(p-1). */
    private final Residues multiplier;

    private final int inverseConstant;

    /** The denominator's constant term is prime to the modulus. */
    Sections(Ratio series, int axes, Modulus modulus, Meter meter) {
        this.modulus = modulus;
        this.meter = meter;
        int prime = modulus.prime();
        int power = modulus.value() / prime;
        digits = new Shape(axes > 2 ? prime : 1, axes > 1 ? prime : 1, prime);
        Residues q = series.denominator().modulo(modulus.value(), meter);
        Residues s = series.numerator().modulo(modulus.value(), meter).timesPower(q, power - 1, modulus.value(), meter);
        Residues r = q.timesPower(q, power - 1, modulus.value(), meter);
        multiplier = r.timesPower(q, power * (prime - 2), modulus.value(), meter);
        box = s.box().max(r.box());
        meter.hold((double) Integer.BYTES * multiplier.values().length);
        meter.arrayLength((double) box.layers() * box.rows() * box.columns(), Integer.BYTES);
        numerator = s.sample(1, 0, 0, 0, box);
        inverseConstant = modulus.inverse(r.values()[0]);
    }

    /** Returns S. */
    int[] numerator() {
        return numerator;
    }

    /** Returns the cells of a block. */
    int digits() {
        return digits.cells();
    }

    /** Returns the constant term of the series with this numerator. */
    int constantTerm(int[] vector) {
        return vector[0] * inverseConstant % modulus.value();
    }

    /** Returns the numerator's section at each digit, in the reading order of a block. */
    int[][] of(int[] vector) {
        Residues product = new Residues(box, vector).times(multiplier, modulus.value(), meter);
        meter.expectBytes((double) Integer.BYTES * (product.values().length + (double) digits() * vector.length));
        meter.spend(digits() * (STEPS_PER_SECTION + STEPS_PER_COEFFICIENT * (long) vector.length));
        int[][] sections = new int[digits()][];
        for (int digit = 0; digit < sections.length; digit++) {
            sections[digit] = product.sample(
                    modulus.prime(),
                    digits.coordinate(digit, 0),
                    digits.coordinate(digit, 1),
                    digits.coordinate(digit, 2),
                    box);
        }
        return sections;
    }
}
