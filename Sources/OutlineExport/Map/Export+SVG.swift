import OutlineBytes
import OutlineCore
import OutlineInput

/// The map view's picture, with no script.
extension Export {
    private static let colours = [
        "#2a8c7c", "#d9772b", "#4a7fd0", "#c9527d", "#7a9a2e", "#8a66c9", "#c79a17", "#2f9bb8",
    ]
    private static let darkStyle =
        "@media(prefers-color-scheme:dark){.paper{fill:#1f211e}.ink{fill:#e6e4dd}}"

    func writeSVG() {
        let isOpen = isUnchosen ? document.firstFolds(opensAll: document.isProse) : []
        let drawn = isUnchosen ? document.hierarchy.visibleRows { isOpen[$0] } : rows
        // Several roots branch from the title.
        let hasTitleNode = drawn.count { level(of: $0) == 0 } != 1
        var labels = hasTitleNode ? [MapLabel(document.title, depth: 0, hidden: 0, isTopDown: isTopDown)] : []
        var (parents, open) = (labels.map { _ in Int?.none }, labels.map { _ in 0 })
        for (position, row) in drawn.enumerated() {
            let depth = level(of: row) + (hasTitleNode ? 1 : 0)
            let isClosed = drawn.dropFirst(position + 1).first.map { level(of: $0) <= level(of: row) } ?? true
            let box = document.rows[row].isChecked.map { $0 ? "☑ " : "☐ " } ?? ""
            let title = box + document.string(document.rows[row].title.plain)
            open.removeLast(open.count - depth)
            parents.append(open.last)
            open.append(labels.count)
            let hidden = isClosed ? document.hierarchy.children(of: row).count : 0
            labels.append(MapLabel(title, depth: depth, hidden: hidden, isTopDown: isTopDown))
        }
        let isRightToLeft =
            document.title.unicodeScalars.first(where: \.properties.isAlphabetic).map {
                (0x590...0x8FF).contains($0.value)
            } ?? false
        let boxes = zip(parents, labels).map { MapBox(parent: $0, width: $1.width, height: $1.height) }
        let side = isRightToLeft ? -1.0 : 1
        let layout: any MapArrangement = isTopDown ? TopDownLayout(boxes, side: side) : MapLayout(boxes, side: side)
        let (width, height) = (Self.number(layout.width), Self.number(layout.height))
        output.append(
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
            font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" role="img">
            <title>\(Escaping.xml(document.title))</title>
            <style>\(Self.darkStyle)</style>
            <rect class="paper" width="\(width)" height="\(height)" rx="10" fill="#fff"/>
            <g fill="none" stroke-linecap="round">

            """)
        for (index, box) in layout.boxes.enumerated() {
            if let parent = box.parent { writeLine(layout.path(to: index, from: parent), to: box) }
        }
        output.append("</g>\n")
        for (box, label) in zip(layout.boxes, labels) { write(label, in: box) }
        output.append("</svg>\n")
    }

    private static func number(_ value: Double) -> String {
        let tenths = Int((value * 10).rounded())
        return tenths.isMultiple(of: 10) ? String(tenths / 10) : String(Double(tenths) / 10)
    }

    private func writeLine(_ commands: [(command: String, numbers: [Double])], to box: MapBox) {
        let path = commands.map { $0 + $1.map(Self.number).joined(separator: " ") }.joined()
        let colour = isTopDown ? "#85847c" : Self.colours[box.branch % Self.colours.count]
        let thickness = ["3", "1.8", "1.3"][isTopDown ? 2 : min(box.depth, 3) - 1]
        output.append("<path d=\"\(path)\" stroke=\"\(colour)\" stroke-width=\"\(thickness)\"/>\n")
    }

    private func writeRectangle(x: Double, y: Double, width: Double, height: Double, _ look: String) {
        let sizes = zip(["x", "y", "width", "height"], [x, y - height / 2, width, height]).map {
            "\($0)=\"\(Self.number($1))\""
        }
        output.append("<rect \(sizes.joined(separator: " ")) \(look)/>\n")
    }

    private func write(_ label: MapLabel, in box: MapBox) {
        let (colour, style) = (Self.colours[box.branch % Self.colours.count], label.style)
        let (ink, paper) = ("class=\"ink\" fill=\"#24231f\"", "class=\"paper\" fill=\"#fff\"")
        if box.depth < 2 {
            let look =
                box.depth == 0
                ? "rx=\"12\" \(ink)"
                : "rx=\"9\" fill=\"\(colour)\" fill-opacity=\".15\" stroke=\"\(colour)\" stroke-width=\"1.5\""
            writeRectangle(x: box.x, y: box.y, width: box.width, height: box.height, look)
        } else if isTopDown {
            let look = "rx=\"6\" fill=\"none\" stroke=\"\(colour)\""
            writeRectangle(x: box.x, y: box.y, width: box.width, height: box.height, look)
        }
        // The count of closed rows is on the side where they would be.
        let badgeRoom = label.hidden == 0 ? 0 : label.badgeWidth + 5
        let start = box.x + style.padding.across + (box.side < 0 ? badgeRoom : 0)
        let pen = box.depth == 0 ? paper : ink
        output.append(
            "<text \(pen) font-size=\"\(Self.number(style.size))\"\(style.isBold ? " font-weight=\"bold\"" : "")>")
        for (index, line) in label.lines.enumerated() where !line.text.isEmpty {
            let x = start + (label.textWidth - line.width) * (box.depth == 0 ? 0.5 : box.side < 0 ? 1 : 0)
            let y = box.y + (Double(index) - Double(label.lines.count - 1) / 2) * style.lineHeight + style.size * 0.35
            output.append(
                "\(index > 0 ? " " : "")<tspan x=\"\(Self.number(x))\" y=\"\(Self.number(y))\" textLength=\"\(Self.number(line.width))\" "
                    + "lengthAdjust=\"spacingAndGlyphs\">\(Escaping.xml(line.text))</tspan>")
        }
        output.append("</text>\n")
        guard label.hidden > 0 else { return }
        let x = box.side < 0 ? box.x + style.padding.across : start + label.textWidth + 5
        writeRectangle(
            x: x, y: box.y, width: label.badgeWidth, height: 16, "rx=\"8\" fill=\"\(colour)\" fill-opacity=\".28\"")
        output.append(
            "<text \(pen) x=\"\(Self.number(x + label.badgeWidth / 2))\" y=\"\(Self.number(box.y + 4))\" font-size=\"11\" "
                + "font-weight=\"bold\" text-anchor=\"middle\">\(label.hidden)</text>\n")
    }
}
