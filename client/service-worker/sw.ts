import "./app-files.ts";
import "./notices.ts";
