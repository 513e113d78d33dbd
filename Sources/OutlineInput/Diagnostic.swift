import OutlineBytes
import OutlineHTML

/// Something wrong with an input, and where.
public struct Diagnostic: Error, Sendable, Hashable, CustomStringConvertible {
    /// Whether work could go on.
    public enum Severity: String, Sendable {
        /// The input was used, perhaps after a repair.
        case warning
        /// The input could not be used.
        case error
    }

    /// Whether work could go on.
    public let severity: Severity
    /// The file's path, as it was given.
    public let file: String
    /// The line, from 1, or nil if the fault is not on one.
    public let line: Int?
    /// The column in characters, from 1, or nil if the fault is not on a line.
    public let column: Int?
    /// What is wrong and what to do. The wording may change between releases.
    public let message: String
    /// Names the kind of fault, so that repeats can be summarised.
    package internal(set) var kind: String
    package var excerpt: Excerpt?

    /// The text around a fault.
    package struct Excerpt: Sendable, Hashable {
        package let before: String
        package let after: String
    }

    package init(
        _ severity: Severity, _ message: String, file: String, line: Int? = nil, column: Int? = nil, kind: String? = nil
    ) {
        let message = message.withBytes { AddressesInText.withoutCredentials($0) } ?? message
        (self.severity, self.message, self.file, self.kind) = (severity, message, file, kind ?? message)
        (self.line, self.column) = (line, line == nil ? nil : column ?? 1)
    }

    /// `file:line:column: severity: message`
    public var description: String {
        "\(file)\(line.map { ":\($0):\(column ?? 1)" } ?? ""): \(severity.rawValue): \(message)"
    }
}
