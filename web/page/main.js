// The page that Rust writes has its words inside it, and a saved one its game too.

import { find } from "./dom.js";
import { savedHost } from "./hosts/saved.js";
import { servedHost } from "./hosts/served.js";
import { start } from "./start.js";
import { unpack } from "./unpack.js";

/** @import { GameDocument, Texts } from "./messages.js" */

/** @type {{ texts: Texts, document: GameDocument | null }} */
const embedded = JSON.parse(unpack(find("#data", HTMLScriptElement).text));
start(embedded.document ? savedHost(embedded.document) : servedHost, embedded.texts);
