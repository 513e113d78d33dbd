import Foundation
import OutlineBytes
import OutlineCompare
import OutlineInput
import TestSupport
import Testing

/// Lines stand between bars.
private func outline(_ text: String) throws -> Document {
    var options = ReadOptions()
    options.format = text.hasPrefix("[{") ? .json : .text
    return try Document(bytes: text.replacingOccurrences(of: "|", with: "\n").utf8, name: "a", options: options)
}

private func report(_ old: String, _ new: String) throws -> [String] {
    let report = ChangeReport(Comparison(from: try outline(old), to: try outline(new)))
    return String.build { report.write(as: .text, to: $0) }.split(separator: "\n").map { String($0).squeezed }
}

@Test(
    arguments: [
        ("A| B|C", "A| B|C", []),
        ("A| B|C", "A| B| Kale|C", ["added A > Kale"]),
        // Either of the new rows could be the old one, so neither is said to be.
        (
            "A| B|  Notes|C", "A|C| Shed|  Notes| Notes",
            ["added C > Shed", "added C > Shed > Notes", "added C > Notes", "removed A > B", "removed A > B > Notes"]
        ),
        ("Garden| Shed|  Hoe|  Rake|House", "Garden|House| Shed|  Hoe|  Rake", ["moved House > Shed (from Garden)"]),
        ("A|B|C|D", "B|C|D|A", ["moved A (among its siblings)"]),
        ("Sow the peas|Dig", "Sow the early peas|Dig", ["changed Sow the early peas (title was “Sow the peas”)"]),
        ("Sow the peas|Dig", "Paint the shed|Dig", ["added Paint the shed", "removed Sow the peas"]),
        ("Outside| Hoe| Rake", "Tools| Hoe| Rake", ["changed Tools (title was “Outside”)"]),
        (
            "A| Oil the long saw|B", "A|B| Oil the long saw well",
            [
                "moved B > Oil the long saw well (from A)",
                "changed B > Oil the long saw well (title was “Oil the long saw”)",
            ]
        ),
        ("A| Notes|B| Notes", "A| Notes|B", ["removed B > Notes"]),
        ("Day| Rain|Day| Sun", "Day| Sun", ["removed Day", "removed Day > Rain"]),
        ("[ ] Dig", "[x] Dig", ["changed Dig (now ticked)"]),
        (
            #"[{"id": 1, "name": "Dig", "Cost": 3}]"#, #"[{"id": 1, "name": "Plough", "Cost": 4}]"#,
            ["changed Plough (title was “Dig”; Cost was “3”, now “4”)"]
        ),
        (
            #"[{"id": 1, "name": "Dig"}, {"id": 2, "name": "Sow"}]"#,
            #"[{"id": 1, "name": "Weed"}, {"id": 2, "name": "Dig"}, {"id": 3, "name": "Sow"}]"#, ["added Weed"]
        ),
        ("A| B", #"[{"name": "A", "children": ["B"]}]"#, []),
    ] as [(String, String, [String])])
func changesAreNamed(old: String, new: String, expected: [String]) throws {
    #expect(try report(old, new) == expected)
}

@Test(arguments: 0..<40)
func oneMovedBranchIsOneMove(seed: Int) throws {
    var random = Seeded(seed)
    let rows = random.levels(upTo: 60).map {
        String(repeating: " ", count: $0 + 1) + random.pick(["Notes", "Tools", "Jobs"])
    }
    func text(under place: Int) -> String {
        var lines = ["Garden", " Notes", "House", " Notes"]
        let indentation = String(repeating: " ", count: place % 2 + 1)
        lines.insert(contentsOf: (["Shed"] + rows).map { indentation + $0 }, at: place + 1)
        return lines.joined(separator: "|")
    }
    let (from, to) = (random.below(2), 2 + random.below(2))
    let changes = try report(text(under: from), text(under: to))
    #expect(changes.count == 1 && changes[0].hasPrefix("moved House"), "\(changes)")
}
