package org.fracgrid.internal.read.text.drawing;

import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * Reads a drawing that has a row on each line. Cells stand side by side or apart, as editors and spreadsheets save
 * them. A <em>run</em> is a stretch of cells with no separator in it.
 */
public final class DrawnRows {
    private static final int UNSET = -1;

    private final Source source;
    private final DrawingBuilder builder;
    private final Purpose purpose;
    private boolean hasSemicolon;
    private boolean isOneLine;
    private int firstIndent = UNSET;
    private int firstGap = UNSET;
    private int firstEmptyFields = UNSET;
    private int unevenAt = UNSET;
    private int spacesAt = UNSET;
    private int quotedCellsAt = UNSET;
    private int emptyEdgeFieldAt = UNSET;

    DrawnRows(Source source, DrawingBuilder builder) {
        this.purpose = builder.purpose();
        this.source = source;
        this.builder = builder;
    }

    public static int skipBlanksAndComments(Source source, int from, int to) {
        int offset = source.skipSeparators(from, to);
        while (offset < to && isRemark(source, offset)) {
            offset = source.skipSeparators(source.lineEnd(offset, to), to);
        }
        return offset;
    }

    static boolean isRemark(Source source, int offset) {
        return source.text.startsWith("//", offset);
    }

    void read(int from, int to) {
        hasSemicolon = source.holds(';', from, to);
        int firstEnd = source.lineEnd(skipBlanksAndComments(source, from, to), to);
        isOneLine = skipBlanksAndComments(source, firstEnd, to) == to;
        for (int lineStart = from; lineStart < to; ) {
            int lineEnd = source.lineEnd(lineStart, to);
            int first = source.skipSeparators(lineStart, lineEnd);
            if (first == lineEnd) {
                builder.endLayer();
            } else if (!isRemark(source, first)) {
                readLine(lineStart, first, lineEnd);
            }
            lineStart = lineEnd + 1;
        }
    }

    private void readLine(int lineStart, int first, int lineEnd) {
        if (lineStart == 0 || source.text.charAt(lineStart - 1) == '\n') {
            firstIndent = noteSpacing(firstIndent, first - lineStart, first);
        }
        int runLength = 0;
        int previousEnd = first;
        boolean apart = false;
        boolean quoted = false;
        boolean runQuoted = false;
        boolean matrix = isMatrix(first, lineEnd);
        for (int offset = first; offset < lineEnd; ) {
            char next = source.text.charAt(offset);
            if (next == '"') {
                quoted = !quoted;
                offset++;
            } else if (next == ';' && matrix) {
                int gap = offset;
                offset = source.skipSeparators(gap, lineEnd);
                Semicolons.endRowOrLayer(source, gap, offset, offset < lineEnd, builder);
                runLength = 0;
                apart = false;
            } else if (Source.isSeparator(next)) {
                offset++;
            } else if (next == '/') {
                offset = builder.addSlashes(offset, lineEnd);
                matrix = isMatrix(offset, lineEnd);
                runLength = 0;
                apart = false;
            } else {
                boolean adjacent = offset == previousEnd;
                if (runLength > 1 && !adjacent && quoted && runQuoted) {
                    builder.endRow();
                    runLength = 0;
                } else if (runLength > 0) {
                    if (adjacent ? apart : runLength > 1) {
                        throw builder.withSpaceHint(mixedRuns(first, offset, lineEnd));
                    }
                    apart = !adjacent;
                    firstGap = noteSpacing(firstGap, offset - previousEnd, offset);
                    if (apart) {
                        checkFields(lineStart, first, previousEnd, offset);
                        noteSpaces(previousEnd, offset);
                        quotedCellsAt = quoted && runQuoted ? offset : quotedCellsAt;
                        runLength = 0;
                    }
                }
                runQuoted = quoted;
                runLength++;
                offset = builder.addCell(offset, lineEnd);
                if (runLength > 1) {
                    offset = builder.addKnownCells(offset, lineEnd);
                }
                previousEnd = offset;
            }
        }
        if (quoted) {
            throw source.error(source.text.lastIndexOf('"', lineEnd), "this quote is never closed");
        }
        if ((apart || runLength == 1)
                && !matrix
                && isWholeLine(lineStart, lineEnd)
                && hasCommaOrSemicolon(lineStart, first, previousEnd, lineEnd)) {
            emptyEdgeFieldAt = emptyEdgeFieldAt == UNSET ? first : emptyEdgeFieldAt;
        }
        builder.endRow();
    }

    /** On a line of its own, {@code 1 1; 1} is a ragged matrix. Among other rows it is a row with mixed separators. */
    private boolean isMatrix(int from, int to) {
        Semicolons use = hasSemicolon ? Semicolons.in(source, from, to, false) : Semicolons.BETWEEN_CELLS;
        if (use == Semicolons.BETWEEN_ROWS && !isOneLine && source.holds(',', from, to)) {
            throw source.error(
                    source.find(',', from, to),
                    "these commas are ambiguous: they may be decimal commas, or stand between cells; write whole numbers, and a row on each line");
        }
        return use == Semicolons.BETWEEN_ROWS || (use == Semicolons.BETWEEN_RAGGED_ROWS && isOneLine);
    }

    private boolean isWholeLine(int from, int to) {
        return (from == 0 || source.text.charAt(from - 1) == '\n')
                && (to == source.length() || source.text.charAt(to) == '\n');
    }

    /** Looks before a line's first cell and after its last, where a tab may be mere layout. */
    private boolean hasCommaOrSemicolon(int lineStart, int first, int afterLast, int lineEnd) {
        String edges = source.text.substring(lineStart, first) + source.text.substring(afterLast, lineEnd);
        return edges.contains(",") || edges.contains(";");
    }

    private int noteSpacing(int usual, int width, int offset) {
        if (usual != UNSET && usual != width && unevenAt == UNSET) {
            unevenAt = offset;
        }
        return usual == UNSET ? width : usual;
    }

    private void noteSpaces(int gapStart, int gapEnd) {
        // Numbers are written with spaces between them, so only a wide gap is doubtful there.
        boolean anyGap = purpose.takesSpaces() && !Character.isDigit(source.text.charAt(gapEnd));
        if (spacesAt == UNSET
                && purpose != Purpose.BLOCK
                && (anyGap || gapEnd - gapStart > 1)
                && source.skipSpaces(gapStart, gapEnd) == gapEnd
                && !source.holds('\t', gapStart, gapEnd)) {
            spacesAt = gapStart;
        }
    }

    /** An empty field of a table may be a cell of background that was left blank. */
    private void checkFields(int lineStart, int first, int gapStart, int gapEnd) {
        int delimiters = delimiters(source, gapStart, gapEnd);
        if (delimiters == 0) {
            return;
        }
        // Counted once a line, after its first cell.
        int leading = source.after(first) + 2 >= gapStart ? delimiters(source, lineStart, first) : firstEmptyFields;
        if (delimiters > 1 || (firstEmptyFields != UNSET && leading != firstEmptyFields)) {
            throw emptyField(delimiters > 1 ? gapStart : lineStart);
        }
        firstEmptyFields = leading;
    }

    private InvalidInputException emptyField(int offset) {
        return source.error(
                offset,
                "an empty field is ambiguous: it may be a cell of background, or no cell; fill it in or remove it");
    }

    static int delimiters(Source source, int from, int to) {
        int count = 0;
        for (int offset = from; offset < to; offset++) {
            count += ",;\t".indexOf(source.text.charAt(offset)) >= 0 ? 1 : 0;
        }
        return count;
    }

    /** A line has cells both side by side and apart. What it holds tells which of several slips that is. */
    private InvalidInputException mixedRuns(int first, int offset, int lineEnd) {
        String line = source.text.substring(first, lineEnd);
        String word = wordAmongDigits(line);
        String cause;
        if (line.startsWith("# ") && line.matches("(?s).*[\\p{L}\\d].*")) {
            cause = "this line is no row of cells; a comment starts with //, since # is a symbol";
        } else if (line.matches("(?s)[-+\\d.,;\\s]*") && line.matches("(?s).*(?:\\d\\d|-\\d|\\d\\.\\d).*")) {
            cause =
                    "these digits are ambiguous: each group may be a number, or a row; put numbers in brackets, as in [10 0; 0 10], or '/' between rows";
        } else if (!purpose.takesSpaces()) {
            cause =
                    "this block is ambiguous, since a gap parts its cells; only commas or spaces stand between entries, as in a->ab, b->a, 'or' between a random rule's blocks, and '/' between rows";
        } else if (word != null) {
            cause = "the field " + UserText.quote(word) + " is no cell, which is one symbol; correct it";
        } else if (line.chars().filter(Character::isLetter).distinct().count() > 2 && !isOneLine) {
            cause = "this line looks like a heading and not like a row of cells; remove it, or start it with //";
        } else {
            cause =
                    "this line is ambiguous: it may be one row or several; write its cells all together or all apart, and end a row with a new line or '/'";
        }
        return source.error(offset, cause);
    }

    /** Finds the like of {@code NaN} in a table's row of digits. */
    private static @Nullable String wordAmongDigits(String line) {
        List<String> fields = Stream.of(line.split("[,;\t]")).map(String::strip).toList();
        return fields.stream().anyMatch(field -> field.matches("\\d"))
                ? fields.stream()
                        .filter(field -> field.length() > 1 && field.chars().anyMatch(Character::isLetter))
                        .findFirst()
                        .orElse(null)
                : null;
    }

    void refuseIfAmbiguous(Drawing drawing) {
        if ((unevenAt != UNSET || spacesAt != UNSET) && drawing.tokens().size() == 1) {
            throw builder.withSpaceHint(
                    source.error(
                            unevenAt != UNSET ? unevenAt : spacesAt,
                            "these spaces are ambiguous: they may be background or layout; draw the background as '.', or close the gaps"));
        }
        if (emptyEdgeFieldAt != UNSET && drawing.tokens().size() == 1) {
            throw emptyField(emptyEdgeFieldAt);
        }
        if (quotedCellsAt != UNSET && drawing.shape().axes() == 1) {
            throw source.error(
                    quotedCellsAt,
                    "quoted cells on one line are ambiguous: they may be a row or a column; drop the quotes for a row, or add { } for a column");
        }
    }
}
