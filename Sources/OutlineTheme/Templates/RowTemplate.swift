import Mustache
import OutlinePlatform

/// The template of a row, and the shorter one that it becomes for each kind of row. There are only ever a few kinds.
package final class RowTemplate: Sendable {
    let whole: Template
    /// By the number of each name in the template.
    package let variables: [RowVariable?]
    private let byKind = Locked([UInt64: Template.Program]())

    init(_ whole: Template) {
        self.whole = whole
        variables = whole.names.map { RowVariable.byName[$0.name] }
    }

    /// - Parameter isOn: whether the section with a name's number is on for all rows of the kind, if that is known.
    package func settled(forKind kind: UInt64, isOn: (Int) -> Bool?) -> Template.Program {
        if let known = byKind.withLock({ $0[kind] }) { return known }
        let settled = whole.settlingSections(isOn).program
        byKind.withLock { $0[kind] = settled }
        return settled
    }
}
