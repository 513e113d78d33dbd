import OutlineBytes
import OutlineData

/// Tells an outline in JSON or YAML from a program's settings or data. In doubt, it is no outline.
struct JSONShape {
    let keys: JSONKeys

    /// How many untitled wrappers may stand around the rows.
    private static let wrappers = 4

    func isOutline(_ root: DataValue) -> Bool {
        if holdsTree(root, within: Self.wrappers) { return true }
        return (holdsRows(root, within: 1) || isWrittenAsTitles(root)) && !root.holdsSecret
    }

    /// Whether there is a titled object with children, or a linked list.
    private func holdsTree(_ value: DataValue, within steps: Int) -> Bool {
        guard value.isContainer, steps >= 0 else { return false }
        guard keys.isTitled(value) else { return value.holds { holdsTree($0, within: steps - 1) } }
        return value.members.contains { key, member in
            switch keys.structure(of: key) {
            case .children:
                key.spells("children") && member.isContainer || keys.holdsTitledObject(member, within: 1)
            case .next: keys.isTitled(member)
            case .wrapper, .payload: holdsTree(member, within: steps - 1)
            default: (key.spells("left") || key.spells("right")) && keys.isTitled(member)
            }
        }
    }

    /// Whether there are titled objects under keys of the author's own, with more to show for it than a `name`.
    private func holdsRows(_ value: DataValue, within steps: Int) -> Bool {
        if value.isArray { return value.holds { isBranch($0) } || isPlainList(value) }
        if keys.isTitled(value) { return isBranch(value) }
        let containers = value.members.filter(\.value.isContainer)
        return steps > 0 && !containers.isEmpty && containers.allSatisfy { holdsRows($0.value, within: steps - 1) }
    }

    /// A package has a `name` and a list of named contributors too, but no third level, and a `version`.
    private func isBranch(_ object: DataValue) -> Bool {
        guard keys.isTitled(object), case let children = titledLists(of: object), !children.isEmpty else {
            return false
        }
        return hasOnlyRowParts(object) || (!isOnlyNamed(object) && children.allSatisfy { !isOnlyNamed($0) })
            || children.contains { !titledLists(of: $0).isEmpty }
    }

    /// A flat list of titles with notes, links or checkboxes.
    private func isPlainList(_ list: DataValue) -> Bool {
        list.count > 0 && !list.holds { !keys.isTitled($0) || isOnlyNamed($0) || !hasOnlyRowParts($0) }
    }

    private func titledLists(of object: DataValue) -> [DataValue] {
        object.members.flatMap(\.value.elements).filter(keys.isTitled)
    }

    /// Whether its title is under a key that any record has.
    private func isOnlyNamed(_ object: DataValue) -> Bool {
        object["name"] != nil || !["title", "text", "label", "topic", "caption"].contains { object[$0] != nil }
    }

    private func hasOnlyRowParts(_ object: DataValue) -> Bool {
        object.members.allSatisfy { key, value in
            value.isArray ? !value.holds { !keys.isTitled($0) } : keys.vocabulary.meaning(of: key) != .other
        }
    }

    /// Lists of strings, perhaps under keys that read as titles: `{"Fruit": ["Apple"], "Nuts": {"Pecan": "a note"}}`.
    private func isWrittenAsTitles(_ root: DataValue) -> Bool {
        var (pending, isNested) = ([(value: root, isInList: false)], root.isArray)
        while let (value, isInList) = pending.popLast() {
            guard value.isContainer else {
                if value.isString || value.isNull || isInList { continue }
                return false
            }
            isNested = isNested || value.isArray || value.holds(where: \.isNull)
            pending += value.elements.map { ($0, true) }
            for (key, member) in value.members {
                // YAML writes a row with children as `- title:`.
                let isListedRow = isInList && value.count == 1 && (member.isArray || member.isNull)
                guard isListedRow || Self.readsAsTitle(key.string) else { return false }
                pending.append((member, false))
            }
            // A record in a list has several keys with a value each.
            if isInList, value.isObject, value.count > 1, value.holds(where: \.isString) { return false }
        }
        return isNested && root.count > 0
    }

    /// `Fruit` or `stone fruit`, but not `port`, `LogLevel` or `API_URL`.
    private static func readsAsTitle(_ key: String) -> Bool {
        guard let first = key.first, !key.holds("_") else { return false }
        return key.holds(" ")
            || (first.isLetter && !first.isLowercase && !key.dropFirst().contains(where: \.isUppercase))
    }
}

extension DataValue {
    /// Whether a key anywhere inside holds a password or the like.
    var holdsSecret: Bool {
        var (pending, names) = ([self], NameCache<SecretName>())
        while let value = pending.popLast() {
            for (key, member) in value.members where member.isString && !member.bytes.isEmpty {
                let name = names.value(for: key) { SecretName(key) }
                if name.hides(member.bytes, isOfAccount: false) { return true }
            }
            pending += (value.elements + value.members.map(\.value)).filter(\.isContainer)
        }
        return false
    }
}
