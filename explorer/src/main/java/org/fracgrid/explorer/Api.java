package org.fracgrid.explorer;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fracgrid.query.Engine;
import org.fracgrid.query.call.Failure;

/** Runs routes within limits of size and time, and cancels those whose client has gone. */
final class Api implements AutoCloseable {
    static final String PREFIX = "/api/v1/";
    static final int MAX_BODY_BYTES = 4 << 20;
    static final int WORKERS_PER_LANE = 4;
    static final int WAITING_PER_LANE = 64;

    /**
     * @param probeEvery how often a client that waits is checked on
     * @param deadline how long a request may take, waiting included
     */
    record Timing(Duration probeEvery, Duration deadline) {
        static final Timing STANDARD = new Timing(Duration.ofMillis(250), Duration.ofSeconds(30));
    }

    private final Map<String, Route> routes;
    private final Timing timing;
    private final Engine engine = new Engine();
    private final Map<Route.Lane, ThreadPoolExecutor> lanes =
            Stream.of(Route.Lane.values()).collect(Collectors.toMap(lane -> lane, lane -> workers()));

    Api(Map<String, Route> routes, Timing timing) {
        this.routes = routes;
        this.timing = timing;
    }

    private static ThreadPoolExecutor workers() {
        return new ThreadPoolExecutor(
                WORKERS_PER_LANE, WORKERS_PER_LANE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(WAITING_PER_LANE));
    }

    void serve(HttpExchange exchange, Reply reply) throws IOException {
        Route route = routes.get(exchange.getRequestURI().getRawPath().substring(PREFIX.length()));
        if (route == null) {
            throw new Refusal(
                    HttpURLConnection.HTTP_NOT_FOUND,
                    "there is no such route; the routes are " + String.join(", ", new TreeSet<>(routes.keySet())));
        }
        reply.requireMethod("POST");
        Request request = Request.parse(body(exchange), route.fields(), engine);
        ThreadPoolExecutor lane = requireNonNull(lanes.get(route.lane()));
        Future<byte[]> work;
        try {
            work = lane.submit(() -> Results.json(route.answer().apply(request)));
        } catch (RejectedExecutionException e) {
            throw new Refusal(
                    HttpURLConnection.HTTP_UNAVAILABLE,
                    Failure.Cause.LIMIT,
                    "too many requests are waiting; try again later");
        }
        try {
            reply.answer(await(work, request, reply));
        } finally {
            // The library stops at an interrupt.
            if (work.cancel(true)) {
                lane.purge();
            }
        }
    }

    private static byte[] body(HttpExchange exchange) throws IOException {
        InputStream in = exchange.getRequestBody();
        byte[] body = in.readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            // Closing on a client that is still sending would reset the connection, and lose the message.
            in.transferTo(OutputStream.nullOutputStream());
            throw new Refusal(
                    HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
                    Failure.Cause.LIMIT,
                    "the request is past the explorer's limit of " + (MAX_BODY_BYTES >> 20) + " MiB");
        }
        return body;
    }

    private byte[] await(Future<byte[]> work, Request request, Reply reply) throws IOException {
        long end = System.nanoTime() + timing.deadline().toNanos();
        for (long left = timing.deadline().toNanos(); left > 0; left = end - System.nanoTime()) {
            try {
                return work.get(Math.min(left, timing.probeEvery().toNanos()), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                reply.probe();
            } catch (ExecutionException e) {
                throw Refusal.of(requireNonNull(e.getCause()), request);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Refusal(
                        HttpURLConnection.HTTP_UNAVAILABLE, Failure.Cause.CANCELLED, "the explorer is stopping");
            }
        }
        Command asked = request.asked();
        throw Refusal.outOfReach("this is past the explorer's time limit of "
                        + timing.deadline().toSeconds() + " s" + (asked == null ? "" : "; the command line has none"))
                .offering(asked);
    }

    @Override
    public void close() {
        lanes.values().forEach(ThreadPoolExecutor::shutdownNow);
    }
}
