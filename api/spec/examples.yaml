operations: {}
payloads: {}
schemas: {}
texts: {}
problems: {}
