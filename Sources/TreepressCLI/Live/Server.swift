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
        for (name, value) in response.headers + [("Cache-Control", "no-store")] {
            tp_http_add_header(request, name, value)
        }
        response.body.withView { body in
            _ = body.withContiguousStorageIfAvailable {
                tp_http_reply(request, Int32(response.status), $0.baseAddress, $0.count)
            }
        }
    }
}
