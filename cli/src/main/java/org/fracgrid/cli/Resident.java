package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.UserText;
import org.fracgrid.query.Engine;
import org.fracgrid.query.Questions;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/**
 * The engine behind the Python package. It answers requests on standard input, one at a time, until that closes. Python
 * cancels a question by ending the process, which works wherever the work has got to. The format is private to the
 * package, whose wheel holds the jar that speaks it.
 *
 * <p>A number is four bytes, high first, and a string is its length and then its bytes. A request is three strings (the
 * question, what to send, and the working folder or nothing), then the fields, then the files. Each of those two is a
 * number, and that many pairs of a name and a content. {@link ResidentReply} has the other direction.
 */
public final class Resident {
    /** Starts the name of a field that a fractal keeps and sends with every question, though some have no use for it. */
    private static final String KEPT = "kept-";

    private final Engine engine = new Engine();
    private final DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
    private final ResidentReply reply = new ResidentReply(new FileOutputStream(FileDescriptor.out));

    private Resident() {}

    /** Ends when either pipe closes. */
    public static void main(String[] args) {
        Resident resident = new Resident();
        resident.reply.startHeartbeat();
        try {
            while (true) {
                resident.answerOne();
            }
        } catch (IOException closed) {
            System.exit(0);
        }
    }

    private void answerOne() throws IOException {
        String name = text();
        String wanted = text();
        String folder = text();
        Fields fields = new Fields();
        for (int left = in.readInt(); left > 0; left--) {
            fields.add(text(), text());
        }
        Map<String, byte[]> files = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            files.put(text(), bytes());
        }
        Host host = new ResidentHost(files, folder, reply);
        reply.begin();
        try {
            Question question = question(name);
            write(engine.ask(question, known(fields, question.form()), host), wanted);
            reply.end();
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            Failure failure = Failure.of(e, host);
            reply.fail(failure.kind() + " " + failure.message());
        }
    }

    private static Fields known(Fields fields, Form form) {
        Fields known = new Fields();
        for (String sent : fields.names()) {
            String name = sent.startsWith(KEPT) ? sent.substring(KEPT.length()) : sent;
            Field field = form.field(name);
            if (field == null && name.equals(sent)) {
                throw new InvalidInputException(form.name() + " takes no keyword argument " + keyword(name));
            }
            for (String text : fields.all(sent)) {
                if (field != null && (field.use() != Field.Use.FLAG || isOn(name, text))) {
                    known.add(name, field.use() == Field.Use.FLAG ? "" : text);
                }
            }
            if (!name.equals(sent)) {
                known.markKept(name);
            }
        }
        return known;
    }

    /** True comes as an empty text. */
    private static boolean isOn(String flag, String text) {
        if (!List.of("", "0", "1").contains(text)) {
            throw new InvalidInputException(keyword(flag) + " must be True or False, not " + UserText.quote(text));
        }
        return !text.equals("0");
    }

    private static String keyword(String field) {
        return UserText.quote(field.replace('-', '_'));
    }

    private static Question question(String name) {
        return switch (name) {
            case "describe" -> new ResidentDescription();
            case "cells" -> new ResidentCells();
            case "tiles" -> new ResidentTiles();
            case "block" -> new ResidentBlock();
            default -> Questions.named(name);
        };
    }

    /** Only a result with no list that is computed as it is read can give both its text and its values. */
    private void write(Result result, String wanted) throws IOException {
        if (wanted.equals("text")) {
            result.writeText(reply);
            return;
        }
        Result tagged = new Result();
        result.values().forEach((key, value) -> tagged.put(key, tagged(value)));
        if (wanted.equals("both")) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            result.writeText(text);
            tagged.put("text", text.toString(UTF_8));
        }
        tagged.writeJson(reply);
    }

    /**
     * Keeps the types that the usual JSON loses, where every integer is a string. A large one goes in hexadecimal, which
     * Python reads in linear time and at any length.
     */
    private static @Nullable Object tagged(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return BigDecimal.valueOf(((Number) value).longValue());
        } else if (value instanceof BigInteger integer) {
            return integer.bitLength() < Long.SIZE
                    ? new BigDecimal(integer)
                    : Map.of("$int", HexFormat.of().formatHex(integer.toByteArray()));
        } else if (value instanceof Fraction fraction) {
            return tagged(Map.of("$fraction", List.of(fraction.numerator(), fraction.denominator())));
        } else if (value instanceof Position position) {
            return tagged(position.coordinates());
        } else if (value instanceof Result result) {
            return tagged(result.values());
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, tagged(item)));
            return copy;
        } else if (value instanceof Iterable<?> items) {
            return tagged(items.iterator());
        } else if (value instanceof Iterator<?> items) {
            List<@Nullable Object> copy = new ArrayList<>();
            items.forEachRemaining(item -> copy.add(tagged(item)));
            return copy;
        }
        return value;
    }

    private String text() throws IOException {
        return new String(bytes(), UTF_8);
    }

    private byte[] bytes() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
