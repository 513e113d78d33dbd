import OutlinePlan

/// A CI job that fetches this release of treepress, checks it, and publishes a site.
struct Workflow {
    enum Host: String, CaseIterable { case github, gitlab }

    let host: Host
    /// What follows `treepress build`.
    let arguments: String
    /// What the project's API reference needs.
    var language: Language?

    enum Language { case swift, python }

    private var preparation: String? {
        language.map {
            $0 == .swift ? SwiftPackage.command + " || true # It fails on test targets." : "pip install griffe"
        }
    }

    private var command: String { "build " + arguments + (language == .swift ? " --symbols .build" : "") }

    var file: (path: String, text: String) {
        host == .github ? (".github/workflows/pages.yml", gitHub) : (".gitlab-ci.yml", gitLab)
    }

    /// Shell lines that leave the command in `$tools/bin`.
    private func installing(indent: Int) -> String {
        """
        : "${TREEPRESS_REPOSITORY:?set this variable to the address of the repository that releases treepress}"
        release="${TREEPRESS_REPOSITORY%.git}/releases/download/v$TREEPRESS_VERSION"
        archive="treepress-$TREEPRESS_VERSION-linux-$(uname -m).tar.gz"
        tools=$(mktemp -d)
        curl --fail --silent --show-error --location --output-dir "$tools" -O "$release/$archive" -O "$release/SHA256SUMS"
        (cd "$tools" && grep " $archive$" SHA256SUMS | sha256sum --check --strict)
        tar -xzf "$tools/$archive" -C "$tools" --strip-components 1
        """.split(separator: "\n").joined(separator: "\n" + String(repeating: " ", count: indent))
    }

    private var gitHub: String {
        """
        name: Publish
        on:
          push:
            branches: ["**"]
          workflow_dispatch:
        permissions:
          contents: read
          pages: write
          id-token: write
        jobs:
          publish:
            if: github.ref_name == github.event.repository.default_branch
            concurrency:
              group: pages
            runs-on: ubuntu-latest
            environment:
              name: github-pages
              url: ${{ steps.deployment.outputs.page_url }}
            steps:
              - uses: actions/checkout@v7
                with:
                  fetch-depth: 0 # Versions and dates need the history.\(preparation.map { "\n      - run: " + $0 } ?? "")
              - name: Install treepress
                env:
                  TREEPRESS_REPOSITORY: ${{ vars.TREEPRESS_REPOSITORY }}
                  TREEPRESS_VERSION: \(Treepress.version)
                run: |
                  \(installing(indent: 10))
                  echo "$tools/bin" >>"$GITHUB_PATH"
              - id: pages
                uses: actions/configure-pages@v6
              - name: Build
                env:
                  BASE_URL: ${{ steps.pages.outputs.base_url }}
                run: |
                  treepress \(command) -o site --diagnostics github --base-url "$BASE_URL"
              - uses: actions/upload-pages-artifact@v5
                with:
                  path: site
              - id: deployment
                uses: actions/deploy-pages@v5

        """
    }

    private var gitLab: String {
        """
        pages:
          image: \(language.map { $0 == .swift ? "swift:latest" : "python:3" } ?? "buildpack-deps:stable-scm")
          variables:
            GIT_DEPTH: "0" # Versions and dates need the history.
            TREEPRESS_VERSION: \(Treepress.version)
          script:\(language == .swift ? "\n    - apt-get update && apt-get install -y curl" : "")\(preparation.map { "\n    - " + $0 } ?? "")
            - |
              \(installing(indent: 6))
              "$tools/bin/treepress" \(command) -o public --base-url "$CI_PAGES_URL"
          artifacts:
            paths: [public]
          rules:
            - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

        """
    }
}
