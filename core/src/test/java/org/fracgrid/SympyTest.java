package org.fracgrid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.fracgrid.model.LimitValue;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds closed forms, exact limits and matrices to sympy, which shares no code with them. */
class SympyTest {
    private static final String PYTHON = "/usr/bin/python3";
    private static final String CHECKS = """
            from sympy import *
            n, x = symbols('n x')
            done = {'radical': 0, 'none': 0, 'exact': 0, 'matrix': 0}

            def formula(denominator, form, start, terms, exact, decimal):
                degrees = [f.degree() for f, _ in Poly(denominator, x).factor_list()[1]]
                assert (form is not None) == all(d <= 2 for d in degrees), denominator
                done['none' if form is None else 'radical'] += 2 in degrees or form is None
                for i, term in enumerate(terms if form else []):
                    assert abs(N(sympify(form).subs(n, start + i), 90, maxn=400, chop=True) - term) < 1e-20, form
                if exact:
                    done['exact'] += 'sqrt' in exact
                    assert abs(N(sympify(exact), 50) - Rational(decimal)) <= Rational(1, 2 * 10**30), exact

            def matrix(rows, polynomial, growth, primitive):
                m = Matrix(rows)
                p = m.charpoly(x)
                assert p.all_coeffs()[::-1] == polynomial, rows
                largest = p.sqf_part().intervals(eps=Rational(1, 10**15))[-1][0][1]
                assert abs(largest - Rational(growth)) < 6e-13, rows
                assert ('.' not in growth) == (p.eval(Rational(growth)) == 0), rows
                assert primitive == (0 not in list(m ** (m.rows ** 2))), rows
                done['matrix'] += 1
            """;

    private static String quoted(Optional<?> value) {
        return value.map(text -> "'" + (text instanceof BigDecimal decimal ? decimal.toPlainString() : text) + "'")
                .orElse("None");
    }

    @Test
    void sympyAgrees(@TempDir Path folder) throws Exception {
        boolean installed = new ProcessBuilder("sh", "-c", PYTHON + " -c 'import sympy'")
                        .start()
                        .waitFor()
                == 0;
        assumeTrue(installed || System.getenv("CI") != null, "needs the Debian package python3-sympy");
        StringBuilder script = new StringBuilder(CHECKS);
        Sample.forEach(120, number -> RandomRules.anyShape(3 * number + number / 4 % 2), sample -> {
            Info info = Info.of(sample.fractal);
            script.append("matrix(%s, %s, '%s', %s)\n"
                    .formatted(
                            info.matrix(),
                            info.characteristicPolynomial(),
                            info.growthRate().toPlainString(),
                            info.isPrimitive() ? "True" : "False"));
            if (sample.fractal.lastDepth().isEmpty()) {
                Series series = sample.fractal.count(
                        sample.pattern(sample.build(sample.deepest(200)), 3).stencil());
                Formula formula = series.formula();
                int from = formula.radicalFrom().orElse(0);
                script.append("formula(%s, %s, %d, %s, %s, %s)\n"
                        .formatted(
                                formula.denominator(),
                                quoted(formula.radicalForm()),
                                from,
                                series.range(from, from + 5L).toList(),
                                quoted(formula.limit().flatMap(LimitValue::exact)),
                                quoted(formula.limit().map(LimitValue::decimal))));
            }
        });
        Path file = Files.writeString(
                folder.resolve("check.py"), script.append("print(min(done.values()) >= 5 or done)\n"));
        Process python = new ProcessBuilder(PYTHON, file.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(python.getInputStream().readAllBytes(), UTF_8)).isEqualTo("True\n");
    }
}
