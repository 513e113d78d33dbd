import OutlineBytes

extension SourceText {
    /// Cuts out what stands between two signs anywhere but in code. One that is never closed hides all that follows.
    /// - Returns: the place of a comment that is never closed.
    @discardableResult
    mutating func removeComments(from opener: String, to closer: String) -> Place? {
        var (fences, kept) = (FenceTracker(), [Line]())
        /// What stood before the comment that is open.
        var pending: Line?
        for line in lines {
            if pending == nil, line.text.withBytes({ fences.isCode($0) }) || !line.text.holds(opener) {
                kept.append(line)
                continue
            }
            var (current, isOpen) = (pending ?? ("", line.place), pending != nil)
            line.text.withBytes { text in
                var index = 0
                while let found = isOpen ? text.find(closer, from: index) : text.findOutsideCode(opener, from: index) {
                    if !isOpen { current.text += text.part(index..<found).string }
                    index = found + (isOpen ? closer : opener).utf8.count
                    isOpen.toggle()
                }
                if !isOpen { current.text += text.part(from: index).string }
            }
            pending = isOpen ? current : nil
            // A line that held only a comment must not part a list or a table.
            if !isOpen, !current.text.trimmed.isEmpty { kept.append(current) }
        }
        lines = kept + [pending ?? ("", Place(line: 1))]
        return pending?.place
    }
}

extension ByteView {
    /// The first use of a sign in a line that is neither escaped nor between backticks.
    func findOutsideCode(_ sign: String, from start: Int) -> Int? {
        var index = start
        while let found = find(sign, from: index) {
            let tick = part(0..<found).offset(of: "`", from: index)
            if tick == found {
                if at(found - 1) != "\\" { return found }
                index = found + 1
                continue
            }
            let end = skip(from: tick) { $0 == "`" }
            index = at(tick - 1) == "\\" ? end : find(part(tick..<end), from: end).map { $0 + end - tick } ?? end
        }
        return nil
    }
}
