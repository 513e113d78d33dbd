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
        // In a package that has C++, it fails on each C target, and still writes the graphs of the Swift ones.
        let errors = lines.filter { $0.hasPrefix("error:") }
        guard outcome.hasSucceeded || (!errors.isEmpty && errors.allSatisfy { $0.holds("not allowed with 'C'") }) else {
            throw BuildError(
                "'\(Self.command)' failed: " + (lines.first { $0.holds("error:") } ?? lines[0]), file: manifest)
        }
        return Path.join(folder, ".build")
    }
}
