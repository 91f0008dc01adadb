package org.fracgrid.formats.internal.job;

import java.math.BigDecimal;
import java.util.Map;
import org.fracgrid.model.Touch;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/** An export's options. They are changed only on a fresh copy, before anyone else sees it. */
public final class Settings implements Cloneable {
    public static final int NOT_SET = 0;

    public @Nullable Window window;
    /** ARGB colours by the index of a coded symbol. */
    public Map<Integer, Integer> colors = Map.of();

    public boolean grey;
    public boolean inverted;
    public int scale = NOT_SET;
    public int fit = NOT_SET;
    public Touch touch = Touch.FACE;
    public boolean periodic;
    public @Nullable BigDecimal cellMillimetres;
    public int maskLayer = 1;
    public int datatype;

    public Settings copy() {
        try {
            return (Settings) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
