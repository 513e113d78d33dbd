#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A POSIX extended regular expression.
package final class Pattern: @unchecked Sendable {
    // Searching does not change it.
    private let compiled = UnsafeMutablePointer<regex_t>.allocate(capacity: 1)
    private let isValid: Bool

    package init?(_ text: String) {
        isValid = regcomp(compiled, text, REG_EXTENDED | REG_NOSUB) == 0
        guard isValid else { return nil }
    }

    deinit {
        if isValid { regfree(compiled) }
        compiled.deallocate()
    }

    package func isFound(in text: String) -> Bool { regexec(compiled, text, 0, nil, 0) == 0 }
}
