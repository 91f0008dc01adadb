package org.fracgrid.internal.exact.base;

/**
 * Accepts exactly the subwords of some words (Blumer and others, 1985), with fewer than two states a letter. The words that
 * lead to a state are the suffixes of one word, of every length from {@link #shortest} to {@link #longest}.
 */
public final class SuffixAutomaton {
    public static final int START = 0;
    public static final int NONE = -1;
    /** Bounds the memory for each letter added: two states and three edges of three ints, in lists with room to grow. */
    public static final int BYTES_PER_LETTER = 90;

    private final IntList lengths = new IntList();
    private final IntList links = new IntList();
    private final IntList firstEdges = new IntList();
    private final IntList letters = new IntList();
    private final IntList targets = new IntList();
    private final IntList nextEdges = new IntList();

    public SuffixAutomaton() {
        newState(0, NONE);
    }

    public void add(int[] word) {
        int last = START;
        for (int letter : word) {
            last = extend(last, letter);
        }
    }

    public int states() {
        return lengths.size();
    }

    public int longest(int state) {
        return lengths.get(state);
    }

    public int shortest(int state) {
        return state == START ? 0 : lengths.get(links.get(state)) + 1;
    }

    /** Returns the state after one more letter, or {@link #NONE}. */
    public int next(int state, int letter) {
        int edge = edge(state, letter);
        return edge == NONE ? NONE : targets.get(edge);
    }

    private int edge(int state, int letter) {
        int edge = firstEdges.get(state);
        while (edge != NONE && letters.get(edge) != letter) {
            edge = nextEdges.get(edge);
        }
        return edge;
    }

    /** Adds a letter to the word that ends in a state, and returns the state in which it ends now. */
    public int extend(int last, int letter) {
        if (edge(last, letter) != NONE) {
            return exactTarget(last, letter);
        }
        int added = newState(lengths.get(last) + 1, START);
        int suffix = last;
        for (; suffix != NONE && edge(suffix, letter) == NONE; suffix = links.get(suffix)) {
            addEdge(suffix, letter, added);
        }
        if (suffix != NONE) {
            links.set(added, exactTarget(suffix, letter));
        }
        return added;
    }

    /** Returns the state whose longest word is that of another and one letter, splitting it off if need be. */
    private int exactTarget(int state, int letter) {
        int target = next(state, letter);
        if (lengths.get(target) == lengths.get(state) + 1) {
            return target;
        }
        int split = newState(lengths.get(state) + 1, links.get(target));
        for (int edge = firstEdges.get(target); edge != NONE; edge = nextEdges.get(edge)) {
            addEdge(split, letters.get(edge), targets.get(edge));
        }
        links.set(target, split);
        for (int suffix = state; suffix != NONE && next(suffix, letter) == target; suffix = links.get(suffix)) {
            targets.set(edge(suffix, letter), split);
        }
        return split;
    }

    private int newState(int length, int link) {
        lengths.add(length);
        links.add(link);
        firstEdges.add(NONE);
        return lengths.size() - 1;
    }

    private void addEdge(int state, int letter, int target) {
        letters.add(letter);
        targets.add(target);
        nextEdges.add(firstEdges.get(state));
        firstEdges.set(state, letters.size() - 1);
    }
}
