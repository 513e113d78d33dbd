import OutlineBytes
import OutlineCore
import OutlineData

/// Makes a row of each record of a spreadsheet, and fields of the columns that do not say how rows nest.
final class SheetReader {
    let builder: DocumentBuilder
    let sheet: Sheet
    let head: SheetHead
    let grid: Grid
    let fields = FieldList()
    /// What each column says of its row, or nil if it is used up.
    var meanings: [FieldMeaning?]
    /// A column that is the row's id, besides what `meanings` says of it.
    var idColumn: Int?
    var untitled: [Int] = []
    private let isExport: Bool

    /// - Parameter isHeaded: whether the first record is known to be the header.
    init(_ sheet: Sheet, isHeaded: Bool = false, builder: DocumentBuilder) {
        (self.builder, self.sheet, head) = (builder, sheet, SheetHead(sheet, header: isHeaded ? 0 : nil))
        isExport = head.names.starts(with: SheetCell.exportedColumns)
        let cell = { [sheet, body = head.body] (record: Int, column: Int) in sheet[body[record], column] }
        grid = Grid(
            names: isExport ? head.names.map { $0.withBytes { SheetCell.unguarded($0).string } } : head.names,
            count: head.body.count, cell: isExport ? { SheetCell.unguarded(cell($0, $1)) } : cell)
        meanings = head.names.map { [isExport] name in
            switch FieldMeaning.inOPML(name) {
            case .note(let rank): .note(rank: rank)
            case .link(let rank): .link(rank: rank)
            case .feed(let rank): .feed(rank: rank)
            case .checked: .checked
            case .comment where isExport: .comment
            default: .column
            }
        }
    }

    func read() throws(Diagnostic) {
        builder.assumePlainText()
        guard !grid.records.isEmpty else { throw builder.failure("the sheet has no rows under its header", line: 1) }
        readPreamble()
        defer { warnOfStrayRows() }
        if ["seq", "seqno", "index", "row", "", "column1"].contains(grid.keys[0]), grid.names.count > 2, countsRows(0) {
            meanings[0] = nil
        }
        switch try shape() {
        case .parents(let link): try readParents(link)
        case .levels(let columns): try readLevels(columns)
        case .path(let column, let separator): try readPaths(column, separator: separator)
        case .codes(let codes):
            try takeTitle(besides: [codes.column], else: codes.column)
            meanings[codes.column] = .id(rank: 0)
            warnOfRepeats(in: codes.column)
            try add(parents: codes.parents, code: codes.column)
        case .levelNumber(let column): try readLevelNumbers(column)
        case nil: try readFlat()
        }
    }

    func diagnostic(_ severity: Diagnostic.Severity, _ message: String, at record: Int?) -> Diagnostic {
        builder.source.diagnostic(
            severity, message, offset: sheet.offset(of: record.map { head.body[$0] } ?? head.header ?? 0))
    }

    private func readPreamble() {
        guard let header = head.header else { return }
        var lines = (0..<header).map { record in
            (0..<sheet.width(of: record)).compactMap { sheet[record, $0].string.nonEmpty }
        }
        if lines.first?.count == 1, case let title = lines.removeFirst()[0] {
            builder.document.title = title.after(prefix: "# ") ?? title
        }
        let intro = lines.map { $0.joined(separator: " · ") }.joined(separator: "\n")
        builder.document.intro = intro.withBytes { builder.plainText($0, place: .note) }
        let width = sheet.width(of: header)
        for record in grid.records
        where (width..<max(width, sheet.width(of: head.body[record]))).contains(where: {
            !grid.cell(record, $0).isEmpty
        }) {
            let message =
                "this row has more cells than the header; put a cell that holds '\(Unicode.Scalar(sheet.delimiter))' in quotes"
            builder.warn(kind: "too many cells") { diagnostic(.warning, message, at: record) }
        }
    }

    /// What people add around a table becomes rows, and may not be meant to.
    private func warnOfStrayRows() {
        guard !isExport else { return }
        for record in untitled {
            builder.warn(kind: "no title") {
                diagnostic(.warning, "this row has no title; remove it, or give it one", at: record)
            }
        }
    }

    func column(_ name: String?, for flag: String) throws(Diagnostic) -> Int? {
        guard let name else { return nil }
        if let column = grid.column(named: name) { return column }
        let hint = name.suggestion(among: grid.names).nonEmpty ?? "; the columns are \(list(grid.columns.prefix(12)))"
        throw diagnostic(.error, "no column has the name '\(name)' that --\(flag) gives\(hint)", at: nil)
    }

    private func countsRows(_ column: Int) -> Bool {
        guard let first = Int(grid.cell(0, column).string), first == 0 || first == 1 else { return false }
        return grid.records.allSatisfy { Int(grid.cell($0, column).string) == $0 + first }
    }

    private func list(_ columns: some Sequence<Int>) -> String {
        columns.map { "'\(grid.names[$0])'" }.joined(separator: ", ")
    }

    private func shape() throws(Diagnostic) -> SheetShape? {
        let options = builder.options
        if !options.levelColumns.isEmpty {
            return .levels(try options.levelColumns.map { name throws(Diagnostic) in try column(name, for: "levels")! })
        }
        let (parent, id) = (try column(options.parentKey, for: "parent-key"), try column(options.idKey, for: "id-key"))
        if let parent, let id { return .parents(ParentColumn(parent: parent, id: id)) }
        if isExport { return .parents(ParentColumn(parent: 2, id: 1)) }
        let links = ParentColumn.candidates(in: grid, parent: parent, id: id)
        if links.count == 1 { return .parents(links[0]) }
        if let parent {
            throw diagnostic(
                .error, "no column holds the values of \(list([parent])); name the ids' with --id-key", at: nil)
        }
        let shape = SheetShape.infer(from: grid, hasHeader: head.header != nil)
        guard shape == nil, links.count > 1 else { return shape }
        throw diagnostic(
            .error, "each of \(list(links.map(\.parent))) could name a row's parent; choose with --parent-key", at: nil)
    }

    func others(than used: [Int]) -> [Int] { grid.columns.filter { meanings[$0] != nil && !used.contains($0) } }

    @discardableResult
    private func takeTitle(besides used: [Int], else fallback: Int) throws(Diagnostic) -> Int {
        let title =
            try column(builder.options.titleKey, for: "title-key") ?? grid.title(among: others(than: used)) ?? fallback
        meanings[title] = .title(rank: 0)
        if let id = try column(builder.options.idKey, for: "id-key") ?? grid.keys.firstIndex(of: "id"), id != title {
            idColumn = id
        }
        return title
    }

    func gather(_ record: Int, columns: some Sequence<Int>) {
        for column in columns {
            let value = grid.cell(record, column)
            guard let meaning = meanings[column], !value.isEmpty else { continue }
            grid.names[column].withBytes { fields.add($0, value, meaning) }
        }
        builder.placeOfRow = .offset(sheet.offset(of: head.body[record]))
    }

    private func add(_ record: Int, level: Int) throws(Diagnostic) {
        gather(record, columns: 0..<sheet.width(of: head.body[record]))
        if let idColumn { fields.add(.empty, grid.cell(record, idColumn), .id(rank: 0)) }
        try fields.addRow(to: builder, level: level, line: 0)
        if builder.document.rows.last?.title.isEmpty == true { untitled.append(record) }
    }

    /// - Parameter code: a column to show before the title, as classifications are printed.
    private func add(parents: [Int?], code: Int? = nil) throws(Diagnostic) {
        let (order, levels) = Hierarchy.preorder(parents: parents)
        if let cycle = Hierarchy.cycle(parents: parents, reached: order) {
            let names = (cycle.prefix(10) + [cycle[0]]).map { "'\(grid.cell($0, idColumn ?? code ?? 0).string)'" }
            let message =
                "these rows form a cycle of parents: \(names.joined(separator: " → ")); give one of them no parent"
            throw diagnostic(.error, message, at: cycle[0])
        }
        let title = meanings.firstIndex(of: .title(rank: 0))
        if code != nil {
            if let title { meanings[title] = nil }
            idColumn = nil
        }
        for (record, level) in zip(order, levels) {
            if let code {
                let (code, words) = (grid.cell(record, code).string, title.map { grid.cell(record, $0).string } ?? "")
                fields.add("title", words.hasPrefix(code + " ") ? words : code + " " + words, .title(rank: 0))
            }
            try add(record, level: Int(level))
        }
    }

    /// Each id's first record. `repeated` is told of the others.
    private func index(_ column: Int, repeated: (Int) throws(Diagnostic) -> Void) throws(Diagnostic) -> [String: Int] {
        var indexes = [String: Int](minimumCapacity: grid.records.count)
        for record in grid.records {
            guard let id = grid.cell(record, column).string.nonEmpty else { continue }
            if indexes[id] == nil { indexes[id] = record } else { try repeated(record) }
        }
        return indexes
    }

    private func warnOfRepeats(in column: Int) {
        _ = try? index(column) { record in
            let message =
                "the code '\(grid.cell(record, column).string)' is repeated; a spreadsheet turns 1.10 into 1.1 unless the column is text"
            builder.warn(kind: "repeated code") { diagnostic(.warning, message, at: record) }
        }
    }

    private func readParents(_ link: ParentColumn) throws(Diagnostic) {
        let indexes = try index(link.id) { record throws(Diagnostic) in
            throw diagnostic(
                .error, "duplicate id '\(grid.cell(record, link.id).string)'; give each row its own", at: record)
        }
        let parents = grid.records.map { record -> Int? in
            let name = grid.cell(record, link.parent)
            // A column of numbers with gaps is often saved as decimals.
            let parent = indexes[name.string] ?? name.string.before(suffix: ".0").flatMap { indexes[$0] }
            if parent == nil, !ParentColumn.marksRoot(name) {
                let message =
                    "the parent '\(name.string)' is not in the column \(list([link.id])), so this is a top row"
                builder.warn(kind: "missing parent") { diagnostic(.warning, message, at: record) }
            }
            return parent == record ? nil : parent
        }
        // Columns that spell out the way to a row say no more than its place does.
        for column in SheetShape.spelledOut(in: grid) where !isExport { meanings[column] = nil }
        meanings[link.parent] = nil
        let isNamedByTitle =
            grid.holdsWords(link.id) && !grid.isNamedLikeID(link.id)
            && grid.namedTitle(among: others(than: [link.id])) == nil
        let title = try takeTitle(
            besides: isNamedByTitle
                ? others(than: [link.id]) : grid.namedTitle(among: [link.id]) == nil ? [link.id] : [], else: link.id)
        if title != link.id {
            idColumn = link.id
            if isExport || countsRows(link.id) { meanings[link.id] = nil }
        }
        if isExport { meanings[0] = nil }
        try add(parents: parents)
    }

    private func readLevelNumbers(_ column: Int) throws(Diagnostic) {
        try takeTitle(besides: [column], else: column)
        if meanings[column] == .column { meanings[column] = nil }
        var nesting = Nesting()
        for record in grid.records {
            let number = SheetShape.levelNumber(grid.cell(record, column))
            if number == nil {
                builder.warn(kind: "missing level") {
                    diagnostic(.warning, "this row has no level number, so it is a top row", at: record)
                }
            }
            try add(record, level: number.map { nesting.level(of: $0) } ?? nesting.level(of: .min))
            if number == nil { nesting = Nesting() }
        }
    }

    private func readFlat() throws(Diagnostic) {
        let title = try takeTitle(besides: [], else: 0)
        let groups = others(than: [title]).filter(grid.holdsWords).map {
            ($0, Set(grid.sample(of: $0).map(\.string)).count)
        }
        .filter { $0.1 > 1 && $0.1 < grid.sample(of: $0.0).count }.sorted { $0.1 < $1.1 }.prefix(2).map(\.0)
        let flag = { (columns: [Int]) in "--levels '\(columns.map { self.grid.names[$0] }.joined(separator: ","))'" }
        if grid.names.count > 1 {
            let choice =
                groups.isEmpty
                ? "name a column of parents with --parent-key" : "group them with \(flag(groups + [title]))"
            let message =
                "no column says how the rows nest, so they are one list; \(choice), or keep the list with \(flag([title]))"
            builder.warn(kind: "flat sheet") { diagnostic(.warning, message, at: nil) }
        }
        for record in grid.records { try add(record, level: 0) }
    }
}
