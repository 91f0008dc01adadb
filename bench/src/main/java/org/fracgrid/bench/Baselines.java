package org.fracgrid.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Arrays;

/** The Java programs that fracgrid is compared with. Those that draw the carpet take its depth. */
public final class Baselines {
    private Baselines() {}

    /** The least that a Java program costs. */
    public static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("Hello");
        }
    }

    /** The least that printing a count of depth 10^6 costs. */
    public static final class Power {
        private Power() {}

        public static void main(String[] args) {
            System.out.println(BigInteger.valueOf(9).pow(1_000_000));
        }
    }

    /** The textbook method of one recursion for each cell. */
    public static final class Recursion {
        private Recursion() {}

        public static void main(String[] args) throws IOException {
            int side = side(args);
            byte[] line = new byte[side + 1];
            line[side] = '\n';
            try (OutputStream out = new FileOutputStream(FileDescriptor.out)) {
                for (int row = 0; row < side; row++) {
                    for (int column = 0; column < side; column++) {
                        line[column] = (byte) (isSolid(row, column) ? 'X' : '.');
                    }
                    out.write(line);
                }
            }
        }

        private static boolean isSolid(int row, int column) {
            return row == 0 || column == 0 || ((row % 3 != 1 || column % 3 != 1) && isSolid(row / 3, column / 3));
        }
    }

    /** The textbook method of filling the whole array. With a second argument it counts the pairs XX instead of printing. */
    public static final class WholeArray {
        private WholeArray() {}

        public static void main(String[] args) throws IOException {
            int side = side(args);
            byte[][] lines = new byte[side][side + 1];
            for (byte[] line : lines) {
                Arrays.fill(line, (byte) '.');
                line[side] = '\n';
            }
            fill(lines, 0, 0, side);
            try (OutputStream out = new FileOutputStream(FileDescriptor.out)) {
                for (byte[] line : args.length == 1 ? lines : new byte[][] {(pairs(lines) + "\n").getBytes(UTF_8)}) {
                    out.write(line);
                }
            }
        }

        private static void fill(byte[][] lines, int row, int column, int side) {
            if (side == 1) {
                lines[row][column] = 'X';
                return;
            }
            int third = side / 3;
            for (int part = 0; part < 9; part++) {
                if (part != 4) {
                    fill(lines, row + part / 3 * third, column + part % 3 * third, third);
                }
            }
        }

        private static long pairs(byte[][] lines) {
            long pairs = 0;
            for (byte[] line : lines) {
                for (int column = 1; column < line.length; column++) {
                    pairs += line[column - 1] == 'X' && line[column] == 'X' ? 1 : 0;
                }
            }
            return pairs;
        }
    }

    private static int side(String[] args) {
        return BigInteger.valueOf(3).pow(Integer.parseInt(args[0])).intValueExact();
    }
}
