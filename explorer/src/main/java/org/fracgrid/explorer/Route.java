package org.fracgrid.explorer;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fracgrid.query.result.Result;

/**
 * One question of the API.
 *
 * @param fields every field that a request may have; a misspelt one must not be passed over, or the answer is to another question
 */
record Route(Lane lane, List<String> fields, Function<Request, Result> answer) {
    /** Each lane has threads of its own, so that neither the picture nor its colours wait behind a count. */
    enum Lane {
        PICTURE,
        COLOURS,
        QUESTION
    }

    static Map<String, Route> all(String startingRule) {
        return Map.ofEntries(
                route("catalogue", Lane.PICTURE, request -> RuleAnswers.catalogue(startingRule)),
                route("numbers", Lane.PICTURE, RuleAnswers::numbers, "text"),
                onRule("rule", Lane.PICTURE, RuleAnswers::rule),
                onRule("grid", Lane.PICTURE, RuleAnswers::grid, "depth"),
                onRule("pattern", Lane.PICTURE, PatternAnswers::pattern, "pattern"),
                onRule("cells", Lane.PICTURE, PictureAnswers::cells, "depth", "at", "size"),
                onRule("show", Lane.PICTURE, PictureAnswers::show, "depth", "at", "size"),
                onRule("tiles", Lane.PICTURE, PictureAnswers::tiles, "depth", "at", "size", "grain"),
                onRule("cubes", Lane.PICTURE, PictureAnswers::cubes, "depth", "at", "size", "grain", "solid"),
                onRule("detail", Lane.PICTURE, PictureAnswers::detail, "depth", "at", "size"),
                onRule("colours", Lane.COLOURS, PictureAnswers::colours, "depth", "level", "layer", "palette"),
                onRule("count", Lane.QUESTION, PatternAnswers::count, "depth", "pattern", "at", "size"),
                onRule("formula", Lane.QUESTION, PatternAnswers::formula, "pattern"),
                onRule("find", Lane.QUESTION, PatternAnswers::find, "depth", "pattern", "at", "size", "skip"),
                onRule("rank", Lane.QUESTION, PatternAnswers::rank, "depth", "pattern", "at"),
                onRule("matches", Lane.QUESTION, PatternAnswers::matches, "depth", "pattern", "at", "size"),
                onRule("measure", Lane.QUESTION, MeasureAnswers::measure, "depth", "quantity", "solid", "touch"),
                onRule("boxes", Lane.QUESTION, MeasureAnswers::boxes, "depth", "sizes", "solid"),
                onRule("info", Lane.QUESTION, FactAnswers::info),
                onRule("patches", Lane.QUESTION, FactAnswers::patches, "largest"),
                onRule("law", Lane.QUESTION, FactAnswers::law),
                onRule("correlate", Lane.QUESTION, FactAnswers::correlate, "depth", "reach", "solid", "values"),
                route("infer", Lane.QUESTION, FactAnswers::infer, Request.DATA, "name", "factor", "crop"));
    }

    private static Map.Entry<String, Route> route(
            String name, Lane lane, Function<Request, Result> answer, String... fields) {
        return Map.entry(name, new Route(lane, List.of(fields), answer));
    }

    private static Map.Entry<String, Route> onRule(
            String name, Lane lane, Function<Request, Result> answer, String... fields) {
        String[] all = Stream.concat(Stream.of("rule", "seed", "coding"), Stream.of(fields))
                .toArray(String[]::new);
        return route(name, lane, answer, all);
    }
}
