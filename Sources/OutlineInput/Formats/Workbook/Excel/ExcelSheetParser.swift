import OutlineBytes

/// Fills a `Worksheet` from one sheet's XML.
final class ExcelSheetParser: XMLHandler {
    private enum Element { case other, cell, value, formula, inlineString, filterColumn }
    private enum CellType { case number, sharedString, inlineString, text, truth, date }

    /// While a filter is on, a hidden row may be hidden by it, even in a closed group.
    var isFiltered = false
    private let sheet: Worksheet
    private let book: Workbook
    private let strings: ExcelStrings
    private let styles: ExcelStyles
    private let links: [String: String]
    private var open: [Element] = []
    /// How many elements are open inside an inline string.
    private var inlineDepth = 0
    private var (column, type, style) = (-1, CellType.number, 0)
    private let (value, formula) = (ByteBuffer(), ByteBuffer())

    init(_ sheet: Worksheet, in book: Workbook, strings: ExcelStrings, styles: ExcelStyles, links: [String: String]) {
        (self.sheet, self.book, self.strings, self.styles, self.links) = (sheet, book, strings, styles, links)
        sheet.hasSummariesBelow = true
    }

    func start(_ tag: inout XMLStartTag) throws(Diagnostic) {
        var element = Element.other
        if open.last == .inlineString {
            inlineDepth += 1
            return strings.start(&tag)
        } else if open.last == .cell {
            if tag.name.spells("v") { element = .value }
            if tag.name.spells("f") { element = .formula }
            if tag.name.spells("is") { element = .inlineString }
        } else if open.count == 3, tag.name.spells("c"), !sheet.rows.isEmpty {
            try startCell(tag)
            element = .cell
        } else if open.count == 2, tag.name.spells("row") {
            try startRow(tag)
        } else {
            if open.last == .filterColumn { isFiltered = true }
            if tag.name.spells("filtercolumn") { element = .filterColumn }
            try takeLayout(tag)
        }
        open.append(element)
    }

    func end() throws(Diagnostic) {
        if inlineDepth > 0 {
            inlineDepth -= 1
            return strings.end()
        }
        if open.popLast() == .cell { try endCell() }
    }

    func text(_ bytes: ByteView) {
        switch open.last {
        case .value: value.append(bytes)
        case .formula: formula.append(bytes)
        case .inlineString: strings.text(bytes)
        default: break
        }
    }

    func finish() -> Worksheet {
        if !isFiltered { sheet.foldClosedGroups() }
        return sheet
    }

    private func damage(_ cause: String) -> Diagnostic {
        book.damage("in the sheet '\(sheet.name)', row \(sheet.rows.last?.number ?? 1), \(cause)")
    }

    private func startRow(_ tag: XMLStartTag) throws(Diagnostic) {
        let previous = sheet.rows.last?.number ?? 0
        let number = tag.wholeNumber("r") ?? previous + 1
        guard number > previous else { throw damage("the rows are out of order") }
        guard sheet.rows.count <= Limits.rows else { throw book.failure(Limits.tooManyRows) }
        var row = Worksheet.Row(number: number, depth: tag.wholeNumber("outlinelevel") ?? 0)
        row.cells = sheet.cells.count..<sheet.cells.count
        if tag["ht"] != nil, tag.number("ht") == 0 {
            row.visibility = .withheld
        } else if tag.isOn("hidden") {
            row.visibility = .hidden
        }
        // Rows that are not listed are in no group.
        if number > previous + 1, row.depth > 0 { sheet.rows.append(Worksheet.Row(number: previous + 1)) }
        sheet.rows.append(row)
        column = -1
    }

    private func startCell(_ tag: XMLStartTag) throws(Diagnostic) {
        column = tag["r"].map { ExcelAddress.column(of: $0) ?? .max } ?? column + 1
        guard column < Worksheet.mostColumns else { throw damage("a cell's address is not valid") }
        style = tag.wholeNumber("s") ?? 0
        type = tag["t"].map(Self.cellType) ?? .number
        value.removeAll()
        formula.removeAll()
    }

    private static func cellType(_ name: ByteView) -> CellType {
        if name.spells("s") { return .sharedString }
        if name.spells("n") { return .number }
        if name.spells("inlinestr") { return .inlineString }
        if name.spells("b") { return .truth }
        return name.spells("d") ? .date : .text
    }

    private func endCell() throws(Diagnostic) {
        let (style, written) = (styles[style], value.view.trimmed)
        var cell = Worksheet.Cell(column: Int32(column), indent: style.indent, text: strings.takeText())
        let row = sheet.rows.count - 1
        if written.isEmpty, type != .inlineString {
            let isMissed = type == .number && !formula.isEmpty && sheet.rows[row].visibility == .shown
            if isMissed, sheet.rowWithoutValue == nil { sheet.rowWithoutValue = sheet.rows[row].number }
            return
        }
        switch type {
        case .sharedString:
            guard let index = written.wholeNumber, index < strings.shared.count else {
                throw damage("a cell names a string that is missing")
            }
            cell.text = style.format.show(text: strings.shared[index], in: book.text)
        case .inlineString:
            let text = cell.text.isEmpty ? strings.store(written) : cell.text
            if text.isEmpty { return }
            cell.text = style.format.show(text: text, in: book.text)
        case .text: cell.text = style.format.show(text: strings.store(written), in: book.text)
        case .truth:
            cell.text = (written.spells("0") || written.spells("false") ? "FALSE" : "TRUE").withBytes(book.text.store)
        case .number, .date:
            guard let number = number(in: written), number.isFinite else {
                throw damage("a cell's number is not valid")
            }
            let start = book.text.count
            let format = type == .date && !style.format.isDate ? NumberFormat.isoDate : style.format
            cell.saved = format.write(number, countsFrom1904: styles.countsFrom1904, to: book.text)
            cell.text = book.text.span(from: start)
            if cell.saved == nil { book.withholdsText = true }
        }
        try book.checkText()
        guard !cell.text.isEmpty else {
            // A format such as ";;;" hides its cell.
            if style.format.hidesSomething { book.withholdsText = true }
            return
        }
        if let address = Self.address(inFormula: formula.view) { cell.link = book.text.store(address) }
        sheet.cells.append(cell)
        sheet.rows[row].cells = sheet.rows[row].cells.lowerBound..<sheet.cells.count
    }

    private func number(in written: ByteView) -> Double? {
        guard type == .date else { return Double(written.string) }
        guard let days = WrittenDate(written)?.days(isDayFirst: false) else {
            return WrittenDuration(written).map { $0.hours / 24 }
        }
        return days + Double(SerialDate.serialOf1970(countsFrom1904: styles.countsFrom1904))
    }

    /// The address in `HYPERLINK("https://…", …)`, unless the formula works it out.
    private static func address(inFormula formula: ByteView) -> ByteView? {
        guard formula.has("hyperlink(\"") else { return nil }
        let start = "hyperlink(\"".utf8.count
        let end = formula.offset(of: "\"", from: start)
        let isWhole = formula.at(end + 1) == "," || formula.at(end + 1) == ")"
        return isWhole && formula.at(start) != "#" ? formula.part(start..<end) : nil
    }

    private func takeLayout(_ tag: XMLStartTag) throws(Diagnostic) {
        switch tag.name.lowercasedString {
        case "sheetpr": if tag.isOn("filtermode") { isFiltered = true }
        case "outlinepr": sheet.hasSummariesBelow = !tag.isOff("summarybelow")
        case "sheetformatpr" where tag.number("defaultcolwidth") == 0:
            sheet.isColumnHidden = sheet.isColumnHidden.map { _ in true }
        case "col":
            let first = max(tag.wholeNumber("min") ?? 1, 1)
            let last = min(tag.wholeNumber("max") ?? first, Worksheet.mostColumns)
            guard first <= last else { return }
            try book.countRepeats((last - first) / 16)
            let isHidden = tag.isOn("hidden") || tag.number("width") == 0
            for column in first...last { sheet.isColumnHidden[column - 1] = isHidden }
        case "mergecell":
            guard let area = tag["ref"].flatMap(ExcelAddress.area) else { throw damage("a merged area is not valid") }
            sheet.merges.append(area)
        case "hyperlink": try takeLink(tag)
        default: break
        }
    }

    /// A link to another cell has no id, and is not read.
    private func takeLink(_ tag: XMLStartTag) throws(Diagnostic) {
        guard let target = tag["id"].flatMap({ links[$0.string] }), !target.hasPrefix("#"),
            let area = tag["ref"].flatMap(ExcelAddress.area)
        else { return }
        let address = target + (tag["location"].map { "#" + $0.string } ?? "")
        try book.checkText()
        let link = address.withBytes(book.text.store)
        for row in sheet.rows[sheet.places(ofRows: area.rows)] {
            try book.countRepeats(1 + row.cells.count / 16)
            for cell in row.cells where area.columns.contains(Int(sheet.cells[cell].column)) {
                sheet.cells[cell].link = link
            }
        }
    }
}
