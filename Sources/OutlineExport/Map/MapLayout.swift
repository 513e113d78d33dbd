/// Where a map's labels go, by the rules of `Templates/scripts/views/map/layout.js`.
struct MapLayout: MapArrangement {
    /// A taller map has branches on both sides.
    private static let tall = 420.0

    private(set) var boxes: [MapBox]
    private(set) var (width, height) = (0.0, 0.0)
    private var bands: [Double]

    /// Each subtree has a band of its own, as tall as its label or its children's bands, so that nothing overlaps.
    init(_ unplaced: [MapBox], side: Double) {
        (boxes, bands) = (unplaced, unplaced.map { _ in 0 })
        let children = boxes.connect()
        for index in boxes.indices.dropFirst().reversed() {
            let gap = boxes[index].depth == 1 ? 16.0 : children[index].isEmpty ? 2 : 10
            bands[index] = max(boxes[index].height, height(of: children[index])) + gap
        }
        let near = nearCount(of: children[0])
        place(Array(children[0][..<near]), beside: 0, side: side)
        place(Array(children[0][near...]), beside: 0, side: -side)
        for index in boxes.indices.dropFirst() { place(children[index], beside: index, side: boxes[index].side) }

        let left = boxes.map(\.x).min()! - MapBox.margin
        let top = boxes.map { $0.y - $0.height / 2 }.min()! - MapBox.margin
        for index in boxes.indices { (boxes[index].x, boxes[index].y) = (boxes[index].x - left, boxes[index].y - top) }
        width = boxes.map { $0.x + $0.width }.max()! + MapBox.margin
        height = boxes.map { $0.y + $0.height / 2 }.max()! + MapBox.margin
    }

    func path(to index: Int, from parent: Int) -> [(command: String, numbers: [Double])] {
        let (from, to) = (boxes[parent], boxes[index])
        let (start, end) = to.side > 0 ? (from.x + from.width, to.x) : (from.x, to.x + to.width)
        let bends = (start + (end - start) * 0.45, start + (end - start) * 0.2)
        return [("M", [start, from.y]), ("C", [bends.0, from.y, bends.1, to.y, end, to.y])]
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
