package org.fracgrid.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import org.fracgrid.formats.internal.picture.FileKind;
import org.fracgrid.formats.internal.picture.Picture;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The decoders, on files that netpbm and libtiff write. */
class DecodersTest {
    private static final int WIDTH = 13;
    private static final int HEIGHT = 7;

    @TempDir
    Path folder;

    @BeforeEach
    void toolsAreThere() throws Exception {
        Tools.require("netpbm and libtiff-tools", "command -v pnmtotiff && command -v tiffcp");
    }

    /** Writes the file in.ppm with so many random colours, and returns its pixels. */
    private int[] draw(int colors, boolean grey) throws IOException {
        Random random = new Random(colors);
        int[] palette = colors == 2
                ? new int[] {0, 0xFFFFFF}
                : random.ints(colors, 0, 1 << 24)
                        .map(color -> grey ? (color & 0xFF) * 0x010101 : color)
                        .toArray();
        int[] pixels = random.ints(WIDTH * HEIGHT, 0, colors)
                .map(i -> 0xFF000000 | palette[i])
                .toArray();
        StringBuilder text = new StringBuilder("P3\n# drawn\n" + WIDTH + " " + HEIGHT + " 255\n");
        Arrays.stream(pixels)
                .forEach(c -> text.append((c >> 16 & 0xFF) + " " + (c >> 8 & 0xFF) + " " + (c & 0xFF) + "\n"));
        Files.writeString(folder.resolve("in.ppm"), text);
        return pixels;
    }

    private byte[] converted(String command) throws Exception {
        return Tools.bytes(folder, "cat in.ppm | " + command);
    }

    private Picture read(String command) throws Exception {
        return Picture.decode(converted(command), "it");
    }

    @ParameterizedTest
    @CsvSource({
        "90,false,cat",
        "90,false,ppmtoppm",
        "90,false,pamdepth 65535",
        "90,false,pamdepth 1000 | pnmtoplainpnm",
        "90,true,ppmtopgm",
        "90,true,ppmtopgm -plain",
        "90,true,ppmtopgm | pamdepth 65535",
        "90,false,pnmtopng",
        "90,false,pamdepth 65535 | pnmtopng -force",
        "90,false,pamtogif",
        "9,false,pamtogif -interlace",
        "90,false,ppmtobmp -bpp 24",
        "90,true,ppmtobmp -bpp 8",
        "9,false,ppmtobmp -bpp 4 -os2",
        "2,true,ppmtobmp -bpp 1",
        "90,false,pamtotiff -truecolor",
        "90,false,pamtotiff -lzw",
        "90,false,pamdepth 65535 | pamtotiff -truecolor -flate",
        "90,true,ppmtopgm | pamtotiff -packbits",
        "90,true,ppmtopgm | pamtotiff -miniswhite",
        "90,true,ppmtopgm | pamdepth 65535 | pamtotiff",
        "90,true,ppmtopgm | pamdepth 65535 | pamtotiff -miniswhite",
        "2,true,ppmtopgm | pgmtopbm -threshold | pamtotiff -g4",
        "2,true,ppmtopgm | pgmtopbm -threshold | pamtotiff -minisblack",
        "90,false,pamtotiff -truecolor >a.tif; tiffcp -B -t -p separate a.tif b.tif; cat b.tif"
    })
    void losslessFilesKeepEveryColour(int colors, boolean grey, String command) throws Exception {
        int[] pixels = draw(colors, grey);
        Picture picture = read(command);
        assertThat(picture.columns()).isEqualTo(WIDTH);
        assertThat(picture.argb()).isEqualTo(pixels);
        assertThat(picture.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-greyscale", "-progressive"})
    void aJpegKeepsItsGreysNearly(String option) throws Exception {
        int[] pixels = draw(90, true);
        int[] read = read("pnmtojpeg -quality=100 " + option).argb();
        for (int i = 0; i < pixels.length; i++) {
            assertThat(Math.abs((read[i] & 0xFF) - (pixels[i] & 0xFF))).isLessThan(3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aPictureIsTurnedAsItsTagSays(int tag) throws Exception {
        draw(90, true);
        String[] flips = {"-null", "-lr", "-r180", "-tb", "-xy", "-cw", "-xform=transpose,leftright,topbottom", "-ccw"};
        String flip = "pamflip " + flips[tag - 1];
        Picture tiff = read("pamtotiff >a.tif; tiffset -s 274 " + tag + " a.tif; cat a.tif");
        assertThat(tiff.argb()).isEqualTo(read(flip).argb());
        assertThat(tiff.columns()).isEqualTo(tag < 5 ? WIDTH : HEIGHT);

        Files.write(
                folder.resolve("exif"),
                HexFormat.of()
                        .parseHex("00224578696600004d4d002a0000000800010112000300000001000" + tag + "000000000000"));
        assertThat(read("ppmtopgm | pnmtojpeg -exif=exif").argb())
                .isEqualTo(read("ppmtopgm | pnmtojpeg | jpegtopnm | " + flip).argb());
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat - in.ppm", "ppmtopgm | pgmtopbm >a.pbm; cat a.pbm a.pbm"})
    void severalPicturesInOneFileAreRefused(String command) throws Exception {
        draw(2, true);
        assertThatThrownBy(() -> read(command)).hasMessageContaining("several pictures");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pnmtojpeg", "pamtogif", "ppmtobmp", "ppmtobmp -bpp 24", "pamtotiff", "ppmtoppm"})
    void aFileThatIsCutShortIsNotMadeUp(String command) throws Exception {
        draw(90, false);
        byte[] whole = converted(command);
        int[] pixels = Picture.decode(whole, "it").argb();
        for (int length = 20; length < whole.length; length += 3) {
            try {
                assertThat(Picture.decode(Arrays.copyOf(whole, length), "it").argb())
                        .as("%d bytes", length)
                        .isEqualTo(pixels);
            } catch (InvalidInputException e) {
                assertThat(e).hasMessageContaining("damaged");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pnmtopng",
                "pnmtopng -force -interlace",
                "pnmtojpeg",
                "pamtogif",
                "ppmtobmp",
                "pamtotiff -lzw",
                "cat",
                "ppmtopgm"
            })
    void changedBytesGiveAPictureOrAMessage(String command) throws Exception {
        draw(9, false);
        byte[] whole = converted(command);
        Random random = new Random(command.length());
        int refused = 0;
        for (int trial = 0; trial < Integer.getInteger("fuzz.trials", 150); trial++) {
            byte[] changed = whole.clone();
            random.ints(1 + trial % 3, 0, whole.length).forEach(at -> changed[at] = (byte) random.nextInt());
            if (command.startsWith("pnmtopng")) {
                mendChecksums(whole, changed);
            }
            try {
                Bitmap.decode(changed, "it").ifPresent(Bitmap::toStencil);
            } catch (FracgridException e) {
                assertThat(e.getMessage()).startsWith("it").doesNotContain("null", "Exception");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static void mendChecksums(byte[] original, byte[] changed) {
        for (int at = 8, length; at < original.length; at += 12 + length) {
            length = ByteBuffer.wrap(original).getInt(at);
            CRC32 checksum = new CRC32();
            checksum.update(changed, at + 4, 4 + length);
            ByteBuffer.wrap(changed).putInt(at + 8 + length, (int) checksum.getValue());
        }
    }

    @Test
    void aHugePictureIsRefusedFromItsHeader() throws Exception {
        draw(9, false);
        ByteBuffer gif = ByteBuffer.wrap(converted("pamtogif")).order(ByteOrder.LITTLE_ENDIAN);
        int frame = new String(gif.array(), ISO_8859_1).indexOf(",\0\0\0\0");
        gif.putChar(frame + 5, (char) 9000).putChar(frame + 7, (char) 9000);
        for (byte[] huge : new byte[][] {gif.array(), "P6 9000 9000 255 ".getBytes(ISO_8859_1)}) {
            assertThatThrownBy(() -> Picture.decode(huge, "it"))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContainingAll("9000 by 9000", "2^26");
        }
    }

    @ParameterizedTest
    @CsvSource({"....ftypavif,AVIF", "....ftypheic,HEIC", "RIFF....WEBPVP8L,WebP", "%PDF-1.7,PDF", "PK\3\4.,NPZ"})
    void anUnreadableFormatIsNamed(String start, String format) {
        assertThatThrownBy(() -> FileKind.refuseUnreadable(start.getBytes(ISO_8859_1), "it"))
                .hasMessageContaining(format);
    }
}
