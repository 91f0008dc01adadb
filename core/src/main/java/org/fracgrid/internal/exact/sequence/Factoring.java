package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Splits a monic integer polynomial, with no repeated root and no root at 0, into irreducible factors (Zassenhaus).
 *
 * <ol>
 *   <li>Split it into <em>parts</em> that are irreducible modulo a prime.
 *   <li>Lift the parts to a power of the prime that is more than twice any coefficient of a true factor.
 *   <li>Each true factor is now a product of parts. Try the products of one part, then two, and so on.
 * </ol>
 */
final class Factoring {
    private static final int FIRST_PRIME = 101;
    // With this many parts, trying every product is quicker than trying another prime.
    private static final int FEW_PARTS = 12;
    private static final int PRIMES_TRIED = 8;
    // A product of constant terms, its remainder, and the test that it divides.
    private static final int PRODUCTS_PER_CHOICE = 3;

    private final Meter meter;
    private final List<BigInteger[]> parts = new ArrayList<>();
    private final List<Polynomial> factors = new ArrayList<>();
    private Polynomial rest;
    private BigInteger modulus = ONE;

    private Factoring(Polynomial polynomial, Meter meter) {
        rest = polynomial;
        this.meter = meter;
    }

    static List<Polynomial> irreducibleFactors(Polynomial polynomial, Meter meter) {
        return new Factoring(polynomial, meter).factors(Integer.MAX_VALUE);
    }

    /** Returns the distinct factors of a polynomial with no rational root if they are all quadratic, and otherwise null. */
    static @Nullable List<Polynomial> quadraticFactors(Polynomial polynomial, BigInteger rootBound, Meter meter) {
        if (polynomial.degree() <= 2) {
            return polynomial.degree() == 0 ? List.of() : List.of(polynomial);
        }
        if (!mayBeQuadratics(polynomial, meter)) {
            return null;
        }
        List<Polynomial> found =
                new Factoring(Prover.withoutRepeatedRoots(polynomial, rootBound, meter), meter).factors(2);
        return found.stream().allMatch(factor -> factor.degree() == 2) ? found : null;
    }

    /** Modulo a prime p, every root of a quadratic is a root of x^(p^2) - x. */
    private static boolean mayBeQuadratics(Polynomial polynomial, Meter meter) {
        PrimeField field = new PrimeField(FIRST_PRIME, meter);
        long[] residues = field.reduce(polynomial);
        long[] vanishing = field.subtract(
                field.power(PrimeField.X, BigInteger.valueOf(FIRST_PRIME).pow(2), residues), PrimeField.X);
        return polynomial.degree() % 2 == 0
                && field.power(vanishing, BigInteger.valueOf(residues.length), residues).length == 0;
    }

    /** The last factor is irreducible only if no factor needs more parts than given. */
    private List<Polynomial> factors(int mostParts) {
        if (rest.degree() > 1) {
            findParts();
        }
        int size = 1;
        while (size <= mostParts && 2 * size <= parts.size()) {
            if (!divideByProduct(new int[size], 0, ONE)) {
                size++;
            }
        }
        factors.add(rest);
        return factors;
    }

    private void findParts() {
        PrimeField best = new PrimeField(FIRST_PRIME, meter);
        List<long[]> fewest = List.of();
        for (int prime = FIRST_PRIME, tried = 0;
                tried == 0 || (tried < PRIMES_TRIED && fewest.size() > FEW_PARTS);
                prime += 2) {
            if (!Primes.isPrime(prime)) {
                continue;
            }
            PrimeField field = new PrimeField(prime, meter);
            long[] residues = field.reduce(rest);
            if (field.gcd(residues, field.derivative(residues)).length == 1) {
                List<long[]> found = splitByDegree(field, residues);
                if (tried++ == 0 || found.size() < fewest.size()) {
                    best = field;
                    fewest = found;
                }
            }
        }
        if (fewest.size() > 1) {
            lift(best, fewest);
        }
    }

    /** The polynomial x^(p^d) - x is the product of all irreducible ones whose degree divides d. */
    private static List<long[]> splitByDegree(PrimeField field, long[] polynomial) {
        List<long[]> found = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(0);
        long[] left = polynomial;
        long[] power = PrimeField.X;
        for (int degree = 1; 2 * degree < left.length; degree++) {
            power = field.power(power, BigInteger.valueOf(field.prime()), left);
            long[] ofThisDegree = field.gcd(left, field.subtract(power, PrimeField.X));
            splitEqualDegrees(field, ofThisDegree, degree, random, found);
            left = field.quotient(left, ofThisDegree);
        }
        if (left.length > 1) {
            found.add(left);
        }
        return found;
    }

    /** A random polynomial is a square modulo about half of the parts (Cantor and Zassenhaus). */
    private static void splitEqualDegrees(
            PrimeField field, long[] product, int degree, SplittableRandom random, List<long[]> found) {
        if (product.length == degree + 1) {
            found.add(product);
        } else if (product.length > 1) {
            long[] guess = PrimeField.trimmed(
                    random.longs(product.length - 1L, 0, field.prime()).toArray());
            BigInteger half = BigInteger.valueOf(field.prime()).pow(degree).shiftRight(1);
            long[] some = field.gcd(product, field.subtract(field.power(guess, half, product), new long[] {1}));
            splitEqualDegrees(field, some, degree, random, found);
            splitEqualDegrees(field, field.quotient(product, some), degree, random, found);
        }
    }

    /** Hensel's lemma, one digit at a time: partial fractions share the product's error out among the parts. */
    private void lift(PrimeField field, List<long[]> residues) {
        long[] whole = field.reduce(rest);
        List<long[]> shares = new ArrayList<>();
        for (long[] part : residues) {
            shares.add(field.inverse(field.quotient(whole, part), part));
            parts.add(Vectors.zeros(part.length));
            addDigits(parts.get(parts.size() - 1), part);
        }
        // Mignotte: no coefficient of a factor passes 2^degree times the polynomial's length as a vector.
        int neededBits = 2 * (rest.degree() + 1) + rest.bits();
        BigInteger prime = BigInteger.valueOf(field.prime());
        for (modulus = prime; modulus.bitLength() <= neededBits; modulus = modulus.multiply(prime)) {
            BigInteger[] error = product(parts, modulus.multiply(prime));
            for (int i = 0; i < error.length; i++) {
                error[i] = rest.coefficient(i).subtract(error[i]).divide(modulus);
            }
            long[] digits = PrimeField.trimmed(field.residues(error));
            for (int i = 0; i < parts.size(); i++) {
                addDigits(parts.get(i), field.remainder(field.multiply(digits, shares.get(i)), residues.get(i)));
            }
        }
    }

    private void addDigits(BigInteger[] part, long[] digits) {
        for (int i = 0; i < digits.length; i++) {
            part[i] = part[i].add(modulus.multiply(BigInteger.valueOf(digits[i])));
        }
    }

    /** Returns a product with the coefficients nearest to 0 modulo a number. */
    private BigInteger[] product(List<BigInteger[]> some, BigInteger number) {
        BigInteger[] product = {ONE};
        for (BigInteger[] part : some) {
            meter.spend((long) (product.length
                    * (part.length + 2)
                    * Meter.multiplication(number.bitLength(), number.bitLength())));
            product = Polynomial.convolved(product, part, product.length + part.length - 1);
            for (int i = 0; i < product.length; i++) {
                product[i] = nearestToZero(product[i], number);
            }
        }
        return product;
    }

    static BigInteger nearestToZero(BigInteger value, BigInteger number) {
        BigInteger half = number.shiftRight(1);
        return value.add(half).mod(number).subtract(half);
    }

    /** Tries each way to complete a rising choice of parts, whose constant terms have this product so far. */
    private boolean divideByProduct(int[] choice, int chosen, BigInteger constant) {
        if (chosen == choice.length) {
            return constant.signum() != 0
                    && rest.coefficient(0).remainder(constant).signum() == 0
                    && divideBy(choice);
        }
        for (int next = chosen == 0 ? 0 : choice[chosen - 1] + 1; next < parts.size(); next++) {
            choice[chosen] = next;
            meter.spend((long) (PRODUCTS_PER_CHOICE * Meter.multiplication(modulus.bitLength(), modulus.bitLength())));
            if (divideByProduct(choice, chosen + 1, nearestToZero(constant.multiply(parts.get(next)[0]), modulus))) {
                return true;
            }
        }
        return false;
    }

    private boolean divideBy(int[] choice) {
        List<BigInteger[]> some = new ArrayList<>();
        for (int index : choice) {
            some.add(parts.get(index));
        }
        Polynomial factor = new Polynomial(product(some, modulus));
        meter.spend((long) (rest.degree()
                * (factor.degree() + 1)
                * Meter.multiplication(modulus.bitLength(), (double) rest.degree() * modulus.bitLength())));
        Polynomial quotient = rest.dividedBy(factor);
        if (quotient == null) {
            return false;
        }
        rest = quotient;
        factors.add(factor);
        parts.removeAll(some);
        return true;
    }
}
