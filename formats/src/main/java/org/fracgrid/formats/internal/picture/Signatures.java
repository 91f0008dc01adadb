package org.fracgrid.formats.internal.picture;

import org.jspecify.annotations.Nullable;

/** Names a file's {@link FileKind}. */
public final class Signatures {
    private Signatures() {}

    public static @Nullable String readable(byte[] bytes) {
        FileKind kind = FileKind.of(bytes);
        return kind == null ? null : kind.name();
    }
}
