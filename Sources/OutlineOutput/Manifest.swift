import OutlineBytes
import OutlineData
import OutlineInput
import OutlinePlatform

/// The record, in an output folder, of the files that treepress wrote there.
///
/// Version 1 is `{"version": 1, "files": {"path": ["hash", …]}}`. A path has two hashes while a build that changes
/// it is under way, since the file may then hold either.
package struct Manifest: Equatable {
    package static let name = ".treepress-manifest.json"
    private static let version = 1

    package internal(set) var hashes: [String: [String]] = [:]

    static func hash(ofFile path: String) -> String? { (try? Files.hash(of: path)).map(spelling) }
    static func spelling(of hash: UInt64) -> String { hexadecimal(hash, digits: 16) }

    init() {}

    /// A folder without one has an empty manifest.
    package init(in folder: String) throws(BuildError) {
        let path = Path.join(folder, Self.name)
        guard Files.status(path) != nil else { return }
        let damaged = BuildError("the manifest is damaged; remove the output folder, or write to another", file: path)
        guard let root = try? Source(path: path, encoding: nil).data(as: .json),
            let version = root["version"].flatMap({ Int($0.text) })
        else {
            throw damaged
        }
        guard version <= Self.version else {
            throw BuildError("a later treepress wrote this folder; upgrade, or write to another", file: path)
        }
        for (key, value) in root["files"]?.pairs ?? [] {
            guard Path.confined(key) == key else { throw damaged }
            hashes[key] = value.elements.map(\.text)
        }
    }

    func write(in folder: String) throws(FileError) {
        let text = String.build { output in
            output.append("{\n  \"version\": \(Self.version),\n  \"files\": {")
            let paths = hashes.map { (bytes: Array($0.key.utf8), hashes: $0.value) }
            let order = paths.indices.sorted { paths[$0].bytes.lexicographicallyPrecedes(paths[$1].bytes) }
            for index in order {
                output.append(index == order.first ? "\n    " : ",\n    ")
                paths[index].bytes.withBytes { Escaping.json.writeQuoted($0, to: output) }
                output.append(": [")
                for (place, hash) in paths[index].hashes.enumerated() {
                    if place > 0 { output.append(", ") }
                    hash.withBytes { Escaping.json.writeQuoted($0, to: output) }
                }
                output.append("]")
            }
            output.append("\n  }\n}\n")
        }
        try text.withBytes { bytes throws(FileError) in try Files.replace(Path.join(folder, Self.name), contents: bytes)
        }
    }
}
