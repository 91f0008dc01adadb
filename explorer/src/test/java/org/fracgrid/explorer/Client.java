package org.fracgrid.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.fracgrid.Grid;
import org.fracgrid.model.Window;
import org.fracgrid.query.page.Routes;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;

/** Talks to an explorer that a test has started. Fields are given as names and values in turn. */
record Client(Explorer explorer) implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Response(int status, Map<?, ?> json) {
        Object get(String name) {
            assertThat(json.get("error")).isNull();
            assertThat(json.containsKey(name)).as(name).isTrue();
            return json.get(name);
        }

        byte[] bytes(String name) {
            return Base64.getDecoder().decode((String) get(name));
        }

        String error() {
            return (String) json.get("error");
        }
    }

    static Client start() {
        return new Client(Explorer.start(0, "carpet"));
    }

    /** With no probes, a status does not depend on how soon the answer comes. */
    static Client unhurried() {
        Api.Timing never = new Api.Timing(Duration.ofHours(1), Duration.ofHours(1));
        Routes routes = new Routes("carpet");
        return new Client(Explorer.start(0, new Api(routes.names(), routes::answer, never)));
    }

    Response ask(String route, Object... fields) {
        return askLater(route, fields).join();
    }

    CompletableFuture<Response> askLater(String route, Object... fields) {
        return post(route, json(fields));
    }

    CompletableFuture<Response> post(String route, String body) {
        HttpRequest request = HttpRequest.newBuilder(explorer.address().resolve(Api.PREFIX + route))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Response(response.statusCode(), parse(response.body())));
    }

    static String json(Object... fields) {
        Result object = new Result();
        for (int i = 0; i < fields.length; i += 2) {
            object.put((String) fields[i], fields[i + 1]);
        }
        return new String(bytesOf(out -> object.writeJson(out, Json.Numbers.STRINGS)), UTF_8);
    }

    static byte[] bytesOf(Json.Streamed writer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writer.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] cellsOf(Grid grid, Window window) {
        return bytesOf(grid.cells(window)::transferTo);
    }

    String host() {
        return explorer.address().getAuthority();
    }

    /** Sends lines as they are, which the JDK's client would tidy or refuse. */
    Socket send(String firstLine, List<String> headers, String body) throws IOException {
        URI address = explorer.address();
        Socket socket = new Socket(address.getHost(), address.getPort());
        List<String> lines = new ArrayList<>(List.of(firstLine + " HTTP/1.1", "Connection: close"));
        lines.addAll(headers);
        lines.addAll(List.of("Content-Length: " + body.getBytes(UTF_8).length, "", body));
        socket.getOutputStream().write(String.join("\r\n", lines).getBytes(UTF_8));
        return socket;
    }

    /** Returns the whole response, with its status line and headers. */
    String exchange(String firstLine, String... headers) throws IOException {
        try (Socket socket = send(firstLine, List.of(headers), firstLine.startsWith("POST") ? "{}" : "")) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    static Map<?, ?> parse(String text) {
        try (JsonParser json = Json.FACTORY.createParser(text)) {
            json.nextToken();
            return (Map<?, ?>) value(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object value(JsonParser json) throws IOException {
        if (json.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                object.put(name, value(json));
            }
            return object;
        }
        if (json.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(json));
            }
            return items;
        }
        assertThat(json.currentToken().isNumeric())
                .as("a number that is no string")
                .isFalse();
        return json.getValueAsString();
    }

    @Override
    public void close() {
        explorer.close();
    }
}
