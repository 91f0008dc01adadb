package org.fracgrid.formats.internal.picture;

import static org.fracgrid.formats.internal.picture.Canvas.BYTE;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** Reads JPEG, GIF, BMP and TIFF. ImageIO starts slowly, so no other class names it. */
final class ImageIoReader {
    private static final int DEEPEST = 0xFFFF;

    private final BufferedImage image;
    private final Turn turn;
    private final int width;
    private final int height;

    private ImageIoReader(BufferedImage image, Turn turn) {
        this.image = image;
        this.turn = turn;
        width = image.getWidth();
        height = image.getHeight();
    }

    static Picture read(byte[] bytes, FileKind kind, PictureFile file) {
        String format = kind.name();
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        List<String> complaints = new ArrayList<>();
        reader.addIIOReadWarningListener((unused, complaint) -> complaints.add(complaint));
        // ImageIO's own streams would cache in a temporary file.
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, false, true);
            file.requireSize(reader.getWidth(0), reader.getHeight(0));
            file.requireSize(reader.getTileWidth(0), Math.min(reader.getTileHeight(0), reader.getHeight(0)));
            BufferedImage image = reader.read(0);
            for (String complaint : complaints) {
                // The JPEG decoder only complains, and makes up the pixels that it lacks.
                if (complaint.matches("(?is).*(truncated|corrupt|premature).*")) {
                    throw new IOException(complaint);
                }
            }
            Canvas canvas = new ImageIoReader(image, Turn.of(bytes, kind)).paint();
            boolean jpeg = kind == FileKind.JPEG;
            if (!jpeg && hasSecondImage(reader)) {
                canvas.warn(file.onlyTheFirst());
            }
            return canvas.finish(jpeg);
        } catch (FracgridException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The decoders meet bad data with every kind of unchecked exception.
            throw failure(e, format, file);
        } finally {
            reader.dispose();
        }
    }

    private static InvalidInputException failure(Exception failure, String format, PictureFile file) {
        if (failure instanceof EOFException || failure.getCause() instanceof EOFException) {
            return file.damaged(format, "it ends too early");
        }
        String said = failure instanceof IOException && failure.getMessage() != null
                ? " (" + UserText.quote(failure.getMessage()) + ")"
                : "";
        return new InvalidInputException(file.name() + " is a damaged " + format
                + " picture, or of a kind that Java does not read" + said + "; try converting it to PNG");
    }

    private static boolean hasSecondImage(ImageReader reader) {
        try {
            return reader.getWidth(1) > 0;
        } catch (IOException | RuntimeException none) {
            return false;
        }
    }

    private Canvas paint() {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        boolean plainSamples = model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB);
        return plainSamples ? fromSamples(model) : fromColors();
    }

    private Canvas canvas(int full) {
        return turn.swapsAxes() ? new Canvas(width, height, full) : new Canvas(height, width, full);
    }

    private Canvas fromColors() {
        Canvas canvas = canvas(BYTE);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                int color = row[x];
                int pixel = turn.place(x, y, width, height);
                canvas.set(pixel, color >> 16 & BYTE, color >> 8 & BYTE, color & BYTE, color >>> 24);
            }
        }
        return canvas;
    }

    /** {@code getRGB} would take greys for linear light, and brighten them. */
    private Canvas fromSamples(ColorModel model) {
        Raster raster = image.getRaster();
        int type = raster.getTransferType();
        boolean measured = type != DataBuffer.TYPE_BYTE && type != DataBuffer.TYPE_USHORT;
        int full = measured ? DEEPEST : (1 << model.getComponentSize(0)) - 1;
        double[] range = measured ? range(raster, model.getNumColorComponents()) : new double[0];
        int bands = raster.getNumBands();
        int toNextColor = model.getNumColorComponents() == 1 ? 0 : 1;
        Canvas canvas = canvas(full);
        int[] row = new int[width * bands];
        for (int y = 0; y < height; y++) {
            if (measured) {
                double[] values = raster.getPixels(0, y, width, 1, (double[]) null);
                for (int i = 0; i < row.length; i++) {
                    row[i] = (int) Math.round(Math.min(1, Math.max(0, (values[i] - range[0]) / range[1])) * DEEPEST);
                }
            } else {
                raster.getPixels(0, y, width, 1, row);
            }
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                int alpha = model.hasAlpha() ? row[at + bands - 1] : full;
                int pixel = turn.place(x, y, width, height);
                canvas.set(pixel, row[at], row[at + toNextColor], row[at + 2 * toNextColor], alpha);
            }
        }
        return canvas;
    }

    /** Floats and signed numbers have no white of their own. Returns the value to show as black, and how far above it white is. */
    private double[] range(Raster raster, int colors) {
        double least = 0;
        int type = raster.getTransferType();
        double most = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE ? 1 : BYTE;
        for (int band = 0; band < colors; band++) {
            for (int y = 0; y < height; y++) {
                for (double value : raster.getSamples(0, y, width, 1, band, (double[]) null)) {
                    least = value < least ? value : least;
                    most = value > most ? value : most;
                }
            }
        }
        return new double[] {least, most - least};
    }
}
