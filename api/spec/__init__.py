"""openapi.yaml, generated from the routes, the schemas and the structs."""
