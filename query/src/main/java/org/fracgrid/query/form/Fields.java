package org.fracgrid.query.form;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The texts given for a question's fields. A flag is set if it has any text. */
public final class Fields {
    private final Map<String, List<String>> texts = new LinkedHashMap<>();
    private final Set<String> kept = new HashSet<>();

    public static Fields of(Map<String, String> texts) {
        Fields fields = new Fields();
        texts.forEach(fields::add);
        return fields;
    }

    /** Adds a text, after any that the field already has. */
    public Fields add(String name, String text) {
        List<String> more = new ArrayList<>(all(name));
        more.add(text);
        texts.put(name, more);
        return this;
    }

    /** Marks a field that was not given for this very question, such as one that a Python fractal sends with each. */
    public Fields markKept(String name) {
        kept.add(name);
        return this;
    }

    /** Says whether a field was given for this very question, so that it must act or be refused. */
    public boolean isMeant(String name) {
        return has(name) && !kept.contains(name);
    }

    /** Returns a copy in which the field has this one text. */
    public Fields with(String name, String text) {
        return without(name).add(name, text);
    }

    /** Returns a copy that lacks the field. */
    public Fields without(String name) {
        Fields rest = new Fields();
        rest.texts.putAll(texts);
        rest.texts.remove(name);
        rest.kept.addAll(kept);
        return rest;
    }

    public boolean has(String name) {
        return texts.containsKey(name);
    }

    public List<String> all(String name) {
        return texts.getOrDefault(name, List.of());
    }

    public Set<String> names() {
        return texts.keySet();
    }
}
