import OutlineBytes

enum Currency {
    /// Whether it is a sign such as `€` or `R$`, a code of ISO 4217, or a usual abbreviation.
    static func isNamed(_ unit: String) -> Bool {
        let scalars = unit.unicodeScalars
        return names.contains(unit.before(suffix: ".") ?? unit)
            || (scalars.count <= 4 && scalars.contains { $0.properties.generalCategory == .currencySymbol })
    }

    private static let names = Set(
        """
        AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTC BTN BWP BYN BZD CAD CDF
        CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL
        HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD
        MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR
        RMB RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS
        UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XOF XPF YER ZAR ZMW ZWG
        kr Kr Fr SFr Rs Rp RM R zł Kč Ft lei TL KSh Ksh S/ руб р грн лв 円 元 원
        """.words)
}
