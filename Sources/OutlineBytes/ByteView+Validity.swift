extension ByteView {
    package var isASCII: Bool { !ByteSet.nonASCII.appears(in: self) }

    /// Where the bytes stop being UTF-8, if they do.
    package var firstInvalidUTF8: Int? {
        var offset = 0
        while case let start = ByteSet.nonASCII.firstIndex(in: self, from: offset), start < count {
            var (parser, bytes) = (UTF8.ForwardParser(), part(from: start).makeIterator())
            offset = start
            while at(offset) >= 0x80 {
                guard case .valid(let scalar) = parser.parseScalar(from: &bytes) else { return offset }
                offset += scalar.count
            }
        }
        return nil
    }
}
