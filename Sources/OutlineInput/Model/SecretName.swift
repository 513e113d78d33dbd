import OutlineBytes

/// Whether the name of an attribute, a column or a key says that it holds a secret.
enum SecretName {
    case no
    case yes
    /// `pwd` or `db_pass`, which is a password unless it holds yes or no.
    case short
    /// `GitHub token` or `Player token`, which only the value can tell apart.
    case byValue
    /// `Pass`, which may be a mountain's or an exam's unless the row is an account.
    case doubtful

    init(_ name: ByteView) {
        // `auth.password` is a member of a flat object, and `Password (old)` a column.
        let kinds = name.string.before("(").split { $0 == "." || $0 == ":" }.map(Self.init(part:))
        self = [.yes, .short, .byValue, .doubtful].first(where: kinds.contains) ?? .no
    }

    private init(part: Substring) {
        let words = Self.words(of: part)
        let joined = words.joined()
        if let owner = joined.before(suffix: "token") ?? joined.before(suffix: "secret") {
            let isSure = owner.isEmpty || Self.owners.union(Self.tokenOwners).contains(where: owner.hasSuffix)
            self = isSure ? .yes : Self.harmlessOwners.contains(where: owner.hasSuffix) ? .no : .byValue
        } else if Self.endings.contains(where: joined.hasSuffix) {
            self = .yes
        } else if Self.shortForms.contains(words.last ?? "") || joined.hasSuffix("pwd") || part == "pass" {
            self = .short
        } else if let owner = joined.before(suffix: "pass") ?? joined.before(suffix: "pw") {
            self = owner.isEmpty ? .doubtful : Self.owners.contains(owner) ? .short : .no
        } else {
            self = .no
        }
    }

    func hides(_ value: ByteView, isOfAccount: Bool) -> Bool {
        switch self {
        case .no: false
        case .yes: true
        case .short: !Self.answers.contains(value.trimmed.lowercasedString)
        case .byValue:
            !value.trimmed.contains(where: \.isSpace) && (value.contains(where: \.isDigit) || value.count >= 6)
        case .doubtful: isOfAccount && !Self.answers.contains(value.trimmed.lowercasedString)
        }
    }

    static func namesLogin(_ name: ByteView) -> Bool { logins.contains(words(of: name.string[...]).joined()) }

    /// In lower case, parted at signs, digits and `camelCase`.
    private static func words(of name: Substring) -> [String] {
        var (words, previous) = ([String](), Character(" "))
        for character in name {
            defer { previous = character }
            guard character.isLetter else { continue }
            if !previous.isLetter || (previous.isLowercase && character.isUppercase) { words.append("") }
            words[words.count - 1] += character.lowercased()
        }
        return words
    }

    private static let endings = [
        "password", "passwd", "passphrase", "passcode", "passkey", "passwordhash", "apikey",
        "privatekey", "secretkey", "authkey", "secretaccesskey", "owneremail", "editemail", "createemail", "passwort",
        "kennwort", "wachtwoord", "motdepasse", "contraseña",
    ]
    private static let shortForms: Set = ["pwd", "pw", "psw", "pswd", "passw", "pword", "passwrd", "pwrd"]
    private static let owners: Set = [
        "account", "admin", "auth", "db", "feed", "ftp", "http", "login", "mail", "proxy", "root", "smtp", "ssh",
        "user",
        "wifi",
    ]
    private static let tokenOwners: Set = [
        "access", "api", "app", "bearer", "bot", "client", "id", "private", "refresh", "secret", "security", "session",
        "shared",
    ]
    private static let harmlessOwners = [
        "design", "colour", "color", "theme", "style", "css", "font", "spacing", "size", "semantic", "alias",
        "component",
        "game", "lexer", "parser", "grammar", "syntax", "per", "trade",
    ]
    private static let logins: Set = ["user", "username", "userid", "login", "account", "email", "host"]
    private static let answers: Set = ["true", "false", "yes", "no", "y", "n", "pass", "fail"]
}

extension DocumentBuilder {
    /// Whether a key or an element that is about to be a row holds a secret, which the document then withholds.
    /// Such a name may be any title, but a glossary's `Token` holds a sentence.
    func withholds(_ value: ByteView, under name: ByteView) -> Bool {
        guard !value.isEmpty, secretName(name).hides(value, isOfAccount: false),
            !value.contains(where: \.isSpace) || value.has("-----begin")
        else { return false }
        document.withholdsText = true
        return true
    }
}
