package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.sample.Sampler;
import org.fracgrid.internal.grid.show.ByteSource;
import org.fracgrid.internal.grid.show.CellStream;
import org.fracgrid.internal.grid.show.LineStream;
import org.fracgrid.internal.grid.show.TextRows;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.rule.Renaming;

/** Reads a grid's symbols as bytes or as text, whether they come from a rule's tiles or from a sample. */
final class GridReader {
    private final Fractal fractal;
    private final Rule layout;
    private final long depth;

    GridReader(Fractal fractal, long depth) {
        this.fractal = fractal;
        this.depth = depth;
        layout = fractal.layout();
    }

    ByteSource codes(Region region) {
        return cells(region, codeNumbers());
    }

    ByteSource codes(Ray ray) {
        return cells(ray, codeNumbers());
    }

    private int[] codeNumbers() {
        int[] numbers = new int[layout.codes().size()];
        for (int code = 0; code < numbers.length; code++) {
            numbers[code] = code;
        }
        return numbers;
    }

    /** Each cell reads as the value given for its code. */
    ByteSource cells(Region region, int[] byCode) {
        return fractal.isRandom()
                ? sampler(byCode).cells(region)
                : new CellStream(layout, depth, region, bySymbol(byCode), fractal.budget());
    }

    private ByteSource cells(Ray ray, int[] byCode) {
        return fractal.isRandom()
                ? sampler(byCode).cells(ray)
                : new LineStream(layout, depth, ray, bySymbol(byCode), fractal.budget());
    }

    private Sampler sampler(int[] byCode) {
        return new Sampler(fractal.outcomes(), fractal.sample().orElse(0), depth, byCode, fractal.budget());
    }

    private int[] bySymbol(int[] byCode) {
        int[] values = layout.codeNumbers();
        for (int symbol = 0; symbol < values.length; symbol++) {
            values[symbol] = byCode[values[symbol]];
        }
        return values;
    }

    void show(Region region, String characters, OutputStream out) throws IOException {
        TextRows text = textRows(characters, out);
        text.write(cells(region, text.byCode()), region.size());
    }

    void show(Ray ray, String characters, OutputStream out) throws IOException {
        TextRows text = textRows(characters, out);
        text.write(cells(ray, text.byCode()), new BigInteger[] {ONE, ONE, ray.length()});
    }

    private TextRows textRows(String characters, OutputStream out) {
        int[] byCode = characters.isEmpty()
                ? layout.codes().characters()
                : Renaming.toCharacters(Source.typed(characters, "characters"), layout.codes());
        return new TextRows(byCode, requireNonNull(out), fractal.budget());
    }
}
