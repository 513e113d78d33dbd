import Mustache
import OutlineOutput
import OutlinePlan

extension Emitter {
    /// The page that a host shows for a missing address, where the site's own is known and the project has none.
    static let notFoundPage = Emitter { site, output in
        let linked = site.linked
        let translation = site.theme.translation(for: linked.language)
        guard let template = translation.templates.notFound, linked.copies[SiteURL.notFound] == nil,
            !linked.sources.contains(where: \.isNotFoundPage)
        else { return }
        let home = linked.pages.first { $0.url == linked.addresses.home } ?? linked.pages[0]
        var variables = SharedPageValues(site, root: linked.addresses.root(from: SiteURL.notFound)).variables
        variables += PageEmitter.languageVariables(linked.language, guessedFrom: home, strings: translation.strings)
        output.add(OutputFile(path: SiteURL.notFound) { [variables] in template.render(.object(variables), to: $0) })
    }
}
