import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Runs another program, with no shell between.
package enum Program {
    package struct Outcome {
        package let output: ByteBuffer
        package let errors: ByteBuffer
        package let hasSucceeded: Bool
    }

    package enum Failure: Error { case notFound, tookTooLong, saidTooMuch }

    private static let mostOutput = 1_000_000_000

    /// - Parameters:
    ///   - words: its name, which is looked for on the path, and its arguments.
    ///   - variables: `NAME=value` for each that it gets beside this program's own.
    package static func run(
        _ words: [String], in folder: String, input: ByteView = .empty, variables: [String] = [], seconds: Int = 120
    ) throws(Failure) -> Outcome {
        var pipes = (0..<3).map { _ in [Int32](repeating: -1, count: 2) }
        for index in pipes.indices {
            guard pipe(&pipes[index]) == 0 else { throw .notFound }
            for end in pipes[index] { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        }
        let (theirs, ours) = ([pipes[0][0], pipes[1][1], pipes[2][1]], [pipes[0][1], pipes[1][0], pipes[2][0]])
        // Only a shell can portably change the folder of a new process. The words reach it as arguments, never as code.
        let process = spawn(
            ["/bin/sh", "-c", #"cd -- "$0" && exec env "$@""#, folder.nonEmpty ?? "."] + variables + words, with: theirs
        )
        for end in theirs { close(end) }
        let exchanged = Result { () throws(Failure) in try exchange(input, through: ours, seconds: seconds) }
        guard let process else { throw .notFound }
        if case .failure = exchanged { kill(process, SIGKILL) }
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0, errno == EINTR {}
        let (output, errors) = try exchanged.get()
        guard status >> 8 != 127 else { throw .notFound }
        return Outcome(output: output, errors: errors, hasSucceeded: status == 0)
    }

    private static func spawn(_ words: [String], with streams: [Int32]) -> pid_t? {
        #if canImport(Glibc)
            var actions = posix_spawn_file_actions_t()
        #else
            var actions: posix_spawn_file_actions_t?
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, stream) in streams.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, stream, Int32(number))
        }
        let arguments = words.map { strdup($0) } + [nil]
        defer { for argument in arguments { free(argument) } }
        var process: pid_t = 0
        return posix_spawn(&process, words[0], &actions, nil, arguments, environ) == 0 ? process : nil
    }

    /// Writes and reads together, since a program may answer before it has read all.
    private static func exchange(_ input: ByteView, through ends: [Int32], seconds: Int) throws(Failure) -> (
        ByteBuffer, ByteBuffer
    ) {
        signal(SIGPIPE, SIG_IGN)
        _ = fcntl(ends[0], F_SETFL, O_NONBLOCK)
        var open = zip(ends, [POLLOUT, POLLIN, POLLIN]).map { pollfd(fd: $0, events: Int16($1), revents: 0) }
        defer { for end in open where end.fd >= 0 { close(end.fd) } }
        let (received, deadline) = ([ByteBuffer(), ByteBuffer()], ContinuousClock.now + .seconds(seconds))
        var rest = input
        while open.contains(where: { $0.fd >= 0 }) {
            guard ContinuousClock.now < deadline else { throw .tookTooLong }
            guard received[0].count + received[1].count < mostOutput else { throw .saidTooMuch }
            guard poll(&open, 3, 200) > 0 else { continue }
            for index in open.indices where open[index].revents != 0 {
                var count = 0
                if index == 0 {
                    count = rest.isEmpty ? 0 : write(open[0].fd, rest.unchecked.baseAddress, min(rest.count, 1 << 16))
                    rest = rest.part(from: max(count, 0))
                } else {
                    received[index - 1].appendUnchecked(upTo: 1 << 16) { room in
                        count = read(open[index].fd, room, 1 << 16)
                        return max(count, 0)
                    }
                }
                guard count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR) else { continue }
                close(open[index].fd)
                open[index].fd = -1
            }
        }
        return (received[0], received[1])
    }
}
