internal import CStemmer
import OutlineBytes

/// Snowball's stemmer for one language. Each thread needs its own.
final class Stemmer {
    private let handle: OpaquePointer

    /// - Parameter language: a code such as `de` or `pt-BR`. Fails if Snowball has no rules for it.
    init?(language: String) {
        let code = language.lowercased().before("-").before("_")
        guard let handle = sb_stemmer_new(code == "nb" || code == "nn" ? "no" : code, nil) else { return nil }
        self.handle = handle
    }

    deinit { sb_stemmer_delete(handle) }

    /// The stem of a word in lower case. It lasts until the next call.
    func stem(of word: ByteView) -> ByteView {
        guard let stem = sb_stemmer_stem(handle, word.unchecked.baseAddress, Int32(word.count)) else { return word }
        return ByteView(unchecked: UnsafeBufferPointer(start: stem, count: Int(sb_stemmer_length(handle))))
    }
}
