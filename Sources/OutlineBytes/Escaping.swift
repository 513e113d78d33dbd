internal import CMemory

/// A table of bytes that must be written another way. Make one only as a static constant.
package struct Escaping: @unchecked Sendable {
    private let special: ByteSet
    /// See `tp_copy_respelling`.
    private let spellings: UnsafePointer<UInt64>

    /// - Parameter table: each replacement has at most seven bytes.
    /// - Parameter control: how to write a control character that `table` does not list; nil leaves it.
    package init(_ table: KeyValuePairs<Unicode.Scalar, String>, control: ((UInt8) -> String)? = nil) {
        func spelling(_ text: String) -> UInt64 {
            precondition(text.utf8.count < 8, "a replacement is too long")
            return text.utf8.reversed().reduce(0) { $0 << 8 | UInt64($1) } | UInt64(text.utf8.count) << 56
        }
        let unchanged = (0..<256 as Range<UInt64>).map { $0 | 1 << 56 }
        var entries = unchanged
        if let control { for byte in 0..<32 { entries[byte] = spelling(control(UInt8(byte))) } }
        for (sign, text) in table { entries[Int(UInt8(ascii: sign))] = spelling(text) }
        (special, spellings) = (ByteSet { entries[Int($0)] != unchanged[Int($0)] }, lastingTable(entries))
    }

    /// Text or a quoted attribute value in HTML.
    package static let html = Escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"])

    /// Text or a double-quoted attribute value in XML, which cannot hold other control characters at all.
    package static let xml = Escaping(
        ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\n": "&#10;", "\t": "&#9;", "\r": "&#13;"],
        control: { _ in "" })

    /// The inside of a JSON or JavaScript string.
    package static let json = Escaping(["\"": "\\\"", "\\": "\\\\"], control: jsonEscape)

    /// The inside of a JSON string that stands in a `script` element, which `<` could end.
    package static let scriptJSON = Escaping(["\"": "\\\"", "\\": "\\\\", "<": "\\u003c"], control: jsonEscape)

    private static func jsonEscape(_ control: UInt8) -> String {
        control == "\n" ? "\\n" : control == "\t" ? "\\t" : "\\u00" + hexadecimal(UInt64(control), digits: 2)
    }

    package func write(_ bytes: ByteView, to output: ByteBuffer) {
        var done = 0
        while done < bytes.count {
            let room = bytes.count - done + 128
            output.appendUnchecked(upTo: room) {
                tp_copy_respelling(
                    special.searcher, spellings, bytes.unchecked.baseAddress, &done, bytes.count, $0, room)
            }
        }
    }

    package func write(_ text: String, to output: ByteBuffer) { text.withBytes { write($0, to: output) } }
    package func callAsFunction(_ text: String) -> String {
        text.withBytes { special.appears(in: $0) } ? String.build { write(text, to: $0) } : text
    }

    package func writeQuoted(_ bytes: ByteView, to output: ByteBuffer) {
        output.append(UInt8(ascii: "\""))
        write(bytes, to: output)
        output.append(UInt8(ascii: "\""))
    }

    package func quoted(_ text: String) -> String { "\"\(self(text))\"" }
}

/// The low `digits` hexadecimal digits of `value`.
package func hexadecimal(_ value: UInt64, digits: Int) -> String {
    String(unsafeUninitializedCapacity: digits) { target in
        for place in 0..<digits {
            let digit = UInt8(value >> (4 * (digits - 1 - place)) & 15)
            target[place] = digit + (digit < 10 ? 48 : 87)
        }
        return digits
    }
}

extension String {
    /// A file path or row id made safe for a URL. Slashes stay.
    package var percentEncoded: String { percentEncoding(Self.neverInPath) }

    /// An address as someone typed it, with what no URL may hold encoded. Its own escapes and signs stay.
    package var asAddress: String { percentEncoding(Self.neverInAddress) }

    fileprivate static let neverInPath = ByteSet { !$0.isLetterOrDigit && !"-./_~".utf8.contains($0) }
    private static let neverInAddress = ByteSet { $0 <= 32 || $0 > 126 || "\"<>[\\]^`{|}".utf8.contains($0) }

    private func percentEncoding(_ unsafe: ByteSet) -> String {
        guard withBytes({ unsafe.appears(in: $0) }) else { return self }
        return String.build { output in
            for byte in utf8 {
                if unsafe.contains(byte) {
                    output.append("%" + hexadecimal(UInt64(byte), digits: 2).uppercased())
                } else {
                    output.append(byte)
                }
            }
        }
    }

    package var percentDecoded: String {
        withBytes { bytes in
            guard bytes.firstOffset(of: UInt8(ascii: "%")) != nil else { return self }
            return String.build { output in
                var index = 0
                while index < bytes.count {
                    let isEscape = bytes[index] == "%" && index + 2 < bytes.count && bytes[index + 1].isLetterOrDigit
                    let escaped = isEscape ? UInt8(bytes.part(index + 1..<index + 3).string, radix: 16) : nil
                    output.append(escaped ?? bytes[index])
                    index += escaped == nil ? 1 : 3
                }
            }
        }
    }
}

extension ByteBuffer {
    /// Appends a path or row id as `percentEncoded` gives it.
    package func append(percentEncoding bytes: ByteView) {
        String.neverInPath.appears(in: bytes) ? append(bytes.string.percentEncoded) : append(bytes)
    }
}
