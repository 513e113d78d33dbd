import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

package enum Console {
    package static var errorIsTerminal: Bool { isatty(STDERR_FILENO) == 1 }

    package static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) }?.nonEmpty }

    package static func write(_ bytes: ByteView) throws(FileError) {
        let code = writeAll(bytes, to: STDOUT_FILENO)
        guard code == 0 else { throw FileError("standard output", code: code) }
    }

    package static func print(_ line: String) { _ = (line + "\n").withBytes { writeAll($0, to: STDOUT_FILENO) } }
    package static func printError(_ text: String, end: String = "\n") {
        _ = (text + end).withBytes { writeAll($0, to: STDERR_FILENO) }
    }

    package static func pause(milliseconds: Int) { usleep(UInt32(milliseconds * 1000)) }
    package static func exit(code: Int32) -> Never {
        TemporaryFolder.removeAll()
        _exit(code)
    }
}
