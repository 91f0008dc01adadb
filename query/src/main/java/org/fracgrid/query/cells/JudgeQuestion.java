package org.fracgrid.query.cells;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.InputFile;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** Three contest problems, as thin adapters over the library. The contests' size limits do not apply. */
public final class JudgeQuestion implements Question {
    private static final String INPUT = "standard input";
    private static final String PROBLEMS = "boj-1030, boj-2447 or cantor-dust";
    private static final BigInteger THREE = BigInteger.valueOf(3);

    @Override
    public Form form() {
        return new Form("judge", "Solves a contest problem for the input on standard input.")
                .argument("problem", PROBLEMS + ".")
                .examples("boj-1030 <<< '2 3 1 0 8 0 8'", "boj-2447 <<< 27", "cantor-dust <<< '{\"X...X\"} 2'");
    }

    @Override
    public Result answer(Call call) {
        return switch (call.text("problem").toLowerCase(Locale.ROOT)) {
            case "boj-1030" -> fractalPlane(numbers(input(call), "s", "N", "K", "R1", "R2", "C1", "C2"));
            case "boj-2447" -> starCarpet(numbers(input(call), "N").get(0));
            case "cantor-dust" -> cantorDust(input(call));
            default ->
                throw new InvalidInputException(
                        "unknown problem " + UserText.quote(call.text("problem")) + "; expected " + PROBLEMS);
        };
    }

    private static String input(Call call) {
        StringBuilder text =
                new StringBuilder(InputFile.read(call, Host.STANDARD_STREAM).text());
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ' && UserText.isSpace(text.charAt(i))) {
                text.setCharAt(i, ' ');
            }
        }
        return text.toString();
    }

    private static List<BigInteger> numbers(String input, String... names) {
        List<String> words = Pattern.compile("[^\\s,;\"]+")
                .matcher(input)
                .results()
                .limit(names.length + 1L)
                .map(word -> word.group())
                .toList();
        if (words.size() != names.length) {
            throw new InvalidInputException(INPUT + ": expected '" + String.join(" ", names) + "', but there "
                    + (words.size() > names.length ? "is more" : "are " + words.size() + " numbers"));
        }
        return IntStream.range(0, names.length)
                .mapToObj(i -> number(words.get(i), names[i]))
                .toList();
    }

    private static BigInteger number(String word, String name) {
        try {
            return Numbers.parse(word);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(INPUT + ", " + name + ": " + e.getMessage());
        }
    }

    private static Result fractalPlane(List<BigInteger> in) {
        Grid grid = Fractal.named("plane:" + in.get(1) + "," + in.get(2)).atDepth(Call.toDepth(in.get(0)));
        return ShowQuestion.cells(
                grid,
                Window.between(
                        new Position(List.of(in.get(3), in.get(5))), new Position(List.of(in.get(4), in.get(6)))),
                "");
    }

    private static Result starCarpet(BigInteger side) {
        int depth = 0;
        // Deeper carpets are far past what can be printed, and are refused as such.
        while (THREE.pow(depth).compareTo(side) < 0 && depth < Long.SIZE) {
            depth++;
        }
        if (depth < Long.SIZE && !THREE.pow(depth).equals(side)) {
            throw new InvalidInputException(INPUT + ": N must be a power of 3, not " + Numbers.abbreviate(side));
        }
        return ShowQuestion.cells(
                Fractal.named("carpet").atDepth(depth),
                new Window(Position.of(0, 0), new Size(List.of(side))),
                "X->*,.-> ");
    }

    private static Result cantorDust(String input) {
        // Spaces take the labels' place, so that an error still names the right line and column.
        String text = Pattern.compile("(?i)\\b(pattern|time) *+[=:]")
                .matcher(input)
                .replaceAll(label -> " ".repeat(label.group().length()));
        int end = text.length();
        while (end > 0 && " \t\n,;\"".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        int start = end;
        while (start > 0 && " \t\n,;\"}]".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        boolean quotedTime = start > 0 && text.charAt(start - 1) == '"' && text.startsWith("\"", end);
        String rows = text.substring(0, quotedTime ? start - 1 : start);
        if (rows.isBlank() || start == end) {
            throw new InvalidInputException(
                    INPUT + ": expected the pattern's rows and then the time, as in {\"X...X\"} 2");
        }
        long time = Call.toDepth(number(text.substring(start, end), "time"));
        // Words of several cells each can only be rows here.
        boolean rowsOnOneLine = rows.strip().indexOf('\n') < 0
                && Pattern.compile("\\s*+[Xx.]{2,}+\\s").matcher(rows).lookingAt();
        Stencil pattern = Stencil.parseDrawing(rowsOnOneLine ? rows.strip().replaceAll("\\s+", "/") : rows, INPUT);
        return Answers.one("count", Fractal.named("dust").atDepth(time).count(pattern));
    }
}
