import OutlineBytes
import OutlineData
import OutlineHTML

/// Finds the hierarchy in a JSON file: nested objects, keys as titles, a table of ids, or a linked list.
final class JSONReader {
    /// Work still to do, kept on a stack so that no depth can overflow the real one.
    private enum Step {
        /// A value in a list: an object or scalar is one row.
        case entry(DataValue, level: Int, isChained: Bool)
        /// A member of a map, whose key is a title.
        case keyed(ByteView, DataValue, level: Int, isRecord: Bool)
    }

    private let builder: DocumentBuilder
    private let root: DataValue
    private let keys: JSONKeys
    private let rows: JSONRowWriter
    /// YAML's authors write `- Title:` where JSON's would have a record.
    private let isYAML: Bool
    private var pending: [Step] = []

    init(_ builder: DocumentBuilder, root: DataValue, isYAML: Bool = false) {
        (self.builder, self.root, self.isYAML, keys) = (builder, root, isYAML, JSONKeys(builder.options, for: root))
        rows = JSONRowWriter(builder, keys: keys)
    }

    func read() throws(Diagnostic) {
        guard root.isContainer else {
            throw unclearShape("the file holds a single value and no rows", at: root)
        }
        try checkChosenKeys()
        if keys.infersAll, let reader = XMindReader(builder, root: root) { return try reader.read() }
        // No flag may bring back what Logseq hides.
        if let reader = BlockGraphReader(builder, root: root),
            reader.withholdsText || (keys.infersAll && builder.markup == .auto)
        {
            return try reader.read()
        }
        if root["treepress"] != nil, let list = root["rows"] {
            try readExportHead()
            pending = steps(for: list, level: 0)
        } else {
            try readTop()
        }
        pending.reverse()
        while let step = pending.popLast() {
            switch step {
            case .entry(let value, let level, let isChained): try readEntry(value, level: level, isChained: isChained)
            case .keyed(let key, let value, let level, let isRecord):
                try readKeyed(key, value, level: level, isRecord: isRecord)
            }
        }
    }

    private func unclearShape(_ reason: String, at object: DataValue) -> Diagnostic {
        builder.source.diagnostic(
            .error, "\(reason); say what the keys are with --title-key, --children-key, --id-key and --parent-key",
            offset: object.offset, kind: Document.noOutlineKind)
    }

    private func checkChosenKeys() throws(Diagnostic) {
        let options = builder.options
        let chosen = [
            ("title", options.titleKey), ("children", options.childrenKey), ("id", options.idKey),
            ("parent", options.parentKey),
        ]
        for case (let flag, let key?) in chosen {
            var (unvisited, isFound) = ([root], false)
            while !isFound, let value = unvisited.popLast() {
                isFound = value[key] != nil
                unvisited += value.elements + value.members.map(\.value)
            }
            guard isFound else {
                throw builder.failure("no object has the key '\(key)' that --\(flag)-key names", line: 1)
            }
        }
    }

    private func readExportHead() throws(Diagnostic) {
        guard root["treepress"]?.text == "1" else {
            throw builder.failure("a later treepress exported this file; upgrade to read it", line: 1)
        }
        builder.document.title = root["title"]?.text ?? ""
        builder.document.isProse = root["prose"]?.bool ?? false
        builder.document.metadata = root["metadata"]?.members.map { ($0.key.string, $0.value.text) } ?? []
        builder.document.intro =
            root["description"]?.text.withBytes { builder.read($0, as: TextSyntax(builder.markup), place: .note) }
            ?? RichText()
        builder.reportFindings(at: .line(1))
    }

    /// Goes down through untitled wrappers to the rows.
    private func readTop() throws(Diagnostic) {
        var top = root
        while top.isObject {
            let members = keys.members(of: top)
            let lists = members.filter {
                $0.value.isArray && (keys.structure(of: $0.key) != nil || keys.holdsTitledObject($0.value))
            }
            if let title = keys.title(among: members), !title.text.isEmpty || top["next"] != nil {
                if lists.count == 1, let table = JSONTable.of(lists[0].value, keys: keys, builder: builder),
                    table.linksItsRows
                {
                    builder.document.title = title.text
                    return try table.read(into: builder)
                }
                judgeShape()
                pending = [.entry(top, level: 0, isChained: false)]
                return
            }
            let inner = wrapped(among: members)
            if !inner.isEmpty { warnOfUnread(members, in: top) }
            guard inner.count == 1 else {
                judgeShape()
                pending = inner.isEmpty ? steps(for: top, level: 0) : inner.flatMap { steps(for: $0, level: 0) }
                return
            }
            top = inner[0]
        }
        if let sheet = try builder.sheet(ofRecords: top) {
            return try SheetReader(sheet, isHeaded: true, builder: builder).read()
        }
        if let table = JSONTable.of(top, keys: keys, builder: builder) {
            if !table.linksItsRows { judgeShape() }
            return try table.read(into: builder)
        }
        judgeShape()
        let objects = top.elements.filter(\.isObject)
        if let first = objects.first, !isListOfPairs(objects), !objects.contains(where: isPair),
            !objects.contains(where: { keys.holdsTitledObject($0) || Self.isMap($0) })
        {
            let names = first.members.prefix(8).map { "'\($0.key.string)'" }.joined(separator: ", ")
            throw unclearShape("cannot tell which key holds the title (this object has \(names))", at: first)
        }
        pending = steps(for: top, level: 0)
    }

    private func judgeShape() {
        builder.document.hasOutlineShape = builder.options.namesKeys || JSONShape(keys: keys).isOutline(root)
    }

    /// Whether an untitled object reads as keys that are titles, rather than as a record.
    private static func isMap(_ object: DataValue) -> Bool { object.members.allSatisfy(\.value.isContainer) }

    /// Whether a list is of objects with one key each, all different, as YAML's `- Title: value` becomes.
    private func isListOfPairs(_ elements: [DataValue]) -> Bool {
        var seen = Set<String>()
        return elements.allSatisfy { element in
            guard element.isObject else { return true }
            let members = element.members
            guard members.count == 1, keys.vocabulary.meaning(of: members[0].key) == .other else { return false }
            return keys.structure(of: members[0].key) == nil && seen.insert(members[0].key.string).inserted
        } && elements.count > 1
    }

    private func isPair(_ element: DataValue) -> Bool {
        guard isYAML, element.count == 1, let (key, value) = element.members.first else { return false }
        return value.isContainer
            ? keys.structure(of: key) != .children || !keys.holdsTitledObject(value)
            : !keys.isTitled(element) || value.isNull
    }

    /// A wrapper's other members are its application's own, but a list of records may be something that the user misses.
    private func warnOfUnread(_ members: [DataValue.Member], in wrapper: DataValue) {
        guard members.contains(where: { keys.holdsTitledObject($0.value) }) else { return }
        for (key, value) in members where value.elements.contains(where: \.isObject) && !keys.holdsTitledObject(value) {
            let message = "the list '\(key.string)' is not read, since its objects have no title"
            builder.warn(kind: "unread list") { builder.source.diagnostic(.warning, message, at: wrapper) }
        }
    }

    /// The values that an untitled top object only wraps. Empty if its keys are titles.
    private func wrapped(among members: [DataValue.Member]) -> [DataValue] {
        let containers = members.filter { $0.value.count > 0 }
        let holders = containers.filter { keys.holdsTitledObject($0.value) }
        let isWrapperKey = { (key: ByteView) in [.children, .wrapper, .payload].contains(self.keys.structure(of: key)) }
        if holders.contains(where: { isWrapperKey($0.key) }) {
            // With a holder under any other key, the keys may matter, and no row may be dropped.
            let trees = holders.filter { !keys.describesFile($0) }
            return trees.allSatisfy { isWrapperKey($0.key) || $0.value.isArray } ? trees.map(\.value) : []
        }
        guard containers.count == 1, !containers[0].value.elements.contains(where: isPair) else { return [] }
        let (key, only) = containers[0]
        let isRecords = only.elements.contains { $0.isObject && !Self.isMap($0) }
        let isNamedList = only.isArray && keys.structure(of: key) == .children
        return isRecords || isNamedList || (keys.isTitled(only) && keys.hasRowsBelow(only)) ? [only] : []
    }

    /// The rows that a container holds.
    private func steps(for container: DataValue, level: Int) -> [Step] {
        guard container.isArray else {
            return keys.isTitled(container)
                ? [.entry(container, level: level, isChained: false)] : steps(forMap: container, level: level)
        }
        let elements = container.elements
        let arePairs = isListOfPairs(elements)
        return elements.map { element in
            guard arePairs || isPair(element), let (key, value) = element.members.first else {
                return .entry(element, level: level, isChained: false)
            }
            return .keyed(key, value, level: level, isRecord: false)
        }
    }

    /// A lone object with a `name` or `text` in a map is more likely a map itself; several are records filed by key.
    private func steps(forMap map: DataValue, level: Int) -> [Step] {
        let members = map.members
        let areRecords = members.count { keys.isTitled($0.value) } > 1
        return members.map { .keyed($0.key, $0.value, level: level, isRecord: areRecords && keys.isTitled($0.value)) }
    }

    private func readEntry(_ value: DataValue, level: Int, isChained: Bool, key: ByteView? = nil) throws(Diagnostic) {
        if value.isNull { return }
        if value.isArray {
            // A list inside a list holds the children of the row before it.
            let hasParent = builder.levels.last.map { $0 >= level } ?? false
            pending += steps(for: value, level: hasParent ? level + 1 : level).reversed()
            return
        }
        guard value.isObject else { return try rows.addRow(title: value.text, of: value, level: level) }
        let members = keys.members(of: value)
        if keys.title(among: members)?.bytes.isEmpty ?? true {
            if Self.isFurniture(value) { return }
            if key == nil, !members.isEmpty, members.allSatisfy(\.value.isContainer), !keys.hasChildren(value) {
                pending += steps(forMap: value, level: level).reversed()
                return
            }
        }
        var (own, below) = (members, [Step]())
        var next: DataValue?
        own.removeAll { key, member in
            let structure = keys.structure(of: key)
            if structure == .next, member.isObject || member.isNull {
                next = member
            } else if member.isContainer, let inner = children(in: member, key: key, level: level + 1) {
                below += inner
            } else {
                return false
            }
            return true
        }
        try rows.addRow(
            own, of: value, level: level, fallbackTitle: key?.string, isChained: isChained || next?.isObject == true)
        if let next { pending.append(.entry(next, level: level, isChained: true)) }
        pending += below.reversed()
    }

    /// The rows that a row's member holds, or nil if it is only columns, as `author` and `tags` are.
    private func children(in member: DataValue, key: ByteView, level: Int) -> [Step]? {
        let structure = keys.structure(of: key)
        if structure == .children { return keys.lists(wrappedIn: member).flatMap { steps(for: $0, level: level) } }
        guard keys.infersChildren, structure != .columns, structure != .parent else { return nil }
        if member.isArray { return keys.holdsTitledObject(member, within: 1) ? steps(for: member, level: level) : nil }
        if keys.isTitled(member), key.spells("left") || key.spells("right") || keys.hasRowsBelow(member) {
            return steps(for: member, level: level)
        }
        let isDeep = member.members.contains {
            !$0.value.members.isEmpty || $0.value.elements.contains(where: \.isContainer)
        }
        let isShown = "value".withBytes { builder.meaning(ofName: key).visibility.of($0, isFeed: false) } == .shown
        return isDeep && isShown && builder.secretName(key) == .no
            ? [.keyed(key, member, level: level, isRecord: false)] : nil
    }

    /// The summary that `tree -J` ends with, and the separators of a bookmarks menu.
    private static func isFurniture(_ object: DataValue) -> Bool {
        let type = object["type"]?.text ?? ""
        return (type == "report" && object["directories"] != nil) || type.hasSuffix("separator")
    }

    private func readKeyed(_ key: ByteView, _ value: DataValue, level: Int, isRecord: Bool) throws(Diagnostic) {
        if isRecord || keys.hasChildren(value) || (keys.isTitled(value) && keys.hasRowsBelow(value)) {
            return try readEntry(value, level: level, isChained: false, key: key)
        }
        let hasNote = !value.isContainer && !builder.withholds(value.bytes, under: key)
        try rows.addRow(title: key.string, note: hasNote ? value.text : nil, of: value, level: level)
        pending += (value.isArray ? steps(for: value, level: level + 1) : steps(forMap: value, level: level + 1))
            .reversed()
    }
}
