package org.fracgrid.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A running {@code fracgrid explore}. */
final class ExplorerServer implements AutoCloseable {
    private static final double MEBIBYTE = 1 << 20;

    private final Process process;
    private final URI address;

    ExplorerServer() throws IOException {
        process = new ProcessBuilder(Job.fracgrid("explore --no-open --port 0").command())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String firstLine = process.inputReader(UTF_8).readLine();
        if (firstLine == null) {
            throw new IOException("fracgrid explore did not start");
        }
        address = URI.create(firstLine);
    }

    URI address() {
        return address;
    }

    /** Reads the whole answer, and fails on a refusal. No value may need escaping. */
    void ask(String route, Map<String, Object> fields) throws IOException {
        String request = fields.entrySet().stream()
                .map(field -> "\"" + field.getKey() + "\":\"" + field.getValue() + "\"")
                .collect(Collectors.joining(",", "{", "}"));
        HttpURLConnection connection =
                (HttpURLConnection) address.resolve("api/v1/" + route).toURL().openConnection();
        connection.setDoOutput(true);
        connection.getOutputStream().write(request.getBytes(UTF_8));
        boolean isOk = connection.getResponseCode() == HttpURLConnection.HTTP_OK;
        try (InputStream in = isOk ? connection.getInputStream() : connection.getErrorStream()) {
            String answer = new String(in.readAllBytes(), UTF_8).stripLeading();
            if (answer.startsWith("{\"error\"")) {
                throw new IOException(route + " was refused: " + answer);
            }
        }
    }

    /** Returns what a full collection leaves. */
    double liveMebibytes() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process histogram = new ProcessBuilder(jcmd, String.valueOf(process.pid()), "GC.class_histogram").start();
        return number(
                        "Total +\\d+ +(\\d+)",
                        new String(histogram.getInputStream().readAllBytes(), UTF_8))
                / MEBIBYTE;
    }

    double residentMebibytes() throws IOException {
        String status = Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status"));
        return number("VmRSS:\\s+(\\d+) kB", status) * 1024 / MEBIBYTE;
    }

    private static double number(String pattern, String text) throws IOException {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        if (!matcher.find()) {
            throw new IOException("no figure of memory in: " + text);
        }
        return Double.parseDouble(matcher.group(1));
    }

    @Override
    public void close() {
        process.destroy();
    }
}
