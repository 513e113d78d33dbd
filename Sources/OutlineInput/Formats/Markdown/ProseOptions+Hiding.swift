import OutlineBytes
import OutlineMarkdown

extension ProseOptions {
    /// What to hide of a file in which Logseq's comments or hidden properties may stand. Nil for any other.
    func logseqHiding(for text: ByteView, isLogseq: Bool) -> LogseqHiding? {
        // A note of a vault may embed another.
        let mayHide = isLogseq || isVault || !hiddenProperties.isEmpty || (dialect.isDefault && text.find("#+") != nil)
        return mayHide ? LogseqHiding(properties: hiddenProperties, isLogseq: isLogseq) : nil
    }

    /// Whether a file may have a comment of its dialect. One that is only shown as code counts too.
    func mayHoldComment(_ text: ByteView) -> Bool {
        let own = isVault ? "%%" : Self.commentSigns[dialect.name]
        return text.find("<!--") != nil || own.map { text.find($0) != nil } == true
    }

    private var isVault: Bool { dialect.name == Self.vaultName }
    private static let vaultName = Dialect.vault().name
    private static let commentSigns = [Dialect.docC().name: "@Comment", Dialect.docusaurus.name: "/*"]
}
