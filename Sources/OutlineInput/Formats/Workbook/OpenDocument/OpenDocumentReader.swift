import OutlineBytes
import OutlineData

/// Reads an `.ods` or `.fods` file, whose cells hold their text as it was shown.
final class OpenDocumentReader: XMLHandler {
    private enum Element { case other, spreadsheet, sheet, section, rowGroup, columnGroup, row, cell, paragraph }
    private typealias Style = OpenDocumentStyles.Style

    private let source: Source
    private let book: Workbook
    private let styles = OpenDocumentStyles()
    private var open: [Element] = []
    /// How many elements are open in one that is passed over.
    private var skipped = 0
    private var hasSpreadsheet = false

    private var sheet = Worksheet(name: "")
    private var isProtected = false
    private var columnStyles: [Style] = []
    /// For each open group, whether it or one around it is closed.
    private var (rowGroups, columnGroups) = ([Bool](), [Bool]())
    private var row = Worksheet.Row(number: 1)
    private var (rowRepeats, rowStyle) = (1, Style?.none)
    private var cell = Worksheet.Cell(column: 0, text: Span())
    private var (column, cellRepeats, paragraphs, isCellHidden) = (0, 1, 0, false)
    /// Whether a cell with no text shows its value. With a number format, the format may be what hides it.
    private var isTextOwed = false
    private let (shown, written) = (ByteBuffer(), ByteBuffer())

    init(_ source: Source) { (self.source, book) = (source, Workbook(file: source.name)) }

    func read() throws(Diagnostic) -> Workbook {
        let parts = WorkbookParts(source, of: book)
        if Archive.isZip(source.bytes) {
            if try parts.contents(of: "META-INF/manifest.xml")?.string.holds("encryption-data") == true {
                throw book.failure("the workbook has a password; save a copy without one")
            }
            if let common = try parts.contents(of: "styles.xml") {
                try parts.parse(common, as: "its styles", with: TagVisitor { [styles] tag, _ in styles.take(tag) })
            }
            try parts.parse("content.xml", as: "its content", with: self)
        } else if source.opening.hasPrefix("<") {
            let contents = ByteBuffer()
            contents.append(source.bytes)
            try parts.parse(contents, as: "its content", with: self)
        }
        guard hasSpreadsheet else {
            throw book.failure("this is not an OpenDocument spreadsheet; if it is text, name its format with --from")
        }
        return book
    }

    func start(_ tag: inout XMLStartTag) throws(Diagnostic) {
        if tag.name.spells("annotation") || tag.name.spells("tracked-changes") { book.withholdsText = true }
        guard skipped == 0, let element = try element(for: tag) else {
            skipped += 1
            return
        }
        open.append(element)
    }

    /// - Returns: nil for an element that is passed over, with all that is in it.
    private func element(for tag: XMLStartTag) throws(Diagnostic) -> Element? {
        switch open.last {
        case .row:
            let isCovered = tag.name.spells("covered-table-cell")
            guard isCovered || tag.name.spells("table-cell") else { return nil }
            startCell(tag, isCovered: isCovered)
            return .cell
        case .cell:
            guard tag.name.spells("p") || tag.name.spells("h") else { return nil }
            if paragraphs > 0 { shown.append("\n") }
            paragraphs += 1
            return .paragraph
        case .paragraph: return takeInline(tag) ? .paragraph : nil
        case .spreadsheet:
            guard tag.name.spells("table"), try startSheet(tag) else { return nil }
            return .sheet
        case .sheet, .section, .rowGroup, .columnGroup: return takeLayout(tag)
        case .other, nil:
            styles.take(tag)
            guard tag.name.spells("spreadsheet") else { return .other }
            hasSpreadsheet = true
            return .spreadsheet
        }
    }

    func end() throws(Diagnostic) {
        guard skipped == 0 else {
            skipped -= 1
            return
        }
        switch open.popLast() {
        case .cell: try endCell()
        case .row: try endRow()
        case .sheet: sheet.foldClosedGroups()
        case .rowGroup: rowGroups.removeLast()
        case .columnGroup: columnGroups.removeLast()
        default: break
        }
    }

    func text(_ bytes: ByteView) { if skipped == 0, open.last == .paragraph { shown.append(bytes) } }

    /// - Returns: whether the sheet shows.
    private func startSheet(_ tag: XMLStartTag) throws(Diagnostic) -> Bool {
        let name = tag["name"]?.string ?? "Sheet \(book.sheets.count + 1)"
        guard styles[tag["style-name"]]?.isHidden != true else {
            book.hiddenSheetNames.append(name)
            book.withholdsText = true
            return false
        }
        guard book.sheets.count < Limits.workbookParts else {
            throw book.failure("the workbook has more than the limit of \(Limits.workbookParts.grouped) parts")
        }
        (sheet, isProtected, columnStyles, row) = (Worksheet(name: name), tag.isOn("protected"), [], .init(number: 1))
        book.sheets.append(sheet)
        return true
    }

    private func takeLayout(_ tag: XMLStartTag) -> Element? {
        if tag.name.spells("table-row") {
            startRow(tag)
            return .row
        }
        switch tag.name.lowercasedString {
        case "table-row-group":
            rowGroups.append(rowGroups.last == true || tag.isOff("display"))
            return .rowGroup
        case "table-column-group":
            columnGroups.append(columnGroups.last == true || tag.isOff("display"))
            return .columnGroup
        case "table-rows", "table-header-rows", "table-columns", "table-header-columns": return .section
        case "table-column":
            let isHidden = tag["visibility"]?.spells("visible") == false || styles[tag["style-name"]]?.isHidden == true
            let style = styles[tag["default-cell-style-name"]] ?? Style()
            let count = max(tag.wholeNumber("number-columns-repeated") ?? 1, 1)
            for _ in 0..<min(count, Worksheet.mostColumns - columnStyles.count) {
                sheet.isColumnHidden[columnStyles.count] = isHidden || columnGroups.last == true
                columnStyles.append(style)
            }
            return nil
        default: return nil
        }
    }

    private func startRow(_ tag: XMLStartTag) {
        let visibility = tag["visibility"]
        if visibility?.spells("filter") == true || styles[tag["style-name"]]?.isHidden == true {
            row.visibility = .withheld
        } else if rowGroups.last == true {
            row.visibility = .folded
        } else {
            row.visibility = visibility?.spells("collapse") == true ? .hidden : .shown
        }
        (row.depth, row.cells, column) = (rowGroups.count, sheet.cells.count..<sheet.cells.count, 0)
        rowRepeats = max(tag.wholeNumber("number-rows-repeated") ?? 1, 1)
        rowStyle = styles[tag["default-cell-style-name"]]
    }

    private func endRow() throws(Diagnostic) {
        let (first, cells) = (row.number, row.cells.lowerBound..<sheet.cells.count)
        row.number = min(first + rowRepeats, Int(Int32.max))
        // A sheet often ends in a million empty rows.
        let count = cells.isEmpty ? 1 : rowRepeats
        try book.countRepeats((count - 1) * cells.count)
        guard sheet.rows.count <= Limits.rows else { throw book.failure(Limits.tooManyRows) }
        for copy in 0..<count {
            if copy > 0 { for cell in cells { sheet.cells.append(sheet.cells[cell]) } }
            let own = sheet.cells.count - cells.count..<sheet.cells.count
            sheet.rows.append(.init(number: first + copy, depth: row.depth, visibility: row.visibility, cells: own))
        }
    }

    private func startCell(_ tag: XMLStartTag, isCovered: Bool) {
        let ofColumn = column < columnStyles.count ? columnStyles[column] : Style()
        let style = styles[tag["style-name"]] ?? rowStyle ?? ofColumn
        cell = Worksheet.Cell(
            column: 0, indent: style.indent, text: Span(), saved: OpenDocumentCell.savedValue(of: tag))
        cellRepeats = max(tag.wholeNumber("number-columns-repeated") ?? 1, 1)
        (paragraphs, isCellHidden) = (0, isCovered || (isProtected && style.isHiddenWhenProtected))
        shown.removeAll()
        written.removeAll()
        if let value = OpenDocumentCell.writtenValue(of: tag) { written.append(value) }
        isTextOwed = !style.hasNumberFormat
        if let height = tag.wholeNumber("number-rows-spanned"), height > 1 {
            sheet.merges.append(.init(rows: row.number...row.number + height - 1, columns: column...column))
        }
    }

    private func endCell() throws(Diagnostic) {
        defer { column = min(column + cellRepeats, Worksheet.mostColumns) }
        if paragraphs == 0, isTextOwed { shown.append(written.view) }
        guard !shown.isEmpty, !isCellHidden else {
            if !shown.isEmpty || !written.isEmpty { book.withholdsText = true }
            return
        }
        try book.countRepeats(cellRepeats - 1)
        guard column + cellRepeats <= Worksheet.mostColumns else {
            throw book.damage("in the sheet '\(sheet.name)', row \(row.number), a cell is past the last column")
        }
        // A format may show a word in place of a number, which must then stay unknown.
        if cell.saved?.isSummed == true, cell.saved?.key != 0, !shown.view.contains(where: \.isDigit) {
            (cell.saved, book.withholdsText) = (nil, true)
        }
        cell.text = book.text.store(shown.view)
        for copy in 0..<cellRepeats {
            cell.column = Int32(column + copy)
            sheet.cells.append(cell)
        }
    }

    /// - Returns: whether the element's text is the cell's.
    private func takeInline(_ tag: XMLStartTag) -> Bool {
        switch tag.name.lowercasedString {
        // A page shows a run of spaces as one.
        case "s", "tab": shown.append(" ")
        case "line-break": shown.append("\n")
        case "a":
            if cell.link.isEmpty, let address = tag["href"], !address.has("#") {
                // Paths start inside the file, as if it were a folder.
                cell.link = book.text.store(address.part(from: address.has("../") ? 3 : 0))
            }
        case "annotation", "ruby-text", "note", "frame": return false
        default: break
        }
        return true
    }
}
