import OutlineBytes

/// Reads one XML file: strictly, and if that fails, strictly again after a repair.
///
/// The root element decides between the streaming OPML reader and a tree for the other formats.
final class XMLReader: XMLHandler {
    private let builder: DocumentBuilder
    private let requiresOPML: Bool
    private let inclusion: Inclusion?
    private var opml: OPMLReader?
    private var tree: XMLTree?
    private var rdf: RDFXMLParser?

    init(_ builder: DocumentBuilder, requiresOPML: Bool, inclusion: Inclusion? = nil) {
        (self.builder, self.requiresOPML, self.inclusion) = (builder, requiresOPML, inclusion)
    }

    func read() throws(Diagnostic) {
        if let expander = XMLEntityExpander(builder) { builder.source = try expander.expanded() }
        let source = builder.source
        guard source.opening.utf8.first == UInt8(ascii: "<") else {
            let others = ReadOptions.Format.all.filter { $0 != .opml && $0 != .xml }.map(\.name)
            let message =
                "this is not \(requiresOPML ? "OPML" : "XML"), which starts with '<'; "
                + "name its format with --from \(others.joined(separator: "|"))"
            throw source.diagnostic(.error, message, offset: source.bytes.skipSpaces(from: 0))
        }
        let undo = builder.checkpoint()
        do { try XMLStream.parse(source.bytes, of: source, handler: self) } catch {
            guard case .malformed(let fault) = error else { throw error.diagnostic }
            if Self.isWebPage(source.bytes) { throw webPageError }
            undo()
            (opml, tree, rdf) = (nil, nil, nil)
            guard let repaired = XMLRepair(source, builder: builder).run() else { throw fault }
            do { try XMLStream.parse(repaired.view, of: source, handler: self) } catch { throw error.diagnostic }
        }
        opml?.finish()
        if let rdf { return try SKOSReader(rdf.graph, builder: builder).read() }
        guard let tree else { return }
        tree.finish()
        if tree.name(of: 0) == "html", !XMLDialect.isBike(tree) { throw webPageError }
        try XMLTreeReader(tree, builder: builder).read()
    }

    private static func isWebPage(_ bytes: ByteView) -> Bool {
        let start = bytes.upTo(1024).string.lowercased()
        let has = { (word: String) in start.withBytes { $0.find(word) != nil } }
        return ["<!doctype html", "<html", "<!doctype netscape"].contains(where: has) && !has("<opml") && !has("<map")
    }

    private var webPageError: Diagnostic {
        builder.failure(
            "this is a web page, not an outline; perhaps a sign-in or error page was saved in its place", line: 1)
    }

    func start(_ tag: inout XMLStartTag) throws(Diagnostic) {
        if let opml { return try opml.start(&tag) }
        if let rdf { return try rdf.start(&tag) }
        if tree == nil {
            if tag.name.spells("opml") {
                opml = OPMLReader(builder, namespaces: tag.namespaces, inclusion: inclusion)
                return
            }
            if requiresOPML, !tag.name.spells("html") {
                throw builder.failure("this is not OPML: its root element is <\(tag.name.string)>", line: tag.line)
            }
            if requiresOPML { throw webPageError }
            if tag.name.spells("rdf"), SKOSReader.suits(builder.source.bytes) {
                rdf = RDFXMLParser(builder)
                return try rdf!.start(&tag)
            }
            tree = XMLTree(builder)
        }
        try tree?.start(&tag)
    }

    func end() throws(Diagnostic) {
        try opml?.end()
        tree?.end()
        rdf?.end()
    }

    func text(_ bytes: ByteView) throws(Diagnostic) {
        opml?.text(bytes)
        rdf?.text(bytes)
        try tree?.text(bytes)
    }
}

extension XMLStream.Fault {
    fileprivate var diagnostic: Diagnostic {
        switch self {
        case .final(let diagnostic), .malformed(let diagnostic): diagnostic
        }
    }
}
