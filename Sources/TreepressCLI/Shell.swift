import OutlineBytes

/// Completion scripts.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completions: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static let shells = allCases.map(\.rawValue).joined(separator: " ")
    private static let commands = Command.allCases.map(\.rawValue).joined(separator: " ")

    private static let inQuotes = Escaping(["'": "'\\''"])
    private static func quoted(_ text: String) -> String { "'\(inQuotes(text))'" }

    private static var bashScript: String {
        let choices = Flag.all.filter { !$0.choices.isEmpty }.map {
            "        --\($0.name)) words='\($0.choices.joined(separator: " "))' ;;"
        }
        let flags = Command.allCases.map {
            "            \($0.rawValue)) words='\($0.flags.map { "--" + $0.name }.joined(separator: " "))' ;;"
        }
        return """
            _treepress() {
                local current=${COMP_WORDS[COMP_CWORD]} words=
                case ${COMP_WORDS[COMP_CWORD-1]} in
            \(choices.joined(separator: "\n"))
                    completions) words='\(shells)' ;;
                esac
                if ((COMP_CWORD == 1)); then
                    words='\(commands) --help --version'
                elif [[ -z $words && $current == -* ]]; then
                    case ${COMP_WORDS[1]} in
            \(flags.joined(separator: "\n"))
                    esac
                fi
                COMPREPLY=($(compgen -W "$words" -- "$current"))
            }
            complete -o default -F _treepress treepress
            """
    }

    private static var zshScript: String {
        let cases = Command.allCases.map { command in
            let flags = command.flags.map { flag in
                let action =
                    switch flag.value {
                    case .none: ""
                    case .text: ":value: "
                    case .file, .folder: ":path:_files"
                    case .choice(let words): ":value:(\(words.joined(separator: " ")))"
                    }
                return quoted("\(flag.isRepeatable ? "*" : "")--\(flag.name)[\(flag.help)]\(action)")
            }
            let operands = command == .completions ? "'1:shell:(\(shells))'" : "'*:input:_files'"
            return "    \(command.rawValue)) _arguments \((flags + [operands]).joined(separator: " \\\n        ")) ;;"
        }
        return """
            #compdef treepress
            if ((CURRENT == 2)); then
                local -a commands=(\(Command.allCases.map { quoted("\($0.rawValue):\($0.summary)") }.joined(separator: " ")))
                _describe command commands
                return
            fi
            shift words
            ((CURRENT--))
            case $words[1] in
            \(cases.joined(separator: "\n"))
            esac
            """
    }

    private static var fishScript: String {
        let commands = Command.allCases.map {
            "complete -c treepress -n __fish_use_subcommand -f -a \($0.rawValue) -d \(quoted($0.summary))"
        }
        let flags = Flag.all.map { flag in
            let value =
                switch flag.value {
                case .none: ""
                case .text: " -x"
                case .file, .folder: " -r"
                case .choice(let words): " -x -a '\(words.joined(separator: " "))'"
                }
            let condition = "'__fish_seen_subcommand_from \(flag.commands.map(\.rawValue).joined(separator: " "))'"
            return
                "complete -c treepress -n \(condition) -l \(flag.name)\(flag.short.map { " -s " + $0 } ?? "")\(value) -d \(quoted(flag.help))"
        }
        return
            (commands + flags + ["complete -c treepress -n '__fish_seen_subcommand_from completions' -f -a '\(shells)'"])
            .joined(separator: "\n")
    }
}
