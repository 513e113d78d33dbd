import OutlineBytes
import OutlineData
import OutlineInput
import OutlinePlatform

/// Runs a book's own preprocessors by mdBook's protocol: the book goes in as JSON, and comes out changed.
struct MdBookPreprocessors {
    private struct Chapter {
        let path: String
        let name: String
        let content: String
    }

    /// Those whose work treepress does itself.
    static let builtIn = ["links", "index", "admonish", "alerts", "mermaid", "katex", "private"]
    private static let mostSeconds = 120

    let files: BookFiles

    /// In the order of their names, but for what `before` and `after` ask.
    private func ordered() throws(BuildError) -> [(key: String, value: Setting)] {
        var waiting = files.config["preprocessor"].pairs.filter { !Self.builtIn.contains($0.key) }.sorted {
            $0.key < $1.key
        }
        var order: [(key: String, value: Setting)] = []
        while let first = waiting.first {
            let next = waiting.firstIndex { name, options in
                !waiting.contains { options["after"].texts.contains($0.key) || $0.value["before"].texts.contains(name) }
            }
            guard let next else { throw first.value.failure("'before' and 'after' of the preprocessors form a loop") }
            order.append(waiting.remove(at: next))
        }
        return order.filter { !$0.value["renderers"].isList || $0.value["renderers"].texts.contains("html") }
    }

    /// They are given only the chapters that may be published, since any of their words could end up anywhere.
    func run(on plan: inout SitePlan) throws(BuildError) {
        let all = try ordered()
        guard !all.isEmpty else { return }
        var texts: [Int: String] = [:]
        for (index, source) in plan.sources.enumerated() where !source.isNotFoundPage {
            texts[index] = plan.policy.shownText(of: source)
        }
        let given = Set(texts.keys)
        var (items, hasRun) = (Self.items(of: plan, texts: texts), false)
        for (name, options) in all {
            guard let changed = try run(name, options, on: items, warnings: &plan.warnings) else { continue }
            (items, hasRun) = (changed, true)
        }
        if hasRun { adopt(Self.chapters(in: items), inPlaceOf: given, in: &plan) }
    }

    /// - Returns: nil if it is optional and missing, or does not support HTML.
    private func run(_ name: String, _ options: Setting, on items: String, warnings: inout [Diagnostic])
        throws(BuildError) -> String?
    {
        let command = options["command"].text ?? "mdbook-" + name
        let context = """
            {"root": \(Escaping.json.quoted(Files.resolved(files.folder) ?? files.folder)), \
            "config": \(files.config.json ?? "{}"), "renderer": "html", "mdbook_version": "0.5.0"}
            """
        // Before 0.5, mdBook called the items sections.
        let input = "[\(context), {\"items\": \(items), \"sections\": \(items), \"__non_exhaustive\": null}]"
        func call(_ line: String, input: String) throws(Program.Failure) -> Program.Outcome {
            try input.withBytes { input throws(Program.Failure) in
                try Program.run(
                    ["sh", "-c", "exec " + line], in: files.folder, input: input, seconds: Self.mostSeconds)
            }
        }
        let outcome: Program.Outcome
        do {
            guard try call(command + " supports html", input: "").hasSucceeded else { return nil }
            outcome = try call(command, input: input)
        } catch .notFound where options["optional"].bool == true {
            warnings.append(options.warning("the optional preprocessor '\(name)' is not installed"))
            return nil
        } catch {
            let fault =
                error == .notFound
                ? "is not installed"
                : error == .saidTooMuch ? "wrote too much" : "took over \(Self.mostSeconds) seconds"
            throw options.failure("the preprocessor '\(name)' \(fault)")
        }
        let said = outcome.errors.string.trimmed.nonEmpty.map { ": " + String($0.squeezed.suffix(600)) } ?? ""
        guard outcome.hasSucceeded else { throw options.failure("the preprocessor '\(name)' failed" + said) }
        let book = outcome.output.withView { try? DataValue(parsing: $0, as: .json) }
        let lists = [book?["items"], book?["sections"]].compactMap { $0?.isArray == true ? $0?.text : nil }
        guard !lists.isEmpty else { throw options.failure("the preprocessor '\(name)' wrote no book" + said) }
        let before = items.withBytes { try? DataValue(parsing: $0, as: .json).text }
        return lists.first { $0 != before } ?? items
    }

    /// The navigation as JSON, nested as its entries are.
    private static func items(of plan: SitePlan, texts: [Int: String]) -> String {
        let quoted = Escaping.json.quoted
        var (json, open) = ("[", [(level: Int, label: String)]())
        func close(to level: Int) {
            while let last = open.last, last.level >= level { (json, _) = (json + "]}}", open.removeLast()) }
        }
        for entry in plan.navigation.removingPages(where: { texts[$0] == nil }) where entry.link == nil {
            close(to: entry.level)
            let label = quoted(entry.label ?? "")
            json += json.hasSuffix("[") ? "" : ", "
            guard entry.page != nil || entry.target == .placeholder else {
                json += entry.isSeparator ? "\"Separator\"" : "{\"PartTitle\": \(label)}"
                continue
            }
            let path = entry.page.map { quoted(plan.sources[$0].inner) } ?? "null"
            let number = entry.number.map { "[\($0.replacingEach(".", with: ", "))]" } ?? "null"
            json += """
                {"Chapter": {"name": \(label), "content": \(quoted(entry.page.flatMap { texts[$0] } ?? "")), \
                "number": \(number), "path": \(path), "source_path": \(path), \
                "parent_names": [\(open.map(\.label).joined(separator: ", "))], "sub_items": [
                """
            open.append((entry.level, label))
        }
        close(to: 0)
        return json + "]"
    }

    private static func chapters(in items: String) -> [Chapter] {
        var pending = Array((items.withBytes { try? DataValue(parsing: $0, as: .json) }?.elements ?? []).reversed())
        var found: [Chapter] = []
        while let item = pending.popLast() {
            guard let chapter = item["Chapter"] else { continue }
            pending += (chapter["sub_items"]?.elements ?? []).reversed()
            guard let path = chapter["path"].flatMap({ Path.confined($0.text) }), Path.isMarkdown(path) else {
                continue
            }
            found.append(
                Chapter(path: path, name: chapter["name"]?.text ?? "", content: chapter["content"]?.text ?? ""))
        }
        return found
    }

    /// A chapter that they drop is withheld, and one that they add comes last.
    private func adopt(_ chapters: [Chapter], inPlaceOf given: Set<Int>, in plan: inout SitePlan) {
        var (places, names) = (Dictionary(zip(plan.sources.map(\.inner), 0...)) { first, _ in first }, [Int: String]())
        for chapter in chapters {
            if places[chapter.path] == nil {
                places[chapter.path] = plan.sources.count
                plan.navigation.append(NavigationEntry(page: plan.sources.count, level: 0))
                plan.sources.append(
                    PageSource(
                        chapter.path, in: plan.roots[0], url: SiteURL.of(markdown: chapter.path, asFolder: false)))
                plan.sources[plan.sources.count - 1].text = ""
            }
            guard let index = places[chapter.path], given.contains(index) || plan.sources[index].text != nil else {
                continue
            }
            let content = chapter.content.unlessBlank ?? PageSource.frontMatter(title: chapter.name)
            (plan.sources[index].processedText, plan.sources[index].title, names[index]) = (
                content, chapter.name, chapter.name
            )
        }
        for (position, entry) in plan.navigation.enumerated() {
            plan.navigation[position].label = entry.page.flatMap { names[$0] } ?? entry.label
        }
        let dropped = given.subtracting(names.keys)
        plan.withheld += dropped.sorted().map {
            WithheldFile(plan.sources[$0], Withholding("a preprocessor removes it"))
        }
        let kept = plan.sources.indices.filter { !dropped.contains($0) }
        (plan.navigation, plan.sources) = (plan.navigation.keeping(kept), kept.map { plan.sources[$0] })
    }
}
