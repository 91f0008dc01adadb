package org.fracgrid.internal.read.text.rule;

/**
 * A stretch of a rule's text.
 *
 * @param head where its symbol or keyword stands
 * @param from just after its arrow or keyword
 */
record Part(int head, int from, int to) {
    Part until(int end) {
        return new Part(head, from, end);
    }
}
