package org.fracgrid.explorer;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.fracgrid.Fractal;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.query.page.Routes;

/** A running explorer, which only this machine can reach. */
public final class Explorer implements AutoCloseable {
    private static final int MAX_PORT = 65_535;
    private static final byte[] LOOPBACK = {127, 0, 0, 1};

    private final HttpServer server;
    private final ExecutorService connections = Executors.newCachedThreadPool();
    private final Gate gate;
    private final Api api;

    private Explorer(HttpServer server, Api api) {
        this.server = server;
        this.api = api;
        gate = new Gate(server.getAddress().getPort());
    }

    /**
     * {@return an explorer that is already serving}
     *
     * @param port on the loopback address; 0 picks a free one
     * @param rule what the page starts with, as {@link Fractal#parse} reads it
     * @throws InvalidInputException if the port cannot be used, or the rule is bad
     * @throws LimitException if the rule is too long for the page
     */
    public static Explorer start(int port, String rule) {
        Routes routes = new Routes(rule);
        return start(port, new Api(routes.names(), routes::answer, Api.Timing.STANDARD));
    }

    static Explorer start(int port, Api api) {
        Explorer explorer = new Explorer(listen(port), api);
        explorer.server.createContext("/", explorer::serve);
        explorer.server.setExecutor(explorer.connections);
        explorer.server.start();
        return explorer;
    }

    private static HttpServer listen(int port) {
        if (port < 0 || port > MAX_PORT) {
            throw new InvalidInputException("a port must be from 0 to " + MAX_PORT);
        }
        // Headers and body leave in separate packets, and Nagle's algorithm would hold each body for 40 ms.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        // A request that never finishes arriving would otherwise keep its thread for ever.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
        try {
            return HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
        } catch (IOException e) {
            boolean taken =
                    e instanceof BindException && String.valueOf(e.getMessage()).contains("in use");
            throw new InvalidInputException(
                    (taken ? "port " + port + " is already in use" : "cannot use port " + port + ": " + e.getMessage())
                            + "; choose another, or 0 for any free one");
        }
    }

    /** {@return the page's address} */
    public URI address() {
        InetSocketAddress bound = server.getAddress();
        return URI.create("http://" + bound.getAddress().getHostAddress() + ":" + bound.getPort() + "/");
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = new Reply(exchange);
            try {
                gate.admit(exchange.getRequestHeaders());
                if (exchange.getRequestURI().getRawPath().startsWith(Api.PREFIX)) {
                    api.serve(exchange, reply);
                } else {
                    Page.serve(exchange, reply);
                }
            } catch (Refusal refusal) {
                reply.json(refusal.status(), refusal.json());
            }
        }
    }

    /** Frees the port and cancels all work. */
    @Override
    public void close() {
        server.stop(0);
        connections.shutdownNow();
        api.close();
    }
}
