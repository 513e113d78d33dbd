import OutlineBytes
import OutlineCmark

/// Where a line came from.
package struct Place: Sendable, Hashable {
    /// The line of the file being read, from 1. For included text, the line that includes it.
    package var line: Int
    /// The file that the text was included from, and its line there.
    package var includedPath: String?
    package var includedLine = 0

    package init(line: Int) { self.line = line }

    func including(_ path: String, line: Int) -> Place {
        var place = self
        (place.includedPath, place.includedLine) = (path, line)
        return place
    }
}

/// The text to parse, which remembers the true place of each line whatever passes add or remove.
struct SourceText {
    typealias Line = (text: String, place: Place)

    private(set) var text: String
    private let firstLine: Int
    /// Empty until a pass changes the lines.
    private var places: [Place] = []

    init(_ bytes: ByteView, firstLine: Int = 1) {
        text = bytes.string.withLineFeeds
        self.firstLine = firstLine
    }

    func place(ofLine line: Int) -> Place {
        places.isEmpty ? Place(line: firstLine + max(line, 1) - 1) : places[min(max(line, 1), places.count) - 1]
    }

    /// A link in a symbol's documentation stands in the program's source.
    func place(of node: Node) -> Place {
        let own = place(ofLine: node.line)
        return node["_file"].map { own.including($0, line: node["_fileLine"].flatMap(Int.init) ?? 1) } ?? own
    }

    var lines: [Line] {
        get { text.pieces(between: "\n").enumerated().map { ($1, place(ofLine: $0 + 1)) } }
        set { (text, places) = (newValue.map(\.text).joined(separator: "\n"), newValue.map(\.place)) }
    }
}

extension String {
    var withLineFeeds: String { holds("\r") ? replacingEach("\r\n", with: "\n").replacingEach("\r", with: "\n") : self }
    var indentation: String { withBytes { $0.part(0..<$0.skip(from: 0) { $0 == " " || $0 == "\t" }).string } }
}

/// Follows fenced code from line to line, for the work that comes before parsing.
package struct FenceTracker {
    private var open: (sign: UInt8, length: Int)?

    package init() {}

    var isOpen: Bool { open != nil }

    /// Whether the line is code, or the fence around it.
    package mutating func isCode(_ line: ByteView) -> Bool {
        let marks = open == nil ? Self.containerMarks : Self.quotationMarks
        let start = line.skip(from: 0, while: marks.contains)
        let sign = line.at(start)
        let end = sign == "`" || sign == "~" ? line.skip(from: start) { $0 == sign } : start
        if let fence = open {
            if sign == fence.sign, end - start >= fence.length, line.part(from: end).trimmed.isEmpty { open = nil }
            return true
        }
        guard end - start >= 3, sign == "~" || line.part(from: end).firstOffset(of: sign) == nil else { return false }
        open = (sign, end - start)
        return true
    }

    private static let containerMarks = ByteSet("0123456789 \t>-+*.)")
    private static let quotationMarks = ByteSet(" \t>")
}
