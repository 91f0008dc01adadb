package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.fracgrid.Fractal;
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
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.npy");
    }

    @Test
    void aFileThatTheDiskCannotHoldIsRefused() {
        // This table would take more than a terabyte, and a larger disk would really get it.
        assumeTrue(folder.toFile().getUsableSpace() < 1_000_000_000_000L);
        assertThatThrownBy(() -> Exports.of("carpet", 12, Format.CSV).write(folder.resolve("a.csv")))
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
