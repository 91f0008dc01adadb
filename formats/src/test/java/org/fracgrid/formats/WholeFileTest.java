package org.fracgrid.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.fracgrid.Fractal;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.formats.internal.job.WholeFile;
import org.fracgrid.model.Budget;
import org.fracgrid.model.CancelledException;
import org.fracgrid.model.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    private final Export small = Exports.of("X.", 1, Format.CSV);

    @TempDir
    Path folder;

    @Test
    void aCancelledExportLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("old.npy"), "old");
        AtomicInteger checkpoints = new AtomicInteger();
        Fractal fractal = Fractal.named("carpet")
                .withBudget(Budget.STANDARD.withCancellation(() -> checkpoints.incrementAndGet() > 3));
        assertThatThrownBy(() -> Export.of(fractal.atDepth(7), Format.NPY).write(file))
                .isInstanceOf(CancelledException.class);
        assertOnlyTheOldFileIsLeft();
    }

    /** Exports 43 MB to old.npy. With an argument it stops halfway, and says so. */
    static final class Child {
        private Child() {}

        public static void main(String[] args) throws IOException {
            Fractal fractal = Fractal.named("carpet").withBudget(Budget.STANDARD.withProgress((task, done, total) -> {
                while (args.length > 0 && done > total / 2) {
                    System.out.println("halfway");
                    LockSupport.park();
                }
            }));
            Export.of(fractal.atDepth(8), Format.NPY).write(Path.of("old.npy"));
        }
    }

    private Process startChild(String setUp, String argument) throws IOException {
        Files.writeString(folder.resolve("old.npy"), "old");
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        setUp + "; exec \"$@\" " + argument,
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .directory(folder.toFile())
                .start();
    }

    private void assertOnlyTheOldFileIsLeft() {
        assertThat(folder.resolve("old.npy")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.npy");
    }

    @Test
    void aSignalLeavesTheOldFileAndNothingElse() throws Exception {
        Process child = startChild(":", "stop");
        try {
            assertThat(child.inputReader(UTF_8).readLine()).isEqualTo("halfway");
            assertThat(folder.toFile().list()).hasSize(2);
        } finally {
            child.destroy();
        }
        assertThat(child.waitFor()).isNotZero();
        assertOnlyTheOldFileIsLeft();
    }

    @Test
    void whatAKilledExportLeftGoesWithTheNextButARunningOnesFileStays() throws Exception {
        Process child = startChild(":", "stop");
        try {
            assertThat(child.inputReader(UTF_8).readLine()).isEqualTo("halfway");
            small.write(folder.resolve("small.csv"));
            assertThat(folder.toFile().list()).anyMatch(name -> name.startsWith(".fracgrid-" + child.pid() + "-"));
        } finally {
            child.destroyForcibly().waitFor();
        }
        assertThat(folder.toFile().list()).hasSize(3);
        assertThat(startChild(":", "").waitFor()).isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old.npy", "small.csv");
    }

    /** A limit on a file's size fails a write as a full disk does. */
    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws Exception {
        Process child = startChild("export LC_ALL=C; ulimit -f 1000", "");
        assertThat(new String(child.getErrorStream().readAllBytes(), UTF_8)).contains("'old.npy': File too large");
        assertThat(child.waitFor()).isNotZero();
        assertOnlyTheOldFileIsLeft();
    }

    @Test
    void aFileThatTheDiskCannotHoldIsRefused() {
        FormatWriter endless = new FormatWriter() {
            @Override
            public long leastBytes() {
                return Long.MAX_VALUE;
            }

            @Override
            public void write(Sink out) throws IOException {
                out.write(0);
            }
        };
        assertThatThrownBy(() -> WholeFile.write(folder.resolve("a.csv"), endless))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("its disk has only");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void linksAndPermissionsSurvive() throws IOException {
        Path file = Files.writeString(folder.resolve("real.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file.getFileName());
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling.csv"), Path.of("new.csv"));
        small.write(link);
        small.write(dangling);
        assertThat(List.of(link, dangling)).allMatch(Files::isSymbolicLink);
        assertThat(file).hasContent("col,symbol\n0,X\n").hasSameBinaryContentAs(folder.resolve("new.csv"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).hasSize(4);
    }

    @Test
    void aPipeIsWrittenAndNotReplaced() throws Exception {
        Tools.text(folder, "mkfifo pipe");
        Process reader =
                new ProcessBuilder("cat", "pipe").directory(folder.toFile()).start();
        small.write(folder.resolve("pipe"));
        assertThat(reader.getInputStream()).hasContent("col,symbol\n0,X\n");
        assertThat(Files.isRegularFile(folder.resolve("pipe"))).isFalse();
    }

    @Test
    void aBadPlaceIsNamed() throws IOException {
        assertThatThrownBy(() -> small.write(folder)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> small.write(folder.resolve("no/a.csv")))
                .hasMessageEndingWith("a.csv': its folder does not exist");
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> small.write(loop)).hasMessageContaining("symbolic links");
    }
}
