import OutlineBytes

/// The variables of `row.mustache`. `Templates/scripts/dom/row-markup.js` gives the same ones to rows drawn in the browser.
package enum RowVariable: UInt8, CaseIterable, Sendable {
    case id, level, title, titleTag, text, label, heading, number, note, isLongNote, after, link, host, feed, page,
        titleLink, isSection
    case hasFields, fields, name, value, hasCheckbox, isChecked, isComment, isChained
    case isParent, childCount, doneCount, taskCount, folds, isOpen, isDeep, children, linkedCount
    case isAdded, isMoved, isChanged

    /// Spelled out, because reflection is slow to start. A test holds them to the cases.
    private static let names = """
        id level title titleTag text label heading number note isLongNote after link host feed page titleLink \
        isSection hasFields fields name value hasCheckbox isChecked isComment isChained isParent childCount doneCount \
        taskCount folds isOpen isDeep children linkedCount isAdded isMoved isChanged
        """
    static let byName = Dictionary(uniqueKeysWithValues: zip(names.words, allCases))
}
