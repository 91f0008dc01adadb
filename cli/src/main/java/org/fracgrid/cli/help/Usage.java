package org.fracgrid.cli.help;

import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.Form;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command's fields as picocli's model, which lays out the help and writes the shell completion. */
public final class Usage {
    private static final int HELP_WIDTH = 90;
    private static final int OPTIONS_WIDTH = 28;

    private Usage() {}

    public static String help(Form form) {
        CommandSpec spec = spec(form).name("fracgrid " + form.name());
        spec.usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(OPTIONS_WIDTH)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .description(form.summary(), "");
        return new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF) + "\nExamples:\n  "
                + String.join("\n  ", form.exampleLines());
    }

    public static CommandSpec spec(Form form) {
        CommandSpec spec = CommandSpec.create().name(form.name()).interpolateVariables(false);
        for (Field field : form.fields()) {
            if (field.isPositional()) {
                boolean required = field.use() == Field.Use.ARGUMENT;
                spec.addPositional(PositionalParamSpec.builder()
                        .index(String.valueOf(spec.positionalParameters().size()))
                        .arity(required ? "1" : "0..1")
                        .required(required)
                        .paramLabel(field.label())
                        .completionCandidates(Completions.of(field.label()))
                        .type(String.class)
                        .description(field.help())
                        .build());
            } else {
                spec.addOption(option(field));
            }
        }
        return spec;
    }

    private static OptionSpec option(Field field) {
        OptionSpec.Builder option =
                OptionSpec.builder(field.spellings().toArray(String[]::new)).description(field.help());
        return field.use() == Field.Use.FLAG
                ? option.type(boolean.class).arity("0").build()
                : option.type(String.class)
                        .paramLabel(field.label())
                        .completionCandidates(Completions.of(field.label()))
                        .build();
    }
}
