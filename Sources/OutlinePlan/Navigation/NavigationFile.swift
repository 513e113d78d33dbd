import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A plugin with which each folder has a say in the navigation.
struct NavigationFileKind: Sendable {
    static let all: [NavigationFileKind] = [.awesomeNav, .awesomePages, .literateNav]

    let plugin: String
    /// The name of each folder's file, given the plugin's options.
    let fileName: @Sendable (Setting) -> String
    /// Changes what a folder inherits. The path is nil where it has no file.
    let read: @Sendable (_ path: String?, _ options: Setting, inout NavigationFile) throws(BuildError) -> Void
    /// What the `nav` of the project's own settings means, or nil if it is set aside.
    let items: @Sendable (_ nav: Setting, _ hasTopFile: Bool) -> [NavigationItem]?
    /// What the top folder inherits.
    var style = NavigationStyle()
}

/// What one folder says.
struct NavigationFile {
    /// Its path among the documents.
    let folder: String
    var title: String?
    var isHidden = false
    /// Nil for all that is in the folder.
    var items: [NavigationItem]?
    var listsIndexFirst = false
    /// Whether a lone child takes the folder's place, if this folder says so itself.
    var isCollapsed: Bool?
    var inherited = NavigationStyle()
}

/// What the folders below inherit.
struct NavigationStyle {
    enum Key { case path, name, title }

    var key = Key.path
    var isDescending = false
    var isNatural = false
    var ignoresCase = false
    var putsIndexFirst = true
    /// Below 0 for folders before pages, and 0 for among them.
    var rankOfFolders = 1
    /// Patterns from the top of the documents.
    var ignored: [String] = []
    var collapsesLoneChildren = false
    var appendsRest = false
    var keepsFolderNames = false
    var usesIndexTitles = false
}

/// One line of such a file.
struct NavigationItem {
    enum Kind {
        /// A page, a folder or a link.
        case address(String)
        case heading
        /// The pages and folders that fit, and that are not listed by name.
        case pattern(String, except: [String] = [], options: Setting = Setting())
        /// The pages at any depth that fit, in their folders.
        case rest(String)
    }

    var kind: Kind
    var label: String?
    var children: [NavigationItem] = []
    /// For an address that leads nowhere.
    var warning: Diagnostic?

    static let everything = NavigationItem(kind: .pattern("*"))

    /// The items of a `nav` in YAML.
    /// - Parameter special: what a plugin makes of an item that is not plain.
    static func all(in list: Setting, depth: Int = 0, special: (Setting) -> Kind?) -> [NavigationItem] {
        (list.isList ? list.elements : [list]).flatMap { element -> [NavigationItem] in
            if let kind = special(element) { return [NavigationItem(kind: kind)] }
            let labelled: [(String?, Setting)] = element.isMap ? element.pairs.map { ($0, $1) } : [(nil, element)]
            return labelled.compactMap { label, value in
                if value.isList || value.isMap || special(value) != nil {
                    let children = depth < 64 ? all(in: value, depth: depth + 1, special: special) : []
                    return NavigationItem(kind: .heading, label: label, children: children)
                }
                return value.address.map {
                    NavigationItem(kind: .address($0), label: label, warning: value.warning(message(forMissing: $0)))
                }
            }
        }
    }

    static func message(forMissing address: String) -> String {
        "the navigation names '\(address)', which is not a page"
    }
}
