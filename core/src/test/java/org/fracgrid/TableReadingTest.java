package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.fracgrid.internal.read.text.table.CountTable;
import org.fracgrid.model.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableReadingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2,82680\n16,1768",
                "size;count\n2;82680\n16;1768\n",
                "Carpet, depth 6\n\nBox size\tCount\n2.0\t82680.0\n16.0\t1768.0\n\t\n",
                "2 82680\n  16   1768",
                "2,0;82680,0\n16,0;1768,0",
                "\"2\",\"82,680\"\n\"16\",\"1,768\"",
                "2;82.680\n16;1.768",
                "2\t82 680\n16\t1 768",
                "2.000,82680.000\n16.000,1768.000",
                "count,size\n82680,2\n1768,16",
                ",size,count\n0,2,82680\n1,16,1768",
                "size,occupied,full,mixed\n2,82680,5,5\n16,1768,0,0",
                "Taille,Nombre\n2,82680\n16,1768",
                " ,Label,C2,C16,D\n1,carpet.png,82680,1768,1.84",
                "C2\tC16\n82680\t1768",
                "# size count\n2.0000e+00 8.2680e+04\n1.6000e+01 1.7680e+03",
                "sep=;\nsize;count\n2;82680\nsize;count\n16;1768\nTotal;84448",
                "sep=;\n2;82,680\n16;1,768",
                "\"sep=:\"\ncount:size\n82680:2\n1768:16",
                "# count size\n82680,2\n1768,16",
                "# number of boxes, box size\n82680 2\n1768 16",
                "# count and size\n# of the carpet\n82680\t2\n1768\t16",
                "# box size and what was counted at 6 levels\n2 82680\n16 1768\n# the end",
                "# the count for each size\n2 82680\n16 1768",
                "% 729 729\n2 82680\n16 1768",
                "count size\n82680,2\n1768,16",
                "n =\n\n  82680  1768\n\nr =\n\n  2  16\n",
                ",2,82680\n,16,1768",
                "| size | count |\n| 2 | 82680 |\n| 16 | 1768 |",
                "| size | count |\n|---:|---:|\n| 2 | 82680 |\n| 16 | 1768 |",
                "size,2,16\ncount,82680,1768",
                "Counts\t82680\t1768\nBox sizes\t2\t16\nlog count\t11.3\t7.5",
                "sizes = [2, 16]\ncounts = [82680, 1768]",
                "   size  count\n0     2  82680\n1    16   1768",
                "   size  box count\n1     2      82680\n2    16       1768\n\n[2 rows x 2 columns]",
                "    0      1\n0   2  82680\n1  16   1768",
                "size\n2     82680\n16     1768\nName: count, dtype: int64",
                "[[    2 82680]\n [   16  1768]]",
                "array([[    2., 82680.],\n       [   16.,  1768.]], dtype=float32)",
                "[(2, np.int64(82680)), (16, np.int64(1768))]",
                "{2: 82680, 16: 1768}",
                "[2 82680; 16 1768]",
                "size 2, count 82680\nsize 16, count 1768",
                "Image size 729\nBox size: 2, Count: 82,680\nBox size: 16, Count: 1,768\nD = 1.85",
                "2: 82680\n16: 1768",
                "size=2,count=82680\nsize=16,count=1768",
                "r = 2: 82680 boxes\nr = 16: 1768 boxes",
                "count: 82680 size: 2\ncount: 1768 size: 16",
                "size,count\n2,82680\n16,1768\n\nFractal dimension: 1.85\nR^2 = 0.99",
                "2 82680\n16 1768\n-------\nElapsed time is 0.1 seconds (2 sizes).",
                "2 82680\n16 1768\n(2 rows)"
            })
    void tablesAreReadAsProgramsSaveThem(String text) {
        assertThat(read(text)).hasToString("{2=82680, 16=1768}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 4\n64 24 9",
                "1;2;4\n64;24;9\nSlope: -1.4",
                "n =\n\n    64    24     9\n\n\nr =\n\n     1     2     4\n",
                ">> r, n\nr =\n  Columns 1 through 2\n\n 1 2\n\n  Column 3\n\n 4\nn =\n  Columns 1 and 2:\n 64 24\n  Column 3:\n 9\n>>",
                "sizes =\n 1\n 2\n 4\ncounts =\n 64\n 24\n 9",
                "Size,1,2,4\nN,64,24,9",
                "[1 2 4]\n[64 24  9]",
                "[[ 1  2  4]\n [64 24  9]]",
                "(array([1, 2, 4]), array([64, 24,\n        9]))",
                "counts: [64, 24, 9]\nsizes: [1, 2, 4]",
                "{'size': [1, 2, 4], 'count': [64, 24, 9]}"
            })
    void aTableMayLieOnItsSide(String text) {
        assertThat(read(text)).hasToString("{1=64, 2=24, 4=9}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "epsilon,counts\n1,1\n0.3333333333333333,8\n0.037037037037037035,512",
                "1.0000 1\n0.3333 8\n0.0370 512",
                "1;1\n0,333;8\n0,03704;512",
                "1,1\n1/3,8\n1/27,512",
                "1.000000000000000000e+00 1.0e+00\n3.333333333333333148e-01 8.0e+00\n3.703703703703703498e-02 5.12e+02",
                "{1.0: 1, 0.33333334: 8, 0.03703704: 512}"
            })
    void sizesBelowOneAreSharesOfTheSide(String text) {
        assertThat(read(text)).hasToString("{27=1, 9=8, 1=512}");
    }

    @Test
    void aShareNeedsOneSide() {
        assertThat(read("0.5,3\n0.25,9\n0.125,27", 16, 16)).hasToString("{8=3, 4=9, 2=27}");
        assertThatThrownBy(() -> read("0.5,3", 16, 32)).hasMessageContaining("sides differ");
    }

    private static Map<BigInteger, BigInteger> read(String text) {
        return read(text, 27, 27);
    }

    private static Map<BigInteger, BigInteger> read(String text, long... sides) {
        return CountTable.read(
                text,
                "table",
                Arrays.stream(sides).mapToObj(BigInteger::valueOf).toList());
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("0.1,60\n0.5,4", "no whole number of cells"),
                Arguments.of("0.5000,4", "no whole number of cells"),
                Arguments.of("0.3333,8\n3,64", "line 2, column 1: sizes below 1 are shares"),
                Arguments.of("r =\n 1 2\nn =\n 1.0e+04 *\n 3.2768 0.8268", "line 4: the numbers below are scaled"),
                Arguments.of("# log size, log count\n1 5\n2 3", "logarithms"),
                Arguments.of("", "holds no table"),
                Arguments.of("hello\nworld", "holds no table"),
                Arguments.of("0,5\n2,4", "line 1: a box size must be at least 1"),
                Arguments.of("2,8268O\n3,4", "line 1, column 2"),
                Arguments.of("2,5\nl6,4", "line 2, column 1"),
                Arguments.of("size,count\nl6,4\n2,5", "line 2, column 1"),
                Arguments.of("2;4.000\n3;12", "ambiguous"),
                Arguments.of("size,count\n#DIV/0!,5\n4,3", "line 2, column 1"),
                Arguments.of("#N/A,5\n4,3", "line 1, column 1"),
                Arguments.of("2,5\n#NAME?,3", "line 2, column 1"),
                Arguments.of("2,5\n#####,3", "line 2, column 1"),
                Arguments.of("2,4.5", "whole number"),
                Arguments.of("2,-4", "whole number"),
                Arguments.of("2,8.27E+04", "rounded"),
                Arguments.of("size,count\n2,82,680", "3 fields"),
                Arguments.of("2,82,680", "there are 3"),
                Arguments.of("2,82,680\n4,23,340", "there are 3"),
                Arguments.of("size count\n2 82 680\n4 23 340", "3 fields"),
                Arguments.of("size,1,2,4\ncount,64,24", "line 2: there are 2 counts here, but line 1 has 3 sizes"),
                Arguments.of("size,1,2,4\ncount,64,24,x", "line 2, column 4"),
                Arguments.of("size 1, count 64\nsize 2, count NaN", "line 2: this line has a size but no count"),
                Arguments.of("size 1, count 6.5", "whole number"),
                Arguments.of("[[1 64]\n [2 nan]]", "not 'nan'"),
                Arguments.of("{2: 2->4, :) 8}", "line 1"),
                Arguments.of("2,5\nNaN,4", "line 2, column 1"),
                Arguments.of("2,5\n2,6", "different count"),
                Arguments.of("2,5\n3,", "an empty field"),
                Arguments.of("log size,log count\n1,5\n2,3", "logarithms"));
    }

    @Test
    void aRefusalCarriesItsPlace() {
        assertThatThrownBy(() -> read("size,count\n2,5\n3,x"))
                .isInstanceOfSatisfying(InvalidInputException.class, error -> {
                    assertThat(error.line()).hasValue(3);
                    assertThat(error.column()).hasValue(2);
                });
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aDoubtfulTableIsRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
