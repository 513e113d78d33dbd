import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlan

/// One page after an edit, ahead of the rest of the site.
package struct RedrawnPage {
    fileprivate let site: Site
    fileprivate let page: Page
    fileprivate let place: PagePlace
    /// Files that it links to, and that the site did not have.
    fileprivate let copies: [OutputFile]
    package let diagnostics: [Diagnostic]

    package var url: String { page.url }

    /// - Parameter sink: one that keeps the site's other files.
    package func emit(to sink: some Sink) throws(BuildError) {
        _ = try sink.receive { output throws(BuildError) in
            output.add(copies)
            try PageEmitter.emit([(page, place)], of: site, to: output)
            output.add(.reloadStamp())
        }
    }
}

/// What watching needs of a site.
extension Site {
    /// The folders in which a new file may become part of the site.
    package var sourceFolders: [String] {
        let named = Set(linked.sources.filter(\.isNamed).map(\.root.path))
        return Set(linked.plan.roots.map(\.path) + linked.editions.members.flatMap(\.folders)).subtracting(named)
            .sorted()
    }

    /// Every file that the site was made from, or that it looked for, apart from those that it copies.
    package var sourcePaths: [String] {
        let documents = linked.pages.flatMap { [$0.document.path] + $0.document.includedPaths }
        return documents + linked.plan.settingsPaths + linked.plan.policy.settingsPaths + linked.missingPaths
            + linked.withheld.map(\.path) + linked.editions.members.flatMap { $0.translations.map(\.path) }
    }

    package var copiedPaths: [String] { Array(linked.copies.values) }

    /// Takes one source through the stages again, and links it to the other pages as they were.
    /// - Parameter source: the resolved path of its file.
    /// - Returns: nil if that is no page, or if the edit may change the navigation or what is published.
    package func redrawing(_ source: String) -> RedrawnPage? {
        guard linked.hasOutline, linked.movedRows.isEmpty, linked.editions.members.isEmpty, !linked.metadata.showsDates,
            settings.selection.sort == nil,
            let index = linked.linkTargets.pageBySource[source]
        else { return nil }
        let old = linked.pages[index]
        guard old.url != linked.addresses.outline, old.document.isProse,
            let (new, linkedFiles) = Content.page(at: index, of: linked.sources, plan: linked.plan, settings: settings),
            new.document.title == old.document.title, new.document.metadata.elementsEqual(old.document.metadata, by: ==)
        else { return nil }
        var pages = linked.pages
        pages[index] = new
        var resolver = LinkResolver(linked.linkTargets)
        resolver.resolve(index, in: &pages, linkedFiles: linkedFiles)
        let copies = resolver.copies.values.filter { linked.copies[$0.url] == nil }
        return RedrawnPage(
            site: self, page: pages[index].translated(by: theme), place: linked.places[index],
            copies: copies.map { OutputFile(path: $0.url, copying: $0.path) },
            diagnostics: new.document.diagnostics + resolver.diagnostics)
    }
}
