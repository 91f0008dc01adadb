package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Groups the looks of some cells. Distances are squared throughout. */
final class Clusters {
    private static final int MOST_CENTRES = 64;
    private static final int ROUNDS = 3;
    private static final int PROBES_FOR_MODE = 32;
    /** A cluster with less than this share of the cells outside the largest one is made of strays. */
    private static final double LEAST_SHARE = 0.02;

    private static final double STRAY_SHARE = 0.002;

    private final double[][] looks;
    private final double[][] twoCentres;

    Clusters(double[][] looks) {
        this.looks = looks;
        double[] mean = means(looks, new int[looks.length], 1)[0];
        twoCentres = settled(new double[][] {mean, farFrom(mean)});
    }

    /** Returns the two means that fit best. */
    double[][] inTwo() {
        return twoCentres;
    }

    double contrast() {
        return distance(twoCentres[0], twoCentres[1]);
    }

    /** Returns centres that are further apart than a distance, or none if that takes too many. */
    double[][] apartBy(double distance) {
        double[][] leaders = thinned(looks, distance);
        if (leaders.length > MOST_CENTRES) {
            return new double[0][];
        }
        return settled(withoutStrays(thinned(settled(leaders), distance)));
    }

    /** Returns each look once, unless there are too many. */
    double[][] distinct() {
        return thinned(looks, 0);
    }

    /** Returns whether any two looks are the same or further apart than a distance. */
    boolean areDistinctBy(double distance) {
        double[][] distinct = distinct();
        return distinct.length <= MOST_CENTRES && thinned(distinct, distance).length == distinct.length;
    }

    /** Returns the look that has the most others within a distance. */
    double[] mode(double distance) {
        double[] mode = looks[0];
        int most = 0;
        for (int probe = 0; probe < PROBES_FOR_MODE; probe++) {
            double[] candidate = looks[probe * (looks.length - 1) / PROBES_FOR_MODE];
            int near = 0;
            for (double[] look : looks) {
                near += distance(look, candidate) <= distance ? 1 : 0;
            }
            mode = near > most ? candidate : mode;
            most = Math.max(most, near);
        }
        return mode;
    }

    /** Returns the number of the centre nearest to each look. */
    int[] kinds(double[][] centres) {
        int[] kinds = new int[looks.length];
        for (int look = 0; look < looks.length; look++) {
            kinds[look] = nearest(centres, looks[look]);
        }
        return kinds;
    }

    /** Returns the share of the variance of some looks that their kinds explain. */
    static double explained(double[][] looks, int[] kinds) {
        double[] mean = means(looks, new int[looks.length], 1)[0];
        double[][] means = means(looks, kinds, Arrays.stream(kinds).max().orElse(0) + 1);
        double within = 0;
        double total = 0;
        for (int look = 0; look < looks.length; look++) {
            within += distance(looks[look], means[kinds[look]]);
            total += distance(looks[look], mean);
        }
        return total < 1 ? 0 : 1 - within / total;
    }

    /** Returns the share of the variance of the parts of some cells that lies between the cells, not inside them. */
    static double flatness(double[][] looks) {
        int parts = looks[0].length / 3;
        double[][] colours = new double[looks.length * parts][];
        int[] cells = new int[colours.length];
        for (int part = 0; part < colours.length; part++) {
            cells[part] = part / parts;
            colours[part] = Arrays.copyOfRange(looks[part / parts], part % parts * 3, part % parts * 3 + 3);
        }
        return explained(colours, cells);
    }

    private double[] farFrom(double[] centre) {
        long[] byDistance = new long[looks.length];
        for (int look = 0; look < looks.length; look++) {
            byDistance[look] = Math.round(distance(looks[look], centre)) * looks.length + look;
        }
        Arrays.sort(byDistance);
        return looks[(int) (byDistance[looks.length - 1 - (int) (STRAY_SHARE * looks.length)] % looks.length)];
    }

    private static double[][] thinned(double[][] points, double distance) {
        List<double[]> kept = new ArrayList<>();
        for (int point = 0; point < points.length && kept.size() <= MOST_CENTRES; point++) {
            boolean apart = true;
            for (int other = 0; other < kept.size() && apart; other++) {
                apart = distance(points[point], kept.get(other)) > distance;
            }
            if (apart) {
                kept.add(points[point]);
            }
        }
        return kept.toArray(double[][]::new);
    }

    private double[][] withoutStrays(double[][] centres) {
        int[] members = members(kinds(centres), centres.length);
        int most = Arrays.stream(members).max().orElse(0);
        double least = Math.min(most - 1, LEAST_SHARE * (looks.length - most));
        List<double[]> kept = new ArrayList<>();
        for (int centre = 0; centre < centres.length; centre++) {
            if (members[centre] > least) {
                kept.add(centres[centre]);
            }
        }
        return kept.toArray(double[][]::new);
    }

    /** Moves each centre to the mean of the looks nearest to it, a few times over. */
    private double[][] settled(double[][] start) {
        double[][] centres = start.clone();
        for (int round = 0; round < ROUNDS; round++) {
            int[] kinds = kinds(centres);
            int[] members = members(kinds, centres.length);
            double[][] means = means(looks, kinds, centres.length);
            Arrays.setAll(centres, centre -> members[centre] > 0 ? means[centre] : centres[centre]);
        }
        return centres;
    }

    private static int[] members(int[] kinds, int count) {
        int[] members = new int[count];
        for (int kind : kinds) {
            members[kind]++;
        }
        return members;
    }

    static double[][] means(double[][] looks, int[] kinds, int count) {
        int[] members = members(kinds, count);
        double[][] means = new double[count][looks[0].length];
        for (int look = 0; look < looks.length; look++) {
            double weight = 1.0 / members[kinds[look]];
            for (int value = 0; value < looks[look].length; value++) {
                means[kinds[look]][value] += weight * looks[look][value];
            }
        }
        return means;
    }

    static int nearest(double[][] centres, double[] look) {
        int nearest = 0;
        double least = Double.MAX_VALUE;
        for (int centre = 0; centre < centres.length; centre++) {
            double distance = distance(centres[centre], look);
            if (distance < least) {
                nearest = centre;
                least = distance;
            }
        }
        return nearest;
    }

    static double distance(double[] one, double[] other) {
        double sum = 0;
        for (int value = 0; value < one.length; value++) {
            sum += (one[value] - other[value]) * (one[value] - other[value]);
        }
        return sum;
    }
}
