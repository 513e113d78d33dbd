import OutlineBytes

/// Why a text cannot be read, and where.
package struct DataError: Error, Equatable {
    package enum Kind: Sendable {
        case notUTF8, other
    }

    package let message: String
    /// In bytes.
    package let offset: Int
    package let kind: Kind

    init(_ message: String, offset: Int, _ kind: Kind = .other) {
        (self.message, self.offset, self.kind) = (message, offset, kind)
    }

    static func notUTF8(at offset: Int) -> DataError {
        DataError("the file is not UTF-8 text", offset: offset, .notUTF8)
    }

    static func tooManyRows(at offset: Int) -> DataError {
        DataError(
            "more than the limit of \(DataLimits.entries.grouped) rows; split the outline into several files",
            offset: offset)
    }

    static func tooLarge(_ syntax: DataValue.Syntax) -> DataError {
        let megabytes = DataLimits.bytes(of: syntax) / 1_000_000
        return DataError("the text is larger than the limit of \(megabytes.grouped) MB", offset: 0)
    }
}

/// Bounds far above real use, which keep a hostile or runaway text from taking the machine.
package enum DataLimits {
    /// Arrays and objects inside one another.
    package static let depth = 2048
    /// The entries of all arrays, and of objects too large to be one row.
    package static let entries = 5_000_000
    /// What YAML's aliases may repeat, all together.
    package static let repeatedValues = 1_000_000
    package static let repeatedBytes = 50_000_000
    /// Of all that is read from one zip or gzip file.
    package static let unpackedBytes = 250_000_000
    /// Of a spreadsheet.
    package static let columns = 10_000
    /// Of an RDF graph.
    package static let statements = 20_000_000

    /// Offsets are 32 bits. TOML only ever holds settings, and its parser needs a stack in proportion.
    static func bytes(of syntax: DataValue.Syntax) -> Int { syntax == .toml ? 1_000_000 : 2_000_000_000 }
}
