/// Why an outline could not be built or edited. The outline is unchanged when one is thrown.
public enum OutlineError<ID: Hashable & Sendable>: Error, Equatable {
    /// Two rows would have this id.
    case duplicateID(ID)
    /// No row has this id.
    case unknownID(ID)
    /// These rows would be their own ancestors.
    case cycle([ID])
}

/// A place for a row in an outline.
public enum OutlinePosition<ID: Hashable & Sendable>: Sendable, Equatable {
    /// Just before a row, as its sibling.
    case before(ID)
    /// Just after a row and its descendants, as its sibling.
    case after(ID)
    /// After the last child of a row, or after the last root for nil.
    case end(of: ID?)
}
