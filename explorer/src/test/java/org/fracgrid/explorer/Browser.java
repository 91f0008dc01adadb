package org.fracgrid.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.interactions.WheelInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on an explorer of its own. */
final class Browser implements AutoCloseable {
    /** Only a failing test waits this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    final ChromeDriver driver;
    private Explorer explorer;

    Browser() throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(Files.readAllLines(Path.of("chromium-flags.txt")));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        // With both programs named, Selenium looks for nothing and downloads nothing.
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        try (InputStream probe = Browser.class.getResourceAsStream("probe.js")) {
            driver.executeCdpCommand(
                    "Page.addScriptToEvaluateOnNewDocument", Map.of("source", new String(probe.readAllBytes(), UTF_8)));
        }
        explorer = Explorer.start(0, "carpet");
    }

    static File onPath(String program) {
        String missing = "the browser tests need " + program + " on the PATH";
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst()
                .orElseGet(() -> {
                    assertThat(System.getenv("CI")).withFailMessage(missing).isNullOrEmpty();
                    System.err.println("SKIPPED: " + missing);
                    return abort(missing);
                });
    }

    void useScreen(int width, int height, int density, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** Stops the server, and starts it again on the same port afterwards. */
    void withoutServer(Runnable meanwhile) {
        explorer.close();
        try {
            meanwhile.run();
        } finally {
            explorer = Explorer.start(explorer.address().getPort(), "carpet");
        }
    }

    void saveDownloadsIn(Path folder) {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    void reload() {
        driver.navigate().refresh();
        awaitPicture();
    }

    /** Returns the share of a canvas that each colour has. */
    Map<String, Double> colours(String selector) {
        return ((Map<?, ?>) probe("colours", selector))
                .entrySet().stream()
                        .collect(Collectors.toMap(
                                share -> (String) share.getKey(), share -> ((Number) share.getValue()).doubleValue()));
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    String address() {
        return explorer.address().toString();
    }

    /** Loads the page afresh, with what follows the {@code #} of a link. */
    void open(String link) {
        driver.get("about:blank");
        driver.get(address() + "#" + link);
        awaitPicture();
    }

    String link() {
        return driver.getCurrentUrl().replaceFirst("^[^#]*#?", "");
    }

    void awaitPicture() {
        expect(() -> find("#solid-picture").isDisplayed() ? isBusy("#solid-picture") : isBusy("#picture"), "false");
    }

    private String isBusy(String selector) {
        return find(selector).getDomAttribute("aria-busy");
    }

    /** Waits for the element to exist. */
    WebElement find(String selector) {
        return once(() -> driver.findElement(By.cssSelector(selector)));
    }

    List<WebElement> findAll(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    void click(String selector) {
        eventually(() -> find(selector).click());
    }

    /** Replaces a field's text. */
    void type(String selector, CharSequence text) {
        eventually(() -> find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text));
    }

    void enter(String selector, String text) {
        type(selector, text + Keys.ENTER);
    }

    void press(CharSequence keys) {
        find("#picture").sendKeys(keys);
    }

    /** Starts a gesture so many pixels right of and below the picture's centre. */
    Actions pointAt(int x, int y) {
        return actions().moveToElement(find("#picture"), x, y);
    }

    /** Drags right and down from a pixel that is given as for {@link #pointAt}. */
    void drag(int x, int y, int right, int down) {
        pointAt(x, y).clickAndHold().moveByOffset(right, down).release().perform();
    }

    /** Turns the wheel notch by notch, with the pointer resting on a pixel that is given as for {@link #pointAt}. */
    void wheelIn(int x, int y, int notches) {
        WheelInput.ScrollOrigin origin = WheelInput.ScrollOrigin.fromElement(find("#picture"), x, y);
        Actions turns = pointAt(x, y);
        for (int notch = 0; notch < notches; notch++) {
            turns.scrollFromOrigin(origin, 0, -120);
        }
        turns.perform();
    }

    /** Moves two fingers apart, from one distance to another, about a pixel that is given from an element's centre. */
    void pinch(String selector, int x, int y, int from, int to) {
        PointerInput.Origin centre = PointerInput.Origin.fromElement(find(selector));
        driver.perform(Stream.of(-1, 1)
                .map(side -> {
                    PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger " + side);
                    return new Sequence(finger, 0)
                            .addAction(finger.createPointerMove(Duration.ZERO, centre, x + side * from / 2, y))
                            .addAction(finger.createPointerDown(0))
                            .addAction(finger.createPointerMove(Duration.ZERO, centre, x + side * to / 2, y))
                            .addAction(finger.createPointerUp(0));
                })
                .toList());
    }

    /** Returns a field of the link as it is written, or an empty text. */
    String linked(String field) {
        Matcher found = Pattern.compile("(?:^|&)" + field + "=([^&]*)").matcher(link());
        return found.find() ? found.group(1) : "";
    }

    void expectShown(String selector, boolean isShown) {
        expect(() -> find(selector).isDisplayed(), isShown);
    }

    String text(String selector) {
        return once(() -> find(selector).getText());
    }

    String value(String selector) {
        return once(() -> find(selector).getDomProperty("value"));
    }

    /** Returns a number in full, where the page shows it shortened. */
    String exact(String selector) {
        return once(() -> find(selector).getDomAttribute("title"));
    }

    /** Calls a function of {@code probe.js}. */
    Object probe(String name, Object... arguments) {
        return driver.executeScript("return probe." + name + "(...arguments)", arguments);
    }

    void expect(Supplier<?> actual, Object expected) {
        eventually(() -> assertThat(actual.get()).isEqualTo(expected));
    }

    void expectText(String selector, String part) {
        eventually(() -> assertThat(text(selector)).contains(part));
    }

    /** A notice fades, so this looks at all that the page has given. */
    void expectNotice(String part) {
        eventually(() -> assertThat((String) probe("notices")).contains(part));
    }

    /** Repeats a check, once a frame, until it passes. */
    void eventually(Runnable check) {
        once(() -> {
            check.run();
            return null;
        });
    }

    /** Returns a value once it can be read. An element may be missing, replaced or covered while an answer is on its way. */
    private <T> T once(Supplier<T> reading) {
        long start = System.nanoTime();
        while (true) {
            try {
                return reading.get();
            } catch (AssertionError
                    | NoSuchElementException
                    | StaleElementReferenceException
                    | ElementNotInteractableException e) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw e;
                }
                probe("nextFrame");
            }
        }
    }

    /** Returns the script errors and policy violations since the last call. A refused request is neither. */
    List<String> takeErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches(".*/api/v1/.* status of (400|422).*"))
                .filter(message -> !message.contains("willReadFrequently") && !message.contains("GPU stall"))
                .filter(message -> !message.contains("CONTEXT_LOST_WEBGL"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
        explorer.close();
    }
}
