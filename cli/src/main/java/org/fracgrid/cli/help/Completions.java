package org.fracgrid.cli.help;

import java.util.Iterator;
import java.util.stream.Stream;
import org.fracgrid.Catalogue;
import org.fracgrid.Quantity;
import org.jspecify.annotations.Nullable;

/** What a shell offers for an argument. Nothing is listed until it asks, so a query's start does not pay for it. */
record Completions(String label) implements Iterable<String> {
    /** Returns null for an argument with no fixed choices. */
    static @Nullable Completions of(String label) {
        return switch (label) {
            case "RULE", "QUANTITY", "PROBLEM" -> new Completions(label);
            default -> label.contains("|") ? new Completions(label) : null;
        };
    }

    @Override
    public Iterator<String> iterator() {
        Stream<String> words = switch (label) {
            case "RULE" -> Catalogue.entries().stream().map(Catalogue.Entry::example);
            case "QUANTITY" -> Stream.concat(Quantity.all(2).stream().map(Quantity::toString), Stream.of("dimension"));
            case "PROBLEM" -> Stream.of("boj-1030", "boj-2447", "cantor-dust");
            default -> Stream.of(label.split("\\|", -1));
        };
        return words.iterator();
    }
}
