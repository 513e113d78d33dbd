import OutlineBytes
import OutlineData
import OutlinePlatform

/// The options of mkdocstrings's Python handler, each with its default there.
package struct PythonOptions: Sendable {
    /// All, none or some members.
    enum Choice: Sendable {
        case all
        case named([String])
    }

    private static let switches: [String: any WritableKeyPath<PythonOptions, Bool> & Sendable] = [
        "show_if_no_docstring": \.showsUndocumented, "merge_init_into_class": \.mergesInit,
        "show_root_heading": \.showsRootHeading, "show_root_full_path": \.showsRootPath,
        "show_root_toc_entry": \.hasRootAnchor, "show_source": \.showsSource, "show_bases": \.showsBases,
        "separate_signature": \.separatesSignature, "show_signature_annotations": \.showsAnnotations,
        "signature_crossrefs": \.linksSignature, "show_submodules": \.showsSubmodules,
    ]

    /// Nil leaves it to the filters.
    var members: Choice?
    var inherited = Choice.named([])
    var order = ["alphabetical"]
    /// Nil for "public".
    var filters: [(pattern: Pattern, excludes: Bool)]? = Pattern("^_[^_]").map { [($0, true)] }
    var showsUndocumented = false
    var mergesInit = false
    var showsRootPath = true
    var showsSource = true
    var showsBases = true
    var showsAnnotations = false
    var linksSignature = false
    var showsSubmodules = false
    package private(set) var showsRootHeading = false
    package private(set) var hasRootAnchor = true
    package private(set) var separatesSignature = false
    package private(set) var hasTables = true
    package private(set) var docstringStyle = "google"
    package var headingLevel = 2

    package init() {}

    /// For a page that is one module's own, where no mkdocs.yml says how.
    package static var ofModulePage: PythonOptions {
        var options = PythonOptions()
        (options.filters, options.headingLevel, options.showsSource) = (nil, 1, false)
        (options.showsRootHeading, options.separatesSignature, options.mergesInit) = (true, true, true)
        (options.showsAnnotations, options.linksSignature, options.showsUndocumented) = (true, true, true)
        return options
    }

    /// - Returns: the names of those that are not followed.
    package mutating func apply(_ options: DataValue?) throws(SymbolFault) -> [String] {
        var unknown: [String] = []
        for (name, value) in options?.pairs ?? [] where try !set(name, to: value) { unknown.append(name) }
        return unknown
    }

    private mutating func set(_ name: String, to value: DataValue) throws(SymbolFault) -> Bool {
        let words = value.isArray ? value.elements.map(\.text) : [value.text]
        let isOn = ["true", "yes", "on"].contains(value.text.lowercased())
        let choice = value.isArray ? Choice.named(words) : isOn ? .all : .named([])
        func require(_ allowed: [String]) throws(SymbolFault) {
            guard let wrong = words.first(where: { !allowed.contains($0) }) else { return }
            throw SymbolFault(
                "'\(name)' takes \(allowed.filter { !$0.isEmpty }.joined(separator: ", ")), not '\(wrong)'")
        }
        switch name {
        case "members": members = value.isNull ? nil : choice
        case "inherited_members": inherited = choice
        case "filters": filters = value.text == "public" ? nil : try words.filter { !$0.isEmpty }.map(Self.filter)
        case "members_order":
            try require(["alphabetical", "source", "__all__"])
            order = words
        case "heading_level":
            try require((0...6).map(String.init))
            headingLevel = Int(value.text) ?? headingLevel
        case "docstring_section_style":
            try require(["table", "list", "spacy"])
            hasTables = value.text != "list"
        case "docstring_style":
            try require(["google", "numpy", "sphinx", "auto", ""])
            docstringStyle = value.text
        // Nothing is ever imported.
        case "allow_inspection": return !isOn
        default:
            guard let path = Self.switches[name] else { return false }
            self[keyPath: path] = isOn
        }
        return true
    }

    /// A guess at a filter could publish what it keeps back.
    private static func filter(_ written: String) throws(SymbolFault) -> (pattern: Pattern, excludes: Bool) {
        let text = written.after(prefix: "!") ?? written
        let posix = text.replacingEach("(?:", with: "(").replacingEach("\\d", with: "[0-9]").replacingEach(
            "\\w", with: "[[:alnum:]_]")
        let hasClassInClass = text.holds("[\\") || text.holds("\\d]") || text.holds("\\w]")
        guard !posix.holds("(?"), !hasClassInClass, let pattern = Pattern(posix) else {
            throw SymbolFault("treepress cannot follow the filter '\(written)'; write it as a POSIX regular expression")
        }
        return (pattern, text != written)
    }

    /// The last filter that fits decides. A name that none fits stays, unless they only ever include.
    func keeps(_ object: PythonObjects.Object) -> Bool {
        guard let filters else { return object.isPublic }
        return filters.last { $0.pattern.isFound(in: object.shortName) }.map { !$0.excludes }
            ?? (filters.isEmpty || filters.contains(where: \.excludes))
    }
}
