package org.fracgrid.internal.question.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.Partition;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Rule;

/** Lays a {@link Wiring} out over blocks: step 2 of the package's method. */
final class Assembly {
    private static final long STEPS_PER_CELL = 8;
    private static final long STEPS_PER_PIECE = 100;
    private static final int BYTES_PER_PIECE = 200;
    private static final int[] NO_PORTS = {};

    private final Rule rule;
    private final Contacts contacts;
    private final Meter meter;
    private final int[] piecesBySymbol;
    // By contact: pairs of a joint and a piece, counted within its symbol, by rising joint.
    private final int[][] ports;

    Assembly(Rule rule, Contacts contacts, Wiring wiring, Meter meter) {
        this.rule = rule;
        this.contacts = contacts;
        this.meter = meter;
        piecesBySymbol = new int[rule.symbolCount()];
        Map<Integer, List<int[]>> byContact = new HashMap<>();
        for (int[] piece : wiring.pieces()) {
            int number = piecesBySymbol[piece[0]]++;
            for (int port = 1; port < piece.length; port += 2) {
                byContact
                        .computeIfAbsent(piece[port], contact -> new ArrayList<>())
                        .add(new int[] {piece[port + 1], number});
            }
            meter.spend(STEPS_PER_PIECE * piece.length);
        }
        ports = new int[contacts.size()][];
        Arrays.fill(ports, NO_PORTS);
        byContact.forEach((contact, pairs) -> ports[contact] = pairs.stream()
                .sorted(Arrays::compare)
                .flatMapToInt(Arrays::stream)
                .toArray());
        meter.spend(ports.length);
    }

    /** Hears that two small pieces are connected. Either may be 0, the ground. */
    @FunctionalInterface
    private interface Joiner {
        void join(int first, int second);
    }

    /** The pieces that the cells of one block make together. */
    private final class Laid {
        // By cell, the number of its first small piece. Numbers start at 1, and 0 is the ground.
        final int[] firsts;
        // By small piece, the number of the large one that it is part of. That is 0 if it is connected to the ground.
        final int[] large;
        int count;

        Laid(Cells block, int[] links) {
            firsts = new int[block.cells().length];
            long next = 1;
            for (int cell = 0; cell < firsts.length; cell++) {
                firsts[cell] = (int) next;
                next += piecesBySymbol[block.at(cell)];
            }
            large = new int[meter.arrayLength((double) next, 2 * Integer.BYTES)];
            meter.spend(STEPS_PER_CELL * (firsts.length + next));
            Partition joined = new Partition(large.length);
            if (next > 1) {
                follow(links, this, this, joined::unite);
            }
            for (int small = 1; small < large.length; small++) {
                large[small] = joined.find(small) == small ? ++count : large[joined.find(small)];
            }
        }
    }

    /** Tells of each connection that some links make between the small pieces of two blocks. */
    private void follow(int[] links, Laid from, Laid to, Joiner joiner) {
        long steps = links.length;
        for (int link = 0; link < links.length; link += Contacts.LINK) {
            int[] near = ports[links[link + 1]];
            int[] far = ports[links[link + 1] ^ 1];
            int nearFirst = from.firsts[links[link]];
            int farFirst = to.firsts[links[link + 2]];
            // A joint has pieces on both sides, so it is enough to join each to the first one opposite.
            for (int i = 0, j = 0; i < near.length; i += 2) {
                j = advance(far, j, near[i]);
                joiner.join(nearFirst + near[i + 1], near[i] == Wiring.GROUND ? 0 : farFirst + far[j + 1]);
            }
            for (int j = 0, i = 0; j < far.length; j += 2) {
                i = advance(near, i, far[j]);
                joiner.join(far[j] == Wiring.GROUND ? 0 : nearFirst + near[i + 1], farFirst + far[j + 1]);
            }
            steps += STEPS_PER_CELL * (near.length + far.length);
        }
        meter.spend(steps);
    }

    private static int advance(int[] pairs, int from, int joint) {
        int at = from;
        while (at < pairs.length && pairs[at] < joint) {
            at += 2;
        }
        return at;
    }

    /** Returns the wiring's count in the seed. */
    int inSeed() {
        return new Laid(rule.seed(), contacts.inSeed()).count;
    }

    /** Returns the wiring of the tiles one level up, which has the same count in every grid. */
    Wiring oneLevelUp(Contacts.Links links) {
        BitSet reachable = rule.reachable();
        Laid[] blocks = new Laid[rule.blockCount()];
        IntList[][] pieces = new IntList[blocks.length][0];
        double bytes = 0;
        for (int symbol = reachable.nextSetBit(0); symbol >= 0; symbol = reachable.nextSetBit(symbol + 1)) {
            blocks[symbol] =
                    new Laid(rule.block(links.level(), symbol), links.inside().get(symbol));
            pieces[symbol] = new IntList[blocks[symbol].count];
            meter.spend(STEPS_PER_PIECE * blocks[symbol].count);
            bytes += (double) BYTES_PER_PIECE * blocks[symbol].count
                    + (double) Integer.BYTES * blocks[symbol].large.length;
            meter.expectBytes(bytes);
            for (int piece = 0; piece < blocks[symbol].count; piece++) {
                pieces[symbol][piece] = new IntList();
                pieces[symbol][piece].add(symbol);
            }
        }
        int joints = 0;
        for (int pair = 0; pair < links.across().size(); pair++) {
            int first = contacts.symbolOf(2 * pair);
            int second = contacts.symbolOf(2 * pair + 1);
            Meeting meeting = new Meeting(blocks[first], blocks[second]);
            follow(links.across().get(pair), blocks[first], blocks[second], meeting);
            meeting.addPorts(pieces[first], 2 * pair, 0, joints);
            meeting.addPorts(pieces[second], 2 * pair + 1, blocks[first].count, joints);
            joints = Math.addExact(joints, blocks[first].count + blocks[second].count);
        }
        return new Wiring(Arrays.stream(pieces)
                .flatMap(Arrays::stream)
                .map(IntList::toArray)
                .toList());
    }

    /** The large pieces of two touching blocks, numbered through both from 1. Number 0 is the ground. */
    private final class Meeting implements Joiner {
        private final Laid near;
        private final Laid far;
        private final Partition joined;
        private final BitSet met = new BitSet();

        Meeting(Laid near, Laid far) {
            this.near = near;
            this.far = far;
            joined = new Partition(1 + near.count + far.count);
            meter.spend(STEPS_PER_PIECE + STEPS_PER_CELL * (near.count + far.count));
        }

        @Override
        public void join(int first, int second) {
            int nearPiece = near.large[first];
            int farPiece = far.large[second] == 0 ? 0 : near.count + far.large[second];
            joined.unite(nearPiece, farPiece);
            met.set(nearPiece);
            met.set(farPiece);
        }

        void addPorts(IntList[] pieces, int contact, int offset, int firstJoint) {
            for (int piece = 0; piece < pieces.length; piece++) {
                if (met.get(1 + offset + piece)) {
                    int root = joined.find(1 + offset + piece);
                    pieces[piece].add(contact);
                    pieces[piece].add(root == 0 ? Wiring.GROUND : firstJoint + root);
                }
            }
        }
    }
}
