package org.fracgrid.cli;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

final class BatchCommand implements Command {
    private static final String FORM =
            "expected a JSON array of arguments, such as [\"count\", \"carpet\", \"XX\", \"-d\", \"5\"]";

    @Override
    public Syntax syntax() {
        return new Syntax("batch", "Answers a JSON array of arguments on each line of input with a line of JSON.")
                .json()
                .examples("<<< '[\"count\", \"carpet\", \"XX\", \"-d\", \"5\"]'");
    }

    @Override
    public int run(Call call) throws IOException {
        call.refuseInBatch("batch");
        Console console = call.console();
        BatchLines lines = new BatchLines(call.standardInput());
        int status = ANSWERED;
        for (int number = 1; lines.advance(); number++) {
            // An answer is held back until it is whole, so that a late failure still gives one line.
            Answer answer = new Answer();
            try {
                String line = lines.text();
                if (line.isBlank()) {
                    continue;
                }
                Console held = new Console(
                        InputStream.nullInputStream(), answer, OutputStream.nullOutputStream(), false, false);
                call.program().dispatch(arguments(line), held, true);
                held.flush();
            } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                status = FAILED;
                answer.reset();
                int failed = number;
                console.json(json -> json.put("error", Program.describe(e)).put("line", failed));
            }
            answer.writeTo(console.out());
            console.flush();
        }
        return status;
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

    private static final class Answer extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if ((long) size() + length > Limit.FILE_BYTES.max()) {
                throw new LimitException(
                        "the answer is past the limit on one line of a batch, which is 64 MiB; run this command on its own");
            }
            super.write(bytes, offset, length);
        }
    }
}
