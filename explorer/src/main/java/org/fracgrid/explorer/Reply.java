package org.fracgrid.explorer;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.List;

/** The response to one request, with the headers that every response has. */
final class Reply {
    private static final String JSON = "application/json";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";
    private static final long CHUNKED = 0;
    private static final long NO_BODY = -1;

    private final HttpExchange exchange;
    private boolean started;

    Reply(HttpExchange exchange) {
        this.exchange = exchange;
    }

    void send(int status, String type, byte[] body) throws IOException {
        boolean headersOnly = exchange.getRequestMethod().equals("HEAD");
        start(status, type, headersOnly ? NO_BODY : body.length);
        if (!headersOnly) {
            exchange.getResponseBody().write(body);
        }
    }

    void json(int status, byte[] json) throws IOException {
        send(status, JSON, json);
    }

    /** Sends a space, which JSON ignores. The JDK's server has no other way to learn that the client has gone. */
    void probe() throws IOException {
        start(HttpURLConnection.HTTP_OK, JSON, CHUNKED);
        exchange.getResponseBody().write(' ');
        exchange.getResponseBody().flush();
    }

    void requireMethod(String... allowed) {
        if (!List.of(allowed).contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", String.join(", ", allowed));
            throw new Refusal(HttpURLConnection.HTTP_BAD_METHOD, "this address takes only " + allowed[0]);
        }
    }

    private void start(int status, String type, long length) throws IOException {
        if (started) {
            return;
        }
        started = true;
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, length);
    }
}
