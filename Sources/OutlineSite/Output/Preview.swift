import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A site in memory, whose pages are drawn when they are asked for. An address is only ever looked up among the
/// site's files, so none can reach anything else.
package final class Preview: Sendable {
    package struct Response {
        package let status: Int
        package var headers: [(String, String)]
        package var body = ByteBuffer()

        package init(status: Int, text: String, as suffix: String = "txt") {
            (self.status, headers) = (status, [("Content-Type", MediaTypes.header(forSuffix: suffix))])
            body.append(text)
        }
    }

    private struct State {
        var files: [String: OutputFile] = [:]
        var basePath = "/"
        /// What stopped the last build. It stands in place of every page until a build succeeds.
        var failure: String? = "Building…"
    }

    private let state = Locked(State())

    package init() {}

    package func show(_ site: Site) throws(BuildError) {
        let files = Dictionary(try site.files().map { ($0.path, $0) }) { $1 }
        state.withLock { $0 = State(files: files, basePath: site.project.basePath ?? "/", failure: nil) }
    }

    package func show(_ page: RedrawnPage) {
        state.withLock { for file in page.files { $0.files[file.path] = file } }
    }

    package func show(failure diagnostics: [Diagnostic]) {
        let lines = diagnostics.filter { $0.severity == .error } + diagnostics.filter { $0.severity != .error }
        let stamp = Site.stamp()
        state.withLock {
            ($0.failure, $0.files[stamp.path]) = (lines.map(\.description).joined(separator: "\n\n"), stamp)
        }
    }

    package func response(to target: String) -> Response {
        let state = state.withLock { $0 }
        let written = target.before("?")
        let whole = written.percentDecoded
        // The site may stand below the top of its host, and its 404 page links from there.
        let paths = [whole.after(prefix: "/"), whole.after(prefix: state.basePath.percentDecoded)].compactMap(\.self)
        let isFolder = whole.hasSuffix("/")
        let candidates = paths.flatMap { isFolder ? [$0 + Project.frontURL] : [$0, $0 + ".html"] }
        let found = candidates.lazy.compactMap { state.files[$0] }.first
        if let failure = state.failure, found.map({ Path.suffix(of: $0.path) == "html" }) ?? true {
            return Response(status: 500, text: Self.page(showing: failure), as: "html")
        }
        if found == nil, !isFolder, paths.contains(where: { state.files[$0 + "/" + Project.frontURL] != nil }) {
            var moved = Response(status: 302, text: "")
            moved.headers.append(("Location", "./" + Path.name(of: written) + "/" + target.dropFirst(written.count)))
            return moved
        }
        guard let file = found ?? state.files[Project.notFoundURL], let contents = try? file.contents() else {
            return Response(status: 404, text: Self.missingPage + Self.awaitingPage, as: "html")
        }
        guard found != nil else { return Response(status: 404, text: contents.string + Self.awaitingPage, as: "html") }
        var response = Response(status: 200, text: "", as: Path.suffix(of: file.path))
        response.body = contents
        return response
    }

    private static let missingPage = """
        <!doctype html>
        <html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>treepress</title>
        <p>The site has no such page.</p>

        """
    private static let awaitingPage = """
        <script>
        setInterval(async () => (await fetch(location.href)).status === 404 || location.reload(), 400);
        </script>

        """

    /// It loads itself again as soon as it would no longer be the same.
    private static func page(showing failure: String) -> String {
        """
        <!doctype html>
        <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>treepress</title>
        <meta name="color-scheme" content="light dark">
        <body style="font: 1rem/1.5 system-ui, sans-serif; max-width: 50rem; margin: 10vh auto; padding: 0 1rem">
        <main><h1>The site is not built</h1>
        <pre role="alert" style="white-space: pre-wrap; border-left: 4px solid #d33; padding-left: 1rem">\(Escaping.html(failure))</pre>
        <p>This page comes back by itself after the next good build.</p></main>
        <script>
        setInterval(async () => {
          const answer = await fetch(location.href);
          const next = new DOMParser().parseFromString(await answer.text(), "text/html").querySelector("pre");
          if (answer.status !== 500 || next.textContent !== document.querySelector("pre").textContent) location.reload();
        }, 400);
        </script></body></html>

        """
    }
}
