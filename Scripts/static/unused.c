// The libraries can load plugins and look up hosts, which treepress never asks of them and a static program cannot do.
// The linker sends those calls here, to fail.
#include <netdb.h>
#include <stddef.h>

void *__wrap_dlopen(void) { return NULL; }
void *__wrap_gethostbyname(void) { return NULL; }
void *__wrap_getprotobynumber(void) { return NULL; }
void *__wrap_getservbyname(void) { return NULL; }
int __wrap_getaddrinfo(void) { return EAI_FAIL; }
