package org.fracgrid.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.formats.internal.picture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures from other programs get their one plausible reading, or are refused. */
class OtherPicturesTest {
    @TempDir
    Path folder;

    private static Bitmap read(byte[] bytes) {
        return Bitmap.decode(bytes, "it").orElseThrow();
    }

    private static byte[] stored(String name) throws IOException {
        try (InputStream in = OtherPicturesTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    private static Block cellsOf(String rule, int depth) throws IOException {
        return read(Exports.bytes(Exports.of(rule, depth, Format.TIF))).toBlock();
    }

    /** Passes an export through netpbm, which drops its legend. */
    private Bitmap edited(Export png, String command) throws Exception {
        Tools.require("netpbm", "command -v pamscale");
        png.write(folder.resolve("in.png"));
        return read(Tools.bytes(folder, "pngtopnm in.png | ppmtoppm | " + command));
    }

    @ParameterizedTest
    @CsvSource({
        "twelve-bit.tif,carpet,4,64",
        "cmyk.tif,carpet,4,64",
        "extra-sample.tif,carpet,4,64",
        "float-mask.tif,carpet,4,64",
        "predictor.tif,carpet,4,64",
        "padded.jpg,XXX/X.X/XX.,3,1",
        "offset-frame.gif,dust,3,36"
    })
    void filesThatWereMisreadAreCounted(String file, String rule, int depth, int count) throws IOException {
        assertThat(Fractal.parse(rule).atDepth(depth).count(read(stored(file)).toStencil()))
                .isEqualTo(count);
    }

    @Test
    void anUnreadableTypeOfSampleAndSpareBytesThatAreNoPaddingAreNamed() throws IOException {
        assertThatThrownBy(() -> read(stored("int64.tif"))).hasMessageContaining("int64");
        byte[] jpeg = stored("padded.jpg");
        jpeg[jpeg.length - 4] = 7;
        assertThatThrownBy(() -> read(jpeg)).hasMessageContaining("damaged");
    }

    @ParameterizedTest
    @CsvSource({"#add8e6,white", "#fefefe,white", "orange,#cceeff", "black,#404040", "blue,yellow"})
    void ofTwoColoursTheDarkerIsSolidHoweverAlike(String solid, String empty) throws Exception {
        Export export = Exports.of("XX/X.", 1, Format.PNG).withColors(empty + "," + solid);
        assertThat(edited(export, "pnmtopng").toBlock()).hasToString("XX/X.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"white", "yellow", "black"})
    void anyInkOnNothingIsSolid(String ink) throws Exception {
        Export export = Exports.of("XX/X.", 1, Format.PNG).withColors("red," + ink);
        assertThat(edited(export, "pnmtopng -transparent=red").toBlock()).hasToString("XX/X.");
    }

    @ParameterizedTest
    @CsvSource({"carpet,1", "carpet,3", "triangle,1", "triangle,4", "vicsek,2", "dust,2", "cantor,1", "cantor,3", "h,2"
    })
    void anEnlargedOrSwappedPictureIsRefusedUntilItIsExplained(String rule, int depth) throws IOException {
        Export export = Exports.of(rule, depth, Format.PBM);
        Block cells = cellsOf(rule, depth);
        assertThat(read(Exports.bytes(export)).toBlock()).isEqualTo(cells);
        for (int scale : new int[] {2, 10}) {
            Bitmap enlarged = read(Exports.bytes(export.withScale(scale)));
            assertThatThrownBy(enlarged::toBlock).hasMessageContainingAll("enlarged", "1 pixel or " + scale);
            assertThat(enlarged.withPixels(scale).toBlock()).isEqualTo(cells);
            assertThat(enlarged.withPixels(1).toBlock().columns()).isEqualTo(scale * cells.columns());
        }
        Bitmap swapped = read(Exports.bytes(export.inverted()));
        assertThatThrownBy(swapped::toBlock).hasMessageContaining("swapped");
        assertThat(swapped.withInk(Bitmap.Ink.LIGHT).toBlock()).isEqualTo(cells);
    }

    @Test
    void aMarginAndCellsOfNoWholeSizeHideNothing() throws Exception {
        Export carpet = Exports.of("carpet", 3, Format.PNG);
        Bitmap uneven = edited(carpet, "pamscale -nomix 4.15");
        assertThatThrownBy(uneven::toStencil).hasMessageContaining("enlarged");
        assertThatThrownBy(uneven.withPixels(4)::toStencil).hasMessageContaining("not made of cells");
        assertThatThrownBy(uneven.withPixels(5)::toStencil).hasMessageContaining("no whole number");
        assertThatThrownBy(edited(carpet, "pnminvert | pnmpad -black -left 2 -right 3 -top 1 -bottom 5")::toStencil)
                .hasMessageContaining("swapped");
        assertThatThrownBy(edited(carpet, "pnmtojpeg").withPixels(3)::toStencil)
                .hasMessageContaining("not made of cells");
    }

    @ParameterizedTest
    @CsvSource({
        "black,1,pnmtojpeg",
        "black,1,pnmtojpeg -quality=50",
        "black,1,pnmtojpeg | jpegtopnm | pnmtopng",
        "blue,1,pnmtojpeg -quality=90",
        "red,1,pnmtojpeg",
        "black,10,pnmtojpeg -quality=30",
        "red,5,pnmtojpeg",
        "black,8,pnmsmooth",
        "navy,6,pnmsmooth | pnmtojpeg"
    })
    void blurIsNoThirdColour(String ink, int scale, String command) throws Exception {
        Bitmap blurred = edited(
                Exports.of("carpet", 3, Format.PNG).withColors("X->" + ink).withScale(scale), command);
        if (scale > 1) {
            assertThatThrownBy(blurred::toBlock).hasMessageContaining("enlarged");
        }
        assertThat((scale > 1 ? blurred.withPixels(scale) : blurred).toBlock()).isEqualTo(cellsOf("carpet", 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"black,#808080", "black,#505050", "black,navy", "black,red", "#0072b2,#d55e00"})
    void aThirdColourIsRefused(String inks) throws Exception {
        Export export = Exports.of("pascal:3", 3, Format.PNG).withColors("white," + inks);
        assertThatThrownBy(edited(export, "cat")::toStencil).hasMessageContaining("more than two colours");
        assertThatThrownBy(edited(export.withScale(8), "cat").withPixels(8)::toStencil)
                .hasMessageContaining("more than two colours");
        if (inks.startsWith("#") || inks.contains("80")) {
            assertThatThrownBy(edited(export.withScale(8), "pnmtojpeg").withPixels(8)::toStencil)
                    .hasMessageMatching(".*(two colours|partly dark).*");
        }
        if (!inks.contains("80")) {
            assertThat(edited(export, "cat").withInk(Bitmap.Ink.DARK).toBlock()).isEqualTo(cellsOf("X../XX./XXX", 3));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void thePagesOfAnyTiffAreLayers(int scale) throws Exception {
        Tools.require("libtiff-tools", "command -v tiffcp");
        Exports.of("menger", 2, Format.TIF).withScale(scale).write(folder.resolve("m.tif"));
        Exports.of("carpet", 1, Format.TIF).write(folder.resolve("c.tif"));
        Bitmap stack = read(Tools.bytes(folder, "tiffcp -c lzw m.tif b.tif; cat b.tif"));
        assertThat((scale > 1 ? stack.withPixels(scale) : stack).toBlock()).isEqualTo(cellsOf("menger", 2));
        assertThatThrownBy(() -> read(Tools.bytes(folder, "tiffcp m.tif c.tif b.tif; cat b.tif")))
                .hasMessageContaining("different sizes");
    }

    /** Returns a TIFF of one row, which numpy makes from an expression. */
    private byte[] tiff(String array, int photometric) throws Exception {
        Tools.require("python3-numpy", Tools.PYTHON + " -c 'import numpy'");
        Tools.python(folder, """
                import struct
                from numpy import array, nan
                a = array(%s)
                data = a.tobytes().ljust(64, b'\\0')
                fields = {256: len(a), 257: 1, 258: 8 * a.itemsize, 259: 1, 262: %d, 273: 8, 277: a.size // len(a), 278: 1,
                          279: a.nbytes, 339: 1 + 'uif'.index(a.dtype.kind)}
                entries = b''.join(struct.pack('<HHII', tag, 3, 1, value) for tag, value in fields.items())
                open('a.tif', 'wb').write(b'II*\\0' + struct.pack('<I', 72) + data + struct.pack('<H', 10) + entries + bytes(4))
                """.formatted(array, photometric));
        return Files.readAllBytes(folder.resolve("a.tif"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1,0,1],'i1'",
                "[1,0,1],'i2'",
                "[1,0,1],'u4'",
                "[1,0,1],'f8'",
                "[0,255,0],'f4'",
                "[300,3000,300],'f4'",
                "[-1,1,-1],'i1'",
                "[0,2**32-1,0],'u4'",
                "[1,nan,1],'f4'"
            })
    void everyTypeOfSampleIsRead(String array) throws Exception {
        assertThat(read(tiff(array, 1)).toBlock()).hasToString("X.X");
    }

    @Test
    void nanIsNothingAndInksAreNotBrightened() throws Exception {
        byte[] gaps = tiff("[0,nan,1],'f4'", 1);
        assertThat(Picture.decode(gaps, "it").argb()).containsExactly(0xFF000000, 0, 0xFFFFFFFF);
        assertThatThrownBy(read(gaps)::toStencil).hasMessageContaining("NaN");
        assertThat(Picture.decode(tiff("[[0,0,0,160],[255,0,0,0]],'u1'", 5), "it")
                        .argb())
                .containsExactly(0xFF5F5F5F, 0xFF00FFFF);
    }

    @Test
    void aPngIsTurnedAsItsExifSays() throws IOException {
        byte[] png = Exports.bytes(Exports.of("XXX/X..", 1, Format.PNG));
        int legend = new String(png, ISO_8859_1).indexOf("fgRD") - 4;
        int rest = legend + 12 + ByteBuffer.wrap(png).getInt(legend);
        byte[] chunk = HexFormat.of()
                .parseHex("65584966" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000");
        CRC32 checksum = new CRC32();
        checksum.update(chunk);
        ByteArrayOutputStream turned = new ByteArrayOutputStream();
        turned.write(png, 0, legend);
        turned.write(ByteBuffer.allocate(chunk.length + 8)
                .putInt(chunk.length - 4)
                .put(chunk)
                .putInt((int) checksum.getValue())
                .array());
        turned.write(png, rest, png.length - rest);
        assertThat(read(turned.toByteArray()).toBlock()).hasToString("XX/.X/.X");
    }
}
