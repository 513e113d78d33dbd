// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "Library",
    platforms: [.macOS(.v15)],
    dependencies: [.package(name: "treepress", path: "../..")],
    targets: [
        .executableTarget(
            name: "Library",
            dependencies: ["OutlineCore", "OutlineInput", "OutlineSite"].map {
                .product(name: $0, package: "treepress")
            })
    ]
)
