package org.fracgrid.formats.internal.picture;

import java.util.Locale;
import org.fracgrid.formats.internal.array.NpyHeader;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The kinds of file that are no plain text: how each starts, how it is named, and what to do with one that cannot be read. */
public enum FileKind {
    // Four bytes are enough, so that a PNG whose line ends were converted is reported as damaged.
    PNG(0, "\u0089PNG", "png", ""),
    NETPBM(0, "P1|P2|P3|P4|P5|P6", "pbm pgm ppm", ""),
    JPEG(0, "\u00ff\u00d8\u00ff", "jpg jpeg", ""),
    TIFF(0, "II*\0|MM\0*", "tif tiff", ""),
    GIF(0, "GIF87a|GIF89a", "gif", ""),
    BMP(0, "BM", "bmp", ""),
    NPY(0, NpyHeader.MAGIC, "npy", ""),
    HEIF(4, "ftypavi|ftyphei|ftypmif1", "", "an AVIF or HEIC picture; convert it to PNG"),
    VIDEO(4, "ftyp", "", "a video; save one frame as PNG"),
    WEBP(8, "WEBP", "webp", "a WebP picture; convert it to PNG"),
    JPEG_XL(0, "\u00ff\n|\0\0\0\fJXL ", "", "a JPEG XL picture; convert it to PNG"),
    JPEG_2000(4, "jP  ", "", "a JPEG 2000 picture; convert it to PNG"),
    BIG_TIFF(0, "II+\0|MM\0+", "", "a BigTIFF picture; convert it to PNG"),
    PAM(0, "P7\n", "", "a PAM picture; convert it to PNG"),
    PAINTING(0, "8BPS|gimp xcf", "", "a Photoshop or GIMP picture; convert it to PNG"),
    PDF(0, "%PDF-", "pdf", "a PDF document; convert it to PNG"),
    DRAWING(0, "<svg |%!PS", "svg eps", "a vector drawing; convert it to PNG"),
    ZIP(0, "PK\3\4", "", "a ZIP archive, as NPZ files and spreadsheets are; save it as NPY or CSV"),
    OFFICE(0, "\u00d0\u00cf\u0011\u00e0", "", "an old Office document; save it as CSV or plain text"),
    PACKED(0, "\u001f\u008b|\u00fd7zXZ", "", "compressed with gzip or xz; unpack it first"),
    DATA(0, "\u0089HDF|MATLAB ", "", "an HDF5 or MATLAB file; save the array with numpy.save, or as text");

    private final int at;
    private final String signatures;
    private final String extensions;
    private final String whyUnreadable;

    /** Each character of a signature stands for one byte. */
    FileKind(int at, String signatures, String extensions, String whyUnreadable) {
        this.at = at;
        this.signatures = signatures;
        this.extensions = extensions;
        this.whyUnreadable = whyUnreadable;
    }

    /** Returns what the bytes start as. Text may pass for Netpbm, whose reader looks closer, or for a kind that is not read. */
    public static @Nullable FileKind of(byte[] bytes) {
        for (FileKind kind : values()) {
            for (String signature : kind.signatures.split("\\|", -1)) {
                // Letters are symbols too, so a signature of letters needs a zero byte beside it.
                if (has(bytes, kind.at, signature) && ((kind != GIF && kind != BMP) || hasZero(bytes))) {
                    return kind;
                }
            }
        }
        return null;
    }

    public boolean isReadablePicture() {
        return this != NPY && whyUnreadable.isEmpty();
    }

    /** Says what bytes are that are no text, if that is a kind that cannot be read. */
    public static void refuseUnreadable(byte[] bytes, String name) {
        FileKind kind = of(bytes);
        if (kind != null && !kind.whyUnreadable.isEmpty()) {
            throw kind.unreadable(name);
        }
    }

    /** What is named as a picture or array, but is none that can be read, must not pass for rows of symbols. */
    public static void refuseByExtension(String path, String name) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (extension.isEmpty() || path.indexOf('.') < 0) {
            return;
        }
        for (FileKind kind : values()) {
            if ((" " + kind.extensions + " ").contains(" " + extension + " ")) {
                throw kind.whyUnreadable.isEmpty()
                        ? new InvalidInputException(name + " is a damaged " + extension.toUpperCase(Locale.ROOT)
                                + " file, or none: it does not start with a valid header")
                        : kind.unreadable(name);
            }
        }
    }

    private InvalidInputException unreadable(String name) {
        return new InvalidInputException(name + " cannot be read, since it is " + whyUnreadable);
    }

    static boolean has(byte[] bytes, int at, String signature) {
        for (int i = 0; i < signature.length(); i++) {
            if (at + i >= bytes.length || (bytes[at + i] & 0xFF) != signature.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasZero(byte[] bytes) {
        for (byte next : bytes) {
            if (next == 0) {
                return true;
            }
        }
        return false;
    }
}
