package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shwo carpet -d 1                        | unknown command 'shwo'
            show                                    | expected RULE
            show carpet                             | expected a depth
            show carpet -d                          | --depth needs its DEPTH
            show carpet -d 1 -d 2                   | --depth is given twice
            show carpet -d 1 --colour               | unknown option '--colour'
            show carpet -d 1 extra                  | unexpected argument 'extra'
            show carpet -d -1                       | cannot be negative
            show carpet -d 1..2                     | a range works only for count
            show carpet -d 2+                       | -d:
            show carpte -d 1                        | did you mean 'carpet'?
            show missing.rule -d 1                  | there is no file 'missing.rule'
            show XX/X./X -d 1                       | ragged rows
            show a->ab,b->bc -d 1                   | 'c'
            show a->ab,b->ba,a->aa -d 1             | defined twice
            show a->ab/ba,b->a -d 1                 | 'b'
            show pascal:6 -d 1                      | prime
            show ./nofile -d 1                      | there is no file './nofile'
            show carpet -d 1 --coding nofile.txt    | there is no file 'nofile.txt'
            show squiral --size 3                   | -d
            show carpet --size 1..3                 | a range works only for count
            show fibonacci -d 10^18                 | past the limit
            count carpet X                          | expected a depth
            count carpet X --size 1..3 -d 1..2      | cannot both be ranges
            count carpet X --size 1..3,1..3         | only one number
            measure carpet dimension -d banana      | -d:
            show carpet -d 2 --at 5,5 --size 5      | 9 rows by 9 columns
            show carpet -d 2 --at 5                 | ROW,COL
            show carpet -d 2 --size 0               | at least 1
            show carpet -d 2 --size 2 --to 3,3      | cannot be used together
            show carpet -d 2 --at 4,4 --to 3,3      | before its start
            count carpet X --and X -d 2             | POS=PATTERN
            count carpet X --and 1=X -d 2           | an offset in this grid is written ROW,COL
            count carpet X --up-to abelian -d 2     | rotation, symmetry
            show carpet --along 1 --length 3        | a step in this grid is written ROW,COL
            show carpet --along 1,1                 | needs both
            show carpet --length 3 -d 2             | needs both
            show carpet --along 0,0 --length 3      | --along:
            show carpet --along 1,1 --length 4 -d 1 | leaves the grid
            show carpet --along 1,1 --length 4 --size 2 | cannot be used together
            find carpet X --along 1,1 --length 1..4 | a range works only
            count carpet X --and 0,1..3=X -d 2      | an offset cannot be a range
            show ./src -d 1                         | is a folder
            boxes carpet -d 2 --sizes 2,1..10^4     | past the limit
            count carpet XY -d 2                    | 'Y'
            count carpet [X -d 2                    | never closed
            count carpet X//X -d 2                  | has 3 axes
            count carpet -f missing.txt -d 2        | there is no file 'missing.txt'
            count carpet X -d 5..2                  | ends before it starts
            count carpet X -d 2 --mod 0             | --mod must be at least 1
            count carpet X -d 2 --budget 0          | --budget must be at least 1
            find carpet X -d 2 --skip -1            | --skip must be at least 0
            formula carpet                          | --of QUANTITY
            formula carpet XX --of cells            | cannot be used together
            formula table --solid 0 --touch corner --of components | no formula
            patches carpet --size 1..2 --list       | --list needs one size
            patches carpet --size 10^6 -d 20        | --budget
            patches carpet --size 2 --up-to shear   | rotation, symmetry, abelian
            formula carpet --of patches --by slice  | only by size
            formula carpet --of cells --by size     | only by depth
            measure carpet mass -d 2                | unknown quantity 'mass'
            measure carpet euler -d 2 --touch edge  | face, corner
            measure menger holes -d 2               | only in two axes
            measure hadamard cells -d 2             | --solid
            measure a->ab./.ba,b->aaa/b.b,.->.../... dimension | not computed
            boxes carpet -d 2 --sizes 0             | at least 1
            boxes carpet -d 2 --gliding             | --sizes
            boxes bedford-mcmullen -d 2             | --sizes
            boxes carpet -d 2 --check missing.csv   | there is no file 'missing.csv'
            export carpet -d 2                      | -o
            export carpet -d 2 -o carpet.jpg        | --format
            judge boj-1                             | unknown problem
            list carpte                             | did you mean 'carpet'?
            """)
    void nameTheCause(String commandLine, String cause) {
        assertThat(Outcome.of(commandLine).refusal()).contains(cause);
    }

    @Test
    void nameTheFileLineAndColumn(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.rule"), "// Two symbols\na -> ab\nb -> bc\n");
        assertThat(Outcome.of(List.of("show", file.toString(), "-d", "1"), "").refusal())
                .contains("a.rule", "line 3, column 7", "'c'");
    }

    @Test
    void shortenLongInputAndSpellOutControls() {
        assertThat(Outcome.of("show " + "z".repeat(100_000) + " -d 1").refusal())
                .hasSizeLessThan(300);
        assertThat(Outcome.of("measure carpet \u001b[2J -d 1").refusal())
                .contains("<U+001B>")
                .doesNotContain("\u001b");
    }

    @Test
    void findingNothingIsStatusOne() {
        assertThat(Outcome.of("find dust XX -d 50")).isEqualTo(new Outcome(1, "", ""));
    }

    @Test
    void theTableOfMeasuresGoesOnPastOneThatIsOutOfReach() {
        assertThat(Outcome.of("measure table --solid 0 --touch corner -d 100").answer())
                .containsPattern("(?m)^euler +-?\\d+$")
                .containsPattern("(?m)^components +- \\(.*out of reach")
                .containsPattern("(?m)^dimension +2\\.0{12}$");
    }
}
