import CKaTeX
import OutlineBytes
import OutlineHTML
import OutlinePlatform

extension Renderer {
    /// TeX as MathML, which browsers draw themselves.
    static let maths = Renderer(
        className: "arithmatex",
        draw: { source throws(Failure) in
            let signs = [
                ("$$", "$$", true), ("\\[", "\\]", true), ("\\(", "\\)", false), ("$`", "`$", false), ("$", "$", false),
            ]
            let found = signs.lazy.compactMap { open, close, isDisplay in
                source.after(prefix: open)?.before(suffix: close).map { ($0, isDisplay) }
            }
            let (tex, isDisplay) = found.first ?? (source, true)
            return MathML.tidied(try KaTeX.mathML(of: tex, isDisplay: isDisplay), source: source)
        },
        wrap: { "<\($0.name) class=\"formula\">\($1)</\($0.name)>" })
}

private struct KaTeX: @unchecked Sendable {
    private static let longest = 20_000
    /// Starting one takes a tenth of a second, so each is kept for the next thread.
    private static let idle = Locked([KaTeX]())

    private let engine: OpaquePointer

    static func mathML(of tex: String, isDisplay: Bool) throws(Renderer.Failure) -> String {
        func failure(_ reason: String) -> Renderer.Failure {
            Renderer.Failure(message: "this formula shows as its source: " + reason.squeezed.shortened(to: 100))
        }
        guard tex.utf8.count <= longest else { throw failure("it is over \(longest.grouped) bytes long") }
        guard let katex = idle.withLock({ $0.popLast() }) ?? tp_katex_open().map(KaTeX.init) else {
            throw failure("this treepress was built without KaTeX")
        }
        defer { idle.withLock { $0.append(katex) } }
        var hasSucceeded = false
        let answer = String(cString: tp_katex_render(katex.engine, tex, tex.utf8.count, isDisplay, &hasSucceeded))
        guard hasSucceeded else {
            throw failure((answer.after(prefix: "KaTeX parse error: ") ?? answer).before(" at position"))
        }
        return answer
    }
}
