import OutlineBytes

extension Template {
    /// Only what rendering needs, for a loop that renders a million times.
    @usableFromInline
    package final class Program: Sendable {
        @usableFromInline let instructions: [Instruction]
        @usableFromInline let text: [UInt8]
        @usableFromInline let bodies: [Range<Int>]

        @usableFromInline init(instructions: [Instruction], text: [UInt8], bodies: [Range<Int>]) {
            (self.instructions, self.text, self.bodies) = (instructions, text, bodies)
        }

        /// Cores that count references to the same arrays wait for each other.
        package var unshared: Program {
            Program(instructions: instructions.map { $0 }, text: text.map { $0 }, bodies: bodies.map { $0 })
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
}
