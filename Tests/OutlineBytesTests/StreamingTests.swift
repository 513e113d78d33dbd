import Foundation
import OutlineBytes
import OutlinePlatform
import TestSupport
import Testing

/// A manifest holds the hash that the whole contents would have.
@Test(arguments: [0, 7, 8, 255, 256, 1 << 18, (1 << 19) - 1, 1 << 19, (1 << 19) + 3, 1_500_007])
func aStreamedFileHasItsWholeHash(length: Int) throws {
    var random = Seeded(UInt64(length))
    let bytes = (0..<length).map { _ in UInt8(truncatingIfNeeded: random.next()) }
    let folder = try Folder([:])
    try Data(bytes).write(to: URL(fileURLWithPath: folder["a"]))
    let hash = bytes.withBytes { stableHash($0) }
    #expect(try Files.hash(of: folder["a"]) == hash && Files.copy(folder["a"], to: folder["b"]) == hash)
    #expect(try Data(contentsOf: URL(fileURLWithPath: folder["b"])) == Data(bytes))
}
