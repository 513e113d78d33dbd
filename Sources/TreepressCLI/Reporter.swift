import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Prints diagnostics and summaries to standard error.
struct Reporter {
    enum Style: String, CaseIterable { case text, github, json }

    /// As text, a kind of fault is shown this often for one file, and the rest are counted.
    private static let shownRepeats = 5

    private let style: Style
    private let isQuiet: Bool
    private let isStrict: Bool

    init(_ invocation: Invocation) {
        style = invocation[.diagnostics].flatMap(Style.init) ?? .text
        (isQuiet, isStrict) = (invocation.has(.quiet), invocation.has(.strict))
    }

    /// Whether these diagnostics let the work go on.
    func accepts(_ diagnostics: [Diagnostic]) -> Bool { !diagnostics.contains { isStrict || $0.severity == .error } }

    /// Call once in a run, so that JSON is one list.
    func report(_ diagnostics: [Diagnostic], summary: String? = nil, notes: [String] = [], verdict: [String] = []) {
        let shown = diagnostics.filter { !isQuiet || isStrict || $0.severity == .error }
        var lines: [String]
        switch style {
        case .text: lines = Self.text(shown)
        case .github: lines = shown.map(Self.annotation)
        case .json:
            return Console.printError(
                "[\(shown.map { "\n  " + Self.object($0) }.joined(separator: ","))\(shown.isEmpty ? "" : "\n")]")
        }
        if isStrict, summary == nil, !shown.isEmpty, shown.allSatisfy({ $0.severity == .warning }) {
            lines.append("treepress: error: \(shown.count.counting("warning")), and --strict allows none")
        }
        if !isQuiet { lines += notes.map { "treepress: note: " + $0 } }
        if let summary, !isQuiet { lines.append(summary) }
        if !isQuiet { lines += verdict }
        if !lines.isEmpty { Console.printError(lines.map(Self.printable).joined(separator: "\n")) }
    }

    /// A file's text must not steer the terminal, or start a line that a CI runner takes for a command.
    static func printable(_ text: String) -> String {
        String(
            String.UnicodeScalarView(text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
    }

    private static func text(_ diagnostics: [Diagnostic]) -> [String] {
        var totals: [[String]: Int] = [:]
        for diagnostic in diagnostics { totals[[diagnostic.file, diagnostic.kind], default: 0] += 1 }
        var seen: [[String]: Int] = [:]
        return diagnostics.flatMap { diagnostic -> [String] in
            let key = [diagnostic.file, diagnostic.kind]
            seen[key, default: 0] += 1
            guard seen[key]! <= shownRepeats else { return [] }
            var lines = [diagnostic.description]
            if let excerpt = diagnostic.excerpt, !(excerpt.before + excerpt.after).trimmed.isEmpty {
                let before = String(excerpt.before.drop(while: \.isWhitespace))
                lines += ["  | " + before + excerpt.after, "  | " + String(repeating: " ", count: before.count) + "^"]
            }
            if seen[key] == shownRepeats, totals[key]! > shownRepeats {
                lines.append(
                    "\(diagnostic.file): note: and \((totals[key]! - shownRepeats).grouped) more of this kind (\(diagnostic.kind))"
                )
            }
            return lines
        }
    }

    private static let message = Escaping(["%": "%25", "\r": "%0D", "\n": "%0A"])
    private static let property = Escaping(["%": "%25", "\r": "%0D", "\n": "%0A", ":": "%3A", ",": "%2C"])

    private static func annotation(_ diagnostic: Diagnostic) -> String {
        let place = diagnostic.line.map { ",line=\($0),col=\(diagnostic.column ?? 1)" } ?? ""
        return
            "::\(diagnostic.severity.rawValue) file=\(property(diagnostic.file))\(place)::\(message(diagnostic.message))"
    }

    private static func object(_ diagnostic: Diagnostic) -> String {
        let (line, column) = (diagnostic.line.map(String.init) ?? "null", diagnostic.column.map(String.init) ?? "null")
        return "{\"file\":\(Escaping.json.quoted(diagnostic.file)),\"line\":\(line),\"column\":\(column),"
            + "\"severity\":\"\(diagnostic.severity.rawValue)\",\"message\":\(Escaping.json.quoted(diagnostic.message))}"
    }
}

/// One line on a terminal that counts the steps of a build, once the build has proved long.
final class ProgressLine: Sendable {
    private let start = ContinuousClock.now
    private let state = Locked((stage: "", total: 0, done: 0, shownAt: Duration.zero))

    @Sendable func advance(stage: String, total: Int) {
        state.withLock { state in
            if state.stage != stage { (state.stage, state.total, state.done) = (stage, 0, 0) }
            // A site is written in several rounds, each of which adds to the total.
            (state.total, state.done) = (max(state.total, total), state.done + 1)
            let elapsed = ContinuousClock.now - start
            guard elapsed > .milliseconds(300), elapsed - state.shownAt > .milliseconds(80) else { return }
            state.shownAt = elapsed
            Console.printError("\r\u{1B}[K\(stage) \(state.done.grouped) of \(state.total.counting("file"))", end: "")
        }
    }

    func clear() { if state.withLock({ $0.shownAt > .zero }) { Console.printError("\r\u{1B}[K", end: "") } }
}
