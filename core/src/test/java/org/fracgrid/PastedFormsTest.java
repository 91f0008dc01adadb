package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.StringJoiner;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What other programs print, and what people copy from papers. A tilde stands for a line end. */
class PastedFormsTest {
    private static String lines(String text) {
        return text.replace('~', '\n');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        [[np.int64(1), np.int64(1)], [np.int64(1), np.int64(0)]] | 11/10
        [np.True_, np.False_, np.True_] | 101
        array([1, 1, 0], dtype=uint8) | 110
        array([[1, 1],~       [1, 0]],~      shape=(2, 2), dtype=uint8) | 11/10
        tensor([[1., 1.], [1., 0.]], dtype=torch.float64) | 11/10
        ans =~~     1     1~     1     0~ | 11/10
        A =~~  2×2 logical array~~   1   1~   1   0 | 11/10
        A(:,:,1) =~~     1     1~     1     0~~~A(:,:,2) =~~     1     0~     0     0 | 11/10//10/00
        v =~~  Columns 1 through 3~~     1     0     1~~  Column 4~~     1~ | 1011
        2×3 Matrix{Int64}:~ 1  1  0~ 1  0  1 | 110/101
        3-element Vector{Int64}:~ 1~ 0~ 1 | 101
        2×2×2 BitArray{3}:~[:, :, 1] =~ 1  1~ 1  0~~[:, :, 2] =~ 1  0~ 0  0 | 11/10//10/00
        [1 1; 1 0;;; 1 0; 0 0] | 11/10//10/00
        1 1; 1 0;;; 1 0; 0 0 | 11/10//10/00
        [1; 0;;] | 1/0
        [[1 1;1 0];[0 1;1 1]] | 11/10/01/11
        `     [,1] [,2]~[1,]    1    1~[2,]    1    0` | 11/10
        `     [,1] [,2]~[1,] "X"  "X" ~[2,] "X"  "." ` | XX/X.
        , , 1~~     [,1] [,2]~[1,]    1    1~~, , 2~~     [,1] [,2]~[1,]    1    0~ | 11//10
        [1] 0 1 1 0 | 0110
        ` [1] 0 1 1~ [4] 0 1` | 01101
        [1] 1 1~[1] 1 0 | 11/10
        [1]  TRUE FALSE  TRUE | 101
        "sep=;"~1;1~1;0 | 11/10
        `# my grid, 2 by 2~# of ones~1 1~1 0~# the end~` | 11/10
        `# x,y,z~1,1~1,0` | 11/10
        `# 0~0 #` | #0/0#
        `#C a corner~x = 3, y = 3, rule = B3/S23~2o2$~obo!` | XX./.../X.X
        """)
    void aPrintedArrayIsAGeneratorAndAPattern(String text, String plain) {
        Fractal fractal = Fractal.parse(plain);
        assertThat(Fractal.parseRuleFile(lines(text), "file")).isEqualTo(fractal);
        assertThat(fractal.atDepth(2).count(Stencil.parseDrawing(lines(text), "file")))
                .isPositive()
                .isEqualTo(fractal.atDepth(2).count(Stencil.parse(plain)));
    }

    @Test
    void aMarkdownFenceIsNoRow() {
        assertThat(Fractal.parse("```text\nX.\nXX\n```\n")).isEqualTo(Fractal.named("triangle"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"WordMorphism: 1->10, 0->00", "array([1, 0])", "rule = {1: [1, 0]}", "ans =\n\n   1   0"})
    void aChoiceOfSpacesLeavesPrintoutsAlone(String text) {
        assertThat(RuleParser.STANDARD.withSpace(".").parse(text)).isEqualTo(Fractal.parse("10"));
    }

    @Test
    void anIndexOfRIsNoSet() {
        assertThat(Fractal.named("thue-morse")
                        .count(Stencil.parse("[1] 0 1 1 0"))
                        .at(10))
                .isEqualTo(171);
    }

    @Test
    void aLifePatternFitsAnyRule() {
        Stencil corner = Stencil.parseDrawing("x = 2, y = 2\n2o$ob!", "file");
        assertThat(Fractal.parse("111/101/111").count(corner).at(3)).isEqualTo(73);
    }

    @Test
    void aPrintedMatrixMayFollowKron() {
        assertThat(Fractal.parse("kron:\n2×2 Matrix{Float64}:\n 0.5  10.0\n 1.0  -2.5"))
                .isEqualTo(Fractal.parse("kron:1/2 10; 1 -5/2"));
    }

    /** The first two are OEIS A053838 and A189640. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        0->012, 1->120 and 2->201 | 2 | 012120201
        0 --> 001, 1 --> 101 | 2 | 001001101
        0->01, and 1->10 | 2 | 0110
        a->and n->nna d->dda | 1 | and
        {0 \\[Rule] {0, 1}, 1 \\[Rule] {1, 0}} | 2 | 0110
        {np.int64(0): array([0, 1]), np.int64(1): array([1, 0], dtype=uint8)} | 2 | 0110
        axiom A~A=ABA~B=BBB | 2 | ABABBBABA
        Axiom: B~A = AB~B = A | 3 | ABA
        1->[1,-1], -1->[-1,1] | 2 | 1--1
        [1] -> 10, 0 -> 01 | 2 | 1001
        .=. | 1 | .=.
        1 -> [11/10], 0 -> [00/00] | 2 | 1111/1010/1100/1000
        WordMorphism: 0->0,11, 11->0 | 3 | 0b00b
        WordMorphism: 0->01, 1->12, 12->0,12 | 3 | 01c0c
        A -> A+B~B -> A-B | 2 | A+B+A-B
        F->F+F-F-F+F | 2 | F+F-F-F+F+F+F-F-F+F-F+F-F-F+F-F+F-F-F+F+F+F-F-F+F
        F->F+F then F->F-F | 2 | F-F+F-F
        X->X.X | 2 | X.X...X.X
        0->000,1->101 | 2 | 101000101
        a->aa,b->bb | 2 | aaaa
        a->aa,b->ba then a->ab,b->bb | 2 | abab
        seed: 0~0->000,1->101 | 1 | 000
        rule-90 | 2 | 00001000/00010100/00100010/01010101
        builtin:Cantor | 1 | X.X
        """)
    void aRuleIsReadAsItIsWrittenElsewhere(String text, int depth, String grid) {
        Fractal rule = Fractal.parse(lines(text));
        assertThat(Shown.inline(rule, depth)).isEqualTo(grid);
        assertThat(Fractal.parse(rule.toString())).isEqualTo(rule);
    }

    @Test
    void rule90IsItsAutomaton() {
        String[] rows = Shown.inline(Fractal.named("rule-90"), 5).split("/", -1);
        BigInteger cells = BigInteger.ONE.shiftLeft(31);
        for (String row : rows) {
            assertThat(new BigInteger(row, 2)).isEqualTo(cells);
            cells = cells.shiftLeft(1).xor(cells.shiftRight(1));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        [[1 1;1 0] [0 1;1 1]] | character 12: matrices side by side
        [[1 1], [1 0]; [0 1], [1 1]] | matrices side by side
        [1; 1;; 1; 0] | these semicolons
        2×9 Matrix{Int64}:~ 1  …  1~ 1  …  0 | line 2, column 5: this printout leaves cells out
        A =~~  Columns 1 through 2~~   1   1~   1   0~~  Column 3~~   1~   1 | groups of columns
        `     [,1] [,2]~[1,]    1    1~     [,3] [,4]~[1,]    1    0` | groups of columns
        Substitution 2d: {0: [[0, 1], [0, 0]], 1: [[1, 1], [1, 0]]} | slabbe
        WordMorphism: 0->11, 1->0, 11->1 | one letter or several
        x = 1, y = 2~2o! | this run leaves
        x = 2, y = 2~2o$o | cut short
        10 0~0 10 | put numbers in brackets
        The carpet~XXX~X.X | looks like a heading
        XX X. | one row or several
        1,1,inf~1,0,1 | the field 'inf' is no cell
        1;0;1~NaN;1;1 | the field 'NaN' is no cell
        F->F+G | add G->G
        `a->ab|ba,b->aa` | write 'or' between
        F->F+1 | add 1->1
        0->0+1,1->10 | unknown symbol '+'
        a->(ab),b->(ba) | unknown symbol '('
        a->'ab',b->'ba' | unknown symbol
        F->F+F-F. | a full stop
        F->F[+F]F | use ( )
        0.25,0.75 | write kron:
        [[1,2],[3,4]] | write kron:
        1/3,2/3 | write kron:
        kron:1,(2) | a spreadsheet writes a negative number so
        kron:~#DIV/0!,1~2,3 | a spreadsheet's error
        kron:~weights by row~1,2 | not 'weights'
        A = 110 | this line is ambiguous
        kron:0,25;0,75 | decimal commas
        kron:~,0,1~0,0.5,0.5 | a field is empty
        sierpinski | 'carpet' or 'triangle' or 'rule-90'?
        sierpinsky carpet | did you mean 'carpet'?
        gasket | 'triangle' or 'rule-90'?
        sponge | did you mean 'menger'?
        dragon | did you mean 'paperfolding'?
        """)
    void whatHasTwoReadingsIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> Fractal.parse(lines(text))).hasMessageContaining(cause);
    }

    @Test
    void cellsThatSpellTheNumberOfASymbolAreRefused() {
        Fractal pascal = Fractal.named("pascal:11");
        String both = "write 'a' for the number, or '[1][0]'";
        assertThatThrownBy(() -> pascal.count(Stencil.parse("10"))).hasMessageContaining(both);
        assertThatThrownBy(() -> pascal.count(Stencil.parseDrawing("10\n", "file")))
                .hasMessageContaining(both);
        assertThatThrownBy(() -> pascal.withSolid("3,10")).hasMessageContaining(both);
        assertThatThrownBy(() -> pascal.withSeed("10")).hasMessageContaining("'{1,0}'");
        assertThat(pascal.withSeed("{1,0}").seed()).hasToString("10");
        assertThat(pascal.withSolid("[1][0]").solidSymbols()).containsExactly("0", "1");
        assertThat(pascal.count(Stencil.parse("a")).at(1)).isEqualTo(9);
        assertThat(pascal.count(Stencil.parse("[1][0]")).at(1)).isEqualTo(10);
        assertThat(pascal.count(Stencil.parse("11")).at(1)).isEqualTo(1);
    }

    @Test
    void singleSpacesBetweenOneLetterMayBeBackground() {
        assertThatThrownBy(() -> Stencil.parseDrawing("X X\n", "file"))
                .isInstanceOfSatisfying(
                        InvalidInputException.class, e -> assertThat(e.hint()).contains(Hint.SPACE));
        assertThat(Stencil.parseDrawing("1 1\n", "file")).isEqualTo(Stencil.parse("11"));
    }

    @Test
    void aRuleOfManyHiddenSymbolsReadsBack() {
        StringBuilder text = new StringBuilder();
        StringJoiner coding = new StringJoiner(",");
        for (int symbol = 0; symbol < 20_000; symbol++) {
            text.appendCodePoint(0x4E00 + symbol)
                    .append("->")
                    .appendCodePoint(0x4E00 + (symbol + 1) % 20_000)
                    .append("一\n");
            coding.add(Character.toString(0x4E00 + symbol) + "->" + symbol % 3);
        }
        assertThatThrownBy(() -> Fractal.parse(text.toString())).isInstanceOf(LimitException.class);
        Fractal rule = RuleParser.STANDARD.withCoding(coding.toString()).parse(text.toString());
        assertThat(Fractal.parse(rule.toString())).isEqualTo(rule);
        assertThat(Shown.inline(rule, 2)).isEqualTo("2010");
    }
}
