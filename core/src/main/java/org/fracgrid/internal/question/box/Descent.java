package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerClosure;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * The corner blocks of a uniform rule that have something solid below them, and how a level's arise from those above.
 *
 * <p>A child depends on its parent's neighbours only along the axes on which its phase is the last. That part of the parent
 * is the phase's <em>fragment</em>, and many blocks share it. So a census first adds up the blocks of each fragment, and then
 * spreads the sums. Blocks and fragments are <em>nodes</em>, numbered in that order.
 */
final class Descent {
    private static final int BYTES_PER_SOURCE = 16;

    final Shape span;
    /** How many tiles before the grid can start a box, on each axis: 0 or 1. */
    final int[] before;
    /** The seed's tiles and those before it. */
    final Shape places;
    /** The block at each of these, or NONE. */
    final int[] inSeed;
    /** By block, its child in the far corner, or NONE. That depends on the whole block. */
    final int[] cornerChild;
    /** Pairs of a node and a fragment of it. All pairs that end in a node come before those that start from it. */
    final int[] summands;
    /** By block: pairs of a fragment and a phase at which it has that block as a child. */
    final int[][] sources;

    private final List<int[]> nodes = new ArrayList<>();

    Descent(Scene scene, Lattice lattice, Meter meter) {
        Rule rule = scene.rule;
        span = Shape.of(Arrays.stream(lattice.sides())
                .mapToInt(side -> Math.min(2, side.bitLength()))
                .toArray());
        before = Arrays.stream(lattice.offsets()).mapToInt(BigInteger::signum).toArray();
        Shape seed = rule.seed().shape();
        places = new Shape(seed.layers() + before[0], seed.rows() + before[1], seed.columns() + before[2]);
        BitSet everSolid = scene.everSolid();
        CornerClosure closure = new CornerClosure(rule, span, meter).onlyWith(everSolid);
        inSeed = new int[places.cells()];
        Arrays.setAll(
                inSeed,
                place -> closure.idOf(CornerStep.cornerOf(
                        rule.seed(), span, coordinate(place, 0), coordinate(place, 1), coordinate(place, 2))));
        IntList corners = new IntList();
        closure.close((id, phases, children) -> corners.add(children[children.length - 1]));
        cornerChild = corners.toArray();
        for (int id = 0; id < closure.size(); id++) {
            nodes.add(closure.block(id));
        }
        IntList pairs = new IntList();
        IntList[] bySource = new IntList[closure.size()];
        Arrays.setAll(bySource, block -> new IntList());
        Shape factors = rule.factors();
        int all = lastAxes(factors, factors.cells() - 1);
        // By set of axes, the range of its nodes.
        int[][] ranges = new int[all + 1][];
        ranges[all] = new int[] {0, nodes.size()};
        for (int axes : properSubsets(all)) {
            // A fragment is cut from those with one more axis, which are fewer than the blocks.
            int[] larger = ranges[axes | Integer.lowestOneBit(all & ~axes)];
            int first = nodes.size();
            TupleTable fragments = new TupleTable();
            for (int node = larger[0]; node < larger[1]; node++) {
                int[] fragment = fragment(nodes.get(node), axes);
                if (Arrays.stream(fragment).anyMatch(everSolid::get)) {
                    pairs.add(node);
                    pairs.add(first + meter.intern(fragments, fragment));
                    if (nodes.size() < first + fragments.size()) {
                        addSources(closure.childrenOf(nodes.get(node)), factors, axes, bySource, meter);
                        nodes.add(fragment);
                    }
                }
            }
            ranges[axes] = new int[] {first, nodes.size()};
        }
        summands = pairs.toArray();
        sources = Arrays.stream(bySource).map(IntList::toArray).toArray(int[][]::new);
    }

    /** Returns the sets of bits that lack some of a set's, each after all that hold it. */
    private static int[] properSubsets(int set) {
        return IntStream.iterate(set - 1, subset -> subset >= 0, subset -> subset - 1)
                .filter(subset -> (subset & ~set) == 0)
                .toArray();
    }

    /** Returns a coordinate, in tiles, of one of the {@link #places}. */
    int coordinate(int place, int axis) {
        return places.coordinate(place, axis) - before[axis];
    }

    /** Returns, as bits, the growing axes on which a phase is the last. */
    private static int lastAxes(Shape factors, int phase) {
        int axes = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (factors.along(axis) > 1 && factors.coordinate(phase, axis) == factors.along(axis) - 1) {
                axes |= 1 << axis;
            }
        }
        return axes;
    }

    /** Returns a block with its first slice in place of its second, on all but some axes. */
    private int[] fragment(int[] block, int axes) {
        int[] fragment = new int[block.length];
        for (int cell = 0; cell < block.length; cell++) {
            int source = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                source += (axes >> axis & 1) * span.coordinate(cell, axis) * span.stride(axis);
            }
            fragment[cell] = block[source];
        }
        return fragment;
    }

    /** Notes the children of the fragment that is about to be added. */
    private void addSources(int[] children, Shape factors, int axes, IntList[] bySource, Meter meter) {
        for (int phase = 0; phase < children.length; phase++) {
            if (children[phase] != CornerClosure.NONE && lastAxes(factors, phase) == axes) {
                meter.hold(BYTES_PER_SOURCE);
                bySource[children[phase]].add(nodes.size());
                bySource[children[phase]].add(phase);
            }
        }
    }

    /** Takes a bound on each block's counts, and returns one on each node's after one more level. */
    double[] boundsBelow(double[] bounds) {
        double[] above = new double[nodes()];
        System.arraycopy(bounds, 0, above, 0, blocks());
        for (int pair = 0; pair < summands.length; pair += 2) {
            above[summands[pair + 1]] += above[summands[pair]];
        }
        double[] below = above.clone();
        Arrays.fill(below, 0, blocks(), 0);
        for (int block = 0; block < blocks(); block++) {
            if (cornerChild[block] != CornerClosure.NONE) {
                below[cornerChild[block]] += above[block];
            }
            for (int pair = 0; pair < sources[block].length; pair += 2) {
                below[block] += above[sources[block][pair]];
            }
        }
        return below;
    }

    /** Takes each block's count, whatever the residues, and returns those one level down. */
    BigInteger[] countsBelow(BigInteger[] counts) {
        BigInteger[] above = Vectors.concat(counts, Vectors.zeros(nodes() - blocks()));
        for (int pair = 0; pair < summands.length; pair += 2) {
            Vectors.addTimes(above, summands[pair + 1], above[summands[pair]], 1);
        }
        BigInteger[] below = Vectors.zeros(blocks());
        for (int block = 0; block < blocks(); block++) {
            if (cornerChild[block] != CornerClosure.NONE) {
                Vectors.addTimes(below, cornerChild[block], above[block], 1);
            }
            for (int pair = 0; pair < sources[block].length; pair += 2) {
                Vectors.addTimes(below, block, above[sources[block][pair]], 1);
            }
        }
        return below;
    }

    int blocks() {
        return cornerChild.length;
    }

    int nodes() {
        return nodes.size();
    }

    int[] block(int id) {
        return nodes.get(id);
    }

    /** Returns whether a node lies across an end of the grid along an axis, which leaves it one position there. */
    boolean isAtEnd(int node, int axis) {
        boolean[] inside = new boolean[span.along(axis)];
        for (int cell = 0; cell < span.cells(); cell++) {
            inside[span.coordinate(cell, axis)] |= nodes.get(node)[cell] != CornerStep.OUTSIDE;
        }
        return !(inside[0] && inside[inside.length - 1]);
    }
}
