import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Why a file is not published.
package struct Withholding: Sendable {
    package enum Kind: Sendable {
        /// No command publishes it.
        case firm
        /// Naming it alone publishes it.
        case draft
        /// Its generator gives it no address, but lets pages include it.
        case partial
        /// A folder passes over it. Naming it publishes it.
        case skipped
    }

    package let kind: Kind
    /// It follows "withheld: ".
    package let reason: String
    /// An error if a rule that may withhold the file cannot be evaluated, or a warning if that settles it.
    package internal(set) var diagnostic: Diagnostic?

    package init(_ reason: String, kind: Kind = .firm) { (self.reason, self.kind) = (reason, kind) }

    init(undecided error: Diagnostic) { (reason, kind, diagnostic) = (error.message, .firm, error) }

    /// What to tell someone who named the file.
    package func refusal(of path: String) -> Diagnostic {
        if let diagnostic, diagnostic.severity == .error { return diagnostic }
        return Diagnostic(.error, "this is withheld: \(reason)", file: path)
    }
}

/// A file that the policy has kept back.
package struct WithheldFile: Sendable {
    /// As the user would type it.
    package let path: String
    package let absolutePath: String
    /// Where an earlier build may have published it.
    package let urls: [String]
    package let withholding: Withholding
    /// What it would have been, if that is a page.
    package private(set) var source: PageSource?

    package init(path: String, url: String, _ withholding: Withholding) {
        (self.path, absolutePath, urls, self.withholding) = (path, Files.resolved(path) ?? path, [url], withholding)
    }

    package init(_ source: PageSource, _ withholding: Withholding) {
        (path, absolutePath, self.withholding) = (source.path, source.absolutePath, withholding)
        let place = Path.join(source.root.prefix, source.inner)
        let usual = [true, false].flatMap {
            [SiteURL.of(stem: Path.droppingSuffix(place), asFolder: $0), SiteURL.of(markdown: place, asFolder: $0)]
        }
        urls =
            [source.url, place, source.url.before(suffix: ".html").map { $0 + ".md" } ?? ""].filter { !$0.isEmpty }
            + usual
        self.source = source
    }
}

extension [WithheldFile] {
    /// What to say of an input of which these are all the pages. It gives the commonest reason.
    package func errorOfNothingLeft(in input: String) -> Diagnostic? {
        let groups = Dictionary(grouping: self, by: \.withholding.reason)
        guard let file = self.max(by: { groups[$0.withholding.reason]!.count < groups[$1.withholding.reason]!.count })
        else { return nil }
        let others =
            count > 1 ? ", and \((count - 1).counting("other file")) \(count > 2 ? "are" : "is") withheld too" : ""
        let advice = file.withholding.kind == .skipped ? "; --include PATTERN publishes such files" : ""
        let message =
            "there is nothing to publish: \(file.path) is withheld (\(file.withholding.reason)\(advice))\(others)"
        return Diagnostic(.error, message, file: input)
    }

    /// Whether one would have been published at a path from the top of the site.
    package func holds(pageAt path: String) -> Bool {
        guard let url = Path.confined(path) else { return false }
        return contains { $0.urls.contains(where: [url, url + ".html", Path.join(url, SiteURL.front)].contains) }
    }

    /// Each once, since one setting that cannot be evaluated bears on many files.
    package var diagnostics: [Diagnostic] {
        var seen = Set<String>()
        return compactMap(\.withholding.diagnostic).filter { seen.insert($0.description).inserted }
    }
}
