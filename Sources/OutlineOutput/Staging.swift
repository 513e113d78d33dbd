import OutlineBytes
import OutlinePlatform

/// Where changed files wait until all are written, each under a number.
///
/// A folder that the site does not have yet is built whole there and moved once, which spares a move for each file.
struct Staging: Sendable {
    struct Entry: Sendable {
        /// The path in the site.
        let path: String
        /// Nil for a file that stays someone else's.
        let hash: String?
        /// Nil if the output has the file already.
        let number: Int?
    }

    /// Making a file takes longer the more its folder has, so the numbers are spread over folders of this many.
    private static let filesPerFolder = 32

    let path: String
    private(set) var numbersTaken = 0
    private let output: String
    /// For each folder that is new or within a new one: the outermost such, and where that waits.
    private var newFolders: [String: (top: String, staged: String)] = [:]

    init(in output: String) { (self.output, path) = (output, Path.join(output, ".treepress-staging")) }

    /// - Parameter missing: folders that the output lacks, each after those above it.
    mutating func prepare(missing: [String]) throws(FileError) {
        try Files.makeFolders(path)
        guard !missing.allSatisfy(isNew) else { return }
        // Where case is ignored, two spellings are one folder, which only one move could make.
        let spellings = Dictionary(grouping: Set(missing + newFolders.keys)) { $0.lowercased() }
        for folder in missing where !isNew(folder) {
            let place = Path.join(path, "-\(newFolders.count + 1)")
            let own = spellings[folder.lowercased()]?.count == 1 ? (folder, place) : nil
            guard let (top, staged) = newFolders[Path.folder(of: folder)] ?? own else { continue }
            if let inner = folder.after(prefix: top) { try Files.makeFolders(staged + inner) }
            newFolders[folder] = (top, staged)
        }
    }

    /// - Returns: the first of them.
    mutating func takeNumbers(_ count: Int) -> Int {
        defer { numbersTaken += count }
        return numbersTaken
    }

    func isNew(_ folder: String) -> Bool { newFolders[folder] != nil }

    func place(of file: String, numbered number: Int) -> String {
        newFolders[Path.folder(of: file)].flatMap { top, staged in file.after(prefix: top).map { staged + $0 } }
            ?? Path.join(folder(of: number), String(number))
    }

    /// The same, with the folder made that it needs.
    func makePlace(of file: String, numbered number: Int) throws(FileError) -> String {
        let place = place(of: file, numbered: number)
        if !isNew(Path.folder(of: file)) { try Files.makeFolders(Path.folder(of: place)) }
        return place
    }

    private func folder(of number: Int) -> String { Path.join(path, String(number / Self.filesPerFolder)) }

    /// Moves files into the output in order. A new folder goes with its first.
    func move(_ files: [(path: String, number: Int)]) throws(FileError) {
        var moved = Set<String>()
        for (file, number) in files {
            let folder = newFolders[Path.folder(of: file)].flatMap { file.after(prefix: $0.top) == nil ? nil : $0 }
            let (target, staged) = folder ?? (file, place(of: file, numbered: number))
            if moved.insert(target).inserted { try Files.move(staged, to: Path.join(output, target)) }
        }
    }

    /// Removes what this build or a killed one left.
    func clear() {
        guard Files.status(path, followingLinks: false)?.kind == .folder else { return }
        for name in (try? Files.names(in: path)) ?? [] where Int(name) != nil {
            Files.removeWithContents(Path.join(path, name))
        }
        Files.removeFolderIfEmpty(path)
    }
}
