import OutlineBytes

/// Carries any name as an XML attribute name, with the `_x0020_` convention of SQL/XML.
package enum XMLName {
    /// - Parameter force: whether to escape the first character in any case, which hides the name's usual meaning.
    package static func escaped(_ name: String, force: Bool) -> String {
        let scalars = Array(name.unicodeScalars)
        return scalars.enumerated().map { index, scalar in
            let byte = scalar.isASCII ? UInt8(scalar.value) : 0
            let isLetter = byte.isLetter || (scalar.value > 0xBF && scalar.properties.isAlphabetic)
            let isSafeUnderscore = scalar == "_" && scalars.dropFirst(index + 1).first != "x"
            let isValid = isLetter || isSafeUnderscore || (index > 0 && (byte.isDigit || byte == "-" || byte == "."))
            if isValid, index > 0 || !force { return String(scalar) }
            return "_x\(hexadecimal(UInt64(scalar.value), digits: scalar.value > 0xFFFF ? 6 : 4).uppercased())_"
        }.joined()
    }

    static func isEscaped(_ name: ByteView) -> Bool { name.count >= 7 && name.find("_x") != nil }

    static func unescaped(_ name: ByteView) -> String {
        String.build { output in
            var index = 0
            while index < name.count {
                let end = name.has("_x", at: index) ? name.skip(from: index + 2) { $0.isLetterOrDigit } : index
                if end - index >= 6, name.at(end) == "_",
                    let scalar = UInt32(name.part(index + 2..<end).string, radix: 16).flatMap(Unicode.Scalar.init)
                {
                    output.append(scalar: scalar)
                    index = end + 1
                } else {
                    output.append(name[index])
                    index += 1
                }
            }
        }
    }
}
