import OutlineBytes
import OutlineData
import OutlineMarkdown

/// Bounds far above real use, which keep a hostile or runaway file from taking the machine.
enum Limits {
    static let levels = MarkdownLimits.levels
    static let rows = DataLimits.entries
    static let valueBytes = 9_000_000
    /// Of one row.
    static let attributes = 10_000
    static let fileBytes = 1_000_000_000
    /// All the text kept for one document, markup included. Offsets into it are 32 bits.
    static let textBytes = 1_500_000_000
    static let includes = 10_000
    static let includeDepth = 32
    static let includedBytes = 250_000_000
    /// What the copies of concepts that stand under several others may add.
    static let repeatedBytes = 200_000_000
    /// XML's entities may add this much, and `entityGrowth` times the size of the files that declare them.
    static let entityBytes = 10_000_000
    static let entityGrowth = 5
    static let entityDepth = 32
    /// A longer title or note is read as HTML, because cmark has slow worst cases.
    static let markdownFragmentBytes = 64_000

    static let tooManyRows = MarkdownLimits.tooManyRows
    static let tooManyAttributes = "a row has more than the limit of \(attributes.grouped) attributes"
    static let tooDeep = MarkdownLimits.tooDeep
    static let valueTooLarge = "a value is longer than the limit of \(valueBytes / 1_000_000) MB"
}
