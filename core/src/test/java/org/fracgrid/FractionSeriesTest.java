package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Fraction;
import org.junit.jupiter.api.Test;

/** Series whose terms are no whole numbers. */
class FractionSeriesTest {
    private static Series geometric(Fraction ratio) {
        return new Series(
                Fractal.parse("kron:1,1"), Terms.geometric(Fraction.of(1, 3), ratio, Budget.STANDARD), "sum", true);
    }

    /** The words a, ab, aba, abaab have the sums 1/2, 5/6, 4/3, 13/6. */
    @Test
    void aSumOfFractionsHasAFormula() {
        Fractal word = Fractal.named("fibonacci");
        Series sum = new Series(word, Terms.ofValues(word, List.of(Fraction.of(1, 2), Fraction.of(1, 3))), "sum", true);
        assertThat(sum.fractions(0, 3).toList()).hasToString("[1/2, 5/6, 4/3, 13/6]");
        assertThat(sum.formula().toString())
                .contains("with a(0) = 1/2, a(1) = 5/6", "G.f.: (1/2 + 1/3*x)/(1 - x - x^2)", "(3+sqrt(5))/12");
        assertThatThrownBy(() -> sum.at(1)).hasMessageContaining("no whole number");
        assertThatThrownBy(() -> sum.at(1, BigInteger.TEN)).hasMessageContaining("no remainder");
    }

    @Test
    void rootsMayBeFractionsOfAnySize() {
        assertThat(geometric(Fraction.of(-1_000_000_000_000_000_003L, 1_000_000_000_000_000_000L))
                        .formula())
                .hasToString("""
                        a(n) = (-1000000000000000003/1000000000000000000)^n/3.
                        a(n) = -1000000000000000003/1000000000000000000*a(n-1) for n >= 1, with a(0) = 1/3.
                        G.f.: 1/3/(1 + 1000000000000000003/1000000000000000000*x).
                        Limiting frequency: 0.""");
    }

    @Test
    void theShareOfAllCellsMayHaveNoLimit() {
        assertThat(geometric(Fraction.of(2, 1)).formula().frequency()).contains(Fraction.of(1, 3));
        assertThat(geometric(Fraction.of(-2, 1)).formula().toString()).contains("oscillates");
        assertThat(geometric(Fraction.of(5, 2)).formula().toString()).contains("grows without bound");
        assertThat(geometric(Fraction.of(5, 2)).formula().growthRate()).isEqualTo("2.500000000000");
        assertThat(geometric(Fraction.of(0, 1)).formula().validFrom()).hasValue(1);
    }

    @Test
    void lowestTermsAreHeldToTheBudget() {
        assertThatThrownBy(() -> geometric(Fraction.of(7, 1000)).fractionAt(1_000_000))
                .isInstanceOf(BudgetException.class);
    }
}
