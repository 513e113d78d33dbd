import CIcons
import OutlineBytes

/// Common icons from Bootstrap Icons, found by the names that other sets give them.
package enum Icons {
    /// With an icon's name, the class of an element that is still to be drawn.
    package static let classPrefix = "glyph-"

    /// What each has inside its `svg` element.
    private static let shapes: [String: String] = {
        let pairs = String(cString: tp_icons()).pieces(between: "class=\"bi bi-").dropFirst().compactMap { piece in
            piece.cut(at: ">").map { ($0.before.before("\"").before(" "), $0.after.before("</svg>").squeezed) }
        }
        return Dictionary(pairs) { first, _ in first }
    }()

    /// Words that name a set or a style.
    private static let idleWords = Set(
        "material octicons fontawesome simple lucide brands solid regular outline variant fill alt mark 12 16 24".words)

    private static let synonyms = Dictionary(
        uniqueKeysWithValues: """
            account:person account-group:people account-multiple:people alert:exclamation-triangle api:braces \
            arrow-top-right:arrow-up-right beaker:eyedropper bolt:lightning-charge bot:robot cancel:x-circle \
            chart:bar-chart chart-line:graph-up check:check-lg check-check:check-all checkbox-blank-circle:circle-fill \
            checkbox-marked:check-square circle-check:check-circle circle-info:info-circle clock-fast:stopwatch \
            close:x-lg close-circle:x-circle code:code-slash code-tags:code-slash cog:gear comment:chat console:terminal \
            content-copy:files copy:files cube:box css3:filetype-css delete:trash docker:boxes done:check-lg earth:globe \
            edit:pencil email:envelope emoticon:emoji-smile emoticon-sad:emoji-frown external-link:box-arrow-up-right \
            face:emoji-smile file:file-earmark file-code:file-earmark-code file-document:file-earmark-text \
            flash:lightning-charge flask:eyedropper format:type forum:chat-dots gauge:speedometer2 gitlab:git \
            bitbucket:git goal:bullseye hand:hand-thumbs-up help:question-circle history:clock-history home:house \
            html5:filetype-html info:info-circle information:info-circle javascript:filetype-js js:filetype-js \
            chrome:browser-chrome edge:browser-edge firefox:browser-firefox safari:browser-safari language:translate \
            language-python:filetype-py launch:box-arrow-up-right library:collection lightning:lightning-charge \
            link:link-45deg link-external:box-arrow-up-right linux:ubuntu magnify:search mail:envelope menu:list \
            message:chat microsoft-windows:windows minus:dash-lg monitor:display open-in-new:box-arrow-up-right \
            package:box-seam paper-plane:send plus:plus-lg pypi:box-seam python:filetype-py question:question-circle \
            refresh:arrow-clockwise repo:journal-code rocket-launch:rocket-takeoff run:play scale:bank school:mortarboard \
            security:shield-check settings:gear source:git sparkles:stars speedometer:speedometer2 sync:arrow-repeat \
            target:bullseye test-tube:eyedropper thumb-down:hand-thumbs-down thumb-up:hand-thumbs-up timer:stopwatch \
            toggle:toggle-on user:person users:people video:camera-video warning:exclamation-triangle weather-night:moon \
            web:globe x:x-lg x-twitter:twitter xmark:x-lg zap:lightning-charge bluesky:cloud
            """.words.compactMap { $0.cut(at: ":") })

    /// The icon that has the most words of a name such as `material/book-open-outline`.
    package static func name(like written: String) -> String? {
        let words = written.replacingEach("/", with: "-").pieces(between: "-").filter { !idleWords.contains($0) }
        let starts = words.indices.reversed().map { words[...$0].joined(separator: "-") }
        return (starts + words.dropFirst()).lazy.map { synonyms[$0] ?? $0 }.first { shapes[$0] != nil }
    }

    /// - Parameter name: one that `name(like:)` gave.
    package static func html(of name: String) -> String? {
        shapes[name].map { "<svg class=\"tp-icon\" viewBox=\"0 0 16 16\" aria-hidden=\"true\">\($0)</svg>" }
    }
}
