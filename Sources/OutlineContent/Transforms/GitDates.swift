import OutlineInput
import OutlinePlan

extension Transform {
    /// Gives each page the day on which it was last committed, unless its front matter says.
    static let gitDates = Transform { draft, plan, _ in
        guard plan.metadata.showsDates else { return }
        let lastChange = plan.edition.history.changes(in: plan)
        for (index, source) in draft.sources.enumerated() where source.text == nil {
            let own = draft.documents[index].updateDate.map { String(CalendarDay.text(ofDays: $0).prefix(10)) }
            if let day = own ?? lastChange?(source.file)?.day { draft.documents[index].set(day, as: Page.dayKey) }
        }
    }
}

extension Page {
    /// No front matter can have this key.
    fileprivate static let dayKey = "\u{0}updated"

    /// Such as 2026-03-01, where the site shows that.
    package var updatedDay: String? { document.metadata(named: Self.dayKey) }
}
