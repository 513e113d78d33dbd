import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Paths as text, with "/" between names. The empty path is the current folder.
///
/// These work on bytes: as a `Character`, a slash would merge with an accent that follows it.
package enum Path {
    package static func names(in path: String) -> [String] {
        path.withBytes { bytes in
            var (names, start) = ([String](), 0)
            if !bytes.isEmpty { names.reserveCapacity(4) }
            while start < bytes.count {
                let end = bytes.skip(from: start) { $0 != "/" }
                if end > start { names.append(bytes.part(start..<end).string) }
                start = end + 1
            }
            return names
        }
    }

    package static func name(of path: String) -> String { path.withBytes { $0.part(lastName(in: $0)).string } }

    private static func lastName(in path: ByteView) -> Range<Int> {
        let end = (path.lastIndex { $0 != "/" } ?? -1) + 1
        return (path.part(0..<end).lastIndex { $0 == "/" } ?? -1) + 1..<end
    }

    package static func isAbsolute(_ path: String) -> Bool { path.utf8.first == UInt8(ascii: "/") }

    package static func folder(of path: String) -> String {
        path.withBytes { bytes in
            guard bytes.find("//") == nil, case let start = lastName(in: bytes).lowerBound, start > 1 else {
                return (isAbsolute(path) ? "/" : "") + names(in: path).dropLast().joined(separator: "/")
            }
            return bytes.part(0..<start - 1).string
        }
    }

    /// The folders on the way to a relative path, outermost first.
    package static func folders(above path: String) -> [String] {
        let names = names(in: path).dropLast()
        return names.indices.map { names[...$0].joined(separator: "/") }
    }

    package static func join(_ folder: String, _ path: String) -> String {
        if folder.isEmpty || isAbsolute(path) { return path }
        return folder.utf8.last == UInt8(ascii: "/") || path.isEmpty ? folder + path : folder + "/" + path
    }

    /// The extension in lower case, without its dot.
    package static func suffix(of path: String) -> String {
        path.withBytes { bytes in
            let suffix = dot(in: bytes).map { bytes.part($0 + 1..<lastName(in: bytes).upperBound) } ?? .empty
            return suffix.isASCII ? suffix.lowercasedString : suffix.string.lowercased()
        }
    }

    package static func droppingSuffix(_ path: String) -> String {
        path.withBytes { bytes in dot(in: bytes).map { bytes.part(0..<$0).string } } ?? path
    }

    /// The last dot of the last name, unless it starts or ends that.
    private static func dot(in path: ByteView) -> Int? {
        let name = lastName(in: path)
        return name.last { path[$0] == "." }.flatMap { $0 == name.first || $0 == name.last ? nil : $0 }
    }

    /// A relative path without "." and "..", or nil if it climbs out of the folder that it starts from.
    package static func confined(_ path: String) -> String? {
        var kept: [String] = []
        for name in names(in: path) where name != "." {
            if name != ".." { kept.append(name) } else if kept.popLast() == nil { return nil }
        }
        return kept.joined(separator: "/")
    }

    /// The path without "." and without each ".." that follows a name.
    package static func tidied(_ path: String) -> String {
        var kept: [String] = []
        for name in names(in: path) where name != "." {
            if name == "..", kept.last ?? ".." != ".." { kept.removeLast() } else { kept.append(name) }
        }
        return (isAbsolute(path) ? "/" : "") + kept.joined(separator: "/")
    }

    /// Where a setting in `folder` that names `path` leads.
    package static func tidied(_ path: String, in folder: String) -> String {
        tidied(join(folder, path)).nonEmpty ?? "."
    }

    /// The way to `path` from `folder`, both being relative to one place.
    package static func relative(_ path: String, from folder: String) -> String {
        let (target, start) = (names(in: path), names(in: folder))
        let shared = zip(target.dropLast(), start).prefix { $0 == $1 }.count
        return String.build { output in
            for _ in start.dropFirst(shared) { output.append("../") }
            for name in target.dropFirst(shared) {
                output.append(name)
                output.append("/")
            }
            if !output.isEmpty { output.removeLast() }
        }
    }

    package static func isWithin(_ path: String, folder: String) -> Bool {
        names(in: path).starts(with: names(in: folder))
    }

    /// Whether a path fits a shell pattern, in which `*` also matches slashes.
    package static func matches(_ path: String, pattern: String) -> Bool { fnmatch(pattern, path, 0) == 0 }
}
