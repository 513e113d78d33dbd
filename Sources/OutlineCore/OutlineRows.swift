/// All the rows of an outline in document order, indexed from 0.
public struct OutlineRows<Item: Identifiable>: RandomAccessCollection where Item.ID: Sendable {
    let outline: Outline<Item>

    /// The position of the first row, always 0.
    public var startIndex: Int { 0 }
    /// The number of rows.
    public var endIndex: Int { outline.count }
    /// The row at a position.
    public subscript(position: Int) -> Outline<Item>.Row { outline.row(at: position) }
}

extension OutlineRows: Sendable where Item: Sendable {}
