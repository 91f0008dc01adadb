package org.fracgrid.cli;

import java.io.IOException;
import java.util.List;
import org.fracgrid.Catalogue;

final class ListCommand implements Command {
    private static final int NAME_WIDTH = 18;

    @Override
    public Syntax syntax() {
        return new Syntax("list", "Lists the built-in rules, or prints one as a rule file.")
                .optionalArgument("NAME", "A built-in rule.")
                .json()
                .examples("", "squiral > squiral.rule");
    }

    @Override
    public int run(Call call) throws IOException {
        Console console = call.console();
        if (call.has("NAME")) {
            return printOne(call, call.text("NAME"));
        }
        if (call.wantsJson()) {
            console.json(json -> json.objects(
                    "rules",
                    Catalogue.entries().iterator(),
                    entry -> json.put("name", entry.name()).put("description", entry.description())));
        } else {
            for (Catalogue.Entry entry : Catalogue.entries()) {
                console.line(entry.name() + " ".repeat(NAME_WIDTH - entry.name().length()) + entry.description());
            }
        }
        return ANSWERED;
    }

    private static int printOne(Call call, String name) throws IOException {
        String file = Catalogue.ruleFile(name);
        if (call.wantsJson()) {
            String description = file.substring("// ".length(), file.indexOf('\n'));
            call.console()
                    .json(json -> json.objects(
                            "rules",
                            List.of(name).iterator(),
                            only -> json.put("name", only)
                                    .put("description", description)
                                    .put("ruleFile", file)));
        } else {
            call.console().print(file);
        }
        return ANSWERED;
    }
}
