package org.fracgrid;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/** Converts between the API's maps of blocks and a rule's tables. */
final class BlockMaps {
    private BlockMaps() {}

    static Definition toDefinition(Map<String, Block> blocks, Block seed) {
        Map<Integer, Block> byCharacter = byCharacter(blocks);
        Alphabet symbols = alphabet(byCharacter.keySet().stream().mapToInt(Integer::intValue));
        Cells[] table = new Cells[symbols.size()];
        byCharacter.forEach((character, block) -> table[symbols.numberOf(character)] = block.in(symbols));
        return Definition.of(symbols, table, seed.in(symbols));
    }

    /** A symbol that the map leaves out stays itself. */
    static Coding toCoding(Map<String, Block> blocks, Alphabet symbols) {
        Block[] table = new Block[symbols.size()];
        Arrays.setAll(table, symbol -> new Block(symbols, Cells.of(symbol)));
        byCharacter(blocks, symbols).forEach((character, block) -> table[symbols.numberOf(character)] = block);
        Alphabet codes = alphabet(Arrays.stream(table)
                .flatMapToInt(block -> Arrays.stream(block.symbols().characters())));
        return new Coding(
                codes, Arrays.stream(table).map(block -> block.in(codes)).toArray(Cells[]::new));
    }

    static Map<String, Block> ofStep(Map<Integer, Cells> step, Alphabet symbols) {
        Map<String, Block> blocks = new LinkedHashMap<>();
        new TreeMap<>(step).forEach((symbol, cells) -> blocks.put(symbols.text(symbol), new Block(symbols, cells)));
        return Collections.unmodifiableMap(blocks);
    }

    static Map<String, Block> ofCoding(Coding coding, Alphabet symbols) {
        Map<String, Block> blocks = new LinkedHashMap<>();
        for (int symbol = 0; symbol < symbols.size(); symbol++) {
            blocks.put(symbols.text(symbol), new Block(coding.codes(), coding.blocks()[symbol]));
        }
        return Collections.unmodifiableMap(blocks);
    }

    /** Refuses a symbol that the alphabet lacks. */
    static <T> Map<Integer, T> byCharacter(Map<String, T> bySymbol, Alphabet symbols) {
        Map<Integer, T> byCharacter = byCharacter(bySymbol);
        for (int character : byCharacter.keySet()) {
            if (symbols.numberOf(character) < 0) {
                throw new InvalidInputException(symbols.unknown(character));
            }
        }
        return byCharacter;
    }

    private static <T> Map<Integer, T> byCharacter(Map<String, T> blocks) {
        Map<Integer, T> byCharacter = new TreeMap<>();
        blocks.forEach((symbol, block) -> {
            if (byCharacter.put(Block.character(symbol), requireNonNull(block)) != null) {
                throw new InvalidInputException("the symbol " + UserText.quote(symbol) + " is defined twice");
            }
        });
        return byCharacter;
    }

    private static Alphabet alphabet(IntStream characters) {
        Alphabet alphabet = new Alphabet(characters.toArray());
        Limit.HIDDEN_SYMBOLS.check(alphabet.size(), "a rule with " + alphabet.size() + " symbols");
        return alphabet;
    }
}
