package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sums, windows, runs, spectra and cascades. In the expected outputs a semicolon ends a line. */
class NumbersCommandsTest {
    @ParameterizedTest(name = "{2}: {0}")
    @CsvSource(delimiter = '|', textBlock = """
        show kron:0.25,0.75 -d 2                                 | 1/16 3/16 3/16 9/16; | The binomial cascade
        measure kron:0.25,0.75 sum -d 100 --size 2^99            | 1/4;                 | The binomial cascade
        show kron:[[1,2],[3,-4]] -d 2                            | 1 2 2 4;3 -4 6 -8;3 6 -4 -8;9 -12 -12 16; | numpy's kron
        measure kron:[[1,2],[3,-4]] sum -d 0..3                  | 0 1;1 2;2 4;3 8;     | The matrix's sum is 2
        measure kron:3,-5 sum -d 10^18 --mod 7                   | 2;                   | -2 has the order 6 modulo 7
        measure carpet porosity -d 3                             | 217/729;             | 1 - (8/9)^3
        measure carpet porosity -d 0..1                          | 0 0;1 1/9;           | 1 - (8/9)^d
        measure rudin-shapiro sum --values 0->1,1->-1 --size 10^18 | 1100562944;        | OEIS A020986, by its recursion
        measure rudin-shapiro sum --values 0->1,1->-1 --size 0..4  | 0 0;1 1;2 2;3 3;4 2; | OEIS A020986
        measure fibonacci sum --values a->1.618,b->1/3 -d 2      | 2677/750;            | The word aba
        measure pascal:3 sum -d 1 --json                         | {"sum":"7"};         | Three rows of binomials
        measure pascal:3 sum -d 1 --solid 2                      | 1;                   | Three rows of binomials
        measure carpet boundary -d 6 --size 500                  | 87668;               | The built grid
        measure carpet Perimeter --size 500 --mod 1000 --json    | {"boundary":"668"};  | The built grid
        measure menger volume -d 2                               | 400;                 | 20^d
        measure carpet area -d 2                                 | 64;                  | 8^d
        measure saltire bonds -d 2 --touch corner                | 24;                  | The entries of its MTX file
        runs carpet -d 4           | length,count;1,248;2,388;3,80;6,88;9,32;18,16;27,16;81,16; | The built grid
        runs carpet -d 4 --solid . | length,count;1,512;3,192;9,72;27,27;                       | The built grid
        runs X./XX/X. -d 1 --axis row --json | {"runs":[{"length":"1","count":"1"},{"length":"3","count":"1"}]}; | The block
        correlate carpet --size 2,3 --lags 1,-1..0               | row,col,sum,pairs;1,-1,1,2;1,0,2,3; | XXX above X.X
        fourier X.XX -d 1 --k=-1..0 | col,real,imaginary,intensity;-1,0,-0.333333333333,0.111111111111;0,1,0,1; | (1 - 1 - i)/3
        fourier kron:1,-1 -d 2 --k 1 --per 2 --json | {"waves":[{"k":["1"],"real":0,"imaginary":0,"intensity":0}]}; | 1 + 1 - 1 - 1
        """)
    void knownAnswers(String commandLine, String lines, String source) {
        assertThat(Outcome.of(commandLine).answer()).as(source).isEqualTo(lines.replace(';', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        measure carpet area2 -d 1                          | sum, porosity and dimension
        measure carpet neighbours:2 -d 1 --touch corner    | share a face
        measure menger area -d 2                           | surface for the faces
        formula menger --of area                           | surface for the faces
        measure fibonacci sum -d 3                         | --values
        measure carpet sum -d 1 --values X->1/2 --mod 5    | fractions
        measure carpet sum --size 1 --values X->1/2 --mod 5 | fraction
        measure carpet sum -d 1 --touch corner             | --touch has no effect
        measure carpet cells -d 1 --values X->0,.->1       | --values has no effect
        measure carpet porosity -d 1 --mod 2               | no integer
        measure carpet dimension --size 9                  | belongs to the rule
        formula carpet --of porosity                       | has no formula
        measure kron:0.25,0.75 sum --size 4                | never settle
        show kron:0.25,0.75 --size 4                       | never settle
        show kron:0.25,half -d 1                           | half
        runs thue-morse -d 3 --axis row                    | one axis
        runs carpet                                        | expected a depth
        runs a->ab,b->ba --solid a -d 10^5                 | past the limit
        runs XX/XX --keep 0.5 -d 3                         | --sample
        correlate thue-morse --lags 1 --values 0->1/2,1->1 | whole number
        correlate thue-morse --lags 1 --values 0->1,1->-1 --solid 1 | names every symbol
        fourier fibonacci -d 5 --k 1                       | --values
        fourier carpet -d 5 --k 1                          | needs 2 numbers
        fourier cantor -d 5 --k 1/3                        | give --k 1 --per 3
        fourier cantor -d 5 --k 0..6/2 --per 5/2           | --per takes whole numbers
        fourier carpet -d 5 --k 1,1 --per 0                | --per
        fourier carpet -d 1 --at 1,1 --size 1 --k 0,0      | every cell here is 0
        fourier menger -d 2 --k 0..1,0..1,0..1 -o a.png    | two axes
        fourier carpet -d 5 --k 0..9999,0..9999            | past the limit
        multifractal kron:1,-2 --q 1                       | the entry -2 is negative
        multifractal kron:[[1,2,3],[4,5,6]] --q 1          | factors are unequal
        multifractal thue-morse --q 1                      | generator or a kron: matrix
        multifractal cantor --q 0..0.5                     | steps of 1
        multifractal cantor --q 0..10^9                    | past the limit
        boxes carpet -d 30 --size 3^29 --sizes 2           | building the cells
        """)
    void refusalsNameTheirCause(String commandLine, String cause) {
        assertThat(Outcome.of(commandLine).refusal()).contains(cause);
    }

    /** The digits are the definitions, evaluated with Python's decimal module. */
    @Test
    void theBinomialCascadeHasItsSpectrum() {
        assertThat(Outcome.of("multifractal kron:1,3 --q=-5,0..2,5,1000").answer())
                .isEqualTo("""
                        q,tau,dimension,alpha,f,hurst
                        -5.000000000000,-10.005924833957,1.667654138993,1.993504252046,0.038403573726,1.801184966791
                        0.000000000000,-1.000000000000,1.000000000000,1.207518749639,1.000000000000,1.207518749639
                        1.000000000000,0.000000000000,0.811278124459,0.811278124459,0.811278124459,1.000000000000
                        2.000000000000,0.678071905113,0.678071905113,0.573533749351,0.468995593589,0.839035952556
                        5.000000000000,2.069262662437,0.517315665609,0.421533247233,0.038403573726,0.613852532487
                        1000.000000000000,415.037499278844,0.415452952231,0.415037499279,0.000000000000,0.416037499279
                        """);
        assertThat(Outcome.of("multifractal cantor --q 0 --json").answer())
                .isEqualTo("{\"spectrum\":[{\"q\":0.000000000000,\"tau\":-0.630929753571,\"dimension\":0.630929753571,"
                        + "\"alpha\":0.630929753571,\"f\":0.630929753571,\"hurst\":null}]}\n");
        assertThat(Outcome.of("multifractal carpet --q 1/2").answer()).isEqualTo("""
                        q,tau,dimension,alpha,f
                        0.500000000000,-0.946394630357,1.892789260714,1.892789260714,1.892789260714
                        """);
    }

    /** The cells of a window, taken as the seed of a rule, are a whole grid at depth 0. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "measure RULE holes --touch corner",
                "measure RULE vertices",
                "measure RULE sum",
                "boxes RULE --sizes 1..7 --offset centred --edges clip",
                "boxes RULE --sizes 2,5 --gliding --scale 2",
                "correlate RULE --lags=-2..2,3",
                "runs RULE --axis row",
                "count RULE X.X"
            })
    void aWindowIsAGridOfItsOwn(String question) {
        for (String rule : new String[] {"carpet", "XXX/X.X/XXX --keep 0.9 --sample 3"}) {
            String window = rule + " -d 4 --at 5,11 --size 23,31";
            String cells = Outcome.of("show " + window).answer().strip().replace('\n', '/');
            assertThat(Outcome.of(question.replace("RULE", window)).answer())
                    .isEqualTo(Outcome.of(question.replace("RULE", "carpet -d 0 --seed=" + cells))
                            .answer());
        }
    }

    @Test
    void aCheckKnowsAPaddedAndCentredImage() {
        String table = "2,2187\n4,729\n8,243\n16,81\n32,27\n64,9\n128,3\n256,3\n512,1\n";
        assertThat(Outcome.of("boxes triangle -d 8 --check -", table).answer())
                .startsWith("occupied boxes, edges pad, offset padded-centred, colours plain\n");
        assertThat(Outcome.of("boxes triangle -d 8 --offset padded-centred --sizes 256")
                        .answer())
                .contains("256,3,0,3");
    }

    @Test
    void aCheckLeavesAConventionAtItsFirstWrongRow() {
        assertThat(Outcome.of("boxes cantor -d 40 --check -", "3,549755813888\n3486784401,1048576\n")
                        .answer())
                .startsWith("occupied boxes, edges pad, offset 0");
    }

    @Test
    void aTableMayHaveSharesOfTheSideOrBeMatlabs() {
        assertThat(Outcome.of("boxes triangle -d 5 --size 16 --scale 3 --check -", "epsilon,counts\n0.5,3\n0.25,9\n")
                        .answer())
                .startsWith("occupied boxes");
        assertThat(Outcome.of("boxes carpet -d 2 --check -", "n =\n\n  64  24  9  4  1\n\nr =\n\n  1  2  4  8  16\n")
                        .answer())
                .startsWith("occupied boxes");
    }
}
