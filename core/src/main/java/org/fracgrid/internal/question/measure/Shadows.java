package org.fracgrid.internal.question.measure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.fracgrid.internal.exact.base.Partition;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Splits a {@link Wiring} into simpler ones whose counts add up to its own: steps 3 and 4 of the package's method.
 *
 * <p>A <em>shadow</em> is a set of pieces, each with a <em>leader</em> outside the set, and a map from joints to joints. A leader
 * has every contact of its piece, with the image of that joint. A joint stays where it is unless all its pieces are in the
 * shadow, and so does the ground. The search is greedy: a shadow that it misses costs a formula, and never makes one wrong.
 */
final class Shadows {
    private static final long STEPS_PER_PORT = 20;
    private static final int NO_PORT = -2;

    private final List<int[]> pieces;
    private final Meter meter;
    // By joint: pairs of a piece and the contact at which it has that joint.
    private final Map<Integer, List<int[]>> members = new HashMap<>();
    private final BitSet removed = new BitSet();
    // The shadow that is being tried.
    private Set<Integer> shadow = Set.of();
    private Map<Integer, Integer> images = Map.of();

    private Shadows(Wiring wiring, Meter meter) {
        pieces = wiring.pieces();
        this.meter = meter;
        for (int index = 0; index < pieces.size(); index++) {
            int[] piece = pieces.get(index);
            for (int port = 1; port < piece.length; port += 2) {
                if (piece[port + 1] != Wiring.GROUND) {
                    members.computeIfAbsent(piece[port + 1], joint -> new ArrayList<>())
                            .add(new int[] {index, piece[port]});
                }
            }
        }
        // Early pieces are tried first as shadows, so late ones are more likely to be left as leaders.
        members.values().forEach(Collections::reverse);
    }

    static List<Wiring> parts(Wiring wiring, Meter meter) {
        Shadows search = new Shadows(wiring, meter);
        List<Wiring> parts = new ArrayList<>();
        for (int index = 0; index < wiring.pieces().size(); index++) {
            if (!search.removed.get(index) && search.startsShadow(index)) {
                parts.add(search.removeShadow());
            }
        }
        parts.addAll(search.connectedParts());
        return parts;
    }

    /** Tries as its leader each piece that shares a joint with a piece. */
    private boolean startsShadow(int index) {
        int[] piece = pieces.get(index);
        for (int port = 1; port < piece.length; port += 2) {
            for (int[] member : members.getOrDefault(piece[port + 1], List.of())) {
                shadow = new TreeSet<>();
                images = new HashMap<>();
                if (member[0] != index && mayLead(member, piece[port], index) && spread(index, member[0])) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean mayLead(int[] member, int contact, int index) {
        int[] piece = pieces.get(index);
        meter.spend(STEPS_PER_PORT * piece.length);
        boolean may = member[1] == contact && !removed.get(member[0]) && !shadow.contains(member[0]);
        for (int port = 1; may && port < piece.length; port += 2) {
            int joint = piece[port + 1];
            int image = jointAt(pieces.get(member[0]), piece[port]);
            may = image != NO_PORT
                    && (joint == Wiring.GROUND) == (image == Wiring.GROUND)
                    && images.getOrDefault(joint, image) == image;
        }
        return may;
    }

    private static int jointAt(int[] piece, int contact) {
        for (int port = 1; port < piece.length; port += 2) {
            if (piece[port] == contact) {
                return piece[port + 1];
            }
        }
        return NO_PORT;
    }

    /** Gives a piece its leader, and then one to every piece of each joint that has to move. */
    private boolean spread(int first, int firstLeader) {
        Deque<Integer> moved = new ArrayDeque<>();
        if (!assign(first, firstLeader, moved)) {
            return false;
        }
        while (!moved.isEmpty()) {
            int joint = moved.poll();
            List<int[]> leaders = requireNonNull(members.get(images.get(joint)));
            for (int[] member : requireNonNull(members.get(joint))) {
                if (!removed.get(member[0]) && !shadow.contains(member[0])) {
                    Optional<int[]> leader = leaders.stream()
                            .filter(other -> mayLead(other, member[1], member[0]))
                            .findFirst();
                    if (leader.isEmpty() || !assign(member[0], leader.get()[0], moved)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** A leader's joints all stay, so it is never drawn into the shadow later. */
    private boolean assign(int index, int leaderIndex, Deque<Integer> moved) {
        int[] piece = pieces.get(index);
        int[] leader = pieces.get(leaderIndex);
        meter.spend(STEPS_PER_PORT * (piece.length + leader.length));
        shadow.add(index);
        for (int port = 1; port < leader.length; port += 2) {
            if (images.computeIfAbsent(leader[port + 1], joint -> joint) != leader[port + 1]) {
                return false;
            }
        }
        for (int port = 1; port < piece.length; port += 2) {
            int image = jointAt(leader, piece[port]);
            Integer known = images.putIfAbsent(piece[port + 1], image);
            if (known == null) {
                moved.add(piece[port + 1]);
            } else if (known != image) {
                return false;
            }
        }
        return true;
    }

    /** Returns the wiring that counts the components which lie wholly in the shadow. */
    private Wiring removeShadow() {
        List<int[]> alone = new ArrayList<>();
        for (int index : shadow) {
            removed.set(index);
            int[] piece = pieces.get(index).clone();
            for (int port = 1; port < piece.length; port += 2) {
                int joint = piece[port + 1];
                piece[port + 1] = images.getOrDefault(joint, joint) == joint ? Wiring.GROUND : joint;
            }
            alone.add(piece);
        }
        return new Wiring(alone);
    }

    private List<Wiring> connectedParts() {
        Partition joined = new Partition(pieces.size());
        for (List<int[]> ofJoint : members.values()) {
            int[] left = ofJoint.stream()
                    .mapToInt(member -> member[0])
                    .filter(index -> !removed.get(index))
                    .toArray();
            for (int index : left) {
                joined.unite(left[0], index);
            }
        }
        Map<Integer, List<int[]>> groups = new LinkedHashMap<>();
        for (int index = removed.nextClearBit(0); index < pieces.size(); index = removed.nextClearBit(index + 1)) {
            groups.computeIfAbsent(joined.find(index), root -> new ArrayList<>())
                    .add(pieces.get(index));
        }
        return groups.values().stream().map(Wiring::new).toList();
    }
}
