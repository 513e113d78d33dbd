/// Where the labels of an organisation chart go, by the rules of `Templates/scripts/views/map/top-down-layout.js`.
struct TopDownLayout: MapArrangement {
    /// Between neighbours, between levels, and between and before the labels of a list.
    private static let (gap, drop, listGap, listIndent) = (18.0, 40.0, 8.0, 24.0)
    /// The top row has this many childless children side by side, and any other row one.
    private static let mostAbreast = 6

    private(set) var boxes: [MapBox]
    private(set) var (width, height) = (0.0, 0.0)
    private let children: [[Int]]
    /// Whether a box's children hang under it as a list, which keeps a chart narrow.
    private let hasList: [Bool]
    /// Each subtree has a column of its own.
    private var columns: [Double]

    init(_ unplaced: [MapBox], side: Double) {
        (boxes, columns) = (unplaced, unplaced.map(\.width))
        let children = boxes.connect()
        self.children = children
        hasList = children.enumerated().map { index, list in
            list.count > (index > 0 ? 1 : Self.mostAbreast) && list.allSatisfy { children[$0].isEmpty }
        }
        placeColumns(tallest: measure())
        for index in boxes.indices.reversed() { centre(index) }
        width = columns[0] + 2 * MapBox.margin
        height = boxes.map { $0.y + $0.height / 2 }.max()! + MapBox.margin
        for index in boxes.indices where side < 0 {
            (boxes[index].x, boxes[index].side) = (width - boxes[index].x - boxes[index].width, side)
        }
    }

    func path(to index: Int, from parent: Int) -> [(command: String, numbers: [Double])] {
        func along(_ box: MapBox, _ offset: Double) -> Double { box.x + (box.side > 0 ? offset : box.width - offset) }
        let (from, to) = (boxes[parent], boxes[index])
        let (bottom, top) = (from.y + from.height / 2, to.y - to.height / 2)
        if hasList[parent] {
            return [("M", [along(from, Self.listIndent / 2), bottom]), ("V", [to.y]), ("H", [along(to, 0)])]
        }
        return [
            ("M", [from.x + from.width / 2, bottom]), ("V", [top - Self.drop / 2]), ("H", [to.x + to.width / 2]),
            ("V", [top]),
        ]
    }

    private func width(of list: [Int]) -> Double { list.reduce(-Self.gap) { $0 + columns[$1] + Self.gap } }

    /// - Returns: the height of each level.
    private mutating func measure() -> [Int: Double] {
        var tallest: [Int: Double] = [:]
        for (index, box) in boxes.enumerated().reversed() {
            let list = children[index]
            let below = hasList[index] ? Self.listIndent + list.map { columns[$0] }.max()! : width(of: list)
            columns[index] = max(columns[index], below)
            if box.parent.map({ hasList[$0] }) != true { tallest[box.depth] = max(tallest[box.depth] ?? 0, box.height) }
        }
        return tallest
    }

    /// Puts each box at the start of its column.
    private mutating func placeColumns(tallest: [Int: Double]) {
        (boxes[0].x, boxes[0].y) = (MapBox.margin, MapBox.margin + boxes[0].height / 2)
        for (index, list) in children.enumerated() where !list.isEmpty {
            let (box, isList) = (boxes[index], hasList[index])
            var left = box.x + (isList ? Self.listIndent : (columns[index] - width(of: list)) / 2)
            var top = box.y - box.height / 2 + (isList ? box.height + Self.listGap : tallest[box.depth]! + Self.drop)
            for child in list {
                (boxes[child].x, boxes[child].y) = (left, top + boxes[child].height / 2)
                if isList { top += boxes[child].height + Self.listGap } else { left += columns[child] + Self.gap }
            }
        }
    }

    private mutating func centre(_ index: Int) {
        guard !hasList[index], let first = children[index].first, let last = children[index].last else { return }
        let box = boxes[index]
        let middles = [first, last].map { boxes[$0].x + boxes[$0].width / 2 }
        let wanted = (middles[0] + middles[1] - box.width) / 2
        boxes[index].x = min(max(wanted, box.x), box.x + columns[index] - box.width)
    }
}
