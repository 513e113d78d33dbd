import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The way from emitters to a sink. Files pass through as soon as they are made, from any core, and each URL only once.
package final class Output: Sendable {
    /// The input that each URL comes from. Some file systems ignore case, and a site should be the same on all of them.
    private let origins: Locked<[String: String?]>
    private let faults: Locked<[Diagnostic]>
    /// The folder of the site that files go into.
    private let prefix: String
    private let take: @Sendable ([OutputFile]) -> [Diagnostic]

    private init(take: @escaping @Sendable ([OutputFile]) -> [Diagnostic]) {
        (self.take, origins, faults, prefix) = (take, Locked([:]), Locked([]), "")
    }

    /// The same output, for files that go into a folder of the site, or to its top for an empty one.
    package init(_ other: Output, under prefix: String) {
        (take, origins, faults, self.prefix) = (other.take, other.origins, other.faults, prefix)
    }

    /// - Parameter take: does the sink's work with some files, and gives what went wrong.
    /// - Throws: all that went wrong, once every file has been tried.
    static func run(
        _ emit: (Output) throws(BuildError) -> Void, take: @escaping @Sendable ([OutputFile]) -> [Diagnostic]
    ) throws(BuildError) {
        let output = Output(take: take)
        try emit(output)
        // A full disk fails every file alike, and once is enough to say so.
        var said = Set<String>()
        let faults = output.faults.withLock { $0 }.filter { fault in
            said.insert(fault.message.hasPrefix(BuildError.cannotWrite) ? fault.message : fault.description).inserted
        }
        guard faults.isEmpty else { throw BuildError(faults) }
    }

    /// Whether some file has taken the URL.
    package func has(_ url: String) -> Bool {
        origins.withLock { $0.keys.contains(Path.join(prefix, url).lowercased()) }
    }

    package func add(_ file: OutputFile) { add([file]) }

    package func add(_ files: [OutputFile]) {
        let new = (prefix.isEmpty ? files : files.map { $0.moved(under: prefix) }).filter(claimURL)
        guard !new.isEmpty else { return }
        let found = take(new)
        faults.withLock { $0 += found }
    }

    /// - Returns: whether the file is the first to want its URL.
    private func claimURL(of file: OutputFile) -> Bool {
        let url = file.path.lowercased()
        let earlier: String?? = origins.withLock { origins in
            if let earlier = origins[url] { return earlier }
            origins.updateValue(file.origin, forKey: url)
            return .none
        }
        guard let earlier else { return true }
        // An asset's name holds its hash, so two of one name are the same.
        if Path.name(of: Path.folder(of: file.path)) == OutputFile.assetFolder { return false }
        let owners = [earlier, file.origin].map { $0 ?? "treepress itself" }
        let message = "\(owners[0]) and \(owners[1]) both want the URL '\(file.path)'; rename one"
        faults.withLock { $0.append(Diagnostic(.error, message, file: file.origin ?? owners[0])) }
        return false
    }
}
