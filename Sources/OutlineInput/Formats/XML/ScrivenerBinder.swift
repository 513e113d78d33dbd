/// Tells which items of a Scrivener project belong in the book.
struct ScrivenerBinder {
    private let tree: XMLTree
    /// Scrivener writes `Yes` for a ticked item, and nothing for the others. Other programs may never write it.
    private let isUntickedByDefault: Bool

    init(_ tree: XMLTree) {
        self.tree = tree
        isUntickedByDefault =
            tree.attribute("creator", of: 0)?.hasPrefix("SCR") == true
            || (0..<tree.hierarchy.count).contains {
                tree.name(of: $0) == "includeincompile" && Self.isYes(tree.allText(in: $0))
            }
    }

    private static func isYes(_ value: String) -> Bool { ["yes", "true"].contains(value.trimmed.lowercased()) }

    /// Each item has its own tick, so the children of an unticked folder are still compiled.
    func omission(of item: Int) -> XMLDialect.Omission? {
        switch tree.attribute("type", of: item)?.lowercased() {
        case "trashfolder": return .tree
        // These cannot be ticked.
        case "draftfolder", "researchfolder": return nil
        default:
            let isTicked = tree.value(at: "metadata/includeincompile", from: item).map(Self.isYes)
            return isTicked ?? !isUntickedByDefault ? nil : .row
        }
    }
}
