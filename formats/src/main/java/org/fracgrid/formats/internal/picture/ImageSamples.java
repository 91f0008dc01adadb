package org.fracgrid.formats.internal.picture;

import static org.fracgrid.formats.internal.picture.Canvas.BYTE;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.util.List;
import org.fracgrid.formats.internal.picture.Picture.Samples;
import org.jspecify.annotations.Nullable;

/** Makes colours of the samples that ImageIO decoded. Its own {@code getRGB} takes greys and inks for linear light, and brightens them. */
final class ImageSamples {
    private static final int UNSPECIFIED = 0;
    private static final int SIGNED = 2;
    private static final int RGB = 2;
    private static final int INKS = 4;

    private final List<BufferedImage> pages;
    private final Turn turn;
    private final int width;
    private final int height;
    private final boolean signed;
    private final boolean mayHaveAlpha;
    // Floats, signed numbers and 32-bit ones have no white of their own, so their range is measured.
    private final boolean measured;
    private double least = Double.POSITIVE_INFINITY;
    private double most = Double.NEGATIVE_INFINITY;
    private boolean whole = true;
    private boolean gaps;

    /** The pages have one size and one type of sample. */
    ImageSamples(List<BufferedImage> pages, Turn turn, @Nullable TiffFields tiff) {
        this.pages = pages;
        this.turn = turn;
        BufferedImage first = pages.get(0);
        width = first.getWidth();
        height = first.getHeight();
        signed = tiff != null && tiff.number(TiffFields.SAMPLE_FORMAT, 1) == SIGNED;
        mayHaveAlpha = tiff == null
                || tiff.number(
                                TiffFields.EXTRA_SAMPLES,
                                tiff.number(TiffFields.PHOTOMETRIC, 0) == RGB ? 2 : UNSPECIFIED)
                        != UNSPECIFIED;
        int type = first.getRaster().getTransferType();
        measured =
                hasPlainSamples(first) && (signed || (type != DataBuffer.TYPE_BYTE && type != DataBuffer.TYPE_USHORT));
    }

    private static boolean hasPlainSamples(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        return model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_CMYK);
    }

    Picture picture(boolean lossy) {
        boolean plain = pages.stream().allMatch(ImageSamples::hasPlainSamples);
        int full =
                measured || !plain ? BYTE : (1 << pages.get(0).getColorModel().getComponentSize(0)) - 1;
        if (measured) {
            pages.forEach(this::measure);
        }
        Canvas canvas =
                new Canvas(pages.size(), turn.swapsAxes() ? width : height, turn.swapsAxes() ? height : width, full);
        for (int page = 0; page < pages.size(); page++) {
            for (int y = 0; y < height; y++) {
                if (plain) {
                    paintSamples(page, y, canvas, full);
                } else {
                    paintColors(page, y, canvas);
                }
            }
        }
        if (measured && (gaps ? least < most : least == 0 && most == 0)) {
            return canvas.finish(gaps ? Samples.WITH_GAPS : Samples.MASK);
        }
        return canvas.finish(lossy ? Samples.LOSSY : Samples.COLORS);
    }

    private int place(int page, int x, int y) {
        return page * width * height + turn.place(x, y, width, height);
    }

    private void paintColors(int page, int y, Canvas canvas) {
        int[] row = pages.get(page).getRGB(0, y, width, 1, null, 0, width);
        for (int x = 0; x < width; x++) {
            canvas.set(place(page, x, y), row[x] >> 16 & BYTE, row[x] >> 8 & BYTE, row[x] & BYTE, row[x] >>> 24);
        }
    }

    private void paintSamples(int page, int y, Canvas canvas, int full) {
        BufferedImage image = pages.get(page);
        int colors = image.getColorModel().getNumColorComponents();
        boolean hasAlpha = mayHaveAlpha && image.getColorModel().hasAlpha();
        double[] row = row(image, y);
        int bands = row.length / width;
        int[] rgb = new int[3];
        for (int x = 0, at = 0; x < width; x++, at += bands) {
            double opacity = hasAlpha ? row[at + colors] : full;
            int alpha =
                    (int) Math.max(0, Math.min(full, measured && hasAlpha && opacity <= 1 ? opacity * full : opacity));
            for (int channel = 0; channel < rgb.length; channel++) {
                double sample = row[at + (colors == 1 ? 0 : channel)];
                alpha = Double.isFinite(sample) ? alpha : 0;
                rgb[channel] = colors == INKS
                        ? (int) Math.round((full - level(sample)) * (full - level(row[at + INKS - 1])) / full)
                        : (int) level(sample);
            }
            canvas.set(place(page, x, y), rgb[0], rgb[1], rgb[2], alpha);
        }
    }

    /** Java's rasters take bytes for unsigned and ints for signed, whatever the file says. */
    private double[] row(BufferedImage image, int y) {
        double[] row = image.getRaster().getPixels(0, y, width, 1, (double[]) null);
        int type = image.getRaster().getTransferType();
        for (int i = 0; i < row.length && type == (signed ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_INT); i++) {
            row[i] = signed ? (byte) row[i] : (double) Integer.toUnsignedLong((int) row[i]);
        }
        return row;
    }

    private void measure(BufferedImage image) {
        int bands = image.getRaster().getNumBands();
        int colors = image.getColorModel().getNumColorComponents();
        for (int y = 0; y < height; y++) {
            double[] row = row(image, y);
            for (int i = 0; i < row.length; i++) {
                if (!Double.isFinite(row[i])) {
                    gaps = true;
                } else if (i % bands < colors) {
                    least = Math.min(least, row[i]);
                    most = Math.max(most, row[i]);
                    whole &= row[i] == Math.rint(row[i]);
                }
            }
        }
    }

    private double level(double sample) {
        if (!measured || (whole && !gaps && least >= 0 && most <= BYTE)) {
            return sample;
        }
        // One number among NaNs is ink on nothing, and one alone has no range but the usual one.
        double share = least < most ? (sample / 2 - least / 2) / (most / 2 - least / 2) : gaps ? 0 : sample;
        return Math.rint(BYTE * Math.max(0, Math.min(1, share)));
    }
}
