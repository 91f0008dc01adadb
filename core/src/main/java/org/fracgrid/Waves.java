package org.fracgrid;

import java.math.BigInteger;
import java.nio.DoubleBuffer;
import java.util.List;
import java.util.Objects;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/**
 * A table of a Fourier transform, divided by the sum of the cells' absolute values. Its waves are numbered from 0 in reading order, and each
 * has an error below 10^-9.
 */
public final class Waves {
    private final Window numbers;
    private final double[] parts;

    Waves(Window numbers, double[] parts) {
        this.numbers = numbers;
        this.parts = parts;
    }

    /** {@return how many waves there are} */
    public int size() {
        return parts.length / 2;
    }

    /**
     * {@return a wave's number on each axis}
     *
     * @param wave from 0 to less than {@link #size}
     */
    public Position k(int wave) {
        BigInteger[] k = numbers.at().coordinates().toArray(new BigInteger[0]);
        int rest = Objects.checkIndex(wave, size());
        for (int axis = k.length - 1; axis >= 0; axis--) {
            int length = numbers.size().lengths().get(axis).intValueExact();
            k[axis] = k[axis].add(BigInteger.valueOf(rest % length));
            rest /= length;
        }
        return new Position(List.of(k));
    }

    /**
     * {@return a wave's real part}
     *
     * @param wave from 0 to less than {@link #size}
     */
    public double real(int wave) {
        return parts[2 * Objects.checkIndex(wave, size())];
    }

    /**
     * {@return a wave's imaginary part}
     *
     * @param wave from 0 to less than {@link #size}
     */
    public double imaginary(int wave) {
        return parts[2 * Objects.checkIndex(wave, size()) + 1];
    }

    /**
     * {@return the square of a wave's absolute value, from 0 to 1}
     *
     * @param wave from 0 to less than {@link #size}
     */
    public double intensity(int wave) {
        return real(wave) * real(wave) + imaginary(wave) * imaginary(wave);
    }

    /** {@return a read-only view of the real and the imaginary part of each wave in turn, as in numpy's complex arrays} */
    public DoubleBuffer parts() {
        return DoubleBuffer.wrap(parts).asReadOnlyBuffer();
    }
}
