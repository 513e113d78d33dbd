import OutlineBytes

extension ReadOptions {
    /// A kind of file. It is a structure so that more can be added.
    public struct Format: Sendable, Hashable {
        /// What a format is shown of a file, to say whether it is its own.
        struct Sample {
            /// See `Source.opening`.
            let start: String
            let bytes: ByteView
            let suffix: String
            /// Whether the file's name ends in one of the format's suffixes.
            let hasSuffix: Bool
            /// What its lines look like, unless its name settles the matter.
            let layout: TextLayout?

            func starts(with openings: String...) -> Bool { openings.contains { start.utf8.starts(with: $0.utf8) } }
        }

        /// How strongly a format claims a file, from least to most.
        enum Claim: Comparable {
            case none
            /// For a file that nothing else claims.
            case lastResort
            /// The lines are laid out as this format's are.
            case layout
            /// The name fits but the content does not, so the reader will say what is wrong.
            case nameAlone
            /// The content starts as this format does, and as prose seldom does.
            case likelyContent
            /// The name fits, and the format can start with anything.
            case name
            /// The content says what it is.
            case signature
        }

        /// The value of `--from`.
        package let name: String
        /// What people call it.
        package let title: String
        /// In lower case, without the dot.
        package let suffixes: Set<String>
        /// Leave this off for a new format, or files that sites link to as downloads would turn into pages.
        package internal(set) var isPublishedUnasked = false
        var claim: @Sendable (Sample) -> Claim = { $0.hasSuffix ? .name : .none }
        /// Gives the builder the rows of its source.
        let read: @Sendable (DocumentBuilder) throws(Diagnostic) -> Void

        /// Whether two values are the same format.
        public static func == (left: Format, right: Format) -> Bool { left.name == right.name }
        /// Hashes what `==` compares.
        public func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }
}
