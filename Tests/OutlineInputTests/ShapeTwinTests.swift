import Foundation
import OutlineInput
import TestSupport
import Testing

/// Other shapes of the faults in `Tests/Fixtures/faults`. Lines and rows stand between bars.
@Suite struct ShapeTwinTests {
    @Test(arguments: [
        (
            "a.csv",
            "Segment,Segment Title,Family,Family Title|10,Food,1010,Fruit|10,Food,1020,Bread|20,Home,2010,Soap",
            "Food| Fruit| Bread|Home| Soap"
        ),
        (
            "a.csv", "town_id,town,region_id,region|1,Ash,7,North|2,Elm,7,North|3,Oak,8,South",
            "North| Ash| Elm|South| Oak"
        ),
        (
            "a.csv", "Part code,Part name,Step code,Step name|1,Mix,1,Sift|1,Mix,2,Stir|2,Bake,1,Heat|2,Bake,2,Wait",
            "Mix| Sift| Stir|Bake| Heat| Wait"
        ),
        ("a.csv", "State,Task 1,Task 2|Open,Hall,|Open,,Paint|Done,Hall,|Open,,Sweep", "Hall| Paint|Hall| Sweep"),
        ("a.csv", "Name,Phone 1,Phone 2|Hall,a,|Shed,,b", "Hall|Shed"),
        ("a.csv", "Weight,Thing|1,Flour|1.1,Rye|2,Oats|2.1,Malt", "Flour|Rye|Oats|Malt"),
        ("a.csv", "Thing,Left|Flour,1|Rye,1.25|Oats,2|Malt,2.75", "Flour|Rye|Oats|Malt"),
        ("a.csv", "Thing,Boxes|Flour,1|Rye,12|Oats,2|Malt,25", "Flour|Rye|Oats|Malt"),
        ("a.csv", "Step,Thing|1,Mix|1.1,Sift|2,Bake|2.1,Heat", "1 Mix| 1.1 Sift|2 Bake| 2.1 Heat"),
        ("a.csv", "Title,Full name,Reports to|Potter,Person A,|Glazer,Person B,Person A", "Person A| Person B"),
        ("a.csv", "Level,name,title|1,first-steps,First steps|2,set-up,Set up", "First steps| Set up"),
        ("a.csv", "Tasks|Wash, then dry|Sweep, then mop", "Tasks|Wash, then dry|Sweep, then mop"),
        ("a.csv", "Budget|Level;Name|1;Food|2;Bread", "Food| Bread"),
        (
            "a.json",
            #"{"name": "Person A", "title": "Director", "children": [{"name": "Person B", "title": "Lead potter"}]}"#,
            "Person A| Person B"
        ),
        ("a.json", #"[{"id": 1, "node": {"label": "A"}, "items": [{"id": 2, "node": {"label": "B"}}]}]"#, "A| B"),
        ("a.json", #"{"root": {"data": {"text": "A"}, "children": [{"data": {"text": "B", "note": "n"}}]}}"#, "A| B"),
        (
            "a.mm",
            #"<map version="1"><node TEXT="A"><node ID="b" CONTENT_ID="c"/><node ID="c" TEXT="C"/></node></map>"#,
            "A| C| C"
        ),
        (
            "a.html",
            "<!DOCTYPE html><title>Instapaper: Export</title><h1>Unread</h1><ol><li><a href='https://example.org/'>A</a></ol>",
            "Unread| A"
        ),
        (
            "a.txt",
            "Auflistung der Ordnerpfade|Volumeseriennummer : 1A2B-3C4D|C:.|│   a.txt|│   |└───B|        b.txt|        ",
            "a.txt|B| b.txt"
        ),
        ("a.otl", "A|\t: Some|\t: words|\t[_] B", "A| B"),
    ])
    func rows(name: String, text: String, expected: String) throws {
        #expect(
            try read(text.replacingOccurrences(of: "|", with: "\n"), name: name).lines.joined(separator: "|")
                == expected)
    }

    @Test(arguments: [
        ("Includes", "data: none, voice: some", true), ("Icon", "data:image/png;base64,AAAA", false),
        ("Icon", "data:,x", false),
        ("Colour token", "blue-500", true), ("Price per token", "0.002", true), ("Player token", "top hat", true),
        ("Trade secret", "nutmeg", true), ("GitHub token", "made-up-1", false), ("access_token", "a b", false),
        ("Token", "x", false),
    ])
    func ordinaryCellsShow(name: String, value: String, isShown: Bool) throws {
        #expect(try read("Level\tName\t\(name)\n1\tA\t\(value)", name: "a.tsv").shownNames.contains(name) == isShown)
    }

    @Test func levelsGroupRecordsInYAMLToo() throws {
        let text = "items:\n- {aisle: Fresh, name: Pear, tags: [a, b], password: x}\n- {aisle: Fresh, name: Plum}"
        let document = try read(text, name: "a.yaml") { $0.levelColumns = ["aisle", "name"] }
        #expect(document.lines == ["Fresh", " Pear", " Plum"] && document.shownNames == ["tags"])
    }
}
