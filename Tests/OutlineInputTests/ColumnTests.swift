import Foundation
import OutlineCore
import OutlineInput
import TestSupport
import Testing

@Suite struct ColumnTests {
    /// The values stand between bars.
    private func document(_ values: String, language: String? = nil) throws -> Document {
        let rows = values.components(separatedBy: "|").enumerated().map { "1\tRow \($0)\t\($1)" }
        return try read((["Level\tName\tV"] + rows).joined(separator: "\n"), name: "a.tsv") { $0.language = language }
    }

    private func keys(of column: Column) -> String {
        column.cells.map {
            $0.key.isNaN ? "?" : column.isDate ? CalendarDay.text(ofDays: $0.key) : String(format: "%.10g", $0.key)
        }
        .joined(separator: " ")
    }

    @Test(arguments: [
        ("1,240|3,5", "number", "1.24 3.5"), ("1.240|1.000.000", "number", "1240 1000000"),
        ("1,240|7", "number", "1240 7"),
        ("12,34,567|.5|1.2E+03|-3|−4|5-", "number", "1234567 0.5 1200 -3 -4 -5"), ("3|4|tbc|-|5", "number", "3 4 ? 5"),
        ("500 g|2 kg|1.5 kg", "number", "500 2000 1500"), ("900k|1.2M", "number", "900 1200"),
        ("1 day|2 days", "number", "1 2"),
        ("$1,200|($300)|$(20)|-$5|$-6|$ -", "amount", "1200 -300 -20 -5 -6"),
        ("R$ 1.234,50|R$ 8,00", "amount", "1234.5 8"),
        ("1\u{202F}234,50\u{A0}€|(8,25 €)", "amount", "1234.5 -8.25"), ("CHF 1’200.50|CHF 12.–", "amount", "1200.5 12"),
        ("1 200 zł|30 zł|7", "amount", "1200 30 7"), ("₹1,00,000|Rs. 50", "amount", "100000 50"),
        ("1,200 USD|3 USD", "amount", "1200 3"),
        ("5%|12.5 %|(3%)", "percentage", "5 12.5 -3"),
        ("1:30|0:45|25:00", "duration", "1.5 0.75 25"), ("2h 30m|45 min|1h30|PT15M", "duration", "2.5 0.75 1.5 0.25"),
        ("1:00:00|30:00", "duration", "1 0.5"),
        ("3/1/2026|11/20/2025", "date", "2026-03-01 2025-11-20"), ("3/1/26|20/11/25", "date", "2026-01-03 2025-11-20"),
        ("1.3.2026|02.03.26", "date", "2026-03-01 2026-03-02"),
        ("2026-03-01|2026/3/2|2026-04|2026年5月1日", "date", "2026-03-01 2026-03-02 2026-04-01 2026-05-01"),
        (
            "1 March 2026|Mar 2nd, 2026|3-Mar-26|4. März 2026|5 août 2026|Sep 2026", "date",
            "2026-03-01 2026-03-02 2026-03-03 2026-03-04 2026-08-05 2026-09-01"
        ),
        (
            "Tue, 03 Mar 2026 10:00:00 EST|2026-03-03T10:00:00.5+01:00|3/13/2026 1:05 PM|<2026-03-01 Sun 09:00-10:00>",
            "date", "2026-03-03T15:00:00 2026-03-03T09:00:00 2026-03-13T13:05:00 2026-03-01T09:00:00"
        ),
        ("29 Feb|3 May|30 Feb", "date", "--02-29 --05-03 ?"),
    ])
    func valuesGetKeys(values: String, type: String, expected: String) throws {
        let document = try document(values)
        let column = try #require(document.column(named: "v"))
        #expect(column.type?.name == type && document.diagnostics.isEmpty)
        #expect(keys(of: column) == expected)
    }

    @Test(arguments: [
        "007|012", "1.2.3|1.2.10", "4,5,6|1,2", "INV 12|INV 13", "555 1234|555 9876", "a|b|3", "10.0.0.1|10.0.0.2",
        "A-1|B-2",
    ])
    func codesAreText(values: String) throws {
        #expect(try document(values).column(named: "V")?.type == nil)
    }

    @Test(arguments: ["$5|€5", "2 kg|3 m", "2026-01-01|2026-01-02", "1d 4h|3h"])
    func someColumnsHaveNoSum(values: String) throws {
        let column = try #require(document(values).column(named: "V"))
        #expect(column.type != nil && column.sumStyle == nil)
    }

    @Test(
        arguments: [(nil, "2026-03-01", "1240"), ("en-GB", "2026-01-03", "1240"), ("de", "2026-01-03", "1.24")]
            as [(String?, String, String)])
    func theLanguageSettlesWhatTheValuesDoNot(language: String?, date: String, number: String) throws {
        let dates = try document("3/1/2026", language: language)
        #expect(dates.column(named: "V").map(keys) == date)
        #expect(
            dates.diagnostics.map(\.description).first?.hasPrefix("a.tsv:2") == true && dates.diagnostics.count == 1)
        #expect(try document("1,240", language: language).column(named: "V").map(keys) == number)
    }

    @Test func anyDayComesBackFromItsText() throws {
        var random = Seeded(24)
        let days = (0..<300).map { _ in random.below(200_000) - 100_000 }
        let written = days.map { Date(timeIntervalSince1970: Double($0) * 86400).formatted(.iso8601) }
        #expect(
            try document(written.joined(separator: "|")).column(named: "V")?.cells.map(\.key) == days.map(Double.init))
        #expect(days.map { CalendarDay.text(ofDays: Double($0)) } == written.map { String($0.prefix(10)) })
    }

    @Test func noValueStopsTheReading() throws {
        var random = Seeded(5)
        let pieces = [
            "1", "00", "2026", "99999999999999999999", ",", ".", ":", "-", "/", " ", "(", ")", "€", "e+", "h", "May",
            "T", "\u{A0}",
        ]
        for _ in 0..<1500 {
            let column = try document(
                "x" + random.text(from: pieces, upTo: 6)
                    + String(repeating: "|" + random.text(from: pieces, upTo: 7), count: 2)
            )
            .column(named: "V")
            #expect(column?.cells.allSatisfy { !$0.key.isInfinite } != false)
        }
    }

    /// Each row is its level, its name and its value. In the result, a row is added (+), a total (=) or a wrong one (!).
    @Test(arguments: [
        ("1,Food,30|2,Bread,10|2,Cheese,20|1,Travel,40|2,Bus,40", "=++=+"),
        ("1,Cook,5|2,Baker,20|2,Washer,12", "+++"),
        ("1,Lead,40|2,Only,40|1,Other,40|2,A,40|2,B,40", "+++++"),
        ("1,A,3|2,a,1|2,b,2|1,B,7|2,a,3|2,b,4|1,C,9|2,a,5|2,b,5", "=++=++!++"),
        ("1,A,3.33|2,a,1.11|2,b,1.11|2,c,1.12", "=+++"),
        ("1,Bread,10|1,Cheese,20|1,Subtotal,30|1,Bus,40|1,Travel total,40|1,Grand Total:,70", "++=+=="),
        ("1,Total,30|1,Bread,10|1,Cheese,20", "=++"), ("1,Brot,10|1,Käse,20|1,Summe,35", "++!"),
        ("1,Bread,10|1,Cheese,20|1,,30", "++="),
        ("1,Alien,10|1,Heat,12|1,Total Recall,9", "+++"), ("1,Food,|2,Total,30", "+"),
        ("1,Food,30|2,Bread,10|2,Cheese,20|1,Travel,40|2,Bus,15|2,Train,25|1,Total,70", "=++=++="),
    ])
    func totalsCountOnce(rows: String, roles: String) throws {
        let document = try read("Level,Name,V\n" + rows.replacingOccurrences(of: "|", with: "\n"), name: "a.csv")
        let column = try #require(document.column(named: "V"))
        let totals = try #require(ColumnTotals.of([column], in: document)[0])
        #expect(totals.roles.map { $0 == .added ? "+" : $0 == .total ? "=" : "!" }.joined() == roles)
    }
}
