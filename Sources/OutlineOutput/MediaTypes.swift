import OutlineBytes

package enum MediaTypes {
    package static func named(forSuffix suffix: String) -> String { types[suffix] ?? "application/octet-stream" }

    package static func header(forSuffix suffix: String) -> String {
        let type = named(forSuffix: suffix)
        return type.hasPrefix("text/") ? type + "; charset=utf-8" : type
    }

    private static let types = Dictionary(
        uniqueKeysWithValues: """
            png:image/png jpg:image/jpeg jpeg:image/jpeg gif:image/gif svg:image/svg+xml webp:image/webp avif:image/avif \
            ico:image/x-icon woff:font/woff woff2:font/woff2 ttf:font/ttf otf:font/otf pdf:application/pdf \
            json:application/json xml:application/xml wasm:application/wasm mp4:video/mp4 webm:video/webm mp3:audio/mpeg \
            html:text/html htm:text/html css:text/css js:text/javascript mjs:text/javascript txt:text/plain \
            opml:text/x-opml
            """.words.compactMap { $0.cut(at: ":") })
}
