package org.fracgrid.internal.rule;

import org.fracgrid.internal.base.Shape;

/** A symbol's <em>tile</em> of level n is the grid of depth n that grows from it. */
public final class Tiles {
    private Tiles() {}

    /** Returns every symbol's tile, with each cell turned into the value given for its symbol. */
    public static Block[] of(Rule rule, int level, byte[] values) {
        Block[] tiles = new Block[rule.symbolCount()];
        for (int symbol = 0; symbol < tiles.length; symbol++) {
            tiles[symbol] = Block.of(values[symbol]);
        }
        for (int done = 0; done < level; done++) {
            Block[] larger = new Block[tiles.length];
            for (int symbol = 0; symbol < tiles.length; symbol++) {
                larger[symbol] = assemble(rule.block(symbol), tiles);
            }
            tiles = larger;
        }
        return tiles;
    }

    /** Replaces each cell of a layout by its symbol's tile. */
    public static Block assemble(Block layout, Block[] tiles) {
        Shape tile = tiles[0].shape();
        Shape shape = layout.shape().times(tile);
        byte[] cells = new byte[shape.cells()];
        int written = 0;
        for (int layer = 0; layer < shape.layers(); layer++) {
            for (int row = 0; row < shape.rows(); row++) {
                int layoutRow = layout.shape().index(layer / tile.layers(), row / tile.rows(), 0);
                int tileRow = tile.index(layer % tile.layers(), row % tile.rows(), 0);
                for (int column = 0; column < layout.shape().columns(); column++) {
                    System.arraycopy(
                            tiles[layout.at(layoutRow + column)].cells(), tileRow, cells, written, tile.columns());
                    written += tile.columns();
                }
            }
        }
        return new Block(shape, cells);
    }
}
