// The examples of docs/library.md, in order. A test checks that the two agree.
import Foundation
import OutlineCore
import OutlineInput
import OutlineSite

struct Place: Identifiable {
    let id: String
    var parent: String?
    var parts: [Place] = []
}

let europe = Place(id: "Europe", parts: [Place(id: "Poland", parts: [Place(id: "Łódź")]), Place(id: "Spain")])
var outline = try Outline([europe], children: \.parts)

let fromTable = try Outline(records: [Place(id: "Lima", parent: "Peru"), Place(id: "Peru")], parent: \.parent)
let fromList = try Outline(head: europe) { $0.parts.first }
print(fromTable.rows.map(\.id), fromList.rows.map(\.id))

print(outline["Łódź"]?.level == 2, outline.ancestors(of: "Łódź").map(\.id), outline.children(of: "Europe").map(\.id))
let nested = outline.nested { place, parts in Place(id: place.id, parts: parts) }
print(nested[0].parts.count, Indentation().offset(level: 2, width: 360))

try outline.insertParent(Place(id: "World"), above: "Europe")
try outline.insert(Place(id: "Asia"), at: .before("Europe"))
try outline.edit { editor in
    for city in ["Málaga", "Madrid", "Kraków"] { try editor.append(Place(id: city), to: "Spain") }
    try editor.move("Kraków", to: .end(of: "Poland"))
}

var list = OutlineList(outline, loadsChildren: { $0.id == "Asia" })
list.expand("World")
let before = list
try list.expand("Asia") { _ in [Place(id: "Malaysia")] }
print(list.changes(from: before).insertions.count)

let query = TextQuery("mala")
list.setFilter { query.matches($0.id) }
for row in list {
    print(String(repeating: "  ", count: row.level) + row.id + (row.isMatch ? " *" : ""))
}

let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
let path = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../allotment-plan.opml").standardized.path
defer { try? FileManager.default.removeItem(atPath: folder) }

let document = try Document(contentsOf: path)
for warning in document.diagnostics { print(warning) }
var plan = document.outline
try plan.append(Entry(id: "pond", title: "Dig a pond"), to: "winter")

var options = SiteOptions()
options.view = .columns
try Site(Document(plan, title: "Next year"), options: options).write(to: folder)
print("Published \(plan.count) rows")
