extension [Page] {
    /// Gives each page of a project its breadcrumb and its neighbours in the navigation.
    mutating func place(in project: Project, siteTitle: String) {
        func link(to entry: NavigationEntry) -> Page.Link {
            let url = entry.page.map { project.files[$0].url }
            return Page.Link(title: entry.label ?? "", path: url ?? project.outlineURL, id: url == nil ? entry.id : nil)
        }
        let front = Page.Link(title: siteTitle, path: project.homeURL)
        for index in indices { self[index].breadcrumb = [front] }
        var above: [NavigationEntry] = []
        var previous: (page: Int, link: Page.Link)?
        for (position, entry) in project.navigation.enumerated() where entry.isListed {
            above.removeLast(above.count - Swift.min(entry.level, above.count))
            defer { above.append(entry) }
            guard let page = entry.page, self[page].entry == nil, self[page].path != project.outlineURL else {
                continue
            }
            self[page].entry = position
            self[page].breadcrumb += above.map(link)
            self[page].previous = previous?.link
            if let previous { self[previous.page].next = link(to: entry) }
            previous = (page, link(to: entry))
        }
    }
}
