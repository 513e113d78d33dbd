import OutlineBytes
import OutlineCore
import OutlinePlatform

/// One field over all the rows of a document, with a sort key for each of its values.
package struct Column: Sendable {
    package struct Cell: Sendable {
        package let row: Int32
        let text: Span
        /// See `Document.savedValue(at:)`.
        var saved: Int32 = 0
        /// Not a number where the value is not of the column's type.
        package internal(set) var key = Double.nan
        /// Whether the key is the sum of a branch that stands on another page.
        package internal(set) var isLinkedSum = false
    }

    /// Further fields are text, and stay beside their row's title in the table.
    package static let most = 60

    package let name: String
    /// Nil for text.
    package private(set) var type: ColumnType?
    /// In the order of the rows. One that holds only a dash is left out.
    package private(set) var cells: [Cell]
    /// Nil where there is no sum: for text, dates, and units that cannot be added to each other.
    package private(set) var sumStyle: SumStyle?

    package var isDate: Bool { type?.name == ColumnType.date.name }
    package var isDuration: Bool { type?.name == ColumnType.duration.name }

    /// The length of most of its values, in bytes.
    package var usualLength: Int {
        let lengths = cells.lazy.map { Int($0.text.count) }
        return min(lengths.max() ?? 0, lengths.reduce(0, +) * 3 / max(cells.count * 2, 1) + 2)
    }

    /// A key for each row of the document.
    package func keys(rowCount: Int) -> [Double] {
        var keys = [Double](repeating: .nan, count: rowCount)
        for cell in cells { keys[Int(cell.row)] = cell.key }
        return keys
    }

    /// Those that have no value but their text, as all have outside a workbook.
    fileprivate var writtenCells: [Cell] { cells.filter { $0.saved == 0 } }

    fileprivate func decision(in document: Document, language: String) -> ColumnDecision? {
        let (saved, text) = (cells.compactMap { document.savedValue(at: $0.saved) }, document.allText)
        let values = writtenCells.map { text[$0.text] }
        return saved.isEmpty
            ? ColumnDecision(values, language: language)
            : ColumnDecision(saved: saved, texts: values, language: language)
    }

    fileprivate mutating func read(_ document: Document, as decision: ColumnDecision) {
        type = decision.type
        let (text, kind) = (document.allText, SavedValue.Kind(rawValue: decision.type.name))
        func read(_ cell: Cell) -> Quantity? {
            guard let saved = document.savedValue(at: cell.saved) else {
                return decision.notation.read(text[cell.text])
            }
            return kind.map(saved.fits) == true ? saved.quantity(shownAs: text[cell.text]) : nil
        }
        var (styles, styleOfCell) = ([SumStyle](), [Int](repeating: 0, count: cells.count))
        var places: [String: Int] = [:]
        for index in cells.indices {
            guard let quantity = read(cells[index]) else { continue }
            // A row that has the field twice has no one value.
            guard index == 0 || cells[index - 1].row != cells[index].row else { continue }
            cells[index].key = quantity.value
            if index > 0, styles.indices.contains(styleOfCell[index - 1]),
                styles[styleOfCell[index - 1]] == quantity.style
            {
                styleOfCell[index] = styleOfCell[index - 1]
                continue
            }
            let place = places[quantity.style.unit] ?? styles.count
            if place == styles.count { (places[quantity.style.unit], styles) = (place, styles + [quantity.style]) }
            styles[place].places = max(styles[place].places, quantity.style.places)
            if quantity.style.hasDecimalComma { styles[place].hasDecimalComma = true }
            if quantity.style.after.utf8.count > styles[place].after.utf8.count {
                styles[place].after = quantity.style.after
            }
            styleOfCell[index] = place
            if styles.count > Self.mostUnits { break }
        }
        if !isDate { bringToOneUnit(styles, styleOfCell: styleOfCell) }
    }

    /// A column with more than this is words that start with a number.
    private static let mostUnits = 200

    /// Takes the smallest of units that differ only in size. A bare number beside one unit has that unit.
    private mutating func bringToOneUnit(_ styles: [SumStyle], styleOfCell: [Int]) {
        guard styles.count <= Self.mostUnits else {
            type = nil
            return
        }
        guard var common = styles.min(by: { UnitScale.factor(from: $0.unit, to: $1.unit) ?? 1 < 1 }) else { return }
        let factors = styles.compactMap { UnitScale.factor(from: $0.unit, to: common.unit) }
        if styles.count > 1, factors.count == styles.count {
            for index in cells.indices { cells[index].key *= factors[styleOfCell[index]] }
        } else {
            let named = styles.filter { !$0.unit.isEmpty }
            guard named.count < 2, !(isDuration && named.first?.after == "days") else { return }
            common = named.first ?? common
        }
        common.places = styles.map(\.places).max() ?? 0
        sumStyle = common
    }

    fileprivate mutating func add(_ sums: LinkedSums) {
        (type, sumStyle) = (sums.type, sums.style)
        let texts = Dictionary(cells.map { (Int($0.row), $0.text) }) { first, _ in first }
        cells.removeAll { sums.byRow[Int($0.row)] != nil }
        cells += sums.byRow.map { Cell(row: Int32($0), text: texts[$0] ?? Span(), key: $1, isLinkedSum: true) }
        cells.sort { $0.row < $1.row }
    }

    fileprivate init(name: String) { (self.name, cells) = (name, []) }

    fileprivate mutating func add(_ field: Attribute, of row: Int, in text: ByteView) {
        let value = field.value.plain
        let isBlank = text[value].count <= 8 && Self.isDash(text[value])
        if !isBlank { cells.append(Cell(row: Int32(row), text: value, saved: field.saved)) }
    }

    /// Accounts write nothing as a dash, perhaps after their currency.
    private static func isDash(_ value: ByteView) -> Bool {
        guard !value.contains(where: \.isDigit), !value.allSatisfy(\.isLetter) else { return false }
        return ["-", "–", "—"].contains { dash in
            value.string.cut(at: dash).map { ($0 + $1).trimmed }.map { $0.isEmpty || Currency.isNamed($0) } == true
        }
    }
}

/// What the rows of one column add up to, under each row of a document that only links to them.
struct LinkedSums: Sendable {
    let name: String
    let type: ColumnType?
    let style: SumStyle?
    var byRow: [Int: Double]
}

extension Document {
    /// The fields that rows show, in the order in which they first appear.
    package func columns(where isWanted: (_ name: String, _ place: Int) -> Bool = { _, _ in true }) -> [Column] {
        var columns = parallelMap(taking: untypedColumns(where: isWanted), if: hasManyCells) { _, untyped in
            var column = untyped
            if let decision = columnDecisions[column.name] { column.read(self, as: decision) }
            return column
        }
        for sums in linkedSums where !sums.byRow.isEmpty && isWanted(sums.name, columns.count - 1) {
            if !columns.contains(where: { $0.name == sums.name }) { columns.append(Column(name: sums.name)) }
            for index in columns.indices where columns[index].name == sums.name { columns[index].add(sums) }
        }
        return columns
    }

    /// The column that a query or a flag names, in any spelling.
    package func column(named name: String) -> Column? {
        let key = TreeQuery.key(ofField: name)
        return columns { name, _ in TreeQuery.key(ofField: name) == key }.first
    }

    fileprivate var hasManyCells: Bool { attributeCount > 20_000 }

    fileprivate func untypedColumns(where isWanted: (_ name: String, _ place: Int) -> Bool) -> [Column] {
        guard hasAttributes else { return [] }
        var (columns, places) = ([Column](), [UInt64: Int?]())
        let text = allText
        for row in rows.indices where rows[row].hasDetails {
            forEachField(of: row) { field in
                let hash = stableHash(text[field.name])
                if places[hash] == nil {
                    let name = string(field.name)
                    let isKept = isWanted(name, places.count)
                    places[hash] = .some(isKept ? columns.count : nil)
                    if isKept { columns.append(Column(name: name)) }
                }
                if case let place?? = places[hash] { columns[place].add(field, of: row, in: text) }
            }
        }
        return columns
    }
}

extension DocumentBuilder {
    func decideColumnTypes() {
        let language = (options.language ?? document.language ?? "en").lowercased().replacingEach("_", with: "-")
        let columns = document.untypedColumns { _, place in place < Column.most }
        let decisions = parallelMap(count: columns.count, if: document.hasManyCells) { [document] in
            columns[$0].decision(in: document, language: language)
        }
        for case (let column, let decision?) in zip(columns, decisions) {
            document.columnDecisions[column.name] = decision
            guard let (doubt, index) = decision.notation.doubt else { continue }
            let cell = column.writtenCells[index]
            let row = Int(cell.row)
            let (message, line) = ("in '\(column.name)', " + doubt, Int(document.rows[row].line))
            warn(kind: "date order") {
                if row < placesInSheets.count {
                    return placesInSheets[row].sheet.diagnostic(.warning, message, offset: placesInSheets[row].row)
                }
                return line > 0
                    ? source.diagnostic(.warning, message, line: line)
                    : source.diagnostic(.warning, message, offset: source.bytes.find(document[cell.text]) ?? 0)
            }
        }
    }
}
