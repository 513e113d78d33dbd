// The files of Templates/, built into the binary.
#ifndef TREEPRESS_TEMPLATES_H
#define TREEPRESS_TEMPLATES_H

typedef struct {
    const char *path;
    const unsigned char *bytes;
    long count;
} tp_template;

int tp_template_count(void);
tp_template tp_template_at(int index);

/// What was worked out from those files when the program was compiled, or no bytes.
tp_template tp_prepared_theme(void);

#endif
