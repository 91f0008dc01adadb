package org.fracgrid.query.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.Engine;
import org.fracgrid.query.Questions;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

/**
 * The engine behind the Python package. It answers requests one at a time, until a pipe closes. Python
 * cancels a question by ending the process, which works wherever the work has got to. The format is private to the
 * package, whose wheel holds the jar that speaks it.
 *
 * <p>A number is four bytes, high first, and a string is its length and then its bytes. A request is three strings (the
 * question, what to send, and the working folder or nothing), then the fields, then the files. Each of those two is a
 * number, and that many pairs of a name and a content. {@link Frames} has the other direction.
 */
public final class Conversation {
    /** Starts the name of a field that a fractal keeps and sends with every question, though some have no use for it. */
    private static final String KEPT = "kept-";

    private final Engine engine = new Engine();
    private final Map<String, Form> forms = new HashMap<>();
    private final DataInputStream in;
    private final Frames reply;

    public Conversation(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        reply = new Frames(out);
    }

    /** The action runs once either pipe has closed, perhaps on another thread while a question is still at work. */
    public void hold(Runnable whenGone) {
        reply.startHeartbeat(whenGone);
        try {
            while (true) {
                answerOne();
            }
        } catch (IOException closed) {
            whenGone.run();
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
        Host host = new PythonHost(files, folder, reply);
        reply.begin();
        try {
            Question question = question(name);
            Form form = forms.computeIfAbsent(name, unused -> question.form());
            write(engine.ask(question, form, known(fields, form), host), wanted);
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
            case "describe" -> new DescribeQuestion();
            case "cells" -> new CellsQuestion();
            case "tiles" -> new TilesQuestion();
            case "fold" -> new FoldQuestion();
            case "picks" -> new PicksQuestion();
            case "function" -> new FunctionQuestion();
            case "waves" -> new WavesQuestion();
            case "block" -> new BlockQuestion();
            default -> Questions.named(name);
        };
    }

    /** Only a result with no list that is computed as it is read can give both its text and its values. */
    private void write(Result result, String wanted) throws IOException {
        if (wanted.equals("text")) {
            result.writeText(reply);
            return;
        }
        if (wanted.equals("both")) {
            result.values();
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            result.writeText(text);
            result.put("text", text.toString(UTF_8));
        }
        result.writeJson(reply, Json.Numbers.TYPED);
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
