package org.fracgrid.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fracgrid.cli.command.Commands;
import org.fracgrid.cli.help.ManPage;
import org.fracgrid.cli.help.Usage;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the distribution's man page and shell completion from the commands' own syntax. The build runs it. */
public final class ShellFiles {
    private ShellFiles() {}

    /** The argument is the distribution's {@code share} folder. */
    public static void main(String[] args) throws IOException {
        write(Path.of(args[0], "man", "man1"), "fracgrid.1", ManPage.text(Commands.forms()));
        write(Path.of(args[0], "bash-completion", "completions"), "fracgrid", completion());
    }

    private static void write(Path folder, String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve(name), text);
    }

    private static String completion() {
        CommandSpec program = CommandSpec.create()
                .name("fracgrid")
                .addOption(OptionSpec.builder("--help").build())
                .addOption(OptionSpec.builder("--version").build());
        for (String name : Commands.names()) {
            program.addSubcommand(name, Usage.spec(Commands.form(name)));
        }
        return AutoComplete.bash("fracgrid", new CommandLine(program));
    }
}
