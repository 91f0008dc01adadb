package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Values from contests, the OEIS and Walnut. Each line of the data file names its source. */
class PublishedCasesTest {
    @TestFactory
    Stream<DynamicTest> giveThePublishedOutput() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("published.jsonl")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(JsonValues::object)
                    .map(known -> dynamicTest((String) known.get("source"), () -> {
                        List<String> args = ((List<?>) known.get("args"))
                                .stream().map(String.class::cast).toList();
                        assertThat(Outcome.of(args, (String) known.get("input")).answer())
                                .isEqualTo(known.get("output"));
                    }));
        }
    }
}
