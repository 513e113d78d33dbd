import OutlineBytes

/// What encodings' names mean on the web, where that is not what they mean to iconv.
enum EncodingNames {
    /// A name that is not listed means what iconv takes it to.
    static func iconvName(for label: String) -> String { names[label.trimmed.lowercased()] ?? label.trimmed }

    /// The character that the web gives a byte which iconv's table leaves out.
    static func character(forUnmapped byte: UInt8, in iconvName: String) -> Unicode.Scalar? {
        if iconvName == "GB18030" { return byte == 0x80 ? "€" : nil }
        let isWindows = iconvName.hasPrefix("CP125") || iconvName == "CP874"
        return isWindows && (0x80...0x9F).contains(byte) ? Unicode.Scalar(byte) : nil
    }

    private static let names: [String: String] = {
        let labels = [
            "UTF-8": "utf-8 utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8",
            "UTF-16LE": "utf-16 utf-16le unicode unicodefeff ucs-2 csunicode iso-10646-ucs-2",
            "UTF-16BE": "utf-16be unicodefffe",
            "CP1252": "iso-8859-1 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987 iso-ir-100 latin1 l1 csisolatin1 "
                + "cp819 ibm819 ascii us-ascii ansi_x3.4-1968",
            "CP1254": "iso-8859-9 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 iso-ir-148 latin5 l5 csisolatin5",
            "CP874": "windows-874 dos-874 tis-620 iso-8859-11 iso8859-11 iso885911",
            "CP932": "shift_jis shift-jis sjis x-sjis ms_kanji ms932 csshiftjis windows-31j",
            "EUC-JP-MS": "euc-jp x-euc-jp cseucpkdfmtjapanese",
            "GB18030": "gb18030 gb2312 gb_2312 gb_2312-80 gbk x-gbk chinese csgb2312 csiso58gb231280 iso-ir-58",
            "BIG5-HKSCS": "big5 cn-big5 csbig5 x-x-big5",
            "CP949": "euc-kr cseuckr windows-949 korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 "
                + "csksc56011987 iso-ir-149",
            "ISO-8859-6": "iso-8859-6-e iso-8859-6-i csiso88596e csiso88596i",
            "ISO-8859-7": "sun_eu_greek",
            "ISO-8859-8": "iso-8859-8-e iso-8859-8-i csiso88598e csiso88598i logical visual",
            "ISO-8859-15": "l9 csisolatin9",
            "KOI8-R": "koi koi8 koi8_r",
            "MACINTOSH": "x-mac-roman",
            "MAC-CYRILLIC": "x-mac-cyrillic x-mac-ukrainian",
        ]
        let windows = (1250...1258).map { (key: "CP\($0)", value: "windows-\($0) cp\($0) x-cp\($0)") }
        return Dictionary(
            uniqueKeysWithValues: (Array(labels) + windows).flatMap { name, list in
                list.split(separator: " ").map { (String($0), name) }
            })
    }()
}
