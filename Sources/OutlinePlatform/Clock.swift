#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

package func secondsSince1970() -> Int { time(nil) }
