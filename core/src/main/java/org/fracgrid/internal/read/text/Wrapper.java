package org.fracgrid.internal.read.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What programs print around their data. Every reader of rules, patterns and terms strips it here. The groups of each match become
 * spaces, so that a message still names the right line and column.
 */
public enum Wrapper {
    MARKDOWN_FENCE("```", "\\A\\s*+(```\\w*+)\\h*+\\n[^`]*+(```)\\s*+\\z", Effect.NONE),
    SPREADSHEET_ERROR(
            "#DIV|#N|#REF|#VALUE|#SPILL",
            "(?:^|[,;\\t])(#(?:DIV/0!|N/A|NAME\\?|NULL!|NUM!|REF!|VALUE!|SPILL!))(?:$|[,;\\t])",
            Effect.REFUSAL),
    EXCEL_SEPARATOR("sep=", "\\A(\"?sep=.\"?[,;\\t]*)$", Effect.NONE),
    NUMPY_SCALAR(
            "np.",
            "(np\\.(?:u?int|float|bool|str)\\w{0,4}\\()[^()\\n]{1,200}(\\))|(np\\.)(?:True|False)(_)",
            Effect.WORDS),
    ARRAY_CALL(
            "rray(|atrix(|tensor(",
            "((?<![\\w.])[\\w.]{0,20}(?:[aA]rray|[mM]atrix|tensor)\\()\\s*+[\\[{](?s:(?!rray\\(|atrix\\(|tensor\\().)*?[\\]}]"
                    + "((?:,\\s*+(?:dtype|shape)=(?:[^()\\n]|\\([^()\\n]{0,60}\\)){1,100}+)*+\\s*+\\))",
            Effect.WORDS),
    SAGE_MORPHISM("WordMorphism:", "(WordMorphism:)", Effect.NONE),
    SAGE_CALL_OF_TEXT(
            "WordMorphism(",
            "(" + Wrapper.NAME + "WordMorphism\\(\\s*+[\"'])(?s:(?!WordM).)*?([\"']\\s*+\\))" + Wrapper.END_OF_STEP,
            Effect.NONE),
    SAGE_CALL(
            "WordMorphism(",
            "(" + Wrapper.NAME + "WordMorphism\\()(?s:(?!WordM).)*?(\\))" + Wrapper.END_OF_STEP,
            Effect.NONE),
    WALNUT_MORPHISM("morphism", "(morphism +\\w+ +\")[^\"]*+(\" *[;:]{0,2})" + Wrapper.END_OF_STEP, Effect.NONE),
    ASSIGNMENT("=", "(?:^|[>:→↦])\\h*+(\\w{1,40} *=)\\s*+(?:\\[[^\\]]*?[\\[\\s,;\"']|\\{|<\\|)", Effect.NONE),
    ROWS_IN_BRACKETS(">[|> [", ">\\h*+(\\[)[^\\[\\]\\s,;/]++/[^\\[\\]\\s,;]*+(\\])", Effect.NONE),
    MATLAB_NAME("=", "^([A-Za-z]\\w{0,40}(?:\\(:,:,\\d+\\))? =)\\h*+$(?=\\n++ {2})", Effect.WORDS),
    MATLAB_TYPE("×", "^\\h*+(\\d+(?:×\\d+){1,2} \\w+ (?:array|matrix|(?:row|column) vector))\\h*+$", Effect.WORDS),
    MATLAB_COLUMNS(
            "Column",
            "^\\h*+(Column 1|Columns 1 (?:through|and) \\d+):?\\h*+$|(\\n{1,3}+\\h*+Columns? \\d+(?: (?:through|and) \\d+)?:?\\h*+\\n\\s*+)(?=.*+\\s*+(?:\\z|Column))",
            Effect.WORDS),
    JULIA_VECTOR("-element", "^(\\d+-element \\w*Vector.*:)\\h*+$", Effect.ONE_ROW),
    JULIA_ARRAY("×", "^(\\d+(?:×\\d+){1,2} \\w*(?:Matrix|Array).*:|\\[:, :, \\d+] =)\\h*+$", Effect.WORDS),
    R_MATRIX("[,1]", "^(, , \\d+|\\h*+\\[,1](?:\\h++\\[,\\d+])*+)\\h*+$|^\\h*+(\\[\\d+,])", Effect.WORDS),
    R_VECTOR("[1]", "\\A\\s*+(\\[1])\\h[^\\[\\]>]*+(?:\\z|\\[\\d+]\\h)", Effect.R_LINES),
    NUMPY_HEADER("#", "\\A\\s*+((?:#(?: .*+|[^\\d\\n]*+)\\n)++)[-+.,;eE\\d\\s]*+((?:^#.*+\\s*+)*+)\\z", Effect.HEADER);

    private enum Effect {
        NONE,
        /** Each word of what remains is one cell. */
        WORDS,
        /** The same, and its lines are one row. */
        ONE_ROW,
        /** The same, and a line that starts with a later index continues the row. */
        R_LINES,
        /** Nothing is stripped that may as well be a row of the symbol {@code #}. */
        HEADER,
        /** A cell that must not pass for the start of a header. */
        REFUSAL
    }

    private static final String GAP = "[\\s,;]+";
    private static final String NAME = "(?:\\w{1,40} *= *)?";
    private static final String END_OF_STEP = "(?=\\s*+(?:\\z|then\\b|\\w+ *:))";

    // A regular expression is slow to load, so only a text that holds one of these, which | parts, reaches it.
    private final String signs;
    private final String expression;
    private final Effect effect;

    Wrapper(String signs, String expression, Effect effect) {
        this.signs = signs;
        this.expression = expression;
        this.effect = effect;
    }

    /** Returns the text without any wrapper. */
    public static Source strip(Source source) {
        Source stripped = source;
        for (Wrapper wrapper : values()) {
            if (wrapper.mayBeIn(stripped) && (source.space() == Source.NO_SYMBOL || !wrapper.leavesRows())) {
                stripped = wrapper.removedFrom(stripped);
            }
        }
        if (stripped.isPrintout()) {
            refuseParts(stripped);
        }
        return stripped;
    }

    /** Where spaces are cells, the spaces that these leave would become rows of a drawing. */
    private boolean leavesRows() {
        return this == MARKDOWN_FENCE || this == EXCEL_SEPARATOR || this == R_VECTOR || this == NUMPY_HEADER;
    }

    private boolean mayBeIn(Source source) {
        for (String sign : signs.split("\\|", -1)) {
            if (source.mayHold(sign.charAt(0))
                    && source.mayHold(sign.charAt(sign.length() - 1))
                    && source.text.contains(sign)) {
                return true;
            }
        }
        return false;
    }

    private Source removedFrom(Source source) {
        Matcher match = Pattern.compile(expression, Pattern.MULTILINE).matcher(source.text);
        if (!match.find() || (effect == Effect.HEADER && mayBeCells(source, match))) {
            return source;
        }
        if (effect == Effect.REFUSAL) {
            throw source.error(match.start(1), "this cell holds a spreadsheet's error, " + match.group(1));
        }
        char[] text = source.text.toCharArray();
        if (effect == Effect.R_LINES) {
            match.usePattern(Pattern.compile("^\\h*+(\\[1])\\h|(\\n\\h*+\\[(?:[2-9]|\\d{2,})])\\h", Pattern.MULTILINE))
                    .find(0);
        }
        do {
            for (int group = 1; group <= match.groupCount(); group++) {
                // The second group of these two is the break in a long row.
                boolean joins = group == 2 && (effect == Effect.R_LINES || this == MATLAB_COLUMNS);
                for (int offset = Math.max(0, match.start(group)); offset < match.end(group); offset++) {
                    text[offset] = text[offset] == '\n' && !joins ? '\n' : ' ';
                }
            }
        } while (match.find());
        String rest = new String(text);
        return source.rewritten(
                effect == Effect.ONE_ROW ? rest.replace('\n', ' ') : rest,
                effect != Effect.NONE && effect != Effect.HEADER);
    }

    private static boolean mayBeCells(Source source, Matcher header) {
        int row = source.skipSpaces(header.end(1), source.length());
        String firstRow = source.trimmed(row, source.lineEnd(row, header.start(2)));
        String firstLine = source.trimmed(header.start(1), source.lineEnd(header.start(1), row));
        String cells = firstLine.replaceAll(GAP, "");
        String rowCells = firstRow.replaceAll(GAP, "");
        boolean spacedAlike =
                cells.equals(firstLine) ? rowCells.equals(firstRow) : firstLine.split(GAP, 0).length == cells.length();
        return !firstRow.matches(".*\\d.*")
                || header.group(1).matches("[#.0\\s,;]*+")
                || (spacedAlike && cells.length() == rowCells.length());
    }

    private static void refuseParts(Source source) {
        Matcher cut = Pattern.compile("([⋮⋱…]|getOption\\(\"max)|Columns? \\d|\\[,\\d")
                .matcher(source.text);
        if (cut.find()) {
            throw source.error(
                    cut.start(),
                    (cut.start(1) >= 0
                                    ? "this printout leaves cells out"
                                    : "this printout breaks a wide matrix into groups of columns")
                            + "; save the whole array, as CSV for one");
        }
    }
}
