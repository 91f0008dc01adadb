package org.fracgrid.internal.question.patch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Orientation;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;

/** Gives the patches of some sheets names from 0, which are equal exactly if the patches count as one. */
final class PatchNames {
    private static final int STEPS_PER_COUNT = 30;
    private static final int STEPS_PER_IMAGE = 20;

    private final Rule rule;
    private final Shape size;
    private final Sameness sameness;
    private final Meter meter;
    private final List<Halving> plan;

    PatchNames(Rule rule, Shape size, Sameness sameness, Meter meter) {
        this.rule = rule;
        this.size = size;
        this.sameness = sameness;
        this.meter = meter;
        plan = sameness == Sameness.REARRANGED ? List.of() : Halving.plan(size);
    }

    /** Returns the sheet of contexts over tiles of one shape. Only equal patches can be found in it. */
    Sheet sheet(Cells[] tiles, Shape span, List<int[]> contexts) {
        return new Sheet(tiles, span, contexts, plan, meter);
    }

    /** Returns the sheet of some cells, which are a tile of their own with nothing around it. */
    Sheet sheet(Cells cells) {
        Shape span = plan.isEmpty() ? Shape.CELL : size.cover(cells.shape());
        return sheet(new Cells[] {cells}, span, List.of(CornerStep.cornerOf(Cells.of(0), span, 0)));
    }

    /** Leaves the names in the sheets, and returns how many different ones there are. Some smaller names may be unused. */
    int name(List<Sheet> sheets) {
        switch (sameness) {
            case EQUAL -> {
                int pairs = byHalves(sheets);
                if (!plan.isEmpty()) {
                    return pairs;
                }
            }
            case ROTATED, REFLECTED -> byImages(sheets);
            case REARRANGED -> byCounts(sheets);
        }
        BitSet used = new BitSet();
        for (Sheet sheet : sheets) {
            for (int[] names : sheet.names()) {
                Arrays.stream(names).filter(name -> name != Sheet.NONE).forEach(used::set);
            }
        }
        return used.cardinality();
    }

    private int byHalves(List<Sheet> sheets) {
        meter.expect(sheets.stream().mapToDouble(Sheet::cost).sum());
        int bound = rule.codes().size();
        for (int index = plan.size() - 1; index >= 0; index--) {
            PairNames pairs = new PairNames(bound, meter);
            for (Sheet sheet : sheets) {
                sheet.join(index, plan.get(index), pairs);
            }
            bound = pairs.size();
            meter.hold(-pairs.bytes());
        }
        return bound;
    }

    /** Names the patches of every sheet's images too, and gives each patch the least name among its own images. */
    private void byImages(List<Sheet> sheets) {
        List<Orientation> turns = Orientation.all(rule.axes(), sameness == Sameness.REFLECTED).stream()
                .skip(1)
                .filter(turn -> turn.apply(size).sameAs(size))
                .toList();
        List<Sheet> all = new ArrayList<>(sheets);
        for (Sheet sheet : sheets) {
            for (Orientation turn : turns) {
                meter.spend((long) STEPS_PER_IMAGE * sheet.tile().cells());
                int[] image = turn.apply(sheet.tile(), sheet.names()[0]);
                short[] cells = new short[image.length];
                for (int cell = 0; cell < cells.length; cell++) {
                    cells[cell] = (short) image[cell];
                }
                all.add(sheet(new Cells(turn.apply(sheet.tile()), cells)));
            }
        }
        byHalves(all);
        int next = sheets.size();
        for (Sheet sheet : sheets) {
            for (Orientation turn : turns) {
                lower(sheet, turn, all.get(next++));
            }
        }
    }

    private void lower(Sheet sheet, Orientation turn, Sheet image) {
        int[] names = sheet.names()[0];
        meter.spend((long) STEPS_PER_IMAGE * names.length);
        for (int phase = 0; phase < names.length; phase++) {
            if (names[phase] != Sheet.NONE) {
                int turned = 0;
                for (int axis = 0; axis < Shape.AXES; axis++) {
                    int place = sheet.tile().coordinate(phase, turn.source()[axis]);
                    turned += image.tile().stride(axis)
                            * (turn.reverses(axis) ? image.tile().along(axis) - size.along(axis) - place : place);
                }
                names[phase] = Math.min(names[phase], image.names()[0][turned]);
            }
        }
    }

    /** Pairs each patch's name so far with its count of one code after another. The last code's count follows from the rest. */
    private void byCounts(List<Sheet> sheets) {
        int codes = rule.codes().size();
        meter.expect(sheets.stream().mapToDouble(sheet -> sheet.tile().cells()).sum() * codes * STEPS_PER_COUNT);
        List<int[]> cells = new ArrayList<>();
        for (Sheet sheet : sheets) {
            int[] names = sheet.names()[0];
            meter.hold(2.0 * Integer.BYTES * names.length);
            cells.add(names.clone());
            Arrays.setAll(names, phase -> fits(sheet.tile(), phase) ? 0 : Sheet.NONE);
        }
        for (int code = 0, bound = 1; code < codes - 1; code++) {
            PairNames pairs = new PairNames(bound, meter);
            for (int index = 0; index < sheets.size(); index++) {
                int[] names = sheets.get(index).names()[0];
                int[] counts = counts(sheets.get(index).tile(), cells.get(index), code);
                meter.spend((long) STEPS_PER_COUNT * names.length);
                for (int phase = 0; phase < names.length; phase++) {
                    names[phase] = names[phase] == Sheet.NONE ? Sheet.NONE : pairs.nameOf(names[phase], counts[phase]);
                }
            }
            bound = pairs.size();
            meter.hold(-pairs.bytes());
        }
    }

    private boolean fits(Shape shape, int phase) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (shape.coordinate(phase, axis) + size.along(axis) > shape.along(axis)) {
                return false;
            }
        }
        return true;
    }

    /** Returns how often the patch at each cell holds a code, by sums to the far end of each axis in turn. */
    private int[] counts(Shape shape, int[] cells, int code) {
        int[] sums = new int[cells.length];
        Arrays.setAll(sums, cell -> cells[cell] == code ? 1 : 0);
        for (int axis = Shape.AXES - rule.axes(); axis < Shape.AXES; axis++) {
            int stride = shape.stride(axis);
            int line = stride * shape.along(axis);
            int reach = stride * size.along(axis);
            for (int start = 0; start < sums.length; start += line) {
                for (int cell = start + line - stride - 1; cell >= start; cell--) {
                    sums[cell] += sums[cell + stride];
                }
                for (int cell = start; cell < start + line - reach; cell++) {
                    sums[cell] -= sums[cell + reach];
                }
            }
        }
        return sums;
    }
}
