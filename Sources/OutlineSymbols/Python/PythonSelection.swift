import OutlineBytes
import OutlineData

/// An object and those under it that some options choose, as mkdocstrings chooses them.
package struct PythonSelection {
    package struct Row: Sendable {
        /// Its id is the path that it was reached by, and its name is what its heading shows.
        package let symbol: Symbol
        package let level: Int
        /// Where it is defined.
        package let origin: String
    }

    private static let deepest = 12
    private static let mostRows = 50_000
    private static let kinds = ["attribute", "type alias", "class", "function", "module"]

    private let objects: PythonObjects
    private let options: PythonOptions
    private let reader: PythonSymbolReader
    /// In preorder.
    package private(set) var rows: [Row] = []

    /// - Parameter lines: gives those of a file that griffe has named.
    /// - Returns: nil if there is no such object.
    package init?(
        _ path: String, in objects: PythonObjects, options: PythonOptions, lines: @escaping (String) -> [String]?
    ) {
        guard let root = objects.object(at: path) else { return nil }
        (self.objects, self.options) = (objects, options)
        reader = PythonSymbolReader(objects: objects, options: options, lines: lines)
        add(root, above: [])
    }

    /// - Parameter above: where the objects around it are defined, to which an alias may lead back.
    private mutating func add(_ object: PythonObjects.Object, above: [String]) {
        guard !above.contains(object.origin), above.count < Self.deepest, rows.count < Self.mostRows else { return }
        rows.append(
            Row(symbol: reader.symbol(for: object, isRoot: above.isEmpty), level: above.count, origin: object.origin))
        for member in members(of: object, choice: above.isEmpty ? options.members : nil) {
            add(member, above: above + [object.origin])
        }
    }

    private func members(of owner: PythonObjects.Object, choice: PythonOptions.Choice?) -> [PythonObjects.Object] {
        guard ["module", "class"].contains(owner.kind) else { return [] }
        var (all, inheritedNames) = (objects.members(of: owner, withInherited: true), [String]())
        if case .named(let names) = options.inherited {
            (all, inheritedNames) = (all.filter { !$0.isInherited || names.contains($0.shortName) }, names)
        }
        let isAsked = { (member: PythonObjects.Object) in
            member.isInherited && inheritedNames.contains(member.shortName)
        }
        var listed: [String] = []
        switch choice {
        case .all: break
        case .named([]): all = all.filter(\.isInherited)
        case .named(let names): (all, listed) = (all.filter { names.contains($0.shortName) || isAsked($0) }, names)
        case nil:
            all = all.filter {
                isAsked($0)
                    || (options.keeps($0) && !$0.isMerelyImported && (options.showsUndocumented || isDocumented($0)))
            }
        }
        all.removeAll {
            ($0.kind == "module" && !options.showsSubmodules) || (options.mergesInit && $0.shortName == "__init__")
        }
        let exported = owner.value["exports"]?.elements.map(\.text) ?? []
        if listed.isEmpty, options.order.first == "__all__" { listed = exported }
        let isBySource = options.order.first { $0 != "__all__" } == "source"
        let keys = all.map { member in
            let line =
                isBySource ? (member.name["lineno"] ?? member.value["lineno"]).flatMap { Int($0.text) } ?? .max : 0
            return (
                Self.kinds.firstIndex(of: member.kind) ?? 0, listed.firstIndex(of: member.shortName) ?? .max, line,
                member.shortName
            )
        }
        return zip(keys, all).sorted { $0.0 < $1.0 }.map(\.1)
    }

    private func isDocumented(_ object: PythonObjects.Object, depth: Int = 0) -> Bool {
        object.docstring != nil
            || (depth < 3
                && objects.members(of: object, withInherited: false).contains {
                    !$0.isMerelyImported && isDocumented($0, depth: depth + 1)
                })
    }
}

extension PythonObjects {
    /// Every public object, in preorder.
    package var outline: [(symbol: Symbol, level: Int)] {
        var options = PythonOptions.ofModulePage
        options.showsSubmodules = true
        return packages.compactMap { PythonSelection($0, in: self, options: options) { _ in nil } }.flatMap(\.rows).map
        { ($0.symbol, $0.level) }
    }
}
