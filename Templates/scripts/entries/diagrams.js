// Has Mermaid draw a page's diagrams. Only a page that has one loads this.

import { startDiagrams } from "../features/article/diagrams.js";

startDiagrams(document.currentScript?.dataset.mermaid ?? "");
