import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The command line.
package enum Treepress {
    static let version = "2.0.0"

    package static func main(_ arguments: [String]) -> Never {
        do { Console.exit(code: try run(arguments) ? 0 : 1) } catch {
            Console.printError("treepress: error: \(error.message)")
            Console.printError("See 'treepress \(error.command.map { $0.rawValue + " " } ?? "")--help'.")
            Console.exit(code: 2)
        }
    }

    /// - Returns: whether the command succeeded.
    private static func run(_ arguments: [String]) throws(UsageError) -> Bool {
        switch arguments.first {
        case nil:
            Console.printError(Help.overview)
            Console.exit(code: 2)
        case "--help", "-h", "help": Console.print(arguments.last.flatMap(Command.init).map(Help.text) ?? Help.overview)
        case "--version": Console.print("treepress \(version)")
        default: return try run(Invocation(arguments))
        }
        return true
    }

    private static func run(_ invocation: Invocation) throws(UsageError) -> Bool {
        switch invocation.command {
        case _ where invocation.has(.help): Console.print(Help.text(for: invocation.command))
        case .build, .check:
            if invocation.has(.watch), invocation.operands.contains("-") || invocation[.output] == "-" {
                throw UsageError(message: "--watch needs files, not standard input or output", command: .build)
            }
            var command = BuildCommand(invocation)
            if invocation.has(.watch) { Watcher.run(&command, greeting: "Watching for changes") }
            // Freeing a million rows takes time, and the process is about to end anyway.
            Console.exit(code: command.run() == .built ? 0 : 1)
        case .serve: return try serve(invocation)
        case .export: return ExportCommand.run(invocation)
        case .diff: Console.exit(code: DiffCommand.run(invocation) ? 0 : 1)
        case .`init`:
            return Scaffold.writeStarter(
                at: invocation.operands.first ?? "", host: invocation[.ci].flatMap(Workflow.Host.init))
        case .theme: return Scaffold.writeTheme(in: invocation.operands[0])
        case .man: Console.print(Help.manPage)
        case .completions:
            let name = invocation.operands[0]
            guard let shell = Shell(rawValue: name) else {
                throw UsageError(
                    message: "there are completions for bash, zsh and fish, not '\(name)'", command: .completions)
            }
            Console.print(shell.completions)
        }
        return true
    }

    private static func serve(_ invocation: Invocation) throws(UsageError) -> Bool {
        guard !invocation.operands.contains("-") else {
            throw UsageError(message: "serve needs files, not standard input", command: .serve)
        }
        guard let server = Server(port: invocation[.port].flatMap(Int.init)) else {
            Console.printError(
                "treepress: error: cannot listen on port \(invocation[.port] ?? "8000"); choose another with --port")
            return false
        }
        server.start()
        var command = BuildCommand(invocation, preview: server.preview)
        Watcher.run(&command, greeting: "Serving at http://127.0.0.1:\(server.port)/")
    }
}
