package org.fracgrid.query.rule;

import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

public final class ListQuestion implements Question {
    private static final int NAME_WIDTH = 18;

    @Override
    public Form form() {
        return new Form("list", "Lists the built-in rules, or prints any rule as a rule file.")
                .optionalArgument("rule", "A built-in rule, or any other RULE.")
                .ruleOptions()
                .budget()
                .examples("", "squiral > squiral.rule", "'1/(1-x-y-x*y) mod 3'");
    }

    @Override
    public Result answer(Call call) {
        if (call.has("rule") || changesRule(call)) {
            return one(call);
        }
        List<Catalogue.Entry> entries = Catalogue.entries();
        return new Result()
                .put(
                        "rules",
                        entries.stream()
                                .map(entry -> entry(entry.name(), entry.description()))
                                .toList())
                .text(out -> {
                    for (Catalogue.Entry entry : entries) {
                        out.line(entry.name()
                                + " ".repeat(NAME_WIDTH - entry.name().length())
                                + entry.description());
                    }
                });
    }

    private static boolean changesRule(Call call) {
        return Stream.of("seed", "coding", "order", "space", "values", "where", "keep", "sample", "budget")
                .anyMatch(call::has);
    }

    private static Result one(Call call) {
        String name = call.text("rule");
        Fractal fractal = call.fractal();
        boolean builtIn = Catalogue.contains(name) && !changesRule(call);
        String file = builtIn ? Catalogue.ruleFile(name) : fractal.toString();
        String description = builtIn ? file.substring("// ".length(), file.indexOf('\n')) : null;
        return new Result()
                .put("rules", List.of(entry(name, description).put("ruleFile", file)))
                .text(out -> out.print(file));
    }

    private static Result entry(String name, @Nullable String description) {
        return new Result().put("name", name).put("description", description);
    }
}
