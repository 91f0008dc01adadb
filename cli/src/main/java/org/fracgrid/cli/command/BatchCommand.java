package org.fracgrid.cli.command;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.cli.console.Arguments;
import org.fracgrid.cli.console.Console;
import org.fracgrid.cli.console.ConsoleHost;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.query.Engine;
import org.fracgrid.query.Questions;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.HeldBytes;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

final class BatchCommand implements Command {
    private static final String FORM =
            "expected a JSON array of arguments, such as [\"count\", \"carpet\", \"XX\", \"-d\", \"5\"]";

    private final Map<String, Form> forms = new HashMap<>();

    @Override
    public Form form() {
        return new Form("batch", "Answers a JSON array of arguments on each line of input with a line of JSON.")
                .examples("<<< '[\"count\", \"carpet\", \"XX\", \"-d\", \"5\"]'");
    }

    @Override
    public int run(Fields fields, Program program, Console console) throws IOException {
        Host host = new ConsoleHost(console, true);
        BatchLines lines = new BatchLines(console.in());
        int status = Program.ANSWERED;
        for (int number = 1; lines.advance(); number++) {
            HeldBytes answer = new HeldBytes("one line of a batch");
            try {
                String line = lines.text();
                if (line.isBlank()) {
                    continue;
                }
                ask(arguments(line), program.engine(), host).writeJson(answer);
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                status = Program.FAILED;
                answer.reset();
                Failure.of(e, host).toResult().put("line", number).writeJson(answer);
            }
            answer.writeTo(console.out());
            console.line("");
            console.flush();
        }
        return status;
    }

    private Result ask(List<String> args, Engine engine, Host host) {
        if (args.isEmpty()) {
            throw new InvalidInputException("expected a command");
        }
        String name = args.get(0);
        Form form = forms.computeIfAbsent(name, Commands::form);
        Fields fields = Arguments.split(form, args.subList(1, args.size()));
        if (fields.has("help") || !Questions.NAMES.contains(name)) {
            throw new InvalidInputException((fields.has("help") ? "--help" : name) + " cannot be used in a batch");
        }
        return engine.ask(Questions.named(name), form, fields.without("json"), host);
    }

    private static List<String> arguments(String line) throws IOException {
        List<String> arguments = new ArrayList<>();
        try (JsonParser parser = Json.FACTORY.createParser(line)) {
            boolean isArray = parser.nextToken() == JsonToken.START_ARRAY;
            while (isArray
                    && (parser.nextToken() == JsonToken.VALUE_STRING
                            || parser.currentToken() == JsonToken.VALUE_NUMBER_INT)) {
                arguments.add(parser.getText());
            }
            if (parser.currentToken() != JsonToken.END_ARRAY || parser.nextToken() != null) {
                throw new InvalidInputException(
                        "column " + parser.currentTokenLocation().getColumnNr() + ": " + FORM);
            }
        } catch (JsonProcessingException e) {
            throw new InvalidInputException(
                    e.getLocation() == null
                            ? "a value is too long for JSON; put a large pattern in a file, and a large number in a string"
                            : "column " + e.getLocation().getColumnNr() + ": this is not JSON; " + FORM);
        }
        return arguments;
    }
}
