import Mustache
import OutlinePlatform

/// The template of a row, and the shorter one that it becomes for each kind of row. There are only ever a few kinds.
final class RowTemplate: Sendable {
    let whole: Template
    /// By the number of each name in the template.
    let variables: [RowVariable?]
    private let byTruths = Locked([UInt64: Template.Program]())

    init(_ whole: Template) { (self.whole, variables) = (whole, whole.names.map { RowVariable.byName[$0.name] }) }

    func settled(for context: RowContext) -> Template.Program {
        if let known = byTruths.withLock({ [truths = context.truths] in $0[truths] }) { return known }
        let settled = whole.settlingSections(context.isOn).program
        byTruths.withLock { [truths = context.truths] in $0[truths] = settled }
        return settled
    }
}
