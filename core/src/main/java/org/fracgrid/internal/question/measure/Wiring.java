package org.fracgrid.internal.question.measure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.internal.exact.base.IntList;

/**
 * Some <em>pieces</em> in each tile of a level, and how they join those of touching tiles. A piece belongs to a symbol, and
 * has a <em>port</em> for each contact at which it meets something. A port leads to a numbered <em>joint</em>: wherever that
 * contact occurs, all pieces of the two tiles with that joint are connected. Or it leads to {@link #GROUND}.
 *
 * @param pieces each is its symbol and then a contact and a joint for each port, by rising contact
 */
record Wiring(List<int[]> pieces) {
    /** The joint of a port whose contact keeps the piece from being counted. */
    static final int GROUND = -1;

    // Pieces that differ only in their joints keep their order.
    private static final Comparator<int[]> BY_CONTACTS =
            (left, right) -> Arrays.compare(withoutJoints(left), withoutJoints(right));

    /** Returns the wiring of single cells: a piece for each solid symbol, joined to every solid neighbour. */
    static Wiring ofCells(BitSet solid, Contacts contacts) {
        Map<Integer, IntList> pieces = new TreeMap<>();
        solid.stream().forEach(symbol -> {
            pieces.put(symbol, new IntList());
            requireNonNull(pieces.get(symbol)).add(symbol);
        });
        for (int contact = 0; contact < contacts.size(); contact++) {
            IntList piece = pieces.get(contacts.symbolOf(contact));
            if (piece != null && solid.get(contacts.symbolOf(contact ^ 1))) {
                piece.add(contact);
                piece.add(contact / 2);
            }
        }
        return new Wiring(pieces.values().stream().map(IntList::toArray).toList());
    }

    /** Undoes {@link #tuple}. */
    static Wiring of(int[] tuple) {
        List<int[]> pieces = new ArrayList<>();
        for (int at = 0; at < tuple.length; at += tuple[at] + 1) {
            pieces.add(Arrays.copyOfRange(tuple, at + 1, at + 1 + tuple[at]));
        }
        return new Wiring(pieces);
    }

    /** Returns the pieces in a standard order, each after its length, with the joints numbered as they are met. */
    int[] tuple() {
        IntList tuple = new IntList();
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int[] piece : pieces.stream().sorted(BY_CONTACTS).toList()) {
            tuple.add(piece.length);
            tuple.add(piece[0]);
            for (int port = 1; port < piece.length; port += 2) {
                tuple.add(piece[port]);
                tuple.add(
                        piece[port + 1] == GROUND
                                ? GROUND
                                : numbers.computeIfAbsent(piece[port + 1], joint -> numbers.size()));
            }
        }
        return tuple.toArray();
    }

    private static int[] withoutJoints(int[] piece) {
        int[] alone = piece.clone();
        for (int port = 1; port < alone.length; port += 2) {
            alone[port + 1] = GROUND;
        }
        return alone;
    }
}
