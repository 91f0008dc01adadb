package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What an export wrote comes back as exactly its cells. */
class RoundTripTest {
    private static final List<String> COLORS =
            List.of("black", "white", "#010101", "#000002", "none", "red", "#fefefe");
    private static final List<String> VALUES = List.of("0", "1", "-1", "255", "70000", "-2^62");
    private static final List<String> FRACTIONS = List.of("0", "1/3", "-0.25", "10^20+1/2");

    private static Bitmap read(Export export) throws IOException {
        return Bitmap.decode(Exports.bytes(export), "it").orElseThrow();
    }

    /** Each symbol is given a look, and the pattern must occur wherever the cells look as the window's do. */
    @ParameterizedTest
    @EnumSource(names = {"PNG", "TIF", "NPY"})
    void aWindowIsFoundExactlyWhereTheCellsLookTheSame(Format format) throws IOException {
        List<Scene> scenes = format == Format.PNG ? Scene.flat(120, 400) : Scene.many(120, 400);
        Random random = new Random(format.name().hashCode());
        for (Scene scene : scenes) {
            Fractal fractal = scene.grid().fractal();
            List<String> symbols = fractal.symbols();
            Map<String, String> looks = new HashMap<>();
            int kind = random.nextInt(format == Format.NPY ? 4 : 5);
            List<String> choices = format == Format.PNG ? COLORS : kind == 2 ? VALUES : FRACTIONS;
            for (String symbol : symbols) {
                boolean solid = kind == 1 ? symbol.equals(symbols.get(1)) || random.nextBoolean() : !symbol.equals(".");
                looks.put(
                        symbol,
                        kind == 0
                                ? symbol
                                : kind == 1 || kind == 4 ? "" + solid : choices.get(random.nextInt(choices.size())));
            }
            if (kind == 1) {
                fractal = fractal.withSolid(symbols.stream()
                        .filter(symbol -> looks.get(symbol).equals("true"))
                        .collect(Collectors.joining(",")));
            } else if ((kind == 2 || kind == 3) && format != Format.PNG) {
                looks.put(".", kind == 3 ? "1/3" : looks.get("."));
                fractal = fractal.withValues(symbols.stream()
                        .collect(Collectors.toMap(Function.identity(), symbol -> Fraction.parse(looks.get(symbol)))));
            }
            Grid grid = fractal.atDepth(scene.grid().depth());
            Window window = corner(scene.window(), random);
            Export export = Export.of(grid, format).withWindow(window);
            export = kind == 4 ? export.asGrey() : export;
            if ((kind == 2 || kind == 3) && format == Format.PNG) {
                export = export.withColors(symbols.stream().map(looks::get).collect(Collectors.joining(",")));
            }
            export = (format == Format.PNG || kind == 4) && random.nextBoolean() ? export.inverted() : export;
            Stencil pattern = format == Format.NPY
                    ? NpyArray.decode(Exports.bytes(export), "it").orElseThrow().toStencil(fractal)
                    : read(export.withScale(1 + random.nextInt(4))).toStencil(fractal);
            assertThat(grid.count(pattern))
                    .as("%s, %s, %s", scene, window, looks)
                    .isEqualTo(scan(grid, window, looks));
        }
    }

    private static Window corner(Window window, Random random) {
        return new Window(
                window.at(),
                Size.of(window.size().lengths().stream()
                        .mapToLong(length -> Math.min(length.longValueExact(), 1 + random.nextInt(4)))
                        .toArray()));
    }

    private static int scan(Grid grid, Window window, Map<String, String> looks) throws IOException {
        int[] sides = three(grid.bounds().size().lengths(), 1);
        int[] size = three(window.size().lengths(), 1);
        byte[] cells = grid.cells(grid.bounds()).readAllBytes();
        List<String> symbols = grid.fractal().symbols();
        Function<int[], List<String>> seenAt = at -> Scene.places(size).stream()
                .map(cell -> cells[((at[0] + cell[0]) * sides[1] + at[1] + cell[1]) * sides[2] + at[2] + cell[2]])
                .map(code -> looks.get(symbols.get(code & 0xFF)))
                .toList();
        List<String> wanted = seenAt.apply(three(window.at().coordinates(), 0));
        return (int) Scene.places(sides[0] - size[0] + 1, sides[1] - size[1] + 1, sides[2] - size[2] + 1).stream()
                .map(seenAt)
                .filter(wanted::equals)
                .count();
    }

    private static int[] three(List<? extends Number> numbers, int otherwise) {
        List<Number> all = new ArrayList<>(List.of(otherwise, otherwise));
        all.addAll(numbers);
        return all.subList(all.size() - 3, all.size()).stream()
                .mapToInt(Number::intValue)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"carpet,PNG", "vicsek,PNG", "cantor,PNG", "cantor,TIF", "dust,TIF", "menger,TIF"})
    void aGeneratorComesBackAtAnyScaleAndAsANegative(String rule, Format format) throws IOException {
        Export plain = Exports.of(rule, 1, format);
        for (Export export :
                List.of(plain, plain.withScale(10), plain.asGrey().inverted().withScale(3))) {
            assertThat(read(export).toBlock()).isEqualTo(Fractal.named(rule).block("X"));
        }
    }

    @Test
    void symbolsStaySymbolsAndAMaskFitsAnyRule() throws IOException {
        Fractal pascal = Fractal.named("pascal:7");
        Bitmap residues = read(Export.of(pascal.atDepth(1), Format.PNG));
        assertThat(pascal.atDepth(2).count(residues.toStencil())).isEqualTo(15);
        assertThatThrownBy(residues::toBlock).hasMessageContaining("shows the symbols '0123456'");
        assertThatThrownBy(() -> residues.toStencil(Fractal.named("carpet"))).hasMessageContaining("the rule has '.X'");
        Bitmap mask = read(Exports.of("triangle", 1, Format.PNG).withScale(10));
        Fractal three = Fractal.named("pascal:3");
        assertThat(three.atDepth(3).count(mask.toStencil(three)))
                .isEqualTo(three.atDepth(3).count(Stencil.parse("[12]0/[12][12]")))
                .isPositive();
    }

    @Test
    void aMaskOfOtherSolidSymbolsThanTheRulesIsRefusedOrTakenAtItsWord() throws IOException {
        Fractal three = Fractal.named("pascal:3");
        Bitmap ones = read(Export.of(three.withSolid("1").atDepth(1), Format.PNG));
        assertThatThrownBy(() -> ones.toStencil(three)).hasMessageContaining("drawn with the solid symbols '1'");
        Fractal letters = Fractal.parse("a->ab,b->a");
        Bitmap word = read(Export.of(letters.withSolid("b").atDepth(2), Format.PNG));
        assertThat(word.toStencil(letters)).hasToString("aba");
    }

    @Test
    void choicesActOnOurOwnPictures() throws IOException {
        Bitmap negative = read(Exports.of("X.", 1, Format.PNG).inverted().withScale(4));
        assertThat(negative.withPixels(2).toBlock()).hasToString("XX../XX..");
        assertThat(negative.withInk(Bitmap.Ink.DARK).toBlock()).hasToString(".X");
        assertThatThrownBy(() -> negative.withPixels(3).toBlock()).hasMessageContaining("4 of its pixels");
    }

    @Test
    void aPictureOfShadesIsNotTakenForCells() throws IOException {
        Window layer = new Window(Position.parse("0,0,0"), Size.of(1, 9, 9));
        Export sponge = Exports.of("menger", 2, Format.PNG);
        for (Export export : List.of(
                sponge,
                sponge.withWindow(layer).withFit(3),
                Exports.of("kron:1,2", 3, Format.PNG),
                Exports.of("kron:1,2", 3, Format.TIF))) {
            assertThatThrownBy(() -> read(export).toStencil()).hasMessageContaining("drawn in shades");
        }
    }
}
