/// The place of one label of a map.
struct MapBox {
    /// Around the whole picture.
    static let margin = 24.0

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

/// A way to place the labels of a map.
protocol MapArrangement {
    var boxes: [MapBox] { get }
    var width: Double { get }
    var height: Double { get }

    /// The line from a box's parent to it, as the commands of an SVG path.
    func path(to index: Int, from parent: Int) -> [(command: String, numbers: [Double])]
}

extension [MapBox] {
    /// Gives each box its depth and branch.
    /// - Returns: the children of each.
    mutating func connect() -> [[Int]] {
        var children = map { _ in [Int]() }
        for index in indices {
            guard let parent = self[index].parent else { continue }
            self[index].depth = self[parent].depth + 1
            self[index].branch = parent > 0 ? self[parent].branch : children[0].count
            children[parent].append(index)
        }
        return children
    }
}
