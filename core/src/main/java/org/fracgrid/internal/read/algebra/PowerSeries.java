package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;

/** Reads {@code EXPRESSION mod M}. */
public final class PowerSeries {
    private static final Work CONSTRUCTION = new Work("finding the rule for this series", 3e9, 256);
    /** Every rule that may hold the letters of "mod" as symbols has one of these, or a comment. */
    private static final String MARKS_OF_RULES = ">→↦⟶⇒:\"'";

    private static final String OF_EXPRESSIONS = "0123456789xyzn+-*/^() ";

    private PowerSeries() {}

    /**
     * Returns whether a text is meant as a series, though it may be malformed or lack its modulus. No generator is taken,
     * since that has two symbols, and nothing with an arrow, a keyword, a quoted row or a comment.
     */
    public static boolean looksLike(String text) {
        boolean onlyExpression = true;
        for (int i = 0; i < text.length(); i++) {
            if (MARKS_OF_RULES.indexOf(text.charAt(i)) >= 0) {
                return false;
            }
            onlyExpression &= OF_EXPRESSIONS.indexOf(text.charAt(i)) >= 0;
        }
        boolean lacksModulus = onlyExpression
                && text.contains("(")
                && text.contains("x")
                && (text.contains("+") || text.contains("-"));
        return !text.contains("//") && (lacksModulus || keyword(text) >= 0);
    }

    /**
     * Returns the rule for a series.
     *
     * @param name how messages name the text
     */
    public static Definition read(String text, String name, Budget budget) {
        int keyword = keyword(text);
        if (keyword < 0) {
            throw new InvalidInputException(name + ": a series needs a modulus; add one such as 'mod 2'");
        }
        String before = text.substring(0, keyword).stripTrailing();
        String after = text.substring(afterKeyword(text, keyword)).strip();
        if (before.endsWith("(") && after.endsWith(")")) {
            before = before.substring(0, before.length() - 1);
            after = after.substring(0, after.length() - 1);
        }
        Meter meter = CONSTRUCTION.start(budget);
        ExpressionParser parser = new ExpressionParser(before, meter);
        Expression expression;
        try {
            expression = parser.parse();
        } catch (InvalidInputException | LimitException e) {
            throw named(name + ", character " + (text.codePointCount(0, parser.place()) + 1), e);
        }
        try {
            return rule(expression, parser.variables(), modulus(after), meter);
        } catch (InvalidInputException | LimitException e) {
            throw named(name, e);
        }
    }

    private static Modulus modulus(String text) {
        if (text.isBlank()) {
            throw new InvalidInputException("a number must follow 'mod'");
        }
        return Modulus.of(Numbers.parse(text.replace("**", "^")));
    }

    private static Definition rule(Expression expression, int variables, Modulus modulus, Meter meter) {
        int axes = variables + (expression.base() == null ? 0 : 1);
        if (axes > Shape.AXES) {
            throw new InvalidInputException("z and n together need four axes; with a power n, use only x and y");
        }
        Ratio series = expression.series(variables, meter);
        BigInteger constant = series.denominator().constantTerm();
        if (constant.mod(BigInteger.valueOf(modulus.prime())).signum() == 0) {
            throw new InvalidInputException("there is no power series modulo " + modulus.value()
                    + ", because the denominator's constant term, " + Numbers.abbreviate(constant)
                    + ", is a multiple of " + modulus.prime());
        }
        return new SeriesRule(series, axes, modulus, meter).definition();
    }

    private static FracgridException named(String name, FracgridException cause) {
        String message = name + ": " + cause.getMessage();
        if (cause instanceof BudgetException) {
            return cause;
        }
        return cause instanceof LimitException ? new LimitException(message) : new InvalidInputException(message);
    }

    /** Returns where the last "mod" or "modulo" stands that is not part of a name, or -1. */
    private static int keyword(String text) {
        for (int start = text.length() - "mod".length(); start > 0; start--) {
            if (text.regionMatches(true, start, "mod", 0, "mod".length())) {
                int end = afterKeyword(text, start);
                char previous = Character.toLowerCase(text.charAt(start - 1));
                boolean inName = "-_.".indexOf(previous) >= 0
                        || (Character.isLetter(previous) && "xyznⁿ".indexOf(previous) < 0)
                        || (end < text.length() && Character.isLetter(text.charAt(end)));
                return inName ? -1 : start;
            }
        }
        return -1;
    }

    private static int afterKeyword(String text, int start) {
        return start + (text.regionMatches(true, start, "modulo", 0, "modulo".length()) ? "modulo" : "mod").length();
    }
}
