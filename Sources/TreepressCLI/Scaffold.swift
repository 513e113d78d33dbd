import OutlineBytes
import OutlineInput
import OutlinePlatform
import OutlineSite

/// `init` and `theme`, which write files for the user to own.
enum Scaffold {
    static func writeTheme(in folder: String) -> Bool {
        let files = ThemeFiles.builtIn.map { ($0.path, $0.contents.string) }
        return write(
            files, in: folder, next: "Delete the files that you will not change, and build with --theme \(folder)")
    }

    static func writeStarter(in folder: String) -> Bool {
        write(starter, in: folder, next: "Try: treepress build \(Path.join(folder, "docs")) --watch")
    }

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
        Console.printError("Wrote \(files.count.counting("file")) in \(folder.isEmpty ? "." : folder). \(next)")
        return true
    }

    private static let starter = [
        (
            "docs/treepress.json",
            "{\n  \"version\": \(Configuration.version),\n  \"order\": [\"getting-started.md\"]\n}\n"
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
            treepress build docs --watch
            ```

            Open `site/index.html`. It reloads when you save.

            ## Publish

            1. In the repository's settings, under **Pages**, choose **GitHub Actions** as the source.
            2. Under **Variables**, set `TREEPRESS_REPOSITORY` to the git URL that you got treepress from.
            3. Push to `main`.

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
        (".github/workflows/pages.yml", workflow),
    ]

    private static let workflow = """
        name: Publish
        on:
          push:
            branches: [main]
          workflow_dispatch:
        permissions:
          contents: read
          pages: write
          id-token: write
        concurrency:
          group: pages
        jobs:
          publish:
            runs-on: ubuntu-latest
            container: swift:6.3
            environment:
              name: github-pages
              url: ${{ steps.deployment.outputs.page_url }}
            steps:
              - uses: actions/checkout@v4
              - name: Install treepress
                env:
                  SOURCE: ${{ vars.TREEPRESS_REPOSITORY }}
                run: |
                  apt-get update && apt-get install -y make
                  git clone --depth 1 "${SOURCE:?set the variable TREEPRESS_REPOSITORY to the git URL of treepress}" "$RUNNER_TEMP/treepress"
                  make -C "$RUNNER_TEMP/treepress" install
              - id: pages
                uses: actions/configure-pages@v5
              - name: Build
                env:
                  BASE_URL: ${{ steps.pages.outputs.base_url }}
                run: treepress build docs -o site --strict --diagnostics github --base-url "$BASE_URL"
              - uses: actions/upload-pages-artifact@v3
                with:
                  path: site
              - id: deployment
                uses: actions/deploy-pages@v4

        """
}
