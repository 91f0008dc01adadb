package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RandomReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a->ab or ba, b->aa | a -> ab or ba
        a->aa (0.99) or bb (1/100), b->aa | a -> aa (99/100) or bb (1/100)
        a->aa(0.25) or bb(75%) b->aa | a -> aa (1/4) or bb (3/4)
        a->ab or ba,b->a | a -> ab or ba
        a->a b or b a or bb,b->aa | a -> ab or ba or bb
        a->ab/b. or [[a,a],[b,b]],b->aa/aa | a -> ab/b. or aa/bb
        o->or or ro,r->or | o -> or or ro
        a->ab or ba,b->aa then a->aa,b->ab or bb | b -> ab or bb
        """)
    void anEntryMayOfferSeveralBlocks(String text, String line) {
        Fractal rule = Fractal.parse(text);
        assertThat(rule.isRandom()).isTrue();
        assertThat(rule.toString().lines()).contains(line);
        assertThat(Fractal.parse(rule.toString())).isEqualTo(rule);
    }

    @Test
    void blocksMayBeDrawn() {
        assertThat(Fractal.parse("X ->\nXX\nX.\n(1/3)\nor\n.X\nXX\n(2/3)\n"))
                .isEqualTo(Fractal.parse("X->XX/X. (1/3) or .X/XX (2/3)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a->aor,o->o,r->ra",
                "o->or r->ro",
                "o->ro / or / oo,r->rr/rr/rr",
                "o ->\nro\nor\nro\nr -> oo/oo/oo"
            })
    void theLettersOfTheWordAreStillSymbols(String text) {
        assertThat(Fractal.parse(text).isRandom()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a->aa (0.5) or bb (0.4),b->aa | character 1: the chances of 'a' must add up to 1, but add up to '9/10'
        a->aa (0.5) or bb,b->aa | character 16: give a chance to each block
        a->aa (1.5) or bb (-0.5),b->aa | character 8: a chance must be from 0 to 1
        a->aa (p) or bb (1-p),b->aa | character 8: bad number 'p'
        a->ab or b,b->aa | character 10: the blocks of 'a' must have one shape
        b->a,a->ab or aa | character 6: in a rule that is not uniform, the blocks of 'a' must hold the same symbols
        a->ab/cd or ab/cd,b->a/c,c->ab,d->a | must have one axis
        a->ab or, b->aa | 'or' needs a block on each side
        a->ab or ac,b->aa | unknown symbol 'c'
        a->aa or ab then a->aa | 'b' reaches step 2
        carpet~keep: 1.5 | line 2, column 7: the chance to keep a cell must be from 0 to 1
        fibonacci~keep: 0.5 | only in a uniform rule
        carpet~sample: 3 | line 2, column 9: only a random rule has samples
        carpet~keep: 1/2~sample: -1 | from 0 to 2^63-1
        """)
    void badChancesAreRefusedWithTheirPlace(String text, String message) {
        assertThatThrownBy(() -> Fractal.parse(text.replace('~', '\n'))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"XX/XX", "hadamard", "rudin-shapiro", "thue-morse", "carpet then h"})
    void cellsThatAreNotKeptShowAsTheBackground(String text) {
        Fractal rule = Fractal.parse(text).withKeep(Fraction.of(3, 4)).withSample(7);
        assertThat(rule.toString()).contains("keep: 3/4\nsample: 7\n");
        assertThat(Fractal.parse(rule.toString())).isEqualTo(rule);
        Outcomes outcomes = rule.outcomes();
        Rule flat = outcomes.rule();
        for (int symbol = 0; symbol < flat.blockCount(); symbol++) {
            assertThat(flat.codeOf(outcomes.dropped(symbol)))
                    .isEqualTo(flat.codes().background());
        }
    }

    @Test
    void aRandomRuleHasNoTables() {
        Fractal rule = Fractal.parse("a->ab or ba,b->aa");
        assertThatThrownBy(rule::rule)
                .isInstanceOfSatisfying(
                        InvalidInputException.class, e -> assertThat(e.hint()).contains(Hint.SAMPLE));
        assertThatThrownBy(rule::counter).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> RuleAccess.of(rule.withSample(1))).hasMessageContaining("a sample");
    }
}
