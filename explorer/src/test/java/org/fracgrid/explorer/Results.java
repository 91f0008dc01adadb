package org.fracgrid.explorer;

import org.fracgrid.query.result.Json;

final class Results {
    private Results() {}

    static byte[] bytesOf(Json.Streamed writer) {
        return Client.bytesOf(writer);
    }
}
