import OutlineBytes
import OutlineCompare
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// `--since`. Nothing is kept of the earlier version but a mark on the rows that differ from it.
extension [ReadSource] {
    /// - Parameter earlier: a file, a folder or a git revision.
    mutating func markChanges(since earlier: String, in plan: SitePlan, reader: SourceReader) throws(BuildError) {
        let compared = indices.filter {
            self[$0].document != nil && self[$0].withholding == nil && self[$0].source.text == nil
        }
        let sources = compared.map { self[$0].source }
        let olds = try Self.files(of: sources, in: earlier, plan: plan)
        let changes = parallelMap(count: compared.count) { [self] position in
            Result { () throws(Diagnostic) -> [RowChange] in
                guard let new = self[compared[position]].document else { return [] }
                guard let (name, bytes) = olds[position], bytes.contains(where: { !$0.isSpace }) else {
                    return new.rows.map { _ in .added }
                }
                return Comparison(from: try reader.read(sources[position], from: bytes, named: name), to: new).changes
            }
        }
        for (index, result) in zip(compared, changes) {
            guard var document = self[index].document else { continue }
            do { document.mark(try result.get()) } catch {
                throw BuildError(
                    "--since cannot read \(earlier)'s version: \(error.message)", file: self[index].source.path)
            }
            self[index].result = .success(document)
        }
    }

    private static func files(of sources: [PageSource], in earlier: String, plan: SitePlan) throws(BuildError)
        -> [(name: String, bytes: [UInt8])?]
    {
        func read(_ path: String) -> (String, [UInt8])? {
            (try? Files.read(path)).map { (path, $0.withView(Array<UInt8>.init)) }
        }
        if Files.isFolder(earlier) {
            // It may be a copy of the folder of pages, or of the whole project.
            return sources.map { source in
                let inner = [source.inner, Path.join(Path.name(of: source.root.resolved), source.inner)]
                return inner.map { Path.join(earlier, $0) }.first(where: Files.isFile).flatMap(read)
            }
        }
        if Files.status(earlier) != nil {
            guard sources.count == 1, let file = read(earlier) else {
                throw BuildError(
                    "--since takes a readable file for one input, and else a folder or a git revision", file: earlier)
            }
            return [file]
        }
        let (top, git) = (plan.roots[0].resolved, Git(in: plan.roots[0].resolved))
        guard let commit = try git.commit(named: earlier) else {
            let message =
                "--since '\(earlier)' is no file, and no revision of this repository; in a shallow clone, run 'git fetch --unshallow --tags'"
            throw BuildError(message, file: plan.inputName)
        }
        let contents = try git.files(sources.map { Path.relative($0.absolutePath, from: top) }, at: commit)
        return zip(sources, contents).map { source, bytes in bytes.map { (source.path, $0) } }
    }
}
