package org.fracgrid.explorer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Touch;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;
import org.fracgrid.query.Engine;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a request, which the query module reads as it does the command line's. This adds the explorer's own limits.
 * An empty field is a missing one.
 */
final class Request implements Host {
    static final int MAX_FIELD_LENGTH = 1 << 20;
    static final long MAX_DEPTH = Limit.WALK_DEPTH.max();
    /** The one field that is a file's bytes, in Base64. Only the request's own limit holds for it. */
    static final String DATA = "data";

    private static final String FORM = "expected a JSON object whose values are strings";

    private final Map<String, String> texts;
    private final List<String> known;
    private final Engine engine;
    private final Call call;
    private volatile @Nullable Command asked;

    private Request(Map<String, String> texts, List<String> known, Engine engine) {
        this.texts = texts;
        this.known = known;
        this.engine = engine;
        call = engine.call(Fields.of(texts), this);
    }

    static Request parse(byte[] body, List<String> known, Engine engine) {
        Map<String, String> texts = new HashMap<>();
        try (JsonParser json = Json.FACTORY.createParser(body)) {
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
                if (json.getTextLength() > MAX_FIELD_LENGTH && !name.equals(DATA)) {
                    throw Refusal.outOfReach(tooLong(name)).inField(name);
                }
                if (texts.put(name, json.getText()) != null) {
                    throw Refusal.badRequest(name + " is given twice").inField(name);
                }
            }
            if (json.currentToken() != JsonToken.END_OBJECT || json.nextToken() != null) {
                throw Refusal.badRequest(FORM);
            }
        } catch (IOException e) {
            throw Refusal.badRequest("this is not JSON; " + FORM);
        }
        texts.values().removeIf(String::isBlank);
        return new Request(texts, known, engine);
    }

    static String tooLong(String name) {
        return "the " + name + " is past the explorer's limit of 2^20 characters";
    }

    /** What this route lacks can only be given on the command line. */
    @Override
    public String spell(String field) {
        return known.contains(field) ? field : Host.super.spell(field);
    }

    /** Whatever its name, the only file is the one that came with the request. */
    @Override
    public InputStream open(String name) {
        return new ByteArrayInputStream(read(DATA, text -> {
            try {
                return Base64.getDecoder().decode(text);
            } catch (IllegalArgumentException e) {
                throw new InvalidInputException("expected a file's bytes in Base64");
            }
        }));
    }

    boolean has(String name) {
        return texts.containsKey(name);
    }

    String text(String name) {
        if (!has(name)) {
            throw Refusal.badRequest("the " + name + " is missing").inField(name);
        }
        return call.text(name);
    }

    <T> T read(String name, Function<String, T> reader) {
        return call.blaming(name, () -> reader.apply(text(name)));
    }

    Fractal fractal() {
        text("rule");
        return call.fractal();
    }

    long depth() {
        return read("depth", text -> within(Numbers.parse(text), MAX_DEPTH, "depths"));
    }

    static int within(BigInteger number, long most, String what) {
        if (number.signum() < 0 || number.compareTo(BigInteger.valueOf(most)) > 0) {
            throw new InvalidInputException(
                    "the explorer takes " + what + " from 0 to " + most + ", not " + Numbers.abbreviate(number));
        }
        return number.intValueExact();
    }

    Grid grid() {
        return fractal().atDepth(depth());
    }

    /** Returns a pattern that is known to suit the rule. */
    Stencil pattern() {
        Fractal fractal = fractal();
        return read("pattern", text -> {
            Stencil pattern = call.pattern();
            // This checks the symbols and the axes, and counts nothing yet.
            fractal.count(pattern);
            return pattern;
        });
    }

    Touch touch() {
        return call.choice("touch", Touch.FACE);
    }

    boolean hasWindow() {
        return has("at") || has("size");
    }

    Position at() {
        text("at");
        return call.position("at", fractal().axes());
    }

    /** Returns the whole grid unless {@code at} and {@code size} are given. */
    Window window() {
        return windowIn(grid());
    }

    private Window windowIn(Grid grid) {
        if (hasWindow()) {
            text("at");
            text("size");
        }
        return call.window(grid);
    }

    /** Returns a window whose cells may be sent one by one. */
    Window windowOfAtMost(Grid grid, int cells) {
        Window window = windowIn(grid);
        if (window.size().cells().compareTo(BigInteger.valueOf(cells)) > 0) {
            throw Refusal.outOfReach("the window is past the explorer's limit of " + cells + " cells")
                    .inField("size");
        }
        return window;
    }

    /** Answers as the command line would. */
    Result ask(Command command) {
        asked = command;
        return engine.ask(command.name(), command.fields(), this);
    }

    /** Returns the last command that was asked, for a refusal to offer. */
    @Nullable
    Command asked() {
        return asked;
    }
}
