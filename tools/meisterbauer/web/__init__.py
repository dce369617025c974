"""The handheld as a web page. `bridge` runs in the browser, and `page/` is served to it."""
