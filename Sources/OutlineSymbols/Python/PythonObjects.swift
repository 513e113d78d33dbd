import OutlineBytes
import OutlineData

/// The packages that `griffe dump --full` has written, by the dotted path of each object.
package struct PythonObjects: Sendable {
    /// An object under one of its names.
    struct Object: Sendable {
        /// The path that it was reached by.
        let path: String
        /// Where it is defined.
        let origin: String
        let value: DataValue
        /// What stands at `path`, which may be an alias.
        let name: DataValue
        var isInherited = false

        var shortName: String { path.pieces(between: ".").last ?? path }
        var kind: String { value["kind"]?.text ?? "" }
        var labels: [String] { value["labels"]?.elements.map(\.text) ?? [] }
        var docstring: DataValue? {
            value["docstring"].flatMap { $0["value"]?.text.trimmed.nonEmpty == nil ? nil : $0 }
        }
        var isPublic: Bool { name["is_public"]?.bool ?? !shortName.hasPrefix("_") }
        /// Whether it is only there because its module uses it.
        var isMerelyImported: Bool { name["is_imported"]?.bool == true && !isPublic && !isInherited }
    }

    private static let mostSteps = 32

    private var values: [String: DataValue] = [:]
    package private(set) var packages: [String] = []

    package init() {}

    package init(dump root: DataValue) throws(SymbolFault) {
        guard root.isObject, root.count > 0, root.pairs.allSatisfy({ $1["kind"]?.text == "module" }) else {
            throw SymbolFault("this is neither a symbol graph nor the JSON of 'griffe dump'")
        }
        if let (_, module) = root.pairs.first(where: { $1["path"] == nil || $1["members"]?.isArray == true }) {
            throw SymbolFault(
                "this lacks what pages need; write it with griffe 2 and 'griffe dump -f -r -d google'",
                offset: module.offset)
        }
        packages = root.pairs.map(\.key)
        var pending = root.pairs
        while let (path, value) = pending.popLast() {
            values[path] = value
            pending += (value["members"]?.pairs ?? []).map { (path + "." + $0, $1) }
        }
    }

    package mutating func add(_ other: PythonObjects) {
        packages += other.packages
        values.merge(other.values) { $1 }
    }

    /// Follows aliases at every step of the path, and looks among what a class inherits.
    func object(at path: String, steps: Int = 0) -> Object? {
        guard steps < Self.mostSteps else { return nil }
        guard let value = values[path] else {
            let names = path.pieces(between: ".")
            guard names.count > 1, let owner = object(at: names.dropLast().joined(separator: "."), steps: steps + 1)
            else { return nil }
            let member = lineage(of: owner, steps: steps + 1).map { $0.origin + "." + names[names.count - 1] }.first {
                values[$0] != nil
            }
            return member.flatMap { object(at: $0, steps: steps + 1) }.map {
                Object(path: path, origin: $0.origin, value: $0.value, name: $0.name)
            }
        }
        guard value["kind"]?.text == "alias" else { return Object(path: path, origin: path, value: value, name: value) }
        return object(at: value["target_path"]?.text ?? "", steps: steps + 1).map {
            Object(path: path, origin: $0.origin, value: $0.value, name: value)
        }
    }

    /// Where the object at a path is defined.
    package func origin(of path: String) -> String? { object(at: path)?.origin }

    /// The other paths of each object that has any, by where it is defined.
    package var aliases: [String: [String]] {
        let pairs = values.filter { $1["kind"]?.text == "alias" && $1["is_public"]?.bool == true }.keys.sorted()
            .compactMap { path in
                origin(of: path).map { ($0, [path]) }
            }
        return Dictionary(pairs, uniquingKeysWith: +)
    }

    /// What a name means in the scope around an object. A method of that name is not meant by an annotation.
    func object(named name: String, around origin: String, steps: Int = 0) -> Object? {
        let scopes = origin.pieces(between: ".")
        for end in scopes.indices.dropFirst().reversed() {
            let scope = scopes[..<end].joined(separator: ".")
            let (isModule, first) = (values[scope]?["kind"]?.text == "module", values[scope + "." + name.before(".")])
            if first != nil, isModule || first?["kind"]?.text == "class" {
                return object(at: scope + "." + name, steps: steps)
            }
            if isModule { break }
        }
        return nil
    }

    /// A class and then its bases, each after all that inherit from it.
    private func lineage(of start: Object, steps: Int = 0) -> [Object] {
        var (all, pending) = ([Object](), [start])
        while let next = pending.popLast(), all.count < 200 {
            all.append(next)
            pending += (next.value["bases"]?.elements ?? []).reversed().compactMap { base in
                let name = PythonExpression(base["left"] ?? base).tokens { _ in nil }.text
                return object(named: name, around: next.origin, steps: steps + Self.mostSteps / 4)
            }.filter { $0.origin != next.origin && $0.kind == "class" }
        }
        var seen = Set<String>()
        return all.reversed().filter { seen.insert($0.origin).inserted }.reversed()
    }

    /// Those whose aliases lead out of the packages are left out.
    func members(of owner: Object, withInherited: Bool) -> [Object] {
        var seen = Set<String>()
        return (withInherited ? lineage(of: owner) : [owner]).flatMap { holder in
            (holder.value["members"]?.pairs ?? []).filter { seen.insert($0.key).inserted }.compactMap { name, _ in
                object(at: holder.origin + "." + name).map {
                    Object(
                        path: owner.path + "." + name, origin: $0.origin, value: $0.value, name: $0.name,
                        isInherited: holder.origin != owner.origin)
                }
            }
        }
    }

    /// The public modules, each before those in it.
    package var modules: [String] {
        let paths = values.filter { $1["kind"]?.text == "module" }.keys.map { $0.pieces(between: ".") }
        return paths.filter { !$0.dropFirst().contains { $0.hasPrefix("_") } }
            .sorted { $0.lexicographicallyPrecedes($1) }.map { $0.joined(separator: ".") }
    }

    /// The files of all the modules, as griffe has named them.
    package var files: [String] {
        values.values.filter { $0["kind"]?.text == "module" }.compactMap {
            $0["filepath"].flatMap { $0.isString ? $0.text : nil }
        }
    }
}
