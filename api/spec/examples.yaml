schemas: {}
texts: {}
problems: {}
