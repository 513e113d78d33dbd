import OutlineCmark

extension Node {
    /// One of a set of tabs, however its dialect spells it.
    static func tab(_ label: [Node], _ body: [Node] = []) -> Node {
        .block("div", ["class": "tab", "_tab": ""], [.block("p", ["class": "tab-label"], label)] + body)
    }
}

extension Extension {
    /// Gathers tabs that follow each other into a set. One marked `_first` starts a new set.
    static let tabSets = Extension(tree: { root, _ in
        root.forEachBlock { parent in
            guard parent["class"] != "tabs", parent.children.contains(where: { $0["_tab"] != nil }) else { return }
            var (kept, set) = ([Node](), Node?.none)
            for child in parent.children {
                if child["_tab"] == nil || child["_first"] != nil { set = nil }
                guard child["_tab"] != nil else {
                    kept.append(child)
                    continue
                }
                if set == nil {
                    set = .block("div", ["class": "tabs"])
                    set!.line = child.line
                    kept.append(set!)
                }
                set!.children.append(child)
            }
            parent.children = kept
        }
    })
}
