// The English for the rules' own codes. A table's page can do without it, since the server sends its words too.
import { addMessages } from "#i18n/i18n.ts";
import english from "#messages/en/pool.ts";

addMessages(english);
