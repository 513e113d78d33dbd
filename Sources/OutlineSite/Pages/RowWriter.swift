import Mustache
import OutlineBytes
import OutlineContent
import OutlineCore
import OutlineTheme

/// Writes rows as nested HTML without recursing: what a template puts after `{{{children}}}` waits on a stack.
struct RowWriter: ~Copyable {
    private let template: RowTemplate
    private let hierarchy: Hierarchy
    private let output: ByteBuffer
    private var context: RowContext
    private let tails = ByteBuffer(capacity: 1000)
    private var open = PlainList<(row: Int, tailStart: Int, nextChild: Int)>()
    private var nextRoot = 0
    /// One for each kind of row met so far, which spares asking the template that all cores share.
    private var settled: [Template.Program] = []
    private var settledTruths: [UInt64] = []

    init(page: Page, template: RowTemplate, context: RowContext, output: ByteBuffer) {
        (self.template, self.output, hierarchy) = (template, output, page.document.hierarchy)
        self.context = context
    }

    /// - Parameters:
    ///   - rows: in document order.
    ///   - isOpen: for each row of the document, or nil to open them all.
    ///   - firstWhole: rows before this one only say where the others stand.
    ///   - missing: writes what stands for the children of a row (or the roots) from a given one on, when left out.
    mutating func write(
        _ rows: [Int], isOpen: [Bool]?, titlesOnlyBefore firstWhole: Int = 0,
        missing: (_ parent: Int?, _ first: Int) -> Void = { _, _ in }
    ) {
        for row in rows {
            close(before: row, missing: missing)
            if open.count == 0 {
                nextRoot = hierarchy.end(of: row)
            } else {
                open[open.count - 1].nextChild = hierarchy.end(of: row)
            }
            context.move(to: row, isOpen: isOpen?[row] ?? !hierarchy.isLeaf(row), isWhole: row >= firstWhole)
            settled[numberOfTemplate()].render(&context, to: output)
            guard !hierarchy.isLeaf(row), hierarchy.level(of: row) <= PageLayout.nestingLimit else { continue }
            let split = context.childrenOffset ?? output.count
            open.append((row, tails.count, row + 1))
            tails.append(output.view(split..<output.count))
            output.truncate(to: split)
        }
        close(before: hierarchy.count, missing: missing)
        if nextRoot < hierarchy.count { missing(nil, nextRoot) }
    }

    private mutating func numberOfTemplate() -> Int {
        if let index = settledTruths.firstIndex(of: context.truths) { return index }
        settledTruths.append(context.truths)
        settled.append(template.settled(forKind: context.truths, isOn: context.isOn).unshared)
        return settled.count - 1
    }

    private mutating func close(before row: Int, missing: (Int?, Int) -> Void) {
        while open.count > 0, case let last = open[open.count - 1], hierarchy.end(of: last.row) <= row {
            if last.nextChild < hierarchy.end(of: last.row) { missing(last.row, last.nextChild) }
            output.append(tails.view(last.tailStart..<tails.count))
            tails.truncate(to: last.tailStart)
            open.truncate(to: open.count - 1)
        }
    }
}
