package org.fracgrid.bench;

import java.io.IOException;
import java.util.List;

/** How soon a rule from a power series or a condition is ready. */
final class DerivedSuite {
    private static final List<String> SERIES = List.of("1/(1-x-y-x*y) mod 3", "pascal:8", "pascal:9", "fredkin");

    private DerivedSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        for (String rule : SERIES) {
            bench.compare(
                    new Job("`show '" + rule + "' -d 2`", List.of(Job.LAUNCHER, "show", rule, "-d", "2")),
                    Job.helloWorld(),
                    6);
        }
        bench.compare(Job.fracgrid("show pascal:27 -d 2"), Job.helloWorld(), 20);
        bench.compare(Job.fracgrid("formula menger X --where 2*(x+y+z)=3*(N-1)"), Job.helloWorld(), 5);
    }
}
