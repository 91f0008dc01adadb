package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Sink;

/** Packs rows of pixels as PNG and PBM hold them: the first in the high bits, and each row filled up to whole bytes. */
final class RowPacker {
    private static final VarHandle EIGHT_PIXELS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    // Multiplying moves bit 0 of byte i to bit 63 - i. No two partial products meet, so nothing carries.
    private static final long GATHER_BITS = 0x8040201008040201L;
    private static final int PIXELS_AT_ONCE = 1 << 15;

    private final Job job;
    private final InputStream pixels;
    private final long width;
    private final int bits;
    private final int scale;
    private final int pixelBytes;
    private final byte[] chunk;
    private int pending;
    private int pendingBits;

    /** A pixel comes as one byte, or as four if it has 32 bits, and is written {@code scale} times. */
    RowPacker(Job job, InputStream pixels, long width, int bits, int scale) {
        this.job = job;
        this.pixels = pixels;
        this.width = width;
        this.bits = bits;
        this.scale = scale;
        pixelBytes = Math.max(1, bits / Byte.SIZE);
        chunk = new byte[PIXELS_AT_ONCE * pixelBytes];
    }

    void writeRow(Sink out) throws IOException {
        for (long left = width; left > 0; left -= PIXELS_AT_ONCE) {
            int count = (int) Math.min(left, PIXELS_AT_ONCE);
            if (pixels.readNBytes(chunk, 0, count * pixelBytes) < count * pixelBytes) {
                throw new IllegalStateException("the pixels ended early");
            }
            if (scale > 1) {
                writeEnlarged(count, out);
            } else {
                out.write(chunk, 0, bits >= Byte.SIZE ? count * pixelBytes : packInPlace(count));
                job.advance(count);
            }
        }
        if (pendingBits > 0) {
            out.write(pending << (Byte.SIZE - pendingBits));
            pendingBits = 0;
        }
    }

    /** Returns the number of packed bytes. Only a row's last chunk can end inside a byte. */
    private int packInPlace(int count) {
        int perByte = Byte.SIZE / bits;
        int bytes = (count + perByte - 1) / perByte;
        Arrays.fill(chunk, count, bytes * perByte, (byte) 0);
        if (bits == 1) {
            for (int i = 0; i < bytes; i++) {
                chunk[i] = (byte) (((long) EIGHT_PIXELS.get(chunk, i * Byte.SIZE) * GATHER_BITS) >>> 56);
            }
        } else if (bits == 2) {
            for (int i = 0; i < bytes; i++) {
                chunk[i] =
                        (byte) (chunk[4 * i] << 6 | chunk[4 * i + 1] << 4 | chunk[4 * i + 2] << 2 | chunk[4 * i + 3]);
            }
        } else {
            for (int i = 0; i < bytes; i++) {
                chunk[i] = (byte) (chunk[2 * i] << 4 | chunk[2 * i + 1]);
            }
        }
        return bytes;
    }

    private void writeEnlarged(int count, Sink out) throws IOException {
        for (int pixel = 0; pixel < count; pixel++) {
            for (int copy = 0; copy < scale; copy++) {
                if (bits >= Byte.SIZE) {
                    out.write(chunk, pixel * pixelBytes, pixelBytes);
                    continue;
                }
                pending = pending << bits | chunk[pixel];
                pendingBits += bits;
                if (pendingBits == Byte.SIZE) {
                    out.write(pending);
                    pendingBits = 0;
                }
            }
            job.advance(scale);
        }
    }
}
