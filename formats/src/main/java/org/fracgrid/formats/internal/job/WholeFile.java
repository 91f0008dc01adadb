package org.fracgrid.formats.internal.job;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileStore;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import org.fracgrid.model.CancelledException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Writes a file whole or not at all, by way of a temporary file beside it. */
public final class WholeFile {
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final Path temporary;
    private boolean abandoned;

    private WholeFile(Path target) {
        this.target = target;
        temporary = target.resolveSibling(Leftovers.newName());
    }

    /** Returns the number of bytes written. */
    public static long write(Path file, FormatWriter writer) throws IOException {
        String name = UserText.quote(file.toString());
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            Path target = replaceable(file);
            if (target == null) {
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    return writer.writeAll(out);
                }
            }
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new AccessDeniedException(name);
            }
            Leftovers.sweep(requireNonNull(target.getParent()));
            requireRoom(requireNonNull(target.getParent()), writer.leastBytes(), name);
            return new WholeFile(target).replace(writer);
        } catch (IOException e) {
            throw new IOException(name + ": " + reason(e), e);
        }
    }

    /** Follows links to the name to replace. Returns null for a device, a pipe or an open descriptor such as /dev/stdout. */
    private static @Nullable Path replaceable(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            return null;
        }
        Path path = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = requireNonNull(path.getParent()).toRealPath();
            if (folder.endsWith("fd") && (folder.startsWith("/proc") || folder.startsWith("/dev"))) {
                return null;
            }
            path = folder.resolve(path.getFileName());
            if (!Files.isSymbolicLink(path)) {
                return path;
            }
            path = folder.resolve(Files.readSymbolicLink(path));
        }
        throw new IOException("too many levels of symbolic links");
    }

    private static void requireRoom(Path folder, long bytes, String name) {
        long free;
        try {
            FileStore disk = Files.getFileStore(folder);
            free = disk.getTotalSpace() > 0 ? disk.getUsableSpace() : Long.MAX_VALUE;
        } catch (IOException e) {
            // Some containers hide their mounts. A full disk is then met while writing, which is as safe.
            return;
        }
        if (bytes > free) {
            throw new LimitException(name + " needs at least " + bytes + " bytes, but its disk has only " + free
                    + " free" + Job.SMALLER);
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        return failure instanceof FileSystemException system && system.getReason() != null
                ? system.getReason()
                : String.valueOf(failure.getMessage());
    }

    private long replace(FormatWriter writer) throws IOException {
        Thread onShutdown = new Thread(this::abandon);
        Runtime.getRuntime().addShutdownHook(onShutdown);
        try {
            long bytes;
            try (FileChannel channel = create()) {
                // This opens the file again, and so would drop the lock.
                keepOwnerAndPermissions();
                Leftovers.claim(channel);
                bytes = writer.writeAll(Channels.newOutputStream(channel));
            } catch (ClosedByInterruptException e) {
                throw new CancelledException();
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            return bytes;
        } finally {
            abandon();
            try {
                Runtime.getRuntime().removeShutdownHook(onShutdown);
            } catch (IllegalStateException e) {
                // The shutdown has begun, and the hook finds nothing left to do.
            }
        }
    }

    private synchronized FileChannel create() throws IOException {
        if (abandoned) {
            throw new IOException("the program is ending");
        }
        return FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    private synchronized void abandon() {
        abandoned = true;
        try {
            Files.deleteIfExists(temporary);
        } catch (IOException e) {
            // Whatever brought us here is the failure to report.
        }
    }

    private void keepOwnerAndPermissions() throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
        if (view == null || !Files.exists(target)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException e) {
            // Only root may give a file away, and some disks have neither owners nor permissions.
        }
    }
}
