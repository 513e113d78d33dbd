import Mustache

/// A way to show an outline. Its script is under `Templates/scripts/views/`.
package struct ViewKind: Sendable {
    /// For `--view`, `?view=` and `data-view`. Its button is named by the string `NAMEView`.
    package let name: String
    /// The button's picture: an SVG path, 20 units square.
    let icon: String

    /// In the toolbar's order.
    package static let all = [
        ViewKind(name: "outline", icon: "M3 5h14M7 10h10M7 15h10"),
        ViewKind(
            name: "columns",
            icon: "M4.5 4h11q2 0 2 2v8q0 2-2 2h-11q-2 0-2-2V6q0-2 2-2m3 0v12m5-12v12"),
        ViewKind(
            name: "chain",
            icon:
                "M3 6h3q1.5 0 1.5 1.5v5Q7.5 14 6 14H3q-1.5 0-1.5-1.5v-5Q1.5 6 3 6m11 0h3q1.5 0 1.5 1.5v5q0 1.5-1.5 1.5h-3q-1.5 0-1.5-1.5v-5Q12.5 6 14 6m-6.5 4h5"
        ),
        ViewKind(
            name: "table", icon: "M4.5 4h11q2 0 2 2v8q0 2-2 2h-11q-2 0-2-2V6q0-2 2-2m-2 4h15m-15 4h15M9 4v12"),
        ViewKind(name: "map", icon: "M2.5 10h15M5 10c5 0 2-5.5 7.5-5.5h3M5 10c5 0 2 5.5 7.5 5.5h3"),
    ]

    /// A page with no fields has no table.
    package static func offered(hasTable: Bool) -> [ViewKind] { all.filter { hasTable || $0.name != "table" } }

    func button(in strings: StringTable) -> TemplateValue {
        .object(["name": .text(name), "label": .text(strings[name + "View"]), "icon": .text(icon)])
    }
}
