import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A theme's modules as classic scripts, since modules do not load from `file://`: one for the page, and one for each
/// module that is given to `import()`.
struct ScriptBundle: Sendable {
    /// What is loaded on first use.
    struct Part: Sendable {
        /// The path of the module asked for.
        let path: String
        /// The style sheets that its modules import.
        let sheets: [String]
        /// A function that defines its modules, or nil if the page's script has them all.
        let code: String?
        fileprivate let entry: Int
        fileprivate let order: [Int]
    }

    let parts: [Part]
    /// The style sheets that the page's own modules import.
    let sheets: [String]
    private let code: String
    private let moduleCount: Int

    /// - Parameter unused: paths that the page will never give to `import()`.
    init(entry: String, in files: ThemeFiles, unused: Set<String> = []) throws(Diagnostic) {
        let graph = try ScriptGraph(entry: entry, in: files, unused: unused)
        var (main, seen) = ([Int](), Set([0]))
        for edge in graph.edges[0] { graph.addInOrder(edge.target, to: &main, seen: &seen) }
        // A theme's script may count on any released module being there.
        if graph.modules.contains(where: \.isOwn) {
            for (index, module) in graph.modules.enumerated() where ReleasedTheme.scripts.contains(module.path) {
                graph.addInOrder(index, to: &main, seen: &seen)
            }
        }
        main.append(0)
        let linker = try ScriptLinker(graph, main: main)
        parts = graph.laterEntries.map { entry in
            var (order, seen) = ([Int](), seen)
            graph.addInOrder(entry, to: &order, seen: &seen)
            return Part(
                path: graph.modules[entry].path, sheets: order.flatMap { graph.sheets[$0] },
                code: order.isEmpty ? nil : "(\(Self.shared))=>{\"use strict\";\(linker.definitions(of: order))}",
                entry: entry, order: order)
        }
        (sheets, code, moduleCount) = (main.flatMap { graph.sheets[$0] }, linker.mainCode, graph.modules.count)
    }

    /// The keys that its code gives to `say`.
    var stringKeys: [String] {
        var keys: [String] = []
        for text in [code] + parts.compactMap(\.code) {
            text.withBytes { code in
                var index = 0
                // A y is the rarest of these letters, and so the quickest to look for.
                while let found = code.find("y(", from: index) {
                    index = code.skipSpaces(from: found + 2)
                    guard code.has("sa", at: found - 2), code.at(index) == "\"" || code.at(index) == "'" else {
                        continue
                    }
                    keys.append(code.part(index + 1..<code.skip(from: index + 1) { $0.isLetterOrDigit }).string)
                }
            }
        }
        return keys
    }

    /// The file that holds a part's code.
    static func script(holding code: String) -> String { "\u{FEFF}document.currentScript.defines=\(code);\n" }

    /// The page's script.
    ///
    /// - Parameter sources: for each part, its code and styles as JavaScript. See `loader`.
    func text(sources: (Part) -> (code: String?, style: String?)) -> String {
        let table = parts.map { part in
            let (code, style) = sources(part)
            let order = part.order.map(String.init).joined(separator: ",")
            return "\(Escaping.json.quoted(part.path)):[\(part.entry),[\(order)],\(code ?? "0"),\(style ?? "0")]"
        }
        let loader =
            parts.isEmpty
            ? "" : "const $base=document.currentScript.src,$parts={\(table.joined(separator: ","))};" + Self.loader
        return "\u{FEFF}(()=>{\"use strict\";const $count=\(moduleCount);\(Self.runtime)\(loader)\n\(code)})();\n"
    }

    private static let shared = "$define,$offer,$offers,$links,$import"

    /// A link copies a module's imports from what the others offer. All are run again whenever more is on offer.
    private static let runtime = """
        const $offers=Array.from({length:$count},()=>({})),$links=[],$bodies=[],
        $link=()=>$links.forEach(link=>link()),
        $offer=(module,names)=>Object.assign($offers[module],names),
        $define=(module,body)=>$bodies[module]||($bodies[module]=body()).next(),
        $run=module=>{$link();$bodies[module].next();$link()};
        """

    /// A part's code is a function or the name of a file, and its style is the properties of a `link` or `style`.
    /// That goes before the page's styles, which end with the user's.
    private static let loader = """
        const $loads={},
        $attach=(tag,properties,next)=>new Promise((resolve,reject)=>{
        const element=Object.assign(document.createElement(tag),properties);
        element.onload=()=>resolve(element.defines);
        element.onerror=()=>{element.remove();reject(new Error("could not load a "+tag))};
        next?next.before(element):document.head.append(element)}),
        $load=async([entry,order,code,style])=>{
        const [defines]=await Promise.all([typeof code=="string"?$attach("script",{src:new URL(code,$base)}):code,
        style&&$attach(style.href?"link":"style",style,document.getElementById("\(Assets.styleID)"))]);
        if(defines)defines(\(shared));order.forEach($run);return $offers[entry]},
        $import=path=>$loads[path]??=$load($parts[path]).catch(error=>{delete $loads[path];throw error});
        """
}
