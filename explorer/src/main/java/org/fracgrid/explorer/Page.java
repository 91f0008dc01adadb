package org.fracgrid.explorer;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files. A request's folders have no dots in their names, so it cannot leave the page's own. */
final class Page {
    private static final String INDEX = "index.html";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");
    private static final Pattern FILE = Pattern.compile("/((?:[a-z0-9-]++/){0,3}[a-z0-9-]++\\.(?:css|js|svg))?");

    private Page() {}

    static void serve(HttpExchange exchange, Reply reply) throws IOException {
        Matcher path = FILE.matcher(exchange.getRequestURI().getRawPath());
        String file = path.matches() ? Objects.requireNonNullElse(path.group(1), INDEX) : null;
        try (InputStream in = file == null ? null : Page.class.getResourceAsStream("page/" + file)) {
            if (file == null || in == null) {
                throw new Refusal(HttpURLConnection.HTTP_NOT_FOUND, "there is no such page");
            }
            reply.requireMethod("GET", "HEAD");
            String type = requireNonNull(TYPES.get(file.substring(file.indexOf('.') + 1)));
            reply.send(HttpURLConnection.HTTP_OK, type, in.readAllBytes());
        }
    }
}
