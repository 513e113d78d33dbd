import OutlineBytes
import OutlineMarkdown

/// One Markdown file of Logseq's, read outside its graph: tasks get checkboxes, and references their block's words.
enum LogseqPage {
    /// Whether the text is one list, with signs that only an outliner writes.
    static func suits(_ text: ByteView) -> Bool {
        let isOnlyList = text.textLines.allSatisfy { line in
            line.isBlank || "-#\t ".utf8.contains(line.whole[0]) || Extension.property(in: line.whole) != nil
        }
        guard isOnlyList, text.find("- ") != nil else { return false }
        let has = { (signs: [String]) in signs.contains { text.find($0) != nil } }
        return has(["[[", "((", "- TODO ", "- DONE ", "- LATER ", "- NOW ", "- DOING "])
            && (has([" id:: ", " collapsed:: ", ":LOGBOOK:"]) || (text.trimmed.has("- ") && has(["\n\t- "])))
    }

    static func read(into builder: DocumentBuilder) throws(Diagnostic) {
        // Rows keep the ids that they have as plain Markdown, which links from elsewhere know them by.
        let plain = DocumentBuilder(source: builder.source, options: builder.options)
        try MarkdownReader(plain, isLogseq: true).read()
        let before = plain.finish()
        var syntax = BlockSyntax(isRoam: false)
        for row in before.rows where !row.sourceID.isEmpty {
            syntax.blocks[before.string(row.sourceID)] = before.string(row.title.plain)
        }
        let (text, original) = (ByteBuffer(), builder.source)
        var (isInCode, isInLog) = (false, false)
        let spelled = ByteBuffer()
        spelled.append(LogseqBlocks.spelled(original.bytes.textLines.map(\.whole.string)).joined(separator: "\n"))
        defer { withExtendedLifetime(spelled) {} }
        for line in spelled.view.textLines {
            let words = line.content.afterBullet ?? line.content
            isInLog = isInLog || words.spells(":logbook:")
            if words.has("```") { isInCode.toggle() }
            if isInCode || words.has("```") {
                text.append(line.whole)
            } else if !isInLog {
                text.append(rewritten(line, syntax: syntax))
            }
            text.append("\n")
            isInLog = isInLog && !words.spells(":end:")
        }
        builder.source = Source(name: original.name, text: text)
        try MarkdownReader(builder, isLogseq: true).read()
        guard builder.rowCount == before.rows.count else { return }
        let ids = before.makeRowIDs()
        for row in before.rows.indices { builder.document.rows[row].sourceID = builder.storeID(ids[row]) }
    }

    private static func rewritten(_ line: TextLine, syntax: BlockSyntax) -> String {
        let start = line.whole.skipSpaces(from: 0)
        if Extension.property(in: line.content) != nil {
            return line.whole.string.replacingEach("[[", with: "").replacingEach("]]", with: "")
        }
        guard line.whole.has("- ", at: start), let task = syntax.task(in: line.whole.part(from: start + 2).string)
        else {
            return syntax.markdown(line.whole.string)
        }
        return line.whole.part(0..<start + 2).string + (task.isChecked ? "[x] " : "[ ] ") + syntax.markdown(task.rest)
    }
}
