package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users have stored must give the grid that it gave then. Add rows and files, and never change one. */
class StoredFilesTest {
    private static final String FOLDER = "src/test/resources/org/fracgrid/cli/stored/";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format-1/drawn.rule | 2 | .X.X.X.X./XXX...XXX/.X.X.X.X./X.XX.XX.X/........./X.XX.XX.X/.X.X.X.X./XXX...XXX/.X.X.X.X.
            format-1/generator.txt | 2 | X.X...X.X/.X.....X./X.X...X.X/...X.X.../....X..../...X.X.../X.X...X.X/.X.....X./X.X...X.X
            format-1/hilbert.rule | 2 | ┌┐┌┐/│└┘│/└┐┌┘/─┘└─
            format-1/layers.rule | 2 | XXXX/X.X./XX../X...//X.X./..../X.../....//XX../X.../..../....//X.../..../..../....
            format-1/menger.rule | 1 | XXX/X.X/XXX//X.X/.../X.X//XXX/X.X/XXX
            format-1/paperfolding-2d.rule | 2 | 0121/0031/3010/2000
            format-1/rudin-shapiro.rule | 2 | 0001
            format-1/windows.rule | 2 | abbabaab/baababba/baababba/abbabaab/baabbaab/abbaabba/abbaabba/baabbaab
            format-2/block-coding.rule | 2 | XX..XX..XX.
            format-2/guess.rule | 2 | 0100
            format-2/hadamard.rule | 2 | ++++/+-+-/++--/+--+
            format-2/series.rule | 2 | 1111/1230/1322/1020
            format-2/signs.rule | 2 | 1--1
            format-2/steps.rule | 2 | XXXXXX/X.XX.X/XXXXXX/XXX.../X.X.../XXX...
            format-2/still-seed.rule | 2 | 000000000
            format-2/uneven.rule | 2 | aba/cdc/aba
            """)
    void aRuleFileOfAnEarlierFormatOpens(String file, String depth, String grid) {
        assertThat(shown(FOLDER + file, depth)).isEqualTo(grid);
    }

    /** Files and links hold these names. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            carpet | 2 | XXXXXXXXX/X.XX.XX.X/XXXXXXXXX/XXX...XXX/X.X...X.X/XXX...XXX/XXXXXXXXX/X.XX.XX.X/XXXXXXXXX
            dust | 2 | X.X...X.X/........./X.X...X.X/........./........./........./X.X...X.X/........./X.X...X.X
            cantor | 4 | X.X...X.X.........X.X...X.X...........................X.X...X.X.........X.X...X.X
            vicsek | 2 | ....X..../...XXX.../....X..../.X..X..X./XXXXXXXXX/.X..X..X./....X..../...XXX.../....X....
            saltire | 2 | X.X...X.X/.X.....X./X.X...X.X/...X.X.../....X..../...X.X.../X.X...X.X/.X.....X./X.X...X.X
            triangle | 3 | X......./XX....../X.X...../XXXX..../X...X.../XX..XX../X.X.X.X./XXXXXXXX
            h | 2 | X.X...X.X/XXX...XXX/X.X...X.X/X.XX.XX.X/XXXXXXXXX/X.XX.XX.X/X.X...X.X/XXX...XXX/X.X...X.X
            bedford-mcmullen | 2 | ....X..../...X.X.../.X.....X./X.X...X.X
            menger | 1 | XXX/X.X/XXX//X.X/.../X.X//XXX/X.X/XXX
            dust-3d | 1 | X.X/.../X.X//.../.../...//X.X/.../X.X
            plane:5,3 | 1 | 00000/01110/01110/01110/00000
            hadamard | 3 | ++++++++/+-+-+-+-/++--++--/+--++--+/++++----/+-+--+-+/++----++/+--+-++-
            haferman | 2 | 111010111/111101111/111010111/010111010/101111101/010111010/111010111/111101111/111010111
            squiral | 2 | 010101010/111000111/010101010/101101101/000000000/101101101/010101010/111000111/010101010
            chair | 3 | 12121210/01230103/10121032/03010303/12103212/01030323/10321032/03030303
            table | 3 | 10210210/30231130/02023310/11110230/33330210/02021130/10213310/30230230
            thue-morse | 4 | 0110100110010110
            thue-morse-2d | 3 | 01101001/10010110/10010110/01101001/10010110/01101001/01101001/10010110
            period-doubling | 4 | 0100010101000100
            rudin-shapiro | 4 | 0001001000011101
            paperfolding | 4 | 1101100111001001
            paperfolding-2d | 3 | 01210321/00310231/30103210/20003311/03210121/13201120/32103010/22002000
            hilbert | 3 | ┌┐┌┐┌┐┌┐/│└┘││└┘│/└┐┌┘└┐┌┘/┌┘└──┘└┐/│┌─┐┌─┐│/└┘┌┘└┐└┘/┌┐└┐┌┘┌┐/┘└─┘└─┘└
            """)
    void aCatalogueNameKeepsItsGrid(String name, String depth, String grid) {
        assertThat(shown(name, depth)).isEqualTo(grid);
    }

    private static String shown(String rule, String depth) {
        return Outcome.of(List.of("show", rule, "-d", depth), "")
                .answer()
                .strip()
                .replace('\n', '/');
    }
}
