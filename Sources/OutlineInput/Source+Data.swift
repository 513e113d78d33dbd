import OutlineData

extension Source {
    /// The whole file as JSON, YAML or TOML. A value's `offset` suits `diagnostic(_:_:offset:)`.
    package func data(as syntax: DataValue.Syntax, allowingRepeatedKeys: Bool = false) throws(Diagnostic) -> DataValue {
        do { return try DataValue(parsing: bytes, as: syntax, allowingRepeatedKeys: allowingRepeatedKeys) } catch {
            let advice = error.kind == .notUTF8 ? "; " + Self.encodingAdvice : ""
            throw diagnostic(.error, error.message + advice, offset: error.offset)
        }
    }

    func diagnostic(_ severity: Diagnostic.Severity, _ message: String, at value: DataValue) -> Diagnostic {
        diagnostic(severity, message, offset: value.offset)
    }
}
