// Swift's runtime reads /proc, and an empty root has none.
#include <stddef.h>

// It looks there for its crash reporter, and would abort.
void *__wrap_swift_copyAuxiliaryExecutablePath(void) { return NULL; }

// It takes the arguments from there too, unless it is handed them. glibc gives them to every constructor.
void _swift_stdlib_overrideUnsafeArgvArgc(char **values, int count);

__attribute__((constructor)) static void hand_over_arguments(int count, char **values) {
    _swift_stdlib_overrideUnsafeArgvArgc(values, count);
}
