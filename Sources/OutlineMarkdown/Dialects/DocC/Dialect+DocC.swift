import OutlineBytes
import OutlineCmark
import OutlineSymbols

extension Dialect {
    package static func docC(symbols: SymbolPages? = nil) -> Dialect {
        let first: [Extension] = [.bareAddresses, .directives] + (symbols.map { [.symbolPages($0)] } ?? [])
        let rest: [Extension] = [
            .tabSets, .docLinks, .asides, .termLists, .tableSpans, .catalogImages,
            .strikethrough(allowsSingle: true), .drawnFences, .unrunFences, .foreignHTML, .wrappedCJK,
        ]
        return Dialect(name: "docc", extensions: first + rest, anchors: .docC, curlsPunctuation: true)
    }
}

extension AnchorStyle {
    /// Capitals stay, punctuation goes, and each run of spaces and dashes becomes a hyphen.
    package static let docC = AnchorStyle { text in
        let punctuation: [Unicode.GeneralCategory] = [
            .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation, .initialPunctuation,
            .finalPunctuation, .otherPunctuation,
        ]
        return text.keeping { "-–—".unicodeScalars.contains($0) ? " " : $0 }.words.joined(separator: "-").keeping {
            $0 != "-" && ($0 == "`" || punctuation.contains($0.properties.generalCategory)) ? nil : $0
        }
    }
}

extension Extension {
    /// `<doc:Article#Heading>` and ``` ``Symbol`` ```.
    fileprivate static let docLinks = Extension(
        signs: ["doc:", "``"],
        flags: { text in
            var (offsets, index) = ([Int](), 0)
            while case let start = text.offset(of: "`", from: index), start < text.count {
                index = text.skip(from: start) { $0 == "`" }
                let end = text.skip(from: index) { !$0.isSpace && $0 != "`" }
                guard index - start == 2, end > index, text.has("``", at: end), text.at(end + 2) != "`" else {
                    continue
                }
                offsets.append(start)
                index = end + 2
            }
            return offsets
        },
        inline: { place, _ in
            guard place.rest.isFlagged, place.rest.has("``", at: 1), let end = place.rest.find("``", from: 3) else {
                return nil
            }
            let path = place.rest.part(3..<end).string
            let name = path.pieces(between: "/").last!.before("-").nonEmpty ?? path
            return (.inline("code", ["_symbol": path], [.text(name)]), place.offset + end + 2)
        },
        tree: { root, parser in
            let title = root.children.first { $0.headingLevel == 1 }
            root.walk { node in
                if node === title { return false }
                if let path = node["_symbol"] {
                    parser.resolve(node, symbolLink: path)
                } else if let written = node["href"]?.percentDecoded.after(prefix: "``")?.before(suffix: "``") {
                    parser.resolve(node, docLink: written)
                } else if let written = node["href"]?.after(prefix: "doc:")?.percentDecoded {
                    parser.resolve(node, docLink: written)
                }
                return true
            }
        })

    /// `> Note: …`, where any words may stand before the colon, and `- Note: …`.
    fileprivate static let asides = Extension(
        signs: [">", ": "],
        tree: { root, _ in
            let kinds = ["note", "tip", "important", "warning", "experiment", "bug", "attention", "todo"]
            root.forEachBlock { node in
                let item = node.isElement("ul") && node.children.count == 1 ? node.children[0] : nil
                guard node.isElement("blockquote") || item != nil, case let opening = (item ?? node).openingText else {
                    return
                }
                let (tag, rest) = opening?.text.cut(at: ":") ?? ("", "")
                let kind = kinds.first { $0 == tag.lowercased() }
                guard item == nil || kind != nil else { return }
                let isTag =
                    !tag.isEmpty && tag.utf8.count <= 80 && !tag.holds("\n") && !tag.holds(".") && !rest.hasPrefix("//")
                if isTag { opening?.text = rest }
                node.become(.admonition(kind ?? "note", title: isTag ? [.text(tag)] : nil, (item ?? node).children))
            }
        })

    /// `- term Name: its meaning`.
    fileprivate static let termLists = Extension(
        signs: ["term ", "Term "],
        tree: { root, _ in
            root.forEachBlock { list in
                guard list.isElement("ul"),
                    list.children.allSatisfy({ $0.openingText?.text.lowercased().hasPrefix("term ") == true })
                else { return }
                let parts = list.children.flatMap { item -> [Node] in
                    let paragraph = item.children[0]
                    paragraph.children[0].text = String(paragraph.children[0].text.dropFirst(5))
                    let colon = paragraph.children.firstIndex { $0.kind == .text && $0.text.holds(":") }
                    var term = Array(paragraph.children[..<(colon ?? paragraph.children.count)])
                    paragraph.children.removeFirst(term.count)
                    if let (before, after) = paragraph.children.first?.text.cut(at: ":") {
                        term.append(.text(before))
                        paragraph.children[0].text = after
                    }
                    return [.block("dt", [:], term), .block("dd", [:], item.children)]
                }
                list.become(.block("dl", [:], parts))
            }
        })

    /// An image is named without its folder, and perhaps without its suffix, `@2x` or `~dark`.
    fileprivate static let catalogImages = Extension(
        signs: ["![", "@Image"],
        tree: { root, parser in
            root.walk { node in
                guard node.isElement("img"), let name = node["src"]?.percentDecoded,
                    let light = parser.resolver?.target(named: "image:" + name, from: parser.path)
                else { return true }
                (node["src"], node["width"]) = (light.address, light.width.map(String.init))
                guard let dark = parser.resolver?.target(named: "dark:" + name, from: parser.path) else {
                    return false
                }
                let image = Node.inline("img")
                image.become(node)
                image.line = node.line
                let source = Node.inline("source", ["srcset": dark.address, "media": "(prefers-color-scheme: dark)"])
                node.become(.inline("picture", [:], [source, image]))
                return false
            }
        })
}

extension MarkdownParser {
    fileprivate func resolve(_ code: Node, symbolLink written: String) {
        let (name, fragment) = written.cut(at: "#") ?? (written, "")
        let page = symbolPage(at: name, for: code)
        guard let address = symbolPages == nil ? resolver?.target(named: name, from: path)?.address : page?.link else {
            if symbolPages == nil { note(.unrendered("a link to a symbol of the code"), at: code) }
            return
        }
        let anchor = fragment.isEmpty ? "" : "#" + AnchorStyle.docC.name(fragment).percentEncoded
        code.become(
            .inline(
                "a", ["href": address + anchor], [.inline("code", [:], page.map { [.text($0.title)] } ?? code.children)]
            ))
    }

    fileprivate func resolve(_ link: Node, docLink written: String) {
        let (name, fragment) = written.cut(at: "#") ?? (written, "")
        let isBare = link.plainText.hasPrefix("doc:")
        let symbol = name.isEmpty ? nil : symbolPage(at: name, for: link, warns: false)
        let target =
            resolver?.target(named: name, from: path) ?? symbol.map { NamedTarget(address: $0.link, title: $0.title) }
        // A heading of the same page may be named as if it were an article.
        let own = fragment.isEmpty && target == nil ? resolver?.target(named: "", from: path)?.headings[name] : nil
        guard let address = own == nil ? target?.address : "" else {
            let fault = Notice.Subject.fault(
                "broken link '\(written)': there is no such article or public symbol", kind: "broken symbol link")
            note(
                symbolPages == nil ? .unrendered("a <doc:> link to a symbol, a tutorial or a missing article") : fault,
                at: link)
            return link.become(.inline("", [:], isBare ? [.text(name.pieces(between: "/").last!)] : link.children))
        }
        let anchor = AnchorStyle.docC.name(own == nil ? fragment : name)
        link["href"] = address + (anchor.isEmpty ? "" : "#" + anchor.percentEncoded)
        if isBare {
            link.children = [.text(own ?? (anchor.isEmpty ? target?.title : target?.headings[anchor]) ?? fragment)]
        }
    }
}
