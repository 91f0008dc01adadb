package org.fracgrid.query.python;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.fracgrid.query.call.DiskHost;

/** What questions get from Python: the files that came with the request, and the disk if it named a working folder. */
final class PythonHost extends DiskHost {
    private final Map<String, byte[]> files;
    private final String folder;
    private final Frames reply;

    PythonHost(Map<String, byte[]> files, String folder, Frames reply) {
        this.files = files;
        this.folder = folder;
        this.reply = reply;
    }

    @Override
    public boolean hasFile(String name) {
        if (files.containsKey(name) || folder.isEmpty()) {
            return files.containsKey(name);
        }
        return super.hasFile(new File(name).isAbsolute() ? name : new File(folder, name).getPath());
    }

    @Override
    public InputStream open(String name) throws IOException {
        byte[] content = files.get(name);
        return content == null ? super.open(name) : new ByteArrayInputStream(content);
    }

    @Override
    public Path target(String name) {
        return super.target(folder).resolve(super.target(name));
    }

    @Override
    public String spell(String field) {
        return "`" + (field.equals("and") ? "and_" : field.replace('-', '_')) + "`";
    }

    @Override
    public void warn(String warning) {
        try {
            reply.warn(warning);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
