package org.fracgrid.query.rule;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.fracgrid.Guess;
import org.fracgrid.Inference;
import org.fracgrid.formats.NpyArray;
import org.fracgrid.formats.internal.picture.Picture;
import org.fracgrid.formats.internal.picture.RecordedCells;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.InputFile;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

public final class InferQuestion implements Question {
    private static final String CROP = "TOP,LEFT,HEIGHT,WIDTH";

    @Override
    public Form form() {
        return new Form("infer", "Guesses the rule behind a grid, a list of terms or a picture.")
                .argument(
                        "file",
                        "A drawn grid, a list of terms, an OEIS b-file, an NPY array or a picture; - is standard input.")
                .option("factor", "K", "The block's side, or a length for each axis. Default: any.")
                .option("crop", CROP, "The region of a picture to look at, in pixels.")
                .flag("cells", "Adds the data's cells to the JSON, with those that the rule gets wrong.")
                .budget()
                .examples("picture.png > found.rule", "b020985.txt", "plot.jpg --crop 60,80,400,400 --factor 3");
    }

    @Override
    public Result answer(Call call) {
        InputFile file = call.file("file");
        NpyArray array =
                call.blaming("file", () -> Optional.ofNullable(file.array())).orElse(null);
        Picture picture = array != null
                ? null
                : call.blaming("file", () -> Optional.ofNullable(file.picture()))
                        .orElse(null);
        Inference inference =
                call.blaming("file", () -> picture == null ? ofData(array, file) : ofPicture(picture, file));
        Inference.Outcome outcome = withChoices(inference, call).search();
        // The pixels also tell colours and places, but an export's own record of its cells has the last word.
        RecordedCells recorded = picture == null || call.has("crop") ? null : picture.recorded();
        if (recorded != null && inference.isPicture() && !covers(outcome, recorded)) {
            inference = ofCells(recorded.shape(), recorded.cells(), recorded.names());
            outcome = withChoices(inference, call).search();
        }
        if (outcome instanceof Guess guess) {
            return found(guess, call.has("cells"));
        }
        String reason = ((Inference.NoRule) outcome).reason()
                + (inference.isPicture() ? "; --crop " + CROP + " around one figure may help" : "")
                + (call.has("factor") ? ", and so may leaving out --factor" : "");
        return new Result()
                .found(false)
                .put("ruleFile", null)
                .put("reason", reason)
                .text(out -> call.host().remark("no rule for " + file.name() + ": " + reason));
    }

    private static Inference ofData(@Nullable NpyArray array, InputFile file) {
        return array == null
                ? Inference.ofText(file.text(), file.name())
                : ofCells(array.shape(), array.cells(), array.values());
    }

    private static Inference ofPicture(Picture picture, InputFile file) {
        if (picture.layers() == 1) {
            return Inference.ofPicture(picture.rows(), picture.columns(), picture.argb());
        }
        RecordedCells recorded = picture.recorded();
        if (recorded == null) {
            throw new InvalidInputException(
                    file.name() + " has several pages; give a grid of three axes as an NPY array");
        }
        return ofCells(recorded.shape(), recorded.cells(), recorded.names());
    }

    private static Inference ofCells(List<Integer> shape, byte[] cells, List<String> values) {
        return Inference.ofCells(
                Size.of(shape.stream().mapToLong(length -> length).toArray()), cells, values);
    }

    private static boolean covers(Inference.Outcome outcome, RecordedCells recorded) {
        return outcome instanceof Guess guess
                && guess.differing() == 0
                && guess.symbols().size() == recorded.names().size()
                && guess.size().cells().intValue() == recorded.shape().stream().reduce(1, Math::multiplyExact);
    }

    private static Inference withChoices(Inference data, Call call) {
        Inference shaped = call.has("factor") ? call.read("factor", text -> data.withFactors(Size.parse(text))) : data;
        Inference cropped = call.has("crop") ? call.read("crop", text -> shaped.withCrop(region(text))) : shaped;
        return cropped.withBudget(call.budget());
    }

    private static Window region(String text) {
        List<BigInteger> numbers = Numbers.parseList(text);
        if (numbers.size() != 4) {
            throw new InvalidInputException("expected " + CROP + ", not " + UserText.quote(text));
        }
        return new Window(new Position(numbers.subList(0, 2)), new Size(numbers.subList(2, 4)));
    }

    private static Result found(Guess guess, boolean withCells) {
        Result result = new Result()
                .put("ruleFile", guess.ruleFile())
                .put("depth", guess.depth())
                .put("at", guess.at())
                .put("size", guess.size().lengths())
                .put("differing", guess.differing())
                .put("predicted", guess.predicted())
                .put("meanings", guess.meanings());
        guess.pixels()
                .ifPresent(pixels -> result.put(
                        "pixels",
                        new Result()
                                .put("at", pixels.at())
                                .put("size", pixels.size().lengths())));
        if (withCells) {
            result.put("symbols", guess.symbols())
                    .put("cells", guess.cells())
                    .put("differences", guess.differences().stream().iterator());
        }
        return result.text(out -> out.print(guess.ruleFile()));
    }
}
