import OutlineBytes

/// The two things that a cell's style says of its meaning: how its number is written, and its indent.
final class ExcelStyles {
    struct Style {
        var format = NumberFormat.general
        var indent: Int32 = 0
    }

    var countsFrom1904 = false
    private var styles: [Style] = []
    private var formats: [Int: NumberFormat] = [:]
    private var codes = builtInCodes
    private var isInCellStyles = false

    /// The short date is the reader's own in Excel, so the file does not say how it looked.
    init(language: String?) {
        let isAmerican = ["en", "en-us", "en_us"].contains(language?.lowercased() ?? "en")
        let date = isAmerican ? "m/d/yyyy" : "yyyy-mm-dd"
        (codes[14], codes[22]) = (date, date + " h:mm")
        // These are dates and times in the words of East Asian languages, which differ from one to the next.
        for id in [27...31, 34...36, 50...58].joined() { codes[id] = "yyyy-mm-dd" }
        (codes[32], codes[33]) = ("h:mm", "h:mm:ss")
    }

    subscript(index: Int) -> Style { index < styles.count ? styles[index] : Style() }

    func take(_ tag: XMLStartTag, parent: String) {
        if parent == "numfmts", let id = tag.wholeNumber("numfmtid") {
            codes[id] = tag["formatcode"]?.string
        } else if parent == "cellxfs" {
            let id = tag.wholeNumber("numfmtid") ?? 0
            if formats[id] == nil { formats[id] = codes[id].map(NumberFormat.init) }
            styles.append(Style(format: formats[id] ?? .general))
        } else if parent == "xf", isInCellStyles, tag.name.spells("alignment") {
            // An indent from the right is only padding.
            guard tag["horizontal"]?.spells("right") != true else { return }
            styles[styles.count - 1].indent = Int32(tag.wholeNumber("indent") ?? 0)
        }
        if tag.name.spells("xf") { isInCellStyles = parent == "cellxfs" }
    }

    private static let builtInCodes = [
        1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
        5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)",
        9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
        15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss",
        37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
        41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-", 43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-",
        45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
    ]
}
