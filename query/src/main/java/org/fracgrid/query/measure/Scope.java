package org.fracgrid.query.measure;

import java.util.List;
import org.fracgrid.GridWindow;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.View;

/** What the measuring questions ask about: a whole grid, or a window that is treated as one. */
public final class Scope {
    private static final List<String> AXIS_NAMES = List.of("layer", "row", "col");

    private Scope() {}

    public static GridWindow of(Call call) {
        return call.has("depth") && !call.hasWindow()
                ? call.fractal().atDepth(call.depth()).whole()
                : of(call.view());
    }

    static GridWindow of(View view) {
        return view.grid().window(view.window());
    }

    /** Returns the columns of a CSV header for the axes. */
    static String axisNames(Call call) {
        return String.join(
                ",", AXIS_NAMES.subList(AXIS_NAMES.size() - call.fractal().axes(), AXIS_NAMES.size()));
    }
}
