/// Where a map's labels go, by the rules of `Templates/scripts/views/map/layout.js`.
struct MapLayout {
    struct Box {
        /// Its index among the boxes, which are in preorder. The first is the centre.
        let parent: Int?
        let width: Double
        let height: Double
        /// `y` is the middle of the box.
        var y = 0.0
        var x = 0.0
        var side = 1.0
        var depth = 0
        var branch = 0
    }

    private static let margin = 24.0
    /// A taller map has branches on both sides.
    private static let tall = 420.0

    private(set) var boxes: [Box]
    private(set) var (width, height) = (0.0, 0.0)
    private var bands: [Double]

    /// Each subtree has a band of its own, as tall as its label or its children's bands, so that nothing overlaps.
    init(_ unplaced: [Box], side: Double) {
        (boxes, bands) = (unplaced, unplaced.map { _ in 0 })
        var children = boxes.map { _ in [Int]() }
        for index in boxes.indices {
            guard let parent = boxes[index].parent else { continue }
            boxes[index].depth = boxes[parent].depth + 1
            boxes[index].branch = parent > 0 ? boxes[parent].branch : children[0].count
            children[parent].append(index)
        }
        for index in boxes.indices.dropFirst().reversed() {
            let gap = boxes[index].depth == 1 ? 16.0 : children[index].isEmpty ? 2 : 10
            bands[index] = max(boxes[index].height, height(of: children[index])) + gap
        }
        let near = nearCount(of: children[0])
        place(Array(children[0][..<near]), beside: 0, side: side)
        place(Array(children[0][near...]), beside: 0, side: -side)
        for index in boxes.indices.dropFirst() { place(children[index], beside: index, side: boxes[index].side) }

        let left = boxes.map(\.x).min()! - Self.margin
        let top = boxes.map { $0.y - $0.height / 2 }.min()! - Self.margin
        for index in boxes.indices { (boxes[index].x, boxes[index].y) = (boxes[index].x - left, boxes[index].y - top) }
        width = boxes.map { $0.x + $0.width }.max()! + Self.margin
        height = boxes.map { $0.y + $0.height / 2 }.max()! + Self.margin
    }

    private func height(of list: [Int]) -> Double { list.reduce(0) { $0 + bands[$1] } }

    /// How many branches stay on the first side.
    private func nearCount(of branches: [Int]) -> Int {
        let whole = height(of: branches)
        guard whole > Self.tall, branches.count > 1 else { return branches.count }
        var (near, taken) = (1, bands[branches[0]])
        while near < branches.count - 1, taken + bands[branches[near]] / 2 <= whole / 2 {
            (near, taken) = (near + 1, taken + bands[branches[near]])
        }
        return near
    }

    private mutating func place(_ list: [Int], beside index: Int, side: Double) {
        let parent = boxes[index]
        let reach = parent.depth == 0 ? 56.0 : 34
        var top = parent.y - height(of: list) / 2
        for child in list {
            boxes[child].x = side > 0 ? parent.x + parent.width + reach : parent.x - reach - boxes[child].width
            (boxes[child].y, boxes[child].side) = (top + bands[child] / 2, side)
            top += bands[child]
        }
    }
}
