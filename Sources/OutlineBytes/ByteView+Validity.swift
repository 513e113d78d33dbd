extension ByteView {
    /// Where the bytes stop being UTF-8, if they do.
    package var firstInvalidUTF8: Int? {
        var (parser, bytes, offset) = (UTF8.ForwardParser(), makeIterator(), 0)
        while true {
            switch parser.parseScalar(from: &bytes) {
            case .valid(let scalar): offset += scalar.count
            case .emptyInput: return nil
            case .error: return offset
            }
        }
    }
}
