import OutlineBytes
import OutlineHTML
import OutlineTheme

/// The commands. With `Flag`, this is the one source of parsing, help, completions, the man page and config keys.
enum Command: String, CaseIterable {
    case build, serve, export, diff, check, `init`, theme, completions, man

    var operands: String {
        switch self {
        case .build, .serve, .check: "INPUT..."
        case .export: "INPUT"
        case .diff: "OLD NEW"
        case .`init`: "[DIR|FILE]"
        case .theme: "DIR"
        case .completions: "SHELL"
        case .man: ""
        }
    }

    var operandCount: ClosedRange<Int> {
        switch self {
        case .build, .serve, .check: 1...Int.max
        case .export, .theme, .completions: 1...1
        case .diff: 2...2
        case .`init`: 0...1
        case .man: 0...0
        }
    }

    var summary: String {
        switch self {
        case .build: "Turn files, folders or standard input (-) into a site"
        case .serve: "Show the site on this machine, and reload it on each change"
        case .export: "Print an outline as text, JSON, OPML, Markdown, CSV, Org, HTML or SVG"
        case .diff: "List the rows that were added, removed, moved or changed"
        case .check: "Report all that build would, and write nothing"
        case .`init`: "Write a workflow that publishes a site, and a starter if there is none"
        case .theme: "Write out the default theme, to change it"
        case .completions: "Print completions for bash, zsh or fish"
        case .man: "Print the man page"
        }
    }

    var examples: [String] {
        switch self {
        case .build: ["build notes.opml", "build docs/ -o public --strict", "build feeds.opml -o blogroll.html"]
        case .export: ["export notes.opml --filter cafe", "export bookmarks.json --to opml"]
        case .diff: ["diff last-week.opml plan.opml --to markdown"]
        case .serve: ["serve docs/", "serve mkdocs.yml --port 3000"]
        case .check: ["check docs/ --strict", "check . --list"]
        case .theme: ["theme my-theme"]
        default: []
        }
    }

    var flags: [Flag] { Flag.all.filter { $0.commands.contains(self) } }
}

struct Flag: Equatable {
    enum Value: Equatable {
        case none
        case text(String)
        case file
        case folder
        case choice([String])
    }

    let name: String
    var short: String?
    let value: Value
    let commands: [Command]
    let help: String
    var isRepeatable = false

    /// What stands for the value in help.
    var placeholder: String {
        switch value {
        case .none: ""
        case .text(let word): word
        case .file: "FILE"
        case .folder: "DIR"
        case .choice(let words): words.joined(separator: "|")
        }
    }

    var choices: [String] { if case .choice(let words) = value { words } else { [] } }

    /// The flag's key in treepress.json: `--base-url` is `baseUrl`.
    var configurationKey: String {
        let words = name.split(separator: "-")
        return words[0] + words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    }

    private static let site: [Command] = [.build, .serve, .check]
    static let readers: [Command] = [.build, .serve, .check, .export, .diff]

    static let output = Flag(
        name: "output", short: "o", value: .folder, commands: [.build, .check],
        help: "Where to write (default: site). A name ending in .html, or -, gives one self-contained file")
    static let title = Flag(
        name: "title", value: .text("TEXT"), commands: site, help: "The title, instead of the document's own")
    static let lang = Flag(
        name: "lang", value: .text("CODE"), commands: readers, help: "The language of the text, such as de")
    static let expand = Flag(
        name: "expand", value: .text("N|all"), commands: site,
        help: "How many levels start open, instead of the author's folds")
    static let view = Flag(
        name: "view", value: .choice(ViewKind.all.map(\.name)), commands: site,
        help: "The view that readers get first")
    static let split = Flag(
        name: "split", value: .text("N|QUERY"), commands: site,
        help: "Give a page to each parent in the first N levels, or to each row that matches")
    static let since = Flag(
        name: "since", value: .text("OLD"), commands: site,
        help: "Mark the rows that differ from a file, a folder or a git revision")
    static let feed = Flag(
        name: "feed", value: .none, commands: site, help: "Write feed.xml from the newest dated rows or pages")
    static let look = Flag(
        name: "look", value: .choice(Look.names), commands: site, help: "The set of colours and type")
    static let theme = Flag(
        name: "theme", value: .folder, commands: site, help: "A folder whose files replace the default theme's")
    static let css = Flag(name: "css", value: .file, commands: site, help: "A style sheet to add", isRepeatable: true)
    static let js = Flag(name: "js", value: .file, commands: site, help: "A script to add", isRepeatable: true)
    static let embed = Flag(
        name: "embed", value: .none, commands: site, help: "Leave out the title and controls, for an iframe")
    static let baseURL = Flag(
        name: "base-url", value: .text("URL"), commands: site,
        help: "The site's address, for canonical links, a sitemap and a 404 page")
    static let exclude = Flag(
        name: "exclude", value: .text("PATTERN"), commands: readers, help: "Files or folders to leave out",
        isRepeatable: true)
    static let include = Flag(
        name: "include", value: .text("PATTERN"), commands: site,
        help: "Files to publish though git ignores them, or they are no outline", isRepeatable: true)
    static let symbols = Flag(
        name: "symbols", value: .file, commands: site,
        help: "Swift symbol graphs, or griffe's JSON, for an API reference", isRepeatable: true)
    static let publishUnmarked = Flag(
        name: "publish-unmarked", value: .none, commands: readers, help: "Publish a vault's notes that have no mark")
    static let runCommands = Flag(
        name: "run-commands", value: .none, commands: site,
        help: "Run the project's own programs: a book's preprocessors, or SwiftPM for symbol graphs")
    static let list = Flag(
        name: "list", value: .none, commands: [.check], help: "Print each file's address, or why it is withheld")
    static let config = Flag(
        name: "config", value: .file, commands: readers, help: "Settings to use instead of treepress.json")
    static let watch = Flag(
        name: "watch", value: .none, commands: [.build], help: "Build again on each change, and reload the open page")
    static let poll = Flag(
        name: "poll", value: .none, commands: [.build, .serve],
        help: "Look for changes twice a second, where a folder gives no events")
    static let port = Flag(
        name: "port", value: .text("N"), commands: [.serve], help: "The port (default: the first free one from 8000)")
    static let ci = Flag(
        name: "ci", value: .choice(Workflow.Host.allCases.map(\.rawValue)), commands: [.`init`],
        help: "Whose Pages to publish to (default: that of the git remote, else github)")

    static let strict = Flag(name: "strict", value: .none, commands: readers, help: "Fail on warnings too")
    static let quiet = Flag(name: "quiet", short: "q", value: .none, commands: readers, help: "Print only errors")
    static let diagnostics = Flag(
        name: "diagnostics", value: .choice(Reporter.Style.allCases.map(\.rawValue)), commands: readers,
        help: "How to print warnings and errors (default: text)")
    static let help = Flag(name: "help", short: "h", value: .none, commands: Command.allCases, help: "Show this help")

    static let all =
        [output, title, lang, expand, view, split, since, feed, look, theme, css, js, embed, baseURL]
        + [exclude, include, symbols, publishUnmarked, runCommands, list, config, watch, poll, port, ci]
        + exporting + reading
        + [strict, quiet, diagnostics, help]

    /// What is wrong with a value for this flag, if anything.
    func objection(to text: String) -> String? {
        switch self {
        case _ where !choices.isEmpty:
            choices.contains(text)
                ? nil
                : "takes one of \(choices.joined(separator: ", ")), not '\(text)'\(text.suggestion(among: choices))"
        case .expand: text == "all" || Int(text) ?? -1 >= 0 ? nil : "takes a number of levels or 'all', not '\(text)'"
        case .port: UInt16(text) != nil ? nil : "takes a port number, not '\(text)'"
        case .depth: Int(text) ?? 0 >= 1 ? nil : "takes a number of levels from 1, not '\(text)'"
        case .baseURL:
            text.withBytes { Address.host(of: $0).isEmpty || $0.contains { $0 <= 32 || $0 == "?" || $0 == "#" } }
                ? "takes an address such as https://example.org/docs/, not '\(text)'" : nil
        case .lang:
            !text.isEmpty && text.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "-" }
                ? nil : "takes a language code such as de or pt-BR, not '\(text)'"
        case .split where Int(text) ?? 0 < 0: "takes a number of levels or a query, not '\(text)'"
        case .output, .split, .since, .theme, .css, .js, .config, .encoding: text.isEmpty ? "needs a value" : nil
        default: nil
        }
    }
}
