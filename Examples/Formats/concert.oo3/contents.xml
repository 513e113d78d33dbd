<?xml version="1.0" encoding="utf-8"?>
<outline xmlns="http://www.omnigroup.com/namespace/OmniOutliner/v3">
  <columns>
    <column id="n" type="text" is-note-column="yes"/>
    <column id="t" type="text" is-outline-column="yes"/>
    <column id="m" type="number"><title><text><p><run><lit>Minutes</lit></run></p></text></title></column>
  </columns>
  <root>
    <item id="first" expanded="yes">
      <values><text><p><run><lit>First half</lit></run></p></text><null/></values>
      <children>
        <item id="overture" state="checked">
          <values><text><p><run><lit>Overture</lit></run></p></text><number>9</number></values>
          <note><text><p><run><lit>With the repeat.</lit></run></p></text></note>
        </item>
      </children>
    </item>
  </root>
</outline>
