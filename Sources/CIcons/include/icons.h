// Some of Bootstrap Icons, from Debian's package.
#ifndef TREEPRESS_ICONS_H
#define TREEPRESS_ICONS_H

/// Their files, one after another. It is empty if this build has none.
const char *tp_icons(void);

#endif
