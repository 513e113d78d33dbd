import OutlineBytes
import OutlineOutput

/// A small file of an index, which `Templates/scripts/model/search/shards.js` loads: a classic script that holds one value.
enum Shard {
    /// Of the ranked index and the part lookup, which change together. A script refuses any other.
    static let version = 3

    private static let opening = "\u{FEFF}document.currentScript.holds="

    static func script(holding text: ByteView) -> ByteBuffer {
        let script = ByteBuffer(capacity: text.count + text.count / 16 + 256)
        script.append(opening)
        Escaping.json.writeQuoted(text, to: script)
        script.append(";\n")
        return script
    }

    static func file(_ kind: String, text: ByteView) -> OutputFile {
        OutputFile(asset: kind + ".js", contents: script(holding: text))
    }

    /// The file that lists the others.
    /// - Parameter members: each value is JSON.
    static func catalogue(_ members: KeyValuePairs<String, String>) -> String {
        "\(opening){\"version\":\(version),\(members.map { "\"\($0)\":\($1)" }.joined(separator: ","))};\n"
    }

    static func list(_ values: some Sequence<String>) -> String { "[\(values.joined(separator: ","))]" }

    /// The hashes in the names of some shards, from which the script makes the names again.
    static func hashes(in paths: [String]) -> String {
        list(paths.map { "\"\($0.pieces(between: ".")[1])\"" })
    }
}

extension Int {
    /// Five bits to a character, lowest first: from `]` while more follow, and from `(` for the last.
    @inline(__always) func pack(_ append: (UInt8) -> Void) {
        var rest = self
        while rest >= 32 {
            append(UInt8(truncatingIfNeeded: 93 + rest & 31))
            rest >>= 5
        }
        append(UInt8(truncatingIfNeeded: 40 + rest))
    }
}
