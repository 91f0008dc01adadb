package org.fracgrid.query.cells;

import java.util.OptionalInt;
import org.fracgrid.Formula;
import org.fracgrid.Fractal;
import org.fracgrid.Law;
import org.fracgrid.Quantity;
import org.fracgrid.Series;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Touch;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

public final class FormulaQuestion implements Question {
    private enum By {
        DEPTH,
        SIZE,
        SLICE
    }

    @Override
    public Form form() {
        return new Form("formula", "Proves the formula of a count or measure for every depth, or every size.")
                .rule()
                .pattern()
                .images()
                .option(
                        "of",
                        "QUANTITY",
                        "In place of a pattern: a quantity of 'measure', or patches for the distinct patches of side n.")
                .option(
                        "by",
                        "depth|size|slice",
                        "What n is: the depth (the default), the side of the limit grid's corner, or the row (in three axes, layer) where occurrences start.")
                .solid()
                .touch()
                .budget()
                .examples(
                        "carpet XX",
                        "menger --of boundary",
                        "thue-morse 011 --json",
                        "triangle --of patches",
                        "triangle X --by slice");
    }

    @Override
    public Result answer(Call call) {
        call.exclude("of", "pattern", "file", "and", "up-to");
        if (!call.has("of") && !call.has("pattern") && !call.has("file")) {
            throw new InvalidInputException(
                    "expected a PATTERN, " + call.spell("file") + " FILE or " + call.spell("of") + " QUANTITY");
        }
        Fractal fractal = call.fractal();
        Touch touch = call.choice("touch", Touch.FACE);
        if (call.text("of", "").equalsIgnoreCase("patches")) {
            if (call.choice("by", By.SIZE) != By.SIZE) {
                throw new FieldException("by", "distinct patches have a law only by size");
            }
            call.refuseIfGiven(
                    "solid", "on patches, which tell all symbols apart; merge symbols with " + call.spell("coding"));
            call.refuseIfGiven("touch", "on patches");
            call.refuseIfGiven("values", "on patches");
            return result(Law.ofPatches(fractal));
        }
        By by = call.choice("by", By.DEPTH);
        if (!call.has("of")) {
            call.refuseIfGiven("touch", "on a pattern's count");
            return switch (by) {
                case DEPTH -> result(fractal.count(call.pattern()));
                case SIZE -> result(Law.bySize(fractal, call.pattern()));
                case SLICE -> result(Law.bySlice(fractal, call.pattern()));
            };
        }
        Quantity quantity = call.blaming("of", () -> Quantity.named(call.text("of")));
        if (by != By.DEPTH) {
            throw new FieldException(
                    "by", "a quantity has a formula only by depth; a law by size or slice needs a PATTERN");
        }
        if (!quantity.equals(Quantity.SUM)) {
            call.refuseValues();
        } else {
            call.refuseIfGiven("touch", "on a sum");
            call.refuseIdleSolid();
        }
        return result(fractal.measure(call.blaming("touch", () -> quantity.withTouch(touch))));
    }

    private static Result result(Series series) {
        Formula formula = series.formula();
        Result result = Answers.marked(new Result(), series.isExpected())
                .line(formula)
                .put("numerator", Answers.exact(formula.numerator()))
                .put("denominator", Answers.exact(formula.denominator()))
                .put("closedForm", formula.closedForm().orElse(null))
                .put("validFrom", orNull(formula.validFrom()))
                .put("radicalForm", formula.radicalForm().orElse(null))
                .put("radicalFrom", orNull(formula.radicalFrom()));
        return Answers.withFrequency(result, formula.limit())
                .put("recurrence", Answers.exact(formula.recurrence()))
                .put("firstTerms", Answers.exact(formula.firstTerms()))
                .put("remainingPolynomial", Answers.exact(formula.remainingPolynomial()))
                .put("growthRate", formula.growthRate().toPlainString());
    }

    private static Result result(Law law) {
        return new Result()
                .line(law)
                .put("base", law.hasBase() ? law.base() : null)
                .put("recurrences", law.recurrences())
                .put("validFrom", law.validFrom())
                .put("firstTerms", law.firstTerms())
                .put("closedForm", law.closedForm().orElse(null))
                .put(
                        "closedFrom",
                        law.closedFrom().isPresent() ? law.closedFrom().getAsLong() : null);
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }
}
