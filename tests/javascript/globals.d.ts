/** The API's schemas, from openapi.yaml: `Api["Game"]`. */
type Api = import("./node_modules/api").components["schemas"];
