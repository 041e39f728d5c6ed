"""The HTTP API, the board picture and the web page."""
