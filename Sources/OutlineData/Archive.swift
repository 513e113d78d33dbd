internal import CZipShim
import OutlineBytes

/// Zip and gzip files, unpacked in memory by minizip and zlib.
package enum Archive {
    package static func isZip(_ bytes: ByteView) -> Bool { bytes.starts(with: [0x50, 0x4B, 3, 4]) }
    package static func isGzip(_ bytes: ByteView) -> Bool { bytes.starts(with: [0x1F, 0x8B]) }

    /// The entry of a zip file with this name, at its top or one folder down. After a slash, the name is a whole path.
    /// - Parameter limit: what is left of the limit, for a file of which several entries are read.
    package static func entry(
        _ name: String, in zip: ByteView, limit: Int = DataLimits.unpackedBytes
    ) throws(DataError) -> ByteBuffer? {
        try unpack(limit: limit) { tp_unzip(zip.unchecked.baseAddress, zip.count, name, $0, $1) }
    }

    package static func has(_ name: String, in zip: ByteView) -> Bool {
        let status = tp_unzip(zip.unchecked.baseAddress, zip.count, name, { _, _, _ in false }, nil)
        return status != TP_ZIP_NO_ENTRY && status != TP_ZIP_DAMAGED
    }

    package static func gunzipped(_ bytes: ByteView) throws(DataError) -> ByteBuffer {
        try unpack { tp_gunzip(bytes.unchecked.baseAddress, bytes.count, $0, $1) } ?? ByteBuffer()
    }

    /// Writes a zlib stream.
    package static func deflate(_ bytes: ByteView, to output: ByteBuffer) {
        let room = bytes.count + bytes.count / 100 + 100
        output.appendUnchecked(upTo: room) { tp_deflate(bytes.unchecked.baseAddress, bytes.count, $0, room) }
    }

    private final class Output {
        let bytes = ByteBuffer()
        let limit: Int
        init(limit: Int) { self.limit = limit }
    }

    /// The limit is on what comes out, since the sizes that an archive declares may be false.
    private static func unpack(
        limit: Int = DataLimits.unpackedBytes, _ run: (tp_zip_sink, UnsafeMutableRawPointer) -> tp_zip_status
    ) throws(DataError) -> ByteBuffer? {
        let output = Output(limit: limit)
        let status = run(
            { context, bytes, count in
                let output = Unmanaged<Output>.fromOpaque(context!).takeUnretainedValue()
                guard output.bytes.count + count <= output.limit else { return false }
                output.bytes.append(ByteView(unchecked: UnsafeBufferPointer(start: bytes, count: count)))
                return true
            }, Unmanaged.passUnretained(output).toOpaque())
        switch status {
        case TP_ZIP_OK: return output.bytes
        case TP_ZIP_NO_ENTRY: return nil
        case TP_ZIP_LOCKED: throw DataError("the file has a password; save a copy without one", offset: 0)
        case TP_ZIP_STOPPED:
            throw DataError(
                "the file unpacks to more than the limit of \(DataLimits.unpackedBytes / 1_000_000) MB", offset: 0)
        default: throw DataError("the archive is damaged or cut off; save it again", offset: 0)
        }
    }
}
