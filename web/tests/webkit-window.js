// The browser that WebKitWebDriver drives: `gjs -m webkit-window.js WIDTH HEIGHT`.
// WebKit's own MiniBrowser is wider than a phone, and is driven only in private mode, which prints no errors.

import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import system from "system";

const [width, height] = system.programArgs.map(Number);
Gtk.init(null);

const context = WebKit.WebContext.get_default();
const view = new WebKit.WebView({ web_context: context, is_controlled_by_automation: true });
view.get_settings().set_enable_write_console_messages_to_stdout(true);
const frame = new Gtk.Window({ default_width: width, default_height: height, child: view });
frame.show_all();

context.set_automation_allowed(true);
context.connect("automation-started", (_, session) => {
  session.set_application_info(new WebKit.ApplicationInfo());
  session.connect("create-web-view", () => view);
});
Gtk.main();
