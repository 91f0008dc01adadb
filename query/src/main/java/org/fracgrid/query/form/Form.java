package org.fracgrid.query.form;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A question's fields and help. */
public final class Form {
    private final String name;
    private final String summary;
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private List<String> examples = List.of();

    public Form(String name, String summary) {
        this.name = name;
        this.summary = summary;
    }

    /** Adds a field that the command line takes by position, and labels with its name in capitals. */
    public Form argument(String field, String help) {
        return add(field, field.toUpperCase(Locale.ROOT), help, Field.Use.ARGUMENT);
    }

    public Form optionalArgument(String field, String help) {
        return add(field, field.toUpperCase(Locale.ROOT), help, Field.Use.OPTIONAL_ARGUMENT);
    }

    /** Aliases follow the name, as in {@code "depth d"}. A label such as {@code face|corner} lists the choices. */
    public Form option(String names, String label, String help) {
        return add(names, label, help, Field.Use.OPTION);
    }

    public Form repeated(String names, String label, String help) {
        return add(names, label, help, Field.Use.REPEATED);
    }

    public Form flag(String names, String help) {
        return add(names, "", help, Field.Use.FLAG);
    }

    private Form add(String names, String label, String help, Field.Use use) {
        List<String> words = Arrays.asList(names.split(" ", -1));
        // A question may declare a shared field again, with help of its own.
        fields.remove(words.get(0));
        fields.put(words.get(0), new Field(words.get(0), words.subList(1, words.size()), label, help, use));
        return this;
    }

    /** Adds what {@code Call.fractal} reads. */
    public Form rule() {
        return argument(
                        "rule",
                        "A catalogue name, a file, a full rule (a->ab,b->a), a generator (XXX/X.X/XXX), a series (1/(1-x-y) mod 3), kron:MATRIX, or several of these joined by 'then'.")
                .ruleOptions();
    }

    /** Adds the options that change a rule. */
    public Form ruleOptions() {
        return option("seed", "BLOCK", "The grid at depth 0, in uncoded symbols.")
                .option("coding", "MAP", "Replaces symbols once more at the end, as in a->X,b->YZ or as a file says.")
                .option(
                        "order",
                        "STEPS",
                        "The order of the steps by number, as in '1,1,(2,3)'; the end in brackets repeats.")
                .option("space", "SYMBOL", "Reads each space in a drawn generator or pattern as this symbol.")
                .option("values", "MAP", "Numbers for the shown symbols, as in '0->1,1->-1' or 'a->1.618,b->1/3'.")
                .option(
                        "where",
                        "CONDITION",
                        "Keeps the cells whose column x, row y and layer z meet this, as in 'x+y < N'; N is the side.")
                .option("keep", "P", "Makes the rule random: each new solid cell stays with probability P.")
                .option("sample", "N", "Asks about this one sample of a random rule. Samples are numbered from 0.")
                .option("pixels", "K", "How many pixels of a picture make a cell's side.")
                .option("ink", "dark|light", "Which pixels of a picture are solid.");
    }

    /** Adds what {@code Call.pattern} reads. */
    public Form pattern() {
        return optionalArgument(
                        "pattern",
                        "Rows separated by /, layers by //. ? is any symbol, [ab] one of these, [^a] any but these.")
                .option(
                        "file f",
                        "FILE",
                        "Reads the pattern from a drawing, picture or NPY array; - is standard input.")
                .repeated(
                        "and",
                        "POS=PATTERN",
                        "Asks for another pattern at this offset from the first one. It may be repeated.");
    }

    /** Adds the option of {@code Call.pattern} that only counts have. */
    public Form images() {
        return option(
                "up-to",
                "rotation|symmetry",
                "Adds up the pattern's distinct images under rotations, or under reflections too.");
    }

    /** Adds what {@code Call.line} reads. */
    public Form line() {
        return option(
                        "along",
                        "STEP",
                        "Takes a line in place of a window: it starts at --at, and moves by STEP, such as 1,-1.")
                .option("length", "L", "The number of cells on that line.");
    }

    public Form depth() {
        return option("depth d", "DEPTH", "How many times every cell is replaced.");
    }

    /** Adds a depth that a bounded window can do without; see {@code Call.view}. */
    public Form depthOrLimit() {
        return option(
                "depth d",
                "DEPTH",
                "How many times every cell is replaced. Default, for a window with an end: the limit grid.");
    }

    public Form depths(String without) {
        return option(
                        "depth d",
                        "DEPTH",
                        "How many times every cell is replaced. A range A..B prints DEPTH VALUE lines." + without)
                .option("mod", "M", "Gives the answer modulo M, which reaches depth 10^18.");
    }

    /** Adds what {@code Call.window} reads. */
    public Form window() {
        return option(
                        "at",
                        "POS",
                        "The window's first cell, from 0: COL, ROW,COL or LAYER,ROW,COL. Default: the origin.")
                .option("size", "SIZE", "The window's lengths in the same order, or one for every axis.")
                .option("to", "POS", "The window's last cell, included. Default: the far corner.");
    }

    public Form solid() {
        return option("solid", "SYMBOLS", "The solid symbols. Default: all but the background, '.' or else '0'.");
    }

    public Form pictureSolid() {
        return option("solid", "SYMBOLS", "What the dark pixels of a picture match. Default: all but the background.");
    }

    public Form touch() {
        return option("touch", "face|corner", "What joins two solid cells. Default: face.");
    }

    /** Adds what {@code Call.budget} reads. */
    public Form budget() {
        return option("budget", "N", "Allows N times the usual steps and memory for work that can blow up.");
    }

    /** Each example is the arguments after the command's name. The tests run them all. */
    public Form examples(String... lines) {
        examples = List.of(lines);
        return this;
    }

    public String name() {
        return name;
    }

    public String summary() {
        return summary;
    }

    public Collection<Field> fields() {
        return fields.values();
    }

    public @Nullable Field field(String fieldName) {
        return fields.get(fieldName);
    }

    /** Returns the examples as whole command lines. */
    public List<String> exampleLines() {
        return examples.stream()
                .map(line -> ("fracgrid " + name + " " + line).strip())
                .toList();
    }
}
