package org.fracgrid.explorer;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Map;

/** The page's files. A request only picks from this list, so its text is never a path. */
final class Page {
    private static final String INDEX = "index.html";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");
    static final List<String> FILES = List.of(
            INDEX,
            "address.js",
            "answers.css",
            "answers.js",
            "api.js",
            "blocks.js",
            "brushes.js",
            "catalogue-panel.js",
            "catalogue.css",
            "cell-grid.js",
            "chunks.js",
            "controls.css",
            "count-panel.js",
            "detail.js",
            "dom.js",
            "geometry.js",
            "gestures.js",
            "glyphs.js",
            "highlights.js",
            "icon.svg",
            "keys.js",
            "layout.css",
            "link.js",
            "main.js",
            "marks.js",
            "measure-panel.js",
            "navigation.js",
            "numbers.js",
            "occurrences.js",
            "painter.css",
            "palette.js",
            "pattern-editor.js",
            "picture.css",
            "picture.js",
            "plot.css",
            "plot.js",
            "readout.js",
            "rule-draft.js",
            "rule-panel.js",
            "scaled-images.js",
            "selection.js",
            "shades.js",
            "shape-fields.js",
            "store.js",
            "tabs.js",
            "theme.css",
            "toolbar.js",
            "view-panel.js",
            "viewport.js");

    private Page() {}

    static void serve(HttpExchange exchange, Reply reply) throws IOException {
        String path = exchange.getRequestURI().getRawPath();
        String file = FILES.stream()
                .filter(name -> path.equals(name.equals(INDEX) ? "/" : "/" + name))
                .findFirst()
                .orElseThrow(() -> new Refusal(HttpURLConnection.HTTP_NOT_FOUND, "there is no such page"));
        reply.requireMethod("GET", "HEAD");
        String type = requireNonNull(TYPES.get(file.substring(file.indexOf('.') + 1)));
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream("page/" + file), file)) {
            reply.send(HttpURLConnection.HTTP_OK, type, in.readAllBytes());
        }
    }
}
