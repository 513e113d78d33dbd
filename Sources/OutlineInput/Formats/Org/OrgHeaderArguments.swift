import OutlineBytes

/// The `header-args` properties in force under a heading, which say whether code and its results are exported.
struct OrgHeaderArguments {
    /// By the property's name in lower case, such as `header-args:python`.
    private var values: [String: String] = [:]

    /// Once Emacs has loaded one of these languages, it exports the picture that the code draws.
    private static let drawingLanguages: Set = ["asymptote", "ditaa", "dot", "gnuplot", "latex", "mermaid", "plantuml"]

    /// A property replaces the one that is inherited, unless its name ends in `+`.
    mutating func apply(_ properties: [OrgSection.Pair]) {
        for (written, value) in properties {
            guard case let name = written.lowercased(), name.hasPrefix("header-args") else { continue }
            if let name = name.before(suffix: "+") {
                values[name, default: ""] += " " + value
            } else {
                values[name] = value
            }
        }
    }

    /// Nil if Lisp computes the answer.
    /// - Parameters:
    ///   - language: That of the code, in lower case.
    ///   - own: The code's own arguments.
    ///   - usual: What this kind of code exports when nothing says.
    /// - Returns: Which of the two an export shows.
    func exports(language: String, own: String, usual: String) -> (code: Bool, results: Bool)? {
        let words = [values["header-args"], values["header-args:" + language], own].flatMap { $0?.words ?? [] }
        let chosen = zip(words, words.dropFirst()).filter { $0.0.lowercased() == ":exports" }.last?.1
        switch chosen?.unquoted.lowercased() ?? (Self.drawingLanguages.contains(language) ? "both" : usual) {
        case "code": return (true, false)
        case "results": return (false, true)
        case "both": return (true, true)
        case "none": return (false, false)
        default: return nil
        }
    }
}
