import TestSupport
import Testing

@testable import OutlineInput

@Test(arguments: 1...20) func theTableOfDetailsActsAsAnArray(seed: Int) {
    var random = Seeded(seed)
    func span() -> Span {
        Bool.random(using: &random) ? Span() : Span(start: UInt32.random(in: 0...9, using: &random), count: 3)
    }
    func text() -> RichText {
        Bool.random(using: &random) ? RichText() : RichText(plain: span(), html: span(), source: span())
    }
    var (table, array) = (DetailsTable(), [RowDetails()])
    for step in 0..<100 {
        let details = RowDetails(
            note: text(), lead: Bool.random(using: &random) ? nil : text(), after: text(), link: span(), feed: span(),
            page: span(), holdsLink: step.isMultiple(of: 2), number: step.isMultiple(of: 3) ? nil : Int32(step),
            attributes: 0..<Int32(step))
        switch Int.random(in: 0..<5, using: &random) {
        case 0 where array.count > 1:
            table.removeLast(1)
            array.removeLast(1)
        case 1, 2:
            let index = Int.random(in: array.indices, using: &random)
            (table[index], array[index]) = (details, details)
        default:
            table.append(details)
            array.append(details)
        }
        #expect(Array(table) == array)
    }
}
