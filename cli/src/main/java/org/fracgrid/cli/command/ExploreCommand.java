package org.fracgrid.cli.command;

import java.io.IOException;
import java.net.URI;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.cli.console.Console;
import org.fracgrid.cli.console.ConsoleHost;
import org.fracgrid.explorer.Explorer;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;

final class ExploreCommand implements Command {
    private static final String USUAL_RULE = "carpet";
    // A fixed port keeps saved and shared links working from one run to the next.
    private static final int USUAL_PORT = 8729;

    @Override
    public Form form() {
        return new Form("explore", "Opens a page to zoom into a grid, draw rules and count patterns.")
                .optionalArgument("rule", "The rule to start with, in any form. Default: " + USUAL_RULE + ".")
                .ruleOptions()
                .option("port", "P", "The port on 127.0.0.1; 0 picks a free one. Default: " + USUAL_PORT + ".")
                .flag("no-open", "Prints the address without opening a browser.")
                .examples("", "menger --port 0 --no-open");
    }

    @Override
    public int run(Fields fields, Program program, Console console) throws IOException {
        Call call = program.engine()
                .call(fields.has("rule") ? fields : fields.add("rule", USUAL_RULE), new ConsoleHost(console, false));
        int port = (int) call.capped("port", 0, USUAL_PORT, Integer.MAX_VALUE);
        String rule = startingRule(call);
        boolean opens = !call.has("no-open");
        call.refuseUnread();
        try (Explorer explorer = Explorer.start(port, rule)) {
            console.line(explorer.address().toString());
            console.flush();
            console.note("The explorer runs until you press Ctrl+C.");
            if (opens && !openBrowser(explorer.address())) {
                console.note("fracgrid: cannot start a browser; open the address yourself");
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Program.ANSWERED;
    }

    /** A file is read here, since the server never touches one. */
    private static String startingRule(Call call) {
        String rule = call.text("rule");
        String ruleFile = call.fractal().toString();
        // A plain name keeps the page's address short.
        return Catalogue.contains(rule) && Fractal.named(rule).toString().equals(ruleFile) ? rule : ruleFile;
    }

    /** Uses the system's opener, since java.awt.Desktop is missing from headless Javas. It may last as long as the browser. */
    private static boolean openBrowser(URI address) throws InterruptedException {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        boolean windows = system.startsWith("windows");
        ProcessBuilder opener = new ProcessBuilder(
                        windows ? "explorer" : system.startsWith("mac") ? "open" : "xdg-open", address.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // The launcher set LC_ALL for Java's sake, and passes on what it was before.
        String locale = System.getProperty("fracgrid.locale");
        if (locale != null) {
            opener.environment().compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
        }
        try {
            Process process = opener.start();
            process.getOutputStream().close();
            // Windows' opener exits with 1 even when it has worked.
            return process.waitFor() == 0 || windows;
        } catch (IOException e) {
            return false;
        }
    }
}
