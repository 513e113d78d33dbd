internal import CTOMLShim
import OutlineBytes

/// Reads TOML with toml++.
final class TOMLParser {
    private let text: ByteView
    private let builder: DataBuilder
    private var failure: DataError?

    init(_ text: ByteView, into builder: DataBuilder) { (self.text, self.builder) = (text, builder) }

    func parse() throws(DataError) {
        if let offset = text.firstInvalidUTF8 { throw .notUTF8(at: offset) }
        let handler: TOMLHandler = { context, event, words, length, offset in
            let parser = Unmanaged<TOMLParser>.fromOpaque(context!).takeUnretainedValue()
            guard parser.failure == nil else { return }
            do throws(DataError) {
                try parser.take(event, ByteView(unchecked: .init(start: words, count: length)), at: offset)
            } catch { parser.failure = error }
        }
        toml_shim_read(text.unchecked.baseAddress, text.count, handler, Unmanaged.passUnretained(self).toOpaque())
        if let failure { throw failure }
    }

    private func take(_ event: TOMLEvent, _ words: ByteView, at offset: Int) throws(DataError) {
        switch event {
        case .table: try builder.begin(.object, at: offset)
        case .array: try builder.begin(.array, at: offset)
        case .end: try builder.end()
        case .string: try builder.add(.string, words, at: offset)
        case .boolean: try builder.add(words.spells("true") ? .true : .false, words, at: offset)
        case .number, .date: try builder.add(.literal, words, at: offset)
        case .error:
            // toml++ starts with "Error while parsing …: ".
            let reason = words.part(from: words.find(": ").map { $0 + 2 } ?? 0)
            throw DataError("the TOML is not valid: \(reason.string)", offset: offset)
        }
    }
}
