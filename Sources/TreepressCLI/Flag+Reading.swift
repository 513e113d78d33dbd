import OutlineBytes
import OutlineCompare
import OutlineExport
import OutlineInput
import OutlinePlan

/// The flags that say how to read a file, and what to export of it.
extension Flag {
    static let exporting = [to, reportFormat, filter, depth, topDown, root, `where`, without, sort]
    static let reading = [from, encoding, markup, keepComments, titleKey, childrenKey, idKey, parentKey, levels, sheet]

    static let to = Flag(
        name: "to", value: .choice(ExportFormat.allCases.map(\.rawValue)), commands: [.export],
        help: "The format to print (default: text)")
    static let reportFormat = Flag(
        name: "to", value: .choice(ChangeReport.Format.allCases.map(\.rawValue)), commands: [.diff],
        help: "The form of the report (default: text)")
    static let filter = Flag(
        name: "filter", value: .text("QUERY"), commands: [.export],
        help: "Only the rows that match, with their ancestors")
    static let depth = Flag(name: "depth", value: .text("N"), commands: [.export], help: "Only the first N levels")
    static let topDown = Flag(
        name: "top-down", value: .none, commands: [.export], help: "Draw the SVG as an organisation chart")

    static let root = Flag(
        name: "root", value: .text("ID"), commands: readers, help: "Only the branch of the row with this id")
    static let `where` = Flag(
        name: "where", value: .text("QUERY"), commands: readers,
        help: "Only the matches and their ancestors; takes OR, NOT, a > b, tag:, is:, has: and Field:value")
    static let without = Flag(
        name: "without", value: .text("QUERY"), commands: readers, help: "Leave out the matches and all below them",
        isRepeatable: true)
    static let sort = Flag(
        name: "sort", value: .text("FIELD"), commands: readers, help: "Order siblings by 'title', or by a field")

    /// The value of `--from` that reads a project's root as any other folder.
    static let plainFolder = "folder"
    static let from = Flag(
        name: "from", value: .choice(ReadOptions.Format.all.map(\.name) + ProjectKind.all.map(\.name) + [plainFolder]),
        commands: readers,
        help: "The input's format, or the generator whose project it is")
    static let encoding = Flag(
        name: "encoding", value: .text("NAME"), commands: readers, help: "The input's encoding, such as windows-1252")
    static let markup = Flag(
        name: "markup", value: .choice(ReadOptions.Markup.allCases.map(\.rawValue)), commands: readers,
        help: "How titles and notes are formatted (default: auto)")
    static let keepComments = Flag(
        name: "keep-comments", value: .none, commands: readers, help: "Keep the rows that are marked as comments")
    static let titleKey = jsonKey("title", holding: "a row's title")
    static let childrenKey = jsonKey("children", holding: "a row's children")
    static let idKey = jsonKey("id", holding: "a row's id")
    static let parentKey = jsonKey("parent", holding: "the id of a row's parent")
    static let levels = Flag(
        name: "levels", value: .text("A,B,C"), commands: readers,
        help: "The columns of a spreadsheet that group its rows, outermost first")
    static let sheet = Flag(
        name: "sheet", value: .text("NAME"), commands: readers, help: "The one sheet of a workbook to read")

    private static func jsonKey(_ name: String, holding part: String) -> Flag {
        Flag(name: name + "-key", value: .text("KEY"), commands: readers, help: "The key or column that holds \(part)")
    }
}

extension Invocation {
    var selection: Selection {
        var selection = Selection()
        selection.root = self[.root]
        selection.matching = self[.where]
        selection.without = all(.without)
        selection.sort = self[.sort]
        return selection
    }

    var readOptions: ReadOptions {
        var options = ReadOptions()
        options.format = self[.from].flatMap(ReadOptions.Format.named)
        options.markup = self[.markup].flatMap(ReadOptions.Markup.init) ?? .auto
        options.encoding = self[.encoding]
        options.keepsComments = has(.keepComments)
        options.titleKey = self[.titleKey]
        options.childrenKey = self[.childrenKey]
        options.idKey = self[.idKey]
        options.parentKey = self[.parentKey]
        options.levelColumns = self[.levels]?.pieces(between: ",") ?? []
        options.sheet = self[.sheet]
        options.language = self[.lang]
        return options
    }
}
