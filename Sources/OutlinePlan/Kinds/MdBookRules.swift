import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The files of an mdBook that say what is in it.
struct BookFiles {
    let folder: String
    let config: Setting

    /// - Parameter path: `book.toml`, or the root of a book that has none.
    init(_ path: String) throws(BuildError) {
        folder = Files.isFolder(path) ? path : Path.folder(of: path)
        config = Files.isFolder(path) ? Setting() : try Setting(contentsOf: path)
    }

    var sources: String { Path.tidied(config["book", "src"].text ?? "src", in: folder) }
    var summaryPath: String { Path.join(sources, "SUMMARY.md") }
    var notFoundPage: String { config["output", "html", "input-404"].text ?? "404.md" }

    /// The lines of the summary, and apart from them the chapters that mdbook-private removes with all below them.
    func summary() throws(BuildError) -> (shown: [SummaryEntry], removed: [SummaryEntry]) {
        let (source, entries): (Source, [SummaryEntry])
        do { source = try Source(path: summaryPath, encoding: nil) } catch { throw BuildError([error]) }
        do { entries = try SummaryEntry.all(in: source.bytes) } catch {
            throw BuildError([source.diagnostic(.error, error.message, line: error.line)])
        }
        let plugin = config["preprocessor", "private"]
        guard plugin["remove"].bool == true else { return (entries, []) }
        var (shown, removed, privateLevel) = ([SummaryEntry](), [SummaryEntry](), Int.max)
        for entry in entries {
            if entry.level <= privateLevel {
                let isPrivate = entry.file.map(Path.name)?.hasPrefix(plugin["chapter-prefix"].text ?? "_") == true
                privateLevel = isPrivate ? entry.level : .max
            }
            if privateLevel == .max { shown.append(entry) } else { removed.append(entry) }
        }
        return (shown, removed)
    }

    @Sendable static func restrictions(of path: String) -> [Restriction] {
        let usual = Path.join(Files.isFolder(path) ? path : Path.folder(of: path), "src")
        return [Restriction](orStopping: usual) { () throws(BuildError) in
            let book = try BookFiles(path)
            guard Files.isFile(book.summaryPath) else { return [] }
            let summary = try book.summary()
            let listed = Set(summary.shown.compactMap(\.file) + [book.notFoundPage])
            let removed = Set(summary.removed.compactMap(\.file))
            var restriction = Restriction(of: book.sources)
            restriction.hiddenText = book.config["preprocessor", "private"].exists ? [.privateSections] : []
            restriction.judge = { inner, file, _ in
                guard Path.isMarkdown(inner), !listed.contains(inner) else { return nil }
                if removed.contains(inner) { return Withholding("mdbook-private removes it") }
                // The summary has the labels of the chapters that are withheld.
                if inner == "SUMMARY.md" { return file.use == .include && removed.isEmpty ? nil : .navigation }
                return Withholding("SUMMARY.md does not list it", kind: .partial)
            }
            return [restriction]
        }
    }
}

extension SummaryEntry {
    fileprivate var file: String? {
        guard case .chapter(let address, _) = kind else { return nil }
        return Path.confined(address.before("#"))
    }
}

extension Withholding {
    static let navigation = Withholding("it is the book's navigation", kind: .draft)
}
