import Foundation

/// The same numbers for the same seed, so that a failure can be repeated.
package struct Seeded: RandomNumberGenerator {
    private var state: UInt64

    package init(_ seed: Int) { state = UInt64(seed) }

    package mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return (state ^ state >> 29) &* 0xBF58_476D_1CE4_E5B9
    }

    package mutating func below(_ bound: Int) -> Int { Int.random(in: 0..<bound, using: &self) }
    package mutating func pick<Element>(_ elements: [Element]) -> Element { elements[below(elements.count)] }
    package mutating func text(from pieces: [String], upTo count: Int) -> String {
        (0..<below(count + 1)).map { _ in pick(pieces) }.joined()
    }

    /// The levels, in preorder, of a random forest.
    package mutating func levels(upTo count: Int) -> [Int] {
        var level = -1
        return (0...below(count)).map { _ in
            level = below(2) == 0 ? level + 1 : below(level + 2)
            return level
        }
    }

    /// The text with a few bytes cut, repeated or replaced by troublesome pieces.
    package mutating func mutated(_ text: String, pieces: [String]) -> [UInt8] {
        var bytes = Array(text.utf8)
        for _ in 0...below(4) {
            let start = below(bytes.count + 1)
            let range = start..<min(start + below(8), bytes.count)
            bytes.replaceSubrange(
                range,
                with: pick([[], Array(bytes[range] + bytes[range]), Array(pick(pieces).utf8), Array(pick(pieces).utf8)])
            )
        }
        return bytes
    }
}

package enum Repository {
    package static let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../..").standardized.path

    /// Public sample files, which a user's clone does not have.
    package static let shared = URL(fileURLWithPath: root).appendingPathComponent("../shared").standardized.path
    package static var hasShared: Bool { FileManager.default.fileExists(atPath: shared + "/mustache-spec") }

    package static func text(_ path: String) throws -> String {
        try String(contentsOfFile: root + "/" + path, encoding: .utf8)
    }

    package static func json(at path: String) throws -> Any {
        try JSONSerialization.jsonObject(with: Data(contentsOf: URL(fileURLWithPath: path)))
    }

    package static func files(in folder: String) -> [String] {
        let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
        return paths.filter { FileManager.default.contents(atPath: folder + "/" + $0) != nil }.sorted()
    }
}

/// A temporary folder that goes when the test is done with it.
package final class Folder {
    package let path = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path

    package init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, text) in files { try write(name, text) }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    package subscript(name: String) -> String { path + "/" + name }
    package func text(_ name: String) throws -> String { try String(contentsOfFile: self[name], encoding: .utf8) }
    package func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: self[name]) }
    package func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(atPath: self[name], withDestinationPath: target)
    }

    package func write(_ name: String, _ text: String) throws {
        let url = URL(fileURLWithPath: self[name])
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: url)
    }
}

package func opml(_ body: String, head: String = "") -> String {
    "<opml><head>\(head)</head><body>\n\(body)</body></opml>"
}

/// What the work throws, as text.
package func failure(_ work: () throws -> Void) -> String {
    do { try work() } catch { return "\(error)" }
    return "no error"
}
