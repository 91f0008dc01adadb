package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Runs bash scripts in a folder, with the unpacked distribution's {@code fracgrid} on the PATH. */
final class Shell {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    static final String VERSION = System.getProperty("project.version");
    static final Path ARCHIVE = ROOT.resolve("cli/target/fracgrid-" + VERSION + ".tar.gz");

    private static final Path HOME = ROOT.resolve("cli/target/test-home");
    // Only there to turn a hang into a failure.
    private static final int MOST_MINUTES = 10;
    private static final AtomicBoolean UNPACKED = new AtomicBoolean();

    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();

    Shell(Path folder) {
        this.folder = folder;
        with("PATH", installed().resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        with("XDG_CACHE_HOME", HOME.resolve("cache").toString());
        with("JAVA_HOME", System.getProperty("java.home"));
        with("JAVA_OPTS", "");
        if (!UNPACKED.getAndSet(true)) {
            run("mkdir -p \"$1\" && tar -xzf \"$2\" -C \"$1\"", HOME, ARCHIVE).answer();
        }
    }

    static Path installed() {
        return HOME.resolve("fracgrid-" + VERSION);
    }

    Shell with(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    /** Skips the test without a program, except under CI. */
    void require(String program) {
        boolean found = run("command -v " + program).status() == 0;
        assumeTrue(found || System.getenv("CI") != null, "SKIPPED: " + program + " is not installed");
        assertThat(found).as("%s is installed", program).isTrue();
    }

    /** The arguments are the script's $1, $2 and so on. */
    Outcome run(String script, Object... arguments) {
        try {
            // In a file, the script reaches bash as UTF-8 whatever this JVM's locale is.
            Path scratch = Files.createTempDirectory(ROOT.resolve("cli/target"), "shell");
            Path file = Files.writeString(scratch.resolve("script"), script);
            List<String> command = new ArrayList<>(List.of("bash", "-o", "pipefail", file.toString()));
            Stream.of(arguments).map(String::valueOf).forEach(command::add);
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectInput(new File("/dev/null"))
                    .redirectOutput(scratch.resolve("out").toFile())
                    .redirectError(scratch.resolve("err").toFile());
            builder.environment().putAll(variables);
            Process process = builder.start();
            if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                throw new AssertionError("this hangs: " + script);
            }
            return new Outcome(process.exitValue(), text(scratch.resolve("out")), text(scratch.resolve("err")));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
