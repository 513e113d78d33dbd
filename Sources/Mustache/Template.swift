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
    /// Each name, split at its dots, as a range of `steps`.
    private(set) var paths: [Range<Int>] = []
    private(set) var steps: [TemplateObject.Name] = []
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
        parts = requests.map(\.name)
        splitNames()
    }

    private mutating func splitNames() {
        for (name, _) in names {
            let first = steps.count
            name.withBytes { name in
                var start = 0
                while start < name.count {
                    let end = name.offset(of: ".", from: start)
                    if end > start { steps.append(TemplateObject.Name(name.part(start..<end))) }
                    start = end + 1
                }
            }
            paths.append(first..<steps.count)
        }
    }

    @inlinable package var program: Program { Program(instructions: instructions, text: text, bodies: bodies) }

    /// See `Program.render`.
    @inlinable @discardableResult
    package func render(_ context: inout some TemplateContext, to output: ByteBuffer) -> Bool {
        program.render(&context, to: output)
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
