import OutlineBytes

extension DocumentBuilder {
    /// Adds the rows of a workbook's sheets. Where several have any, each gets a top row.
    func add(_ book: Workbook) throws(Diagnostic) {
        let file = source
        defer { (source, placeOfRow) = (file, nil) }
        do {
            try addSheets(of: book)
        } catch {
            var error = error
            if book.withholdsText { error.kind = Document.unreadableAndWithholdingKind }
            throw error
        }
        if book.withholdsText { document.withholdsText = true }
    }

    private func addSheets(of book: Workbook) throws(Diagnostic) {
        var sheets: [ShownSheet] = []
        for worksheet in try chosenSheets(of: book) {
            sheets.append(try ShownSheet(worksheet, in: book))
            guard let row = worksheet.rowWithoutValue else { continue }
            let message = "a formula has no saved value, so it is empty; open the workbook in a spreadsheet and save it"
            warn(kind: "formula without value") {
                Source(name: book.file, sheet: worksheet.name).diagnostic(.warning, message, offset: row)
            }
        }
        sheets.removeAll { $0.sheet.count == 0 }
        guard !sheets.isEmpty else {
            let subject = options.sheet.map { "the sheet '\($0)'" } ?? "the workbook"
            throw book.failure("\(subject) shows no cells; fill some in, or unhide them")
        }
        for shown in sheets {
            source = Source(name: book.file, sheet: shown.worksheet.name)
            try SheetReader(shown.sheet, shown: shown, isOneOfSeveral: sheets.count > 1, builder: self).read()
        }
    }

    private func chosenSheets(of book: Workbook) throws(Diagnostic) -> [Worksheet] {
        guard let name = options.sheet else { return book.sheets }
        let isNamed = { (other: String) in other.lowercased().trimmed == name.lowercased().trimmed }
        if let sheet = book.sheets.first(where: { isNamed($0.name) }) {
            if book.sheets.count > 1 { book.withholdsText = true }
            return [sheet]
        }
        if book.hiddenSheetNames.contains(where: isNamed) {
            throw book.failure("the sheet '\(name)' is hidden; unhide it to publish it")
        }
        let names = book.sheets.map(\.name)
        let list = names.prefix(12).map { "'\($0)'" }.joined(separator: ", ")
        let hint = name.suggestion(among: names).nonEmpty ?? "; the sheets are \(list)"
        throw book.failure("no sheet has the name '\(name)' that --sheet gives\(hint)")
    }
}
