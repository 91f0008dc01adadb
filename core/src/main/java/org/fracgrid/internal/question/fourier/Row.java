package org.fracgrid.internal.question.fourier;

import java.util.Arrays;

/** A complex number for each of some waves. Every loop has one index for all its arrays, which lets Java use vector instructions. */
final class Row {
    static final int BYTES_PER_WAVE = 2 * Double.BYTES;
    static final int OBJECT_BYTES = 64;

    // Arithmetic on subnormal doubles is a hundred times slower.
    private static final double NEGLIGIBLE = 1e-280;

    final double[] real;
    final double[] imaginary;

    Row(int waves) {
        real = new double[waves];
        imaginary = new double[waves];
    }

    void fill(double re, double im) {
        Arrays.fill(real, re);
        Arrays.fill(imaginary, im);
    }

    /** Adds another row times one number. */
    void addScaled(Row other, double re, double im) {
        double[] toReal = real;
        double[] toImaginary = imaginary;
        double[] otherReal = other.real;
        double[] otherImaginary = other.imaginary;
        for (int i = 0; i < toReal.length; i++) {
            double x = otherReal[i];
            double y = otherImaginary[i];
            toReal[i] += re * x - im * y;
            toImaginary[i] += re * y + im * x;
        }
    }

    void addProduct(Row first, Row second) {
        double[] toReal = real;
        double[] toImaginary = imaginary;
        double[] firstReal = first.real;
        double[] firstImaginary = first.imaginary;
        double[] secondReal = second.real;
        double[] secondImaginary = second.imaginary;
        for (int i = 0; i < toReal.length; i++) {
            toReal[i] += firstReal[i] * secondReal[i] - firstImaginary[i] * secondImaginary[i];
        }
        for (int i = 0; i < toImaginary.length; i++) {
            toImaginary[i] += firstReal[i] * secondImaginary[i] + firstImaginary[i] * secondReal[i];
        }
    }

    /** Writes the first waves as pairs of a real and an imaginary part, a stride apart. */
    void interleave(int waves, double[] target, int start, int stride) {
        for (int i = 0; i < waves; i++) {
            target[start + i * stride] = real[i];
            target[start + i * stride + 1] = imaginary[i];
        }
    }

    void dropNegligible() {
        for (int i = 0; i < real.length; i++) {
            real[i] = Math.abs(real[i]) < NEGLIGIBLE ? 0 : real[i];
            imaginary[i] = Math.abs(imaginary[i]) < NEGLIGIBLE ? 0 : imaginary[i];
        }
    }
}
