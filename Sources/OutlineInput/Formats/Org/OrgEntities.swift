import OutlineBytes
import OutlineHTML

/// Org's named symbols, such as `\alpha` and `\deg{}`.
enum OrgEntities {
    /// The characters that the name at a backslash stands for, and where it ends.
    static func entity(in text: ByteView, at start: Int) -> (characters: String, end: Int)? {
        guard text.at(start) == "\\" else { return nil }
        let letters = text.skip(from: start + 1, while: \.isLetter)
        // A few names end in one or two digits.
        let digits = min(text.skip(from: letters, while: \.isDigit), letters + 2)
        for end in (letters...digits).reversed() where !text.at(end).isLetter {
            guard let characters = characters(named: text.part(start + 1..<end).string) else { continue }
            return (characters, text.has("{}", at: end) ? end + 2 : end)
        }
        return nil
    }

    private static func characters(named name: String) -> String? {
        if let own = ownNames[name] { return own }
        if operators.contains(name) { return name }
        let isAccented = accents.contains(String(name.dropFirst()))
        guard isAccented || htmlNames.contains(name) || greek.contains(name.lowercased()) else { return nil }
        return "&\(name);".withBytes { Entities.reference(in: $0, at: 0)?.characters }
    }

    private static let accents = Set("grave acute circ tilde uml ring cedil slash caron macr".words)
    private static let greek = Set(
        """
        alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi
        chi psi omega
        """.words)
    private static let operators = Set(
        """
        arccos arcsin arctan arg cos cosh cot coth csc det dim exp gcd hom inf ker lg lim liminf limsup ln log max min
        Pr sec sin sinh tan tanh
        """.words)

    /// The names that mean the same in HTML. It has many more, which in Org are ordinary text.
    private static let htmlNames = Set(
        """
        AElig aelig OElig oelig szlig ETH eth THORN thorn fnof real image weierp ell imath jmath thetasym vartheta
        upsih piv varpi sigmaf varsigma varepsilon varphi alefsym aleph beth gimel hellip middot iexcl iquest shy ndash
        mdash quot acute ldquo rdquo bdquo lsquo rsquo sbquo laquo raquo lsaquo rsaquo circ vert brvbar sect amp lt gt
        dagger Dagger ddagger nbsp ensp emsp thinsp curren cent pound yen euro dollar copy reg trade minus pm plusmn
        times frasl colon div divide frac12 frac14 frac34 permil sup1 sup2 sup3 radic sum prod micro macr deg prime
        Prime infin prop propto not and wedge or vee cap cup smile frown int therefore there4 because sim cong simeq
        asymp approx ne equiv triangleq le leq ge geq lessgtr lesseqgtr ll Ll gg Gg prec preceq preccurlyeq succ succeq
        succcurlyeq sub subset sup supset nsub sube nsup supe setminus forall exist nexist empty emptyset isin in notin
        ni nabla ang angle perp parallel sdot lceil rceil lfloor rfloor lang rang langle rangle hbar mho larr leftarrow
        lArr Leftarrow uarr uparrow uArr Uparrow rarr rightarrow rArr Rightarrow darr downarrow dArr Downarrow harr
        leftrightarrow hArr Leftrightarrow crarr hookleftarrow bull bullet star lowast odot oplus otimes check
        checkmark para ordf ordm cedil oline uml zwnj zwj lrm rlm clubs clubsuit spades spadesuit hearts heartsuit diams
        diamondsuit diamond Diamond loz part
        """.words)

    private static let ownNames = Dictionary(
        uniqueKeysWithValues: """
            to:→ gets:← AA:Å S:§ P:¶ EUR:€ USD:$ dots:… ldots:… cdots:⋯ cdot:⋅ infty:∞ neg:¬ neq:≠ land:∧ lor:∨ sqrt:√
            partial:∂ exists:∃ nexists:∄ dalet:ℸ dag:† ddag:‡ lll:⋘ ggg:⋙ smiley:☺ blacksmile:☻ sad:☹ frowny:☹ ast:*
            vbar:| slash:/ plus:+ under:_ equal:= tilde:~ asciicirc:^
            """.words.compactMap { $0.cut(at: ":") })
}
