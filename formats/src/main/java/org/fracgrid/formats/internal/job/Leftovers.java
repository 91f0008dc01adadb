package org.fracgrid.formats.internal.job;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Names temporary files, and removes those that a killed program left. A writer locks its file, and the system drops the lock
 * however the writer ends. The name is {@code .fracgrid-PID-*.tmp}, so that whoever kills a writer can clear up at once.
 */
final class Leftovers {
    private static final String PREFIX = ".fracgrid-";
    private static final String SUFFIX = ".tmp";
    // Containers repeat process numbers.
    private static final String OWN_PREFIX = PREFIX + ProcessHandle.current().pid() + "-"
            + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";
    // A new file is empty until it is locked.
    private static final long MILLIS_TO_LOCK = 10_000;

    private static final AtomicLong COUNT = new AtomicLong();
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private Leftovers() {}

    static String newName() {
        return OWN_PREFIX + COUNT.incrementAndGet() + SUFFIX;
    }

    /** Marks a temporary file as in use, until the channel is closed. */
    static void claim(FileChannel file) {
        try {
            var unused = file.tryLock();
        } catch (IOException e) {
            // Where a disk has no locks, a sweep cannot get one either.
        }
    }

    /** Clears a folder once in a program's life, so that a batch of exports lists it only once. */
    static void sweep(Path folder) {
        String[] names = SWEPT.add(folder) ? new File(folder.toString()).list() : null;
        for (String name : names == null ? new String[0] : names) {
            // Closing a file of our own would drop its writer's lock.
            if (name.startsWith(PREFIX)
                    && !name.startsWith(OWN_PREFIX)
                    && name.matches("\\.fracgrid-\\d+-[0-9a-f]+-\\d+\\.tmp")) {
                removeIfUnclaimed(folder.resolve(name));
            }
        }
    }

    private static void removeIfUnclaimed(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            long age =
                    System.currentTimeMillis() - Files.getLastModifiedTime(file).toMillis();
            if ((channel.size() > 0 || age > MILLIS_TO_LOCK) && channel.tryLock() != null) {
                Files.delete(file);
            }
        } catch (IOException | OverlappingFileLockException e) {
            // It is another user's, in use, or gone.
        }
    }
}
