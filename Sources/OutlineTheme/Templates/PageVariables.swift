enum PageVariables {
    /// The names that `page.mustache`, its partials and `404.mustache` may use.
    static let names: Set = [
        "title", "siteTitle", "language", "direction", "root", "styles", "scripts", "assets", "rows", "allRows",
        "intro", "description", "author", "canonical", "logo", "changes", "hasChanges", "download", "rowCount",
        "isTitledByRow", "isProse",
        "isSiteIndex",
        "inSite", "hasTitleRoot", "views", "name", "label", "icon",
        "hasCheckboxes", "breadcrumb", "previous", "next", "url", "part", "number", "count", "first", "before", "after",
        "site", "home", "outline", "isHome", "logo", "repository", "repositoryName", "navigation", "entries",
        "hasSchemeSwitch", "headScripts", "contents", "hasContents", "isInner", "backlinks", "hasBacklinks", "editUrl",
        "isArticle", "isHeadedByRow", "outlineUrl", "stringsDirection", "isSiteTitle", "isEmbedded", "hasPlainLists",
        "scheme", "isLanding", "hasSymbols", "switchers", "hasSwitchers", "code", "isLanguage", "otherVersion", "isOld",
        "changesUrl",
        "textLanguage", "textDirection", "mike", "updated", "day", "hidesSidebar", "hidesContents", "darkLogo",
        "logoIcon", "announcement", "headerLinks", "hasHeaderLinks",
        "links", "isMenu", "isCurrent", "picture", "siteFooter", "columns", "hasColumns", "social", "hasSocial", "text",
    ]
}
