import OutlineBytes
import OutlineInput
import OutlineOutput
import OutlinePlan
import OutlinePlatform

/// A site in memory, whose pages are drawn when they are asked for. An address is only ever looked up among the
/// site's files, so none can reach anything else.
final class Preview: Sendable {
    struct Response {
        let status: Int
        var headers: [(String, String)]
        var body = ByteBuffer()
        /// A file that is sent from the disk in place of the body.
        var path: String?

        init(status: Int, text: String, as suffix: String = "txt") {
            (self.status, headers) = (status, [("Content-Type", MediaTypes.header(forSuffix: suffix))])
            body.append(text)
        }
    }

    private struct State {
        var files: [String: OutputFile] = [:]
        var basePath = "/"
        /// Gives the files of the edition that a URL lies in, the first time that it is asked.
        var editions: @Sendable (String) throws(BuildError) -> [OutputFile] = { _ in [] }
        /// What stopped the last build. It stands in place of every page until a build succeeds.
        var failure: String? = "Building…"
    }

    private let state = Locked(State())

    /// Takes a whole site in place of the last.
    func sink(basePath: String?, editions: @escaping @Sendable (String) throws(BuildError) -> [OutputFile])
        -> MemorySink
    {
        MemorySink { [state] files in
            let byURL = Dictionary(files.map { ($0.path, $0) }) { $1 }
            state.withLock { $0 = State(files: byURL, basePath: basePath ?? "/", editions: editions, failure: nil) }
        }
    }

    /// Takes some files, and keeps the others.
    var updatingSink: MemorySink {
        MemorySink { [state] files in
            state.withLock { for file in files { $0.files[file.path] = file } }
        }
    }

    func show(failure diagnostics: [Diagnostic]) {
        let lines = diagnostics.filter { $0.severity == .error } + diagnostics.filter { $0.severity != .error }
        let stamp = OutputFile.reloadStamp()
        state.withLock {
            $0.failure = lines.map(\.description).joined(separator: "\n\n")
            $0.files[stamp.path] = stamp
        }
    }

    func response(to target: String) -> Response {
        var state = state.withLock { $0 }
        let written = target.before("?")
        let whole = written.percentDecoded
        // The site may stand below the top of its host, and its 404 page links from there.
        let paths = [whole.after(prefix: "/"), whole.after(prefix: state.basePath.percentDecoded)].compactMap(\.self)
        let isFolder = whole.hasSuffix("/")
        let candidates = paths.flatMap { isFolder ? [$0 + SiteURL.front] : [$0, $0 + ".html"] }
        do {
            let more = try paths.map(state.editions).joined()
            self.state.withLock { for file in more where $0.files[file.path] == nil { $0.files[file.path] = file } }
            if !more.isEmpty { state = self.state.withLock { $0 } }
        } catch {
            return Response(
                status: 500, text: Self.page(showing: error.diagnostics.map(\.description).joined(separator: "\n\n")),
                as: "html")
        }
        let found = candidates.lazy.compactMap { state.files[$0] }.first
        if let failure = state.failure, found.map({ Path.suffix(of: $0.path) == "html" }) ?? true {
            return Response(status: 500, text: Self.page(showing: failure), as: "html")
        }
        if found == nil, !isFolder, paths.contains(where: { state.files[$0 + "/" + SiteURL.front] != nil }) {
            var moved = Response(status: 302, text: "")
            moved.headers.append(("Location", "./" + Path.name(of: written) + "/" + target.dropFirst(written.count)))
            return moved
        }
        if let found, let path = found.copiedPath, Files.isFile(path) {
            var response = Response(status: 200, text: "", as: Path.suffix(of: found.path))
            response.path = path
            return response
        }
        guard let file = found ?? state.files[SiteURL.notFound], let contents = try? file.contents() else {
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
