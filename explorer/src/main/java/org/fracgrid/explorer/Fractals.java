package org.fracgrid.explorer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fracgrid.Fractal;

/** The few most recent rules, since each keeps tables that its next question reuses. */
final class Fractals {
    private static final int KEPT = 4;

    private final Map<List<String>, Fractal> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

    Fractal get(List<String> key, Supplier<Fractal> reader) {
        synchronized (recent) {
            Fractal known = recent.get(key);
            if (known != null) {
                return known;
            }
        }
        Fractal read = reader.get();
        synchronized (recent) {
            recent.put(key, read);
            if (recent.size() > KEPT) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return read;
    }
}
