import OutlineInput

extension Site {
    /// Says why the view that was asked for is on no page.
    func viewWarning(for pages: [Page]) -> Diagnostic? {
        guard let name = options.view?.name else { return nil }
        let reason =
            !theme.views.contains { $0.name == name }
            ? "the theme's own toolbar or scripts are from before that view; 'treepress theme' writes new ones"
            : name == "table" && pages.allSatisfy { TableColumns($0.document).isEmpty } ? "no row has a field" : nil
        return reason.map { Diagnostic(.warning, "the \(name) view is not shown, since \($0)", file: inputName) }
    }
}
