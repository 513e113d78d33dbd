import OutlineBytes
import OutlineCmark

/// Text from another file, line by line with its true places, on its way into the source.
struct Inclusion {
    let path: String
    var lines: [SourceText.Line]
    /// The includes on the way here, each as its file and the part that it takes.
    let trail: [String]
}

extension MarkdownParser {
    /// The source, as the outermost of the inclusions.
    func inclusion(of source: SourceText) -> Inclusion { Inclusion(path: path, lines: source.lines, trail: trail) }

    /// Reads a file for an include, or says why it cannot.
    /// - Parameters:
    ///   - part: which part is wanted. A file may include another part of itself.
    ///   - choose: gives the lines of that part, or nil after saying why there are none.
    func include(
        _ name: String, part: String = "", into parent: Inclusion, at place: Place,
        choose: (IncludedFile) -> [IncludedFile.Line]? = { $0.allLines }
    ) -> Inclusion? {
        guard let (file, trail) = open(name, part: part, from: parent.path, after: parent.trail, at: place),
            let lines = choose(file), spend(onInclude: lines.reduce(0) { $0 + $1.text.utf8.count + 1 }, at: place)
        else { return nil }
        return Inclusion(path: file.path, lines: lines.map { ($0, place.including(file.path, line: $1)) }, trail: trail)
    }

    /// The file that an include or embed names, and the trail that then leads to it.
    func open(_ name: String, part: String, from holder: String, after trail: [String], at place: Place)
        -> (file: IncludedFile, trail: [String])?
    {
        func refuse(_ reason: String) -> (file: IncludedFile, trail: [String])? {
            noteBrokenInclude("cannot include '\(name)': \(reason)", at: place)
            return nil
        }
        guard !name.holds("://") else { return refuse("treepress does not use the network") }
        guard let resolver else { return refuse("includes need a project") }
        guard spend(onInclude: 0, at: place) else { return nil }
        switch resolver.include(name, from: holder) {
        case .failure(let fault):
            includedPaths += fault.tried
            return refuse(fault.reason)
        case .success(let file):
            includedPaths.append(file.path)
            let step = part.isEmpty ? file.path : file.path + "#" + part
            guard !trail.contains(step) else { return refuse("it includes itself") }
            guard trail.count <= MarkdownLimits.includeDepth else {
                return refuse("includes are nested more than \(MarkdownLimits.includeDepth) deep")
            }
            return (file, trail + [step])
        }
    }

    func spend(onInclude bytes: Int, at place: Place) -> Bool {
        if spend(bytes) { return true }
        let limit = MarkdownLimits.addedBytes / 1_000_000
        noteBrokenInclude("includes add more than \(limit) MB to this page, so the rest are left out", at: place)
        return false
    }

    func noteMissing(_ what: String, in file: IncludedFile, at place: Place) {
        noteBrokenInclude("cannot include \(what): \(file.path) has none", at: place)
    }

    /// Files that include each other meet the same fault by many ways.
    func noteBrokenInclude(_ message: String, at place: Place) {
        guard brokenIncludes.insert("\(place.line) \(message)").inserted else { return }
        note(.fault(message, kind: "broken include"), at: place)
    }
}

extension IncludedFile {
    /// The number of lines that its front matter takes.
    var frontMatterLineCount: Int { index(named: "front matter") { text.withBytes { FrontMatter($0).lineCount } } }
    var linesAfterFrontMatter: [Line] { lines(min(frontMatterLineCount, lineCount)..<lineCount) }
}

extension [IncludedFile.Line] {
    /// The lines without the indentation that all of them with any words share.
    var dedented: Self {
        let margins = filter { !$0.text.trimmed.isEmpty }.map(\.text.indentation)
        let shared = margins.reduce(margins.first ?? "") { String(zip($0, $1).prefix { $0 == $1 }.map(\.0)) }
        return map { ($0.text.after(prefix: shared) ?? "", $0.number) }
    }
}

extension [SourceText.Line] {
    /// The lines in the place of an include that stood alone on its line.
    func indented(by indentation: String) -> Self { map { (indentation + $0.text, $0.place) } }
}

extension Extension {
    /// A link in included text may start from its own file.
    static let includedAddresses = Extension(tree: { root, parser in
        guard !parser.includedPaths.isEmpty || parser.source.text.holds("@site/") else { return }
        root.forEachNode { node in
            guard case let key = node.isElement("img") ? "src" : "href", let address = node[key],
                case let path = address.before("#"), !path.isEmpty, !path.holds(":"),
                case let origin = parser.source.place(ofLine: node.line).includedPath ?? parser.path,
                let moved = parser.resolver?.address(of: path.percentDecoded, in: origin, from: parser.path)
            else { return }
            node[key] = moved + address.dropFirst(path.count)
        }
    })
}
