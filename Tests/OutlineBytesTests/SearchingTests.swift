import OutlineBytes
import OutlinePlatform
import TestSupport
import Testing

// Each quick search is held to the plain way of finding the same thing, at lengths on both sides of its strides.

@Test(arguments: 0..<10) func aSetFindsWhatALoopWould(seed: Int) {
    var random = Seeded(seed)
    let members = (0...random.below(6)).map { _ in UInt8(random.below(256)) }
    let set = ByteSet(where: members.contains)
    for length in 0..<150 {
        let rarity = random.pick([3, 20, 200])
        let bytes = (0..<length).map { _ in
            random.below(rarity) == 0 ? random.pick(members) : UInt8(random.below(256))
        }
        let (places, start) = (bytes.indices.filter { members.contains(bytes[$0]) }, random.below(length + 1))
        let bits = places.filter((start..<start + 64).contains).reduce(0 as UInt64) { $0 | 1 << ($1 - start) }
        bytes.withBytes { view in
            #expect(set.firstIndex(in: view, from: start) == places.first { $0 >= start } ?? length)
            #expect(set.bits(in: view, from: start) == bits)
            #expect(set.count(in: view) == places.count)
            #expect(set.repeats(in: view) == places.contains { places.contains($0 + 1) })
        }
    }
}

@Test(arguments: 0..<10) func textIsFoundWhereItFirstStands(seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<200 {
        let text = random.text(from: ["a", "b", "c", "é"], upTo: 70)
        let needle = random.text(from: ["a", "b", "é"], upTo: 4) + "a"
        let (bytes, start) = (Array(text.utf8), random.below(text.utf8.count + 1))
        let place = (start...bytes.count).first { bytes[$0...].starts(with: needle.utf8) }
        #expect(text.withBytes { $0.find(needle, from: start) } == place, "\(needle) in \(text)")
    }
}

@Test(arguments: 0..<10) func invalidTextIsFoundWhereItStarts(seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<200 {
        let bytes = random.mutated(random.text(from: ["plain words ", "é", "東", "😀"], upTo: 8), pieces: ["a", "é"])
        let repaired = String(decoding: bytes, as: UTF8.self).unicodeScalars
        let valid = repaired.prefix { $0 != "\u{FFFD}" }.reduce(0) { $0 + $1.utf8.count }
        #expect(bytes.withBytes(\.firstInvalidUTF8) == (valid < bytes.count ? valid : nil), "\(bytes)")
    }
}

@Test(arguments: 0..<10) func squeezingLeavesTheWords(seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<200 {
        let spaces = random.pick([[" "], [" ", "\n", "\t", "\r"]])
        let text = random.text(from: spaces + ["a", "é ", "long-word-without-any-space"], upTo: 12)
        let words = text.utf8.split(whereSeparator: " \n\t\r".utf8.contains).map { String($0)! }
        #expect(text.squeezed == words.joined(separator: " "), "\(text.debugDescription)")
    }
}

@Test(arguments: 0..<10) func aPathIsItsNames(seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<200 {
        let path = random.text(from: ["/", "/", ".", "a", "É", "Md"], upTo: 8)
        let names = path.split(separator: "/").map(String.init)
        let pieces = (names.last ?? "").split(separator: ".", omittingEmptySubsequences: false)
        let isHidden = pieces.count == 2 && pieces[0].isEmpty
        #expect(Path.name(of: path) == names.last ?? "")
        #expect(Path.folder(of: path) == (path.hasPrefix("/") ? "/" : "") + names.dropLast().joined(separator: "/"))
        #expect(Path.suffix(of: path) == (pieces.count < 2 || isHidden ? "" : pieces.last!.lowercased()), "\(path)")
    }
}
