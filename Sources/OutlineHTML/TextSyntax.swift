/// How a value is written.
@usableFromInline
package enum TextSyntax {
    case auto, html, markdown, plain
    /// HTML as in a web page, where a line break is only space.
    case flowingHTML
}

/// Where text will stand. A title holds no blocks.
@usableFromInline
package enum TextPlace { case title, note }
