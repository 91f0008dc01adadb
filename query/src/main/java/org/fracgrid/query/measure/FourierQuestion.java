package org.fracgrid.query.measure;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fracgrid.GridWindow;
import org.fracgrid.Waves;
import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

public final class FourierQuestion implements Question {
    private static final int DIGITS = 12;
    // A picture's darkest shade is this many powers of 10 below its peak, so that rounding errors do not show.
    private static final int DECADES = 10;

    /** A decimal with an exponent where it is small, since an intensity may be 10^-100 and still mean something. */
    private record Rounded(BigDecimal value) implements Json.Decimal {
        static Rounded of(double value, double magnitude) {
            int scale = magnitude == 0 ? 0 : DIGITS - 1 - (int) Math.floor(Math.log10(magnitude));
            return new Rounded(BigDecimal.valueOf(value)
                    .setScale(scale, RoundingMode.HALF_EVEN)
                    .stripTrailingZeros());
        }

        @Override
        public String toString() {
            return value.toString().replace('E', 'e');
        }
    }

    @Override
    public Form form() {
        return new Form("fourier", "Gives any part of the Fourier transform of the cells' values, at any depth.")
                .rule()
                .option("k", "RANGES", "A wave number or a range for each axis, as in 0..99,-99..99.")
                .option("per", "P", "The period, for all axes or for each. Default: the grid's lengths.")
                .depthOrLimit()
                .window()
                .option("solid", "SYMBOLS", "Takes 1 for these symbols and 0 for the rest, in place of their values.")
                .option(
                        "output o",
                        "FILE",
                        "Writes a complex array (.npy) or a picture of the log intensity (.png) instead.")
                .budget()
                .examples(
                        "carpet -d 100 --k 0,0..3",
                        "thue-morse -d 10 --values '0->1,1->-1' --k 1 --per 3",
                        "chair --solid 1 -d 8 --k=-127..127,-127..127 -o chair.png");
    }

    @Override
    public Result answer(Call call) {
        if (call.has("output")) {
            TableOutput output = TableOutput.of(call, "k");
            Waves waves = waves(call);
            return output.save(shape -> output.isPicture()
                    ? Table.png(logIntensities(waves), shape)
                    : Table.complexNpy(waves.parts(), shape));
        }
        Waves waves = waves(call);
        return Answers.rows(
                "waves",
                IntStream.range(0, waves.size()).mapToObj(wave -> row(waves, wave)),
                Scope.axisNames(call) + ",real,imaginary,intensity",
                ",",
                false);
    }

    /** Returns the waves as a complex array with all their digits. */
    public static Table array(Call call) {
        return Table.complexNpy(waves(call).parts(), TableOutput.shape(TableOutput.box(call, "k")));
    }

    private static Waves waves(Call call) {
        Window k = TableOutput.box(call, "k");
        refuseRounding(call, "k");
        refuseRounding(call, "per");
        call.refuseIdleSolid();
        GridWindow cells = Scope.of(call);
        return call.has("per")
                ? cells.fourier(
                        k,
                        call.read(
                                "per",
                                text -> Size.parse(text).inAxes(call.fractal().axes())))
                : cells.fourier(k);
    }

    /** Elsewhere a division rounds down, but whoever writes 1/3 here means a third of a turn, and not the wave 0. */
    private static void refuseRounding(Call call, String field) {
        String text = call.text(field, "");
        if (!text.contains("/")) {
            return;
        }
        for (String number : text.replace("..", ",").split(",", -1)) {
            if (!call.read(field, unused -> Fraction.parse(number).equals(Fraction.of(Numbers.parse(number))))) {
                throw new FieldException(
                        field,
                        call.spell(field) + " takes whole numbers, unlike " + UserText.quote(number)
                                + "; for a frequency of 1/3, give " + call.spell("k") + " 1 " + call.spell("per")
                                + " 3");
            }
        }
    }

    private static Result row(Waves waves, int wave) {
        double magnitude = Math.max(Math.abs(waves.real(wave)), Math.abs(waves.imaginary(wave)));
        return new Result()
                .put("k", waves.k(wave))
                .put("real", Rounded.of(waves.real(wave), magnitude))
                .put("imaginary", Rounded.of(waves.imaginary(wave), magnitude))
                .put("intensity", Rounded.of(waves.intensity(wave), waves.intensity(wave)));
    }

    private static double[] logIntensities(Waves waves) {
        double[] logs = new double[waves.size()];
        Arrays.setAll(logs, wave -> Math.log10(Math.max(waves.intensity(wave), Double.MIN_NORMAL)));
        double peak = Arrays.stream(logs).max().orElseThrow();
        Arrays.setAll(logs, wave -> Math.max(logs[wave] - peak, -DECADES));
        return logs;
    }
}
