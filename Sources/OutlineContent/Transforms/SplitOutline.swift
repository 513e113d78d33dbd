import OutlineCore
import OutlineInput

/// One document that has become several pages.
package struct SplitOutline: Sendable {
    /// With the ids that its rows keep.
    package let whole: Page
    /// The page that has the document's own address, and those of its branches.
    package let top: Int
    package let branches: Range<Int>
    /// The page that each row of the whole stands on.
    package let pageOfRow: [Int32]
}
