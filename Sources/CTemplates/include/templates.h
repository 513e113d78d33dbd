// The theme in Templates/ and the joined scripts, built into the binary.
#ifndef TREEPRESS_TEMPLATES_H
#define TREEPRESS_TEMPLATES_H

typedef struct {
    const char *path;
    const unsigned char *bytes;
    long count;
} tp_template;

int tp_template_count(void);
tp_template tp_template_at(int index);

#endif
