import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Another generator's kind of project, which only fills in a `SitePlan`.
package struct ProjectKind: Sendable {
    package static let all: [ProjectKind] = [.mkDocs, .mdBook, .docC, .docusaurus, .vault]

    /// The word after `--from`.
    package let name: String
    let title: String
    /// Shell patterns for what stands in a project's root.
    let markers: [String]
    /// Whether naming that file or folder is enough to choose this kind.
    var isChosenByMarker = true
    /// Finds a project that stands deeper in a folder.
    var findBelow: @Sendable (String) -> [String] = { _ in [] }
    /// Reads the project from its marker, or from its root if it has none.
    let read: @Sendable (_ path: String, Settings) throws(BuildError) -> SitePlan

    private func isMarker(_ path: String) -> Bool {
        markers.contains { Path.matches(Path.name(of: path), pattern: $0) }
    }

    private func markers(in folder: String) -> [String] {
        ((try? Files.names(in: folder)) ?? []).filter(isMarker).sorted().map { Path.tidied(Path.join(folder, $0)) }
    }

    package static func isProjectFile(_ path: String) -> Bool {
        all.contains { $0.isChosenByMarker && $0.isMarker(path) }
    }

    /// The kind of the project whose root a folder is.
    package static func found(in folder: String) -> ProjectKind? {
        all.first { !$0.markers(in: folder).isEmpty } ?? all.first { !$0.findBelow(folder).isEmpty }
    }

    static func chosen(for paths: [String], named name: String?) throws(BuildError) -> (ProjectKind, path: String)? {
        let marked = paths.count == 1 ? all.first { $0.isChosenByMarker && $0.isMarker(paths[0]) } : nil
        guard let kind = all.first(where: { $0.name == name }) ?? marked else { return nil }
        if let missing = paths.first(where: { Files.status($0) == nil }) {
            throw BuildError("there is no such file or folder", file: missing)
        }
        guard paths.count == 1 else {
            throw BuildError("name the one folder that holds the \(kind.title) project", file: paths.last ?? ".")
        }
        guard kind.isChosenByMarker, Files.isFolder(paths[0]), !kind.isMarker(paths[0]) else { return (kind, paths[0]) }
        let own = kind.markers(in: paths[0])
        let found = own.isEmpty ? kind.findBelow(paths[0]) : own
        guard found.count < 2 else {
            throw BuildError(
                "there are several projects here; name one of \(found.joined(separator: ", "))", file: paths[0])
        }
        return (kind, found.first ?? paths[0])
    }

    /// Advice for a plain folder that is, or stands in, a project's root.
    static func hint(for paths: [String]) -> String? {
        guard paths.count == 1 else { return nil }
        for folder in [paths[0], Path.tidied(Path.join(paths[0], "..")).nonEmpty ?? "."] {
            guard
                let kind = all.first(where: {
                    ($0.isChosenByMarker || folder == paths[0]) && !$0.markers(in: folder).isEmpty
                })
            else { continue }
            return "this looks like a project of \(kind.title); to keep its navigation, addresses and Markdown, "
                + "run 'treepress build \(folder) --from \(kind.name)'"
        }
        return nil
    }
}
