package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/** A sum of polynomials in n times roots to the n, which gives a recurrence's terms after the irregular ones. */
public final class ClosedForm {
    private final List<Part> parts = new ArrayList<>();
    private final Recurrence recurrence;
    // The sum of a(n) / z^(n+1) is this over the recurrence's polynomial.
    private final BigInteger[] numerator;
    private final Meter meter;

    /** The summand p(n) root^n, with p in rising powers. */
    record Part(Surd root, Surd[] polynomial) {
        Part times(Surd factor) {
            Surd[] scaled = new Surd[polynomial.length];
            for (int i = 0; i < scaled.length; i++) {
                scaled[i] = factor.times(polynomial[i]);
            }
            return new Part(root, scaled);
        }

        /** Returns p(n). */
        Surd factorAt(int n, Meter meter) {
            Surd factor = Surd.of(0);
            for (int i = polynomial.length - 1; i >= 0; i--) {
                factor = polynomial[i].plusProduct(factor, Surd.of(n), meter);
            }
            return factor;
        }
    }

    private ClosedForm(Recurrence recurrence, IntegerRoots roots, List<Polynomial> quadratics, Meter meter) {
        this.recurrence = recurrence;
        this.meter = meter;
        numerator =
                Polynomial.convolved(recurrence.first(), recurrence.polynomial().falling(), recurrence.order());
        Collections.reverse(Arrays.asList(numerator));
        for (Polynomial quadratic : quadratics) {
            Part part = partOf(
                    Surd.rootOf(quadratic.coefficients(), ZERO), roots.rest().multiplicity(quadratic));
            parts.add(part);
            parts.add(new Part(
                    part.root.conjugate(),
                    Arrays.stream(part.polynomial).map(Surd::conjugate).toArray(Surd[]::new)));
        }
        for (Map.Entry<BigInteger, Integer> root : roots.multiplicities().entrySet()) {
            parts.add(partOf(Surd.of(root.getKey()), root.getValue()));
        }
        if (!Checks.gives(parts, recurrence, meter)) {
            throw new IllegalStateException("a closed form does not give its own terms");
        }
    }

    /** Returns the form in powers of integers, or null if some root is not an integer. */
    public static @Nullable ClosedForm of(Recurrence recurrence, IntegerRoots roots, Meter meter) {
        return roots.areAll() ? new ClosedForm(recurrence, roots, List.of(), meter) : null;
    }

    /** Returns the form with square roots, or null if some root has a degree above 2. */
    public static @Nullable ClosedForm withRadicals(Recurrence recurrence, IntegerRoots roots, Meter meter) {
        List<Polynomial> quadratics = Factoring.quadraticFactors(roots.rest(), recurrence.rootBound(), meter);
        return quadratics == null ? null : new ClosedForm(recurrence, roots, quadratics, meter);
    }

    /**
     * Returns the part of a root r of multiplicity m, which is the residue of z^n N(z) / q(z) at r.
     *
     * <p>Write q(r + t) = t^m g(t), and N(r + t) / g(t) = e(0) + e(1) t + ... The residue is the sum over j below m of
     * e(m-1-j) C(n, j) r^(n-j). All is scaled by g(0)^m r^(m-1) (m-1)!, so that there is one division, at the end.
     */
    private Part partOf(Surd root, int multiplicity) {
        Surd[] above = taylor(numerator, root, multiplicity);
        Surd[] below = Arrays.copyOfRange(
                taylor(recurrence.polynomial().coefficients(), root, 2 * multiplicity), multiplicity, 2 * multiplicity);
        Surd[] powers = new Surd[multiplicity + 1];
        powers[0] = Surd.of(1);
        // Entry j is e(j) g(0)^(j+1).
        Surd[] series = new Surd[multiplicity];
        for (int j = 0; j < multiplicity; j++) {
            powers[j + 1] = powers[j].times(below[0]);
            series[j] = above[j].times(powers[j]);
            for (int i = 1; i <= j; i++) {
                series[j] = series[j].plusProduct(below[i].negate().times(powers[i - 1]), series[j - i], meter);
            }
        }
        Surd[] polynomial = new Surd[multiplicity];
        Arrays.fill(polynomial, Surd.of(0));
        Surd scale = Surd.of(1);
        for (int j = multiplicity - 1; j >= 0; j--) {
            // Horner's rule for falling powers: multiply by n - j, and add the next coefficient.
            for (int i = multiplicity - 1; i > 0; i--) {
                polynomial[i] = polynomial[i - 1].plusProduct(polynomial[i], Surd.of(-j), meter);
            }
            polynomial[0] = polynomial[0]
                    .times(Surd.of(-j))
                    .plusProduct(series[multiplicity - 1 - j], powers[j].times(scale), meter);
            scale = j == 0 ? scale : scale.times(root).times(Surd.of(j));
        }
        Surd inverse = scale.times(powers[multiplicity]).inverse();
        for (int i = 0; i < multiplicity; i++) {
            polynomial[i] = polynomial[i].times(inverse);
        }
        return new Part(root, polynomial);
    }

    /** Returns the first coefficients of p(point + t), by dividing again and again. */
    private Surd[] taylor(BigInteger[] polynomial, Surd point, int count) {
        Surd[] work = new Surd[Math.max(count, polynomial.length)];
        for (int i = 0; i < work.length; i++) {
            work[i] = Surd.of(i < polynomial.length ? polynomial[i] : ZERO);
        }
        for (int done = 0; done < count; done++) {
            for (int i = polynomial.length - 2; i >= done; i--) {
                work[i] = work[i].plusProduct(work[i + 1], point, meter);
            }
        }
        return work;
    }

    /** Returns the parts of the fractions that the terms stand for. */
    List<Part> partsOver(Scale scale) {
        Surd overFirst = Surd.of(scale.first()).inverse();
        Surd overRatio = Surd.of(scale.ratio()).inverse();
        List<Part> scaled = new ArrayList<>();
        for (Part part : parts) {
            scaled.add(new Part(part.root.times(overRatio), part.polynomial).times(overFirst));
        }
        return scaled;
    }

    /** Returns the least number that clears every coefficient's denominator. */
    static BigInteger denominator(List<Part> parts) {
        BigInteger common = ONE;
        for (Part part : parts) {
            for (Surd coefficient : part.polynomial) {
                common = common.divide(common.gcd(coefficient.denominator())).multiply(coefficient.denominator());
            }
        }
        return common;
    }

    /** Returns a term of a form whose roots are integers. */
    BigInteger at(int index) {
        Powers powers = Powers.to(index);
        double cost = 0;
        for (Part part : parts) {
            cost += powers.cost(part.root.whole().intValueExact());
        }
        meter.expect(cost);
        BigInteger denominator = denominator(parts);
        BigInteger sum = ZERO;
        for (Part part : parts) {
            sum = sum.add(powers.of(part.root.whole().intValueExact(), meter)
                    .multiply(part.times(Surd.of(denominator))
                            .factorAt(index, meter)
                            .whole()));
        }
        return Vectors.exactQuotient(sum, denominator);
    }
}
