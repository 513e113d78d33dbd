internal import CMemory

/// For a build that must trade time against memory.
package enum Allocator {
    /// From now on each thread takes its memory in one piece, where it would ask the system for every few kilobytes.
    package static func hoard() { tp_hoard_memory() }

    /// Hands small freed blocks back to the system, since a large buffer cannot be made of them.
    package static func returnFreeMemory() { tp_return_free_memory() }

    /// From now on the whole process hands large blocks back at once, where it would keep up to 64 MB for each thread.
    package static func stopHoarding() { tp_stop_hoarding_memory() }
}
