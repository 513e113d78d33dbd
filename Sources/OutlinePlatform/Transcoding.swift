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

/// Converts text in a named encoding to UTF-8.
package func transcode(_ bytes: ByteView, from encoding: String) throws(TranscodingError) -> ByteBuffer {
    let converter = iconv_open("UTF-8", encoding)
    guard Int(bitPattern: converter) != -1 else { throw .unknownEncoding }
    defer { iconv_close(converter) }
    let output = ByteBuffer()
    var (inputLeft, outputLeft) = (bytes.count, bytes.count * 4)
    var input = UnsafeMutableRawPointer(mutating: bytes.unchecked.baseAddress)?.assumingMemoryBound(to: CChar.self)
    var result = 0
    output.appendUnchecked(upTo: outputLeft) { room in
        var target = Optional(UnsafeMutableRawPointer(room).assumingMemoryBound(to: CChar.self))
        result = iconv(converter, &input, &inputLeft, &target, &outputLeft)
        return bytes.count * 4 - outputLeft
    }
    guard result != -1 else { throw .invalid(after: output.string) }
    return output
}
