package org.fracgrid.internal.grid.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/** A small number for each tile, joined from those of its cells: whether it is plain, or its first solid cell. */
public final class TileMarks {
    private TileMarks() {}

    /** Returns the marks by level and symbol. They soon repeat, and further levels then cost next to nothing. */
    public static List<List<Integer>> upTo(
            Scene scene, int top, @Nullable Slice slice, int[] byCode, IntBinaryOperator join) {
        Rule rule = scene.rule();
        Meter meter = scene.meter();
        List<List<Integer>> levels = new ArrayList<>();
        levels.add(
                Arrays.stream(rule.codeNumbers()).mapToObj(code -> byCode[code]).toList());
        Map<List<?>, List<Integer>> known = new HashMap<>();
        for (int next = 1; next <= top; next++) {
            int level = next;
            List<Integer> below = levels.get(level - 1);
            meter.spend(below.size());
            levels.add(known.computeIfAbsent(List.of(Slice.kindOf(slice, level), below), unknown -> {
                List<Integer> marks = new ArrayList<>();
                meter.hold((double) Integer.BYTES * rule.blockCount());
                for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
                    short[] children = Slice.within(slice, level, rule.block(level, symbol))
                            .cells();
                    meter.spend(children.length);
                    int mark = below.get(children[0]);
                    for (short child : children) {
                        mark = join.applyAsInt(mark, below.get(child));
                    }
                    marks.add(mark);
                }
                return marks;
            }));
        }
        return levels;
    }
}
