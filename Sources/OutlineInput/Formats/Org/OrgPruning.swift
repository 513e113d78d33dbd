import OutlineBytes
import OutlineCore

/// Chooses the trees of an Org file that Emacs would export, by their tags and TODO keywords.
struct OrgPruning {
    private let options: OrgOptions
    private let keepsComments: Bool
    private let fileTags: [String]
    private let excluding: Set<String>
    private let selecting: Set<String>

    /// A heading of this many stars is a task inside its parent's text.
    private static let inlineTaskStars = 15

    init(keywords: OrgKeywords, options: OrgOptions, keepsComments: Bool) {
        let groups = Self.groups(in: keywords["tags"].flatMap(\.words))
        func tags(_ name: String) -> [String] { keywords[name].flatMap { $0.replacingEach(":", with: " ").words } }
        func withMembers(_ tags: [String]) -> Set<String> {
            var (found, pending) = (Set<String>(), tags)
            while let tag = pending.popLast() { if found.insert(tag).inserted { pending += groups[tag] ?? [] } }
            return found
        }
        (self.options, self.keepsComments, fileTags) = (options, keepsComments, tags("filetags"))
        // Emacs forgets `noexport` once a file names other tags, which no author who still writes it means.
        excluding = withMembers(tags("exclude_tags") + ["noexport"])
        selecting = withMembers(keywords["select_tags"].isEmpty ? ["export"] : tags("select_tags"))
    }

    var excludesFile: Bool { !excluding.isDisjoint(with: fileTags) }

    /// The members of each group in `#+TAGS: [ Private : money(m) health ]`.
    private static func groups(in words: [String]) -> [String: [String]] {
        var (groups, group, previous) = ([String: [String]](), String?.none, "")
        for word in words.map({ $0.before("(") }) {
            switch word {
            case ":": group = previous
            case "[", "]", "{", "}": group = nil
            default: if let group { groups[group, default: []].append(word) }
            }
            previous = word
        }
        return groups
    }

    /// The sections that are exported, and whether any text was lost.
    func prune(_ sections: [OrgSection]) -> (kept: [OrgSection], withholdsText: Bool) {
        var nesting = Nesting()
        let hierarchy = Hierarchy(levels: sections.map { Int32(nesting.level(of: $0.stars)) })
        let selection = selection(among: sections, in: hierarchy)
        var (kept, index, withholdsText) = ([OrgSection](), 0, false)
        while index < sections.count {
            var section = sections[index]
            let isOut = selection?[index] == false || isLeftOut(section)
            let isBare = section.tags.contains("ARCHIVE") && options[.archivedTrees] != .symbol("t")
            let isUnselectedTop = index == 0 && selection != nil
            if isBare || isUnselectedTop {
                // Keywords there are the file's settings, and still apply.
                let hasText = section.body.contains { !$0.isBlank && OrgKeywords.keyword(in: $0.content) == nil }
                withholdsText = withholdsText || hasText || isBare
                (section.body, section.planning) = ([], [])
                if isBare { section.properties.removeAll { !["CUSTOM_ID", "ID"].contains($0.name.uppercased()) } }
            }
            section.tags.removeAll(where: selecting.contains)
            if !isOut {
                kept.append(section)
            } else if section.stars >= Self.inlineTaskStars, section.title == "END", selection?[index] != false {
                kept[kept.count - 1].body += section.body
            }
            withholdsText = withholdsText || isOut
            index = isOut || isBare ? hierarchy.end(of: index) : index + 1
        }
        return (kept, withholdsText)
    }

    private func isLeftOut(_ section: OrgSection) -> Bool {
        !excluding.isDisjoint(with: section.tags) || (section.isComment && !keepsComments)
            || section.task.map { !options.showsTask($0.keyword, isDone: $0.isDone) } == true
            || (section.tags.contains("ARCHIVE") && !options.shows(.archivedTrees))
            || (section.stars >= Self.inlineTaskStars && !options.shows(.inlineTasks))
    }

    /// Whether each section is in a selected tree or above one. Nil if no tree is selected, so that all are wanted.
    private func selection(among sections: [OrgSection], in hierarchy: Hierarchy) -> [Bool]? {
        guard selecting.isDisjoint(with: fileTags) else { return sections.map { _ in true } }
        var chosen = sections.indices.filter { !selecting.isDisjoint(with: sections[$0].tags) }
        // Emacs would export everything, though the author has chosen.
        if chosen.isEmpty { chosen = sections.indices.filter { sections[$0].tags.contains("export") } }
        guard !chosen.isEmpty else { return nil }
        var isWanted = sections.map { _ in false }
        for section in chosen where !isWanted[section] {
            for other in section..<hierarchy.end(of: section) { isWanted[other] = true }
            for other in sequence(first: section, next: hierarchy.parent).dropFirst().prefix(while: { !isWanted[$0] }) {
                isWanted[other] = true
            }
        }
        return isWanted
    }
}
