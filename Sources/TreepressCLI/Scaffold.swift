import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform
import OutlineTheme

/// `init` and `theme`, which write files for the user to own.
enum Scaffold {
    static func writeTheme(in folder: String) -> Bool {
        let files = BuiltInFiles.themePaths.map { ($0, BuiltInFiles.bytes(of: $0)?.string ?? "") }
        return write(
            files, in: folder, next: "Delete the files that you will not change, and build with --theme \(folder)")
    }

    /// Where there is a site or an outline already, only the workflow is written.
    /// - Parameter path: a folder, or the outline to publish.
    static func writeStarter(at path: String, host: Workflow.Host?) -> Bool {
        let folder = Files.isFile(path) ? Path.folder(of: path) : path
        let input: String?
        do {
            input =
                folder == path
                ? try PresentInput.arguments(in: folder) : try PresentInput.argument(naming: Path.name(of: path))
        } catch {
            Console.printError(error.description)
            return false
        }
        let remotes = (try? Files.read(Path.join(folder, ".git/config")))?.string ?? ""
        let host = host ?? (remotes.holds("gitlab") && !remotes.holds("github") ? .gitlab : .github)
        let workflow = Workflow(
            host: host, arguments: input ?? "docs --strict", language: PresentInput.language(in: folder)
        ).file
        let place = isHere(folder) ? "" : " in that folder"
        let next = "Set the variable TREEPRESS_REPOSITORY, and try\(place): treepress serve \(input ?? "docs")"
        return write((input == nil ? starter : []) + [workflow], in: folder, next: next)
    }

    private static func isHere(_ folder: String) -> Bool { ["", "."].contains(folder) }

    /// Writes all the files, or none if any exists.
    private static func write(_ files: [(path: String, text: String)], in folder: String, next: String) -> Bool {
        if let taken = files.map({ Path.join(folder, $0.path) }).first(where: {
            Files.status($0, followingLinks: false) != nil
        }) {
            Console.printError(
                Diagnostic(.error, "this exists already, so nothing was written; choose another folder", file: taken)
                    .description)
            return false
        }
        do {
            for (name, text) in files {
                let path = Path.join(folder, name)
                try Files.makeFolders(Path.folder(of: path))
                try text.withBytes { bytes throws(FileError) in try Files.create(path, contents: bytes) }
            }
        } catch {
            Console.printError(Diagnostic(.error, "cannot write here: \(error.reason)", file: error.path).description)
            return false
        }
        let place = isHere(folder) ? "here" : "in \(folder)"
        Console.printError("Wrote \(files.count.counting("file")) \(place). \(next)")
        return true
    }

    private static let starter = [
        (
            "docs/treepress.json",
            "{\n  \"version\": \(Settings.fileVersion),\n  \"order\": [\"getting-started.md\"]\n}\n"
        ),
        (
            "docs/index.md",
            "# My site\n\nEach file in `docs` becomes a page. Begin with [Getting started](getting-started.md).\n"
        ),
        (
            "docs/getting-started.md",
            """
            # Getting started

            Headings and list items fold, and the filter finds them all. There are [plans](plans.opml) too.

            ## Preview

            ```sh
            treepress serve docs
            ```

            Open the address that it prints. The page reloads when you save.

            ## Publish

            1. On GitHub, in the repository's settings, under **Pages**, choose **GitHub Actions** as the source.
            2. Under **Variables**, set `TREEPRESS_REPOSITORY` to the address of the repository that releases treepress.
            3. Push to the default branch.

            """
        ),
        (
            "docs/plans.opml",
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <opml version="2.0">
              <head><title>Plans</title></head>
              <body>
                <outline text="Start a site" _complete="true"/>
                <outline text="Make it mine" _complete="false" _note="Any outliner's export works here.">
                  <outline text="Replace these pages" _complete="false"/>
                </outline>
              </body>
            </opml>

            """
        ),
    ]
}
