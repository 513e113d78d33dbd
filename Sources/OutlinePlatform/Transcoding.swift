import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

package enum TranscodingError: Error {
    case unknownEncoding
    /// The text up to the first byte that is not valid.
    case invalid(after: String)
}

/// Converts text in a named encoding to UTF-8. Names mean what they do on the web.
package func transcode(_ bytes: ByteView, from encoding: String) throws(TranscodingError) -> ByteBuffer {
    let name = EncodingNames.iconvName(for: encoding)
    let converter = iconv_open("UTF-8", name)
    guard Int(bitPattern: converter) != -1 else { throw .unknownEncoding }
    defer { iconv_close(converter) }
    let capacity = bytes.count * 4 + 16
    let output = ByteBuffer(capacity: capacity)
    var done = 0
    while true {
        let rest = bytes.part(from: done).unchecked
        var input = UnsafeMutableRawPointer(mutating: rest.baseAddress)?.assumingMemoryBound(to: CChar.self)
        var (inputLeft, outputLeft) = (rest.count, capacity - output.count)
        output.appendUnchecked(upTo: outputLeft) { [size = outputLeft] room in
            var target = Optional(UnsafeMutableRawPointer(room).assumingMemoryBound(to: CChar.self))
            iconv(converter, &input, &inputLeft, &target, &outputLeft)
            // iconv holds back a last letter that an accent could follow, until it is told that none does.
            iconv(converter, nil, nil, &target, &outputLeft)
            return size - outputLeft
        }
        guard inputLeft > 0 else { return output }
        done = bytes.count - inputLeft + 1
        guard let character = EncodingNames.character(forUnmapped: bytes[done - 1], in: name) else {
            throw .invalid(after: output.string)
        }
        output.append(scalar: character)
    }
}
