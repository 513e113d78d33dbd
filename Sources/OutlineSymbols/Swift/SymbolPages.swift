/// Which page of a site shows which Swift symbol, and what each lists.
package struct SymbolPages: Sendable {
    package struct Page: Sendable {
        /// The address by which any page's source links to it.
        package let link: String
        package let url: String
        package let title: String
        /// Markdown, for the pages that list it.
        package let summary: String
        /// Whether an extension file takes the place of the symbol's own comment.
        package let isOverridden: Bool
        /// The members that no Topics lists.
        package var others: [Int] = []

        package init(link: String, url: String, title: String, summary: String, isOverridden: Bool) {
            (self.link, self.url, self.title, self.summary, self.isOverridden) = (
                link, url, title, summary, isOverridden
            )
        }
    }

    package let symbols: SwiftSymbols
    /// By symbol. One that is withheld has none.
    package var pages: [Int: Page] = [:]
    /// These two are by the path of a page's source.
    package var symbolOfFile: [String: Int] = [:]
    package var urlOfFile: [String: String] = [:]

    package init(_ symbols: SwiftSymbols) { self.symbols = symbols }
}
