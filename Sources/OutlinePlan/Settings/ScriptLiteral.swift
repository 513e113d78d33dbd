import OutlineBytes
import OutlineData
import OutlineInput

/// Reads the object that a JavaScript or TypeScript file exports, without running anything.
struct ScriptLiteral {
    /// The key of the object that stands for an expression, whose value is its line.
    static let unreadKey = "$unread"
    private static let (maximumDepth, maximumSteps) = (64, 1_000_000)

    private let tokens: ScriptTokens
    /// Where the value of each constant starts.
    private var constants: [String: Int] = [:]
    private var steps = 0

    static func exported(by source: Source) throws(Diagnostic) -> DataValue {
        var reader: ScriptLiteral
        do { reader = ScriptLiteral(try ScriptTokens(Array(source.bytes))) } catch {
            throw source.diagnostic(.error, "cannot read this script: \(error.message)", line: error.line)
        }
        let json = reader.starts.lazy.map { reader.json(at: $0, depth: 0) }.first { !$0.hasPrefix("{\"\(unreadKey)") }
        guard let value = json?.withBytes({ try? DataValue(parsing: $0, as: .json, allowingRepeatedKeys: true) }) else {
            throw source.diagnostic(.error, "this exports no plain object, and treepress runs no code", line: 1)
        }
        return value
    }

    private init(_ tokens: ScriptTokens) {
        self.tokens = tokens
        for index in tokens.all.indices where tokens.isName(index) && ["const", "let", "var"].contains(tokens[index]) {
            // A type may stand before the sign.
            let sign = (index + 2..<index + 20).first { tokens.isSign($0, in: "=;") }
            if let sign, constants[tokens[index + 1]] == nil { constants[tokens[index + 1]] = sign + 1 }
        }
    }

    /// Where the exported value may start: after the export, or else at what a function returns or is given.
    private var starts: [Int] {
        let all = tokens.all.indices
        let exports = all.filter {
            (tokens[$0] == "export" && tokens[$0 + 1] == "default")
                || (tokens[$0] == "exports" && tokens[$0 + 1] == "=")
        }
        let returns = all.filter { tokens.all[$0].depth == 1 && tokens[$0] == "return" }
        let titled = all.filter { tokens[$0] == "{" && tokens[$0 + 1] == "title" && tokens.all[$0].depth < 3 }
        return exports.map { $0 + 2 } + returns.reversed().map { $0 + 1 } + (constants["config"].map { [$0] } ?? [])
            + titled
    }

    /// The token after a value that starts here with a bracket or is one token long.
    private func end(ofItemAt start: Int) -> Int {
        guard tokens.isSign(start, in: "([{") else { return start + 1 }
        return (tokens.all[(start + 1)...].firstIndex { $0.depth == tokens.all[start].depth } ?? start) + 1
    }

    /// Where each item between a bracket and its end starts.
    private func items(in bracket: Int) -> [Int] {
        let (last, depth) = (end(ofItemAt: bracket) - 1, tokens.all[bracket].depth + 1)
        return (bracket..<last).filter {
            $0 == bracket || (tokens.all[$0].depth == depth && tokens.isSign($0, in: ","))
        }
        .map { $0 + 1 }.filter { $0 < last }
    }

    private func endsValue(_ index: Int) -> Bool {
        index >= tokens.all.count || tokens.isSign(index, in: ",;)]}") || ["as", "satisfies"].contains(tokens[index])
            || (tokens.all[index].followsBreak && tokens.all[index].kind == .word)
    }

    /// A string that is put together, by `+` or in a template, of strings, constants and this year.
    private mutating func joinedText(at start: Int, depth: Int) -> String? {
        var (pieces, index) = ([String](), start)
        while index < tokens.all.count {
            let (word, isTemplate) = (tokens[index], tokens.all[index].kind == .template)
            if (index..<index + 8).map({ tokens[$0] }).joined() == "newDate().getFullYear()" {
                (pieces, index) = (pieces + ["\"\(CalendarDay(number: Int(CalendarDay.now)).year)\""], index + 7)
            } else if let text = string(
                isTemplate ? "`\(word.dropFirst().dropLast(word.hasSuffix("`") ? 1 : 2))`" : word)
            {
                pieces.append(text)
            } else if let constant = constants[word], index > start || tokens[index + 1] == "+",
                case let value = json(at: constant, depth: depth + 1), value.hasPrefix("\"")
            {
                pieces.append(value)
            } else {
                return nil
            }
            index += 1
            if tokens[index] == "+" {
                index += 1
            } else if !word.hasSuffix("${"), !(tokens[index].hasPrefix("}") && tokens.all[index].kind == .template) {
                break
            }
        }
        guard pieces.count > 1, endsValue(index) else { return nil }
        return "\"" + pieces.map { $0.unicodeScalars.dropFirst().dropLast().map(String.init).joined() }.joined() + "\""
    }

    private func string(at index: Int) -> String? { string(tokens[index]) }

    /// A literal as JSON.
    private func string(_ text: String) -> String? {
        guard let lead = text.utf8.first, "\"'`".utf8.contains(lead), text.utf8.count > 1, text.utf8.last == lead
        else { return nil }
        let inner = String(text.unicodeScalars.dropFirst().dropLast())
        // JSON has nearly the same escapes.
        let json = Escaping.json.quoted(inner.replacingEach("\\'", with: "'").replacingEach("\\\"", with: "\""))
        let decoded = json.replacingEach("\\\\", with: "\\").withBytes { try? DataValue(parsing: $0, as: .json) }
        return decoded == nil ? json : Escaping.json.quoted(decoded!.text)
    }

    private mutating func json(at start: Int, depth: Int) -> String {
        steps += 1
        let unread = "{\"\(Self.unreadKey)\":\(tokens.all.indices.contains(start) ? tokens.all[start].line : 1)}"
        guard depth < Self.maximumDepth, steps < Self.maximumSteps, start < tokens.all.count else { return unread }
        let word = tokens[start]
        // `require.resolve('./sidebars.js')` stands for the path, whereas `require` alone runs the file.
        let call = tokens[start + 1] == "." ? start + 3 : start + 1
        if tokens[call] == "(", ["resolve", "join"].contains(tokens[call - 1]),
            endsValue(end(ofItemAt: call))
        {
            let strings = items(in: call).compactMap(string)
            return strings.count == 1 ? strings[0] : unread
        }
        if let number = Double(
            (start..<start + 4).prefix { !endsValue($0) || $0 == start }.map { tokens[$0] }.joined()),
            number.isFinite
        {
            return String(number)
        }
        if let text = joinedText(at: start, depth: depth) { return text }
        guard endsValue(end(ofItemAt: start)) else { return unread }
        switch word {
        case "true", "false", "null": return word
        case "undefined": return "null"
        case "(": return json(at: start + 1, depth: depth + 1)
        case "[", "{":
            let members = items(in: start).map { member(at: $0, isInList: word == "[", depth: depth + 1) }
            return word + members.filter { !$0.isEmpty }.joined(separator: ",") + (word == "[" ? "]" : "}")
        default: return string(at: start) ?? constants[word].map { json(at: $0, depth: depth + 1) } ?? unread
        }
    }

    private mutating func member(at start: Int, isInList: Bool, depth: Int) -> String {
        if tokens[start] == ".", tokens[start + 2] == "." {
            let spread = json(at: start + 3, depth: depth)
            if spread.hasPrefix("{\"\(Self.unreadKey)") { return isInList ? spread : "\"...\":" + spread }
            return spread.hasPrefix(isInList ? "[" : "{") ? String(spread.dropFirst().dropLast()) : ""
        }
        if isInList { return json(at: start, depth: depth) }
        let key = string(at: start) ?? Escaping.json.quoted(tokens[start])
        return key + ":" + json(at: tokens[start + 1] == ":" ? start + 2 : start, depth: depth)
    }
}
