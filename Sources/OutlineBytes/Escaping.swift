/// A table of bytes that must be written another way. Make one only as a static constant.
package struct Escaping: @unchecked Sendable {
    private let special: ByteSet
    private let replacements: UnsafePointer<ByteView>

    /// - Parameter control: how to write a control character that `table` does not list; nil leaves it.
    package init(_ table: [Unicode.Scalar: String], control: ((UInt8) -> String)? = nil) {
        special = ByteSet(String(String.UnicodeScalarView(table.keys)), controls: control != nil)
        replacements = lastingTable(
            (0..<128 as Range<UInt8>).map { [special] byte in
                guard special.contains(byte) else { return .empty }
                let bytes = Array((table[Unicode.Scalar(byte)] ?? control?(byte) ?? "").utf8)
                return ByteView(unchecked: UnsafeBufferPointer(start: lastingTable(bytes), count: bytes.count))
            })
    }

    /// Text or a quoted attribute value in HTML.
    package static let html = Escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"])

    /// Text or a double-quoted attribute value in XML, which cannot hold other control characters at all.
    package static let xml = Escaping(
        ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\n": "&#10;", "\t": "&#9;", "\r": "&#13;"],
        control: { _ in "" })

    /// The inside of a JSON or JavaScript string.
    package static let json = Escaping(jsonTable, control: unicodeEscape)

    /// The inside of a JSON string that stands in a `script` element, which `<` could end.
    package static let scriptJSON = Escaping(jsonTable.merging(["<": "\\u003c"]) { $1 }, control: unicodeEscape)

    private static let jsonTable: [Unicode.Scalar: String] = ["\"": "\\\"", "\\": "\\\\", "\n": "\\n", "\t": "\\t"]
    private static func unicodeEscape(_ byte: UInt8) -> String { "\\u00" + hexadecimal(UInt64(byte), digits: 2) }

    package func write(_ bytes: ByteView, to output: ByteBuffer) {
        var start = 0
        while true {
            let stop = special.firstIndex(in: bytes, from: start)
            output.append(bytes.part(start..<stop))
            if stop == bytes.count { return }
            output.append(replacements[Int(bytes[stop])])
            start = stop + 1
        }
    }

    package func write(_ text: String, to output: ByteBuffer) { text.withBytes { write($0, to: output) } }
    package func callAsFunction(_ text: String) -> String {
        text.withBytes(special.appears) ? String.build { write(text, to: $0) } : text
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

    private static let neverInPath = ByteSet { !$0.isLetterOrDigit && !"-./_~".utf8.contains($0) }
    private static let neverInAddress = ByteSet { $0 <= 32 || $0 > 126 || "\"<>[\\]^`{|}".utf8.contains($0) }

    private func percentEncoding(_ unsafe: ByteSet) -> String {
        guard withBytes(unsafe.appears) else { return self }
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
