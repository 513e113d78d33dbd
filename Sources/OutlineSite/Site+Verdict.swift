import OutlineBytes
import OutlineContent

extension Site {
    private static let mostCauses = 10

    /// What `check` says of the whole.
    package var verdict: [String] { lossReport + translationReport }

    /// The lines that tell a maintainer whether they can switch. Only another generator's project has any.
    private var lossReport: [String] {
        guard linked.plan.shape == .project else { return [] }
        let losses = Losses(of: linked.pages, in: linked.metadata)
        let width = losses.causes.first?.count.grouped.count ?? 0
        let rows = losses.causes.prefix(Self.mostCauses).map { name, count in
            String(repeating: " ", count: 2 + width - count.grouped.count) + count.grouped + "  " + name
        }
        let rest = losses.causes.count - rows.count
        let head =
            "\(losses.completeCount.grouped) of \(losses.pageCount.counting("page")) \(losses.pageCount == 1 ? "is" : "are") complete"
        return [head + (rows.isEmpty ? "" : ". The others lose:")] + rows
            + (rest > 0 ? ["  and \(rest.counting("more cause"))"] : [])
    }
}
