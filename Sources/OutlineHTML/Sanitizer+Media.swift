import OutlineBytes

extension Sanitizer {
    /// An image on the site itself is loaded, and another only where the site allows it. Anything else becomes a link.
    func writeMedia(_ tag: HTMLTag, in text: ByteView, isImage: Bool) {
        let address = address("src", of: tag, in: text, warnsOfSecrets: false)
        let alt = tag.value(of: "alt", in: text)?.squeezed ?? ""
        let isUsable = !address.isEmpty && address.withBytes(Address.isUsable)
        if isImage, isLoaded(address) {
            let others = candidates(of: tag, in: text) + kept(of: tag, in: text).written(for: "img")
            return writer.writeContent(
                "<img src=\(CleanHTML.quoted(address)) alt=\(CleanHTML.quoted(alt))\(others) loading=\"lazy\">")
        }
        let isLinked = isUsable && !surroundings.contains(.link)
        if isLinked { push("", element: "a", attributes: " href=" + CleanHTML.quoted(address)) }
        if isUsable { writer.writePlaceholder(isImage ? "image" : "media") }
        writer.pending.append(alt)
        flush()
        if isLinked { closeInnermost() }
        // Words that stand for a picture must not run into the words after it.
        if isLinked, text.at(tag.end).isLetterOrDigit { writer.pending.append(" ") }
    }

    /// A `source` offers a picture another image, or a player its file.
    func writeSource(_ tag: HTMLTag, in text: ByteView) {
        guard surroundings.contains(.picture) else { return writeMedia(tag, in: text, isImage: false) }
        let candidates = candidates(of: tag, in: text)
        if !candidates.isEmpty {
            writer.writeTag("<source\(candidates)\(kept(of: tag, in: text).written(for: "source"))>")
        }
    }

    private func isLoaded(_ address: String) -> Bool {
        address.withBytes {
            Address.isUsable($0)
                && (Address.isLocal($0)
                    || (policy.loadsRemoteImages && ($0.has("//") || !Address.host(of: $0).isEmpty)))
        }
    }

    private func candidates(of tag: HTMLTag, in text: ByteView) -> String {
        let kept = CleanHTML.candidates(in: tag.value(of: "srcset", in: text) ?? "").filter { isLoaded($0.address) }
        let written = kept.map { "\(writer.cleaned(address: $0.address, warnsOfSecrets: false)) \($0.size)".trimmed }
        return kept.isEmpty ? "" : " srcset=" + CleanHTML.quoted(written.joined(separator: ", "))
    }
}
