import OutlineBytes
import OutlineData

/// What the first objects of a file show about all of them.
struct JSONSurvey {
    private static let mostObjects = 300

    /// The keys under which untitled nodes keep their titled contents, as in `{"data": {"title": "a"}, "children": []}`.
    private(set) var wrapperKeys: Set<String> = []
    /// Whether the objects are people, whose `title` is their job.
    private(set) var isOfPeople = false

    init() {}

    init(_ root: DataValue, keys: JSONKeys) {
        var (objects, pending) = ([DataValue](), [root][...])
        while objects.count < Self.mostObjects, let value = pending.popFirst() {
            if value.isObject { objects.append(value) }
            let inner = value.isObject ? value.members.map(\.value) : value.elements
            pending += inner.prefix(Self.mostObjects).filter(\.isContainer)
        }
        findWrapperKeys(in: objects, keys: keys)
        let people = objects.filter { $0["name"]?.isString == true && $0["title"]?.isString == true }
        guard people.count > 1 else { return }
        let names = people[0].members.map(\.key.string)
        let grid = Grid(names: names, count: people.count) { people[$0][names[$1]]?.bytes ?? .empty }
        isOfPeople = grid.personsName(among: Array(grid.columns)) != nil
    }

    private mutating func findWrapperKeys(in objects: [DataValue], keys: JSONKeys) {
        var uses: [String: (all: Int, withRelatives: Int)] = [:]
        for members in objects.map(\.members) where keys.title(among: members) == nil {
            let titled = members.filter { $0.value.isObject && keys.title(among: $0.value.members) != nil }
            guard titled.count == 1, !keys.hasChildren(titled[0].value) else { continue }
            let hasRelatives = members.contains { [.next, .children, .parent].contains(keys.structure(of: $0.key)) }
            let use = uses[titled[0].key.string] ?? (0, 0)
            uses[titled[0].key.string] = (use.all + 1, use.withRelatives + (hasRelatives ? 1 : 0))
        }
        // One such object alone may be a file's description, beside its rows.
        wrapperKeys = Set(uses.filter { key, use in use.all > 1 && (use.withRelatives > 0 || key == "data") }.keys)
    }
}
