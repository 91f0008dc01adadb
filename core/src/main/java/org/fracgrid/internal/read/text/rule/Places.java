package org.fracgrid.internal.read.text.rule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Fault;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.InvalidInputException;

/** Where the parts of a rule were written, so that a fault which is found later can say where. */
final class Places implements Fault.Reporter {
    /** A step, a seed or a coding: where it starts, and its entries if it has any. */
    record Place(Source source, int start, List<Entry> entries) {}

    private final Alphabet symbols;
    private final Place otherwise;
    private final Map<Integer, Place> byStep = new HashMap<>();

    Places(Alphabet symbols, Place otherwise) {
        this.symbols = symbols;
        this.otherwise = otherwise;
    }

    /** @param step as in a {@link Fault} */
    void put(int step, Place place) {
        byStep.put(step, place);
    }

    @Override
    public InvalidInputException report(Fault fault) {
        Place place = byStep.getOrDefault(fault.step(), otherwise);
        for (Entry entry : place.entries) {
            if (fault.symbol() >= 0 && entry.symbol() == symbols.character(fault.symbol())) {
                return entry.error(fault.cause());
            }
        }
        return place.source.error(place.start, fault.cause());
    }
}
