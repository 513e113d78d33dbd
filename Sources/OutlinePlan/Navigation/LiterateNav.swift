import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown

extension NavigationFileKind {
    static let literateNav = NavigationFileKind(
        plugin: "literate-nav", fileName: { $0["nav_file"].text ?? "SUMMARY.md" },
        read: { path, options, file throws(BuildError) in
            guard let path else { return }
            file.items = try NavigationItem.listed(at: path).nonEmpty
            file.listsIndexFirst = options["implicit_index"].bool == true
        },
        items: { nav, hasTopFile in
            guard nav.exists, !hasTopFile else { return nil }
            return NavigationItem.all(in: nav) {
                $0.text.flatMap { $0.holds("*") && !$0.holds("://") ? .pattern($0) : nil }
            }
        })
}

extension NavigationItem {
    fileprivate static func listed(at path: String) throws(BuildError) -> [NavigationItem] {
        let source: Source
        do { source = try Source(path: path, encoding: nil) } catch { throw BuildError([error]) }
        do { return nesting(try NavigationListItem.all(in: source.bytes), of: source) } catch {
            throw BuildError([source.diagnostic(.error, error.message, line: error.line)])
        }
    }

    private static func nesting(_ list: [NavigationListItem], of source: Source) -> [NavigationItem] {
        var waiting: [(item: NavigationItem, level: Int)] = []
        for line in list.reversed() where line.level < 64 {
            var item = NavigationItem(kind: line.label.holds("*") ? .pattern(line.label) : .heading, label: line.label)
            if let written = line.address {
                let address = written.withBytes { AddressesInText.withoutCredentials($0) } ?? written
                item.kind = .address(address)
                item.warning = source.diagnostic(.warning, message(forMissing: address), line: line.line)
            }
            while let last = waiting.last, last.level > line.level { item.children.append(waiting.removeLast().item) }
            waiting.append((item, line.level))
        }
        return waiting.reversed().map(\.item)
    }
}

extension [NavigationItem] {
    fileprivate var nonEmpty: Self? { isEmpty ? nil : self }
}
