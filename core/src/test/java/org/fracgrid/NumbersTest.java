package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "(3^4-1)/2, 40",
        "1e3, 1000",
        "2E+2, 200",
        "1_000, 1000",
        "-7/2, -4",
        "7/-2, -4",
        "-6/-2, 3",
        "2^3^2, 512",
        "-2^2, -4",
        "10**3, 1000",
        "2 * 2 ** 3**2, 1024",
        "(-2)^3, -8",
        "1-2-3, -4",
        "2+3*4, 14",
        "12/2/3, 2",
        "--5, 5",
        "0^0, 1",
        "1^(10^30), 1",
        "(-1)^(10^30+1), -1",
        "007, 7",
        "' 1 +\u00a02 ', 3",
        "−3, -3"
    })
    void expressions(String text, long value) {
        assertThat(Numbers.parse(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "'', expected a number",
        "1.5, whole",
        "1/0, division by 0",
        "2^-1, negative power",
        "(1, expected ')'",
        "1), closes nothing",
        "1 000, character 3",
        "0x10, character 2",
        "1_, character 2",
        "2* *3, expected a number",
        "2***3, expected a number",
        "1e, expected a number"
    })
    void malformedOnes(String text, String cause) {
        assertThatThrownBy(() -> Numbers.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aCommaThatMayGroupThousandsIsRefused() {
        assertThatThrownBy(() -> Position.parse("1,000")).hasMessageContaining("thousands");
        assertThat(Position.parse("1,100")).isEqualTo(Position.of(1, 100));
    }

    @Test
    void hugeNumbersAreShortenedForMessages() {
        assertThat(Numbers.abbreviate(Numbers.parse("3^1000"))).isEqualTo("about 1.3220708e477");
    }

    @Test
    void digitsByHalvingMatchTheLibrarys() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            BigInteger value = new BigInteger(random.nextInt(5000), random);
            int base = 2 + random.nextInt(35);
            int[] expected = new StringBuilder(value.toString(base))
                    .reverse()
                    .chars()
                    .map(digit -> Character.digit(digit, base))
                    .toArray();
            int count = Digits.enoughFor(value, base);
            assertThat(Digits.split(value, base, count)).isEqualTo(Arrays.copyOf(expected, count + 1));
            assertThat(Digits.split(value, base, expected.length - 1)).isEqualTo(expected);
            assertThat(Digits.join(expected, base)).isEqualTo(value);
            assertThat(Numbers.parse(value.toString())).isEqualTo(value);
        }
    }

    @Test
    void primesAreThoseOfTrialDivision() {
        IntStream.concat(
                        IntStream.range(-2, 100_000),
                        IntStream.rangeClosed(Integer.MAX_VALUE - 2000, Integer.MAX_VALUE))
                .forEach(number -> assertThat(Primes.isPrime(number))
                        .isEqualTo(number > 1
                                && IntStream.rangeClosed(2, (int) Math.sqrt(number))
                                        .allMatch(divisor -> number % divisor != 0)));
    }
}
