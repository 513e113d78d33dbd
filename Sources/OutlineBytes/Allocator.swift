internal import CMemory

package enum Allocator {
    /// Hands small freed blocks back to the system, since a large buffer cannot be made of them.
    package static func returnFreeMemory() { tp_return_free_memory() }
}
