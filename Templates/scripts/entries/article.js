// What a page of prose loads when it is not in a site, whose own entry does this too.

import { startArticle } from "../features/article/article.js";

startArticle();
