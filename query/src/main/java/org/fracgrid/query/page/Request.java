package org.fracgrid.query.page;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.Engine;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.CommandLine;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.HeldBytes;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/** One request: its fields, its file, and the command line that it comes to. An empty field is a missing one. */
final class Request implements Host {
    /** The one field that is a file's bytes, in Base64. Only the server's limit on a request holds for it. */
    private static final String DATA = "data";

    private static final String FORM = "expected a JSON object whose values are strings";

    private final Form form;
    private final Engine engine;
    private final Consumer<String> onCommand;
    private final Fields fields = new Fields();
    private byte @Nullable [] data;
    private boolean dataWasRead;
    private @Nullable Form command;
    private Fields commandFields = new Fields();

    Request(Form form, Engine engine, Consumer<String> onCommand) {
        this.form = form;
        this.engine = engine;
        this.onCommand = onCommand;
    }

    void read(byte[] body) {
        try (JsonParser json = Json.FACTORY.createParser(body)) {
            Set<String> given = new HashSet<>();
            boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
            while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                if (!takes(name) && !name.equals(DATA)) {
                    throw unknown(name);
                }
                if (!given.add(name)) {
                    throw new FieldException(name, name + " is given twice");
                }
                Field field = form.field(name);
                if (json.nextToken() == JsonToken.START_ARRAY && field != null && field.use() == Field.Use.REPEATED) {
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        add(name, json);
                    }
                } else {
                    add(name, json);
                }
            }
            if (json.currentToken() != JsonToken.END_OBJECT || json.nextToken() != null) {
                throw new InvalidInputException(FORM);
            }
        } catch (IOException e) {
            throw new InvalidInputException("this is not JSON; " + FORM);
        }
        if (fields.has("depth")) {
            call().read("depth", PageLimits::depth);
        }
    }

    /** The server's memory is shared, so no request may raise its budget. */
    private boolean takes(String name) {
        return form.field(name) != null && !name.equals("budget");
    }

    private InvalidInputException unknown(String name) {
        List<String> known =
                form.fields().stream().map(Field::name).filter(this::takes).toList();
        return new InvalidInputException("unknown field " + UserText.quote(name) + "; this route takes "
                + (known.isEmpty() ? "none" : String.join(", ", known)));
    }

    private void add(String name, JsonParser json) throws IOException {
        if (json.currentToken() != JsonToken.VALUE_STRING && json.currentToken() != JsonToken.VALUE_NUMBER_INT) {
            throw new FieldException(name, FORM);
        }
        String text = json.getText();
        Field field = form.field(name);
        if (field == null) {
            data = decoded(text);
            return;
        }
        requireShort(name, text.length());
        if (field.use() != Field.Use.FLAG) {
            // Spaces are all that a separator may be, and around anything else they mean nothing.
            if (name.equals("separator") ? !text.isEmpty() : !text.isBlank()) {
                fields.add(name, text);
            }
        } else if (text.equals("true")) {
            fields.add(name, "");
        } else if (!text.isBlank() && !text.equals("false")) {
            throw new FieldException(name, name + " must be true or false, not " + UserText.quote(text));
        }
    }

    private static byte[] decoded(String base64) {
        try {
            return Base64.getDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw new FieldException(DATA, "expected a file's bytes in Base64");
        }
    }

    static void requireShort(String name, int length) {
        if (length > Routes.MAX_FIELD_LENGTH) {
            throw new LimitException("the " + name + " is past the explorer's limit of 2^20 characters");
        }
    }

    /** What this route lacks can only be given on the command line. */
    @Override
    public String spell(String field) {
        return takes(field) ? field : Host.super.spell(field);
    }

    /** Whatever its name, the only file is the one that came with the request. */
    @Override
    public InputStream open(String name) {
        if (data == null) {
            throw new FieldException(DATA, "expected the file's bytes in " + DATA);
        }
        dataWasRead = true;
        return new ByteArrayInputStream(data);
    }

    Fields fields() {
        return fields;
    }

    Call call() {
        return call(fields);
    }

    Call call(Fields other) {
        return engine.call(other, this);
    }

    /** Answers one of the page's own questions, which all get the rule's values. */
    Result ask(Question question) {
        return ask(question, question.form(), fields.markKept("values"));
    }

    /** Answers as the command line would. The shown fields are those of a command line for the same answer. */
    Result ask(Question question, Fields asked, Fields shown) {
        command = question.form();
        commandFields = shown;
        String line = CommandLine.of(command, shown);
        onCommand.accept(line);
        return ask(question, command, asked).put("command", line);
    }

    private Result ask(Question question, Form own, Fields asked) {
        Result result = engine.ask(question, own, asked, this);
        if (data != null && data.length > 0 && !dataWasRead) {
            throw new FieldException(DATA, DATA + " has no effect, since this question reads no file");
        }
        return result;
    }

    @Nullable
    String command() {
        return command == null ? null : CommandLine.of(command, commandFields);
    }

    String commandWith(String field, String text) {
        return CommandLine.of(requireNonNull(command), commandFields.with(field, text));
    }

    /** The page shows a message under its field, so one about the rule need not begin by quoting it. */
    Failure explain(Throwable thrown) {
        Failure failure = Failure.of(thrown, this);
        String field = failure.field();
        if (field == null || !fields.has(field) || field.equals("pattern")) {
            return failure;
        }
        Matcher start = Pattern.compile("(?:" + field + "|condition) "
                        + Pattern.quote(UserText.quote(fields.all(field).get(0))) + "[,:] ")
                .matcher(failure.message());
        return start.lookingAt()
                ? new Failure(failure.kind(), failure.message().substring(start.end()), field)
                : failure;
    }

    static byte[] bytesOf(Json.Streamed writer) {
        HeldBytes bytes = new HeldBytes("an answer of the explorer");
        try {
            writer.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
