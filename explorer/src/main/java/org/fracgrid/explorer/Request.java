package org.fracgrid.explorer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;

/** The fields of a request, read as the library's values. An empty field is a missing one, and an error names its field. */
final class Request {
    static final int MAX_FIELD_LENGTH = 1 << 20;
    static final long MAX_DEPTH = Limit.WALK_DEPTH.max();

    private static final String FORM = "expected a JSON object whose values are strings";

    private final Map<String, String> fields;
    private final Fractals fractals;

    private Request(Map<String, String> fields, Fractals fractals) {
        this.fields = fields;
        this.fractals = fractals;
    }

    static Request parse(byte[] body, List<String> known, Fractals fractals) {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser json = Answer.JSON.createParser(body)) {
            boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
            while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                if (!known.contains(name)) {
                    throw Refusal.badRequest("unknown field " + UserText.quote(name) + "; this route takes "
                            + (known.isEmpty() ? "none" : String.join(", ", known)));
                }
                if (json.nextToken() != JsonToken.VALUE_STRING && json.currentToken() != JsonToken.VALUE_NUMBER_INT) {
                    throw Refusal.badRequest(FORM).inField(name);
                }
                if (fields.put(name, json.getText()) != null) {
                    throw Refusal.badRequest(name + " is given twice").inField(name);
                }
            }
            if (json.currentToken() != JsonToken.END_OBJECT || json.nextToken() != null) {
                throw Refusal.badRequest(FORM);
            }
        } catch (IOException e) {
            throw Refusal.badRequest("this is not JSON; " + FORM);
        }
        return new Request(fields, fractals);
    }

    static String limited(String name, String text) {
        if (text.length() > MAX_FIELD_LENGTH) {
            throw new LimitException("the " + name + " is past the explorer's limit of 2^20 characters");
        }
        return text;
    }

    Request without(String name) {
        Map<String, String> others = new HashMap<>(fields);
        others.remove(name);
        return new Request(others, fractals);
    }

    boolean has(String name) {
        return !text(name).isBlank();
    }

    String text(String name) {
        return fields.getOrDefault(name, "");
    }

    <T> T read(String name, Function<String, T> reader) {
        if (!has(name)) {
            throw Refusal.badRequest("the " + name + " is missing").inField(name);
        }
        try {
            return reader.apply(limited(name, text(name)));
        } catch (FracgridException e) {
            throw Refusal.of(e).inField(name);
        }
    }

    Fractal fractal() {
        Fractal fractal = fractals.get(List.of(text("rule"), text("seed"), text("coding")), () -> {
            Fractal plain = read("rule", Fractal::parse);
            Fractal seeded = has("seed") ? read("seed", plain::withSeed) : plain;
            return has("coding") ? read("coding", seeded::withCoding) : seeded;
        });
        return has("solid") ? read("solid", fractal::withSolid) : fractal;
    }

    long depth() {
        return read("depth", text -> {
            BigInteger depth = Numbers.parse(text);
            if (depth.signum() < 0 || depth.compareTo(BigInteger.valueOf(MAX_DEPTH)) > 0) {
                throw new InvalidInputException(
                        "the explorer takes depths from 0 to " + MAX_DEPTH + ", not " + Numbers.abbreviate(depth));
            }
            return depth.longValueExact();
        });
    }

    Grid grid() {
        return fractal().atDepth(depth());
    }

    boolean hasWindow() {
        return has("at") || has("size");
    }

    /** Returns the whole grid unless {@code at} and {@code size} are given. */
    Window window() {
        if (!hasWindow()) {
            return grid().bounds();
        }
        Position at = read("at", Position::parse);
        return read("size", size -> new Window(at, Size.parse(size)));
    }

    /** Returns a window whose cells may be sent one by one. */
    Window windowOfAtMost(int cells) {
        Window window = window();
        if (window.size().cells().compareTo(BigInteger.valueOf(cells)) > 0) {
            throw Refusal.outOfReach("the window is past the explorer's limit of " + cells + " cells")
                    .inField("size");
        }
        return window;
    }

    Motif motif() {
        Fractal fractal = fractal();
        return read("pattern", text -> Motif.parse(text, fractal));
    }
}
