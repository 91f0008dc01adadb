package org.fracgrid.formats.internal.picture;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.w3c.dom.Element;

/** Decodes JPEG and TIFF with TwelveMonkeys, and GIF and BMP with Java's own readers. ImageIO starts slowly, so no other class names it. */
final class ImageIoReader {
    private static final Pattern PADDING = Pattern.compile("(\\d{1,9}) extraneous bytes before marker 0xd9");
    private static final int FLOAT = 3;

    private final byte[] bytes;
    private final FileKind kind;
    private final PictureFile file;

    private ImageIoReader(byte[] bytes, FileKind kind, PictureFile file) {
        this.bytes = bytes;
        this.kind = kind;
        this.file = file;
    }

    static Picture read(byte[] bytes, FileKind kind, PictureFile file) {
        ImageIoReader reader = new ImageIoReader(bytes, kind, file);
        try {
            return reader.read();
        } catch (FracgridException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The decoders meet bad data with every kind of unchecked exception.
            throw reader.failure(e);
        }
    }

    private Picture read() throws IOException {
        ImageReader reader = decoder();
        List<String> complaints = new ArrayList<>();
        reader.addIIOReadWarningListener((unused, complaint) -> complaints.add(complaint));
        // ImageIO's own streams would cache in a temporary file.
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, false, kind != FileKind.GIF);
            List<Integer> pages = kind == FileKind.TIFF ? tiffPages() : List.of(0);
            List<BufferedImage> images = new ArrayList<>();
            for (int page : pages) {
                file.requireSize(reader.getWidth(page), reader.getHeight(page), pages.size());
                file.requireSize(
                        reader.getTileWidth(page), Math.min(reader.getTileHeight(page), reader.getHeight(page)), 1);
                images.add(kind == FileKind.GIF ? gifScreen(reader) : reader.read(page));
            }
            for (String complaint : complaints) {
                // The JPEG decoder only complains, and makes up the pixels that it lacks.
                if (complaint.matches("(?is).*(truncated|corrupt|premature).*") && !isOfPadding(complaint)) {
                    throw new IOException(complaint);
                }
            }
            return new ImageSamples(images, Turn.of(bytes, kind), kind == FileKind.TIFF ? tiffFields() : null)
                    .picture(kind == FileKind.JPEG);
        } finally {
            reader.dispose();
        }
    }

    private TiffFields tiffFields() {
        return TiffFields.first(ByteBuffer.wrap(bytes));
    }

    private ImageReader decoder() {
        // TwelveMonkeys clamps floats to the range from 0 to 1.
        boolean twelveMonkeys = kind == FileKind.JPEG || (kind == FileKind.TIFF && !holdsFloats());
        for (Iterator<ImageReader> all = ImageIO.getImageReadersByFormatName(kind.name()); all.hasNext(); ) {
            ImageReader reader = all.next();
            if (kind == FileKind.GIF
                    || kind == FileKind.BMP
                    || twelveMonkeys == (reader instanceof JPEGImageReader || reader instanceof TIFFImageReader)) {
                return reader;
            }
        }
        throw new InvalidInputException(
                file.name() + " cannot be read, since ImageIO has not found its " + kind + " plug-in");
    }

    private boolean holdsFloats() {
        int format = tiffFields().number(TiffFields.SAMPLE_FORMAT, 1);
        int bits = tiffFields().number(TiffFields.BITS, 1);
        boolean floats = format == FLOAT;
        if (floats ? bits < Float.SIZE : bits > Integer.SIZE) {
            throw new InvalidInputException(
                    file.name() + " is a TIFF of " + bits + "-bit " + (floats ? "floats" : "integers")
                            + " (" + (floats ? "float" : format == 2 ? "int" : "uint") + bits
                            + "), a sample type that cannot be read; save it as uint8, or as an NPY array");
        }
        return floats;
    }

    /** Returns the pages that are layers, which a preview is not. */
    private List<Integer> tiffPages() throws IOException {
        List<Integer> pages = new ArrayList<>(List.of(0));
        TiffFields first = tiffFields();
        Set<Integer> seen = new HashSet<>(Set.of(first.start()));
        for (TiffFields page = first.next(); page.start() != 0; page = page.next()) {
            if (!seen.add(page.start())) {
                throw new IOException("its pages form a loop");
            }
            if (page.number(TiffFields.SUBFILE_TYPE, 0) % 2 == 1) {
                continue;
            }
            for (int tag : List.of(TiffFields.WIDTH, TiffFields.HEIGHT, TiffFields.BITS, TiffFields.SAMPLE_FORMAT)) {
                if (page.number(tag, 1) != first.number(tag, 1)) {
                    throw new InvalidInputException(file.name()
                            + " has pages of different sizes or types, so they are no layers; save one of them alone");
                }
            }
            pages.add(seen.size() - 1);
        }
        return pages;
    }

    /** A GIF's frame lies somewhere on a screen, whose rest browsers leave transparent. */
    private BufferedImage gifScreen(ImageReader reader) throws IOException {
        BufferedImage frame = reader.read(0);
        if (reader.getNumImages(true) > 1) {
            throw file.severalFrames();
        }
        Element place = (Element) ((Element) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0"))
                .getElementsByTagName("ImageDescriptor")
                .item(0);
        int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
        int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int width = Math.max(header.getChar(6), left + frame.getWidth());
        int height = Math.max(header.getChar(8), top + frame.getHeight());
        if (width == frame.getWidth() && height == frame.getHeight()) {
            return frame;
        }
        file.requireSize(width, height, 1);
        BufferedImage screen = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        int[] row = new int[frame.getWidth()];
        for (int y = 0; y < frame.getHeight(); y++) {
            screen.setRGB(
                    left, top + y, row.length, 1, frame.getRGB(0, y, row.length, 1, row, 0, row.length), 0, row.length);
        }
        return screen;
    }

    /** Some cameras put zeros before a JPEG's end marker. Other spare bytes mean that the decoder lost its place. */
    private boolean isOfPadding(String complaint) {
        Matcher spare = PADDING.matcher(complaint);
        if (!spare.find()) {
            return false;
        }
        int zeros = 0;
        for (int at = 0; at < bytes.length; zeros = bytes[at++] == 0 ? zeros + 1 : 0) {
            if (zeros >= Integer.parseInt(spare.group(1)) && FileKind.has(bytes, at, "\u00ff\u00d9")) {
                return true;
            }
        }
        return false;
    }

    private InvalidInputException failure(Exception failure) {
        if (failure instanceof EOFException || failure.getCause() instanceof EOFException) {
            return file.damaged(kind.name(), "it ends too early");
        }
        String said = failure instanceof IOException && failure.getMessage() != null
                ? " (" + UserText.quote(failure.getMessage()) + ")"
                : "";
        return new InvalidInputException(file.name() + " is a damaged " + kind
                + " picture, or of a kind that Java does not read" + said + "; try converting it to PNG");
    }
}
