import OutlineBytes

/// Tells an author's own columns from what an application keeps for itself. `SecretName` finds passwords.
///
/// It holds all that an attribute's name says, since every row repeats that.
struct AttributeVisibility {
    private let startsPrivate: Bool
    private let isOfApplication: Bool
    private let isBookkeeping: Bool
    private let isFeedSetting: Bool
    private let isDirection: Bool

    init(name: ByteView) {
        (startsPrivate, isOfApplication) = (name.at(0) == "_", name.at(0) == "$" || name.contains(UInt8(ascii: ":")))
        // "state.selected" is judged as "state".
        let key = FieldMeaning.normalized(name.part(0..<name.skip(from: 0) { $0 != "." }))
        // With a capital, some are columns that someone named.
        let isCapitalized = name.at(0) != name.at(0).lowercased && name.at(1) == name.at(1).lowercased
        isBookkeeping =
            Self.bookkeeping.contains(key) || Self.isFlag(name)
            || (Self.lowerCaseBookkeeping.contains(key) && !isCapitalized)
        (isFeedSetting, isDirection) = (Self.feedSettings.contains(key), name.at(0) == "d" && key == "direction")
    }

    func of(_ value: ByteView, isFeed: Bool, isColumn: Bool = false) -> Attribute.Visibility {
        if startsPrivate || (isOfApplication && !isColumn) || Self.isDataAddress(value) { return .confidential }
        if isColumn { return .shown }
        if value.trimmed.isEmpty || isBookkeeping { return .kept }
        if isFeed, isFeedSetting || value.spells("true") || value.spells("false") { return .kept }
        // The side of a mind map that a branch is drawn on.
        return isDirection && (value.spells("left") || value.spells("right")) ? .kept : .shown
    }

    /// `data:image/png;base64,…`, and not a cell that starts with the word.
    private static func isDataAddress(_ value: ByteView) -> Bool {
        guard value.has("data:") else { return false }
        let end = value.skip(from: 5) { $0.isLetterOrDigit || "/+.-".utf8.contains($0) }
        return ",;".utf8.contains(value.at(end)) && (end == 5 || value.upTo(end).contains(UInt8(ascii: "/")))
    }

    /// Frontier and Drummer name their switches `flSomething`.
    private static func isFlag(_ name: ByteView) -> Bool {
        name.at(0) == "f" && name.at(1) == "l" && name.at(2) != name.at(2).lowercased
    }

    private static let feedSettings: Set = [
        "type", "version", "language", "username", "updateinterval", "sortcolumn", "title",
    ]

    private static let lowerCaseBookkeeping: Set = [
        "type", "name", "created", "modified", "index", "format", "icon", "image", "img", "color", "class", "style",
        "slug", "folder", "lazy", "root", "structure", "selected", "rule", "additive", "key", "xmlurl", "totalcount",
    ]

    private static let bookkeeping: Set = [
        "id", "guid", "uid", "uuid", "metadata", "metainfo", "annos", "liattr", "aattr",
        // Dates
        "createdat", "updatedat", "modifiedat", "dateadded", "datecreated", "datemodified", "datelastused",
        "lastmodified", "createtime", "edittime", "ct", "lm",
        // Outliners
        "pgfnum", "nodetype", "menuname", "backgroundimage", "marginleft", "isbreakpoint", "isfeeditem", "tweetid",
        "tweetusername", "metaimage", "imagelink", "enclosuretype",
        "enclosurelength", "liststyle", "colorlabel", "numbered", "pr",
        // Mind maps
        "isroot", "backgroundcolor", "foregroundcolor",
        // Bookmarks and documentation tools
        "typecode", "iconuri", "charset", "topichref", "topicuid", "tochref", "collapsible", "classname",
    ]
}
