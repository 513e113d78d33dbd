import OutlineBytes
import OutlineCore

/// Turns text into the terms of the ranked index. A term is a stem, with all the forms that lead to it.
///
/// A name gives its parts and the whole: `--no-cache` is `no`, `cache`, `nocache` and `--nocache`.
/// `Templates/scripts/text/clauses.js` takes a query apart in the same way.
struct SearchVocabulary {
    struct Use {
        let term: Int32
        /// How much of an occurrence it counts for. The "hub" in "GitHub" is less than a word.
        var share: Float
    }

    /// Most runs have one use, which is kept here to spare a look in another place.
    private struct Run {
        let last: Use
        let uses: Range<Int32>
    }

    /// Longer words are data, such as hashes.
    private static let longestWord = 64

    private(set) var stems = WordTable()
    private(set) var forms = WordTable()
    private(set) var termOfForm: [Int32] = []
    private var runs = WordTable()
    /// The uses of each run, one run after another.
    private var uses: [Use] = []
    private var learnt: [Run] = []
    private var stemmer: Stemmer?
    private var stemmers: [String: Stemmer?] = [:]
    private let folder = TextFolder()
    private let form = ByteBuffer()
    private let stem = ByteBuffer()
    private let joined = ByteBuffer()

    /// Sets whose rules cut new words. A spelling that two languages share keeps the stem that it got first.
    mutating func speak(_ language: String) {
        if stemmers[language] == nil { stemmers[language] = .some(Stemmer(language: language)) }
        stemmer = stemmers[language] ?? nil
    }

    /// - Returns: the number of words.
    mutating func addUses(in text: ByteView, to found: inout PlainList<Use>) -> Int {
        var count = 0
        for range in Words.Runs(text, keepsNames: true) {
            let number = runs.number(of: range, in: text)
            if number == learnt.count { learn(text.part(range)) }
            let run = learnt[number]
            if run.uses.count == 1 {
                found.append(run.last)
            } else {
                for index in run.uses { found.append(uses[Int(index)]) }
            }
            // A run in a script without spaces may be a whole sentence.
            count += text[range.lowerBound] < 0xE0 ? 1 : 1 + range.count / 6
        }
        return count
    }

    /// A name may stand against a curly quote, or in the middle of Chinese, so the run is first cut at those.
    @inline(never) private mutating func learn(_ run: ByteView) {
        let isSpaced = { (index: Int) in run[index] < 0x80 || Words.isSpaced(run.scalar(at: index).value) }
        let firstUse = uses.count
        var start = 0
        while start < run.count {
            var end = start
            let isName = isSpaced(start)
            while end < run.count, isSpaced(end) == isName { end = run.skip(from: end + 1) { $0 & 0xC0 == 0x80 } }
            let stretch = run.part(start..<end)
            if stretch.isASCII { learn(name: stretch) } else { learn(words: stretch) }
            start = end
        }
        learnt.append(Run(last: uses.last ?? Use(term: 0, share: 0), uses: Int32(firstUse)..<Int32(uses.count)))
    }

    private mutating func learn(words text: ByteView) {
        Words.forEachStretch(in: text) { stretch, isUnspaced in
            joined.removeAll()
            folder.fold(stretch, into: joined)
            Words.forEach(inFolded: joined.view) { word in
                guard !isUnspaced, word.count == joined.count else { return add(word, stemming: nil) }
                // Snowball's rules need the accents that folding takes off.
                stretch.string.lowercased().withBytes { add(word, stemming: $0) }
            }
        }
    }

    private mutating func learn(name: ByteView) {
        var pieces = 0
        joined.removeAll()
        for range in Words.Runs(name) {
            let piece = name.part(range)
            pieces += 1
            joined.append(piece)
            add(ascii: piece)
            var start = 0
            for index in 1..<piece.count where Self.startsHump(piece, at: index) {
                add(ascii: piece.part(start..<index), share: 0.4)
                start = index
            }
            if start > 0 { add(ascii: piece.part(from: start), share: 0.4) }
        }
        guard pieces > 0 else { return }
        if pieces > 1 { add(ascii: joined.view) }
        let before = name.has("--") ? "--" : "-@#".utf8.contains(name[0]) ? name.part(0..<1).string : ""
        let after = name.has("++", at: name.count - 2) ? "++" : name.last == UInt8(ascii: "#") ? "#" : ""
        guard !before.isEmpty || !after.isEmpty else { return }
        (before + joined.view.lowercasedString + after).withBytes { add($0, stemming: nil) }
    }

    /// The W of `printWidth` or the S of `HTTPServer`, but not the L of `URLs`.
    private static func startsHump(_ word: ByteView, at index: Int) -> Bool {
        let isSmall = { (index: Int) in word.at(index) &- 97 < 26 }
        return word[index] &- 65 < 26 && (isSmall(index - 1) || (isSmall(index + 1) && isSmall(index + 2)))
    }

    private mutating func add(ascii word: ByteView, share: Float = 1) {
        form.removeAll()
        for index in 0..<word.count { form.append(word[index].lowercased) }
        add(form.view, stemming: form.view, share: share)
    }

    private mutating func add(_ word: ByteView, stemming spelling: ByteView?, share: Float = 1) {
        guard !word.isEmpty, word.count <= Self.longestWord else { return }
        let number = forms.number(of: word)
        if number == termOfForm.count {
            stem.removeAll()
            if let spelling, let stemmer { folder.fold(stemmer.stem(of: spelling), into: stem) }
            // The page looks for a form among the stems that start as it does.
            let isUsable = !stem.isEmpty && stem.view.scalar(at: 0).value == word.scalar(at: 0).value
            termOfForm.append(Int32(stems.number(of: isUsable ? stem.view : word)))
        }
        uses.append(Use(term: termOfForm[number], share: share))
    }
}
