// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "treepress",
    platforms: [.macOS(.v15)],
    products: [
        .library(name: "OutlineCore", targets: ["OutlineCore"]),
        .library(name: "OutlineInput", targets: ["OutlineInput"]),
        .library(name: "OutlineSite", targets: ["OutlineSite"]),
        .executable(name: "treepress", targets: ["treepress"]),
    ],
    targets: [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(
            name: "CCmark", pkgConfig: "libcmark-gfm",
            providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"]), .brew(["cmark-gfm"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
        .systemLibrary(name: "CStemmer", providers: [.apt(["libstemmer-dev"]), .brew(["snowball"])]),
        .systemLibrary(
            name: "CMinizip", pkgConfig: "minizip",
            providers: [.apt(["libminizip-dev", "zlib1g-dev"]), .brew(["minizip"])]),
        .target(
            name: "CZipShim", dependencies: ["CMinizip"],
            linkerSettings: [.linkedLibrary("minizip"), .linkedLibrary("z")]),
        .systemLibrary(
            name: "CEvent", pkgConfig: "libevent_extra", providers: [.apt(["libevent-dev"]), .brew(["libevent"])]),
        .target(
            name: "CHTTPShim", dependencies: ["CEvent"],
            linkerSettings: [.linkedLibrary("event_extra"), .linkedLibrary("event_core")]),
        .target(name: "CJSONShim"),
        .target(name: "CTOMLShim"),
        .target(name: "CXMLShim", dependencies: ["CLibXML2"]),
        .target(name: "CMemory"),
        .target(name: "OutlineBytes", dependencies: ["CMemory"]),
        .target(
            name: "OutlinePlatform", dependencies: ["OutlineBytes"],
            linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
        .target(name: "OutlineCore", dependencies: ["OutlineBytes", "OutlinePlatform"]),
        .target(name: "OutlineCmark", dependencies: ["OutlineBytes", "CCmark", "CMemory"]),
        .target(name: "CIcons"),
        .target(name: "OutlineHTML", dependencies: ["OutlineCmark", "CIcons"]),
        .target(name: "OutlineCode", dependencies: ["OutlineBytes"]),
        .target(name: "OutlineData", dependencies: ["OutlinePlatform", "CJSONShim", "CYAML", "CTOMLShim", "CZipShim"]),
        .target(name: "Jinja", dependencies: ["OutlineBytes"]),
        .target(name: "CKaTeX"),
        .target(name: "OutlineSymbols", dependencies: ["OutlineData"]),
        .target(
            name: "OutlineMarkdown",
            dependencies: ["OutlineCore", "OutlineCode", "OutlineSymbols", "OutlineHTML", "Jinja"]),
        .target(name: "OutlineInput", dependencies: ["OutlineMarkdown", "CXMLShim"]),
        .target(name: "OutlineExport", dependencies: ["OutlineInput"]),
        .target(name: "OutlineCompare", dependencies: ["OutlineInput"]),
        .target(name: "Mustache", dependencies: ["OutlineBytes"]),
        .target(name: "CTemplates", exclude: ["scripts"]),
        .target(name: "OutlineOutput", dependencies: ["OutlineInput"]),
        .target(name: "OutlinePlan", dependencies: ["OutlineOutput"]),
        .target(name: "OutlineContent", dependencies: ["OutlinePlan", "OutlineCompare", "OutlineExport", "CKaTeX"]),
        .target(name: "OutlineTheme", dependencies: ["OutlineOutput", "Mustache", "CTemplates"]),
        .target(name: "OutlineSearch", dependencies: ["OutlineContent", "CStemmer"]),
        .target(name: "OutlineSite", dependencies: ["OutlineExport", "OutlineSearch", "OutlineTheme"]),
        .target(name: "TreepressCLI", dependencies: ["OutlineSite", "CHTTPShim"]),
        .executableTarget(name: "treepress", dependencies: ["TreepressCLI"]),

        .target(name: "TestSupport", path: "Tests/Support"),
        .testTarget(name: "OutlineBytesTests", dependencies: ["OutlinePlatform", "TestSupport"]),
        .testTarget(name: "OutlineCoreTests", dependencies: ["OutlineCore", "TestSupport"]),
        .testTarget(name: "OutlineCodeTests", dependencies: ["OutlineCode", "TestSupport"]),
        .testTarget(name: "OutlineDataTests", dependencies: ["OutlineData", "TestSupport"]),
        .testTarget(name: "OutlineMarkdownTests", dependencies: ["OutlineInput", "TestSupport"]),
        .testTarget(name: "OutlineInputTests", dependencies: ["OutlineInput", "TestSupport"]),
        .testTarget(name: "OutlineExportTests", dependencies: ["OutlineExport", "TestSupport"]),
        .testTarget(name: "OutlineCompareTests", dependencies: ["OutlineCompare", "TestSupport"]),
        .testTarget(name: "MustacheTests", dependencies: ["Mustache", "TestSupport"]),
        .testTarget(name: "OutlineSearchTests", dependencies: ["OutlineSearch", "TestSupport"]),
        .testTarget(name: "OutlineThemeTests", dependencies: ["OutlineTheme", "TestSupport"]),
        .testTarget(name: "OutlineSiteTests", dependencies: ["OutlineSite", "TestSupport"]),
        .testTarget(name: "TreepressCLITests", dependencies: ["TreepressCLI", "TestSupport"]),
    ],
    swiftLanguageModes: [.v6],
    cxxLanguageStandard: .cxx17
)
