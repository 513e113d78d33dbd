import OutlineInput
import Testing

@Test func markmapsCommentsFoldRows() throws {
    let text = """
        ## a <!-- markmap: foldAll -->
        - b
          - c
        ## d <!--markmap:fold-->
        - e `<!-- markmap: fold -->`
          - f
        """
    let document = try read(text)
    #expect(document.rows.map(\.isExpanded) == [false, false, false, false, nil, nil])
    #expect(document.ids.prefix(4) == ["a", "b", "c", "d"])
}
