// What a page of a site needs beyond the outline's own script. It runs before that, and before the first paint.

import "../article/main.js";
import { startContents } from "./contents.js";
import { startDrawer } from "./drawer.js";
import { forwardOutlineLinks } from "./home.js";
import { startSidebar } from "./sidebar.js";

forwardOutlineLinks();
startSidebar();
startDrawer();
startContents();
