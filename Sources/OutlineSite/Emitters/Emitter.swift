import OutlineInput
import OutlineOutput
import OutlinePlatform
import OutlineSearch

/// Streams one kind of file from a site. It reads the site and its theme, and changes neither.
struct Emitter: Sendable {
    /// What pages name comes before them, so that a folder that is being updated has no page that names a missing file.
    static let all: [Emitter] = [
        .theme, .copies, .sideBySide(.search, .pages, .llmsText), .redirects, .markdownCopies, .versionList, .feeds,
        .inventory, .notFoundPage,
    ]

    let emit: @Sendable (Site, Output) throws(BuildError) -> Void

    /// For those that never want the same URL. Each keeps the cores busy while another can use only one.
    private static func sideBySide(_ emitters: Emitter...) -> Emitter {
        Emitter { site, output throws(BuildError) in
            let results = parallelMap(count: emitters.count, if: site.linked.hasOutline) { index in
                Result { () throws(BuildError) in try emitters[index].emit(site, output) }
            }
            for result in results { try result.get() }
        }
    }
}

extension Emitter {
    static let theme = Emitter { site, output in
        // All editions share them.
        let top = Output(output, under: "")
        top.add(site.assets.files + (top.has(".nojekyll") ? [] : [OutputFile(path: ".nojekyll", text: "")]))
        if let sidebar = site.sidebar { output.add(sidebar.script) }
    }

    /// The files that pages link to, and those that the project copies or spells out.
    static let copies = Emitter { site, output in
        // A link may lead into an earlier build, whose catalogue would not fit this one's index.
        let copies = site.linked.copies.filter { $0.key != RankedIndex.cataloguePath || !site.linked.hasOutline }
        output.add(copies.sorted(by: <).map { OutputFile(path: $0.key, copying: $0.value) })
        output.add(site.linked.addresses.generatedFiles.sorted(by: <).map { OutputFile(path: $0.key, text: $0.value) })
    }

    static let pages = Emitter { site, output throws(BuildError) in
        let linked = site.linked
        var placed = linked.ownPages.map {
            (page: linked.pages[$0], place: linked.hasOutline ? linked.places[$0] : nil)
        }
        // It takes longest, and so starts first.
        if let whole = linked.wholePage { placed.insert((whole, nil), at: 0) }
        try PageEmitter.emit(placed, of: site, to: output)
        if let whole = linked.wholePage { PageEmitter.redirectFormerContinuations(of: whole, in: site, to: output) }
    }
}
