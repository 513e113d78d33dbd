import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A folder with a Package.swift, whose symbol graphs SwiftPM can make.
package struct SwiftPackage {
    package static let command =
        "swift package dump-symbol-graph --emit-extension-block-symbols --skip-synthesized-members"
    static let advice = "for the package's API, run '\(command)' and add '--symbols .build', or add --run-commands"

    let folder: String

    package init?(in folder: String) {
        self.folder = folder
        guard Files.isFile(manifest) else { return nil }
    }

    /// The package that has a catalog in one of its targets.
    init?(around catalog: String) { self.init(in: Path.tidied("../../..", in: catalog)) }

    var manifest: String { Path.join(folder, "Package.swift") }

    /// SwiftPM fails on test targets that are not built, and on C targets beside C++, and still writes the other graphs.
    private static func isHarmless(_ error: String) -> Bool {
        error.holds("Failed to emit symbol graph") && (error.holds("Tests': ") || error.holds("not allowed with 'C'"))
    }

    /// Builds the package, and so runs its manifest, plugins and macros.
    /// - Returns: the folder to look for them in.
    func makeGraphs() throws(BuildError) -> String {
        let outcome: Program.Outcome
        do { outcome = try Program.run(Self.command.words, in: folder, seconds: 3600) } catch {
            throw BuildError(
                error == .notFound ? "symbol graphs need swift, which is not installed" : "swift did not finish",
                file: manifest)
        }
        let lines = (outcome.errors.string + outcome.output.string).pieces(between: "\n")
        let errors = lines.filter { $0.hasPrefix("error:") }
        guard outcome.hasSucceeded || (!errors.isEmpty && errors.allSatisfy(Self.isHarmless)) else {
            throw BuildError(
                "'\(Self.command)' failed: "
                    + (lines.first { $0.holds(".swift:") && $0.holds("error:") } ?? errors.first ?? lines[0]),
                file: manifest)
        }
        return Path.join(folder, ".build")
    }
}
