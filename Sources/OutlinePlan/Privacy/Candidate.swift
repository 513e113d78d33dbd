import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// A file, and the way in which it would be published. It is read only if a rule asks.
package final class Candidate {
    package enum Use: Sendable {
        case page
        case copy
        /// Its text, in a Markdown page.
        case include
        /// Its rows, in another outline.
        case rows
    }

    package enum Naming: Sendable, Comparable { case found, amongOthers, alone }

    /// Absolute, with its folder's symbolic links resolved as far as the input.
    let path: String
    let use: Use
    /// The real path of the input folder that led to it.
    let top: String
    let naming: Naming
    private let resolved: String
    /// A page that has been read. Until then, the rules about its contents wait.
    private(set) var page: Document?
    /// Whether it is asked about for its translation's sake. Symbolic links could lead from there back to that.
    var isOriginal = false

    /// - Parameter resolved: the real path, if the caller knows it.
    package init(_ path: String, as use: Use, within top: String, naming: Naming = .found, resolved: String? = nil) {
        (self.path, self.use, self.top, self.naming) = (path, use, top, naming)
        self.resolved = resolved ?? Files.resolved(path) ?? path
    }

    /// A source that has passed the rules about its place, and has now been read.
    package convenience init(_ source: PageSource, read document: Document) {
        self.init(
            source.absolutePath, as: .page, within: source.root.resolved, naming: source.naming,
            resolved: source.absolutePath)
        page = document
    }

    /// What it leads to, if it is a symbolic link or is reached through one.
    var target: Candidate? {
        guard resolved != path else { return nil }
        let target = Candidate(resolved, as: use, within: top, naming: naming, resolved: resolved)
        target.isOriginal = isOriginal
        return target
    }

    func overrides(_ withholding: Withholding) -> Bool {
        switch withholding.kind {
        case .firm: false
        case .draft: naming == .alone
        case .partial: use == .include
        case .skipped: naming != .found
        }
    }

    var isMarkdown: Bool { Path.isMarkdown(path) || Path.suffix(of: path) == "mdx" }

    lazy var source: Source? = try? Source(path: path, encoding: nil)
    lazy var preview = MarkdownPreview(source?.bytes ?? .empty)

    /// The file read by itself, if its suffix is that of a format.
    lazy var outline: Result<Document, Diagnostic>? = {
        guard isMarkdown || ReadOptions.Format.all.contains(where: { $0.suffixes.contains(Path.suffix(of: path)) })
        else { return nil }
        var options = ReadOptions()
        options.format = isMarkdown ? .markdown : nil
        options.objectionToInlining = { _, _ in "it has its own verdict" }
        return Result { () throws(Diagnostic) in try Document(contentsOf: path, options: options) }
    }()
}
