// Brings a page what it has in common with others. It runs before any script that may change the page.

import { withDrawnText } from "../dom/drawn-text.js";
import { all } from "../dom/elements.js";
import { config } from "../model/config.js";
import { shared } from "../model/shared.js";

for (const slot of all("[data-shared]")) slot.outerHTML = shared.markup?.[slot.dataset.shared ?? ""] ?? "";
if (config.holdsTextOnce) shared.config = { ...shared.config, parts: withDrawnText(config.parts) };
