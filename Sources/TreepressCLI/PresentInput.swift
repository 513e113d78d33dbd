import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// Finds what a folder already has to publish, for `init`.
enum PresentInput {
    /// Files with these suffixes are more often a program's settings, data or output.
    private static let doubtfulSuffixes = ["yaml", "yml", "html", "htm", "xml", "txt"]
    /// Every repository has these.
    private static let usualNames = [
        "readme", "license", "licence", "changelog", "contributing", "code_of_conduct", "security", "agents", "package",
    ]

    /// - Returns: what should follow `treepress build`, or nil if there is nothing.
    static func arguments(in folder: String) throws(Diagnostic) -> String? {
        if let (kind, path) = ProjectKind.nearest(to: folder.nonEmpty ?? ".") {
            return try argument(naming: path) + " --from " + kind.name
        }
        if (try? Files.names(in: Path.join(folder, "docs")))?.isEmpty == false { return "docs" }
        let names = ((try? Files.names(in: folder.nonEmpty ?? ".")) ?? []).sorted()
        let outlines = names.filter { isOutline(Path.join(folder, $0)) }
        guard outlines.count < 2 else {
            let message = "there are several outlines here; name one of \(outlines.joined(separator: ", "))"
            throw Diagnostic(.error, message, file: folder.nonEmpty ?? ".")
        }
        guard let name = outlines.first else { return nil }
        return try argument(naming: name)
    }

    /// The language of the API that the project in a folder documents.
    static func language(in folder: String) -> Workflow.Language? {
        guard let (kind, path) = ProjectKind.nearest(to: folder.nonEmpty ?? ".") else { return nil }
        if ["docc", "api"].contains(kind.name) { return SwiftPackage(in: folder) == nil ? nil : .swift }
        let settings = kind.markers(in: Path.tidied(Path.join(folder, path)).nonEmpty ?? ".").compactMap {
            try? Files.read($0)
        }
        return settings.contains { $0.string.holds("mkdocstrings") } ? .python : nil
    }

    /// A file's name as one word of a shell's command.
    static func argument(naming name: String) throws(Diagnostic) -> String {
        // A workflow would run the one, and break at the other.
        guard !name.holds("${{"), !name.contains(where: \.isNewline) else {
            throw Diagnostic(.error, "a workflow cannot name this file; rename it", file: name)
        }
        let path = name.hasPrefix("-") ? "./" + name : name
        let isPlain = path.utf8.allSatisfy { $0.isLetterOrDigit || "._-/".utf8.contains($0) }
        return isPlain ? path : "'" + path.replacingEach("'", with: "'\\''") + "'"
    }

    private static func isOutline(_ path: String) -> Bool {
        let (name, suffix) = (Path.name(of: path), Path.suffix(of: path))
        guard !Path.isHidden(name), !doubtfulSuffixes.contains(suffix),
            !usualNames.contains(Path.droppingSuffix(name).lowercased()),
            ReadOptions.Format.all.contains(where: { $0.suffixes.contains(suffix) }),
            let document = try? Document(contentsOf: path)
        else { return false }
        return document.hasOutlineShape && document.marks.withholding == nil
    }
}
