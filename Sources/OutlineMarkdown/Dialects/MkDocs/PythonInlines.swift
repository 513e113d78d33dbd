import OutlineBytes
import OutlineCmark

extension Extension {
    /// `{ #id .class name="value" }` after a link or an image, or at the end of a block.
    /// - Parameter isEnabled: whether the project has the extension. Without it, only what is nothing else is read.
    static func attributeLists(isEnabled: Bool) -> Extension {
        Extension(
            signs: ["{"],
            inline: { place, _ in AttributeList.marker(at: place, takesAnyName: isEnabled) },
            tree: { root, _ in
                root.forEachNode { parent in
                    guard parent.children.contains(where: { $0.isMarker("attributes") }) else { return }
                    for (owner, marker) in zip(parent.children, parent.children.dropFirst())
                    where owner.kind == .element {
                        guard let list = marker.attributeList else { continue }
                        list.apply(to: owner)
                        marker.become(.text(""))
                        if owner["href"] == "", let id = owner["id"] { owner.become(.anchor(id)) }
                    }
                    let isOnOwnLine = parent.children.dropLast().last.map { $0.text.hasSuffix("\n") } ?? true
                    guard parent.isElement("p") ? isOnOwnLine : parent.isBlock else { return }
                    // The braces of `f(x){y}` are part of its words.
                    let isApart = parent.children.dropLast().last?.text.utf8.last?.isSpace == true
                    parent.takeLastAttributeList { isApart || !$0.pairs.isEmpty }
                }
            })
    }

    /// `++ctrl+c++`.
    static let keys = Extension(
        signs: ["++"],
        inline: { place, _ in
            let rest = place.rest.upTo(100)
            guard rest.has("++"), !place.text.at(place.offset - 1).isLetterOrDigit, let end = rest.find("++", from: 3)
            else { return nil }
            let names = rest.part(2..<end).string.pieces(between: "+")
            guard
                names.allSatisfy({
                    $0 != $0.unquoted
                        || (!$0.isEmpty && $0.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "-" || $0 == "_" })
                })
            else { return nil }
            let keys = names.flatMap { name -> [Node] in
                let words = name.replacingEach("-", with: " ").words.map(\.withCapital).joined(separator: " ")
                let label = name != name.unquoted ? name.unquoted : keyLabels[name.lowercased()] ?? words
                return [.text("+"), .inline("kbd", [:], [.text(label)])]
            }
            return (.inline("span", ["class": "keys"], Array(keys.dropFirst())), place.offset + end + 2)
        })

    private static let keyLabels = [
        "control": "Ctrl", "command": "Cmd", "delete": "Del", "escape": "Esc", "arrow-up": "↑", "arrow-down": "↓",
        "arrow-left": "←", "arrow-right": "→", "up": "↑", "down": "↓", "left": "←", "right": "→", "plus": "+",
        "minus": "-", "period": ".", "comma": ",", "slash": "/", "backslash": "\\", "question": "?", "equal": "=",
        "grave": "`", "semicolon": ";", "colon": ":", "windows": "Win", "bracket-left": "[", "bracket-right": "]",
    ]

    /// `*[HTML]: its meaning`, which explains the word wherever the page uses it.
    static let abbreviations = Extension(
        signs: ["*["],
        block: { line, _ in
            guard line.text.has("*["), let (word, meaning) = line.text.part(from: 2).unflagged.cut(at: "]:"),
                !word.isEmpty, !word.holds("]")
            else { return nil }
            let node = Node.marker("abbreviation")
            (node["_word"], node["_meaning"]) = (word, meaning.trimmed)
            return BlockMatch(node, length: line.text.count)
        },
        tree: { root, _ in
            var meanings: [String: String] = [:]
            root.forEachBlock { parent in
                for node in parent.children { if let word = node["_word"] { meanings[word] = node["_meaning"] } }
                parent.children.removeAll { $0.isMarker("abbreviation") }
            }
            let lengths = Set(meanings.keys.map(\.utf8.count)).sorted(by: >)
            let leads = Set(meanings.keys.map { $0.utf8.first! })
            root.replaceInText { text in
                var (found, index) = ([(Range<Int>, Node)](), 0)
                while index < text.count {
                    let starts = leads.contains(text[index]) && !text.at(index - 1).isLetterOrDigit
                    let length =
                        !starts
                        ? nil
                        : lengths.first {
                            index + $0 <= text.count && !text.at(index + $0).isLetterOrDigit
                                && meanings[text.part(index..<index + $0).string] != nil
                        }
                    if let length, case let word = text.part(index..<index + length).string {
                        found.append(
                            (index..<index + length, .inline("abbr", ["title": meanings[word]], [.text(word)])))
                    }
                    index += length ?? 1
                }
                return found
            }
        })

    /// `#!python print()` names the language of a piece of code, and is no part of it.
    static let inlineCodeLanguages = Extension(
        signs: ["`#!"],
        tree: { root, _ in
            root.forEachNode { node in
                guard node.isElement("code"), let (language, code) = node.plainText.after(prefix: "#!")?.cut(at: " "),
                    language.utf8.allSatisfy({ $0.isLetterOrDigit || $0 == "+" })
                else { return }
                (node["class"], node.children) = ("language-" + language, [.text(code)])
            }
        })

    /// Python-Markdown allows spaces in the address of a link to a file.
    static let spacedAddresses = Extension(
        signs: ["]("],
        tree: { root, _ in
            root.replaceInText { text in
                var (found, index) = ([(Range<Int>, Node)](), 0)
                while let middle = text.find("](", from: index) {
                    let end = text.upTo(middle + 300).offset(of: ")", from: middle)
                    let open = text[index..<middle].lastIndex { $0 == "[" }
                    index = middle + 2
                    guard let open, text.at(end) == ")", case let address = text.part(middle + 2..<end).string,
                        address.holds(" "), address.holds("."), !address.holds("\n")
                    else { continue }
                    let (label, isImage) = ([Node.text(text.part(open + 1..<middle).string)], text.at(open - 1) == "!")
                    let link = Node.inline(
                        isImage ? "img" : "a", [isImage ? "src" : "href": address.trimmed.asAddress], label)
                    found.append((open - (isImage ? 1 : 0)..<end + 1, link))
                    index = end + 1
                }
                return found
            }
        })

    /// What a plugin would have replaced stays as it was written, as code.
    static var pluginSyntax: Extension {
        Extension(
            signs: [":::", "{* ", "[TOC]", "[toc]"],
            block: { line, _ in
                // Each page lists its contents anyway.
                if line.text.spells("[toc]") { return BlockMatch(.block("", ["_spills": ""]), length: 5) }
                let isSample = line.text.has("{* ") && line.text.string.hasSuffix("*}")
                guard isSample || (line.text.has(":::") && line.text.part(from: 3).trimmed.at(0).isLetter) else {
                    return nil
                }
                var length = line.rest.line().count
                while !isSample, line.rest.has("\n  ", at: length) {
                    length += line.rest.line(from: length + 1).count + 1
                }
                let code = CodeBlock.make(line.rest.upTo(length).unflagged, info: "text")
                code["_unrendered"] = isSample ? "the code sample '{* … *}'" : "the generated reference ':::'"
                return BlockMatch(code, length: length)
            },
            tree: { root, parser in parser.noteUnrendered(in: root) })
    }
}

extension MarkdownParser {
    /// Reports the nodes that a rule marked, now that their lines are known.
    func noteUnrendered(in root: Node) {
        root.forEachNode { node in
            guard let what = node["_unrendered"] else { return }
            note(.unrendered(what), at: node)
            node["_unrendered"] = nil
        }
    }
}
