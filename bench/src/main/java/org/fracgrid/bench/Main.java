package org.fracgrid.bench;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named suites, or all, from the root of a checkout. The status is 1 if a target was missed. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws Exception {
        Map<String, Bench.Suite> suites = new LinkedHashMap<>();
        suites.put("start", QuestionSuite::startUp);
        suites.put("count", CountSuite::targets);
        suites.put("show", ShowSuite::run);
        suites.put("depths", QuestionSuite::everyDepth);
        suites.put("shapes", ShapeSuite::run);
        suites.put("pairs", PairSuite::run);
        suites.put("laws", LawSuite::run);
        suites.put("derived", DerivedSuite::run);
        suites.put("numbers", NumbersSuite::run);
        suites.put("random", RandomSuite::run);
        suites.put("cliffs", CliffSuite::run);
        suites.put("infer", InferSuite::run);
        suites.put("measures", QuestionSuite::measures);
        suites.put("hard", MeasureSuite::targets);
        suites.put("export", ExportSuite::run);
        suites.put("batch", QuestionSuite::batch);
        suites.put("python", PythonSuite::run);
        suites.put("explorer", ExplorerSuite::run);
        suites.put("growth", CountSuite::growth);
        List<String> chosen = args.length == 0 ? List.copyOf(suites.keySet()) : List.of(args);
        if (!suites.keySet().containsAll(chosen)) {
            System.err.println("the suites are " + String.join(", ", suites.keySet()));
            System.exit(2);
        }
        Bench bench = new Bench();
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
        try {
            for (String name : chosen) {
                bench.startTable(name);
                requireNonNull(suites.get(name)).run(bench);
            }
        } finally {
            bench.cleanUp();
        }
        System.exit(bench.missedAny() ? 1 : 0);
    }
}
