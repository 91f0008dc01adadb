package org.fracgrid.query.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.formats.Bitmap;
import org.fracgrid.formats.NpyArray;
import org.fracgrid.formats.internal.picture.FileKind;
import org.fracgrid.formats.internal.picture.Picture;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** A file that a field names. A pipe can be read only once, so the bytes come first and their kind is told afterwards. */
public final class InputFile {
    private final String path;
    private final byte[] bytes;
    private @Nullable String decoded;

    private InputFile(String path, byte[] bytes) {
        this.path = path;
        this.bytes = bytes;
    }

    /** Reads a file for a question, which must not write over it. */
    public static InputFile read(Call call, String path) {
        InputFile file = read(call.host(), path);
        if (call.has("output") && isSameFile(call.host(), path, call.text("output"))) {
            throw new InvalidInputException(call.spell("output") + " names " + file.name()
                    + ", which this command reads and would destroy; write to another file");
        }
        return file;
    }

    private static boolean isSameFile(Host host, String path, String output) {
        try {
            return !output.equals(Host.STANDARD_STREAM)
                    && Files.isRegularFile(host.target(output))
                    && Files.isSameFile(
                            host.target(path.equals(Host.STANDARD_STREAM) ? "/dev/stdin" : path), host.target(output));
        } catch (IOException notOnTheDisk) {
            return false;
        }
    }

    private static InputFile read(Host host, String path) {
        try (InputStream in = host.open(path)) {
            InputFile file = new InputFile(path, in.readNBytes((int) Limit.FILE_BYTES.max() + 1));
            Limit.FILE_BYTES.check(file.bytes.length, file.name());
            return file;
        } catch (IOException e) {
            throw unreadable(nameOf(path), e);
        }
    }

    /** Returns what messages call the file. */
    public String name() {
        return nameOf(path);
    }

    private static String nameOf(String path) {
        return path.equals(Host.STANDARD_STREAM) ? "standard input" : UserText.quote(path);
    }

    public byte[] bytes() {
        return bytes;
    }

    public String text() {
        try {
            if (decoded == null) {
                decoded = Unicode.decode(bytes, name());
            }
            return decoded;
        } catch (InvalidInputException notText) {
            FileKind.refuseUnreadable(bytes, name());
            FileKind.refuseByExtension(path, name());
            throw notText;
        }
    }

    /** Returns a rule file's text, or the generator that a picture or array shows. */
    public String ruleText(Call call) {
        NpyArray array = array();
        if (array != null) {
            Block block = array.toBlock();
            try {
                String rule = Fractal.ofGenerator(block).toString();
                // As a list, a number that is no digit stays the value of its symbol.
                boolean digits = array.symbols().stream().allMatch(symbol -> Character.isDigit(symbol.charAt(0)));
                return digits || array.holdsCharacters() ? rule : matrixText();
            } catch (InvalidInputException e) {
                throw new InvalidInputException(name() + " holds " + String.join(", ", array.values()) + ", but "
                        + e.getMessage() + "; for the Kronecker power of a matrix, write kron: before its name");
            }
        }
        Bitmap picture = bitmap(call);
        if (picture == null) {
            return text();
        }
        return Fractal.ofGenerator(picture.toBlock()).toString();
    }

    /** Returns the text of a matrix for {@code kron:}, which an array has too. */
    public String matrixText() {
        NpyArray array = array();
        if (array == null) {
            return text();
        }
        String rule = array.toKron().toString();
        return rule.substring(rule.indexOf(':') + 1);
    }

    public Stencil pattern(Call call, Fractal fractal) {
        NpyArray array = array();
        if (array != null) {
            if (array.holdsCharacters()) {
                call.refuseSolidWithoutPicture();
            }
            // Solid symbols that a caller sends with every question do not make each of its arrays a mask.
            return array.toStencil(fractal, call.isMeant("solid") ? fractal.cellValues() : fractal.values());
        }
        Bitmap picture = bitmap(call);
        if (picture == null) {
            call.refuseSolidWithoutPicture();
            return call.has("space")
                    ? Stencil.parseDrawing(text(), name(), call.text("space"))
                    : Stencil.parseDrawing(text(), name());
        }
        if (!picture.isMask()) {
            call.refuseIfGiven(
                    "solid",
                    "on " + name() + ", which records its symbols; to read it as a mask, add " + call.spell("ink"));
        }
        return picture.toStencil(fractal);
    }

    private @Nullable Bitmap bitmap(Call call) {
        Bitmap plain = picture(Bitmap::decode);
        if (plain == null) {
            return null;
        }
        for (String field : List.of("pixels", "ink")) {
            if (call.has(field) && !call.firstFileOf(field, path).equals(path)) {
                throw new InvalidInputException(
                        call.spell(field) + " may be meant for " + nameOf(call.firstFileOf(field, path)) + " or for "
                                + name() + "; first make a rule file of each generator, with list");
            }
        }
        plain.stencilWarnings().forEach(call::warn);
        Bitmap sized = call.has("pixels") ? call.read("pixels", text -> plain.withPixels(Call.toInt(text))) : plain;
        return call.has("ink") ? sized.withInk(call.choice("ink", Bitmap.Ink.DARK)) : sized;
    }

    /** Returns null for text. */
    public @Nullable Picture picture() {
        return picture((data, name) -> Optional.ofNullable(Picture.decode(data, name)));
    }

    @Nullable
    public NpyArray array() {
        return FileKind.of(bytes) == FileKind.NPY
                ? NpyArray.decode(bytes, name()).orElse(null)
                : null;
    }

    /** Returns null for text. Only a file that starts as a picture does loads the picture readers. */
    private <T> @Nullable T picture(BiFunction<byte[], String, Optional<T>> decoder) {
        FileKind kind = FileKind.of(bytes);
        T picture = kind == null || !kind.isReadablePicture()
                ? null
                : decoder.apply(bytes, name()).orElse(null);
        if (picture != null) {
            return picture;
        }
        // A plain Netpbm picture is text as well, which an editor may have indented or saved as UTF-16.
        String text = text().stripLeading();
        if (text.startsWith("P1") || text.startsWith("P2") || text.startsWith("P3")) {
            picture = decoder.apply(text.getBytes(UTF_8), name()).orElse(null);
        }
        if (picture == null) {
            FileKind.refuseByExtension(path, name());
        }
        return picture;
    }

    private static InvalidInputException unreadable(String name, IOException cause) {
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new InvalidInputException(
                cause instanceof NoSuchFileException
                        ? "there is no file " + name
                        : "cannot read " + name + ": " + reason);
    }
}
