package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short seeded run of Jazzer on {@link Readers}. The properties fuzz.runs and fuzz.seed make it a longer or another one. */
class FuzzIT {
    /** Traced, the searches behind {@code infer} take seconds for one input, and their coverage draws the fuzzer from the readers. */
    private static final String UNTRACED = String.join(
            ":",
            "org.fracgrid.internal.exact.work.*",
            "org.fracgrid.internal.read.infer.BlockSearch",
            "org.fracgrid.internal.read.infer.Effort",
            "org.fracgrid.internal.read.infer.MorphismSearch",
            "org.fracgrid.internal.read.infer.Sample");

    @Test
    void noInputCrashesAReader(@TempDir Path folder) throws IOException {
        Path corpus = Files.createDirectory(folder.resolve("corpus"));
        for (int reader = 0; reader < Readers.ALL.size(); reader++) {
            List<byte[]> samples = Readers.ALL.get(reader).samples();
            for (int i = 0; i < samples.size(); i++) {
                try (OutputStream file = Files.newOutputStream(corpus.resolve(reader + "-" + i))) {
                    file.write(reader);
                    file.write(samples.get(i));
                }
            }
        }
        String runs = System.getProperty("fuzz.runs", "30000");
        Outcome outcome = new Shell(folder)
                .run(
                        """
                "$JAVA_HOME/bin/java" -Xmx512m -cp "$1" com.code_intelligence.jazzer.Jazzer --target_class="$2" \\
                  --instrumentation_includes='org.fracgrid.**' --instrumentation_excludes="$5" \\
                  -seed="$3" -runs="$4" -max_len=400 -timeout=120 corpus 2>&1 | tail -n 60
                """,
                        System.getProperty("java.class.path"),
                        Readers.class.getName(),
                        System.getProperty("fuzz.seed", "1"),
                        runs,
                        UNTRACED);
        assertThat(outcome.answer()).contains("Done " + runs + " runs");
    }
}
