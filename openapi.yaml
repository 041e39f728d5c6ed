openapi: 3.1.0
info:
  title: Underground
  version: 1.0.0
  description: |-
    An unofficial referee for Small World Underground. Every action is an event in a hash-chained log that anyone can check.

    `POST /v1/players` gives a token; send it as `Authorization: Bearer TOKEN`. Seats count from 0, and times are RFC 3339 in UTC. Texts come in English or Spanish, by `Accept-Language` or else the player's `lang`.

    Every error is `application/problem+json`, with a stable `code`. The examples of each error are all the codes that it can have.

    Later releases may add routes, fields, event types, problem codes and enum values: ignore those that you do not know.
tags:
- {name: players, description: Accounts and tokens.}
- {name: games, description: 'Making, joining, reading and hosting games.'}
- {name: lists, description: 'Lists of games, newest first.'}
- name: moves
  description: 'Playing: the legal actions, making a move, and trying one out.'
- name: events
  description: A game's events, as they are stored and as they happen.
- {name: picture, description: The board as a picture.}
- {name: audit, description: Checking and retelling a game.}
- {name: reference, description: The boards and the cards.}
- {name: operations, description: Health and metrics.}
paths:
  /v1/players:
    post:
      operationId: sign_up
      tags: [players]
      summary: Sign up
      description: 'Makes an account, with its first token. Keep the recovery code: it is the only way back if every token
        is lost.'
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewPlayer'}, examples: {}}
      responses:
        '201':
          description: Created
          content:
            application/json: {schema: {$ref: '#/components/schemas/SignedUp'}, examples: {}}
        '400': {$ref: '#/components/responses/unreadable'}
        '403': {$ref: '#/components/responses/signup_closed'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me:
    get:
      operationId: get_me
      tags: [players]
      summary: Get your account
      description: The player whom the token belongs to.
      security: [{token: []}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Player'}, examples: {}}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    patch:
      operationId: change_me
      tags: [players]
      summary: Change your account
      description: Fields that are left out stay as they are.
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/PlayerChanges'}, examples: {}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Player'}, examples: {}}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    delete:
      operationId: delete_me
      tags: [players]
      summary: Delete your account
      description: Your name, address, hooks and tokens go. You resign the games that you are playing and leave your lobbies;
        those that you host are cancelled. Your games keep only your id, and still verify.
      security: [{token: []}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/tokens:
    get:
      operationId: list_tokens
      tags: [players]
      summary: List your tokens
      description: Their secrets are stored only as hashes, so they cannot be shown.
      security: [{token: []}]
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/TokenList'}, examples: {}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    post:
      operationId: create_token
      tags: [players]
      summary: Make a token
      description: 'Give each device or program its own: a game''s log records which one sent each move.'
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/TokenRequest'}, examples: {}}
      responses:
        '201':
          description: Created
          content:
            application/json: {schema: {$ref: '#/components/schemas/IssuedToken'}, examples: {}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/tokens/{token_id}:
    parameters:
    - name: token_id
      in: path
      description: The token's id, which is not its secret.
      schema: {type: string}
      example: p5wc2hr7ne
      required: true
    delete:
      operationId: revoke_token
      tags: [players]
      summary: Revoke a token
      description: It stops working at once, on every process.
      security: [{token: []}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/tokens:
    post:
      operationId: recover
      tags: [players]
      summary: Get a token with the recovery code
      description: For another device, or when every token is lost. If you have all the tokens that you may, the oldest is
        revoked.
      security: []
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Recovery'}, examples: {}}
      responses:
        '201':
          description: Created
          content:
            application/json: {schema: {$ref: '#/components/schemas/IssuedToken'}, examples: {}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/wrong_recovery_code'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games:
    post:
      operationId: create_game
      tags: [games]
      summary: Create a game
      description: It starts when its last seat fills. Share the answer's `invite_url` or `invite` with the other players.
        With `setup` it is an arranged game; with `fork`, an arranged game that starts from a turn of a finished one.
      security: [{token: []}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewGame'}, examples: {}}}
      responses:
        '201':
          description: Created
          headers: {Location: {$ref: '#/components/headers/Location'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Game'}, examples: {}}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/not_finished_or_quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422':
          description: 'One of: `invalid`, `key_reused`, `bad_setup`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid: {$ref: '#/components/examples/invalid'}
                key_reused: {$ref: '#/components/examples/key_reused'}
                bad_setup: {$ref: '#/components/examples/bad_setup'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    get:
      operationId: list_public_games
      tags: [lists]
      summary: List the public games
      description: '`?status=lobby` gives those that can be joined.'
      security: [{}, {token: []}]
      parameters:
      - name: status
        in: query
        description: Only games with this status.
        schema: {type: string, enum: [lobby, playing, scoring, finished, cancelled]}
        required: false
      - name: label
        in: query
        description: Only games with this label.
        schema: {type: string, maxLength: 100}
        required: false
      - name: waiting
        in: query
        description: 'Only games that are waiting: for you in your own list, for anyone in the public one.'
        schema: {type: boolean}
        required: false
      - name: cursor
        in: query
        description: The `next` of the page before.
        schema: {type: string, maxLength: 64, pattern: '^\d{14}-[a-z2-7]{20}$'}
        required: false
      - name: limit
        in: query
        description: The most games on a page; 200 by default. Above 1000 counts as 1000.
        schema: {type: integer, minimum: 1}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/GameList'}, examples: {}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_game
      tags: [games]
      summary: Get a game
      description: Anyone who has the id may watch. With a token, a player also sees their own coins.
      security: [{}, {token: []}]
      parameters:
      - name: version
        in: query
        description: The game as it was after this many events.
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: false
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier answer.
        schema: {type: string}
      responses:
        '200':
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/Game'}, examples: {}}
            text/plain:
              schema: {description: 'The game for a terminal or a mail, 80 columns wide.', type: string}
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/seats:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    post:
      operationId: join_game
      tags: [games]
      summary: Join a game
      description: You get the seat reserved for you, or else the next free one.
      security: [{token: []}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SeatRequest'}, examples: {}}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Game'}, examples: {}}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only_or_wrong_invite'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `game_full`, `game_over`, `already_seated`, `quota_reached`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_full: {$ref: '#/components/examples/game_full'}
                game_over: {$ref: '#/components/examples/game_over'}
                already_seated: {$ref: '#/components/examples/already_seated'}
                quota_reached: {$ref: '#/components/examples/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid_or_key_reused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/seats/me:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    delete:
      operationId: leave_game
      tags: [games]
      summary: Leave a lobby
      description: A host who leaves is still the host.
      security: [{token: []}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only_or_not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '409': {$ref: '#/components/responses/already_started_or_game_over'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/host:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    post:
      operationId: direct_game
      tags: [games]
      summary: Give a host's command
      description: Each is logged, with who gave it.
      security: [{token: []}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/HostCommand'}, examples: {}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Game'}, examples: {}}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `not_host`, `host_is_playing`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                not_host: {$ref: '#/components/examples/not_host'}
                host_is_playing: {$ref: '#/components/examples/host_is_playing'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `not_started`, `game_over`, `already_seated`, `resigned`, `no_clock`, `clock_paused`, `clock_not_paused`,
            `quota_reached`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_started: {$ref: '#/components/examples/not_started'}
                game_over: {$ref: '#/components/examples/game_over'}
                already_seated: {$ref: '#/components/examples/already_seated'}
                resigned: {$ref: '#/components/examples/resigned'}
                no_clock: {$ref: '#/components/examples/no_clock'}
                clock_paused: {$ref: '#/components/examples/clock_paused'}
                clock_not_paused: {$ref: '#/components/examples/clock_not_paused'}
                quota_reached: {$ref: '#/components/examples/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid_or_key_reused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/orders:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_orders
      tags: [games]
      summary: Get your standing order
      description: Nobody else can see it.
      security: [{token: []}]
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/StandingOrders'}, examples: {}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    put:
      operationId: give_orders
      tags: [games]
      summary: Give a standing order
      description: '`auto` also answers a regroup that the game is waiting for now.'
      security: [{token: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Orders'}, examples: {}}}
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/StandingOrders'}, examples: {}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only_or_not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/games:
    get:
      operationId: list_my_games
      tags: [lists]
      summary: List your games
      description: Those that you play, host or have a seat reserved in. `?waiting=true&wait=60` answers as soon as it is
        your turn in any game; `?label=…&status=finished` gives a league's results.
      security: [{token: []}]
      parameters:
      - name: status
        in: query
        description: Only games with this status.
        schema: {type: string, enum: [lobby, playing, scoring, finished, cancelled]}
        required: false
      - name: label
        in: query
        description: Only games with this label.
        schema: {type: string, maxLength: 100}
        required: false
      - name: waiting
        in: query
        description: 'Only games that are waiting: for you in your own list, for anyone in the public one.'
        schema: {type: boolean}
        required: false
      - name: cursor
        in: query
        description: The `next` of the page before.
        schema: {type: string, maxLength: 64, pattern: '^\d{14}-[a-z2-7]{20}$'}
        required: false
      - name: limit
        in: query
        description: The most games on a page; 200 by default. Above 1000 counts as 1000.
        schema: {type: integer, minimum: 1}
        required: false
      - name: wait
        in: query
        description: If there is nothing to answer with, wait up to this many seconds for it. Above 60 counts as 60.
        schema: {type: integer, minimum: 0}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/GameList'}, examples: {}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable_or_too_many_streams'}
  /v1/games/{game_id}/actions:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_legal_actions
      tags: [moves]
      summary: List what you may do now
      description: Every listed action is accepted, and every accepted one is listed, layouts aside. A watcher's lists are
        empty.
      security: [{}, {token: []}]
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/LegalActions'}, examples: {}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    post:
      operationId: make_move
      tags: [moves]
      summary: Make a move
      description: 'Send one action, a batch, or a typed turn such as `pick 2; conquer 4 9; roll 8; end`. If an action is
        refused, nothing is stored and the answer is the problem, unless a roll or a find came before it: those always stand.'
      security: [{token: []}]
      parameters:
      - name: version
        in: query
        description: Act only if the game still has this version.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: round
        in: query
        description: Act only if it is still this round, so that a move that a timeout has overtaken does not land in your
          next turn.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      - name: Prefer
        in: header
        description: '`return=minimal` leaves the events and the game out of the answer.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf: [{$ref: '#/components/schemas/Batch'}, {$ref: '#/components/schemas/Action'}]
            examples: {}
          text/plain:
            schema: {description: A typed turn., type: string}
            example: pick 2; conquer 4 9; roll 8; end
      responses:
        '200':
          description: OK
          headers: {Preference-Applied: {$ref: '#/components/headers/Preference-Applied'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/MoveResult'}, examples: {}}
            text/plain:
              schema: {description: 'The game afterwards, as text, under any refusal.', type: string}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/read_only_or_not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `not_started`, `not_your_turn`, `game_moved`, `game_over`, `resigned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_started: {$ref: '#/components/examples/not_started'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                game_moved: {$ref: '#/components/examples/game_moved'}
                game_over: {$ref: '#/components/examples/game_over'}
                resigned: {$ref: '#/components/examples/resigned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422':
          description: 'One of: `invalid`, `key_reused`, `bad_command`, `no_such_region`, `no_such_slot`, `wrong_phase`, `too_late`,
            `not_enough_coins`, `not_enough_tokens`, `empty_hand`, `bad_pick_option`, `chasm`, `own_region`, `not_your_region`,
            `immune`, `out_of_reach`, `roll_not_allowed`, `help_shut_out`, `helps_clash`, `no_substitution`, `effect_not_held`,
            `already_used`, `bad_target`, `bad_layout`, `nothing_to_undo`, `undo_limit`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid: {$ref: '#/components/examples/invalid'}
                key_reused: {$ref: '#/components/examples/key_reused'}
                bad_command: {$ref: '#/components/examples/bad_command'}
                no_such_region: {$ref: '#/components/examples/no_such_region'}
                no_such_slot: {$ref: '#/components/examples/no_such_slot'}
                wrong_phase: {$ref: '#/components/examples/wrong_phase'}
                too_late: {$ref: '#/components/examples/too_late'}
                not_enough_coins: {$ref: '#/components/examples/not_enough_coins'}
                not_enough_tokens: {$ref: '#/components/examples/not_enough_tokens'}
                empty_hand: {$ref: '#/components/examples/empty_hand'}
                bad_pick_option: {$ref: '#/components/examples/bad_pick_option'}
                chasm: {$ref: '#/components/examples/chasm'}
                own_region: {$ref: '#/components/examples/own_region'}
                not_your_region: {$ref: '#/components/examples/not_your_region'}
                immune: {$ref: '#/components/examples/immune'}
                out_of_reach: {$ref: '#/components/examples/out_of_reach'}
                roll_not_allowed: {$ref: '#/components/examples/roll_not_allowed'}
                help_shut_out: {$ref: '#/components/examples/help_shut_out'}
                helps_clash: {$ref: '#/components/examples/helps_clash'}
                no_substitution: {$ref: '#/components/examples/no_substitution'}
                effect_not_held: {$ref: '#/components/examples/effect_not_held'}
                already_used: {$ref: '#/components/examples/already_used'}
                bad_target: {$ref: '#/components/examples/bad_target'}
                bad_layout: {$ref: '#/components/examples/bad_layout'}
                nothing_to_undo: {$ref: '#/components/examples/nothing_to_undo'}
                undo_limit: {$ref: '#/components/examples/undo_limit'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/preview:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    post:
      operationId: preview_move
      tags: [moves]
      summary: Try a move
      description: Like making it, but nothing is stored. Rolls and draws are made up, and say nothing about the real ones.
      security: [{token: []}]
      parameters:
      - name: version
        in: query
        description: Act only if the game still has this version.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: round
        in: query
        description: Act only if it is still this round, so that a move that a timeout has overtaken does not land in your
          next turn.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf: [{$ref: '#/components/schemas/Batch'}, {$ref: '#/components/schemas/Action'}]
            examples: {}
          text/plain:
            schema: {description: A typed turn., type: string}
            example: pick 2; conquer 4 9; roll 8; end
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/Preview'}, examples: {}}
            text/plain:
              schema:
                description: The move told step by step, with what it would cost and score.
                type: string
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `not_started`, `not_your_turn`, `game_moved`, `game_over`, `resigned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_started: {$ref: '#/components/examples/not_started'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                game_moved: {$ref: '#/components/examples/game_moved'}
                game_over: {$ref: '#/components/examples/game_over'}
                resigned: {$ref: '#/components/examples/resigned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422':
          description: 'One of: `invalid`, `bad_command`, `no_such_region`, `no_such_slot`, `wrong_phase`, `too_late`, `not_enough_coins`,
            `not_enough_tokens`, `empty_hand`, `bad_pick_option`, `chasm`, `own_region`, `not_your_region`, `immune`, `out_of_reach`,
            `roll_not_allowed`, `help_shut_out`, `helps_clash`, `no_substitution`, `effect_not_held`, `already_used`, `bad_target`,
            `bad_layout`, `nothing_to_undo`, `undo_limit`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid: {$ref: '#/components/examples/invalid'}
                bad_command: {$ref: '#/components/examples/bad_command'}
                no_such_region: {$ref: '#/components/examples/no_such_region'}
                no_such_slot: {$ref: '#/components/examples/no_such_slot'}
                wrong_phase: {$ref: '#/components/examples/wrong_phase'}
                too_late: {$ref: '#/components/examples/too_late'}
                not_enough_coins: {$ref: '#/components/examples/not_enough_coins'}
                not_enough_tokens: {$ref: '#/components/examples/not_enough_tokens'}
                empty_hand: {$ref: '#/components/examples/empty_hand'}
                bad_pick_option: {$ref: '#/components/examples/bad_pick_option'}
                chasm: {$ref: '#/components/examples/chasm'}
                own_region: {$ref: '#/components/examples/own_region'}
                not_your_region: {$ref: '#/components/examples/not_your_region'}
                immune: {$ref: '#/components/examples/immune'}
                out_of_reach: {$ref: '#/components/examples/out_of_reach'}
                roll_not_allowed: {$ref: '#/components/examples/roll_not_allowed'}
                help_shut_out: {$ref: '#/components/examples/help_shut_out'}
                helps_clash: {$ref: '#/components/examples/helps_clash'}
                no_substitution: {$ref: '#/components/examples/no_substitution'}
                effect_not_held: {$ref: '#/components/examples/effect_not_held'}
                already_used: {$ref: '#/components/examples/already_used'}
                bad_target: {$ref: '#/components/examples/bad_target'}
                bad_layout: {$ref: '#/components/examples/bad_layout'}
                nothing_to_undo: {$ref: '#/components/examples/nothing_to_undo'}
                undo_limit: {$ref: '#/components/examples/undo_limit'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/events:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_events
      tags: [events]
      summary: Get or follow a game's events
      description: They are the same for every caller. A stream ends after the game's last event.
      security: [{}, {token: []}]
      parameters:
      - name: after
        in: query
        description: Give the events after this `seq`; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: cursor
        in: query
        description: The `next` of the page before. It overrides `after`.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: limit
        in: query
        description: The most events on a page. Above 10000 counts as 10000.
        schema: {type: integer, minimum: 1}
        required: false
      - name: wait
        in: query
        description: If there is nothing to answer with, wait up to this many seconds for it. Above 60 counts as 60.
        schema: {type: integer, minimum: 0}
        required: false
      - name: Last-Event-ID
        in: header
        description: 'For a stream: go on after the message with this id.'
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/EventPage'}, examples: {}}
            text/event-stream:
              schema:
                description: A live stream. Each message's `id` is a `seq`, and its `data` is that event.
                type: string
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable_or_too_many_streams'}
  /v1/events:
    get:
      operationId: follow_games
      tags: [events]
      summary: Get or follow the events of many games
      description: Each game has its own cursor. To resume a stream, send the same `games` with `Last-Event-ID`. It ends when
        they all have ended.
      security: [{}, {token: []}]
      parameters:
      - name: games
        in: query
        description: Up to 250 games, with commas between. Each is `ID`, or `ID:AFTER` to start after that `seq`.
        schema:
          type: string
          maxLength: 8000
          pattern: ^[a-z2-7]{20}(:\d{1,6})?(,[a-z2-7]{20}(:\d{1,6})?)*$
        required: true
      - name: wait
        in: query
        description: If there is nothing to answer with, wait up to this many seconds for it. Above 60 counts as 60.
        schema: {type: integer, minimum: 0}
        required: false
      - name: Last-Event-ID
        in: header
        description: 'For a stream: go on after the message with this id.'
        schema: {type: string}
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/Feed'}, examples: {}}
            text/event-stream:
              schema:
                description: A live stream. Each message's `data` is a GameEvent, and its `id` holds every cursor.
                type: string
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable_or_too_many_streams'}
  /v1/games/{game_id}/board.svg:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_picture
      tags: [picture]
      summary: Get a picture of the board
      description: It shows no coins, so it is the same for every caller. Each region's `<title>` says in words what is there.
      security: [{}, {token: []}]
      parameters:
      - name: version
        in: query
        description: The game as it was after this many events.
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: false
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier answer.
        schema: {type: string}
      responses:
        '200':
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content:
            image/svg+xml:
              schema:
                description: The board and its legend. It loads nothing else, and has no script.
                type: string
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/keys:
    get:
      operationId: list_keys
      tags: [audit]
      summary: List the signing keys
      description: Retired ones too, so that old receipts stay checkable.
      security: [{}, {token: []}]
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/KeyList'}, examples: {}}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/export:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: export_game
      tags: [audit]
      summary: Export a game
      description: One file for `underground verify` and `underground replay`, which need no server.
      security: [{}, {token: []}]
      responses:
        '200':
          description: OK
          headers: {Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Export'}, examples: {}}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/story:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_story
      tags: [audit]
      summary: Get a game's story
      description: The game told turn by turn, as `underground replay` tells it.
      security: [{}, {token: []}]
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/Story'}, examples: {}}
            text/plain: {schema: {description: 'The same, as text.', type: string}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/scores:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_scores
      tags: [audit]
      summary: Get a game's score table
      description: Every coin, by seat, round and source. Other seats' totals show once the game has ended.
      security: [{}, {token: []}]
      responses:
        '200':
          description: OK
          content:
            application/json: {schema: {$ref: '#/components/schemas/ScoreTable'}, examples: {}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/boards/{seats}:
    parameters:
    - name: seats
      in: path
      description: The number of seats.
      schema: {type: integer, minimum: 2, maximum: 5}
      example: 2
      required: true
    get:
      operationId: get_board
      tags: [reference]
      summary: Get a board
      description: Its regions, with their terrain, neighbours and outlines.
      security: [{}, {token: []}]
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier answer.
        schema: {type: string}
      responses:
        '200':
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/DrawnBoard'}, examples: {}}
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/rules:
    get:
      operationId: get_rules
      tags: [reference]
      summary: Get the cards
      description: Every race, power, relic, place and figure, with its numbers and its text.
      security: [{}, {token: []}]
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of an earlier answer.
        schema: {type: string}
      responses:
        '200':
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content:
            application/json: {schema: {$ref: '#/components/schemas/Rulebook'}, examples: {}}
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /health:
    get:
      operationId: get_health
      tags: [operations]
      summary: Check the server
      description: '200 when it can store moves, and 503 when it cannot: the check makes a real write.'
      security: []
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {$ref: '#/components/schemas/Health'}, examples: {}}}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /metrics:
    get:
      operationId: get_metrics
      tags: [operations]
      summary: Get the metrics
      description: Totals for all the processes that share this store, so scrape only one of them.
      security: []
      responses:
        '200':
          description: OK
          content: {text/plain: {schema: {description: Prometheus's text format., type: string}}}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`, or `POST /v1/me/tokens`.
  headers:
    Content-Disposition: {description: A name for the file., required: true, schema: {type: string}}
    ETag:
      description: To send as `If-None-Match`.
      required: true
      schema: {type: string}
    Location:
      description: The path of the new game.
      required: true
      schema: {type: string}
    Preference-Applied:
      description: '`return=minimal`, if the answer was cut short.'
      schema: {type: string}
    Retry-After: {description: Seconds to wait., required: true, schema: {type: integer}}
    WWW-Authenticate: {description: Always `Bearer`., required: true, schema: {type: string}}
    X-Request-Id:
      description: Names the request in the server's log.
      required: true
      schema: {type: string}
  responses:
    already_started_or_game_over:
      description: '`already_started`: The game has started. `game_over`: The game is over.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            already_started: {$ref: '#/components/examples/already_started'}
            game_over: {$ref: '#/components/examples/game_over'}
    game_corrupt_or_internal_error:
      description: '`game_corrupt`: The game''s stored log is damaged. `internal_error`: The server made a mistake.'
      headers: {X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            game_corrupt: {$ref: '#/components/examples/game_corrupt'}
            internal_error: {$ref: '#/components/examples/internal_error'}
    game_not_found:
      description: '`game_not_found`: There is no such game.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {game_not_found: {$ref: '#/components/examples/game_not_found'}}
    internal_error:
      description: '`internal_error`: The server made a mistake.'
      headers: {X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {internal_error: {$ref: '#/components/examples/internal_error'}}
    invalid:
      description: '`invalid`: A field is missing, unknown or wrong.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {invalid: {$ref: '#/components/examples/invalid'}}
    invalid_or_key_reused:
      description: '`invalid`: A field is missing, unknown or wrong. `key_reused`: The idempotency key was used with another
        body.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            invalid: {$ref: '#/components/examples/invalid'}
            key_reused: {$ref: '#/components/examples/key_reused'}
    not_finished_or_quota_reached:
      description: '`not_finished`: The game has not finished. `quota_reached`: A quota has been reached.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            not_finished: {$ref: '#/components/examples/not_finished'}
            quota_reached: {$ref: '#/components/examples/quota_reached'}
    not_found:
      description: '`not_found`: There is nothing at this address.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {not_found: {$ref: '#/components/examples/not_found'}}
    not_found_or_game_not_found:
      description: '`not_found`: There is nothing at this address. `game_not_found`: There is no such game.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            not_found: {$ref: '#/components/examples/not_found'}
            game_not_found: {$ref: '#/components/examples/game_not_found'}
    not_seated:
      description: '`not_seated`: The caller has no seat in the game.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {not_seated: {$ref: '#/components/examples/not_seated'}}
    quota_reached:
      description: '`quota_reached`: A quota has been reached.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {quota_reached: {$ref: '#/components/examples/quota_reached'}}
    rate_limited:
      description: '`rate_limited`: Too many requests.'
      headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {rate_limited: {$ref: '#/components/examples/rate_limited'}}
    read_only:
      description: '`read_only`: The token is read-only.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {read_only: {$ref: '#/components/examples/read_only'}}
    read_only_or_not_seated:
      description: '`read_only`: The token is read-only. `not_seated`: The caller has no seat in the game.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            read_only: {$ref: '#/components/examples/read_only'}
            not_seated: {$ref: '#/components/examples/not_seated'}
    read_only_or_wrong_invite:
      description: '`read_only`: The token is read-only. `wrong_invite`: The invite is missing or wrong.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            read_only: {$ref: '#/components/examples/read_only'}
            wrong_invite: {$ref: '#/components/examples/wrong_invite'}
    signup_closed:
      description: '`signup_closed`: Sign-up needs a key.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {signup_closed: {$ref: '#/components/examples/signup_closed'}}
    storage_unavailable:
      description: '`storage_unavailable`: Storage is unavailable.'
      headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {storage_unavailable: {$ref: '#/components/examples/storage_unavailable'}}
    storage_unavailable_or_too_many_streams:
      description: '`storage_unavailable`: Storage is unavailable. `too_many_streams`: Too many clients are waiting.'
      headers: {Retry-After: {$ref: '#/components/headers/Retry-After'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            storage_unavailable: {$ref: '#/components/examples/storage_unavailable'}
            too_many_streams: {$ref: '#/components/examples/too_many_streams'}
    too_large:
      description: '`too_large`: The request is too large.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {too_large: {$ref: '#/components/examples/too_large'}}
    too_slow:
      description: '`too_slow`: The request came too slowly.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {too_slow: {$ref: '#/components/examples/too_slow'}}
    unauthorized:
      description: '`unauthorized`: A valid token is needed.'
      headers: {WWW-Authenticate: {$ref: '#/components/headers/WWW-Authenticate'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {unauthorized: {$ref: '#/components/examples/unauthorized'}}
    unreadable:
      description: '`unreadable`: The request cannot be read.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {unreadable: {$ref: '#/components/examples/unreadable'}}
    unsupported_type:
      description: '`unsupported_type`: The body has a type that is not read here.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {unsupported_type: {$ref: '#/components/examples/unsupported_type'}}
    wrong_recovery_code:
      description: '`wrong_recovery_code`: The recovery code is wrong.'
      headers: {WWW-Authenticate: {$ref: '#/components/headers/WWW-Authenticate'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {wrong_recovery_code: {$ref: '#/components/examples/wrong_recovery_code'}}
  schemas:
    Abandon:
      description: Take a region's tokens back in hand, before the turn's first attack.
      type: object
      properties:
        type: {description: Always `abandon`., type: string, enum: [abandon]}
        region:
          description: One of the active race's regions.
          type: integer
          minimum: 0
          maximum: 1000000
      required: [region, type]
      additionalProperties: false
    Action:
      description: Something that a seat does.
      oneOf:
      - {$ref: '#/components/schemas/Pick'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Conquer'}
      - {$ref: '#/components/schemas/Use'}
      - {$ref: '#/components/schemas/Decline'}
      - {$ref: '#/components/schemas/Redeploy'}
      - {$ref: '#/components/schemas/EndTurn'}
      - {$ref: '#/components/schemas/Regroup'}
      - {$ref: '#/components/schemas/Undo'}
      - {$ref: '#/components/schemas/Resign'}
      discriminator:
        propertyName: type
        mapping:
          pick: '#/components/schemas/Pick'
          abandon: '#/components/schemas/Abandon'
          conquer: '#/components/schemas/Conquer'
          use: '#/components/schemas/Use'
          decline: '#/components/schemas/Decline'
          redeploy: '#/components/schemas/Redeploy'
          end_turn: '#/components/schemas/EndTurn'
          regroup: '#/components/schemas/Regroup'
          undo: '#/components/schemas/Undo'
          resign: '#/components/schemas/Resign'
    ActionTaken:
      description: An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.
      type: object
      properties:
        action: {$ref: '#/components/schemas/Action'}
        by: {type: string, enum: [bot, clock, host, orders, player]}
        token: {type: [string, 'null']}
        rules: {type: integer}
      required: [action, by, token, rules]
    ActionTakenEvent:
      description: An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.
      type: object
      properties:
        type: {type: string, enum: [action_taken]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ActionTaken'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ActionUndone:
      description: '`action` was taken back: the table is again as it was just before the event numbered `seq`.'
      type: object
      properties: {seq: {type: integer}, action: {$ref: '#/components/schemas/Action'}}
      required: [seq, action]
    ActionUndoneEvent:
      description: '`action` was taken back: the table is again as it was just before the event numbered `seq`.'
      type: object
      properties:
        type: {type: string, enum: [action_undone]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ActionUndone'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Active:
      description: A seat's active race. `hammers` counts all that it owns, spent this turn or not.
      type: object
      properties:
        race: {type: string}
        power: {type: [string, 'null']}
        hand: {type: integer}
        hammers: {type: integer}
      required: [race, power, hand, hammers]
    ArmourPlaced:
      description: This much new armour was added to each of these regions.
      type: object
      properties: {armour: {type: object, additionalProperties: {type: integer}}}
      required: [armour]
    ArmourPlacedEvent:
      description: This much new armour was added to each of these regions.
      type: object
      properties:
        type: {type: string, enum: [armour_placed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ArmourPlaced'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ArrangedRace:
      description: A seat's active or declined race.
      type: object
      properties:
        race: {description: The race., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        power:
          description: Its power.
          type: [string, 'null']
          maxLength: 40
          pattern: ^[a-z_]+$
        hand:
          description: Its tokens in hand.
          type: integer
          minimum: 0
          maximum: 1000000
        hammers: {description: Its hammers., type: integer, minimum: 0, maximum: 1000000}
      required: [race]
    ArrangedRegion:
      description: What lies in a region.
      type: object
      properties:
        id: {description: The region., type: integer, minimum: 0, maximum: 1000000}
        race:
          description: The race that occupies it.
          type: [string, 'null']
          maxLength: 40
          pattern: ^[a-z_]+$
        tokens:
          description: That race's tokens.
          type: integer
          minimum: 0
          maximum: 1000000
        monsters: {description: Its monsters., type: integer, minimum: 0, maximum: 100}
        armour: {description: Its armour., type: integer, minimum: 0, maximum: 1000000}
        finds:
          description: Its places and relics.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        figures:
          description: Its figures.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
      required: [id]
    ArrangedSeat:
      description: A seat. One that is left out has 5 coins and no race.
      type: object
      properties:
        coins:
          description: 5 by default. A fetched game hides the others' coins, so fill them in.
          type: integer
          minimum: 0
          maximum: 1000000
        active: {anyOf: [{$ref: '#/components/schemas/ArrangedRace'}, {type: 'null'}]}
        declined: {anyOf: [{$ref: '#/components/schemas/ArrangedRace'}, {type: 'null'}]}
        marked:
          description: The seats that it has marked for revenge.
          type: array
          maxItems: 5
          items: {description: A seat., type: integer, minimum: 0, maximum: 1000000}
        resigned: {description: Whether it has resigned., type: boolean}
    Batch:
      description: Actions to apply in order, as one append. If one is refused, only those up to the last roll or find stand.
      type: object
      properties:
        actions:
          description: They can make a whole turn.
          type: array
          maxItems: 100
          minItems: 1
          items: {$ref: '#/components/schemas/Action'}
        version:
          description: Act only if the game still has this version.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        round:
          description: Act only if it is still this round, so that a move that a timeout has overtaken does not land in your
            next turn.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
      required: [actions]
      additionalProperties: false
    Board:
      description: All that the rules read of a board. Each game keeps its own copy, in its first event.
      type: object
      properties:
        players: {type: integer}
        turns: {type: integer}
        regions: {type: array, items: {$ref: '#/components/schemas/BoardRegion'}}
      required: [players, turns, regions]
    BoardRegion:
      description: All that the rules read of a region. `monster` and `volcano` are the symbols printed on it.
      type: object
      properties:
        id: {type: integer}
        terrain:
          type: string
          enum: [chasm, crystal, mine, mountain, mud, mushroom, river]
        edge: {type: boolean}
        monster: {type: boolean}
        volcano: {type: boolean}
        neighbours: {type: array, items: {type: integer}}
      required: [id, terrain, edge, monster, volcano, neighbours]
    Card:
      description: A card or a figure. `rule` is the section of the rules that has it in full.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        text: {type: string}
        rule: {type: string}
      required: [id, name, text, rule]
    ChanceDrawn:
      description: Draw number `n` gave `result`, one of `options`. An `arranged` result came from the setup, not the secret.
      type: object
      properties:
        n: {type: integer}
        purpose: {type: string, enum: [die, find, first_seat, power, race]}
        options: {type: array, items: {type: [integer, string]}}
        result: {type: [integer, string]}
        arranged: {type: boolean}
      required: [n, purpose, options, result, arranged]
    ChanceDrawnEvent:
      description: Draw number `n` gave `result`, one of `options`. An `arranged` result came from the setup, not the secret.
      type: object
      properties:
        type: {type: string, enum: [chance_drawn]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ChanceDrawn'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Chapter:
      description: |-
        One turn, or else the set-up or the ending, which have no `round` and no `seat`.

        `start` is the version at which the turn is ready for its first action, and `end` is its last event.
      type: object
      properties:
        round: {type: [integer, 'null']}
        seat: {type: [integer, 'null']}
        title: {type: string}
        start: {type: integer}
        end: {type: integer}
        lines: {type: array, items: {$ref: '#/components/schemas/StoryLine'}}
      required: [round, seat, title, start, end, lines]
    ClockExpired:
      description: The seat ran out of time, for the `timeouts`-th time in a row.
      type: object
      properties: {timeouts: {type: integer}}
      required: [timeouts]
    ClockExpiredEvent:
      description: The seat ran out of time, for the `timeouts`-th time in a row.
      type: object
      properties:
        type: {type: string, enum: [clock_expired]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ClockExpired'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ClockExtended:
      description: The server was away for this long during the current wait, and gives the time back.
      type: object
      properties: {milliseconds: {type: integer}}
      required: [milliseconds]
    ClockExtendedEvent:
      description: The server was away for this long during the current wait, and gives the time back.
      type: object
      properties:
        type: {type: string, enum: [clock_extended]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ClockExtended'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ClockPaused:
      description: The clock stands still. `left_ms` is what the current wait still has; null means all of its time.
      type: object
      properties: {left_ms: {type: [integer, 'null']}}
      required: [left_ms]
    ClockPausedEvent:
      description: The clock stands still. `left_ms` is what the current wait still has; null means all of its time.
      type: object
      properties:
        type: {type: string, enum: [clock_paused]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ClockPaused'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ClockResumed: {description: The pause is over., type: object, properties: {}, required: []}
    ClockResumedEvent:
      description: The pause is over.
      type: object
      properties:
        type: {type: string, enum: [clock_resumed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ClockResumed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ClockSet:
      description: The current turn or regroup must be over by `deadline`.
      type: object
      properties: {since: {type: string}, deadline: {type: string}}
      required: [since, deadline]
    ClockSetEvent:
      description: The current turn or regroup must be over by `deadline`.
      type: object
      properties:
        type: {type: string, enum: [clock_set]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ClockSet'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    CoinsPaid:
      description: 'The seat was paid outside scoring, for losing `region`: by the seat `payer`, or by the bank if that is
        null.'
      type: object
      properties:
        source: {type: string}
        coins: {type: integer}
        region: {type: integer}
        payer: {type: [integer, 'null']}
      required: [source, coins, region, payer]
    CoinsPaidEvent:
      description: 'The seat was paid outside scoring, for losing `region`: by the seat `payer`, or by the bank if that is
        null.'
      type: object
      properties:
        type: {type: string, enum: [coins_paid]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/CoinsPaid'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    CoinsPromised:
      description: These lines will be part of this turn's score. No coin moves yet.
      type: object
      properties: {lines: {type: array, items: {$ref: '#/components/schemas/ScoreLine'}}}
      required: [lines]
    CoinsPromisedEvent:
      description: These lines will be part of this turn's score. No coin moves yet.
      type: object
      properties:
        type: {type: string, enum: [coins_promised]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/CoinsPromised'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Combo:
      description: A combo in the market.
      type: object
      properties:
        slot:
          description: Its slot; by default, its place in the list.
          type: integer
          minimum: 0
          maximum: 1000000
        race: {description: The race., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        power: {description: The power., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        coins:
          description: The coins that lie on it.
          type: integer
          minimum: 0
          maximum: 1000000
      required: [power, race]
    ComboOffered:
      description: A combo filled the last slot of the market.
      type: object
      properties: {race: {type: string}, power: {type: string}}
      required: [race, power]
    ComboOfferedEvent:
      description: A combo filled the last slot of the market.
      type: object
      properties:
        type: {type: string, enum: [combo_offered]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ComboOffered'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    ComboPicked:
      description: The seat `paid` a coin onto each of that many slots from the top, and `collected` those on the combo it
        took.
      type: object
      properties:
        slot: {type: integer}
        race: {type: string}
        power: {type: string}
        tokens: {type: integer}
        paid: {type: integer}
        collected: {type: integer}
      required: [slot, race, power, tokens, paid, collected]
    ComboPickedEvent:
      description: The seat `paid` a coin onto each of that many slots from the top, and `collected` those on the combo it
        took.
      type: object
      properties:
        type: {type: string, enum: [combo_picked]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ComboPicked'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Conquer:
      description: Attack a region.
      type: object
      properties:
        type: {description: Always `conquer`., type: string, enum: [conquer]}
        region: {description: The target., type: integer, minimum: 0, maximum: 1000000}
        roll:
          description: 'Roll the die: the final attempt, or the Wisps'' roll where that applies.'
          type: [boolean, 'null']
        with:
          description: 'The optional helps: `doormat`, `orb`, `socks`, `sword`, `vampire`, or a copy such as `bag:sword`.'
          type: [array, 'null']
          maxItems: 10
          items:
            description: A help.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+(:[a-z_]+)?$
      required: [region, type]
      additionalProperties: false
    ConquestFailed:
      description: The race's `strength` (hand and hammers) and its `roll` did not cover the cost. Nothing moved.
      type: object
      properties:
        region: {type: integer}
        race: {type: string}
        cost: {type: integer}
        terms: {type: array, items: {$ref: '#/components/schemas/Term'}}
        roll: {type: integer}
        strength: {type: integer}
      required: [region, race, cost, terms, roll, strength]
    ConquestFailedEvent:
      description: The race's `strength` (hand and hammers) and its `roll` did not cover the cost. Nothing moved.
      type: object
      properties:
        type: {type: string, enum: [conquest_failed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ConquestFailed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Decline:
      description: Put the active race into decline.
      type: object
      properties:
        type: {description: Always `decline`., type: string, enum: [decline]}
        vanish: {description: Take up Stonehedge's Vanishing., type: [boolean, 'null']}
      required: [type]
      additionalProperties: false
    Declined:
      description: A seat's declined race. It has a `power` only if that stays in decline.
      type: object
      properties:
        race: {type: string}
        power: {type: [string, 'null']}
        hand: {type: integer}
      required: [race, power, hand]
    DrawnBoard:
      description: A board with its geometry. `turns` is the number of rounds; `source` says where the board comes from.
      type: object
      properties:
        players: {type: integer}
        turns: {type: integer}
        source: {type: string}
        size: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
        regions: {type: array, items: {$ref: '#/components/schemas/DrawnRegion'}}
      required: [players, turns, source, size, regions]
    DrawnRegion:
      description: 'A region with its shape: an `outline` polygon, and a `centre` for its label.'
      type: object
      properties:
        id: {type: integer}
        terrain:
          type: string
          enum: [chasm, crystal, mine, mountain, mud, mushroom, river]
        edge: {type: boolean}
        monster: {type: boolean}
        volcano: {type: boolean}
        neighbours: {type: array, items: {type: integer}}
        centre: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
        outline:
          type: array
          items: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
      required: [id, terrain, edge, monster, volcano, neighbours, centre, outline]
    EffectUsed:
      description: An effect was aimed at a region, spending one use of `allowance`. If it `commits`, the race cannot decline.
      type: object
      properties:
        effect: {type: string}
        allowance: {type: string}
        region: {type: integer}
        commits: {type: boolean}
      required: [effect, allowance, region, commits]
    EffectUsedEvent:
      description: An effect was aimed at a region, spending one use of `allowance`. If it `commits`, the race cannot decline.
      type: object
      properties:
        type: {type: string, enum: [effect_used]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/EffectUsed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    EndTurn:
      description: Redeploy by default if that is still to do, then score. It is final.
      type: object
      properties: {type: {description: Always `end_turn`., type: string, enum: [end_turn]}}
      required: [type]
      additionalProperties: false
    Event:
      description: An entry in a game's log, served exactly as it was stored. `seq` counts from 1, `v` is the version of its
        format, `at` is when it was stored, and `seat` is the seat that it is about, if any. `hash` is the SHA-256 of the
        previous event's hash, followed by the JCS (RFC 8785) of this event without its own.
      oneOf:
      - {$ref: '#/components/schemas/GameCreatedEvent'}
      - {$ref: '#/components/schemas/PlayerJoinedEvent'}
      - {$ref: '#/components/schemas/PlayerLeftEvent'}
      - {$ref: '#/components/schemas/PlayerReplacedEvent'}
      - {$ref: '#/components/schemas/GameStartedEvent'}
      - {$ref: '#/components/schemas/TableLaidEvent'}
      - {$ref: '#/components/schemas/HostCommandedEvent'}
      - {$ref: '#/components/schemas/ClockSetEvent'}
      - {$ref: '#/components/schemas/ClockPausedEvent'}
      - {$ref: '#/components/schemas/ClockResumedEvent'}
      - {$ref: '#/components/schemas/ClockExtendedEvent'}
      - {$ref: '#/components/schemas/ClockExpiredEvent'}
      - {$ref: '#/components/schemas/LobbyExpiredEvent'}
      - {$ref: '#/components/schemas/SeatResignedEvent'}
      - {$ref: '#/components/schemas/GameEndedEvent'}
      - {$ref: '#/components/schemas/GameScoredEvent'}
      - {$ref: '#/components/schemas/ActionTakenEvent'}
      - {$ref: '#/components/schemas/ActionUndoneEvent'}
      - {$ref: '#/components/schemas/ChanceDrawnEvent'}
      - {$ref: '#/components/schemas/TurnStartedEvent'}
      - {$ref: '#/components/schemas/PhaseChangedEvent'}
      - {$ref: '#/components/schemas/ComboOfferedEvent'}
      - {$ref: '#/components/schemas/PowersRestackedEvent'}
      - {$ref: '#/components/schemas/PowersSwappedEvent'}
      - {$ref: '#/components/schemas/ComboPickedEvent'}
      - {$ref: '#/components/schemas/EffectUsedEvent'}
      - {$ref: '#/components/schemas/CoinsPaidEvent'}
      - {$ref: '#/components/schemas/CoinsPromisedEvent'}
      - {$ref: '#/components/schemas/TurnScoredEvent'}
      - {$ref: '#/components/schemas/MarksChangedEvent'}
      - {$ref: '#/components/schemas/RaceReadiedEvent'}
      - {$ref: '#/components/schemas/RaceRedeployedEvent'}
      - {$ref: '#/components/schemas/RaceRegroupedEvent'}
      - {$ref: '#/components/schemas/RegroupAskedEvent'}
      - {$ref: '#/components/schemas/RegionVacatedEvent'}
      - {$ref: '#/components/schemas/RegionConqueredEvent'}
      - {$ref: '#/components/schemas/ConquestFailedEvent'}
      - {$ref: '#/components/schemas/RegionOccupiedEvent'}
      - {$ref: '#/components/schemas/TokenSacrificedEvent'}
      - {$ref: '#/components/schemas/RaceReinforcedEvent'}
      - {$ref: '#/components/schemas/ArmourPlacedEvent'}
      - {$ref: '#/components/schemas/RaceDeclinedEvent'}
      - {$ref: '#/components/schemas/RaceGoneEvent'}
      - {$ref: '#/components/schemas/MonstersDefeatedEvent'}
      - {$ref: '#/components/schemas/PowerTiedEvent'}
      - {$ref: '#/components/schemas/RelicMovedEvent'}
      - {$ref: '#/components/schemas/FigureMovedEvent'}
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreatedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_replaced: '#/components/schemas/PlayerReplacedEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          table_laid: '#/components/schemas/TableLaidEvent'
          host_commanded: '#/components/schemas/HostCommandedEvent'
          clock_set: '#/components/schemas/ClockSetEvent'
          clock_paused: '#/components/schemas/ClockPausedEvent'
          clock_resumed: '#/components/schemas/ClockResumedEvent'
          clock_extended: '#/components/schemas/ClockExtendedEvent'
          clock_expired: '#/components/schemas/ClockExpiredEvent'
          lobby_expired: '#/components/schemas/LobbyExpiredEvent'
          seat_resigned: '#/components/schemas/SeatResignedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          game_scored: '#/components/schemas/GameScoredEvent'
          action_taken: '#/components/schemas/ActionTakenEvent'
          action_undone: '#/components/schemas/ActionUndoneEvent'
          chance_drawn: '#/components/schemas/ChanceDrawnEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          phase_changed: '#/components/schemas/PhaseChangedEvent'
          combo_offered: '#/components/schemas/ComboOfferedEvent'
          powers_restacked: '#/components/schemas/PowersRestackedEvent'
          powers_swapped: '#/components/schemas/PowersSwappedEvent'
          combo_picked: '#/components/schemas/ComboPickedEvent'
          effect_used: '#/components/schemas/EffectUsedEvent'
          coins_paid: '#/components/schemas/CoinsPaidEvent'
          coins_promised: '#/components/schemas/CoinsPromisedEvent'
          turn_scored: '#/components/schemas/TurnScoredEvent'
          marks_changed: '#/components/schemas/MarksChangedEvent'
          race_readied: '#/components/schemas/RaceReadiedEvent'
          race_redeployed: '#/components/schemas/RaceRedeployedEvent'
          race_regrouped: '#/components/schemas/RaceRegroupedEvent'
          regroup_asked: '#/components/schemas/RegroupAskedEvent'
          region_vacated: '#/components/schemas/RegionVacatedEvent'
          region_conquered: '#/components/schemas/RegionConqueredEvent'
          conquest_failed: '#/components/schemas/ConquestFailedEvent'
          region_occupied: '#/components/schemas/RegionOccupiedEvent'
          token_sacrificed: '#/components/schemas/TokenSacrificedEvent'
          race_reinforced: '#/components/schemas/RaceReinforcedEvent'
          armour_placed: '#/components/schemas/ArmourPlacedEvent'
          race_declined: '#/components/schemas/RaceDeclinedEvent'
          race_gone: '#/components/schemas/RaceGoneEvent'
          monsters_defeated: '#/components/schemas/MonstersDefeatedEvent'
          power_tied: '#/components/schemas/PowerTiedEvent'
          relic_moved: '#/components/schemas/RelicMovedEvent'
          figure_moved: '#/components/schemas/FigureMovedEvent'
    EventPage:
      description: Events in order. `version` is the game's own; `next` is null when the page reaches it.
      type: object
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        version: {type: integer}
        next: {type: [integer, 'null']}
      required: [events, version, next]
    Export:
      description: |-
        A game's whole log, with a `receipt` for its last event and the `public_key` that signed the receipt.

        `names` maps player ids to what they are called now. Names are not in the log, so nothing vouches for them.
      type: object
      properties:
        format: {type: integer}
        game: {type: string}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        receipt: {$ref: '#/components/schemas/Receipt'}
        public_key: {type: string}
        names: {type: object, additionalProperties: {type: string}}
      required: [format, game, events, receipt, public_key, names]
    Feed:
      description: Events of several games, each game's in order. Ask again with `games` set to `next`.
      type: object
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/GameEvent'}}
        next: {type: string}
      required: [events, next]
    FigureMoved:
      description: The figure now stands in the region, or is off the board if that is null.
      type: object
      properties: {figure: {type: string}, region: {type: [integer, 'null']}}
      required: [figure, region]
    FigureMovedEvent:
      description: The figure now stands in the region, or is off the board if that is null.
      type: object
      properties:
        type: {type: string, enum: [figure_moved]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/FigureMoved'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Forecast:
      description: |-
        The coins that the turn would `score`, line by line, if it ended after the move; null if it could not end there.

        `luck` is true if the move rolls the die or draws a find, so that the real one may go otherwise.
      type: object
      properties:
        score: {type: [integer, 'null']}
        lines: {type: array, items: {$ref: '#/components/schemas/ScoreLine'}}
        luck: {type: boolean}
      required: [score, lines, luck]
    Fork:
      description: The start of a turn in a finished game.
      type: object
      properties:
        game:
          description: The finished game.
          type: string
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
        round: {description: The turn's round., type: integer, minimum: 0, maximum: 1000000}
        turn:
          description: The seat whose turn it was.
          type: integer
          minimum: 0
          maximum: 1000000
      required: [game, round, turn]
      additionalProperties: false
    Game:
      description: A game as the caller may see it. `version` counts its events. Only the host of a lobby sees the invite.
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        status: {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
        arranged: {type: boolean}
        host: {type: string}
        you: {type: [integer, 'null']}
        label: {type: [string, 'null']}
        public: {type: boolean}
        created_at: {type: string}
        market_size: {type: integer}
        turn_seconds: {type: [integer, 'null']}
        on_timeout: {type: string, enum: [bot, pass]}
        deadline: {type: [string, 'null']}
        paused: {type: boolean}
        round: {type: integer}
        rounds: {type: integer}
        first_seat: {type: [integer, 'null']}
        turn: {type: [integer, 'null']}
        phase:
          anyOf:
          - {type: string, enum: [balrog, close, conquer, pick, redeploy, regroup]}
          - {type: 'null'}
        readied: {type: boolean}
        waiting_for: {type: array, items: {type: integer}}
        market: {type: array, items: {$ref: '#/components/schemas/Slot'}}
        returned_races: {type: array, items: {type: string}}
        discarded_powers: {type: array, items: {type: string}}
        stonehedge: {type: [string, 'null']}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        regions: {type: array, items: {$ref: '#/components/schemas/Region'}}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        setup: {anyOf: [{$ref: '#/components/schemas/Setup'}, {type: 'null'}]}
        invite: {type: string}
        invite_url: {type: string}
      required: [id, version, status, arranged, host, you, label, public, created_at, market_size, turn_seconds, on_timeout,
        deadline, paused, round, rounds, first_seat, turn, phase, readied, waiting_for, market, returned_races, discarded_powers,
        stonehedge, seats, regions, result, setup]
    GameCreated:
      description: The first event. `commitment` is the SHA-256 of the secret that every draw will come from.
      type: object
      properties:
        game: {type: string}
        host: {type: string}
        options: {$ref: '#/components/schemas/Options'}
        board: {$ref: '#/components/schemas/Board'}
        commitment: {type: string}
        rules: {type: integer}
      required: [game, host, options, board, commitment, rules]
    GameCreatedEvent:
      description: The first event. `commitment` is the SHA-256 of the secret that every draw will come from.
      type: object
      properties:
        type: {type: string, enum: [game_created]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/GameCreated'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    GameEnded:
      description: Play is over, and the secret is revealed. Unless the game was cancelled, `game_scored` follows.
      type: object
      properties:
        secret: {type: string}
        reason: {type: string, enum: [cancelled, last_round, resignation]}
      required: [secret, reason]
    GameEndedEvent:
      description: Play is over, and the secret is revealed. Unless the game was cancelled, `game_scored` follows.
      type: object
      properties:
        type: {type: string, enum: [game_ended]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/GameEnded'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    GameEvent:
      description: An event, and the game that it belongs to.
      type: object
      properties: {game: {type: string}, event: {$ref: '#/components/schemas/Event'}}
      required: [game, event]
    GameList:
      description: A page of games. Go on with `cursor` set to `next` until that is null, even after a short page.
      type: object
      properties:
        games: {type: array, items: {$ref: '#/components/schemas/GameSummary'}}
        next: {type: [string, 'null']}
      required: [games, next]
    GameScored:
      description: A worker ranked the players. This is the last event.
      type: object
      properties:
        winners: {type: array, items: {type: integer}}
        decided_by: {type: string, enum: [coins, resignation, shared, tokens]}
        standings: {type: array, items: {$ref: '#/components/schemas/Standing'}}
      required: [winners, decided_by, standings]
    GameScoredEvent:
      description: A worker ranked the players. This is the last event.
      type: object
      properties:
        type: {type: string, enum: [game_scored]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/GameScored'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    GameStarted:
      description: The last seat filled. `cave_visits` gives each seat's last visit to a cave, or null.
      type: object
      properties: {cave_visits: {type: array, items: {type: [string, 'null']}}}
      required: [cave_visits]
    GameStartedEvent:
      description: The last seat filled. `cave_visits` gives each seat's last visit to a cave, or null.
      type: object
      properties:
        type: {type: string, enum: [game_started]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/GameStarted'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    GameSummary:
      description: A game in a list. `you` is the caller's seat, if they have one.
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        label: {type: [string, 'null']}
        status: {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
        host: {type: string}
        public: {type: boolean}
        created_at: {type: string}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatSummary'}}
        round: {type: integer}
        rounds: {type: integer}
        waiting_for: {type: array, items: {type: integer}}
        deadline: {type: [string, 'null']}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        you: {type: [integer, 'null']}
      required: [id, version, label, status, host, public, created_at, seats, round, rounds, waiting_for, deadline, result,
        you]
    Health:
      description: '`degraded` means that moves are taken, but scoring, bots, clocks and notices wait for a worker.'
      type: object
      properties:
        status: {type: string, enum: [degraded, ok]}
        redis: {type: string, enum: [up]}
        workers: {type: string, enum: [down, up]}
      required: [status, redis, workers]
    HostCommand:
      description: Any host may `pause`, `resume`, and `cancel` a lobby. One who does not play may give every command.
      type: object
      properties:
        type:
          description: The command.
          type: string
          enum: [pause, resume, cancel, forfeit, replace]
        seat:
          description: 'For `forfeit` and `replace`: the seat.'
          type: integer
          minimum: 0
          maximum: 1000000
        player:
          description: 'For `replace`: the new player.'
          type: string
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
      required: [type]
      additionalProperties: false
    HostCommanded:
      description: The host gave a command, with the token whose id is `token`. What came of it follows.
      type: object
      properties:
        command: {type: string, enum: [cancel, forfeit, pause, replace, resume]}
        host: {type: string}
        token: {type: [string, 'null']}
        player: {type: [string, 'null']}
      required: [command, host, token, player]
    HostCommandedEvent:
      description: The host gave a command, with the token whose id is `token`. What came of it follows.
      type: object
      properties:
        type: {type: string, enum: [host_commanded]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/HostCommanded'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    IssuedToken:
      description: A new token of `player`. Its secret, `token`, is shown only now.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        read_only: {type: boolean}
        created_at: {type: string}
        player: {type: string}
        token: {type: string}
      required: [id, name, read_only, created_at, player, token]
    KeyList:
      description: The server's keys, the current one first.
      type: object
      properties: {keys: {type: array, items: {$ref: '#/components/schemas/PublicKey'}}}
      required: [keys]
    LegalAction:
      description: |-
        An action that can be posted as it is.

        A conquest has its `cost` in tokens (before hammers and any roll), the `terms` that add up to it and, with a roll, its `chance`. A pick has its `price` in coins. An action with a layout has the `pools` that it shares out.
      type: object
      properties:
        action: {$ref: '#/components/schemas/Action'}
        cost: {type: integer}
        terms: {type: array, items: {$ref: '#/components/schemas/Term'}}
        chance: {type: number}
        price: {type: integer}
        pools: {type: array, items: {$ref: '#/components/schemas/Pool'}}
      required: [action]
    LegalActions:
      description: What the caller may do now. `resign` and `undo` stand apart, so that a random choice from `actions` is
        safe.
      type: object
      properties:
        version: {type: integer}
        actions: {type: array, items: {$ref: '#/components/schemas/LegalAction'}}
        other_actions: {type: array, items: {$ref: '#/components/schemas/LegalAction'}}
      required: [version, actions, other_actions]
    LobbyExpired:
      description: The lobby did not fill in time.
      type: object
      properties: {}
      required: []
    LobbyExpiredEvent:
      description: The lobby did not fill in time.
      type: object
      properties:
        type: {type: string, enum: [lobby_expired]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/LobbyExpired'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    MarksChanged:
      description: These are now the opponents that the seat has marked for revenge.
      type: object
      properties: {marked: {type: array, items: {type: integer}}}
      required: [marked]
    MarksChangedEvent:
      description: These are now the opponents that the seat has marked for revenge.
      type: object
      properties:
        type: {type: string, enum: [marks_changed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/MarksChanged'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    MonstersDefeated:
      description: The region's monsters were removed, and left this `find`; null if none was left to draw.
      type: object
      properties:
        region: {type: integer}
        monsters: {type: integer}
        find: {type: [string, 'null']}
      required: [region, monsters, find]
    MonstersDefeatedEvent:
      description: The region's monsters were removed, and left this `find`; null if none was left to draw.
      type: object
      properties:
        type: {type: string, enum: [monsters_defeated]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/MonstersDefeated'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    MoveResult:
      description: |-
        What was stored: the first `applied` actions. `refused` says why the rest were not.

        With `Prefer: return=minimal`, `events` and `game` are left out.
      type: object
      properties:
        applied: {type: integer}
        refused: {anyOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
        receipt: {$ref: '#/components/schemas/Receipt'}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        game: {$ref: '#/components/schemas/Game'}
      required: [applied, refused, receipt]
    Named:
      description: An id, and what people call it.
      type: object
      properties: {id: {type: string}, name: {type: string}}
      required: [id, name]
    NewGame:
      description: A new game. The caller is its host and, unless `play` is false, takes seat 0.
      type: object
      properties:
        last_cave_visit:
          description: When you were last in a cave or a cellar. The latest visit goes first.
          type: [string, 'null']
          format: date
        entropy:
          description: Any text, chosen after seeing the commitment. It goes into every draw.
          type: [string, 'null']
          maxLength: 256
        seats:
          description: How many play. It chooses the board.
          type: integer
          minimum: 2
          maximum: 5
        market_size:
          description: How many combos the market shows; 5 by default.
          type: integer
          minimum: 5
          maximum: 6
        public:
          description: Whether the game is listed, and can be joined with no invite.
          type: boolean
        label:
          description: A name for the game or its league, to filter lists by.
          type: [string, 'null']
          maxLength: 100
        bots:
          description: Bots, which take the last seats.
          type: array
          maxItems: 5
          items: {description: A bot., type: string, enum: [greedy, random]}
        turn_seconds:
          description: A clock on each turn and regroup; none by default.
          type: [integer, 'null']
          minimum: 1
          maximum: 31536000
        on_timeout:
          description: '`bot`, the default, has the greedy bot finish a turn that timed out; `pass` does the least that it
            may.'
          type: string
          enum: [bot, pass]
        play: {description: False if the host only organises., type: boolean}
        players:
          description: Seats are reserved for these players, who join with no invite.
          type: array
          maxItems: 5
          items:
            description: A player.
            type: string
            maxLength: 64
            pattern: ^[a-z2-7]{20}$
        setup: {anyOf: [{$ref: '#/components/schemas/Setup'}, {type: 'null'}]}
        fork: {anyOf: [{$ref: '#/components/schemas/Fork'}, {type: 'null'}]}
      required: [seats]
      additionalProperties: false
    NewPlayer:
      description: A new account.
      type: object
      properties:
        name:
          description: What others see. It never enters a game's log.
          type: string
          maxLength: 40
        lang:
          description: For texts, when a request has no Accept-Language, and for notices. By default, this request's language.
          type: string
          enum: [en, es]
        signup_key:
          description: The operator's key, where sign-up is closed. It also lifts the limit on sign-ups.
          type: string
          maxLength: 500
      required: [name]
      additionalProperties: false
    Options:
      description: A game's options. `bots` take the last seats; `reserved` names, seat by seat, the player it is kept for.
      type: object
      properties:
        seats: {type: integer}
        market_size: {type: integer}
        public: {type: boolean}
        label: {type: [string, 'null']}
        bots: {type: array, items: {type: string, enum: [greedy, random]}}
        reserved: {type: array, items: {type: [string, 'null']}}
        turn_seconds: {type: [integer, 'null']}
        on_timeout: {type: string, enum: [bot, pass]}
        setup: {anyOf: [{$ref: '#/components/schemas/Setup'}, {type: 'null'}]}
      required: [seats, market_size, public, label, bots, reserved, turn_seconds, on_timeout, setup]
    Orders:
      description: A private standing order.
      type: object
      properties:
        regroup:
          description: '`auto` regroups by default at once, so nobody waits for you.'
          type: string
          enum: [ask, auto]
      required: [regroup]
      additionalProperties: false
    PhaseChanged:
      description: The turn went on to another phase.
      type: object
      properties:
        phase: {type: string, enum: [balrog, close, conquer, pick, redeploy, regroup]}
      required: [phase]
    PhaseChangedEvent:
      description: The turn went on to another phase.
      type: object
      properties:
        type: {type: string, enum: [phase_changed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PhaseChanged'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Pick:
      description: Take a combo from the market, paying a coin onto each slot above it.
      type: object
      properties:
        type: {description: Always `pick`., type: string, enum: [pick]}
        slot:
          description: The combo's slot, from 0.
          type: integer
          minimum: 0
          maximum: 1000000
        volcano:
          description: 'Flames only, and they need it: a chasm marked for the volcano.'
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        swap:
          description: 'Shadow Mimes only: the slot, numbered before the pick, to swap powers with.'
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
      required: [slot, type]
      additionalProperties: false
    Player:
      description: An account. `regroup` is the standing order in games where the player has given none.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        lang: {type: string, enum: [en, es]}
        regroup: {type: string, enum: [ask, auto]}
        created_at: {type: string}
      required: [id, name, lang, regroup, created_at]
    PlayerChanges:
      description: What to change in an account.
      type: object
      properties:
        name:
          description: What others see. It never enters a game's log.
          type: string
          maxLength: 40
        lang:
          description: For texts, when a request has no Accept-Language, and for notices.
          type: string
          enum: [en, es]
        regroup:
          description: The standing order in every game where you have given none.
          type: string
          enum: [ask, auto]
      additionalProperties: false
    PlayerJoined:
      description: A player or a bot took the seat. `entropy` goes into every later draw.
      type: object
      properties:
        player: {type: string}
        entropy: {type: [string, 'null']}
        bot: {anyOf: [{type: string, enum: [greedy, random]}, {type: 'null'}]}
      required: [player, entropy, bot]
    PlayerJoinedEvent:
      description: A player or a bot took the seat. `entropy` goes into every later draw.
      type: object
      properties:
        type: {type: string, enum: [player_joined]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PlayerJoined'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    PlayerLeft:
      description: A player left the lobby, and the seat is free again.
      type: object
      properties: {player: {type: string}}
      required: [player]
    PlayerLeftEvent:
      description: A player left the lobby, and the seat is free again.
      type: object
      properties:
        type: {type: string, enum: [player_left]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PlayerLeft'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    PlayerReplaced:
      description: The host gave the seat to another player.
      type: object
      properties: {player: {type: string}, previous: {type: string}}
      required: [player, previous]
    PlayerReplacedEvent:
      description: The host gave the seat to another player.
      type: object
      properties:
        type: {type: string, enum: [player_replaced]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PlayerReplaced'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Pool:
      description: 'Pieces that a layout shares out: `count` in all, in the action''s `field`, with `least` or more in each
        region.'
      type: object
      properties:
        race: {type: string}
        field: {type: string, enum: [armour, tokens]}
        count: {type: integer}
        least: {type: object, additionalProperties: {type: integer}}
      required: [race, field, count, least]
    Position:
      description: Everything on the table at the start of seat `turn`'s turn. Other fields of a game are ignored.
      type: object
      properties:
        round: {description: 1 by default., type: integer, minimum: 0, maximum: 1000000}
        turn:
          description: Whose turn it is; 0 by default.
          type: integer
          minimum: 0
          maximum: 1000000
        first_seat:
          description: Who starts each round; 0 by default.
          type: integer
          minimum: 0
          maximum: 1000000
        readied:
          description: Whether the race has already taken its spare tokens in hand, and the Fountain's.
          type: boolean
        market:
          description: It is filled up by drawing.
          type: array
          maxItems: 6
          items: {$ref: '#/components/schemas/Combo'}
        returned_races:
          description: The races that have come back, in order.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        discarded_powers:
          description: The discarded powers.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        stonehedge:
          description: The power tied to Stonehedge.
          type: [string, 'null']
          maxLength: 40
          pattern: ^[a-z_]+$
        seats:
          description: In seat order.
          type: array
          maxItems: 5
          items: {$ref: '#/components/schemas/ArrangedSeat'}
        regions:
          description: A region that is not listed is empty.
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/ArrangedRegion'}
    PowerCard:
      description: A power. It adds `badge` tokens to its race.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        text: {type: string}
        rule: {type: string}
        badge: {type: integer}
      required: [id, name, text, rule, badge]
    PowerTied:
      description: The power was tied to the place for good.
      type: object
      properties: {place: {type: string}, power: {type: string}}
      required: [place, power]
    PowerTiedEvent:
      description: The power was tied to the place for good.
      type: object
      properties:
        type: {type: string, enum: [power_tied]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PowerTied'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    PowersRestacked:
      description: The stack of powers ran out, and the discarded ones became the stack.
      type: object
      properties: {}
      required: []
    PowersRestackedEvent:
      description: The stack of powers ran out, and the discarded ones became the stack.
      type: object
      properties:
        type: {type: string, enum: [powers_restacked]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PowersRestacked'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    PowersSwapped:
      description: Two combos in the market exchanged their powers.
      type: object
      properties: {slot: {type: integer}, other: {type: integer}}
      required: [slot, other]
    PowersSwappedEvent:
      description: Two combos in the market exchanged their powers.
      type: object
      properties:
        type: {type: string, enum: [powers_swapped]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PowersSwapped'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Preview:
      description: What a move would do, with made-up chance. `forecast` is what it would cost and score.
      type: object
      properties:
        applied: {type: integer}
        refused: {anyOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
        events: {type: array, items: {$ref: '#/components/schemas/PreviewEvent'}}
        game: {$ref: '#/components/schemas/Game'}
        forecast: {$ref: '#/components/schemas/Forecast'}
      required: [applied, refused, events, game, forecast]
    PreviewEvent:
      description: An event that the move would add. `data` is as for a stored event of this `type`.
      type: object
      properties:
        seq: {type: integer}
        type:
          type: string
          enum: [game_created, player_joined, player_left, player_replaced, game_started, table_laid, host_commanded, clock_set,
            clock_paused, clock_resumed, clock_extended, clock_expired, lobby_expired, seat_resigned, game_ended, game_scored,
            action_taken, action_undone, chance_drawn, turn_started, phase_changed, combo_offered, powers_restacked, powers_swapped,
            combo_picked, effect_used, coins_paid, coins_promised, turn_scored, marks_changed, race_readied, race_redeployed,
            race_regrouped, regroup_asked, region_vacated, region_conquered, conquest_failed, region_occupied, token_sacrificed,
            race_reinforced, armour_placed, race_declined, race_gone, monsters_defeated, power_tied, relic_moved, figure_moved]
        seat: {type: [integer, 'null']}
        data: {type: object}
      required: [seq, type, seat, data]
    Problem:
      description: |-
        An error (RFC 9457). Programs should read `code`, and people `detail`.

        A broken `rule` is named by its number, and a refused action by its `index` in the batch. `errors` lists the faults of each bad field, by its path. For a typed turn, `line` and `word` say where the mistake is.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          enum: [unreadable, unauthorized, wrong_recovery_code, read_only, signup_closed, wrong_invite, not_seated, not_host,
            host_is_playing, not_found, game_not_found, method_not_allowed, too_slow, not_started, already_started, not_your_turn,
            game_moved, game_full, game_over, not_finished, already_seated, resigned, no_clock, clock_paused, clock_not_paused,
            not_due, quota_reached, too_large, unsupported_type, invalid, key_reused, bad_setup, bad_command, no_such_region,
            no_such_slot, wrong_phase, too_late, not_enough_coins, not_enough_tokens, empty_hand, bad_pick_option, chasm,
            own_region, not_your_region, immune, out_of_reach, roll_not_allowed, help_shut_out, helps_clash, no_substitution,
            effect_not_held, already_used, bad_target, bad_layout, nothing_to_undo, undo_limit, rate_limited, game_corrupt,
            internal_error, storage_unavailable, too_many_streams]
        detail: {type: string}
        rule: {type: string}
        index: {type: integer}
        errors: {type: object, additionalProperties: {type: array, items: {type: string}}}
        line: {type: integer}
        word: {type: string}
        suggestion: {type: string}
      required: [type, title, status, code, detail]
    PublicKey:
      description: An Ed25519 key that has signed receipts. Only the `current` one signs new ones.
      type: object
      properties:
        key_id: {type: string}
        public_key: {type: string}
        current: {type: boolean}
      required: [key_id, public_key, current]
    RaceCard:
      description: A race. It starts with `banner` tokens plus its power's badge, and the box has `box` of them.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        text: {type: string}
        rule: {type: string}
        banner: {type: integer}
        box: {type: integer}
      required: [id, name, text, rule, banner, box]
    RaceDeclined:
      description: The race went into decline, with these `tokens` in its regions and this `hand`. The rest went to the tray.
      type: object
      properties:
        race: {type: string}
        tokens: {type: object, additionalProperties: {type: integer}}
        hand: {type: integer}
        discarded_power: {type: [string, 'null']}
      required: [race, tokens, hand, discarded_power]
    RaceDeclinedEvent:
      description: The race went into decline, with these `tokens` in its regions and this `hand`. The rest went to the tray.
      type: object
      properties:
        type: {type: string, enum: [race_declined]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RaceDeclined'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RaceGone:
      description: The race left the game, and its banner came back.
      type: object
      properties: {race: {type: string}, discarded_power: {type: [string, 'null']}}
      required: [race, discarded_power]
    RaceGoneEvent:
      description: The race left the game, and its banner came back.
      type: object
      properties:
        type: {type: string, enum: [race_gone]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RaceGone'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RaceReadied:
      description: The race took its spare tokens in hand. `tokens` has the new count of each region that changed.
      type: object
      properties:
        race: {type: string}
        tokens: {type: object, additionalProperties: {type: integer}}
        hand: {type: integer}
      required: [race, tokens, hand]
    RaceReadiedEvent:
      description: The race took its spare tokens in hand. `tokens` has the new count of each region that changed.
      type: object
      properties:
        type: {type: string, enum: [race_readied]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RaceReadied'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RaceRedeployed:
      description: The race spread its tokens. `tokens` has the new count of each of its regions.
      type: object
      properties:
        race: {type: string}
        tokens: {type: object, additionalProperties: {type: integer}}
        hand: {type: integer}
      required: [race, tokens, hand]
    RaceRedeployedEvent:
      description: The race spread its tokens. `tokens` has the new count of each of its regions.
      type: object
      properties:
        type: {type: string, enum: [race_redeployed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RaceRedeployed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RaceRegrouped:
      description: A defender put its survivors back. `tokens` has the new count of each region that changed.
      type: object
      properties:
        race: {type: string}
        tokens: {type: object, additionalProperties: {type: integer}}
        hand: {type: integer}
      required: [race, tokens, hand]
    RaceRegroupedEvent:
      description: A defender put its survivors back. `tokens` has the new count of each region that changed.
      type: object
      properties:
        type: {type: string, enum: [race_regrouped]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RaceRegrouped'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RaceReinforced:
      description: The race gained `tokens` from the tray into its hand, or `hammers`, by the effect `source`.
      type: object
      properties:
        race: {type: string}
        source: {type: string}
        tokens: {type: integer}
        hammers: {type: integer}
      required: [race, source, tokens, hammers]
    RaceReinforcedEvent:
      description: The race gained `tokens` from the tray into its hand, or `hammers`, by the effect `source`.
      type: object
      properties:
        type: {type: string, enum: [race_reinforced]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RaceReinforced'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Receipt:
      description: 'The server''s word that event `version` of `game` has `hash`: Ed25519 over the JCS of the other four fields.'
      type: object
      properties:
        game: {type: string}
        version: {type: integer}
        hash: {type: string}
        key_id: {type: string}
        signature: {type: string}
      required: [game, version, hash, key_id, signature]
    Recovery:
      description: A request for a token, by someone who has none at hand.
      type: object
      properties:
        recovery_code:
          description: As shown at sign-up. It stays valid.
          type: string
          maxLength: 200
        name: {description: To tell the token from your others., type: string, maxLength: 40}
      required: [recovery_code]
      additionalProperties: false
    Redeploy:
      description: End the conquests and spread the race's tokens. What is left out gets the default placement.
      type: object
      properties:
        type: {description: Always `redeploy`., type: string, enum: [redeploy]}
        tokens:
          description: The race's whole new layout. A river left out or given 0 is emptied.
          type: [object, 'null']
          propertyNames: {pattern: '^[1-9][0-9]*$'}
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000}
        armour:
          description: Where the new armour goes.
          type: [object, 'null']
          propertyNames: {pattern: '^[1-9][0-9]*$'}
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000}
      required: [type]
      additionalProperties: false
    Region:
      description: What lies in a region now. The board gives its terrain and neighbours.
      type: object
      properties:
        id: {type: integer}
        race: {type: [string, 'null']}
        seat: {type: [integer, 'null']}
        declined: {type: boolean}
        tokens: {type: integer}
        monsters: {type: integer}
        armour: {type: integer}
        finds: {type: array, items: {type: string}}
        figures: {type: array, items: {type: string}}
      required: [id, race, seat, declined, tokens, monsters, armour, finds, figures]
    RegionConquered:
      description: 'The race moved `tokens` in: `from_hand` of them from its hand, the rest from the tray. It spent `hammers`.'
      type: object
      properties:
        region: {type: integer}
        race: {type: string}
        cost: {type: integer}
        terms: {type: array, items: {$ref: '#/components/schemas/Term'}}
        roll: {type: [integer, 'null']}
        tokens: {type: integer}
        from_hand: {type: integer}
        hammers: {type: integer}
      required: [region, race, cost, terms, roll, tokens, from_hand, hammers]
    RegionConqueredEvent:
      description: 'The race moved `tokens` in: `from_hand` of them from its hand, the rest from the tray. It spent `hammers`.'
      type: object
      properties:
        type: {type: string, enum: [region_conquered]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RegionConquered'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RegionOccupied:
      description: The race moved in with no conquest, by the effect `source`. Tokens not `from_hand` came from the tray.
      type: object
      properties:
        region: {type: integer}
        race: {type: string}
        source: {type: string}
        tokens: {type: integer}
        from_hand: {type: integer}
      required: [region, race, source, tokens, from_hand]
    RegionOccupiedEvent:
      description: The race moved in with no conquest, by the effect `source`. Tokens not `from_hand` came from the tray.
      type: object
      properties:
        type: {type: string, enum: [region_occupied]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RegionOccupied'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RegionVacated:
      description: The race left the region. Its tokens went to its hand or the tray, and any `armour` there was discarded.
      type: object
      properties:
        region: {type: integer}
        race: {type: string}
        cause: {type: string, enum: [abandoned, conquered, emptied, removed, replaced]}
        to_hand: {type: integer}
        to_tray: {type: integer}
        armour: {type: integer}
      required: [region, race, cause, to_hand, to_tray, armour]
    RegionVacatedEvent:
      description: The race left the region. Its tokens went to its hand or the tray, and any `armour` there was discarded.
      type: object
      properties:
        type: {type: string, enum: [region_vacated]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RegionVacated'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Regroup:
      description: As a defender, put the tokens in hand back on the board.
      type: object
      properties:
        type: {description: Always `regroup`., type: string, enum: [regroup]}
        tokens:
          description: How many to add to each region. Leave it out for the default.
          type: [object, 'null']
          propertyNames: {pattern: '^[1-9][0-9]*$'}
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000}
      required: [type]
      additionalProperties: false
    RegroupAsked:
      description: Play waits for the seat to regroup this race.
      type: object
      properties: {race: {type: string}}
      required: [race]
    RegroupAskedEvent:
      description: Play waits for the seat to regroup this race.
      type: object
      properties:
        type: {type: string, enum: [regroup_asked]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RegroupAsked'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    RelicMoved:
      description: The relic now lies in the region.
      type: object
      properties: {relic: {type: string}, region: {type: integer}}
      required: [relic, region]
    RelicMovedEvent:
      description: The relic now lies in the region.
      type: object
      properties:
        type: {type: string, enum: [relic_moved]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/RelicMoved'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Resign:
      description: Play no more, and rank below all who stay.
      type: object
      properties: {type: {description: Always `resign`., type: string, enum: [resign]}}
      required: [type]
      additionalProperties: false
    Result:
      description: How a game came out. `standings` is best first; `decided_by` says what settled first place.
      type: object
      properties:
        winners: {type: array, items: {type: integer}}
        decided_by: {type: string, enum: [coins, resignation, shared, tokens]}
        standings: {type: array, items: {$ref: '#/components/schemas/Standing'}}
      required: [winners, decided_by, standings]
    RoundScore:
      description: A seat's round. `coins` is the sum of its `sources`; `total` is what the seat had after it, or null if
        hidden.
      type: object
      properties:
        round: {type: integer}
        sources: {type: array, items: {$ref: '#/components/schemas/SourceScore'}}
        coins: {type: integer}
        total: {type: [integer, 'null']}
      required: [round, sources, coins, total]
    Rulebook:
      description: All the cards. `sources` names the terms of a cost and the lines of a score that are not cards.
      type: object
      properties:
        revision: {type: integer}
        die: {type: array, items: {type: integer}}
        races: {type: array, items: {$ref: '#/components/schemas/RaceCard'}}
        powers: {type: array, items: {$ref: '#/components/schemas/PowerCard'}}
        relics: {type: array, items: {$ref: '#/components/schemas/Card'}}
        places: {type: array, items: {$ref: '#/components/schemas/Card'}}
        figures: {type: array, items: {$ref: '#/components/schemas/Card'}}
        terrains: {type: array, items: {$ref: '#/components/schemas/Named'}}
        sources: {type: array, items: {$ref: '#/components/schemas/Named'}}
      required: [revision, die, races, powers, relics, places, figures, terrains, sources]
    ScoreLine:
      description: Coins from one source. They come from the bank, unless `payer` names the seat that they are taken from.
      type: object
      properties:
        source: {type: string}
        coins: {type: integer}
        region: {type: integer}
        payer: {type: integer}
      required: [source, coins]
    ScoreTable:
      description: Every coin of a game by seat, round and source. Actions that were taken back are left out.
      type: object
      properties:
        version: {type: integer}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatScore'}}
      required: [version, seats]
    Seat:
      description: A seat. `coins` is null for all but its own player until the game ends. `timeouts` counts those in a row.
      type: object
      properties:
        seat: {type: integer}
        player: {type: [string, 'null']}
        name: {type: [string, 'null']}
        bot: {anyOf: [{type: string, enum: [greedy, random]}, {type: 'null'}]}
        reserved_for: {type: [string, 'null']}
        coins: {type: [integer, 'null']}
        marked: {type: array, items: {type: integer}}
        resigned: {type: boolean}
        timeouts: {type: integer}
        active: {anyOf: [{$ref: '#/components/schemas/Active'}, {type: 'null'}]}
        declined: {anyOf: [{$ref: '#/components/schemas/Declined'}, {type: 'null'}]}
      required: [seat, player, name, bot, reserved_for, coins, marked, resigned, timeouts, active, declined]
    SeatRequest:
      description: A request for a seat.
      type: object
      properties:
        last_cave_visit:
          description: When you were last in a cave or a cellar. The latest visit goes first.
          type: [string, 'null']
          format: date
        entropy:
          description: Any text, chosen after seeing the commitment. It goes into every draw.
          type: [string, 'null']
          maxLength: 256
        invite:
          description: From the host. A public game, or a reserved seat, needs none.
          type: [string, 'null']
          maxLength: 200
      additionalProperties: false
    SeatResigned:
      description: The seat plays no more.
      type: object
      properties: {}
      required: []
    SeatResignedEvent:
      description: The seat plays no more.
      type: object
      properties:
        type: {type: string, enum: [seat_resigned]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/SeatResigned'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    SeatScore:
      description: A seat's coins, round by round. Every `total` is null for all but its own player until the game has ended.
      type: object
      properties:
        seat: {type: integer}
        player: {type: [string, 'null']}
        rounds: {type: array, items: {$ref: '#/components/schemas/RoundScore'}}
        total: {type: [integer, 'null']}
      required: [seat, player, rounds, total]
    SeatSummary:
      description: Who has a seat, or whom it is reserved for.
      type: object
      properties:
        seat: {type: integer}
        player: {type: [string, 'null']}
        name: {type: [string, 'null']}
        bot: {anyOf: [{type: string, enum: [greedy, random]}, {type: 'null'}]}
        reserved_for: {type: [string, 'null']}
        resigned: {type: boolean}
      required: [seat, player, name, bot, reserved_for, resigned]
    Setup:
      description: Fixes what chance would decide. When a list runs out, chance takes over. It is visible to all.
      type: object
      properties:
        races:
          description: The first races drawn, in order.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        powers:
          description: The first powers drawn, in order.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        finds:
          description: The first finds drawn, in order.
          type: array
          maxItems: 30
          items: {description: An id., type: string, maxLength: 40, pattern: '^[a-z_]+$'}
        dice:
          description: The first rolls, in order.
          type: array
          maxItems: 500
          items: {description: A roll., type: integer, minimum: 0, maximum: 3}
        first_seat:
          description: Who starts; 0 by default. A position has its own.
          type: integer
          minimum: 0
          maximum: 1000000
        position: {anyOf: [{$ref: '#/components/schemas/Position'}, {type: 'null'}]}
      additionalProperties: false
    SignedUp:
      description: A new account. `token` and `recovery_code` are shown only now.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        lang: {type: string, enum: [en, es]}
        regroup: {type: string, enum: [ask, auto]}
        created_at: {type: string}
        token: {type: string}
        recovery_code: {type: string}
      required: [id, name, lang, regroup, created_at, token, recovery_code]
    Slot:
      description: A combo in the market. Taking it costs `slot` coins, and brings the `coins` on it and `tokens` tokens.
      type: object
      properties:
        slot: {type: integer}
        race: {type: string}
        power: {type: string}
        coins: {type: integer}
        tokens: {type: integer}
      required: [slot, race, power, coins, tokens]
    SourceScore:
      description: |-
        The `coins` that one source brought in a round, or took if they are negative, and the `regions` that earned them.

        `source` is `start`, `market_paid`, `market_collected`, `region`, `declined_region`, or the id of a card. `other_seat` is the seat that the coins came from or went to, or null for the bank and the market.
      type: object
      properties:
        source: {type: string}
        coins: {type: integer}
        regions: {type: array, items: {type: integer}}
        other_seat: {type: [integer, 'null']}
      required: [source, coins, regions, other_seat]
    Standing:
      description: A seat's final place. `tokens` counts its race tokens on the board, which break a tie.
      type: object
      properties:
        seat: {type: integer}
        player: {type: string}
        rank: {type: integer}
        coins: {type: integer}
        tokens: {type: integer}
        resigned: {type: boolean}
      required: [seat, player, rank, coins, tokens, resigned]
    StandingOrders:
      description: 'The caller''s standing order in a game: the one given for it, or else the one on their account.'
      type: object
      properties: {regroup: {type: string, enum: [ask, auto]}}
      required: [regroup]
    Story:
      description: 'A game in words, up to `version`: the set-up, a chapter for each turn, and the ending.'
      type: object
      properties:
        version: {type: integer}
        chapters: {type: array, items: {$ref: '#/components/schemas/Chapter'}}
      required: [version, chapters]
    StoryLine:
      description: What event `seq` says. `version` is the end of the command that it belongs to, where the game is whole.
      type: object
      properties:
        seq: {type: integer}
        version: {type: integer}
        seat: {type: [integer, 'null']}
        text: {type: string}
      required: [seq, version, seat, text]
    TableLaid:
      description: The coins, the monsters and whatever else the game starts with were put out.
      type: object
      properties: {position: {$ref: '#/components/schemas/Position'}}
      required: [position]
    TableLaidEvent:
      description: The coins, the monsters and whatever else the game starts with were put out.
      type: object
      properties:
        type: {type: string, enum: [table_laid]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TableLaid'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Term:
      description: One part of a conquest's cost. The amounts add up to the cost.
      type: object
      properties: {source: {type: string}, amount: {type: integer}}
      required: [source, amount]
    Token:
      description: A token, without its secret. The log names it by `id`.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        read_only: {type: boolean}
        created_at: {type: string}
      required: [id, name, read_only, created_at]
    TokenList:
      description: The caller's tokens, oldest first. `current` is the id of the one that made this request.
      type: object
      properties:
        tokens: {type: array, items: {$ref: '#/components/schemas/Token'}}
        current: {type: string}
        next: {type: 'null'}
      required: [tokens, current, next]
    TokenRequest:
      description: One more token.
      type: object
      properties:
        name: {description: To tell the token from your others., type: string, maxLength: 40}
        read_only: {description: Whether it can only read., type: boolean}
      additionalProperties: false
    TokenSacrificed:
      description: One of the race's several tokens in the region went to the tray.
      type: object
      properties: {region: {type: integer}, race: {type: string}}
      required: [region, race]
    TokenSacrificedEvent:
      description: One of the race's several tokens in the region went to the tray.
      type: object
      properties:
        type: {type: string, enum: [token_sacrificed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TokenSacrificed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    TurnScored:
      description: The seat gained the coins of every line.
      type: object
      properties:
        round: {type: integer}
        lines: {type: array, items: {$ref: '#/components/schemas/ScoreLine'}}
      required: [round, lines]
    TurnScoredEvent:
      description: The seat gained the coins of every line.
      type: object
      properties:
        type: {type: string, enum: [turn_scored]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TurnScored'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    TurnStarted:
      description: The seat's turn began.
      type: object
      properties:
        round: {type: integer}
        phase: {type: string, enum: [balrog, close, conquer, pick, redeploy, regroup]}
      required: [round, phase]
    TurnStartedEvent:
      description: The seat's turn began.
      type: object
      properties:
        type: {type: string, enum: [turn_started]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TurnStarted'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
    Undo:
      description: Take back your latest action of this turn. It never crosses a draw, a roll or somebody else's action.
      type: object
      properties: {type: {description: Always `undo`., type: string, enum: [undo]}}
      required: [type]
      additionalProperties: false
    Use:
      description: Aim an effect at a region.
      type: object
      properties:
        type: {description: Always `use`., type: string, enum: [use]}
        effect:
          description: '`ancient`, `reborn`, `balrog`, `queen`, `ghost`, `ring`, `scepter`, `bag:ring`, `bag:scepter` or `altar`.'
          type: string
          maxLength: 40
          pattern: ^[a-z_]+(:[a-z_]+)?$
        region: {description: Where., type: integer, minimum: 0, maximum: 1000000}
      required: [effect, region, type]
      additionalProperties: false
  examples:
    unreadable:
      description: The request cannot be read.
      value:
        type: /problems#unreadable
        title: The request cannot be read
        status: 400
        code: unreadable
        detail: The request cannot be read.
    unauthorized:
      description: A valid token is needed.
      value:
        type: /problems#unauthorized
        title: A valid token is needed
        status: 401
        code: unauthorized
        detail: A valid token is needed.
    wrong_recovery_code:
      description: The recovery code is wrong.
      value:
        type: /problems#wrong_recovery_code
        title: The recovery code is wrong
        status: 401
        code: wrong_recovery_code
        detail: The recovery code is wrong.
    read_only:
      description: The token is read-only.
      value:
        type: /problems#read_only
        title: The token is read-only
        status: 403
        code: read_only
        detail: The token is read-only.
    signup_closed:
      description: Sign-up needs a key.
      value:
        type: /problems#signup_closed
        title: Sign-up needs a key
        status: 403
        code: signup_closed
        detail: Sign-up needs a key.
    wrong_invite:
      description: The invite is missing or wrong.
      value:
        type: /problems#wrong_invite
        title: The invite is missing or wrong
        status: 403
        code: wrong_invite
        detail: The invite is missing or wrong.
    not_seated:
      description: The caller has no seat in the game.
      value:
        type: /problems#not_seated
        title: The caller has no seat in the game
        status: 403
        code: not_seated
        detail: The caller has no seat in the game.
    not_host:
      description: The caller is not the game's host.
      value:
        type: /problems#not_host
        title: The caller is not the game's host
        status: 403
        code: not_host
        detail: The caller is not the game's host.
    host_is_playing:
      description: A host who plays may not do this.
      value:
        type: /problems#host_is_playing
        title: A host who plays may not do this
        status: 403
        code: host_is_playing
        detail: A host who plays may not do this.
    not_found:
      description: There is nothing at this address.
      value:
        type: /problems#not_found
        title: There is nothing at this address
        status: 404
        code: not_found
        detail: There is nothing at this address.
    game_not_found:
      description: There is no such game.
      value:
        type: /problems#game_not_found
        title: There is no such game
        status: 404
        code: game_not_found
        detail: There is no such game.
    method_not_allowed:
      description: This address does not take that method.
      value:
        type: /problems#method_not_allowed
        title: This address does not take that method
        status: 405
        code: method_not_allowed
        detail: This address does not take that method.
    too_slow:
      description: The request came too slowly.
      value:
        type: /problems#too_slow
        title: The request came too slowly
        status: 408
        code: too_slow
        detail: The request came too slowly.
    not_started:
      description: The game has not started.
      value:
        type: /problems#not_started
        title: The game has not started
        status: 409
        code: not_started
        detail: The game has not started.
    already_started:
      description: The game has started.
      value:
        type: /problems#already_started
        title: The game has started
        status: 409
        code: already_started
        detail: The game has started.
    not_your_turn:
      description: The game is waiting for somebody else.
      value:
        type: /problems#not_your_turn
        title: The game is waiting for somebody else
        status: 409
        code: not_your_turn
        detail: The game is waiting for somebody else.
    game_moved:
      description: The game has moved on.
      value:
        type: /problems#game_moved
        title: The game has moved on
        status: 409
        code: game_moved
        detail: The game has moved on.
    game_full:
      description: The game has no seat for the caller.
      value:
        type: /problems#game_full
        title: The game has no seat for the caller
        status: 409
        code: game_full
        detail: The game has no seat for the caller.
    game_over:
      description: The game is over.
      value:
        type: /problems#game_over
        title: The game is over
        status: 409
        code: game_over
        detail: The game is over.
    not_finished:
      description: The game has not finished.
      value:
        type: /problems#not_finished
        title: The game has not finished
        status: 409
        code: not_finished
        detail: The game has not finished.
    already_seated:
      description: The player is already in the game.
      value:
        type: /problems#already_seated
        title: The player is already in the game
        status: 409
        code: already_seated
        detail: The player is already in the game.
    resigned:
      description: The seat has resigned.
      value:
        type: /problems#resigned
        title: The seat has resigned
        status: 409
        code: resigned
        detail: The seat has resigned.
    no_clock:
      description: The game has no clock.
      value:
        type: /problems#no_clock
        title: The game has no clock
        status: 409
        code: no_clock
        detail: The game has no clock.
    clock_paused:
      description: The clock is paused.
      value:
        type: /problems#clock_paused
        title: The clock is paused
        status: 409
        code: clock_paused
        detail: The clock is paused.
    clock_not_paused:
      description: The clock is not paused.
      value:
        type: /problems#clock_not_paused
        title: The clock is not paused
        status: 409
        code: clock_not_paused
        detail: The clock is not paused.
    not_due:
      description: It is not yet time for that.
      value:
        type: /problems#not_due
        title: It is not yet time for that
        status: 409
        code: not_due
        detail: It is not yet time for that.
    quota_reached:
      description: A quota has been reached.
      value:
        type: /problems#quota_reached
        title: A quota has been reached
        status: 409
        code: quota_reached
        detail: A quota has been reached.
    too_large:
      description: The request is too large.
      value:
        type: /problems#too_large
        title: The request is too large
        status: 413
        code: too_large
        detail: The request is too large.
    unsupported_type:
      description: The body has a type that is not read here.
      value:
        type: /problems#unsupported_type
        title: The body has a type that is not read here
        status: 415
        code: unsupported_type
        detail: The body has a type that is not read here.
    invalid:
      description: A field is missing, unknown or wrong.
      value:
        type: /problems#invalid
        title: A field is missing, unknown or wrong
        status: 422
        code: invalid
        detail: A field is missing, unknown or wrong.
    key_reused:
      description: The idempotency key was used with another body.
      value:
        type: /problems#key_reused
        title: The idempotency key was used with another body
        status: 422
        code: key_reused
        detail: The idempotency key was used with another body.
    bad_setup:
      description: The rules could not hold this setup.
      value:
        type: /problems#bad_setup
        title: The rules could not hold this setup
        status: 422
        code: bad_setup
        detail: The rules could not hold this setup.
    bad_command:
      description: The typed turn has a mistake.
      value:
        type: /problems#bad_command
        title: The typed turn has a mistake
        status: 422
        code: bad_command
        detail: The typed turn has a mistake.
    no_such_region:
      description: The board has no such region.
      value:
        type: /problems#no_such_region
        title: The board has no such region
        status: 422
        code: no_such_region
        detail: The board has no such region.
    no_such_slot:
      description: The market has no such slot.
      value:
        type: /problems#no_such_slot
        title: The market has no such slot
        status: 422
        code: no_such_slot
        detail: The market has no such slot.
    wrong_phase:
      description: The action does not belong to this phase.
      value:
        type: /problems#wrong_phase
        title: The action does not belong to this phase
        status: 422
        code: wrong_phase
        detail: The action does not belong to this phase.
    too_late:
      description: It is too late in the turn for that.
      value:
        type: /problems#too_late
        title: It is too late in the turn for that
        status: 422
        code: too_late
        detail: It is too late in the turn for that.
    not_enough_coins:
      description: The seat has too few coins.
      value:
        type: /problems#not_enough_coins
        title: The seat has too few coins
        status: 422
        code: not_enough_coins
        detail: The seat has too few coins.
    not_enough_tokens:
      description: The race has too few tokens.
      value:
        type: /problems#not_enough_tokens
        title: The race has too few tokens
        status: 422
        code: not_enough_tokens
        detail: The race has too few tokens.
    empty_hand:
      description: The race has no token in hand.
      value:
        type: /problems#empty_hand
        title: The race has no token in hand
        status: 422
        code: empty_hand
        detail: The race has no token in hand.
    bad_pick_option:
      description: The pick's options do not suit the race.
      value:
        type: /problems#bad_pick_option
        title: The pick's options do not suit the race
        status: 422
        code: bad_pick_option
        detail: The pick's options do not suit the race.
    chasm:
      description: The region is a chasm.
      value:
        type: /problems#chasm
        title: The region is a chasm
        status: 422
        code: chasm
        detail: The region is a chasm.
    own_region:
      description: The race already occupies the region.
      value:
        type: /problems#own_region
        title: The race already occupies the region
        status: 422
        code: own_region
        detail: The race already occupies the region.
    not_your_region:
      description: The race does not occupy the region.
      value:
        type: /problems#not_your_region
        title: The race does not occupy the region
        status: 422
        code: not_your_region
        detail: The race does not occupy the region.
    immune:
      description: The region is immune.
      value:
        type: /problems#immune
        title: The region is immune
        status: 422
        code: immune
        detail: The region is immune.
    out_of_reach:
      description: The region is out of reach.
      value:
        type: /problems#out_of_reach
        title: The region is out of reach
        status: 422
        code: out_of_reach
        detail: The region is out of reach.
    roll_not_allowed:
      description: The die cannot be rolled for this.
      value:
        type: /problems#roll_not_allowed
        title: The die cannot be rolled for this
        status: 422
        code: roll_not_allowed
        detail: The die cannot be rolled for this.
    help_shut_out:
      description: The defender allows no help.
      value:
        type: /problems#help_shut_out
        title: The defender allows no help
        status: 422
        code: help_shut_out
        detail: The defender allows no help.
    helps_clash:
      description: The helps cannot be combined.
      value:
        type: /problems#helps_clash
        title: The helps cannot be combined
        status: 422
        code: helps_clash
        detail: The helps cannot be combined.
    no_substitution:
      description: The region cannot be taken by substitution.
      value:
        type: /problems#no_substitution
        title: The region cannot be taken by substitution
        status: 422
        code: no_substitution
        detail: The region cannot be taken by substitution.
    effect_not_held:
      description: The seat does not have that effect.
      value:
        type: /problems#effect_not_held
        title: The seat does not have that effect
        status: 422
        code: effect_not_held
        detail: The seat does not have that effect.
    already_used:
      description: The effect is spent for this turn.
      value:
        type: /problems#already_used
        title: The effect is spent for this turn
        status: 422
        code: already_used
        detail: The effect is spent for this turn.
    bad_target:
      description: The effect cannot be aimed there.
      value:
        type: /problems#bad_target
        title: The effect cannot be aimed there
        status: 422
        code: bad_target
        detail: The effect cannot be aimed there.
    bad_layout:
      description: The layout is not allowed.
      value:
        type: /problems#bad_layout
        title: The layout is not allowed
        status: 422
        code: bad_layout
        detail: The layout is not allowed.
    nothing_to_undo:
      description: There is nothing to undo.
      value:
        type: /problems#nothing_to_undo
        title: There is nothing to undo
        status: 422
        code: nothing_to_undo
        detail: There is nothing to undo.
    undo_limit:
      description: The turn's undos are used up.
      value:
        type: /problems#undo_limit
        title: The turn's undos are used up
        status: 422
        code: undo_limit
        detail: The turn's undos are used up.
    rate_limited:
      description: Too many requests.
      value:
        type: /problems#rate_limited
        title: Too many requests
        status: 429
        code: rate_limited
        detail: Too many requests.
    game_corrupt:
      description: The game's stored log is damaged.
      value:
        type: /problems#game_corrupt
        title: The game's stored log is damaged
        status: 500
        code: game_corrupt
        detail: The game's stored log is damaged.
    internal_error:
      description: The server made a mistake.
      value:
        type: /problems#internal_error
        title: The server made a mistake
        status: 500
        code: internal_error
        detail: The server made a mistake.
    storage_unavailable:
      description: Storage is unavailable.
      value:
        type: /problems#storage_unavailable
        title: Storage is unavailable
        status: 503
        code: storage_unavailable
        detail: Storage is unavailable.
    too_many_streams:
      description: Too many clients are waiting.
      value:
        type: /problems#too_many_streams
        title: Too many clients are waiting
        status: 503
        code: too_many_streams
        detail: Too many clients are waiting.
