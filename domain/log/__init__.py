"""The format of the log: its JSON, its hash chain, its draws and its receipts."""
