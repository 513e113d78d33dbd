// What a page of a site needs beyond the outline's own script. It runs before that, and before the first paint.

import { startArticle } from "../features/article/article.js";
import { startContents } from "../features/site/contents.js";
import { startDrawer } from "../features/site/drawer.js";
import { forwardOutlineLinks } from "../features/site/home.js";
import { startMenus } from "../features/site/menus.js";
import { startSidebar } from "../features/site/sidebar.js";

startArticle();
forwardOutlineLinks();
startSidebar();
startDrawer();
startMenus();
startContents();
