import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlinePlatform

struct UsageError: Error {
    let message: String
    var command: Command?
}

/// A parsed command line.
struct Invocation {
    let command: Command
    private(set) var operands: [String] = []
    /// The values given for each flag, by its name. A switch that is on has one, which is empty.
    var values: [String: [String]] = [:]
    var order: [String] = []
    /// The rows that treepress.json keeps back, which no flag replaces.
    var standingRows = RowRules()
    /// treepress.json, for what no flag can say.
    var file = Setting()

    init(_ arguments: [String]) throws(UsageError) {
        guard let command = Command(rawValue: arguments[0]) else { throw Self.unknownCommand(arguments[0]) }
        self.command = command
        var rest = arguments.dropFirst()
        while let argument = rest.popFirst() {
            if argument == "--" {
                operands += rest
                break
            }
            if argument.hasPrefix("-"), argument != "-" {
                try readFlag(argument, rest: &rest)
            } else {
                operands.append(argument)
            }
        }
        try settleProject()
        guard has(.help) || command.operandCount.contains(operands.count) else {
            let problem = operands.count < command.operandCount.lowerBound ? "needs" : "takes only"
            throw UsageError(
                message: "\(command.rawValue) \(problem) \(command.operands.isEmpty ? "flags" : command.operands)",
                command: command)
        }
    }

    /// A project's root needs no operand.
    private mutating func settleProject() throws(UsageError) {
        let named = ProjectKind.all.first { $0.name == self[.from] }
        if [.export, .diff].contains(command), let named {
            throw UsageError(
                message: "\(command.rawValue) reads files, not a project of \(named.name)", command: command)
        }
        guard operands.isEmpty, Flag.title.commands.contains(command) else { return }
        let nearest = ProjectKind.nearest(to: ".").flatMap { !has(.from) || $0.kind.name == named?.name ? $0 : nil }
        if let (kind, path) = nearest ?? named.map({ ($0, ".") }) {
            (operands, values[Flag.from.name]) = ([path], [kind.name])
        } else if command == .serve || self[.from] == Flag.plainFolder {
            operands = [Files.isFolder("docs") && self[.from] != Flag.plainFolder ? "docs" : "."]
        }
    }

    private static func unknownCommand(_ word: String) -> UsageError {
        if word.hasPrefix("-") {
            return UsageError(
                message: "a command comes before '\(word)'" + word.suggestion(among: ["--help", "--version"]))
        }
        let isPath = word.contains(".") || word.contains("/")
        let hint =
            isPath
            ? "; did you mean 'treepress build \(word)'?" : word.suggestion(among: Command.allCases.map(\.rawValue))
        return UsageError(message: "unknown command '\(word)'\(hint)")
    }

    private mutating func readFlag(_ argument: String, rest: inout ArraySlice<String>) throws(UsageError) {
        let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        func fail(_ message: String) -> UsageError { UsageError(message: message, command: command) }
        guard
            let flag = (command.flags + Flag.all).first(where: {
                "--" + $0.name == parts[0] || $0.short.map { "-" + $0 } == parts[0]
            })
        else {
            let names = command.flags.map { "--" + $0.name }
            let completed = names.first { parts[0].count > 3 && $0.hasPrefix(parts[0]) }
            throw fail("unknown flag '\(parts[0])'" + (completed ?? parts[0]).suggestion(among: names))
        }
        guard flag.commands.contains(command) else {
            throw fail(
                "'\(parts[0])' is a flag of \(flag.commands.map(\.rawValue).joined(separator: " and ")), not of \(command.rawValue)"
            )
        }
        guard flag.value != .none else {
            guard parts.count == 1 else { throw fail("'\(parts[0])' takes no value") }
            values[flag.name] = [""]
            return
        }
        guard let value = parts.count > 1 ? parts[1] : rest.first?.hasPrefix("--") == true ? nil : rest.popFirst()
        else {
            throw fail("'\(parts[0])' needs a value: \(flag.placeholder)")
        }
        if let objection = flag.objection(to: value) { throw fail("'\(parts[0])' \(objection)") }
        values[flag.name, default: []].append(value)
    }

    func has(_ flag: Flag) -> Bool { values[flag.name] != nil }
    func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }
    subscript(flag: Flag) -> String? { values[flag.name]?.last }

    var settings: Settings {
        var settings = Settings()
        settings.reading = readOptions
        settings.projectKind = self[.from]
        settings.readsPlainFolder = self[.from] == Flag.plainFolder
        settings.excludes = all(.exclude)
        settings.includes = all(.include)
        settings.symbols = all(.symbols)
        settings.publishesUnmarked = has(.publishUnmarked) ? true : file["publishUnmarked"].text?.asSwitch
        settings.runsCommands = has(.runCommands)
        settings.selection = selection
        settings.standingRows = standingRows
        settings.title = self[.title]
        settings.language = self[.lang]
        settings.baseURL = self[.baseURL]
        settings.order = order
        settings.openLevels = self[.expand].map { Int($0) ?? .max }
        settings.split = self[.split]
        settings.since = self[.since]
        settings.writesFeed = has(.feed)
        settings.view = self[.view]
        settings.look = self[.look]
        settings.themeFolder = self[.theme]
        settings.styleSheets = all(.css)
        settings.scripts = all(.js)
        settings.isEmbedded = has(.embed)
        settings.isStrict = has(.strict)
        settings.file = file
        return settings
    }
}
