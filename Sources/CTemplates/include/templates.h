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

/// The built-in scripts as they are once joined, or no bytes.
tp_template tp_joined_scripts(void);

#endif
