extension Template {
    /// A shorter template for data whose sections are known to be on or off, with neighbouring text joined.
    ///
    /// Sections that are on are not entered, so this suits only contexts where entering a flag changes nothing.
    /// - Parameter isOn: nil for a section that must still be decided when rendering.
    package func settlingSections(_ isOn: (Int) -> Bool?) -> Template {
        var settled = self
        (settled.instructions, settled.text, settled.bodies) = ([], [], [])
        for body in bodies {
            let start = settled.instructions.count
            var joinsText = false
            settled.copy(body, of: self, isOn: isOn, joinsText: &joinsText)
            settled.bodies.append(start..<settled.instructions.count)
        }
        return settled
    }

    private mutating func copy(_ range: Range<Int>, of original: Template, isOn: (Int) -> Bool?, joinsText: inout Bool)
    {
        var index = range.lowerBound
        while index < range.upperBound {
            let instruction = original.instructions[index]
            index += 1
            switch instruction {
            case .text(let start, let end):
                var first = text.count
                if joinsText, case .text(let earlier, _) = instructions.removeLast() { first = earlier }
                text += original.text[start..<end]
                instructions.append(.text(start: first, end: text.count))
                joinsText = true
            case .section(let name, let end), .inverted(let name, let end):
                let isInverted = if case .inverted = instruction { true } else { false }
                if let isOn = isOn(name) {
                    if isOn == isInverted { index = end }
                    continue
                }
                let opening = instructions.count
                instructions.append(instruction)
                joinsText = false
                copy(index..<end, of: original, isOn: isOn, joinsText: &joinsText)
                instructions[opening] =
                    isInverted
                    ? .inverted(name: name, end: instructions.count) : .section(name: name, end: instructions.count)
                (index, joinsText) = (end, false)
            case .variable, .partial:
                instructions.append(instruction)
                joinsText = false
            }
        }
    }
}
