import OutlineBytes
import OutlineInput

/// `--help` and the man page.
enum Help {
    private static let purpose = "turn an outline into a folding, filterable web page"
    private static let formats = "It reads \(ReadOptions.Format.titles(joinedBy: "and")), and needs no configuration."
    private static let exitCodes =
        "The exit code is 0 on success, 1 on bad input or a failed build, and 2 on bad usage."

    static var overview: String {
        """
        treepress: \(purpose).
        \(wrapped(formats, after: [""], margin: 0).joined(separator: "\n"))

        Usage: treepress COMMAND [FLAGS]

        Commands:
        \(table(Command.allCases.map { ("\($0.rawValue) \($0.operands)", $0.summary) }))

        Examples:
        \(examples(Command.build.examples + Command.export.examples))

        'treepress COMMAND --help' lists a command's flags; --version prints the version.
        """
    }

    static func text(for command: Command) -> String {
        let sections = [
            command.summary + ".", "Usage: treepress \(command.rawValue) \(command.operands) [FLAGS]".squeezed,
            "Flags:\n" + table(command.flags.map { (spelling(of: $0), description(of: $0)) }),
            command.examples.isEmpty ? "" : "Examples:\n" + examples(command.examples),
        ]
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func spelling(of flag: Flag) -> String {
        ((flag.short.map { "-\($0), " } ?? "") + "--\(flag.name) \(hasLongList(flag) ? "NAME" : flag.placeholder)")
            .trimmed
    }
    private static func hasLongList(_ flag: Flag) -> Bool { flag.placeholder.count > 60 }
    private static func description(of flag: Flag) -> String {
        flag.help + (hasLongList(flag) ? ": " + flag.choices.joined(separator: ", ") : "")
            + (flag.isRepeatable ? " (may be repeated)" : "")
    }
    private static func examples(_ lines: [String]) -> String {
        lines.map { "  treepress " + $0 }.joined(separator: "\n")
    }

    /// Two columns within 80 characters. A term too long for the first gets a line of its own.
    private static func table(_ entries: [(term: String, text: String)]) -> String {
        let margin = 24
        return entries.flatMap { term, text in
            wrapped(text, after: ["  " + term] + (term.count + 4 > margin ? [""] : []), margin: margin)
        }.joined(separator: "\n")
    }

    private static func wrapped(_ text: String, after start: [String], margin: Int) -> [String] {
        var lines = start
        for word in text.split(separator: " ") {
            if lines.last!.count + word.count >= 80 { lines.append("") }
            let gap = max(margin - lines.last!.count, lines.last!.isEmpty ? 0 : 1)
            lines[lines.count - 1] += String(repeating: " ", count: gap) + word
        }
        return lines
    }

    private static let roff = Escaping(["-": "\\-", "\\": "\\e"])

    static var manPage: String {
        let commands = Command.allCases.map {
            ".TP\n.B \(roff("\($0.rawValue) \($0.operands)".trimmed))\n\(roff($0.summary))."
        }
        let flags = Flag.all.map { flag in
            let scope = flag == .help ? "" : " For \(flag.commands.map(\.rawValue).joined(separator: ", "))."
            return ".TP\n.B \(roff(spelling(of: flag)))\n\(roff(description(of: flag))).\(scope)"
        }
        return """
            .TH TREEPRESS 1 "" "treepress \(Treepress.version)"
            .SH NAME
            treepress \\- \(purpose)
            .SH SYNOPSIS
            .B treepress
            COMMAND [FLAGS]
            .SH DESCRIPTION
            \(formats)
            .SH COMMANDS
            \(commands.joined(separator: "\n"))
            .SH OPTIONS
            \(flags.joined(separator: "\n"))
            .SH FILES
            .TP
            .B treepress.json
            Optional settings for build and check: the flags, with keys in camel case. Flags win.
            .SH EXIT STATUS
            \(exitCodes)
            .SH EXAMPLES
            .nf
            \(Command.allCases.flatMap(\.examples).map { roff("treepress " + $0) }.joined(separator: "\n"))
            .fi
            """
    }
}
