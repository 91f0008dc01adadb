package org.fracgrid.cli;

import java.io.IOException;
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

/** Three contest problems, as thin adapters over the library. The contests' size limits do not apply. */
final class JudgeCommand implements Command {
    private static final String INPUT = "standard input";
    private static final String PROBLEMS = "boj-1030, boj-2447 or cantor-dust";
    private static final BigInteger THREE = BigInteger.valueOf(3);

    @Override
    public Syntax syntax() {
        return new Syntax("judge", "Solves a contest problem for the input on standard input.")
                .argument("PROBLEM", PROBLEMS + ".")
                .json()
                .examples("boj-1030 <<< '2 3 1 0 8 0 8'", "boj-2447 <<< 27", "cantor-dust <<< '{\"X...X\"} 2'");
    }

    @Override
    public int run(Call call) throws IOException {
        return switch (call.text("PROBLEM").toLowerCase(Locale.ROOT)) {
            case "boj-1030" -> fractalPlane(call, numbers(input(call), "s", "N", "K", "R1", "R2", "C1", "C2"));
            case "boj-2447" -> starCarpet(call, numbers(input(call), "N").get(0));
            case "cantor-dust" -> cantorDust(call, input(call));
            default ->
                throw new InvalidInputException(
                        "unknown problem " + UserText.quote(call.text("PROBLEM")) + "; expected " + PROBLEMS);
        };
    }

    private static String input(Call call) {
        StringBuilder text = new StringBuilder(UserText.read(call.standardInput(), INPUT));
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

    private static int fractalPlane(Call call, List<BigInteger> in) throws IOException {
        Grid grid = Fractal.named("plane:" + in.get(1) + "," + in.get(2)).atDepth(Call.toDepth(in.get(0)));
        return ShowCommand.print(
                call,
                grid,
                Window.between(
                        new Position(List.of(in.get(3), in.get(5))), new Position(List.of(in.get(4), in.get(6)))),
                "");
    }

    private static int starCarpet(Call call, BigInteger side) throws IOException {
        int depth = 0;
        // Deeper carpets are far past what can be printed, and are refused as such.
        while (THREE.pow(depth).compareTo(side) < 0 && depth < Long.SIZE) {
            depth++;
        }
        if (depth < Long.SIZE && !THREE.pow(depth).equals(side)) {
            throw new InvalidInputException(INPUT + ": N must be a power of 3, not " + Numbers.abbreviate(side));
        }
        return ShowCommand.print(
                call,
                Fractal.named("carpet").atDepth(depth),
                new Window(Position.of(0, 0), new Size(List.of(side))),
                "X->*,.-> ");
    }

    private static int cantorDust(Call call, String input) throws IOException {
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
        return Answers.one(call, "count", Fractal.named("dust").atDepth(time).count(pattern));
    }
}
