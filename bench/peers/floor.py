"""The least that this stack can do for a move: load its body with marshmallow, and make one Lua append."""

import os

import redis
from flask import Flask, request

from api.schemas.actions import MoveSchema

app = Flask(__name__)
_schema = MoveSchema()
_redis = redis.Redis(connection_pool=redis.BlockingConnectionPool.from_url(os.environ["REDIS_URL"], protocol=2))
_append = _redis.register_script("redis.call('XADD', KEYS[1], '*', 'e', ARGV[1]) return redis.call('XLEN', KEYS[1])")


@app.get("/health")
def health():
    return {}


@app.post("/v1/games/<game_id>/actions")
def append(game_id):
    _schema.load(request.get_json())
    return {"version": _append([f"floor:{game_id}"], [request.data])}
