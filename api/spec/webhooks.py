"""The request that the server sends to a player's webhook."""

from api.spec.examples import references
from api.spec.structs import Json, reference

_HEADERS = {
    "webhook-id": ("The same on every attempt, so drop repeats by it.", "msg_vyadruz67p7j6lgdl42b"),
    "webhook-timestamp": ("When this attempt was made, in seconds since 1970.", "1798165670"),
    "webhook-signature": (
        "`v1,` and the HMAC-SHA256 of `ID.TIMESTAMP.BODY`. It, and the key after the secret's `whsec_`, are in base64.",
        "v1,lbRQzntvw6LUTrqgOlcdkE8AoHCgsUc06MMZTsC56kc=",
    ),
}


def webhooks() -> Json:
    parameters = [
        {"name": name, "in": "header", "description": description, "required": True}
        | {"schema": {"type": "string"}, "example": example}
        for name, (description, example) in _HEADERS.items()
    ]
    content = {"application/json": {"schema": reference("Notice"), "examples": references(["Notice"])}}
    notice = {
        "operationId": "receive_notice",
        "tags": ["notices"],
        "summary": "Receive a notice",
        "description": "What a `json` webhook is sent. Check its signature with any Standard Webhooks library.",
        "security": [],
        "parameters": parameters,
        "requestBody": {"required": True, "content": content},
        "responses": {
            "2XX": {"description": "The notice is delivered."},
            "410": {"description": "The webhook is disabled, and gets nothing more."},
            "default": {"description": "The notice is sent again later."},
        },
    }
    return {"notice": {"post": notice}}
