import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// Draws what reading has only marked. It runs after cleaning, so only a renderer can bring in markup of its own.
struct Renderer: Sendable {
    struct Failure: Error { let message: String }

    /// What reading has marked.
    struct Element {
        let name: String
        let classes: String
        let text: String
        let html: String
    }

    static let all: [Renderer] = [.maths, .mindMaps, .icons]

    /// The class of the elements whose text it draws.
    let className: String
    /// Whether that is only how their classes start.
    var isPrefix = false
    /// Gives HTML with no raw line break or tab, or nil to leave the element as it is.
    var draw: @Sendable (_ source: String) throws(Failure) -> String? = { $0 }
    /// What takes the element's place, given the drawing.
    let wrap: @Sendable (Element, _ drawing: String) -> String

    /// - Returns: a warning for each source that stays as it was.
    static func render(in document: inout Document) -> [Diagnostic] {
        var failures: [(source: String, message: String)] = []
        for renderer in all where renderer.hasWork(in: document) {
            // A note stands whole and in pieces.
            var known: [String: String?] = [:]
            document.changeHTML(holding: renderer.sign) { html in
                renderer.replacingElements(in: html) { source in
                    if let drawing = known[source] { return drawing }
                    do throws(Failure) { known[source] = .some(try renderer.draw(source)) } catch {
                        known[source] = .some(nil)
                        failures.append((source, error.message))
                    }
                    return known[source] ?? nil
                }
            }
        }
        return failures.map { source, message in
            let place = document.place(ofFormula: source)
            document.add(Notice(subject: .fault("a formula that cannot be read", kind: "formula"), place: place))
            return document.warning(message, at: place, kind: "formula")
        }
    }

    fileprivate func hasWork(in document: Document) -> Bool {
        (document.isProse || document.prose.hasProseMarkup) && document.allText.find(sign) != nil
    }

    private var sign: String { " class=\"" + className + (isPrefix ? "" : "\"") }

    private func replacingElements(in html: String, by drawing: (String) -> String?) -> String {
        html.withBytes { html in
            var (changed, copied) = ("", 0)
            CleanHTML.forEachTag(in: html, startingWith: ["span class=", "div class=", "pre class="]) { tag in
                guard tag.end > copied, let classes = tag.value(of: "class", in: html),
                    isPrefix ? classes.hasPrefix(className) : classes == className,
                    let end = html.find("</\(tag.name)>", from: tag.end),
                    let start = html.upTo(tag.end).lastIndex(of: UInt8(ascii: "<")), start >= copied,
                    case let text = HTMLTag.text(of: html.part(tag.end..<end)).trimmed, let drawn = drawing(text)
                else { return }
                changed += html.part(copied..<start).string
                copied = end + tag.name.utf8.count + 3
                changed += wrap(
                    Element(name: tag.name, classes: classes, text: text, html: html.part(start..<copied).string), drawn
                )
            }
            return changed + html.part(from: copied).string
        }
    }
}

extension Transform {
    static let rendering = Transform { draft, _, _ in
        guard draft.documents.contains(where: { document in Renderer.all.contains { $0.hasWork(in: document) } }) else {
            return
        }
        let documents = draft.documents
        draft.documents = []
        let rendered = parallelMap(taking: consume documents) { _, read in
            var document = read
            let warnings = Renderer.render(in: &document)
            return (document: document, warnings: warnings)
        }
        draft.documents = rendered.map(\.document)
        // An index repeats its posts' formulas.
        draft.warnings += zip(rendered, draft.sources).filter { $1.text == nil }.flatMap(\.0.warnings)
    }
}

extension Document {
    /// Whether a script must draw some of it.
    package var hasDiagrams: Bool {
        let sign = "<pre class=\"mermaid\""
        // The text still holds what a renderer has replaced.
        return allText.find(sign) != nil
            && (self[intro.html].find(sign) != nil
                || rows.indices.contains { self[details(of: $0).note.html].find(sign) != nil })
    }

    fileprivate func place(ofFormula source: String) -> Place {
        let notice = prose.notices.first {
            if case .formula(let text) = $0.subject { text.squeezed == source.squeezed } else { false }
        }
        let opening = String(source.prefix(20))
        let row = rows.indices.first {
            self[rows[$0].title.plain].find(opening) ?? self[details(of: $0).note.plain].find(opening) != nil
        }
        return notice?.place ?? Place(line: max(row.map { Int(rows[$0].line) } ?? 1, 1))
    }
}
