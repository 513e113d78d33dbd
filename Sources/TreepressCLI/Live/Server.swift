internal import CHTTPShim
import OutlineBytes
import OutlinePlatform

/// Serves a preview to this machine alone.
final class Server: @unchecked Sendable {
    private static let usualPorts = 8000...8019

    let preview = Preview()
    let port: Int32
    /// Used only on the server's own thread, once that has started.
    private let handle: OpaquePointer

    /// - Parameter port: nil for the first of the usual ones that is free.
    init?(port wanted: Int?) {
        let found = (wanted.map { $0...$0 } ?? Self.usualPorts).lazy.compactMap { number -> (OpaquePointer, Int32)? in
            var port = Int32(number)
            return tp_http_listen(&port).map { ($0, port) }
        }
        var candidates = found.makeIterator()
        guard let (handle, port) = candidates.next() else { return nil }
        (self.handle, self.port) = (handle, port)
    }

    func start() {
        inBackground { [self] in
            tp_http_run(
                handle,
                { context, request, target, host in
                    Unmanaged<Server>.fromOpaque(context!).takeUnretainedValue()
                        .answer(request, target: String(cString: target!), host: String(cString: host!).lowercased())
                }, Unmanaged.passUnretained(self).toOpaque())
        }
    }

    private func answer(_ request: OpaquePointer?, target: String, host: String) {
        // A page elsewhere could point a name of its own at this address, and then read the site.
        let isLocal = host == "localhost" || host == "127.0.0.1" || host.hasSuffix(".localhost")
        let response = isLocal ? preview.response(to: target) : Preview.Response(status: 403, text: "Use localhost.")
        let size = response.path.flatMap { Files.status($0)?.size } ?? response.body.count
        let asked = response.status == 200 ? tp_http_header(request, "Range").map { String(cString: $0) } : nil
        let part = asked.flatMap { Self.part(askedBy: $0, of: size) }
        let (range, status) = (part ?? 0..<size, Int32(part.map { $0.isEmpty ? 416 : 206 } ?? response.status))
        var headers =
            response.headers + [
                ("Cache-Control", "no-store"), ("Accept-Ranges", "bytes"), ("Content-Length", "\(range.count)"),
            ]
        if let part {
            headers.append(
                ("Content-Range", "bytes \(part.isEmpty ? "*" : "\(part.lowerBound)-\(part.upperBound - 1)")/\(size)"))
        }
        for (name, value) in headers { tp_http_add_header(request, name, value) }
        if let path = response.path {
            return tp_http_reply_with_file(request, status, path, range.lowerBound, range.count)
        }
        response.body.withView { body in
            _ = body.part(range).withContiguousStorageIfAvailable {
                tp_http_reply(request, status, $0.baseAddress, $0.count)
            }
        }
    }

    /// - Returns: nil unless the header asks for one range, and an empty one if that is past the end.
    private static func part(askedBy header: String, of size: Int) -> Range<Int>? {
        guard let (from, to) = header.after(prefix: "bytes=")?.cut(at: "-") else { return nil }
        let (first, last) = (UInt(from).map(Int.init(clamping:)), UInt(to).map(Int.init(clamping:)))
        if from.isEmpty { return last.map { max(size - $0, 0)..<size } }
        guard let first, to.isEmpty || last ?? -1 >= first else { return nil }
        return first >= size ? size..<size : first..<min(last ?? size, size - 1) + 1
    }
}
