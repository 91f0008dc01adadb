package org.fracgrid.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Fraction;
import org.junit.jupiter.api.Test;

class SolidPictureTest {
    private static final int WHITE = 0xFFFFFFFF;

    private static BufferedImage image(Export export) throws IOException {
        return Exports.image(Exports.bytes(export));
    }

    private static int[] pixels(Export export) throws IOException {
        return Exports.pixels(image(export));
    }

    /** Follows the ray through a pixel's centre from the viewer, and names the first symbol and face that it meets. */
    static String seenAt(Scene scene, int scale, int pixelRow, int pixelColumn) {
        int[] size = scene.size();
        double across = (pixelColumn + 0.5) / (2 * scale) - size[1];
        double down = (pixelRow + 0.5) / scale;
        // Across is x - y, and down is x + y + 2 (layers - z). The ray starts at z = layers, and runs along -1, -1, -1.
        double[] start = {size[0], (down - across) / 2, (down + across) / 2};
        int[] cell = Arrays.stream(start).mapToInt(at -> (int) Math.floor(at)).toArray();
        while (cell[0] >= 0) {
            int face = 0;
            for (int axis = 1; axis < 3; axis++) {
                face = start[axis] - cell[axis] < start[face] - cell[face] ? axis : face;
            }
            cell[face]--;
            if (scene.isSolid(cell)) {
                return scene.at(cell) + "" + face;
            }
        }
        return "paper";
    }

    static void assertDraws(Scene scene, int scale, Export export) throws IOException {
        BufferedImage image = image(export.withScale(scale));
        int[] size = scene.size();
        assertThat(image.getWidth()).isEqualTo(2 * scale * (size[1] + size[2]));
        assertThat(image.getHeight()).isEqualTo(scale * (2 * size[0] + size[1] + size[2]));
        Map<String, Integer> colors = new HashMap<>(Map.of("paper", WHITE));
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                int color = image.getRGB(column, row);
                if (colors.computeIfAbsent(seenAt(scene, scale, row, column), unused -> color) != color) {
                    throw new AssertionError("pixel " + row + "," + column + " of " + scene);
                }
            }
        }
        assertThat(colors.values()).as("%s", scene).doesNotHaveDuplicates();
    }

    @Test
    void eachPixelShowsTheFaceThatItsRayMeetsFirst() throws IOException {
        List<Scene> scenes = Scene.many(240, 3000).stream()
                .filter(scene ->
                        scene.scale() == 1 && Arrays.stream(scene.size()).allMatch(length -> length > 1))
                .filter(scene -> scene.grid().fractal().symbols().size() <= 9)
                .toList();
        assertThat(scenes).hasSizeGreaterThan(15);
        for (int i = 0; i < scenes.size(); i++) {
            assertDraws(scenes.get(i), 1 + i % 3, scenes.get(i).export(Format.PNG));
        }
    }

    @Test
    void theTopIsLightestAndColoursApply() throws IOException {
        Export cube = Exports.of("menger", 1, Format.PNG);
        for (String color : List.of("black", "red", "yellow", "white")) {
            BufferedImage image = image(cube.withColors("X->" + color + ",.->none"));
            assertThat(Arrays.stream(Exports.pixels(image)).distinct())
                    .hasSize(4)
                    .contains(0);
            int[] warmth = IntStream.of(image.getRGB(5, 0), image.getRGB(0, 4), image.getRGB(11, 4))
                    .map(face -> (face >> 8 & 0xFF) + (face >> 16 & 0xFF))
                    .toArray();
            assertThat(warmth[0]).isGreaterThan(warmth[1]);
            assertThat(warmth[1]).isGreaterThan(warmth[2]);
        }
        assertThat(pixels(cube.inverted()))
                .isEqualTo(Arrays.stream(pixels(cube))
                        .map(color -> color ^ 0xFFFFFF)
                        .toArray());
        Fractal holes = Fractal.named("menger").withSolid(".");
        assertThat(pixels(Export.of(holes.atDepth(1), Format.PNG)))
                .isEqualTo(pixels(Exports.of(".../.X./...//.X./XXX/.X.//.../.X./...", 1, Format.PNG)));
    }

    @Test
    void aFittedCubeIsATileOrBoxWithASolidCell() throws IOException {
        int[] shallow = pixels(Exports.of("menger", 2, Format.PNG));
        for (int depth : new int[] {2, 3, 1000}) {
            assertThat(pixels(Exports.of("menger", depth, Format.PNG).withFit(107)))
                    .isEqualTo(shallow);
        }
        Fractal sample = Fractal.named("menger").withKeep(Fraction.ONE);
        assertThat(pixels(Export.of(sample.atDepth(4), Format.PNG).withFit(107)))
                .isEqualTo(shallow);
        for (Scene scene : Scene.many(90, 3000)) {
            if (scene.scale() == 1 && Arrays.stream(scene.size()).allMatch(length -> length > 1)) {
                for (int fit : new int[] {4, 9, 20}) {
                    BufferedImage image = image(scene.export(Format.PNG).withFit(fit));
                    assertThat(Math.max(image.getWidth(), image.getHeight())).isLessThanOrEqualTo(fit);
                    assertThat(Arrays.stream(Exports.pixels(image)).anyMatch(color -> color != WHITE))
                            .as("%s", scene)
                            .isEqualTo(!scene.sites().isEmpty());
                }
            }
        }
    }

    @Test
    void aKroneckerPowersCubesTakeTheRamp() throws IOException {
        String power = "kron:[[[1,9],[0,1]],[[9,1],[-9,0]]]";
        int[] colored =
                pixels(Exports.of("a->ab/.a//ba/c.,b->bb/bb//bb/bb,c->cc/cc//cc/cc,.->../..//../..", 1, Format.PNG)
                        .withColors("a->#f3e6a2,b->#14284b,c->#6e1626"));
        assertThat(pixels(Exports.of(power, 1, Format.PNG))).isEqualTo(colored);
        assertThat(pixels(Exports.of(power, 50, Format.PNG).withFit(8))).isEqualTo(colored);
    }

    @Test
    void whatCannotBeDrawnIsNamed() {
        Export sponge = Exports.of("menger", 2, Format.PNG);
        assertThatThrownBy(() -> Exports.bytes(sponge.asGrey())).hasMessageContaining("needs shades");
        assertThatThrownBy(() -> Exports.bytes(sponge.withFit(3))).hasMessageContaining("at least 4");
        assertThatThrownBy(() -> Exports.bytes(Exports.of("menger", 9, Format.PNG)))
                .isInstanceOf(BudgetException.class);
        assertThatThrownBy(() -> Exports.bytes(Exports.of("menger", 30, Format.PNG)))
                .hasMessageContaining("fit the picture");
    }
}
