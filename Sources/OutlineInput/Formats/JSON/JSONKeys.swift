import OutlineBytes
import OutlineData

/// Infers what a file's keys are for, unless the user has said.
final class JSONKeys {
    enum Structure {
        case children
        /// Holds the rows of a file, but is not what a row calls its children.
        case wrapper
        case next, parent
        /// Holds an object of the row's own columns.
        case columns
        /// Holds an object that may stand for the row, as the `data` of a linked list's node does.
        case payload
    }

    private(set) var vocabulary: Vocabulary
    /// Whether ids are codes that people look up.
    var showsID = false
    /// Whether the keys of ids and parents were found by their values.
    var isInferred = false
    private let options: ReadOptions
    private var survey = JSONSurvey()
    private var recent = NameCache<Structure?>()

    private static let structures: [String: Structure] = {
        let names: [(Structure, String)] = [
            (
                .children,
                "children _children childnodes childids items subitems contents nodes entries subs ch kids outline outlines"
            ),
            (.wrapper, "roots root rows blocks tree head list results records interfacelanguages opml body nodedata"),
            (.next, "next"), (.parent, "parent parentid parentkey prnt pid"),
            (.columns, "attributes properties"), (.payload, "data value val"),
        ]
        return Dictionary(
            uniqueKeysWithValues: names.flatMap { kind, list in list.split(separator: " ").map { (String($0), kind) } })
    }()

    /// - Parameter root: the file, or the part of it that is read.
    init(_ options: ReadOptions, for root: DataValue) {
        self.options = options
        var meanings = FieldMeaning.json.merging(["val": .title(rank: 20)]) { $1 }
        vocabulary = Vocabulary(meanings, titleKey: options.titleKey, idKey: options.idKey)
        survey = JSONSurvey(root, keys: self)
        guard survey.isOfPeople else { return }
        meanings["name"] = .title(rank: -1)
        vocabulary = Vocabulary(meanings, titleKey: options.titleKey, idKey: options.idKey)
    }

    var infersChildren: Bool { options.childrenKey == nil }

    var infersAll: Bool { infersChildren && options.titleKey == nil && options.idKey == nil }

    /// Whether a member beside a file's tree only tells of the file, though it may have a `name`.
    func describesFile(_ member: DataValue.Member) -> Bool {
        ["meta", "metadata", "theme"].contains(FieldMeaning.normalized(member.key)) && member.value.isObject
            && !hasRowsBelow(member.value)
    }

    /// The lists in `"children": {"attached": […]}`, or else the value itself, whose keys may be titles.
    func lists(wrappedIn children: DataValue) -> [DataValue] {
        let members = children.members
        let isWrapper = members.allSatisfy { key, value in
            value.isArray && (structure(of: key) == .children || key.spells("attached") || key.spells("detached"))
        }
        return isWrapper && !members.isEmpty ? members.map(\.value) : [children]
    }

    func structure(of key: ByteView) -> Structure? { recent.value(for: key) { lookUp(key) } }

    private func lookUp(_ key: ByteView) -> Structure? {
        var structure = Self.structures[FieldMeaning.normalized(key)]
        for (chosen, kind) in [(options.childrenKey, Structure.children), (options.parentKey, .parent)]
        where chosen != nil {
            if key.string == chosen { structure = kind } else if structure == kind { structure = nil }
        }
        return structure
    }

    /// An object's members, with those of a titled payload in its place.
    func members(of object: DataValue) -> [DataValue.Member] {
        var members = object.members
        // `"title": {"rendered": "About"}`
        if let index = members.firstIndex(where: { $0.key.spells("title") && $0.value.isObject }),
            title(among: members) == nil,
            case let forms = members[index].value.members, forms.count == 1, forms[0].value.isString,
            id(among: members) != nil
        {
            members[index].value = forms[0].value
        }
        guard title(among: members) == nil else { return members }
        let hasRelatives = members.contains { [.next, .children, .parent].contains(structure(of: $0.key)) }
        let index = members.firstIndex { key, value in
            guard value.isObject, title(among: value.members) != nil else { return false }
            return survey.wrapperKeys.contains(key.string)
                || (hasRelatives && [.payload, .columns].contains(structure(of: key)))
        }
        guard let index else { return members }
        return Array(members[..<index]) + members[index].value.members + members[(index + 1)...]
    }

    /// The value that titles an object, preferring one that is not empty.
    func title(among members: [DataValue.Member]) -> DataValue? {
        best(among: members) { if case .title(let rank) = $0 { rank } else { nil } }
    }

    func id(among members: [DataValue.Member]) -> DataValue? {
        if let key = options.idKey { return members.first { $0.key.string == key }?.value }
        return best(among: members) { if case .id(let rank) = $0 { rank } else { nil } }
    }

    private func best(among members: [DataValue.Member], rank: (FieldMeaning) -> Int?) -> DataValue? {
        var best: (value: DataValue, rank: Int)?
        for (key, value) in members where !value.isContainer && !value.isSwitch {
            guard var rank = rank(vocabulary.meaning(of: key)) else { continue }
            if value.bytes.isEmpty { rank += 100 }
            if rank < best?.rank ?? .max { best = (value, rank) }
        }
        return best?.value
    }

    func isTitled(_ value: DataValue) -> Bool { value.isObject && title(among: members(of: value)) != nil }

    /// Whether an object is a row even without a title, because it has a list of children.
    func hasChildren(_ value: DataValue) -> Bool {
        value.members.contains { $0.value.isArray && structure(of: $0.key) == .children }
    }

    func hasRowsBelow(_ value: DataValue) -> Bool {
        hasChildren(value) || (value.isObject && value.holds { holdsTitledObject($0) })
    }

    /// Whether a titled object lies within a few steps. The bound keeps the reading of a deep file linear.
    func holdsTitledObject(_ value: DataValue, within steps: Int = 4) -> Bool {
        guard value.isContainer else { return false }
        if isTitled(value) { return true }
        return steps > 0 && value.holds { holdsTitledObject($0, within: steps - 1) }
    }
}

extension ReadOptions {
    /// Whether the user has said what a file's keys are for, and so that it is an outline.
    var namesKeys: Bool { titleKey != nil || childrenKey != nil || idKey != nil || parentKey != nil }
}

extension DataValue {
    /// Whether it is `true` or `false`. YAML's `No` and `On` may well be titles.
    var isSwitch: Bool { bool != nil && bytes.count > 3 }
}
