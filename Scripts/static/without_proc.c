// Swift's runtime and libdispatch read /proc, and an empty root has none.
#include <fcntl.h>
#include <stddef.h>
#include <string.h>
#include <sys/eventfd.h>

// It looks there for its crash reporter, and would abort.
void *__wrap_swift_copyAuxiliaryExecutablePath(void) { return NULL; }

// It takes the arguments from there too, unless it is handed them. glibc gives them to every constructor.
void _swift_stdlib_overrideUnsafeArgvArgc(char **values, int count);

__attribute__((constructor)) static void hand_over_arguments(int count, char **values) {
    _swift_stdlib_overrideUnsafeArgvArgc(values, count);
}

// libdispatch looks there for the state of its threads. It traps if it cannot open that, but not if it reads nothing.
int __real_open(const char *path, int flags, int mode);

int __wrap_open(const char *path, int flags, int mode) {
    int descriptor = __real_open(path, flags, mode);
    _Bool isThreadState = flags == (O_RDONLY | O_NONBLOCK) && strncmp(path, "/proc/", 6) == 0;
    return descriptor < 0 && isThreadState ? eventfd(0, EFD_NONBLOCK) : descriptor;
}
