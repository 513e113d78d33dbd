// A new file in Templates/ needs an array and a line in the list. A test compares the list with the folder.
#include "templates.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char file_404_mustache[] = {
#embed "../../Templates/404.mustache"
};
static const unsigned char file_assets_icon_svg[] = {
#embed "../../Templates/assets/icon.svg"
};
static const unsigned char file_controls_mustache[] = {
#embed "../../Templates/controls.mustache"
};
static const unsigned char file_head_mustache[] = {
#embed "../../Templates/head.mustache"
};
static const unsigned char file_more_mustache[] = {
#embed "../../Templates/more.mustache"
};
static const unsigned char file_page_mustache[] = {
#embed "../../Templates/page.mustache"
};
static const unsigned char file_part_mustache[] = {
#embed "../../Templates/part.mustache"
};
static const unsigned char file_row_mustache[] = {
#embed "../../Templates/row.mustache"
};
static const unsigned char file_scripts_address_js[] = {
#embed "../../Templates/scripts/address.js"
};
static const unsigned char file_scripts_chain_view_js[] = {
#embed "../../Templates/scripts/chain-view.js"
};
static const unsigned char file_scripts_clipboard_js[] = {
#embed "../../Templates/scripts/clipboard.js"
};
static const unsigned char file_scripts_columns_view_js[] = {
#embed "../../Templates/scripts/columns-view.js"
};
static const unsigned char file_scripts_drawn_js[] = {
#embed "../../Templates/scripts/drawn.js"
};
static const unsigned char file_scripts_filter_js[] = {
#embed "../../Templates/scripts/filter.js"
};
static const unsigned char file_scripts_folding_js[] = {
#embed "../../Templates/scripts/folding.js"
};
static const unsigned char file_scripts_folds_js[] = {
#embed "../../Templates/scripts/folds.js"
};
static const unsigned char file_scripts_highlight_js[] = {
#embed "../../Templates/scripts/highlight.js"
};
static const unsigned char file_scripts_keyboard_js[] = {
#embed "../../Templates/scripts/keyboard.js"
};
static const unsigned char file_scripts_main_js[] = {
#embed "../../Templates/scripts/main.js"
};
static const unsigned char file_scripts_markup_js[] = {
#embed "../../Templates/scripts/markup.js"
};
static const unsigned char file_scripts_memory_js[] = {
#embed "../../Templates/scripts/memory.js"
};
static const unsigned char file_scripts_navigation_js[] = {
#embed "../../Templates/scripts/navigation.js"
};
static const unsigned char file_scripts_outline_view_js[] = {
#embed "../../Templates/scripts/outline-view.js"
};
static const unsigned char file_scripts_page_js[] = {
#embed "../../Templates/scripts/page.js"
};
static const unsigned char file_scripts_place_js[] = {
#embed "../../Templates/scripts/place.js"
};
static const unsigned char file_scripts_pointer_js[] = {
#embed "../../Templates/scripts/pointer.js"
};
static const unsigned char file_scripts_print_js[] = {
#embed "../../Templates/scripts/print.js"
};
static const unsigned char file_scripts_query_js[] = {
#embed "../../Templates/scripts/query.js"
};
static const unsigned char file_scripts_reload_js[] = {
#embed "../../Templates/scripts/reload.js"
};
static const unsigned char file_scripts_row_tools_js[] = {
#embed "../../Templates/scripts/row-tools.js"
};
static const unsigned char file_scripts_row_window_js[] = {
#embed "../../Templates/scripts/row-window.js"
};
static const unsigned char file_scripts_rows_js[] = {
#embed "../../Templates/scripts/rows.js"
};
static const unsigned char file_scripts_search_js[] = {
#embed "../../Templates/scripts/search.js"
};
static const unsigned char file_scripts_selection_js[] = {
#embed "../../Templates/scripts/selection.js"
};
static const unsigned char file_scripts_serialize_js[] = {
#embed "../../Templates/scripts/serialize.js"
};
static const unsigned char file_scripts_siblings_js[] = {
#embed "../../Templates/scripts/siblings.js"
};
static const unsigned char file_scripts_state_js[] = {
#embed "../../Templates/scripts/state.js"
};
static const unsigned char file_scripts_store_js[] = {
#embed "../../Templates/scripts/store.js"
};
static const unsigned char file_scripts_trail_js[] = {
#embed "../../Templates/scripts/trail.js"
};
static const unsigned char file_scripts_tree_js[] = {
#embed "../../Templates/scripts/tree.js"
};
static const unsigned char file_scripts_views_js[] = {
#embed "../../Templates/scripts/views.js"
};
static const unsigned char file_styles_chain_css[] = {
#embed "../../Templates/styles/chain.css"
};
static const unsigned char file_styles_columns_css[] = {
#embed "../../Templates/styles/columns.css"
};
static const unsigned char file_styles_controls_css[] = {
#embed "../../Templates/styles/controls.css"
};
static const unsigned char file_styles_main_css[] = {
#embed "../../Templates/styles/main.css"
};
static const unsigned char file_styles_outline_css[] = {
#embed "../../Templates/styles/outline.css"
};
static const unsigned char file_styles_page_css[] = {
#embed "../../Templates/styles/page.css"
};
static const unsigned char file_styles_print_css[] = {
#embed "../../Templates/styles/print.css"
};
static const unsigned char file_styles_prose_css[] = {
#embed "../../Templates/styles/prose.css"
};
static const unsigned char file_styles_rows_css[] = {
#embed "../../Templates/styles/rows.css"
};
static const unsigned char file_styles_text_css[] = {
#embed "../../Templates/styles/text.css"
};
static const unsigned char file_styles_toolbar_css[] = {
#embed "../../Templates/styles/toolbar.css"
};
static const unsigned char file_styles_variables_css[] = {
#embed "../../Templates/styles/variables.css"
};
static const unsigned char file_toolbar_mustache[] = {
#embed "../../Templates/toolbar.mustache"
};

#define ENTRY(path, bytes) {path, bytes, sizeof bytes}

static const tp_template templates[] = {
    ENTRY("404.mustache", file_404_mustache),
    ENTRY("assets/icon.svg", file_assets_icon_svg),
    ENTRY("controls.mustache", file_controls_mustache),
    ENTRY("head.mustache", file_head_mustache),
    ENTRY("more.mustache", file_more_mustache),
    ENTRY("page.mustache", file_page_mustache),
    ENTRY("part.mustache", file_part_mustache),
    ENTRY("row.mustache", file_row_mustache),
    ENTRY("scripts/address.js", file_scripts_address_js),
    ENTRY("scripts/chain-view.js", file_scripts_chain_view_js),
    ENTRY("scripts/clipboard.js", file_scripts_clipboard_js),
    ENTRY("scripts/columns-view.js", file_scripts_columns_view_js),
    ENTRY("scripts/drawn.js", file_scripts_drawn_js),
    ENTRY("scripts/filter.js", file_scripts_filter_js),
    ENTRY("scripts/folding.js", file_scripts_folding_js),
    ENTRY("scripts/folds.js", file_scripts_folds_js),
    ENTRY("scripts/highlight.js", file_scripts_highlight_js),
    ENTRY("scripts/keyboard.js", file_scripts_keyboard_js),
    ENTRY("scripts/main.js", file_scripts_main_js),
    ENTRY("scripts/markup.js", file_scripts_markup_js),
    ENTRY("scripts/memory.js", file_scripts_memory_js),
    ENTRY("scripts/navigation.js", file_scripts_navigation_js),
    ENTRY("scripts/outline-view.js", file_scripts_outline_view_js),
    ENTRY("scripts/page.js", file_scripts_page_js),
    ENTRY("scripts/place.js", file_scripts_place_js),
    ENTRY("scripts/pointer.js", file_scripts_pointer_js),
    ENTRY("scripts/print.js", file_scripts_print_js),
    ENTRY("scripts/query.js", file_scripts_query_js),
    ENTRY("scripts/reload.js", file_scripts_reload_js),
    ENTRY("scripts/row-tools.js", file_scripts_row_tools_js),
    ENTRY("scripts/row-window.js", file_scripts_row_window_js),
    ENTRY("scripts/rows.js", file_scripts_rows_js),
    ENTRY("scripts/search.js", file_scripts_search_js),
    ENTRY("scripts/selection.js", file_scripts_selection_js),
    ENTRY("scripts/serialize.js", file_scripts_serialize_js),
    ENTRY("scripts/siblings.js", file_scripts_siblings_js),
    ENTRY("scripts/state.js", file_scripts_state_js),
    ENTRY("scripts/store.js", file_scripts_store_js),
    ENTRY("scripts/trail.js", file_scripts_trail_js),
    ENTRY("scripts/tree.js", file_scripts_tree_js),
    ENTRY("scripts/views.js", file_scripts_views_js),
    ENTRY("styles/chain.css", file_styles_chain_css),
    ENTRY("styles/columns.css", file_styles_columns_css),
    ENTRY("styles/controls.css", file_styles_controls_css),
    ENTRY("styles/main.css", file_styles_main_css),
    ENTRY("styles/outline.css", file_styles_outline_css),
    ENTRY("styles/page.css", file_styles_page_css),
    ENTRY("styles/print.css", file_styles_print_css),
    ENTRY("styles/prose.css", file_styles_prose_css),
    ENTRY("styles/rows.css", file_styles_rows_css),
    ENTRY("styles/text.css", file_styles_text_css),
    ENTRY("styles/toolbar.css", file_styles_toolbar_css),
    ENTRY("styles/variables.css", file_styles_variables_css),
    ENTRY("toolbar.mustache", file_toolbar_mustache),
};

int tp_template_count(void) { return sizeof templates / sizeof *templates; }
tp_template tp_template_at(int index) { return templates[index]; }
