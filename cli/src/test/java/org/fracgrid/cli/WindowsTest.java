package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Windows of the limit grid, and ranges of windows. */
class WindowsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "show fibonacci-2d --at 3,5 --size 4,7",
                "count carpet XX --at 5,5 --to 40,50",
                "find chair 01 --size 9",
                "find fibonacci aab --skip 3",
                "find fibonacci aab --at 8",
                "find fibonacci aab --at 7 --skip 2",
                "export carpet --size 5 --format csv -o -"
            })
    void withoutADepthIsAsAtALargeOne(String commandLine) {
        assertThat(Outcome.of(commandLine).answer())
                .isNotEmpty()
                .isEqualTo(Outcome.of(commandLine + " -d 20").answer());
    }

    @Test
    void aWordThatNeverOccursIsStatusOne() {
        assertThat(Outcome.of("find fibonacci bb")).isEqualTo(new Outcome(1, "", ""));
    }

    @Test
    void aLimitOfNoneStillTellsWhetherThereIsAny() {
        assertThat(Outcome.of("find dust X -d 2 --limit 0")).isEqualTo(new Outcome(0, "", ""));
        assertThat(Outcome.of("find dust XX -d 2 --limit 0").status()).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count carpet XX --size N",
                "count carpet X/X --at 2,N --size 5",
                "count carpet X --at N,1 --to 30,30 --mod 7",
                "count fibonacci-2d a --to 4,N",
                "count vicsek X --at N,0 -d 3",
                "count carpet X --along 1,2 --length N",
                "count carpet X --at 0,N --along 1,1 --length 20",
                "measure carpet euler --size N",
                "measure pascal:5 sum --at N,1 --to 30,30 --mod 7",
                "measure dust porosity --size 2 -d N"
            })
    void aRangeHasALineForEachWindow(String arguments) {
        assertThat(Outcome.of(arguments.replace("N", "1..12")).answer())
                .isEqualTo(IntStream.rangeClosed(1, 12)
                        .mapToObj(n -> n + " "
                                + Outcome.of(arguments.replace("N", "" + n)).answer())
                        .collect(Collectors.joining()));
    }

    @Test
    void aRangeOfSizesMayStartAtZero() {
        assertThat(Outcome.of("count cantor X --size 0..1 --json").answer())
                .isEqualTo("{\"results\":[{\"n\":\"0\",\"count\":\"0\"},{\"n\":\"1\",\"count\":\"1\"}]}\n");
    }
}
