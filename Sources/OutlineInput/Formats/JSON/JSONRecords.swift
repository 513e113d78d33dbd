import OutlineBytes
import OutlineData

extension DocumentBuilder {
    /// A flat list of records as a sheet, if `--levels` names one of their keys.
    func sheet(ofRecords list: DataValue) throws(Diagnostic) -> Sheet? {
        guard !options.levelColumns.isEmpty, case let records = list.elements, records.allSatisfy(\.isObject) else {
            return nil
        }
        var (names, seen) = ([String](), Set<String>())
        for record in records { names += record.members.map(\.key.string).filter { seen.insert($0).inserted } }
        guard Set(names.map(Grid.key)).contains(where: options.levelColumns.map(Grid.key).contains) else { return nil }
        guard names.count <= Limits.attributes else { throw failure(Limits.tooManyAttributes, line: 1) }
        let sheet = Sheet()
        do throws(DataError) {
            for name in names { name.withBytes(sheet.appendCell) }
            try sheet.endRecord(offset: list.offset)
            for record in records {
                for name in names { cell(of: record[name]).withBytes(sheet.appendCell) }
                try sheet.endRecord(offset: record.offset)
            }
        } catch {
            throw source.diagnostic(.error, error.message, offset: error.offset)
        }
        return sheet
    }

    private func cell(of value: DataValue?) -> String {
        guard let value else { return "" }
        // It would be shown as JSON, with all its keys.
        guard !value.isContainer || !value.holdsSecret else {
            document.withholdsText = true
            return ""
        }
        return JSONRowWriter.summary(of: value) ?? ""
    }
}
