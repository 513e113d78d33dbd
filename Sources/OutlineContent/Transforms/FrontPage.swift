import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

extension Transform {
    /// Makes a front page where the project's own is a template or a program, from what is published.
    static let frontPage = Transform { draft, plan, settings in
        let own = draft.sources.firstIndex { $0.url == SiteURL.front }
        // "Home" is a label in the navigation, and says nothing as a heading.
        if let own, let title = plan.metadata.title, plan.shape == .project, !draft.documents[own].prose.hasOwnTitle,
            ["home", "index", "readme"].contains(draft.documents[own].title.lowercased())
                || draft.documents[own].metadata(named: "template") != nil
        {
            draft.documents[own].title = title
        }
        let isTaken = plan.assets[SiteURL.front] != nil || plan.redirects.contains { $0.origin == SiteURL.front }
        guard plan.makesFrontPage, !settings.putsOutlineFirst,
            own.map({ draft.documents[$0].isDrawnByTemplate }) ?? !isTaken
        else { return }
        do throws(Diagnostic) { try FrontPage(plan: plan, own: own).add(to: &draft) } catch {
            draft.warnings.append(error)
        }
    }
}

extension Document {
    fileprivate var isDrawnByTemplate: Bool {
        metadata(named: "template").map { !["main.html", "base.html", "blog.html"].contains($0) } ?? false
    }
}

private struct FrontPage {
    private static let mostSections = 9

    let plan: SitePlan
    /// The page whose text follows what is made.
    let own: Int?

    func add(to draft: inout Draft) throws(Diagnostic) {
        let source = own.map { draft.sources[$0] } ?? plan.frontPageSource
        var options = ReadOptions()
        (options.format, options.prose.policy) = (.markdown, plan.prose.policy)
        var document = try Document(bytes: text(for: source, in: draft).utf8, name: source.path, options: options)
        let message =
            "the front page is a template or a program, which is not run, so one is made from the site's title and sections"
        guard let own else {
            if let path = plan.frontPageProgram {
                draft.warnings.append(Diagnostic(.warning, message, file: path, line: 1))
            }
            draft.sources.append(source)
            return draft.documents.append(document)
        }
        draft.warnings.append(Diagnostic(.warning, message, file: source.path, line: 1))
        let written = Page(draft.documents[own], url: source.url, language: nil)
        if written.titleEnd > 0, written.document.title.lowercased() != "home" {
            let html = Page(document, url: source.url, language: nil).html()
            draft.documents[own].open(with: html, underFirstRow: true)
        } else {
            document.close(with: written.html())
            document.adoptFields(of: written.document)
            draft.documents[own] = document
        }
        draft.documents[own].set("home", as: "layout")
    }

    /// Markdown that has only front matter.
    private func text(for source: PageSource, in draft: Draft) -> String {
        func object(_ members: KeyValuePairs<String, String?>) -> String {
            members.compactMap { key, value in value?.nonEmpty.map { "\(key): \(Escaping.json.quoted($0))" } }
                .joined(separator: ", ")
        }
        let sections = sections(of: draft).map { label, page in
            let summary =
                draft.documents[page].marks.isNoindex ? "" : draft.documents[page].summary(readsFirstRow: true)
            return (label: label, link: "/" + draft.sources[page].url.percentEncoded, summary: summary)
        }
        let logo = plan.metadata.appearance.headerColour == nil ? plan.metadata.logo : nil
        let hero = object([
            "name": plan.metadata.title ?? Document.title(forFileName: Path.name(of: plan.roots[0].boundary)),
            "tagline": plan.metadata.description?.asMarkdown,
            "image": logo.map { $0.holds("//") ? $0 : "/" + $0.percentEncoded },
        ])
        let actions = sections.prefix(1).map { "{\(object(["text": $0.label, "link": $0.link]))}" }
        let features = sections.map {
            "{\(object(["title": $0.label.asMarkdown, "details": $0.summary.asMarkdown, "link": $0.link]))}"
        }
        return
            "---\nhero: {\(hero), actions: [\(actions.joined())]}\nfeatures: [\(features.joined(separator: ", "))]\n---\n"
    }

    /// The pages that the header links to, or else the top entries of the navigation, each with its first page.
    private func sections(of draft: Draft) -> [(label: String, page: Int)] {
        let linked = plan.frame.header.compactMap { link -> (label: String, page: Int)? in
            guard let path = link.address.flatMap({ Path.confined($0.percentDecoded) }),
                let page = draft.sources.firstIndex(where: { [path, Path.join(path, SiteURL.front)].contains($0.url) }),
                page != own
            else { return nil }
            return (link.label ?? draft.documents[page].title, page)
        }
        guard linked.count < 3 else { return Array(linked.prefix(Self.mostSections)) }
        let entries = draft.navigation.removingPages { $0 == own || draft.documents[$0].marks.isUnlisted }
        let tops = entries.indices.filter { entries[$0].level == 0 }.compactMap { position in
            entries.firstPage(from: position).map { (entries[position].label ?? draft.documents[$0].title, $0) }
        }
        return Array(tops.prefix(Self.mostSections))
    }
}
