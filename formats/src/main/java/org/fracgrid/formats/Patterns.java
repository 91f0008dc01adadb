package org.fracgrid.formats;

import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Stencil;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Size;

/** Makes blocks and patterns of a file's cells, each of which is an unsigned index in a list. */
final class Patterns {
    private Patterns() {}

    static Size size(List<Integer> shape) {
        return Size.of(shape.stream().mapToLong(Integer::longValue).toArray());
    }

    static Block block(List<Integer> shape, byte[] cells, List<String> symbols, String name) {
        Limit.BLOCK_CELLS.check(cells.length, name + ", with " + cells.length + " cells,");
        return Block.of(
                size(shape),
                IntStream.range(0, cells.length)
                        .mapToObj(cell -> symbols.get(cells[cell] & 0xFF))
                        .toList());
    }

    /** A cell matches any symbol of its list, since several may share a colour or a value. */
    static Stencil stencil(List<Integer> shape, byte[] cells, List<List<String>> symbols, String name) {
        Limit.PATTERN_CELLS.check(cells.length, name + ", with " + cells.length + " cells,");
        if (cells.length <= Limit.BLOCK_CELLS.max() && symbols.stream().allMatch(alike -> alike.size() == 1)) {
            return Stencil.of(block(
                    shape, cells, symbols.stream().map(alike -> alike.get(0)).toList(), name));
        }
        List<String> tokens = symbols.stream().map(Patterns::token).toList();
        int row = shape.get(shape.size() - 1);
        int layer = shape.size() > 2 ? row * shape.get(1) : Integer.MAX_VALUE;
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells.length; cell++) {
            text.append(cell == 0 || cell % row != 0 ? "" : cell % layer == 0 ? "//" : "/");
            text.append(tokens.get(cells[cell] & 0xFF));
        }
        return Stencil.parse(text.toString());
    }

    /** In brackets, digits side by side spell no number. A first {@code ^} would negate the rest. */
    private static String token(List<String> alike) {
        String others = String.join("", alike).replace("^", "");
        return others.isEmpty() ? "^" : "[" + others + (alike.contains("^") ? "^]" : "]");
    }
}
