import OutlineBytes
import OutlineHTML
import OutlinePlatform

extension SiteAddresses {
    /// A page's HTML for somewhere else. Where the site's address is not known, its links start from the site's top.
    func makingFull(in html: String, on url: String) -> String {
        let changed = html.withBytes { html in
            CleanHTML.rewritingLocalAddresses(in: html) { written, _ in
                let path = written.before("#").before("?")
                guard
                    let target = path.isEmpty
                        ? url : Path.confined(Path.join(Path.folder(of: url), path.percentDecoded)),
                    !Path.isAbsolute(path)
                else { return nil }
                return (full(target) ?? target.percentEncoded) + (written.after(prefix: path) ?? "")
            }
        }
        return changed ?? html
    }
}
