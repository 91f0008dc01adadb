package org.fracgrid.query.python;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.model.Fraction;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

/**
 * Makes the rule of a function whose states Python has numbered from 0. They come as the JSON array {@code [SEED, BLOCKS,
 * CODING]}. A block is nested lists of states, and a state shows as a character {@code "X"} or a number {@code ["1/3"]}.
 */
final class FunctionQuestion implements Question {
    @Override
    public Form form() {
        return new Form("function", "Makes a rule of numbered states.").option("states", "FILE", "The JSON array.");
    }

    @Override
    public Result answer(Call call) {
        List<?> parts;
        try (JsonParser json = Json.FACTORY.createParser(PicksQuestion.sent(call, "states"))) {
            json.nextToken();
            parts = (List<?>) value(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<?> blocks = (List<?>) parts.get(1);
        List<?> coding = (List<?>) parts.get(2);
        Fractal fractal = Fractal.<Integer>ofFunction(
                state -> (List<?>) blocks.get(state),
                (List<?>) parts.get(0),
                state -> coding.get(state) instanceof List<?> number
                        ? Fraction.parse((String) number.get(0))
                        : coding.get(state));
        return new Result().put("ruleFile", fractal.toString());
    }

    private static Object value(JsonParser json) throws IOException {
        if (json.currentToken() != JsonToken.START_ARRAY) {
            return json.currentToken().isNumeric() ? json.getIntValue() : json.getText();
        }
        List<Object> items = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(json));
        }
        return items;
    }
}
