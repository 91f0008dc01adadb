package org.fracgrid.explorer;

import com.sun.net.httpserver.Headers;
import java.net.HttpURLConnection;
import java.util.List;
import java.util.Locale;

/** Keeps other web sites out. Host gives away a name that was rebound to loopback, and Origin a foreign page. */
final class Gate {
    private static final int DEFAULT_PORT = 80;

    private final List<String> hosts;

    Gate(int port) {
        String suffix = port == DEFAULT_PORT ? "" : ":" + port;
        hosts = List.of("127.0.0.1" + suffix, "localhost" + suffix);
    }

    void admit(Headers headers) {
        List<String> named = headers.getOrDefault("Host", List.of());
        String host = named.size() == 1 ? named.get(0).toLowerCase(Locale.ROOT) : "";
        if (!hosts.contains(host)) {
            throw new Refusal(HttpURLConnection.HTTP_FORBIDDEN, "the Host must be " + String.join(" or ", hosts));
        }
        if (!headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + host)::equals)) {
            throw new Refusal(HttpURLConnection.HTTP_FORBIDDEN, "the Origin must be the explorer's own page");
        }
    }
}
