package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.atIndex;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.fracgrid.formats.internal.picture.Picture;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BitmapTest {
    @TempDir
    Path folder;

    private static String generator(byte[] bytes) {
        return Bitmap.decode(bytes, "it").orElseThrow().toBlock().toString().replace('/', '\n') + "\n";
    }

    private static byte[] latin1(String text) {
        return text.replace("~", "\n").getBytes(StandardCharsets.ISO_8859_1);
    }

    @Test
    void smallNumbersAreValuesRatherThanBlacks() {
        assertThat(generator(latin1("P2 3 1 65535 1 0 1"))).isEqualTo("X.X\n");
        assertThat(generator(latin1("P2 3 1 255 1 0 1"))).isEqualTo("X.X\n");
        for (String file : List.of("P2 3 1 65535 1 0 2", "P2 3 1 255 5 0 5")) {
            Bitmap labels = Bitmap.decode(latin1(file), "it").orElseThrow();
            assertThatThrownBy(labels::toBlock).hasMessageContaining("small numbers");
            assertThat(labels.withInk(Bitmap.Ink.LIGHT).toBlock()).hasToString("X.X");
        }
        for (String greys : List.of("0 300 0", "1000 1001 1000", "0 4095 0", "60000 65535 60000")) {
            assertThat(generator(latin1("P2 3 1 65535 " + greys))).as(greys).isEqualTo("X.X\n");
        }
    }

    @Test
    void aPaleJpegIsSplitBetweenItsOwnGreys() throws Exception {
        Tools.require("netpbm", "command -v pnmtojpeg");
        Exports.of("carpet", 2, Format.PNG).withColors("white,#add8e6").write(folder.resolve("pale.png"));
        assertThat(generator(Tools.bytes(folder, "pngtopnm pale.png | pnmtojpeg -quality=90")))
                .isEqualTo(generator(Exports.bytes(Exports.of("carpet", 2, Format.PBM))));
    }

    /** Netpbm picks the colour type and bit depth that its input needs, or that {@code -force} keeps. */
    @ParameterizedTest
    @CsvSource({
        "1,1,-force,0,1",
        "1,3,-force,0,2",
        "1,15,-force,0,4",
        "1,255,-force,0,8",
        "1,65535,-force,0,16",
        "3,255,-force,2,8",
        "3,65535,-force,2,16",
        "3,1,'',3,4",
        "3,3,'',3,8",
        "1,255,-force -alpha=alpha.pgm,4,8",
        "1,65535,-force -alpha=alpha.pgm,4,16",
        "3,255,-force -alpha=alpha.pgm,6,8",
        "3,65535,-force -alpha=alpha.pgm,6,16",
        "3,1,-alpha=alpha.pgm,3,4",
        "1,3,-force -transparent=black,0,2",
        "1,65535,-force -transparent=black,0,16",
        "3,255,-force -transparent=black,2,8"
    })
    void everyKindOfPngFromLibpngIsRead(int channels, int full, String options, byte type, byte bits) throws Exception {
        Tools.require("netpbm", "command -v pnmtopng");
        Random random = new Random(full + options.length());
        for (String layout :
                List.of("-nofilter", "-sub -interlace", "-up", "-avg -interlace", "-paeth", "-paeth -interlace")) {
            int width = layout.equals("-sub -interlace") ? 3 : 11 + random.nextInt(12);
            int height = layout.equals("-avg -interlace") ? 3 : 17;
            StringBuilder image =
                    new StringBuilder((channels == 1 ? "P2 " : "P3 ") + width + " " + height + " " + full + "\n");
            StringBuilder alphas = new StringBuilder("P2 " + width + " " + height + " " + full + "\n");
            int[] expected = new int[width * height];
            for (int pixel = 0; pixel < width * height; pixel++) {
                long[] samples =
                        random.longs(channels, 0, pixel % 5 == 0 ? 1 : full + 1).toArray();
                boolean keyed = options.contains("transparent")
                        && Arrays.stream(samples).sum() == 0;
                long alpha = options.contains("alpha") ? random.nextInt(full + 1) : keyed ? 0 : full;
                Arrays.stream(samples).forEach(scene -> image.append(scene).append('\n'));
                alphas.append(alpha).append('\n');
                expected[pixel] = (int) Math.round(255.0 * alpha / full);
                boolean visible = expected[pixel] > 0;
                for (int channel = 0; channel < 3 && visible; channel++) {
                    expected[pixel] =
                            expected[pixel] << 8 | (int) Math.round(255.0 * samples[channel % channels] / full);
                }
            }
            Files.writeString(folder.resolve("image.pnm"), image);
            Files.writeString(folder.resolve("alpha.pgm"), alphas);
            byte[] png = Tools.bytes(folder, "pnmtopng " + options + " " + layout + " image.pnm");
            assertThat(png).contains(bits, atIndex(24)).contains(type, atIndex(25));
            assertThat(Picture.decode(png, "it").argb()).as(layout).isEqualTo(expected);
        }
    }

    @Test
    void noDamageToAPngGoesUnnoticed() throws IOException {
        byte[] png = Exports.bytes(Exports.of("carpet", 2, Format.PNG));
        for (int at = 4; at < png.length; at++) {
            byte[] cut = Arrays.copyOf(png, at);
            byte[] flipped = png.clone();
            flipped[at] ^= 0x10;
            for (byte[] damaged : List.of(cut, flipped)) {
                assertThatThrownBy(() -> generator(damaged))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining("damaged PNG");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "16,40000000,past the limit",
        "16,-1,past the limit",
        "16,0,no cell",
        "20,10,ends too early",
        "20,8,more pixels",
        "24,0x03030000,no bit depth",
        "24,0x01050000,colour type",
        "24,0x01030100,unknown method"
    })
    void aWrongPngHeaderIsNamed(int at, String value, String cause) throws IOException {
        ByteBuffer png = ByteBuffer.wrap(Exports.bytes(Exports.of("carpet", 2, Format.PNG)))
                .putInt(at, Integer.decode(value));
        CRC32 checksum = new CRC32();
        checksum.update(png.array(), 12, 17);
        png.putInt(29, (int) checksum.getValue());
        assertThatThrownBy(() -> generator(png.array()))
                .isInstanceOf(FracgridException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P1~2 2~10~01~",
                "P1 2 2 1 0 0 1",
                "P1~# a comment~2 # wide~2~1 0~0 1~~",
                "P1\r~2 2\r~10\r~01\r~",
                "P4~2 2~\200\100",
                "P4 #c~2 2~\277\177~",
                "P4\r~2 2\r~\200\100",
                "P1~2 2~10~01~made by hand~",
                "P4~2 2~\200\100~# the end"
            })
    void pbmIsReadAsItsSpecificationAllows(String file) {
        assertThat(generator(latin1(file))).isEqualTo("X.\n.X\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "P",
                "P1",
                "P1~1P~",
                "P1~11~11~",
                "P4~44~44~4P~",
                "P1~11~11~11~11",
                "P11~111~111",
                "P1#~111~111~1P1",
                "P1 ~11\r~11",
                "P2~22~22~",
                "P->P1,1->11",
                "P1~01~02~10~ab",
                "P2~01~01~09~05",
                "BM~MB",
                "GIF89a",
                "XX~X."
            })
    void symbolsThatStartLikePbmAreNoPicture(String file) {
        assertThat(Bitmap.decode(latin1(file), "it")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "P1~01~02~10~,ambiguous",
        "P1~2 2~10~0,3 of its 4",
        "P1~2 2~10~02,line 4",
        "P1~2 2~10~01~11,more after",
        "P4~9 2~abc,3 of its 4",
        "P4~8 1~a#,more after",
        "P4~99999 99999~,2^26",
        "P4 999999999999 999999999999,2^26",
        "P1 0 5,no cell",
        "P5 2 2 255 abc,3 of its 4",
        "P2 2 1 3 1 4,from 0 to 3",
        "P2 2 1 0 0 0,largest value",
        "P1 2 1 10 1 and more,more after",
        "P1 2 1 11,all solid"
    })
    void badPbmIsNamed(String file, String cause) {
        assertThatThrownBy(() -> generator(latin1(file)))
                .isInstanceOf(FracgridException.class)
                .hasMessageContaining(cause);
    }
}
