import OutlineBytes

/// Records with named columns: a spreadsheet, or a flat list of JSON objects.
struct Grid {
    let names: [String]
    let records: Range<Int>
    let cell: (_ record: Int, _ column: Int) -> ByteView
    /// Each name in lower case, with only its letters and digits.
    let keys: [String]

    init(names: [String], count: Int, cell: @escaping (Int, Int) -> ByteView) {
        (self.names, records, self.cell, keys) = (names, 0..<count, cell, names.map(Self.key))
    }

    static func key(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    /// The columns that may say how rows nest. The bound keeps a very wide file quick.
    var columns: Range<Int> { 0..<min(names.count, 100) }

    func column(named name: String) -> Int? {
        names.firstIndex(of: name.trimmed) ?? keys.firstIndex(of: Self.key(name))
    }

    /// The first values of a column that are not empty.
    func sample(of column: Int) -> [ByteView] {
        Array(records.lazy.map { cell($0, column) }.filter { !$0.isEmpty }.prefix(500))
    }

    func isNamed(_ column: Int, likeAnyOf words: [String]) -> Bool { words.contains(where: keys[column].holds) }

    static func isNumeric(_ value: ByteView) -> Bool {
        value.contains(where: \.isDigit) && value.allSatisfy { $0.isDigit || ".,-+/: %".utf8.contains($0) }
    }

    /// Whether most of a column's values are words.
    func holdsWords(_ column: Int) -> Bool {
        let values = sample(of: column)
        return values.count { !Self.isNumeric($0) } * 2 > values.count
    }

    func isNamedLikeID(_ column: Int) -> Bool {
        ["id", "key", "ref", "no", "nr", "number"].contains(where: keys[column].hasSuffix)
            || isNamed(column, likeAnyOf: ["code", "codi", "códi", "notation", "wbs"])
    }

    static let titleWords = [
        "title", "name", "label", "text", "topic", "task", "item", "term", "titel", "titre", "titolo", "título", "nom",
        "nome", "nombre", "bezeichnung", "libellé", "название", "名称", "名前",
    ]

    /// The column that is called a title or a name.
    func namedTitle(among candidates: [Int]) -> Int? {
        let own = candidates.filter { !isNamed($0, likeAnyOf: ParentColumn.words) }
        if let name = personsName(among: own) { return name }
        return Self.titleWords.lazy.compactMap { word in own.first { keys[$0] == word } }.first
            ?? own.first { isNamed($0, likeAnyOf: ["title", "name", "label"]) && !isNamedLikeID($0) }
    }

    /// In a list of people, `Title` is a job or a form of address, and the name titles the row.
    func personsName(among candidates: [Int]) -> Int? {
        let nameKeys = ["name", "fullname", "displayname", "employee", "employeename", "person", "staffname"]
        guard let title = candidates.first(where: { keys[$0] == "title" }),
            let name = candidates.first(where: { nameKeys.contains(keys[$0]) })
        else { return nil }
        let (titles, names) = (sample(of: title).map { $0.string.lowercased() }, sample(of: name).map(\.string))
        // A name such as "getting-started" is a slug.
        guard
            names.count(where: { $0 != $0.lowercased() || $0.holds(" ") || !$0.utf8.allSatisfy { $0 < 0x80 } }) * 2
                > names.count
        else { return nil }
        let hasJobs =
            titles.count { $0.split { !$0.isLetter }.contains { Self.jobWords.contains(String($0)) } } * 3
            >= titles.count
        let isOfPeople = columns.contains { isNamed($0, likeAnyOf: Self.peopleWords) }
        return hasJobs || isOfPeople || Set(titles).count < Set(names).count ? name : nil
    }

    private static let peopleWords = [
        "manager", "reportsto", "supervisor", "boss", "employee", "department", "email", "phone",
    ]
    private static let jobWords = Set(
        """
        mr mrs ms dr prof ceo cto cfo coo vp president chair chief director manager head lead officer supervisor founder
        engineer developer designer analyst assistant associate secretary treasurer coordinator accountant clerk intern
        """.words)

    /// The column that most likely titles the records.
    func title(among candidates: [Int]) -> Int? {
        let worded = candidates.filter { holdsWords($0) && !isNamed($0, likeAnyOf: ParentColumn.words) }
        let isVaried = { (column: Int) in
            let values = sample(of: column)
            return Set(values.map(\.string)).count * 2 > min(records.count, 500)
        }
        return namedTitle(among: candidates) ?? worded.first { !isNamedLikeID($0) && isVaried($0) }
            ?? worded.first { !isNamedLikeID($0) } ?? worded.first
    }
}
