import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// Where the rows of an included file go.
struct Inclusion {
    let includes: Includes
    let level: Int
    /// The line of the outermost file that led here.
    let line: Int
}

/// Inlines other OPML files, never from outside the input's folder.
final class Includes {
    enum Kind {
        case include
        /// OPML 2.0 makes a link to an OPML file an inclusion. One that cannot be inlined is still a good link.
        case link

        init?(type: ByteView) {
            guard type.spells("include") || type.spells("link") else { return nil }
            self = type.spells("link") ? .link : .include
        }
    }

    struct Target {
        /// The path as the user would type it.
        let path: String
        let resolved: String
        /// The target's folder, seen from the file that includes it.
        let relativeFolder: String
    }

    private unowned let builder: DocumentBuilder
    private let root: String
    private var chain: [(resolved: String, line: Int)]
    private var (count, bytes) = (0, 0)
    private var inlined = Set<String>()

    init(_ builder: DocumentBuilder) {
        self.builder = builder
        root = Files.resolved(Path.folder(of: builder.source.name)) ?? "/dev/null"
        chain = [(Files.resolved(builder.source.name) ?? "", 0)]
    }

    /// The file to inline, if there is one. Its row then stops being a link.
    func target(of tag: inout XMLStartTag, kind: Kind) throws(Diagnostic) -> Target? {
        guard let url = tag.attributes.first(where: { $0.name.spells("url") })?.value.trimmed, !url.isEmpty else {
            return nil
        }
        guard Address.isLocal(url) || url.has("file:") else { return nil }
        let isLink = kind == .link
        guard !isLink || url.has(".opml", at: url.count - 5) else { return nil }
        let (address, line) = (url.string, tag.line)
        func skip(_ reason: String, kind: String) -> Target? {
            if isLink { return nil }
            let message = "the include '\(address)' \(reason); it stays a link"
            builder.warn(kind: kind) { builder.source.diagnostic(.warning, message, line: line) }
            return nil
        }
        let folder = Path.folder(of: builder.source.name)
        let relative = [address, address.percentDecoded].first { Files.isFile(Path.join(folder, $0)) } ?? address
        let (path, resolved) = (Path.join(folder, relative), Files.resolved(Path.join(folder, relative)))
        let written = Path.confined(Path.join(Files.resolved(folder) ?? "", relative)) ?? ""
        guard !url.has("file:"), Path.isWithin(resolved ?? written, folder: root) else {
            return skip("is outside the input's folder, so it is not read", kind: "include outside the folder")
        }
        guard let resolved, Files.isFile(resolved) else { return skip("is missing", kind: "missing include") }
        if isLink, !followsLink(to: resolved) { return nil }
        if let reason = builder.options.objectionToInlining("/" + written, isLink) {
            return skip("is withheld: \(reason)", kind: "withheld include")
        }
        if let start = chain.firstIndex(where: { $0.resolved == resolved }) {
            let names = (chain[start...].map(\.resolved) + [resolved]).map(Path.name)
            throw builder.failure(
                "includes form a cycle: \(names.joined(separator: " → ")); remove one of them", line: line)
        }
        tag.attributes.removeAll { $0.name.spells("url") || $0.name.spells("type") }
        return Target(path: path, resolved: resolved, relativeFolder: Path.folder(of: relative))
    }

    /// Outlines that link to one another must neither multiply nor be an error.
    private func followsLink(to resolved: String) -> Bool {
        let isRepeat = resolved == chain[0].resolved || (chain.count > 1 && inlined.contains(resolved))
        let isHidden = Path.names(in: resolved).dropFirst(Path.names(in: root).count).contains { $0.hasPrefix(".") }
        return !isRepeat && !isHidden && chain.count <= Limits.includeDepth
    }

    func inline(_ target: Target, level: Int, line: Int) throws(Diagnostic) {
        let source = try Source(path: target.path, encoding: builder.options.encoding)
        (count, bytes) = (count + 1, bytes + source.bytes.count)
        guard count <= Limits.includes, bytes <= Limits.includedBytes, chain.count <= Limits.includeDepth else {
            let limits =
                "\(Limits.includes.grouped) includes, \(Limits.includeDepth) deep and \(Limits.includedBytes / 1_000_000) MB in all"
            throw builder.failure("includes multiply past the limit of \(limits)", line: line)
        }
        if inlined.insert(target.resolved).inserted { builder.document.includedPaths.append(target.path) }
        let (outer, markup, firstRow) = (builder.source, builder.markup, builder.rowCount)
        chain.append((target.resolved, chain.count > 1 ? chain[1].line : line))
        builder.source = source
        defer {
            chain.removeLast()
            (builder.source, builder.markup) = (outer, markup)
        }
        try XMLReader(
            builder, requiresOPML: true, inclusion: Inclusion(includes: self, level: level, line: chain[1].line)
        ).read()
        guard !target.relativeFolder.isEmpty else { return }
        builder.document.rewriteLocalAddresses(in: firstRow..<builder.rowCount) {
            $0.address.hasPrefix("#") ? nil : Path.join(target.relativeFolder.percentEncoded, $0.address)
        }
    }
}
