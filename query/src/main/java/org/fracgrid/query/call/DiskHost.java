package org.fracgrid.query.call;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/** A host whose files are on the disk. */
public class DiskHost implements Host {
    @Override
    public boolean hasFile(String name) {
        File file = new File(name);
        return file.exists() && !file.isDirectory();
    }

    @Override
    public boolean hasFolder(String name) {
        return new File(name).isDirectory();
    }

    @Override
    public InputStream open(String name) throws IOException {
        Limit.FILE_BYTES.check(new File(name).length(), UserText.quote(name));
        try {
            return new FileInputStream(name);
        } catch (FileNotFoundException e) {
            // This way starts more slowly, but its exception tells the cause.
            return Files.newInputStream(target(name));
        }
    }

    @Override
    public Path target(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(UserText.quote(name) + " is not a file name: " + e.getReason());
        }
    }
}
