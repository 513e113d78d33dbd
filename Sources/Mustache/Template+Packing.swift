import OutlineBytes

/// What rendering needs of a template that has been parsed and found sound.
extension Template {
    package func pack(into packer: Packer) {
        text.withBytes(packer.add)
        packer.add(each: instructions) { instruction in
            let numbers =
                switch instruction {
                case .text(let start, let end): [0, start, end]
                case .variable(let name, let isEscaped): [1, name, isEscaped ? 1 : 0]
                case .section(let name, let end): [2, name, end]
                case .inverted(let name, let end): [3, name, end]
                case .partial(let body): [4, body, 0]
                }
            numbers.forEach(packer.add)
        }
        packer.add(each: bodies) { [$0.lowerBound, $0.upperBound].forEach(packer.add) }
        packer.add(each: names) { name, place in
            [name, place.template].forEach(packer.add)
            [place.line, place.column].forEach(packer.add)
        }
    }

    package init(from packed: inout Unpacker) {
        self.init()
        text = Array(packed.bytes())
        instructions = packed.list {
            switch ($0.number(), $0.number(), $0.number()) {
            case (0, let start, let end): .text(start: start, end: end)
            case (1, let name, let isEscaped): .variable(name: name, isEscaped: isEscaped == 1)
            case (2, let name, let end): .section(name: name, end: end)
            case (3, let name, let end): .inverted(name: name, end: end)
            case (_, let body, _): .partial(body)
            }
        }
        bodies = packed.list { $0.number()..<$0.number() }
        names = packed.list { ($0.text(), Place(template: $0.text(), line: $0.number(), column: $0.number())) }
        splitNames()
    }
}
