// Whether the page is only its text, for a frame in another site's page: by `--embed`, or by `?embed`.

import { config } from "./config.js";

export const isEmbedded = config.isEmbedded || new URLSearchParams(location.search).has("embed");
