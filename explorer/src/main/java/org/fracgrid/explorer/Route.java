package org.fracgrid.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One question of the API.
 *
 * @param fields every field that a request may have; a misspelt one must not be passed over, or the answer is to another question
 */
record Route(Lane lane, List<String> fields, Function<Request, Answer> answer) {
    /** Each lane has threads of its own, so that the picture never waits behind a count. */
    enum Lane {
        PICTURE,
        QUESTION
    }

    static Map<String, Route> all(String startingRule) {
        return Map.ofEntries(
                Map.entry(
                        "catalogue",
                        new Route(Lane.PICTURE, List.of(), request -> RuleAnswers.catalogue(startingRule))),
                Map.entry("numbers", new Route(Lane.PICTURE, List.of("text"), RuleAnswers::numbers)),
                onRule("rule", Lane.PICTURE, RuleAnswers::rule),
                onRule("pattern", Lane.PICTURE, PatternAnswers::pattern, "pattern"),
                onRule("cells", Lane.PICTURE, PictureAnswers::cells, "depth", "at", "size"),
                onRule("show", Lane.PICTURE, PictureAnswers::show, "depth", "at", "size"),
                onRule("colours", Lane.QUESTION, PictureAnswers::colours, "depth", "layer", "palette"),
                onRule("count", Lane.QUESTION, PatternAnswers::count, "depth", "pattern", "at", "size"),
                onRule("formula", Lane.QUESTION, PatternAnswers::formula, "pattern"),
                onRule("find", Lane.QUESTION, PatternAnswers::find, "depth", "pattern", "at", "size", "skip"),
                onRule("rank", Lane.QUESTION, PatternAnswers::rank, "depth", "pattern", "at"),
                onRule("matches", Lane.QUESTION, PatternAnswers::matches, "depth", "pattern", "at", "size"),
                onRule("measure", Lane.QUESTION, MeasureAnswers::measure, "depth", "quantity", "solid", "touch"),
                onRule("boxes", Lane.QUESTION, MeasureAnswers::boxes, "depth", "sizes", "solid"));
    }

    private static Map.Entry<String, Route> onRule(
            String name, Lane lane, Function<Request, Answer> answer, String... fields) {
        List<String> all = new ArrayList<>(List.of("rule", "seed", "coding"));
        all.addAll(List.of(fields));
        return Map.entry(name, new Route(lane, all, answer));
    }
}
