import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Another generator's kind of project, which only fills in a `SitePlan`.
package struct ProjectKind: Sendable {
    package static let all: [ProjectKind] = [.mkDocs, .mdBook, .docC, .docusaurus, .vault, .api]

    /// The word after `--from`.
    package let name: String
    let title: String
    /// Shell patterns for what stands in a project's root.
    let markers: [String]
    /// False for a vault, whose markers only stand beside its notes and are no input themselves.
    var isGenerator = true
    /// Finds a project that stands deeper in a folder.
    var findBelow: @Sendable (String) -> [String] = { _ in [] }
    /// Finds the projects that a folder's files may belong to, without listing it. The default looks for the markers.
    var findGoverning: (@Sendable (String) -> [String])?
    /// The files in a project's folder that its restrictions are read from, where the project is a folder.
    var settingsFiles: [String] = []
    /// What the project keeps back. Like `read`, it is given the marker, or the root if there is none.
    let restrictions: @Sendable (_ path: String) -> [Restriction]
    let read: @Sendable (_ path: String, PublicationPolicy) throws(BuildError) -> SitePlan

    func projects(governing folder: String) -> [String] {
        findGoverning?(folder) ?? markers.map { Path.join(folder, $0) }.filter(Files.isFile)
    }

    func isMarker(_ path: String) -> Bool {
        markers.contains { Path.matches(Path.name(of: path), pattern: $0) }
    }

    package func markers(in folder: String) -> [String] {
        guard isGenerator else { return projects(governing: folder) }
        let names = ((try? Files.names(in: folder)) ?? []).sorted()
        let fitting = markers.lazy.map { marker in names.filter { Path.matches($0, pattern: marker) } }
        return (fitting.first { !$0.isEmpty } ?? []).map { Path.tidied(Path.join(folder, $0)) }
    }

    package static func isProjectFile(_ path: String) -> Bool {
        all.contains { $0.isGenerator && $0.isMarker(path) }
    }

    /// The kind of the project whose root a folder is.
    package static func found(in folder: String) -> ProjectKind? {
        all.first { !$0.markers(in: folder).isEmpty } ?? all.first { !$0.findBelow(folder).isEmpty }
    }

    /// The project that a command means if it names none: the one in a folder, around it, or in a usual place below it.
    /// - Returns: with its path from that folder.
    package static func nearest(to folder: String) -> (kind: ProjectKind, path: String)? {
        if let kind = found(in: folder) { return (kind, ".") }
        let above = Path.names(in: Files.resolved(folder) ?? "").reversed()
        if let (steps, name) = above.enumerated().first(where: { docC.isMarker($1) }) {
            return (.docC, String(repeating: "../", count: steps + 1) + name)
        }
        return ["docs", "doc", "website", "book", "guide"].lazy.compactMap { inner in
            found(in: Path.join(folder, inner)).map { ($0, inner) }
        }.first ?? (SwiftPackage(in: folder) == nil || Files.isFolder(Path.join(folder, "docs")) ? nil : (.api, "."))
    }

    /// The kind that `--from` names, or else that of the project whose marker or root is the only input.
    static func chosen(for paths: [String], settings: Settings) throws(BuildError) -> (kind: ProjectKind, path: String)?
    {
        // Inside a catalog, "." hides the name that marks it.
        let here = paths == ["."] ? Path.name(of: Files.resolved(".") ?? "") : ""
        let paths = docC.isMarker(here) ? ["../" + here] : paths
        let mayGuess = paths.count == 1 && !settings.readsPlainFolder
        let marked = mayGuess ? all.first { $0.isGenerator && $0.isMarker(paths[0]) } : nil
        let rooted =
            mayGuess && marked == nil && settings.reading.format == nil && Files.isFolder(paths[0])
            ? found(in: paths[0]) : nil
        guard let kind = all.first(where: { $0.name == settings.projectKind }) ?? marked ?? rooted else { return nil }
        if let missing = paths.first(where: { Files.status($0) == nil }) {
            throw BuildError("there is no such file or folder", file: missing)
        }
        guard paths.count == 1 else {
            throw BuildError("name the one folder that holds the \(kind.title) project", file: paths.last ?? ".")
        }
        guard kind.isGenerator, Files.isFolder(paths[0]), !kind.isMarker(paths[0]) else { return (kind, paths[0]) }
        let own = kind.markers(in: paths[0])
        let found = own.isEmpty ? kind.findBelow(paths[0]) : own
        guard found.count < 2 else {
            throw BuildError(
                "there are several projects here; name one of \(found.joined(separator: ", "))", file: paths[0])
        }
        return (kind, found.first ?? paths[0])
    }

    /// Advice for a plain folder that stands in a project's root.
    static func hint(for paths: [String]) -> String? {
        let folder = Path.tidied(Path.join(paths[0], "..")).nonEmpty ?? "."
        guard paths.count == 1, let kind = all.first(where: { $0.isGenerator && !$0.markers(in: folder).isEmpty })
        else { return nil }
        return "this looks like part of a project of \(kind.title); to keep its navigation, addresses and Markdown, "
            + "run 'treepress build \(folder)'"
    }
}

extension [Restriction] {
    /// The restrictions, or where a project's settings cannot be read, one that stops any build of its usual folder.
    init(orStopping folder: String, _ read: () throws(BuildError) -> [Restriction]) {
        do { self = try read() } catch {
            var restriction = Restriction(of: folder)
            restriction.judge = { _, _, _ in Withholding(undecided: error.diagnostics[0]) }
            self = [restriction]
        }
    }
}
