import OutlinePlatform
import Testing

@Test(arguments: [0, 1, 2, 3, 40]) func loopsInsideLoopsKeepTheirOrder(count: Int) {
    let table = parallelMap(count: count) { row in parallelMap(count: row) { "\(row).\($0)" } }
    #expect(table == (0..<count).map { row in (0..<row).map { "\(row).\($0)" } })
    let sizes = (0..<count).map { $0 * 7 % 5 }
    #expect(parallelMap(largestFirst: sizes) { $0 } == Array(0..<count))
}

@Test func aTakenElementHasNoOtherOwner() {
    final class Box: Sendable {}
    let owned = parallelMap(taking: (0..<20).map { _ in Box() }) { (number: Int, box: consuming Box) in
        isKnownUniquelyReferenced(&box) ? number : nil
    }
    #expect(owned == Array(0..<20))
}

@Test func bothSidesAreDoneOnReturn() {
    for round in 0..<200 {
        var (left, right) = ([Int](), [Int]())
        sideBySide({ left = [round] }, { right = parallelMap(count: 3) { $0 + round } })
        #expect(left == [round] && right == [round, round + 1, round + 2])
    }
}
