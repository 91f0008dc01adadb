package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the spacings at which a profile repeats, as the peaks of its spectrum. */
final class Pitches {
    private static final int FEWEST_CELLS = 6;
    private static final double WEAKEST = 0.06;
    /** Peaks this strong come from sharp borders, whose overtones are as strong as their pitch. */
    private static final double SHARP = 0.6;

    private static final double FUNDAMENTAL = 0.9;
    /** The figure's own structure puts weaker peaks on both sides of the pitch, up to this ratio away. */
    private static final double SIDE_BAND = 1.15;

    private static final double FAINT = 0.02;
    private static final int STEPS_OF_A_BAR = 4;
    private static final double NEAR = 1.06;
    private static final double LEAST_ALIAS = 1.15;
    private static final double ALIAS_PENALTY = 0.8;
    /** A pitch of whole pixels has this strength, and no alias that is worth trying. */
    private static final double PERFECT = 0.97;

    private static final int OVERSAMPLING = 4;
    private static final int HALVINGS = 8;
    private static final int MOST_PEAKS = 200;
    private static final int MOST_PITCHES = 6;

    private final double[] weights;
    private final double total;
    private final int start;
    private final int pixels;

    /**
     * One way to rule an axis.
     *
     * @param strength 1 if every colour step is on a border of the cells, and near 0 if they ignore them
     * @param rank 1 for the likeliest
     */
    record Pitch(Ruling ruling, double strength, double rank) {}

    /** The weights are for the places from a start on, in a picture that is so many pixels long. */
    Pitches(double[] weights, int start, int pixels) {
        this.weights = weights;
        total = Arrays.stream(weights).sum();
        this.start = start;
        this.pixels = pixels;
    }

    /** An axis with no steps, or none but those at the two sides of a bar, is one cell. */
    List<Pitch> likely() {
        int[] steps = IntStream.range(0, weights.length)
                .filter(place -> weights[place] > FAINT * total)
                .toArray();
        if (total == 0 || (steps.length > 1 && steps.length <= STEPS_OF_A_BAR && isBar(steps))) {
            Ruling one = total == 0
                    ? Ruling.between(0, pixels, 1)
                    : Ruling.between(start + steps[0], start + steps[steps.length - 1], 1);
            return List.of(new Pitch(one, 1, 1));
        }
        int size = Integer.highestOneBit(OVERSAMPLING * weights.length) * 2;
        double[] spectrum = spectrum(size);
        List<Integer> peaks = peaks(spectrum);
        // Large tiles make strong peaks too, so a peak also ranks by how it stands out for its frequency.
        double strongest =
                peaks.stream().mapToDouble(bin -> spectrum[bin]).max().orElse(1);
        double keenest = peaks.stream()
                .mapToDouble(bin -> spectrum[bin] * Math.sqrt(bin))
                .max()
                .orElse(1);
        ToDoubleFunction<Integer> rank = bin -> spectrum[bin] * (1 / strongest + Math.sqrt(bin) / keenest) / 2;
        peaks.sort(Comparator.comparingDouble(rank).reversed());
        List<Pitch> pitches = new ArrayList<>();
        for (int bin : peaks.subList(0, Math.min(peaks.size(), MOST_PITCHES))) {
            Pitch pitch = sharpened((double) bin / size, 1.0 / size);
            pitches.add(new Pitch(pitch.ruling, pitch.strength, rank.applyAsDouble(bin)));
            // Pixels sample a pitch below 2 so that it looks like a longer one.
            Pitch alias = at(1 - 1 / pitch.ruling.pitch());
            if (alias.ruling.pitch() > LEAST_ALIAS && pitch.strength < PERFECT) {
                pitches.add(new Pitch(alias.ruling, alias.strength, ALIAS_PENALTY * rank.applyAsDouble(bin)));
            }
        }
        return pitches;
    }

    private boolean isBar(int[] steps) {
        int last = steps[steps.length - 1];
        return last - steps[0] > STEPS_OF_A_BAR
                && Arrays.stream(steps).mapToDouble(place -> weights[place]).sum() > PERFECT * total
                && Arrays.stream(steps).allMatch(place -> place <= steps[0] + 1 || place >= last - 1);
    }

    /** Returns the ruling at the strongest peak near a rough pitch. */
    Ruling near(double pitch) {
        if (total == 0) {
            return Ruling.between(0, pixels, 1);
        }
        double step = 1.0 / OVERSAMPLING / weights.length;
        double best = 1 / pitch;
        double strongest = at(best).strength;
        for (double frequency = 1 / pitch / NEAR; frequency < Math.min(1, NEAR / pitch); frequency += step) {
            double strength = at(frequency).strength;
            best = strength > strongest ? frequency : best;
            strongest = Math.max(strongest, strength);
        }
        return sharpened(best, step).ruling;
    }

    private List<Integer> peaks(double[] spectrum) {
        List<Integer> peaks = new ArrayList<>();
        for (int bin = FEWEST_CELLS * spectrum.length / weights.length; bin <= spectrum.length / 2; bin++) {
            if (spectrum[bin] >= WEAKEST && spectrum[bin] > spectrum[bin - 1] && spectrum[bin] >= spectrum[bin + 1]) {
                peaks.add(bin);
            }
        }
        peaks.sort(Comparator.comparingDouble(bin -> -spectrum[bin]));
        List<Integer> highest = List.copyOf(peaks.subList(0, Math.min(peaks.size(), MOST_PEAKS)));
        peaks.retainAll(highest);
        peaks.removeIf(bin -> highest.stream().anyMatch(other -> isEcho(bin, other, spectrum)));
        return peaks;
    }

    /** Returns whether a peak is only a side band or an overtone of another. */
    private static boolean isEcho(int bin, int other, double[] spectrum) {
        if (bin < SIDE_BAND * other && other < SIDE_BAND * bin) {
            return spectrum[other] > spectrum[bin];
        }
        int multiple = Math.round((float) bin / other);
        return multiple > 1
                && 2 * Math.abs(bin - multiple * other) <= multiple + 2
                && spectrum[bin] > SHARP
                && spectrum[other] >= FUNDAMENTAL * spectrum[bin];
    }

    /** Returns the strength at each frequency bin / size, by the fast Fourier transform. */
    private double[] spectrum(int size) {
        double[] real = new double[size];
        double[] imaginary = new double[size];
        for (int border = 0; border < weights.length; border++) {
            real[Integer.reverse(border) >>> Integer.numberOfLeadingZeros(size - 1)] = weights[border] / total;
        }
        for (int half = 1; half < size; half *= 2) {
            for (int offset = 0; offset < half; offset++) {
                double cos = Math.cos(Math.PI * offset / half);
                double sin = Math.sin(Math.PI * offset / half);
                for (int even = offset, odd = offset + half; even < size; even += 2 * half, odd += 2 * half) {
                    double turnedReal = cos * real[odd] - sin * imaginary[odd];
                    double turnedImaginary = sin * real[odd] + cos * imaginary[odd];
                    real[odd] = real[even] - turnedReal;
                    imaginary[odd] = imaginary[even] - turnedImaginary;
                    real[even] += turnedReal;
                    imaginary[even] += turnedImaginary;
                }
            }
        }
        for (int bin = 0; bin < size; bin++) {
            real[bin] = Math.sqrt(real[bin] * real[bin] + imaginary[bin] * imaginary[bin]);
        }
        return real;
    }

    /** Climbs to the top of a peak. */
    private Pitch sharpened(double rough, double width) {
        double frequency = rough;
        Pitch best = at(frequency);
        double step = width;
        for (int halving = 0; halving < HALVINGS; halving++) {
            step /= 2;
            for (double other : new double[] {frequency - step, frequency + step}) {
                Pitch pitch = at(other);
                if (pitch.strength > best.strength) {
                    best = pitch;
                    frequency = other;
                }
            }
        }
        return best;
    }

    private Pitch at(double frequency) {
        double cos = Math.cos(2 * Math.PI * frequency);
        double sin = Math.sin(2 * Math.PI * frequency);
        double real = 0;
        double imaginary = 0;
        for (int border = weights.length - 1; border >= 0; border--) {
            double turned = real * cos - imaginary * sin;
            imaginary = real * sin + imaginary * cos;
            real = turned + weights[border];
        }
        double border = Math.atan2(imaginary, real) / (2 * Math.PI * frequency);
        return new Pitch(Ruling.through(start + border, 1 / frequency, pixels), Math.hypot(real, imaginary) / total, 0);
    }
}
