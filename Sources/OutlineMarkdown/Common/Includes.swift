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
    /// - Parameter part: which part is wanted. A file may include another part of itself.
    func include(_ name: String, part: String = "", into parent: Inclusion, at place: Place) -> Inclusion? {
        func refuse(_ reason: String) -> Inclusion? {
            note(.fault("cannot include '\(name)': \(reason)", kind: "broken include"), at: place)
            return nil
        }
        guard !name.holds("://") else { return refuse("treepress does not use the network") }
        guard let resolver else { return refuse("includes need a project") }
        guard spend(0) else { return nil }
        switch resolver.include(name, from: parent.path) {
        case .failure(let fault):
            includedPaths += fault.tried
            return refuse(fault.reason)
        case .success(let file):
            includedPaths.append(file.path)
            guard !parent.trail.contains(file.path + part) else { return refuse("it includes itself") }
            guard parent.trail.count <= MarkdownLimits.includeDepth else {
                return refuse("includes are nested more than \(MarkdownLimits.includeDepth) deep")
            }
            guard spend(file.text.utf8.count) else {
                return refuse("includes add more than \(MarkdownLimits.addedBytes / 1_000_000) MB to this page")
            }
            let text = file.text.withLineFeeds
            let lines = (text.before(suffix: "\n") ?? text).pieces(between: "\n").enumerated().map {
                ($1, place.including(file.path, line: $0 + 1))
            }
            return Inclusion(path: file.path, lines: lines, trail: parent.trail + [file.path + part])
        }
    }

    func noteMissing(_ what: String, in inclusion: Inclusion, at place: Place) {
        note(.fault("cannot include \(what): \(inclusion.path) has none", kind: "broken include"), at: place)
    }
}

extension [SourceText.Line] {
    /// The lines without the front matter that starts them.
    var withoutFrontMatter: Self {
        let text = map(\.text).joined(separator: "\n")
        return Array(dropFirst(text.withBytes { (try? FrontMatter($0))?.lineCount } ?? 0))
    }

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
