package org.fracgrid.query.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Multifractal;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class MultifractalQuestion implements Question {
    private static final int MOST_ORDERS = 10_000;
    private static final String DOTS = "..";

    @Override
    public Form form() {
        return new Form("multifractal", "Gives the exact multifractal spectrum of a cascade or a generator.")
                .rule()
                .option("q", "LIST", "Numbers, and ranges A..B in steps of 1, separated by commas.")
                .solid()
                .budget()
                .examples("kron:0.25,0.75 --q=-5..5,0.5", "'kron:[[1,2],[3,4]]' --q 0..2", "carpet --q 0,2");
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        call.refuseIfGiven("values", "on a cascade; write its weights as kron:MATRIX");
        boolean withHurst = fractal.axes() == 1;
        Stream<Result> rows = Multifractal.spectrum(fractal, call.read("q", MultifractalQuestion::orders)).stream()
                .map(point -> row(point, withHurst));
        return Answers.rows("spectrum", rows, "q,tau,dimension,alpha,f" + (withHurst ? ",hurst" : ""), ",", false);
    }

    private static Result row(Multifractal point, boolean withHurst) {
        Result row = new Result()
                .put("q", point.q())
                .put("tau", point.tau())
                .put("dimension", point.dimension())
                .put("alpha", point.alpha())
                .put("f", point.f());
        return withHurst ? row.put("hurst", point.hurst().orElse(null)) : row;
    }

    private static List<Fraction> orders(String text) {
        List<Fraction> orders = new ArrayList<>();
        for (String item : text.split(",", -1)) {
            int dots = item.indexOf(DOTS);
            if (item.contains("...")) {
                throw new InvalidInputException("a range has two dots, as in -5..5, unlike " + UserText.quote(item));
            }
            Fraction first = Fraction.parse(dots < 0 ? item : item.substring(0, dots));
            Fraction last = dots < 0 ? first : Fraction.parse(item.substring(dots + DOTS.length()));
            if (first.compareTo(last) > 0) {
                throw new InvalidInputException("the range " + UserText.quote(item) + " ends before it starts");
            }
            if (!last.subtract(first).isWhole()) {
                throw new InvalidInputException(
                        "a range goes in steps of 1, so " + UserText.quote(item) + " would miss its end");
            }
            for (Fraction q = first; q.compareTo(last) <= 0; q = q.add(Fraction.ONE)) {
                if (orders.size() == MOST_ORDERS) {
                    throw new LimitException(
                            "this is past the limit on the numbers in a list, which is " + MOST_ORDERS);
                }
                orders.add(q);
            }
        }
        return orders;
    }
}
