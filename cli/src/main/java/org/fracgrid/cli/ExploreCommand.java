package org.fracgrid.cli;

import java.io.IOException;
import java.net.URI;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.explorer.Explorer;

final class ExploreCommand implements Command {
    private static final String USUAL_RULE = "carpet";
    // A fixed port keeps saved and shared links working from one run to the next.
    private static final int USUAL_PORT = 8729;

    @Override
    public Syntax syntax() {
        return new Syntax("explore", "Opens a page to zoom into a grid, draw rules and count patterns.")
                .optionalArgument("RULE", "The rule to start with, in any form. Default: " + USUAL_RULE + ".")
                .seedAndCoding()
                .option("--port", "P", "The port on 127.0.0.1; 0 picks a free one. Default: " + USUAL_PORT + ".")
                .flag("--no-open", "Prints the address without opening a browser.")
                .examples("", "menger --port 0 --no-open");
    }

    @Override
    public int run(Call call) throws IOException {
        call.refuseInBatch("explore");
        int port = (int) call.capped("--port", 0, USUAL_PORT, Integer.MAX_VALUE);
        try (Explorer explorer = Explorer.start(port, startingRule(call))) {
            Console console = call.console();
            console.line(explorer.address().toString());
            console.flush();
            if (!call.has("--no-open") && !openBrowser(explorer.address())) {
                console.note("fracgrid: cannot start a browser; open the address yourself");
            }
            console.note("The explorer runs until you press Ctrl+C.");
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ANSWERED;
    }

    /** A file is read here, since the server never touches one. */
    private static String startingRule(Call call) {
        String rule = call.has("RULE") ? call.text("RULE") : USUAL_RULE;
        Fractal fractal = call.resolve(rule);
        return Catalogue.contains(rule) && !call.has("--seed") && !call.has("--coding") ? rule : fractal.toString();
    }

    /** Uses the system's opener, since java.awt.Desktop is missing from headless Javas. */
    private static boolean openBrowser(URI address) {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String opener = system.startsWith("windows") ? "explorer" : system.startsWith("mac") ? "open" : "xdg-open";
        try {
            Process process = new ProcessBuilder(opener, address.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
