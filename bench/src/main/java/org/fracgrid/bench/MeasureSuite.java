package org.fracgrid.bench;

import java.io.IOException;
import java.util.List;

/** Formulas, measures and boxes at sizes that are hard for them. */
final class MeasureSuite {
    private MeasureSuite() {}

    static void targets(Bench bench) throws IOException, InterruptedException {
        for (String arguments : List.of("formula pascal:61 [1]1", "boxes pascal:31 -d 5 --sizes 64")) {
            bench.compare(Job.fracgrid(arguments), Job.helloWorld(), 100);
        }
        for (String arguments : List.of("boxes menger -d 12 --sizes 100", "boxes menger -d 8 --gliding --sizes 243")) {
            bench.compare(Job.fracgrid(arguments), Job.helloWorld(), 400);
        }
        for (String arguments : List.of(
                "measure menger -d 10^6",
                "boxes menger -d 12 --sizes 64",
                "count pascal:61 [1]1 -d 10^18 --mod 10^9+7",
                "measure carpet components --solid . -d 1000",
                "measure table components --solid 0 --touch corner -d 20",
                "boxes fibonacci-2d --solid a -d 18 --sizes 2,3,4,6,8,12,16,32,64",
                "info pascal:61")) {
            bench.compare(Job.fracgrid(arguments), Job.helloWorld(), Bench.NO_TARGET);
        }
    }
}
