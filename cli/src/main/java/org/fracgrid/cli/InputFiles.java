package org.fracgrid.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.fracgrid.Stencil;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** The files that arguments name. */
final class InputFiles {
    private InputFiles() {}

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(UserText.quote(name) + " is not a file name: " + e.getReason());
        }
    }

    /** Returns null unless the name is that of a file or a pipe. */
    static @Nullable Path existing(String name) {
        File file = new File(name);
        return file.exists() && !file.isDirectory() ? path(name) : null;
    }

    static String ruleText(Path file) {
        return UserText.read(file);
    }

    static Stencil pattern(Call call, String option) {
        return Stencil.parseDrawing(call.fileText(option), call.fileName(option));
    }
}
