import OutlineBytes

/// A parsed Mustache template, with its partials, as one flat list of instructions.
@usableFromInline
package struct Template: Sendable {
    @usableFromInline
    package enum Instruction: Sendable {
        case text(start: Int, end: Int)
        case variable(name: Int, isEscaped: Bool)
        /// The body runs from the next instruction up to `end`.
        case section(name: Int, end: Int)
        case inverted(name: Int, end: Int)
        case partial(Int)
    }

    package struct Place: Sendable, Equatable {
        /// The name of the template or partial.
        package let template: String
        package let line: Int
        package let column: Int
    }

    @usableFromInline package internal(set) var instructions: [Instruction] = []
    @usableFromInline package internal(set) var text: [UInt8] = []
    /// The instructions of the template itself, and then of each partial.
    @usableFromInline package internal(set) var bodies: [Range<Int>] = []
    /// The names that instructions refer to by number, and where each first stands.
    package internal(set) var names: [(name: String, place: Place)] = []
    /// Each name, split at its dots.
    private(set) var paths: [[String]] = []
    /// The names of the template and the partials that it uses.
    package private(set) var parts: [String] = []
    /// Partials that were asked for and not found. They render as nothing.
    package internal(set) var missingPartials: [(name: String, place: Place)] = []
    /// Where a partial first includes itself, if one does.
    package internal(set) var recursion: Place?

    package init(_ source: String, name: String = "", partial: (String) -> String? = { _ in nil }) throws(TemplateError)
    {
        var requests = [PartialRequest(name: name, indentation: "", source: source, callers: [])]
        while bodies.count < requests.count {
            let start = instructions.count
            try compile(requests[bodies.count], requests: &requests, partial: partial)
            bodies.append(start..<instructions.count)
        }
        (parts, paths) = (requests.map(\.name), names.map { $0.name.split(separator: ".").map(String.init) })
    }

    /// - Returns: false if partials included each other without end, in which case the output is incomplete.
    @inlinable @discardableResult
    package func render(_ context: inout some TemplateContext, to output: ByteBuffer) -> Bool {
        text.withBytes { text in
            instructions.withUnsafeBufferPointer { run(bodies[0], of: $0, text: text, depth: 0, &context, output) }
        }
    }

    @inlinable
    func run(
        _ range: Range<Int>, of program: UnsafeBufferPointer<Instruction>, text: ByteView, depth: Int,
        _ context: inout some TemplateContext, _ output: ByteBuffer
    ) -> Bool {
        guard depth < 200 else { return false }
        var index = range.lowerBound
        while index < range.upperBound {
            index &+= 1
            switch program[index &- 1] {
            case .text(let start, let end): output.append(text.part(start..<end))
            case .variable(let name, let isEscaped): context.write(name, isEscaped: isEscaped, to: output)
            case .inverted(let name, let end): if context.count(of: name) > 0 { index = end }
            case .section(let name, let end):
                for item in 0..<context.count(of: name) {
                    context.enter(name, item: item)
                    guard run(index..<end, of: program, text: text, depth: depth + 1, &context, output) else {
                        return false
                    }
                    context.leave()
                }
                index = end
            case .partial(let body):
                guard run(bodies[body], of: program, text: text, depth: depth + 1, &context, output) else {
                    return false
                }
            }
        }
        return true
    }
}

package struct TemplateError: Error, Equatable {
    package let message: String
    package let place: Template.Place
}

/// The data that a template is rendered with. Names are numbers: positions in `Template.names`.
@usableFromInline
package protocol TemplateContext {
    mutating func write(_ name: Int, isEscaped: Bool, to output: ByteBuffer)
    /// How often a section renders: 0 for a false or empty value, the length of a list, else 1.
    func count(of name: Int) -> Int
    mutating func enter(_ name: Int, item: Int)
    mutating func leave()
}
