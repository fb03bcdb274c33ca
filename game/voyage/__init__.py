"""The voyage: nine missions and their map. It is fetched when it is first opened."""
