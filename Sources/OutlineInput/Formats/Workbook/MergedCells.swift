/// What a sheet's merged areas hide and spread.
struct MergedCells {
    /// For each cell, whether it lies under an area's first. It may still have the text that it had before.
    private(set) var isCovered: [Bool]
    /// By a row's place, the cells above it that reach down into it.
    private(set) var inherited: [Int: [Int]] = [:]

    init(of sheet: Worksheet, in book: Workbook) throws(Diagnostic) {
        isCovered = Array(repeating: false, count: sheet.cells.count)
        for area in sheet.merges {
            var first: Int?
            for place in sheet.places(ofRows: area.rows) {
                let row = sheet.rows[place]
                try book.countRepeats(1 + row.cells.count / 16)
                // A number that was repeated would be added more than once.
                if let first, sheet.cells[first].saved?.isSummed != true { inherited[place, default: []].append(first) }
                for cell in row.cells where area.columns.contains(Int(sheet.cells[cell].column)) {
                    let isFirst =
                        row.number == area.rows.lowerBound && sheet.cells[cell].column == area.columns.lowerBound
                    if isFirst { first = cell } else { isCovered[cell] = true }
                }
            }
        }
    }
}
