import OutlineBytes
import OutlineData

extension JSONTable {
    /// The table that a list is, by the usual names of its keys or else by their values.
    static func of(_ list: DataValue, keys: JSONKeys, builder: DocumentBuilder) -> JSONTable? {
        let named = JSONTable(list, keys: keys, source: builder.source)
        if named?.linksItsRows == true { return named }
        return inferredKeys(of: list, keys: keys, builder: builder).flatMap {
            JSONTable(list, keys: $0, source: builder.source)
        }
            ?? named
    }

    private static func inferredKeys(of list: DataValue, keys: JSONKeys, builder: DocumentBuilder) -> JSONKeys? {
        let objects = list.elements
        guard objects.count > 1, objects.allSatisfy(\.isObject), !objects.prefix(100).contains(where: keys.hasRowsBelow)
        else { return nil }
        var seen = Set<String>()
        let names = objects.prefix(1000).flatMap(\.members).filter { !$0.value.isContainer }.map(\.key.string).filter {
            seen.insert($0).inserted
        }
        guard names.count > 1 else { return nil }
        let grid = Grid(names: names, count: objects.count) { objects[$0][names[$1]]?.bytes ?? .empty }
        var options = builder.options
        let links = ParentColumn.candidates(
            in: grid, parent: options.parentKey.flatMap(names.firstIndex), id: options.idKey.flatMap(names.firstIndex))
        guard links.count == 1, let link = links.first else {
            guard !links.isEmpty else { return nil }
            let choices = links.map { "'\(names[$0.parent])'" }.joined(separator: ", ")
            let message =
                "each of \(choices) could name a row's parent, so the rows are one list; choose with --parent-key"
            builder.warn(kind: "unclear parent") { builder.source.diagnostic(.warning, message, at: list) }
            return nil
        }
        let title =
            options.titleKey.flatMap(names.firstIndex)
            ?? grid.title(among: grid.columns.filter { $0 != link.parent && $0 != link.id })
        let isNamedByTitle = names[link.id].withBytes {
            if case .title = keys.vocabulary.meaning(of: $0) { true } else { false }
        }
        options.parentKey = names[link.parent]
        if !isNamedByTitle || objects.contains(where: { keys.id(among: $0.members) != nil }) {
            options.idKey = names[link.id]
        }
        if !objects.contains(where: keys.isTitled) { options.titleKey = title.map { names[$0] } }
        let inferred = JSONKeys(options, for: list)
        let isUsualID = names[link.id].withBytes { keys.vocabulary.meaning(of: $0) != .other }
        (inferred.isInferred, inferred.showsID) = (true, !isUsualID && title != nil)
        return inferred
    }
}
