import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Reads a repository's history with the `git` command.
package struct Git: Sendable {
    /// A repository's own settings can name programs to run and hosts to fetch from.
    private static let command = [
        "git", "-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null", "-c", "protocol.allow=never",
        "-c", "log.showSignature=false", "--no-pager",
    ]

    private let folder: String

    package init(in folder: String) { self.folder = folder }

    /// - Returns: nil if git fails.
    func run(_ words: [String], input: String = "") throws(BuildError) -> ByteBuffer? {
        do {
            let outcome = try input.withBytes { input throws(Program.Failure) in
                try Program.run(Self.command + words, in: folder, input: input, variables: ["GIT_NO_LAZY_FETCH=1"])
            }
            return outcome.hasSucceeded ? outcome.output : nil
        } catch {
            throw BuildError(
                error == .notFound ? "reading history needs git, which is not installed" : "git did not finish",
                file: folder)
        }
    }

    /// The full name of the commit that a tag, a branch or an expression such as `HEAD~3` names.
    package func commit(named revision: String) throws(BuildError) -> String? {
        try run(["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"])?.string.trimmed
    }

    /// - Parameter paths: from the folder.
    /// - Returns: for each, its contents, or nil if the commit has no such file.
    package func files(_ paths: [String], at commit: String) throws(BuildError) -> [[UInt8]?] {
        try objects(paths.map { "\(commit):./\($0.replacingEach("\n", with: " "))" })
    }

    /// - Returns: for each name, the contents of the file that it means, or nil.
    func objects(_ names: [String]) throws(BuildError) -> [[UInt8]?] {
        guard let answer = try run(["cat-file", "--batch"], input: names.map { $0 + "\n" }.joined()) else {
            throw BuildError("git cannot read the files of an earlier commit", file: folder)
        }
        return answer.withView { answer in
            var start = 0
            return names.map { _ in
                // Each is "NAME KIND SIZE" and the contents, or else one line that ends in "missing".
                let head = answer.line(from: min(start, answer.count))
                start += head.count + 1
                guard case let words = head.string.words, words.count == 3, let size = Int(words[2]),
                    start + size <= answer.count
                else { return nil }
                defer { start += size + 1 }
                return words[1] == "blob" ? Array(answer.part(start..<start + size)) : nil
            }
        }
    }
}
