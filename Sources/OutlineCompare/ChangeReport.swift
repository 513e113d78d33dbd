import OutlineBytes
import OutlineCore
import OutlineInput
import OutlinePlatform

/// A comparison as `diff` prints it.
package struct ChangeReport {
    package enum Format: String, CaseIterable, Sendable { case text, markdown, jsonl }

    private struct Entry {
        let change: String
        /// The row in the new outline and in the old, where it is in them.
        let row: Int?
        let former: Int?
    }

    private let comparison: Comparison
    /// Each kind of change that there is, with its rows in order.
    private let groups: [(change: String, entries: [Entry])]

    /// The text above the rows, if that has changed. It is reported as a row with no id.
    private let introductions: (before: String, after: String)?

    package init(_ comparison: Comparison) {
        func entries(_ change: RowChange, _ name: String) -> (String, [Entry]) {
            let rows = comparison.changes.indices.filter { comparison.changes[$0].contains(change) }
            return (
                name,
                rows.map { Entry(change: name, row: $0, former: change == .added ? nil : Int(comparison.oldOfNew[$0])) }
            )
        }
        let removed = ("removed", comparison.removed.map { Entry(change: "removed", row: nil, former: $0) })
        groups = [entries(.added, "added"), removed, entries(.moved, "moved"), entries(.changed, "changed")].filter {
            !$0.1.isEmpty
        }
        self.comparison = comparison
        let texts = [comparison.old.document, comparison.new.document].map { $0.string($0.intro.plain).squeezed }
        introductions = texts[0] == texts[1] ? nil : (texts[0], texts[1])
    }

    /// Such as "2 added, 1 moved".
    package var summary: String {
        let counts = groups.map { "\($0.entries.count.grouped) \($0.change)" }
        return (counts + (introductions == nil ? [] : ["introduction changed"])).joined(separator: ", ").nonEmpty
            ?? "No changes"
    }

    package func write(as format: Format, to output: ByteBuffer) {
        switch format {
        case .text:
            if introductions != nil { output.append("changed  (the introduction)\n") }
            for entry in groups.flatMap(\.entries) {
                let padding = String(repeating: " ", count: 9 - entry.change.count)
                output.append(entry.change + padding + line(for: entry, inert: Self.printable) + "\n")
            }
        case .markdown:
            output.append("**\(summary)**\n")
            for (change, entries) in groups {
                output.append("\n### \(change.withCapital)\n\n")
                for entry in entries { output.append("- " + line(for: entry, inert: Self.markdown) + "\n") }
            }
        case .jsonl: writeJSONLines(to: output)
        }
    }

    private static let printable = Escaping([:], control: { _ in " " })
    /// In a pull request, `@name` would also call on someone.
    private static let markdown = Escaping(
        [
            "\\": "\\\\", "`": "\\`", "*": "\\*", "_": "\\_", "[": "\\[", "]": "\\]", "<": "&lt;", ">": "&gt;",
            "&": "&amp;", "~": "\\~", "|": "\\|", "$": "\\$", "#": "\\#", "@": "@&zwj;",
        ], control: { _ in " " })

    private static func titles(above row: Int, in side: ComparedRows) -> [String] {
        side.document.hierarchy.ancestors(of: row).map(side.title)
    }

    private func line(for entry: Entry, inert: Escaping) -> String {
        func path(_ titles: [String]) -> String { titles.map { inert($0.shortened(to: 100)) }.joined(separator: " > ") }
        let (side, row) = entry.row.map { (comparison.new, $0) } ?? (comparison.old, entry.former ?? 0)
        let own = path(Self.titles(above: row, in: side) + [side.title(of: row)])
        guard let former = entry.former, entry.row != nil else { return own }
        guard entry.change == "changed" else {
            let before = Self.titles(above: former, in: comparison.old)
            return own
                + (before == Self.titles(above: row, in: side)
                    ? " (among its siblings)" : " (from \(path(before).nonEmpty ?? "the top"))")
        }
        let differences = comparison.differences(of: row).map { name, before, after in
            if name == "checked" { return after.isEmpty ? "no longer ticked" : "now ticked" }
            let values = [before, after].map { $0.isEmpty ? "nothing" : "“\(inert($0.shortened(to: 100)))”" }
            return "\(inert(name.before(suffix: ":") ?? name)) was \(values[0])"
                + (name == "title" ? "" : ", now \(values[1])")
        }
        return "\(own) (\(differences.joined(separator: "; ")))"
    }

    private func writeJSONLines(to output: ByteBuffer) {
        if let (before, after) = introductions {
            let notes = [after, before].map { #""id":"","title":"","path":[],"note":"# + Escaping.json.quoted($0) }
            output.append("{\"change\":\"changed\",\(notes[0]),\"before\":{\(notes[1])}}\n")
        }
        guard !groups.isEmpty else { return }
        let ids = parallelMap(count: 2) { [comparison] in
            ($0 == 0 ? comparison.old : comparison.new).document.makeRowIDs()
        }
        let quoted = Escaping.json.quoted
        func members(of row: Int, in side: ComparedRows) -> String {
            let (id, path) = (
                ids[side.isOld ? 0 : 1][row].string,
                Self.titles(above: row, in: side).map(quoted).joined(separator: ",")
            )
            return "\"id\":\(quoted(id)),\"title\":\(quoted(side.title(of: row))),\"path\":[\(path)]"
        }
        for entry in groups.flatMap(\.entries) {
            var before = entry.former.map { members(of: $0, in: comparison.old) }
            var own = entry.row.map { members(of: $0, in: comparison.new) } ?? before ?? ""
            if entry.change == "changed", let row = entry.row {
                let differences = comparison.differences(of: row).filter { $0.name != "title" }
                own += Self.members(of: differences.map { ($0.name, $0.after) })
                before? += Self.members(of: differences.map { ($0.name, $0.before) })
            }
            output.append("{\"change\":\"\(entry.change)\",\(own),\"before\":\(before.map { "{\($0)}" } ?? "null")}\n")
        }
    }

    private static func members(of parts: [(name: String, value: String)]) -> String {
        let quoted = Escaping.json.quoted
        let fields = parts.compactMap { name, value in name.before(suffix: ":").map { quoted($0) + ":" + quoted(value) }
        }
        let own = parts.filter { !$0.name.hasSuffix(":") }.map { name, value in
            ",\"\(name)\":" + (name == "checked" ? String(!value.isEmpty) : quoted(value))
        }
        return own.joined() + (fields.isEmpty ? "" : ",\"attributes\":{\(fields.joined(separator: ","))}")
    }
}
