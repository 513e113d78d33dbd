import OutlineBytes

/// Names a journal for its day, in the formats that a graph's settings give.
struct LogseqJournals {
    private enum Token {
        case text(String)
        /// A run of one letter, such as `MMM`, or `do` for "4th".
        case field(String)
    }

    private typealias Day = (year: Int, month: Int, day: Int)

    private static let (usualFile, usualTitle) = ("yyyy_MM_dd", "MMM do, yyyy")
    private static let months =
        "January February March April May June July August September October November December".words
    private static let weekdays = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".words

    private let fileFormats: [[Token]]
    private let titleFormats: [[Token]]

    init(_ settings: LogseqSettings?) {
        func format(_ key: String) -> [String] { settings?.strings(key).filter { !$0.isEmpty } ?? [] }
        fileFormats = (format(":journal/file-name-format") + [Self.usualFile]).map(Self.tokens)
        let own = format(":journal/page-title-format") + format(":date-formatter")
        titleFormats = (own + [Self.usualTitle, "yyyy-MM-dd"]).map(Self.tokens)
    }

    /// The journal's title, and then the other names that links may give its day. None for any other file.
    func titles(ofFile stem: String) -> [String] {
        guard let day = fileFormats.lazy.compactMap({ Self.day(in: stem, format: $0) }).first else { return [] }
        return titleFormats.map { Self.write(day, format: $0) }
    }

    private static func tokens(in format: String) -> [Token] {
        var (tokens, rest) = ([Token](), format[...])
        while let first = rest.first {
            if first == "'" {
                let quoted = rest.dropFirst().prefix { $0 != "'" }
                tokens.append(.text(String(quoted)))
                rest = rest.dropFirst(quoted.count + 2)
            } else {
                let run = String(rest.hasPrefix("do") ? "do" : rest.prefix { $0 == first })
                tokens.append("yYMdE".contains(first) ? .field(run) : .text(run))
                rest = rest.dropFirst(run.count)
            }
        }
        return tokens
    }

    private static func day(in stem: String, format: [Token]) -> Day? {
        var (found, rest): (Day, Substring) = ((0, 0, 0), stem[...])
        for token in format {
            guard case .field(let field) = token else {
                if case .text(let text) = token { rest = rest.dropFirst(text.count) }
                continue
            }
            let isWord = field.hasPrefix("E") || field.hasPrefix("MMM")
            let part =
                isWord
                ? rest.prefix(while: \.isLetter) : rest.prefix(max(min(field.count, 4), 2)).prefix(while: \.isNumber)
            rest = rest.dropFirst(part.count + (field == "do" ? 2 : 0))
            let number = Int(part) ?? months.firstIndex { $0.hasPrefix(part) }.map { $0 + 1 } ?? 0
            switch field.first {
            case "y", "Y": found.year = field.count == 2 ? 2000 + number : number
            case "M": found.month = number
            case "d": found.day = number
            default: break
            }
        }
        guard found.year > 0, (1...12).contains(found.month), (1...31).contains(found.day) else { return nil }
        // Writing it again checks all that was passed over.
        return write(found, format: format) == stem ? found : nil
    }

    private static func write(_ day: Day, format: [Token]) -> String {
        format.map { token in
            switch token {
            case .text(let text): text
            case .field(let field): write(field, of: day)
            }
        }.joined()
    }

    private static func write(_ field: String, of date: Day) -> String {
        func digits(_ number: Int) -> String { (number < 10 && field.count > 1 ? "0" : "") + String(number) }
        func word(_ name: String) -> String { field.count > 3 ? name : String(name.prefix(3)) }
        switch field.first {
        case "M": return field.count > 2 ? word(months[date.month - 1]) : digits(date.month)
        case "E": return word(weekdays[weekday(of: date)])
        case "d" where field == "do":
            let isRegular = (11...13).contains(date.day) || date.day % 10 > 3
            return String(date.day) + (isRegular ? "th" : ["th", "st", "nd", "rd"][date.day % 10])
        case "d": return digits(date.day)
        default: return field.count == 2 ? digits(date.year % 100) : String(date.year)
        }
    }

    /// From 0 for Sunday. Years are counted from March, so that a leap day ends one.
    private static func weekday(of date: Day) -> Int {
        let (year, month) = (date.year - (date.month < 3 ? 1 : 0), (date.month + 9) % 12)
        return (year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date.day + 2) % 7
    }
}
