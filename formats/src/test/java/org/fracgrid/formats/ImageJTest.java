package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real ImageJ. Its box counter opens a window, so it needs a display. */
class ImageJTest {
    private static final String JAR = "/usr/share/java/ij.jar";

    @TempDir
    Path folder;

    @Test
    void imageJCountsBoxesInGreyFilesAndReadsValues() throws Exception {
        Tools.require("libij-java, xvfb and xauth", "test -f " + JAR + " && command -v xvfb-run && command -v xauth");
        Exports.of("carpet", 2, Format.PNG).asGrey().write(folder.resolve("grey.png"));
        Exports.of("carpet", 2, Format.TIF).asGrey().write(folder.resolve("grey.tif"));
        Exports.of("carpet", 2, Format.TIF).asGrey().inverted().write(folder.resolve("negative.tif"));
        Exports.of("carpet", 2, Format.PNG).asGrey().withScale(2).write(folder.resolve("scaled.png"));
        Exports.of("plane:4,2", 4, Format.PNG).asGrey().write(folder.resolve("margin.png"));
        Exports.valued("menger", "X->-300,.->5", 1, Format.TIF).write(folder.resolve("stack.tif"));
        Files.writeString(folder.resolve("count.ijm"), """
                function count(file, options) {
                    open(file);
                    run("Fractal Box Count...", options);
                    line = file;
                    headings = split(String.getResultsHeadings);
                    for (i = 0; i < headings.length; i++)
                        if (startsWith(headings[i], "C")) line = line + " " + getResult(headings[i], nResults - 1);
                    print(line);
                    run("Clear Results");
                }
                count("grey.png", "box=2,3,4");
                count("grey.tif", "box=2,3,4");
                count("negative.tif", "box=2,3,4 black");
                count("scaled.png", "box=2,3,6");
                count("margin.png", "box=2,3,4,6");
                open("stack.tif");
                setSlice(2);
                print("stack.tif", nSlices, calibrate(getPixel(0, 0)), calibrate(getPixel(1, 0)));
                """.replace("open(", "open('" + folder + "/' + "));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        List<String> lines = Tools.text(
                        folder,
                        "timeout 100 xvfb-run -a '" + java + "' -Duser.home=. -jar " + JAR + " -port0 -batch count.ijm")
                .lines()
                .toList();
        assertThat(lines)
                .containsSubsequence(
                        "grey.png 24 8 9",
                        "grey.tif 24 8 9",
                        "negative.tif 24 8 9",
                        "scaled.png 64 32 8",
                        "margin.png 13021 7225 4096 1849",
                        "stack.tif 3 -300 5");
    }
}
