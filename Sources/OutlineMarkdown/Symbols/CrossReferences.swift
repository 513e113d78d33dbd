import OutlineBytes

/// `[text][identifier]`, which leads to a symbol or a heading on any page. Reading gives it an address that stands for
/// the identifier, since only a later stage knows which page has that.
package enum CrossReferences {
    package enum Kind: String, CaseIterable {
        /// In a declaration. Most types are another package's.
        case type
        /// `[text][identifier]`
        case labelled
        /// `[identifier][]`
        case bare
    }

    package static let start = "#tp:symbol:"

    static func address(ofType id: String) -> String? { start + "type:" + id.percentEncoded }

    package static func parts(of address: String) -> (kind: Kind, identifier: String)? {
        address.after(prefix: start)?.cut(at: ":").flatMap { kind, id in
            Kind(rawValue: kind).map { ($0, id.percentDecoded) }
        }
    }

    static func isIdentifier(_ text: ByteView) -> Bool {
        (text.at(0).isLetter || text.at(0) == "_" || text.at(0) >= 0x80)
            && text.allSatisfy { $0.isLetterOrDigit || $0 >= 0x80 || "_.-".utf8.contains($0) }
    }

    /// The text with each such reference as an inline link, unless the text defines its label.
    static func linking(_ text: ByteView) -> String {
        guard text.find("][") != nil else { return text.string }
        let lines = text.string.pieces(between: "\n")
        let defined = Set(lines.compactMap { $0.trimmed.after(prefix: "[")?.cut(at: "]:")?.before.lowercased() })
        var (fences, isOpen) = (FenceTracker(), false)
        return lines.map { line in
            line.withBytes { line in
                if line.trimmed.isEmpty { isOpen = false }
                return fences.isCode(line) || line.trimmed.has(">>>")
                    ? line.string : linking(line, defined: defined, isOpen: &isOpen)
            }
        }.joined(separator: "\n")
    }

    /// - Parameter isOpen: whether a link's text has begun on an earlier line.
    private static func linking(_ line: ByteView, defined: Set<String>, isOpen: inout Bool) -> String {
        var (linked, copied, index) = ("", 0, 0)
        // Nil for a bracket that opens no link, as in `rows[0]`.
        var opens: [Int?] = isOpen ? [0] : []
        while index < line.count {
            switch line[index] {
            case UInt8(ascii: "\\"): index += 1
            case UInt8(ascii: "`"):
                let end = line.skip(from: index) { $0 == "`" }
                index = (line.find(line.part(index..<end).string, from: end).map { $0 + end - index } ?? end) - 1
            case UInt8(ascii: "["):
                let before = line.at(index - 1)
                opens.append(
                    before.isLetterOrDigit || "]!)".utf8.contains(before) || line.at(index + 1) == "^" ? nil : index + 1
                )
            case UInt8(ascii: "]"):
                guard let first = opens.popLast() ?? nil, line.at(index + 1) == "[",
                    case let end = line.offset(of: "]", from: index + 1),
                    end < line.count
                else { break }
                let (isBare, words) = (end == index + 2, line.part(first..<index).string)
                let label = isBare ? words : line.part(index + 2..<end).string
                let identifier = label.replacingEach("`", with: "")
                guard identifier.withBytes(isIdentifier), !defined.contains(label.lowercased()) else { break }
                let kind = isBare ? Kind.bare : .labelled
                linked +=
                    line.part(copied..<index + 1).string + "(\(start)\(kind.rawValue):\(identifier.percentEncoded))"
                (copied, index) = (end + 1, end)
            default: break
            }
            index += 1
        }
        isOpen = opens.contains { $0 != nil }
        return linked + line.part(from: copied).string
    }
}

extension Extension {
    static let crossReferences = Extension(
        signs: ["]["],
        source: { source, _ in
            let linked = source.text.withBytes(CrossReferences.linking).pieces(between: "\n")
            source.lines = zip(linked, source.lines).map { ($0, $1.place) }
        },
        tree: { root, _ in
            // Indented code is known only now.
            root.forEachBlock { code in
                guard code.isMarker("code"), code.text.holds("](" + CrossReferences.start) else { return }
                let pieces = code.text.pieces(between: "](" + CrossReferences.start)
                code.text =
                    pieces[0]
                    + pieces.dropFirst().map { piece in
                        let (address, rest) = piece.cut(at: ")") ?? ("", piece)
                        return "][\(address.after(prefix: "labelled:")?.percentDecoded ?? "")]" + rest
                    }.joined()
            }
        })
}
