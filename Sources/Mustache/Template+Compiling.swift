import OutlineBytes

/// A template or partial waiting to be compiled. A partial is compiled once for each indentation that it gets.
struct PartialRequest {
    let name: String
    let indentation: String
    let source: String
    let callers: [String]
}

extension Template {
    mutating func compile(
        _ request: PartialRequest, requests: inout [PartialRequest], partial: (String) -> String?
    ) throws(TemplateError) {
        var open: [(tag: Tag, instruction: Int)] = []
        for token in try Tokenizer.tokens(of: request.source, name: request.name, indentation: request.indentation) {
            switch token {
            case .text(let bytes):
                instructions.append(.text(start: text.count, end: text.count + bytes.count))
                text += bytes
            case .tag(let tag) where tag.sigil == "#" || tag.sigil == "^":
                guard open.count < 64 else {
                    throw TemplateError(message: "sections nest past the limit of 64", place: tag.place)
                }
                open.append((tag, instructions.count))
                // Filled in when the section's end is known.
                instructions.append(.text(start: 0, end: 0))
            case .tag(let tag) where tag.sigil == "/":
                guard let (opening, instruction) = open.popLast() else {
                    throw TemplateError(message: "{{/\(tag.name)}} closes a section that is not open", place: tag.place)
                }
                guard opening.name == tag.name else {
                    let message =
                        "{{/\(tag.name)}} does not close '\(opening.name)', opened on line \(opening.place.line)"
                    throw TemplateError(message: message, place: tag.place)
                }
                let (name, end) = (number(for: opening), instructions.count)
                instructions[instruction] =
                    opening.sigil == "#" ? .section(name: name, end: end) : .inverted(name: name, end: end)
            case .tag(let tag) where tag.sigil == ">":
                if let body = body(for: tag, from: request, requests: &requests, partial: partial) {
                    instructions.append(.partial(body))
                }
            case .tag(let tag): instructions.append(.variable(name: number(for: tag), isEscaped: tag.sigil == nil))
            }
        }
        if let (tag, _) = open.last {
            throw TemplateError(
                message: "the section '\(tag.name)' is never closed; add {{/\(tag.name)}}", place: tag.place)
        }
    }

    private mutating func number(for tag: Tag) -> Int {
        if let known = names.firstIndex(where: { $0.name == tag.name }) { return known }
        names.append((tag.name, tag.place))
        return names.count - 1
    }

    private mutating func body(
        for tag: Tag, from caller: PartialRequest, requests: inout [PartialRequest], partial: (String) -> String?
    ) -> Int? {
        let callers = caller.callers + [caller.name]
        let isRecursive = callers.contains(tag.name)
        if isRecursive, recursion == nil { recursion = tag.place }
        // A partial that includes itself keeps its first indentation, or it would be compiled for ever.
        if let known = requests.firstIndex(where: {
            $0.name == tag.name && (isRecursive || $0.indentation == tag.indentation)
        }) {
            return known
        }
        guard let source = partial(tag.name) else {
            missingPartials.append((tag.name, tag.place))
            return nil
        }
        requests.append(PartialRequest(name: tag.name, indentation: tag.indentation, source: source, callers: callers))
        return requests.count - 1
    }
}
