openapi: 3.1.0
info:
  description: 'An unofficial referee for Small World Underground. Every action is an event in a hash-chained log that anyone
    can check.


    Seats count from 0. Send a token as `Authorization: Bearer TOKEN`. Texts come in English or Spanish, by

    `Accept-Language` or else the player''s `lang`. Every error is `application/problem+json`, with a stable `code`.


    Later releases may add routes, fields, event types, problem codes and enum values: ignore those that you do not know.

    '
  title: Underground
  version: 1.0.0
tags:
- name: players
  description: Accounts and tokens.
- name: games
  description: Making, joining, reading and hosting games.
- name: lists
  description: Lists of games, newest first.
- name: moves
  description: 'Playing: the legal actions, making a move, and trying one out.'
- name: events
  description: A game's events, as they are stored and as they happen.
- name: audit
  description: Checking and retelling a game.
- name: reference
  description: The boards and the cards.
- name: operations
  description: Health and metrics.
paths:
  /v1/players:
    post:
      summary: Sign up
      description: 'Makes an account, with its first token. Keep the recovery code: it is the only way back if every token
        is lost.'
      tags:
      - players
      operationId: sign_up
      security: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                signup_closed:
                  $ref: '#/components/examples/signup_closed'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
  /v1/me:
    get:
      summary: Get your account
      description: The player whom the token belongs to.
      tags:
      - players
      operationId: get_me
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    patch:
      summary: Change your account
      description: Fields that are left out stay as they are.
      tags:
      - players
      operationId: change_me
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChanges'
    delete:
      summary: Delete your account
      description: Your name, address, hooks and tokens go. You resign the games that you are playing and leave your lobbies;
        those that you host are cancelled. Your games keep only your id, and still verify.
      tags:
      - players
      operationId: delete_me
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/me/tokens:
    get:
      summary: List your tokens
      description: Their secrets are stored only as hashes, so they cannot be shown.
      tags:
      - players
      operationId: list_tokens
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenList'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    post:
      summary: Make a token
      description: 'Give each device or program its own: a game''s log records which one sent each move.'
      tags:
      - players
      operationId: create_token
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                quota_reached:
                  $ref: '#/components/examples/quota_reached'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
  /v1/me/tokens/{token_id}:
    delete:
      summary: Revoke a token
      description: It stops working at once, on every process.
      tags:
      - players
      operationId: revoke_token
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: token_id
      description: The token's id, which is not its secret.
      example: p5wc2hr7ne
      required: true
      schema:
        type: string
        minLength: 1
  /v1/tokens:
    post:
      summary: Get a token with the recovery code
      description: For another device, or when every token is lost. If you have all the tokens that you may, the oldest is
        revoked.
      tags:
      - players
      operationId: recover
      security: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                wrong_recovery_code:
                  $ref: '#/components/examples/wrong_recovery_code'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recovery'
  /v1/games:
    post:
      summary: Create a game
      description: It starts when its last seat fills. Share the answer's `invite_url` or `invite` with the other players.
        With `setup` it is an arranged game; with `fork`, an arranged game that starts from a turn of a finished one.
      tags:
      - games
      operationId: create_game
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_finished:
                  $ref: '#/components/examples/not_finished'
                quota_reached:
                  $ref: '#/components/examples/quota_reached'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                key_reused:
                  $ref: '#/components/examples/key_reused'
                bad_setup:
                  $ref: '#/components/examples/bad_setup'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'Makes the request safe to repeat for 7 days: the same key and body get the first outcome.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
    get:
      summary: List the public games
      description: '`?status=lobby` gives those that can be joined.'
      tags:
      - lists
      operationId: list_public_games
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: status
        description: Only games with this status.
        schema:
          type: string
          enum:
          - lobby
          - playing
          - scoring
          - finished
          - cancelled
        required: false
      - in: query
        name: label
        description: Only games with this label.
        schema:
          type: string
          maxLength: 100
        required: false
      - in: query
        name: waiting
        description: 'Only games that are waiting: for you in your own list, for anyone in the public one.'
        schema:
          type: boolean
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          maxLength: 64
          pattern: ^\d{14}-[a-z2-7]{20}$
        required: false
      - in: query
        name: limit
        description: The most games on a page; 200 by default. Above 1000 counts as 1000.
        schema:
          type: integer
          minimum: 1
        required: false
  /v1/games/{game_id}:
    get:
      summary: Get a game
      description: Anyone who has the id may watch. With a token, a player also sees their own coins.
      tags:
      - games
      operationId: get_game
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
            text/plain:
              schema:
                type: string
                description: The game for a terminal or a mail, 80 columns wide.
        '304':
          description: The ETag still holds.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: version
        description: The game as it was after this many events.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      - in: header
        name: If-None-Match
        description: An ETag from an earlier answer.
        schema:
          type: string
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/seats:
    post:
      summary: Join a game
      description: You get the seat reserved for you, or else the next free one.
      tags:
      - games
      operationId: join_game
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
                wrong_invite:
                  $ref: '#/components/examples/wrong_invite'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_full:
                  $ref: '#/components/examples/game_full'
                game_over:
                  $ref: '#/components/examples/game_over'
                already_seated:
                  $ref: '#/components/examples/already_seated'
                quota_reached:
                  $ref: '#/components/examples/quota_reached'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                key_reused:
                  $ref: '#/components/examples/key_reused'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'Makes the request safe to repeat for 7 days: the same key and body get the first outcome.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatRequest'
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/seats/me:
    delete:
      summary: Leave a lobby
      description: A host who leaves is still the host.
      tags:
      - games
      operationId: leave_game
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_started:
                  $ref: '#/components/examples/already_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/host:
    post:
      summary: Give a host's command
      description: Each is logged, with who gave it.
      tags:
      - games
      operationId: direct_game
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
                not_host:
                  $ref: '#/components/examples/not_host'
                host_is_playing:
                  $ref: '#/components/examples/host_is_playing'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
                already_seated:
                  $ref: '#/components/examples/already_seated'
                resigned:
                  $ref: '#/components/examples/resigned'
                no_clock:
                  $ref: '#/components/examples/no_clock'
                clock_paused:
                  $ref: '#/components/examples/clock_paused'
                clock_not_paused:
                  $ref: '#/components/examples/clock_not_paused'
                quota_reached:
                  $ref: '#/components/examples/quota_reached'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                key_reused:
                  $ref: '#/components/examples/key_reused'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'Makes the request safe to repeat for 7 days: the same key and body get the first outcome.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HostCommand'
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/orders:
    get:
      summary: Get your standing order
      description: Nobody else can see it.
      tags:
      - games
      operationId: get_orders
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingOrders'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
    put:
      summary: Give a standing order
      description: '`auto` also answers a regroup that the game is waiting for now.'
      tags:
      - games
      operationId: give_orders
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingOrders'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Orders'
  /v1/me/games:
    get:
      summary: List your games
      description: Those that you play, host or have a seat reserved in. `?waiting=true&wait=60` answers as soon as it is
        your turn in any game; `?label=…&status=finished` gives a league's results.
      tags:
      - lists
      operationId: list_my_games
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
                too_many_streams:
                  $ref: '#/components/examples/too_many_streams'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: status
        description: Only games with this status.
        schema:
          type: string
          enum:
          - lobby
          - playing
          - scoring
          - finished
          - cancelled
        required: false
      - in: query
        name: label
        description: Only games with this label.
        schema:
          type: string
          maxLength: 100
        required: false
      - in: query
        name: waiting
        description: 'Only games that are waiting: for you in your own list, for anyone in the public one.'
        schema:
          type: boolean
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          maxLength: 64
          pattern: ^\d{14}-[a-z2-7]{20}$
        required: false
      - in: query
        name: limit
        description: The most games on a page; 200 by default. Above 1000 counts as 1000.
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: wait
        description: If there is nothing to answer with, wait up to this many seconds for it. Above 60 counts as 60.
        schema:
          type: integer
          minimum: 0
        required: false
  /v1/games/{game_id}/actions:
    get:
      summary: List what you may do now
      description: Every listed action is accepted, and every accepted one is listed, layouts aside. A watcher's lists are
        empty.
      tags:
      - moves
      operationId: get_legal_actions
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalActions'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
    post:
      summary: Make a move
      description: 'Send one action, a batch, or a typed turn such as `pick 2; conquer 4 9; roll 8; end`. If an action is
        refused, nothing is stored and the answer is the problem, unless a roll or a find came before it: those always stand.'
      tags:
      - moves
      operationId: make_move
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
            text/plain:
              schema:
                type: string
                description: The game afterwards, as text, under any refusal.
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                read_only:
                  $ref: '#/components/examples/read_only'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                game_moved:
                  $ref: '#/components/examples/game_moved'
                game_over:
                  $ref: '#/components/examples/game_over'
                resigned:
                  $ref: '#/components/examples/resigned'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                key_reused:
                  $ref: '#/components/examples/key_reused'
                bad_command:
                  $ref: '#/components/examples/bad_command'
                no_such_region:
                  $ref: '#/components/examples/no_such_region'
                no_such_slot:
                  $ref: '#/components/examples/no_such_slot'
                wrong_phase:
                  $ref: '#/components/examples/wrong_phase'
                too_late:
                  $ref: '#/components/examples/too_late'
                not_enough_coins:
                  $ref: '#/components/examples/not_enough_coins'
                not_enough_tokens:
                  $ref: '#/components/examples/not_enough_tokens'
                empty_hand:
                  $ref: '#/components/examples/empty_hand'
                bad_pick_option:
                  $ref: '#/components/examples/bad_pick_option'
                chasm:
                  $ref: '#/components/examples/chasm'
                own_region:
                  $ref: '#/components/examples/own_region'
                not_your_region:
                  $ref: '#/components/examples/not_your_region'
                immune:
                  $ref: '#/components/examples/immune'
                out_of_reach:
                  $ref: '#/components/examples/out_of_reach'
                roll_not_allowed:
                  $ref: '#/components/examples/roll_not_allowed'
                help_shut_out:
                  $ref: '#/components/examples/help_shut_out'
                helps_clash:
                  $ref: '#/components/examples/helps_clash'
                no_substitution:
                  $ref: '#/components/examples/no_substitution'
                effect_not_held:
                  $ref: '#/components/examples/effect_not_held'
                already_used:
                  $ref: '#/components/examples/already_used'
                bad_target:
                  $ref: '#/components/examples/bad_target'
                bad_layout:
                  $ref: '#/components/examples/bad_layout'
                nothing_to_undo:
                  $ref: '#/components/examples/nothing_to_undo'
                undo_limit:
                  $ref: '#/components/examples/undo_limit'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: version
        description: Act only if the game still has this version.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: round
        description: Act only if it is still this round, so that a move that a timeout has overtaken does not land in your
          next turn.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: header
        name: Idempotency-Key
        description: 'Makes the request safe to repeat for 7 days: the same key and body get the first outcome.'
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves the events and the game out of the answer.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Batch'
              - $ref: '#/components/schemas/Action'
          text/plain:
            schema:
              type: string
            example: pick 2; conquer 4 9; roll 8; end
  /v1/games/{game_id}/preview:
    post:
      summary: Try a move
      description: Like making it, but nothing is stored. Rolls and draws are made up, and say nothing about the real ones.
      tags:
      - moves
      operationId: preview_move
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
            text/plain:
              schema:
                type: string
                description: The move told step by step, with what it would cost and score.
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unreadable:
                  $ref: '#/components/examples/unreadable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_slow:
                  $ref: '#/components/examples/too_slow'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                game_moved:
                  $ref: '#/components/examples/game_moved'
                game_over:
                  $ref: '#/components/examples/game_over'
                resigned:
                  $ref: '#/components/examples/resigned'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_type:
                  $ref: '#/components/examples/unsupported_type'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                bad_command:
                  $ref: '#/components/examples/bad_command'
                no_such_region:
                  $ref: '#/components/examples/no_such_region'
                no_such_slot:
                  $ref: '#/components/examples/no_such_slot'
                wrong_phase:
                  $ref: '#/components/examples/wrong_phase'
                too_late:
                  $ref: '#/components/examples/too_late'
                not_enough_coins:
                  $ref: '#/components/examples/not_enough_coins'
                not_enough_tokens:
                  $ref: '#/components/examples/not_enough_tokens'
                empty_hand:
                  $ref: '#/components/examples/empty_hand'
                bad_pick_option:
                  $ref: '#/components/examples/bad_pick_option'
                chasm:
                  $ref: '#/components/examples/chasm'
                own_region:
                  $ref: '#/components/examples/own_region'
                not_your_region:
                  $ref: '#/components/examples/not_your_region'
                immune:
                  $ref: '#/components/examples/immune'
                out_of_reach:
                  $ref: '#/components/examples/out_of_reach'
                roll_not_allowed:
                  $ref: '#/components/examples/roll_not_allowed'
                help_shut_out:
                  $ref: '#/components/examples/help_shut_out'
                helps_clash:
                  $ref: '#/components/examples/helps_clash'
                no_substitution:
                  $ref: '#/components/examples/no_substitution'
                effect_not_held:
                  $ref: '#/components/examples/effect_not_held'
                already_used:
                  $ref: '#/components/examples/already_used'
                bad_target:
                  $ref: '#/components/examples/bad_target'
                bad_layout:
                  $ref: '#/components/examples/bad_layout'
                nothing_to_undo:
                  $ref: '#/components/examples/nothing_to_undo'
                undo_limit:
                  $ref: '#/components/examples/undo_limit'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: version
        description: Act only if the game still has this version.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: round
        description: Act only if it is still this round, so that a move that a timeout has overtaken does not land in your
          next turn.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Batch'
              - $ref: '#/components/schemas/Action'
          text/plain:
            schema:
              type: string
            example: pick 2; conquer 4 9; roll 8; end
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/events:
    get:
      summary: Get or follow a game's events
      description: They are the same for every caller. A stream ends after the game's last event.
      tags:
      - events
      operationId: get_events
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
            text/event-stream:
              schema:
                type: string
                description: A live stream. Each message's `id` is a `seq`, and its `data` is that event.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
                too_many_streams:
                  $ref: '#/components/examples/too_many_streams'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: after
        description: Give the events after this `seq`; 0 by default.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before. It overrides `after`.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: limit
        description: The most events on a page. Above 10000 counts as 10000.
        schema:
          type: integer
          minimum: 1
        required: false
      - in: query
        name: wait
        description: If there is nothing to answer with, wait up to this many seconds for it. Above 60 counts as 60.
        schema:
          type: integer
          minimum: 0
        required: false
      - in: header
        name: Last-Event-ID
        description: 'For a stream: go on after the message with this id.'
        schema:
          type: string
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/events:
    get:
      summary: Get or follow the events of many games
      description: Each game has its own cursor. To resume a stream, send the same `games` with `Last-Event-ID`. It ends when
        they all have ended.
      tags:
      - events
      operationId: follow_games
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
            text/event-stream:
              schema:
                type: string
                description: A live stream. Each message's `data` is a GameEvent, and its `id` holds every cursor.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
                too_many_streams:
                  $ref: '#/components/examples/too_many_streams'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: query
        name: games
        description: Up to 250 games, with commas between. Each is `ID`, or `ID:AFTER` to start after that `seq`.
        schema:
          type: string
          maxLength: 8000
          pattern: ^[a-z2-7]{20}(:\d{1,6})?(,[a-z2-7]{20}(:\d{1,6})?)*$
        required: true
      - in: query
        name: wait
        description: If there is nothing to answer with, wait up to this many seconds for it. Above 60 counts as 60.
        schema:
          type: integer
          minimum: 0
        required: false
      - in: header
        name: Last-Event-ID
        description: 'For a stream: go on after the message with this id.'
        schema:
          type: string
  /v1/keys:
    get:
      summary: List the signing keys
      description: Retired ones too, so that old receipts stay checkable.
      tags:
      - audit
      operationId: list_keys
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyList'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /v1/games/{game_id}/export:
    get:
      summary: Export a game
      description: One file for `underground verify` and `underground replay`, which need no server.
      tags:
      - audit
      operationId: export_game
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/story:
    get:
      summary: Get a game's story
      description: The game told turn by turn, as `underground replay` tells it.
      tags:
      - audit
      operationId: get_story
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Story'
            text/plain:
              schema:
                type: string
                description: The same, as text.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/scores:
    get:
      summary: Get a game's score table
      description: Every coin, by seat, round and source. Other seats' totals show once the game has ended.
      tags:
      - audit
      operationId: get_scores
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreTable'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
                game_not_found:
                  $ref: '#/components/examples/game_not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_corrupt:
                  $ref: '#/components/examples/game_corrupt'
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
    parameters:
    - in: path
      name: game_id
      description: The game's id.
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
      schema:
        type: string
        minLength: 1
  /v1/boards/{seats}:
    get:
      summary: Get a board
      description: Its regions, with their terrain, neighbours and outlines.
      tags:
      - reference
      operationId: get_board
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawnBoard'
        '304':
          description: The ETag still holds.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: header
        name: If-None-Match
        description: An ETag from an earlier answer.
        schema:
          type: string
    parameters:
    - in: path
      name: seats
      description: The number of seats, from 2 to 5.
      example: '2'
      required: true
      schema:
        type: string
        minLength: 1
  /v1/rules:
    get:
      summary: Get the cards
      description: Every race, power, relic, place and figure, with its numbers and its text.
      tags:
      - reference
      operationId: get_rules
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulebook'
        '304':
          description: The ETag still holds.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
      parameters:
      - in: header
        name: If-None-Match
        description: An ETag from an earlier answer.
        schema:
          type: string
  /health:
    get:
      summary: Check the server
      description: '200 when it can store moves, and 503 when it cannot: the check makes a real write.'
      tags:
      - operations
      operationId: get_health
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
  /metrics:
    get:
      summary: Get the metrics
      description: Totals for all the processes that share this store, so scrape only one of them.
      tags:
      - operations
      operationId: get_metrics
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
                description: Prometheus's text format.
        '500':
          description: Internal Server Error
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                storage_unavailable:
                  $ref: '#/components/examples/storage_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
components:
  schemas:
    Abandon:
      type: object
      properties:
        type:
          description: Always `abandon`.
          type: string
          enum:
          - abandon
        region:
          description: One of the active race's regions.
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - region
      - type
      additionalProperties: false
      description: Take a region's tokens back in hand, before the turn's first attack.
    Action:
      oneOf:
      - $ref: '#/components/schemas/Pick'
      - $ref: '#/components/schemas/Abandon'
      - $ref: '#/components/schemas/Conquer'
      - $ref: '#/components/schemas/Use'
      - $ref: '#/components/schemas/Decline'
      - $ref: '#/components/schemas/Redeploy'
      - $ref: '#/components/schemas/EndTurn'
      - $ref: '#/components/schemas/Regroup'
      - $ref: '#/components/schemas/Undo'
      - $ref: '#/components/schemas/Resign'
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
      description: Something that a seat does.
    ActionTaken:
      description: An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Action'
        by:
          enum:
          - bot
          - clock
          - host
          - orders
          - player
          type: string
        token:
          anyOf:
          - type: string
          - type: 'null'
        rules:
          type: integer
      required:
      - action
      - by
      - token
      - rules
    ActionTakenEvent:
      type: object
      properties:
        type:
          enum:
          - action_taken
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ActionTaken'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.
    ActionUndone:
      description: '`action` was taken back: the table is again as it was just before the event numbered `seq`.'
      type: object
      properties:
        seq:
          type: integer
        action:
          $ref: '#/components/schemas/Action'
      required:
      - seq
      - action
    ActionUndoneEvent:
      type: object
      properties:
        type:
          enum:
          - action_undone
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ActionUndone'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: '`action` was taken back: the table is again as it was just before the event numbered `seq`.'
    Active:
      description: A seat's active race. `hammers` counts all that it owns, spent this turn or not.
      type: object
      properties:
        race:
          type: string
        power:
          anyOf:
          - type: string
          - type: 'null'
        hand:
          type: integer
        hammers:
          type: integer
      required:
      - race
      - power
      - hand
      - hammers
    ArmourPlaced:
      description: This much new armour was added to each of these regions.
      type: object
      properties:
        armour:
          type: object
          additionalProperties:
            type: integer
      required:
      - armour
    ArmourPlacedEvent:
      type: object
      properties:
        type:
          enum:
          - armour_placed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ArmourPlaced'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: This much new armour was added to each of these regions.
    ArrangedRace:
      type: object
      properties:
        race:
          description: The race.
          type: string
          maxLength: 40
          pattern: ^[a-z_]+$
        power:
          description: Its power.
          type:
          - string
          - 'null'
          maxLength: 40
          pattern: ^[a-z_]+$
        hand:
          description: Its tokens in hand.
          type: integer
          minimum: 0
          maximum: 1000000
        hammers:
          description: Its hammers.
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - race
      description: A seat's active or declined race.
    ArrangedRegion:
      type: object
      properties:
        id:
          description: The region.
          type: integer
          minimum: 0
          maximum: 1000000
        race:
          description: The race that occupies it.
          type:
          - string
          - 'null'
          maxLength: 40
          pattern: ^[a-z_]+$
        tokens:
          description: That race's tokens.
          type: integer
          minimum: 0
          maximum: 1000000
        monsters:
          description: Its monsters.
          type: integer
          minimum: 0
          maximum: 100
        armour:
          description: Its armour.
          type: integer
          minimum: 0
          maximum: 1000000
        finds:
          type: array
          description: Its places and relics.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
        figures:
          type: array
          description: Its figures.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
      required:
      - id
      description: What lies in a region.
    ArrangedSeat:
      type: object
      properties:
        coins:
          description: 5 by default. A fetched game hides the others' coins, so fill them in.
          type: integer
          minimum: 0
          maximum: 1000000
        active:
          anyOf:
          - $ref: '#/components/schemas/ArrangedRace'
          - type: 'null'
        declined:
          anyOf:
          - $ref: '#/components/schemas/ArrangedRace'
          - type: 'null'
        marked:
          type: array
          description: The seats that it has marked for revenge.
          maxItems: 5
          items:
            description: A seat.
            type: integer
            minimum: 0
            maximum: 1000000
        resigned:
          description: Whether it has resigned.
          type: boolean
      description: A seat. One that is left out has 5 coins and no race.
    Batch:
      type: object
      properties:
        actions:
          type: array
          description: They can make a whole turn.
          maxItems: 100
          minItems: 1
          items:
            $ref: '#/components/schemas/Action'
        version:
          description: Act only if the game still has this version.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        round:
          description: Act only if it is still this round, so that a move that a timeout has overtaken does not land in your
            next turn.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
      required:
      - actions
      additionalProperties: false
      description: Actions to apply in order, as one append. If one is refused, only those up to the last roll or find stand.
    Board:
      description: All that the rules read of a board. Each game keeps its own copy, in its first event.
      type: object
      properties:
        players:
          type: integer
        turns:
          type: integer
        regions:
          type: array
          items:
            $ref: '#/components/schemas/BoardRegion'
      required:
      - players
      - turns
      - regions
    BoardRegion:
      description: All that the rules read of a region. `monster` and `volcano` are the symbols printed on it.
      type: object
      properties:
        id:
          type: integer
        terrain:
          enum:
          - chasm
          - crystal
          - mine
          - mountain
          - mud
          - mushroom
          - river
          type: string
        edge:
          type: boolean
        monster:
          type: boolean
        volcano:
          type: boolean
        neighbours:
          type: array
          items:
            type: integer
      required:
      - id
      - terrain
      - edge
      - monster
      - volcano
      - neighbours
    Card:
      description: A card or a figure. `rule` is the section of the rules that has it in full.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        text:
          type: string
        rule:
          type: string
      required:
      - id
      - name
      - text
      - rule
    ChanceDrawn:
      description: Draw number `n` gave `result`, one of `options`. An `arranged` result came from the setup, not the secret.
      type: object
      properties:
        n:
          type: integer
        purpose:
          enum:
          - die
          - find
          - first_seat
          - power
          - race
          type: string
        options:
          type: array
          items:
            anyOf:
            - type: integer
            - type: string
        result:
          anyOf:
          - type: integer
          - type: string
        arranged:
          type: boolean
      required:
      - n
      - purpose
      - options
      - result
      - arranged
    ChanceDrawnEvent:
      type: object
      properties:
        type:
          enum:
          - chance_drawn
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ChanceDrawn'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: Draw number `n` gave `result`, one of `options`. An `arranged` result came from the setup, not the secret.
    Chapter:
      description: 'One turn, or else the set-up or the ending, which have no `round` and no `seat`.


        `start` is the version at which the turn is ready for its first action, and `end` is its last event.'
      type: object
      properties:
        round:
          anyOf:
          - type: integer
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        title:
          type: string
        start:
          type: integer
        end:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/StoryLine'
      required:
      - round
      - seat
      - title
      - start
      - end
      - lines
    ClockExpired:
      description: The seat ran out of time, for the `timeouts`-th time in a row.
      type: object
      properties:
        timeouts:
          type: integer
      required:
      - timeouts
    ClockExpiredEvent:
      type: object
      properties:
        type:
          enum:
          - clock_expired
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ClockExpired'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The seat ran out of time, for the `timeouts`-th time in a row.
    ClockExtended:
      description: The server was away for this long during the current wait, and gives the time back.
      type: object
      properties:
        milliseconds:
          type: integer
      required:
      - milliseconds
    ClockExtendedEvent:
      type: object
      properties:
        type:
          enum:
          - clock_extended
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ClockExtended'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The server was away for this long during the current wait, and gives the time back.
    ClockPaused:
      description: The clock stands still. `left_ms` is what the current wait still has; null means all of its time.
      type: object
      properties:
        left_ms:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - left_ms
    ClockPausedEvent:
      type: object
      properties:
        type:
          enum:
          - clock_paused
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ClockPaused'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The clock stands still. `left_ms` is what the current wait still has; null means all of its time.
    ClockResumed:
      description: The pause is over.
      type: object
      properties: {}
      required: []
    ClockResumedEvent:
      type: object
      properties:
        type:
          enum:
          - clock_resumed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ClockResumed'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The pause is over.
    ClockSet:
      description: The current turn or regroup must be over by `deadline`.
      type: object
      properties:
        since:
          type: string
        deadline:
          type: string
      required:
      - since
      - deadline
    ClockSetEvent:
      type: object
      properties:
        type:
          enum:
          - clock_set
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ClockSet'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The current turn or regroup must be over by `deadline`.
    CoinsPaid:
      description: 'The seat was paid outside scoring, for losing `region`: by the seat `payer`, or by the bank if that is
        null.'
      type: object
      properties:
        source:
          type: string
        coins:
          type: integer
        region:
          type: integer
        payer:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - source
      - coins
      - region
      - payer
    CoinsPaidEvent:
      type: object
      properties:
        type:
          enum:
          - coins_paid
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/CoinsPaid'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: 'The seat was paid outside scoring, for losing `region`: by the seat `payer`, or by the bank if that is
        null.'
    CoinsPromised:
      description: These lines will be part of this turn's score. No coin moves yet.
      type: object
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScoreLine'
      required:
      - lines
    CoinsPromisedEvent:
      type: object
      properties:
        type:
          enum:
          - coins_promised
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/CoinsPromised'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: These lines will be part of this turn's score. No coin moves yet.
    Combo:
      type: object
      properties:
        slot:
          description: Its slot; by default, its place in the list.
          type: integer
          minimum: 0
          maximum: 1000000
        race:
          description: The race.
          type: string
          maxLength: 40
          pattern: ^[a-z_]+$
        power:
          description: The power.
          type: string
          maxLength: 40
          pattern: ^[a-z_]+$
        coins:
          description: The coins that lie on it.
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - power
      - race
      description: A combo in the market.
    ComboOffered:
      description: A combo filled the last slot of the market.
      type: object
      properties:
        race:
          type: string
        power:
          type: string
      required:
      - race
      - power
    ComboOfferedEvent:
      type: object
      properties:
        type:
          enum:
          - combo_offered
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ComboOffered'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: A combo filled the last slot of the market.
    ComboPicked:
      description: The seat `paid` a coin onto each of that many slots from the top, and `collected` those on the combo it
        took.
      type: object
      properties:
        slot:
          type: integer
        race:
          type: string
        power:
          type: string
        tokens:
          type: integer
        paid:
          type: integer
        collected:
          type: integer
      required:
      - slot
      - race
      - power
      - tokens
      - paid
      - collected
    ComboPickedEvent:
      type: object
      properties:
        type:
          enum:
          - combo_picked
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ComboPicked'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The seat `paid` a coin onto each of that many slots from the top, and `collected` those on the combo it
        took.
    Conquer:
      type: object
      properties:
        type:
          description: Always `conquer`.
          type: string
          enum:
          - conquer
        region:
          description: The target.
          type: integer
          minimum: 0
          maximum: 1000000
        roll:
          description: 'Roll the die: the final attempt, or the Wisps'' roll where that applies.'
          type:
          - boolean
          - 'null'
        with:
          type:
          - array
          - 'null'
          description: 'The optional helps: `doormat`, `orb`, `socks`, `sword`, `vampire`, or a copy such as `bag:sword`.'
          maxItems: 10
          items:
            description: A help.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+(:[a-z_]+)?$
      required:
      - region
      - type
      additionalProperties: false
      description: Attack a region.
    ConquestFailed:
      description: The race's `strength` (hand and hammers) and its `roll` did not cover the cost. Nothing moved.
      type: object
      properties:
        region:
          type: integer
        race:
          type: string
        cost:
          type: integer
        terms:
          type: array
          items:
            $ref: '#/components/schemas/Term'
        roll:
          type: integer
        strength:
          type: integer
      required:
      - region
      - race
      - cost
      - terms
      - roll
      - strength
    ConquestFailedEvent:
      type: object
      properties:
        type:
          enum:
          - conquest_failed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/ConquestFailed'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race's `strength` (hand and hammers) and its `roll` did not cover the cost. Nothing moved.
    Decline:
      type: object
      properties:
        type:
          description: Always `decline`.
          type: string
          enum:
          - decline
        vanish:
          description: Take up Stonehedge's Vanishing.
          type:
          - boolean
          - 'null'
      required:
      - type
      additionalProperties: false
      description: Put the active race into decline.
    Declined:
      description: A seat's declined race. It has a `power` only if that stays in decline.
      type: object
      properties:
        race:
          type: string
        power:
          anyOf:
          - type: string
          - type: 'null'
        hand:
          type: integer
      required:
      - race
      - power
      - hand
    DrawnBoard:
      description: A board with its geometry. `turns` is the number of rounds; `source` says where the board comes from.
      type: object
      properties:
        players:
          type: integer
        turns:
          type: integer
        source:
          type: string
        size:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
        regions:
          type: array
          items:
            $ref: '#/components/schemas/DrawnRegion'
      required:
      - players
      - turns
      - source
      - size
      - regions
    DrawnRegion:
      description: 'A region with its shape: an `outline` polygon, and a `centre` for its label.'
      type: object
      properties:
        id:
          type: integer
        terrain:
          enum:
          - chasm
          - crystal
          - mine
          - mountain
          - mud
          - mushroom
          - river
          type: string
        edge:
          type: boolean
        monster:
          type: boolean
        volcano:
          type: boolean
        neighbours:
          type: array
          items:
            type: integer
        centre:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
        outline:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
      required:
      - id
      - terrain
      - edge
      - monster
      - volcano
      - neighbours
      - centre
      - outline
    EffectUsed:
      description: An effect was aimed at a region, spending one use of `allowance`. If it `commits`, the race cannot decline.
      type: object
      properties:
        effect:
          type: string
        allowance:
          type: string
        region:
          type: integer
        commits:
          type: boolean
      required:
      - effect
      - allowance
      - region
      - commits
    EffectUsedEvent:
      type: object
      properties:
        type:
          enum:
          - effect_used
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/EffectUsed'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: An effect was aimed at a region, spending one use of `allowance`. If it `commits`, the race cannot decline.
    EndTurn:
      type: object
      properties:
        type:
          description: Always `end_turn`.
          type: string
          enum:
          - end_turn
      required:
      - type
      additionalProperties: false
      description: Redeploy by default if that is still to do, then score. It is final.
    Event:
      description: An entry in a game's log, served exactly as it was stored.
      oneOf:
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerReplacedEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/TableLaidEvent'
      - $ref: '#/components/schemas/HostCommandedEvent'
      - $ref: '#/components/schemas/ClockSetEvent'
      - $ref: '#/components/schemas/ClockPausedEvent'
      - $ref: '#/components/schemas/ClockResumedEvent'
      - $ref: '#/components/schemas/ClockExtendedEvent'
      - $ref: '#/components/schemas/ClockExpiredEvent'
      - $ref: '#/components/schemas/LobbyExpiredEvent'
      - $ref: '#/components/schemas/SeatResignedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/GameScoredEvent'
      - $ref: '#/components/schemas/ActionTakenEvent'
      - $ref: '#/components/schemas/ActionUndoneEvent'
      - $ref: '#/components/schemas/ChanceDrawnEvent'
      - $ref: '#/components/schemas/TurnStartedEvent'
      - $ref: '#/components/schemas/PhaseChangedEvent'
      - $ref: '#/components/schemas/ComboOfferedEvent'
      - $ref: '#/components/schemas/PowersRestackedEvent'
      - $ref: '#/components/schemas/PowersSwappedEvent'
      - $ref: '#/components/schemas/ComboPickedEvent'
      - $ref: '#/components/schemas/EffectUsedEvent'
      - $ref: '#/components/schemas/CoinsPaidEvent'
      - $ref: '#/components/schemas/CoinsPromisedEvent'
      - $ref: '#/components/schemas/TurnScoredEvent'
      - $ref: '#/components/schemas/MarksChangedEvent'
      - $ref: '#/components/schemas/RaceReadiedEvent'
      - $ref: '#/components/schemas/RaceRedeployedEvent'
      - $ref: '#/components/schemas/RaceRegroupedEvent'
      - $ref: '#/components/schemas/RegroupAskedEvent'
      - $ref: '#/components/schemas/RegionVacatedEvent'
      - $ref: '#/components/schemas/RegionConqueredEvent'
      - $ref: '#/components/schemas/ConquestFailedEvent'
      - $ref: '#/components/schemas/RegionOccupiedEvent'
      - $ref: '#/components/schemas/TokenSacrificedEvent'
      - $ref: '#/components/schemas/RaceReinforcedEvent'
      - $ref: '#/components/schemas/ArmourPlacedEvent'
      - $ref: '#/components/schemas/RaceDeclinedEvent'
      - $ref: '#/components/schemas/RaceGoneEvent'
      - $ref: '#/components/schemas/MonstersDefeatedEvent'
      - $ref: '#/components/schemas/PowerTiedEvent'
      - $ref: '#/components/schemas/RelicMovedEvent'
      - $ref: '#/components/schemas/FigureMovedEvent'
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
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        version:
          type: integer
        next:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - events
      - version
      - next
    Export:
      description: 'A game''s whole log, with a `receipt` for its last event and the `public_key` that signed the receipt.


        `names` maps player ids to what they are called now. Names are not in the log, so nothing vouches for them.'
      type: object
      properties:
        format:
          type: integer
        game:
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        receipt:
          $ref: '#/components/schemas/Receipt'
        public_key:
          type: string
        names:
          type: object
          additionalProperties:
            type: string
      required:
      - format
      - game
      - events
      - receipt
      - public_key
      - names
    Feed:
      description: Events of several games, each game's in order. Ask again with `games` set to `next`.
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/GameEvent'
        next:
          type: string
      required:
      - events
      - next
    FigureMoved:
      description: The figure now stands in the region, or is off the board if that is null.
      type: object
      properties:
        figure:
          type: string
        region:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - figure
      - region
    FigureMovedEvent:
      type: object
      properties:
        type:
          enum:
          - figure_moved
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/FigureMoved'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The figure now stands in the region, or is off the board if that is null.
    Forecast:
      description: 'The coins that the turn would `score`, line by line, if it ended after the move; null if it could not
        end there.


        `luck` is true if the move rolls the die or draws a find, so that the real one may go otherwise.'
      type: object
      properties:
        score:
          anyOf:
          - type: integer
          - type: 'null'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScoreLine'
        luck:
          type: boolean
      required:
      - score
      - lines
      - luck
    Fork:
      type: object
      properties:
        game:
          description: The finished game.
          type: string
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
        round:
          description: The turn's round.
          type: integer
          minimum: 0
          maximum: 1000000
        turn:
          description: The seat whose turn it was.
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - game
      - round
      - turn
      additionalProperties: false
      description: The start of a turn in a finished game.
    Game:
      description: A game as the caller may see it. `version` counts its events. Only the host of a lobby sees the invite.
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        status:
          enum:
          - cancelled
          - finished
          - lobby
          - playing
          - scoring
          type: string
        arranged:
          type: boolean
        host:
          type: string
        you:
          anyOf:
          - type: integer
          - type: 'null'
        label:
          anyOf:
          - type: string
          - type: 'null'
        public:
          type: boolean
        created_at:
          type: string
        market_size:
          type: integer
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        on_timeout:
          enum:
          - bot
          - pass
          type: string
        deadline:
          anyOf:
          - type: string
          - type: 'null'
        paused:
          type: boolean
        round:
          type: integer
        rounds:
          type: integer
        first_seat:
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          anyOf:
          - type: integer
          - type: 'null'
        phase:
          anyOf:
          - enum:
            - balrog
            - close
            - conquer
            - pick
            - redeploy
            - regroup
            type: string
          - type: 'null'
        readied:
          type: boolean
        waiting_for:
          type: array
          items:
            type: integer
        market:
          type: array
          items:
            $ref: '#/components/schemas/Slot'
        returned_races:
          type: array
          items:
            type: string
        discarded_powers:
          type: array
          items:
            type: string
        stonehedge:
          anyOf:
          - type: string
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        regions:
          type: array
          items:
            $ref: '#/components/schemas/Region'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        setup:
          anyOf:
          - $ref: '#/components/schemas/Setup'
          - type: 'null'
        invite:
          type: string
        invite_url:
          type: string
      required:
      - id
      - version
      - status
      - arranged
      - host
      - you
      - label
      - public
      - created_at
      - market_size
      - turn_seconds
      - on_timeout
      - deadline
      - paused
      - round
      - rounds
      - first_seat
      - turn
      - phase
      - readied
      - waiting_for
      - market
      - returned_races
      - discarded_powers
      - stonehedge
      - seats
      - regions
      - result
      - setup
    GameCreated:
      description: The first event. `commitment` is the SHA-256 of the secret that every draw will come from.
      type: object
      properties:
        game:
          type: string
        host:
          type: string
        options:
          $ref: '#/components/schemas/Options'
        board:
          $ref: '#/components/schemas/Board'
        commitment:
          type: string
        rules:
          type: integer
      required:
      - game
      - host
      - options
      - board
      - commitment
      - rules
    GameCreatedEvent:
      type: object
      properties:
        type:
          enum:
          - game_created
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/GameCreated'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The first event. `commitment` is the SHA-256 of the secret that every draw will come from.
    GameEnded:
      description: Play is over, and the secret is revealed. Unless the game was cancelled, `game_scored` follows.
      type: object
      properties:
        secret:
          type: string
        reason:
          enum:
          - cancelled
          - last_round
          - resignation
          type: string
      required:
      - secret
      - reason
    GameEndedEvent:
      type: object
      properties:
        type:
          enum:
          - game_ended
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/GameEnded'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: Play is over, and the secret is revealed. Unless the game was cancelled, `game_scored` follows.
    GameEvent:
      description: An event, and the game that it belongs to.
      type: object
      properties:
        game:
          type: string
        event:
          $ref: '#/components/schemas/Event'
      required:
      - game
      - event
    GameList:
      description: A page of games. Go on with `cursor` set to `next` until that is null, even after a short page.
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - games
      - next
    GameScored:
      description: A worker ranked the players. This is the last event.
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
        decided_by:
          enum:
          - coins
          - resignation
          - shared
          - tokens
          type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - winners
      - decided_by
      - standings
    GameScoredEvent:
      type: object
      properties:
        type:
          enum:
          - game_scored
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/GameScored'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: A worker ranked the players. This is the last event.
    GameStarted:
      description: The last seat filled. `cave_visits` gives each seat's last visit to a cave, or null.
      type: object
      properties:
        cave_visits:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
      required:
      - cave_visits
    GameStartedEvent:
      type: object
      properties:
        type:
          enum:
          - game_started
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/GameStarted'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The last seat filled. `cave_visits` gives each seat's last visit to a cave, or null.
    GameSummary:
      description: A game in a list. `you` is the caller's seat, if they have one.
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        label:
          anyOf:
          - type: string
          - type: 'null'
        status:
          enum:
          - cancelled
          - finished
          - lobby
          - playing
          - scoring
          type: string
        host:
          type: string
        public:
          type: boolean
        created_at:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatSummary'
        round:
          type: integer
        rounds:
          type: integer
        waiting_for:
          type: array
          items:
            type: integer
        deadline:
          anyOf:
          - type: string
          - type: 'null'
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        you:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - version
      - label
      - status
      - host
      - public
      - created_at
      - seats
      - round
      - rounds
      - waiting_for
      - deadline
      - result
      - you
    Health:
      description: '`degraded` means that moves are taken, but scoring, bots, clocks and notices wait for a worker.'
      type: object
      properties:
        status:
          enum:
          - degraded
          - ok
          type: string
        redis:
          enum:
          - up
          type: string
        workers:
          enum:
          - down
          - up
          type: string
      required:
      - status
      - redis
      - workers
    HostCommand:
      type: object
      properties:
        type:
          description: The command.
          type: string
          enum:
          - pause
          - resume
          - cancel
          - forfeit
          - replace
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
      required:
      - type
      additionalProperties: false
      description: Any host may `pause`, `resume`, and `cancel` a lobby. One who does not play may give every command.
    HostCommanded:
      description: The host gave a command, with the token whose id is `token`. What came of it follows.
      type: object
      properties:
        command:
          enum:
          - cancel
          - forfeit
          - pause
          - replace
          - resume
          type: string
        host:
          type: string
        token:
          anyOf:
          - type: string
          - type: 'null'
        player:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - command
      - host
      - token
      - player
    HostCommandedEvent:
      type: object
      properties:
        type:
          enum:
          - host_commanded
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/HostCommanded'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The host gave a command, with the token whose id is `token`. What came of it follows.
    IssuedToken:
      description: A new token of `player`. Its secret, `token`, is shown only now.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        read_only:
          type: boolean
        created_at:
          type: string
        player:
          type: string
        token:
          type: string
      required:
      - id
      - name
      - read_only
      - created_at
      - player
      - token
    KeyList:
      description: The server's keys, the current one first.
      type: object
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/PublicKey'
      required:
      - keys
    LegalAction:
      description: 'An action that can be posted as it is.


        A conquest has its `cost` in tokens (before hammers and any roll), the `terms` that add up to it and, with a roll,

        its `chance`. A pick has its `price` in coins. An action with a layout has the `pools` that it shares out.'
      type: object
      properties:
        action:
          $ref: '#/components/schemas/Action'
        cost:
          type: integer
        terms:
          type: array
          items:
            $ref: '#/components/schemas/Term'
        chance:
          type: number
        price:
          type: integer
        pools:
          type: array
          items:
            $ref: '#/components/schemas/Pool'
      required:
      - action
    LegalActions:
      description: What the caller may do now. `resign` and `undo` stand apart, so that a random choice from `actions` is
        safe.
      type: object
      properties:
        version:
          type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/LegalAction'
        other_actions:
          type: array
          items:
            $ref: '#/components/schemas/LegalAction'
      required:
      - version
      - actions
      - other_actions
    LobbyExpired:
      description: The lobby did not fill in time.
      type: object
      properties: {}
      required: []
    LobbyExpiredEvent:
      type: object
      properties:
        type:
          enum:
          - lobby_expired
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/LobbyExpired'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The lobby did not fill in time.
    MarksChanged:
      description: These are now the opponents that the seat has marked for revenge.
      type: object
      properties:
        marked:
          type: array
          items:
            type: integer
      required:
      - marked
    MarksChangedEvent:
      type: object
      properties:
        type:
          enum:
          - marks_changed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/MarksChanged'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: These are now the opponents that the seat has marked for revenge.
    MonstersDefeated:
      description: The region's monsters were removed, and left this `find`; null if none was left to draw.
      type: object
      properties:
        region:
          type: integer
        monsters:
          type: integer
        find:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - region
      - monsters
      - find
    MonstersDefeatedEvent:
      type: object
      properties:
        type:
          enum:
          - monsters_defeated
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/MonstersDefeated'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The region's monsters were removed, and left this `find`; null if none was left to draw.
    MoveResult:
      description: 'What was stored: the first `applied` actions. `refused` says why the rest were not.


        With `Prefer: return=minimal`, `events` and `game` are left out.'
      type: object
      properties:
        applied:
          type: integer
        refused:
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
        receipt:
          $ref: '#/components/schemas/Receipt'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        game:
          $ref: '#/components/schemas/Game'
      required:
      - applied
      - refused
      - receipt
    Named:
      description: An id, and what people call it.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    NewGame:
      type: object
      properties:
        last_cave_visit:
          description: When you were last in a cave or a cellar. The latest visit goes first.
          type:
          - string
          - 'null'
          format: date
        entropy:
          description: Any text, chosen after seeing the commitment. It goes into every draw.
          type:
          - string
          - 'null'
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
          type:
          - string
          - 'null'
          maxLength: 100
        bots:
          type: array
          description: Bots, which take the last seats.
          maxItems: 5
          items:
            description: A bot.
            type: string
            enum:
            - greedy
            - random
        turn_seconds:
          description: A clock on each turn and regroup; none by default.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31536000
        on_timeout:
          description: '`bot`, the default, has the greedy bot finish a turn that timed out; `pass` does the least that it
            may.'
          type: string
          enum:
          - bot
          - pass
        play:
          description: False if the host only organises.
          type: boolean
        players:
          type: array
          description: Seats are reserved for these players, who join with no invite.
          maxItems: 5
          items:
            description: A player.
            type: string
            maxLength: 64
            pattern: ^[a-z2-7]{20}$
        setup:
          anyOf:
          - $ref: '#/components/schemas/Setup'
          - type: 'null'
        fork:
          anyOf:
          - $ref: '#/components/schemas/Fork'
          - type: 'null'
      required:
      - seats
      additionalProperties: false
      description: A new game. The caller is its host and, unless `play` is false, takes seat 0.
    NewPlayer:
      type: object
      properties:
        name:
          description: What others see. It never enters a game's log.
          type: string
          maxLength: 40
        lang:
          description: For texts, when a request has no Accept-Language, and for notices. By default, this request's language.
          type: string
          enum:
          - en
          - es
        signup_key:
          description: The operator's key, where sign-up is closed. It also lifts the limit on sign-ups.
          type: string
          maxLength: 500
      required:
      - name
      additionalProperties: false
      description: A new account.
    Options:
      description: A game's options. `bots` take the last seats; `reserved` names, seat by seat, the player it is kept for.
      type: object
      properties:
        seats:
          type: integer
        market_size:
          type: integer
        public:
          type: boolean
        label:
          anyOf:
          - type: string
          - type: 'null'
        bots:
          type: array
          items:
            enum:
            - greedy
            - random
            type: string
        reserved:
          type: array
          items:
            anyOf:
            - type: string
            - type: 'null'
        turn_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        on_timeout:
          enum:
          - bot
          - pass
          type: string
        setup:
          anyOf:
          - $ref: '#/components/schemas/Setup'
          - type: 'null'
      required:
      - seats
      - market_size
      - public
      - label
      - bots
      - reserved
      - turn_seconds
      - on_timeout
      - setup
    Orders:
      type: object
      properties:
        regroup:
          description: '`auto` regroups by default at once, so nobody waits for you.'
          type: string
          enum:
          - ask
          - auto
      required:
      - regroup
      additionalProperties: false
      description: A private standing order.
    PhaseChanged:
      description: The turn went on to another phase.
      type: object
      properties:
        phase:
          enum:
          - balrog
          - close
          - conquer
          - pick
          - redeploy
          - regroup
          type: string
      required:
      - phase
    PhaseChangedEvent:
      type: object
      properties:
        type:
          enum:
          - phase_changed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PhaseChanged'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The turn went on to another phase.
    Pick:
      type: object
      properties:
        type:
          description: Always `pick`.
          type: string
          enum:
          - pick
        slot:
          description: The combo's slot, from 0.
          type: integer
          minimum: 0
          maximum: 1000000
        volcano:
          description: 'Flames only, and they need it: a chasm marked for the volcano.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        swap:
          description: 'Shadow Mimes only: the slot, numbered before the pick, to swap powers with.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
      required:
      - slot
      - type
      additionalProperties: false
      description: Take a combo from the market, paying a coin onto each slot above it.
    Player:
      description: An account. `regroup` is the standing order in games where the player has given none.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        lang:
          enum:
          - en
          - es
          type: string
        regroup:
          enum:
          - ask
          - auto
          type: string
        created_at:
          type: string
      required:
      - id
      - name
      - lang
      - regroup
      - created_at
    PlayerChanges:
      type: object
      properties:
        name:
          description: What others see. It never enters a game's log.
          type: string
          maxLength: 40
        lang:
          description: For texts, when a request has no Accept-Language, and for notices.
          type: string
          enum:
          - en
          - es
        regroup:
          description: The standing order in every game where you have given none.
          type: string
          enum:
          - ask
          - auto
      additionalProperties: false
      description: What to change in an account.
    PlayerJoined:
      description: A player or a bot took the seat. `entropy` goes into every later draw.
      type: object
      properties:
        player:
          type: string
        entropy:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - enum:
            - greedy
            - random
            type: string
          - type: 'null'
      required:
      - player
      - entropy
      - bot
    PlayerJoinedEvent:
      type: object
      properties:
        type:
          enum:
          - player_joined
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PlayerJoined'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: A player or a bot took the seat. `entropy` goes into every later draw.
    PlayerLeft:
      description: A player left the lobby, and the seat is free again.
      type: object
      properties:
        player:
          type: string
      required:
      - player
    PlayerLeftEvent:
      type: object
      properties:
        type:
          enum:
          - player_left
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PlayerLeft'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: A player left the lobby, and the seat is free again.
    PlayerReplaced:
      description: The host gave the seat to another player.
      type: object
      properties:
        player:
          type: string
        previous:
          type: string
      required:
      - player
      - previous
    PlayerReplacedEvent:
      type: object
      properties:
        type:
          enum:
          - player_replaced
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PlayerReplaced'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The host gave the seat to another player.
    Pool:
      description: 'Pieces that a layout shares out: `count` in all, in the action''s `field`, with `least` or more in each
        region.'
      type: object
      properties:
        race:
          type: string
        field:
          enum:
          - armour
          - tokens
          type: string
        count:
          type: integer
        least:
          type: object
          additionalProperties:
            type: integer
      required:
      - race
      - field
      - count
      - least
    Position:
      type: object
      properties:
        round:
          description: 1 by default.
          type: integer
          minimum: 0
          maximum: 1000000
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
          type: array
          description: It is filled up by drawing.
          maxItems: 6
          items:
            $ref: '#/components/schemas/Combo'
        returned_races:
          type: array
          description: The races that have come back, in order.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
        discarded_powers:
          type: array
          description: The discarded powers.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
        stonehedge:
          description: The power tied to Stonehedge.
          type:
          - string
          - 'null'
          maxLength: 40
          pattern: ^[a-z_]+$
        seats:
          type: array
          description: In seat order.
          maxItems: 5
          items:
            $ref: '#/components/schemas/ArrangedSeat'
        regions:
          type: array
          description: A region that is not listed is empty.
          maxItems: 100
          items:
            $ref: '#/components/schemas/ArrangedRegion'
      description: Everything on the table at the start of seat `turn`'s turn. Other fields of a game are ignored.
    PowerCard:
      description: A power. It adds `badge` tokens to its race.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        text:
          type: string
        rule:
          type: string
        badge:
          type: integer
      required:
      - id
      - name
      - text
      - rule
      - badge
    PowerTied:
      description: The power was tied to the place for good.
      type: object
      properties:
        place:
          type: string
        power:
          type: string
      required:
      - place
      - power
    PowerTiedEvent:
      type: object
      properties:
        type:
          enum:
          - power_tied
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PowerTied'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The power was tied to the place for good.
    PowersRestacked:
      description: The stack of powers ran out, and the discarded ones became the stack.
      type: object
      properties: {}
      required: []
    PowersRestackedEvent:
      type: object
      properties:
        type:
          enum:
          - powers_restacked
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PowersRestacked'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The stack of powers ran out, and the discarded ones became the stack.
    PowersSwapped:
      description: Two combos in the market exchanged their powers.
      type: object
      properties:
        slot:
          type: integer
        other:
          type: integer
      required:
      - slot
      - other
    PowersSwappedEvent:
      type: object
      properties:
        type:
          enum:
          - powers_swapped
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/PowersSwapped'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: Two combos in the market exchanged their powers.
    Preview:
      description: What a move would do, with made-up chance. `forecast` is what it would cost and score.
      type: object
      properties:
        applied:
          type: integer
        refused:
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
        events:
          type: array
          items:
            $ref: '#/components/schemas/PreviewEvent'
        game:
          $ref: '#/components/schemas/Game'
        forecast:
          $ref: '#/components/schemas/Forecast'
      required:
      - applied
      - refused
      - events
      - game
      - forecast
    PreviewEvent:
      description: An event that the move would add. `data` is as for a stored event of this `type`.
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        data:
          type: object
      required:
      - seq
      - type
      - seat
      - data
    Problem:
      description: 'An error (RFC 9457). Programs should read `code`, and people `detail`.


        A broken `rule` is named by its number, and a refused action by its `index` in the batch. `errors` lists the faults

        of each bad field, by its path. For a typed turn, `line` and `word` say where the mistake is.'
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          enum:
          - unreadable
          - unauthorized
          - wrong_recovery_code
          - read_only
          - signup_closed
          - wrong_invite
          - not_seated
          - not_host
          - host_is_playing
          - not_found
          - game_not_found
          - method_not_allowed
          - too_slow
          - not_started
          - already_started
          - not_your_turn
          - game_moved
          - game_full
          - game_over
          - not_finished
          - already_seated
          - resigned
          - no_clock
          - clock_paused
          - clock_not_paused
          - not_due
          - quota_reached
          - too_large
          - unsupported_type
          - invalid
          - key_reused
          - bad_setup
          - bad_command
          - no_such_region
          - no_such_slot
          - wrong_phase
          - too_late
          - not_enough_coins
          - not_enough_tokens
          - empty_hand
          - bad_pick_option
          - chasm
          - own_region
          - not_your_region
          - immune
          - out_of_reach
          - roll_not_allowed
          - help_shut_out
          - helps_clash
          - no_substitution
          - effect_not_held
          - already_used
          - bad_target
          - bad_layout
          - nothing_to_undo
          - undo_limit
          - rate_limited
          - game_corrupt
          - internal_error
          - storage_unavailable
          - too_many_streams
        detail:
          type: string
        rule:
          type: string
        index:
          type: integer
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        line:
          type: integer
        word:
          type: string
        suggestion:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    PublicKey:
      description: An Ed25519 key that has signed receipts. Only the `current` one signs new ones.
      type: object
      properties:
        key_id:
          type: string
        public_key:
          type: string
        current:
          type: boolean
      required:
      - key_id
      - public_key
      - current
    RaceCard:
      description: A race. It starts with `banner` tokens plus its power's badge, and the box has `box` of them.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        text:
          type: string
        rule:
          type: string
        banner:
          type: integer
        box:
          type: integer
      required:
      - id
      - name
      - text
      - rule
      - banner
      - box
    RaceDeclined:
      description: The race went into decline, with these `tokens` in its regions and this `hand`. The rest went to the tray.
      type: object
      properties:
        race:
          type: string
        tokens:
          type: object
          additionalProperties:
            type: integer
        hand:
          type: integer
        discarded_power:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - race
      - tokens
      - hand
      - discarded_power
    RaceDeclinedEvent:
      type: object
      properties:
        type:
          enum:
          - race_declined
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RaceDeclined'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race went into decline, with these `tokens` in its regions and this `hand`. The rest went to the tray.
    RaceGone:
      description: The race left the game, and its banner came back.
      type: object
      properties:
        race:
          type: string
        discarded_power:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - race
      - discarded_power
    RaceGoneEvent:
      type: object
      properties:
        type:
          enum:
          - race_gone
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RaceGone'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race left the game, and its banner came back.
    RaceReadied:
      description: The race took its spare tokens in hand. `tokens` has the new count of each region that changed.
      type: object
      properties:
        race:
          type: string
        tokens:
          type: object
          additionalProperties:
            type: integer
        hand:
          type: integer
      required:
      - race
      - tokens
      - hand
    RaceReadiedEvent:
      type: object
      properties:
        type:
          enum:
          - race_readied
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RaceReadied'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race took its spare tokens in hand. `tokens` has the new count of each region that changed.
    RaceRedeployed:
      description: The race spread its tokens. `tokens` has the new count of each of its regions.
      type: object
      properties:
        race:
          type: string
        tokens:
          type: object
          additionalProperties:
            type: integer
        hand:
          type: integer
      required:
      - race
      - tokens
      - hand
    RaceRedeployedEvent:
      type: object
      properties:
        type:
          enum:
          - race_redeployed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RaceRedeployed'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race spread its tokens. `tokens` has the new count of each of its regions.
    RaceRegrouped:
      description: A defender put its survivors back. `tokens` has the new count of each region that changed.
      type: object
      properties:
        race:
          type: string
        tokens:
          type: object
          additionalProperties:
            type: integer
        hand:
          type: integer
      required:
      - race
      - tokens
      - hand
    RaceRegroupedEvent:
      type: object
      properties:
        type:
          enum:
          - race_regrouped
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RaceRegrouped'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: A defender put its survivors back. `tokens` has the new count of each region that changed.
    RaceReinforced:
      description: The race gained `tokens` from the tray into its hand, or `hammers`, by the effect `source`.
      type: object
      properties:
        race:
          type: string
        source:
          type: string
        tokens:
          type: integer
        hammers:
          type: integer
      required:
      - race
      - source
      - tokens
      - hammers
    RaceReinforcedEvent:
      type: object
      properties:
        type:
          enum:
          - race_reinforced
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RaceReinforced'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race gained `tokens` from the tray into its hand, or `hammers`, by the effect `source`.
    Receipt:
      description: 'The server''s word that event `version` of `game` has `hash`: Ed25519 over the JCS of the other four fields.'
      type: object
      properties:
        game:
          type: string
        version:
          type: integer
        hash:
          type: string
        key_id:
          type: string
        signature:
          type: string
      required:
      - game
      - version
      - hash
      - key_id
      - signature
    Recovery:
      type: object
      properties:
        recovery_code:
          description: As shown at sign-up. It stays valid.
          type: string
          maxLength: 200
        name:
          description: To tell the token from your others.
          type: string
          maxLength: 40
      required:
      - recovery_code
      additionalProperties: false
      description: A request for a token, by someone who has none at hand.
    Redeploy:
      type: object
      properties:
        type:
          description: Always `redeploy`.
          type: string
          enum:
          - redeploy
        tokens:
          description: The race's whole new layout. A river left out or given 0 is emptied.
          type:
          - object
          - 'null'
          propertyNames:
            pattern: ^[1-9][0-9]*$
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
        armour:
          description: Where the new armour goes.
          type:
          - object
          - 'null'
          propertyNames:
            pattern: ^[1-9][0-9]*$
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
      required:
      - type
      additionalProperties: false
      description: End the conquests and spread the race's tokens. What is left out gets the default placement.
    Region:
      description: What lies in a region now. The board gives its terrain and neighbours.
      type: object
      properties:
        id:
          type: integer
        race:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        declined:
          type: boolean
        tokens:
          type: integer
        monsters:
          type: integer
        armour:
          type: integer
        finds:
          type: array
          items:
            type: string
        figures:
          type: array
          items:
            type: string
      required:
      - id
      - race
      - seat
      - declined
      - tokens
      - monsters
      - armour
      - finds
      - figures
    RegionConquered:
      description: 'The race moved `tokens` in: `from_hand` of them from its hand, the rest from the tray. It spent `hammers`.'
      type: object
      properties:
        region:
          type: integer
        race:
          type: string
        cost:
          type: integer
        terms:
          type: array
          items:
            $ref: '#/components/schemas/Term'
        roll:
          anyOf:
          - type: integer
          - type: 'null'
        tokens:
          type: integer
        from_hand:
          type: integer
        hammers:
          type: integer
      required:
      - region
      - race
      - cost
      - terms
      - roll
      - tokens
      - from_hand
      - hammers
    RegionConqueredEvent:
      type: object
      properties:
        type:
          enum:
          - region_conquered
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RegionConquered'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: 'The race moved `tokens` in: `from_hand` of them from its hand, the rest from the tray. It spent `hammers`.'
    RegionOccupied:
      description: The race moved in with no conquest, by the effect `source`. Tokens not `from_hand` came from the tray.
      type: object
      properties:
        region:
          type: integer
        race:
          type: string
        source:
          type: string
        tokens:
          type: integer
        from_hand:
          type: integer
      required:
      - region
      - race
      - source
      - tokens
      - from_hand
    RegionOccupiedEvent:
      type: object
      properties:
        type:
          enum:
          - region_occupied
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RegionOccupied'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race moved in with no conquest, by the effect `source`. Tokens not `from_hand` came from the tray.
    RegionVacated:
      description: The race left the region. Its tokens went to its hand or the tray, and any `armour` there was discarded.
      type: object
      properties:
        region:
          type: integer
        race:
          type: string
        cause:
          enum:
          - abandoned
          - conquered
          - emptied
          - removed
          - replaced
          type: string
        to_hand:
          type: integer
        to_tray:
          type: integer
        armour:
          type: integer
      required:
      - region
      - race
      - cause
      - to_hand
      - to_tray
      - armour
    RegionVacatedEvent:
      type: object
      properties:
        type:
          enum:
          - region_vacated
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RegionVacated'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The race left the region. Its tokens went to its hand or the tray, and any `armour` there was discarded.
    Regroup:
      type: object
      properties:
        type:
          description: Always `regroup`.
          type: string
          enum:
          - regroup
        tokens:
          description: How many to add to each region. Leave it out for the default.
          type:
          - object
          - 'null'
          propertyNames:
            pattern: ^[1-9][0-9]*$
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
      required:
      - type
      additionalProperties: false
      description: As a defender, put the tokens in hand back on the board.
    RegroupAsked:
      description: Play waits for the seat to regroup this race.
      type: object
      properties:
        race:
          type: string
      required:
      - race
    RegroupAskedEvent:
      type: object
      properties:
        type:
          enum:
          - regroup_asked
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RegroupAsked'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: Play waits for the seat to regroup this race.
    RelicMoved:
      description: The relic now lies in the region.
      type: object
      properties:
        relic:
          type: string
        region:
          type: integer
      required:
      - relic
      - region
    RelicMovedEvent:
      type: object
      properties:
        type:
          enum:
          - relic_moved
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/RelicMoved'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The relic now lies in the region.
    Resign:
      type: object
      properties:
        type:
          description: Always `resign`.
          type: string
          enum:
          - resign
      required:
      - type
      additionalProperties: false
      description: Play no more, and rank below all who stay.
    Result:
      description: How a game came out. `standings` is best first; `decided_by` says what settled first place.
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
        decided_by:
          enum:
          - coins
          - resignation
          - shared
          - tokens
          type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
      required:
      - winners
      - decided_by
      - standings
    RoundScore:
      description: A seat's round. `coins` is the sum of its `sources`; `total` is what the seat had after it, or null if
        hidden.
      type: object
      properties:
        round:
          type: integer
        sources:
          type: array
          items:
            $ref: '#/components/schemas/SourceScore'
        coins:
          type: integer
        total:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - round
      - sources
      - coins
      - total
    Rulebook:
      description: All the cards. `sources` names the terms of a cost and the lines of a score that are not cards.
      type: object
      properties:
        revision:
          type: integer
        die:
          type: array
          items:
            type: integer
        races:
          type: array
          items:
            $ref: '#/components/schemas/RaceCard'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/PowerCard'
        relics:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        places:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        figures:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        terrains:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        sources:
          type: array
          items:
            $ref: '#/components/schemas/Named'
      required:
      - revision
      - die
      - races
      - powers
      - relics
      - places
      - figures
      - terrains
      - sources
    ScoreLine:
      description: Coins from one source. They come from the bank, unless `payer` names the seat that they are taken from.
      type: object
      properties:
        source:
          type: string
        coins:
          type: integer
        region:
          type: integer
        payer:
          type: integer
      required:
      - source
      - coins
    ScoreTable:
      description: Every coin of a game by seat, round and source. Actions that were taken back are left out.
      type: object
      properties:
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatScore'
      required:
      - version
      - seats
    Seat:
      description: A seat. `coins` is null for all but its own player until the game ends. `timeouts` counts those in a row.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - type: string
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - enum:
            - greedy
            - random
            type: string
          - type: 'null'
        reserved_for:
          anyOf:
          - type: string
          - type: 'null'
        coins:
          anyOf:
          - type: integer
          - type: 'null'
        marked:
          type: array
          items:
            type: integer
        resigned:
          type: boolean
        timeouts:
          type: integer
        active:
          anyOf:
          - $ref: '#/components/schemas/Active'
          - type: 'null'
        declined:
          anyOf:
          - $ref: '#/components/schemas/Declined'
          - type: 'null'
      required:
      - seat
      - player
      - name
      - bot
      - reserved_for
      - coins
      - marked
      - resigned
      - timeouts
      - active
      - declined
    SeatRequest:
      type: object
      properties:
        last_cave_visit:
          description: When you were last in a cave or a cellar. The latest visit goes first.
          type:
          - string
          - 'null'
          format: date
        entropy:
          description: Any text, chosen after seeing the commitment. It goes into every draw.
          type:
          - string
          - 'null'
          maxLength: 256
        invite:
          description: From the host. A public game, or a reserved seat, needs none.
          type:
          - string
          - 'null'
          maxLength: 200
      additionalProperties: false
      description: A request for a seat.
    SeatResigned:
      description: The seat plays no more.
      type: object
      properties: {}
      required: []
    SeatResignedEvent:
      type: object
      properties:
        type:
          enum:
          - seat_resigned
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/SeatResigned'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The seat plays no more.
    SeatScore:
      description: A seat's coins, round by round. Every `total` is null for all but its own player until the game has ended.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - type: string
          - type: 'null'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundScore'
        total:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - seat
      - player
      - rounds
      - total
    SeatSummary:
      description: Who has a seat, or whom it is reserved for.
      type: object
      properties:
        seat:
          type: integer
        player:
          anyOf:
          - type: string
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - enum:
            - greedy
            - random
            type: string
          - type: 'null'
        reserved_for:
          anyOf:
          - type: string
          - type: 'null'
        resigned:
          type: boolean
      required:
      - seat
      - player
      - name
      - bot
      - reserved_for
      - resigned
    Setup:
      type: object
      properties:
        races:
          type: array
          description: The first races drawn, in order.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
        powers:
          type: array
          description: The first powers drawn, in order.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
        finds:
          type: array
          description: The first finds drawn, in order.
          maxItems: 30
          items:
            description: An id.
            type: string
            maxLength: 40
            pattern: ^[a-z_]+$
        dice:
          type: array
          description: The first rolls, in order.
          maxItems: 500
          items:
            description: A roll.
            type: integer
            minimum: 0
            maximum: 3
        first_seat:
          description: Who starts; 0 by default. A position has its own.
          type: integer
          minimum: 0
          maximum: 1000000
        position:
          anyOf:
          - $ref: '#/components/schemas/Position'
          - type: 'null'
      additionalProperties: false
      description: Fixes what chance would decide. When a list runs out, chance takes over. It is visible to all.
    SignedUp:
      description: A new account. `token` and `recovery_code` are shown only now.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        lang:
          enum:
          - en
          - es
          type: string
        regroup:
          enum:
          - ask
          - auto
          type: string
        created_at:
          type: string
        token:
          type: string
        recovery_code:
          type: string
      required:
      - id
      - name
      - lang
      - regroup
      - created_at
      - token
      - recovery_code
    Slot:
      description: A combo in the market. Taking it costs `slot` coins, and brings the `coins` on it and `tokens` tokens.
      type: object
      properties:
        slot:
          type: integer
        race:
          type: string
        power:
          type: string
        coins:
          type: integer
        tokens:
          type: integer
      required:
      - slot
      - race
      - power
      - coins
      - tokens
    SourceScore:
      description: 'The `coins` that one source brought in a round, or took if they are negative, and the `regions` that earned
        them.


        `source` is `start`, `market_paid`, `market_collected`, `region`, `declined_region`, or the id of a card.

        `other_seat` is the seat that the coins came from or went to, or null for the bank and the market.'
      type: object
      properties:
        source:
          type: string
        coins:
          type: integer
        regions:
          type: array
          items:
            type: integer
        other_seat:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - source
      - coins
      - regions
      - other_seat
    Standing:
      description: A seat's final place. `tokens` counts its race tokens on the board, which break a tie.
      type: object
      properties:
        seat:
          type: integer
        player:
          type: string
        rank:
          type: integer
        coins:
          type: integer
        tokens:
          type: integer
        resigned:
          type: boolean
      required:
      - seat
      - player
      - rank
      - coins
      - tokens
      - resigned
    StandingOrders:
      description: 'The caller''s standing order in a game: the one given for it, or else the one on their account.'
      type: object
      properties:
        regroup:
          enum:
          - ask
          - auto
          type: string
      required:
      - regroup
    Story:
      description: 'A game in words, up to `version`: the set-up, a chapter for each turn, and the ending.'
      type: object
      properties:
        version:
          type: integer
        chapters:
          type: array
          items:
            $ref: '#/components/schemas/Chapter'
      required:
      - version
      - chapters
    StoryLine:
      description: What event `seq` says. `version` is the end of the command that it belongs to, where the game is whole.
      type: object
      properties:
        seq:
          type: integer
        version:
          type: integer
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        text:
          type: string
      required:
      - seq
      - version
      - seat
      - text
    TableLaid:
      description: The coins, the monsters and whatever else the game starts with were put out.
      type: object
      properties:
        position:
          $ref: '#/components/schemas/Position'
      required:
      - position
    TableLaidEvent:
      type: object
      properties:
        type:
          enum:
          - table_laid
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/TableLaid'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The coins, the monsters and whatever else the game starts with were put out.
    Term:
      description: One part of a conquest's cost. The amounts add up to the cost.
      type: object
      properties:
        source:
          type: string
        amount:
          type: integer
      required:
      - source
      - amount
    Token:
      description: A token, without its secret. The log names it by `id`.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        read_only:
          type: boolean
        created_at:
          type: string
      required:
      - id
      - name
      - read_only
      - created_at
    TokenList:
      description: The caller's tokens, oldest first. `current` is the id of the one that made this request.
      type: object
      properties:
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        current:
          type: string
        next:
          type: 'null'
      required:
      - tokens
      - current
      - next
    TokenRequest:
      type: object
      properties:
        name:
          description: To tell the token from your others.
          type: string
          maxLength: 40
        read_only:
          description: Whether it can only read.
          type: boolean
      additionalProperties: false
      description: One more token.
    TokenSacrificed:
      description: One of the race's several tokens in the region went to the tray.
      type: object
      properties:
        region:
          type: integer
        race:
          type: string
      required:
      - region
      - race
    TokenSacrificedEvent:
      type: object
      properties:
        type:
          enum:
          - token_sacrificed
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/TokenSacrificed'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: One of the race's several tokens in the region went to the tray.
    TurnScored:
      description: The seat gained the coins of every line.
      type: object
      properties:
        round:
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScoreLine'
      required:
      - round
      - lines
    TurnScoredEvent:
      type: object
      properties:
        type:
          enum:
          - turn_scored
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/TurnScored'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The seat gained the coins of every line.
    TurnStarted:
      description: The seat's turn began.
      type: object
      properties:
        round:
          type: integer
        phase:
          enum:
          - balrog
          - close
          - conquer
          - pick
          - redeploy
          - regroup
          type: string
      required:
      - round
      - phase
    TurnStartedEvent:
      type: object
      properties:
        type:
          enum:
          - turn_started
          type: string
        seq:
          type: integer
          description: Its number in the log, from 1.
        v:
          enum:
          - 1
          type: integer
          description: The version of the event's format.
        at:
          type: string
          description: When it was stored, in UTC.
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          description: The seat that it is about, if any.
        data:
          $ref: '#/components/schemas/TurnStarted'
        hash:
          type: string
          description: SHA-256 of the previous event's hash, followed by the JCS of this event without its hash.
      required:
      - type
      - seq
      - v
      - at
      - seat
      - data
      - hash
      description: The seat's turn began.
    Undo:
      type: object
      properties:
        type:
          description: Always `undo`.
          type: string
          enum:
          - undo
      required:
      - type
      additionalProperties: false
      description: Take back your latest action of this turn. It never crosses a draw, a roll or somebody else's action.
    Use:
      type: object
      properties:
        type:
          description: Always `use`.
          type: string
          enum:
          - use
        effect:
          description: '`ancient`, `reborn`, `balrog`, `queen`, `ghost`, `ring`, `scepter`, `bag:ring`, `bag:scepter` or `altar`.'
          type: string
          maxLength: 40
          pattern: ^[a-z_]+(:[a-z_]+)?$
        region:
          description: Where.
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - effect
      - region
      - type
      additionalProperties: false
      description: Aim an effect at a region.
  securitySchemes:
    token:
      type: http
      scheme: bearer
  examples:
    unreadable:
      summary: unreadable
      description: The request cannot be read.
      value:
        type: /problems#unreadable
        title: The request cannot be read
        status: 400
        code: unreadable
        detail: The request cannot be read.
    unauthorized:
      summary: unauthorized
      description: A valid token is needed.
      value:
        type: /problems#unauthorized
        title: A valid token is needed
        status: 401
        code: unauthorized
        detail: A valid token is needed.
    wrong_recovery_code:
      summary: wrong_recovery_code
      description: The recovery code is wrong.
      value:
        type: /problems#wrong_recovery_code
        title: The recovery code is wrong
        status: 401
        code: wrong_recovery_code
        detail: The recovery code is wrong.
    read_only:
      summary: read_only
      description: The token is read-only.
      value:
        type: /problems#read_only
        title: The token is read-only
        status: 403
        code: read_only
        detail: The token is read-only.
    signup_closed:
      summary: signup_closed
      description: Sign-up needs a key.
      value:
        type: /problems#signup_closed
        title: Sign-up needs a key
        status: 403
        code: signup_closed
        detail: Sign-up needs a key.
    wrong_invite:
      summary: wrong_invite
      description: The invite is missing or wrong.
      value:
        type: /problems#wrong_invite
        title: The invite is missing or wrong
        status: 403
        code: wrong_invite
        detail: The invite is missing or wrong.
    not_seated:
      summary: not_seated
      description: The caller has no seat in the game.
      value:
        type: /problems#not_seated
        title: The caller has no seat in the game
        status: 403
        code: not_seated
        detail: The caller has no seat in the game.
    not_host:
      summary: not_host
      description: The caller is not the game's host.
      value:
        type: /problems#not_host
        title: The caller is not the game's host
        status: 403
        code: not_host
        detail: The caller is not the game's host.
    host_is_playing:
      summary: host_is_playing
      description: A host who plays may not do this.
      value:
        type: /problems#host_is_playing
        title: A host who plays may not do this
        status: 403
        code: host_is_playing
        detail: A host who plays may not do this.
    not_found:
      summary: not_found
      description: There is nothing at this address.
      value:
        type: /problems#not_found
        title: There is nothing at this address
        status: 404
        code: not_found
        detail: There is nothing at this address.
    game_not_found:
      summary: game_not_found
      description: There is no such game.
      value:
        type: /problems#game_not_found
        title: There is no such game
        status: 404
        code: game_not_found
        detail: There is no such game.
    method_not_allowed:
      summary: method_not_allowed
      description: This address does not take that method.
      value:
        type: /problems#method_not_allowed
        title: This address does not take that method
        status: 405
        code: method_not_allowed
        detail: This address does not take that method.
    too_slow:
      summary: too_slow
      description: The request came too slowly.
      value:
        type: /problems#too_slow
        title: The request came too slowly
        status: 408
        code: too_slow
        detail: The request came too slowly.
    not_started:
      summary: not_started
      description: The game has not started.
      value:
        type: /problems#not_started
        title: The game has not started
        status: 409
        code: not_started
        detail: The game has not started.
    already_started:
      summary: already_started
      description: The game has started.
      value:
        type: /problems#already_started
        title: The game has started
        status: 409
        code: already_started
        detail: The game has started.
    not_your_turn:
      summary: not_your_turn
      description: The game is waiting for somebody else.
      value:
        type: /problems#not_your_turn
        title: The game is waiting for somebody else
        status: 409
        code: not_your_turn
        detail: The game is waiting for somebody else.
    game_moved:
      summary: game_moved
      description: The game has moved on.
      value:
        type: /problems#game_moved
        title: The game has moved on
        status: 409
        code: game_moved
        detail: The game has moved on.
    game_full:
      summary: game_full
      description: The game has no seat for the caller.
      value:
        type: /problems#game_full
        title: The game has no seat for the caller
        status: 409
        code: game_full
        detail: The game has no seat for the caller.
    game_over:
      summary: game_over
      description: The game is over.
      value:
        type: /problems#game_over
        title: The game is over
        status: 409
        code: game_over
        detail: The game is over.
    not_finished:
      summary: not_finished
      description: The game has not finished.
      value:
        type: /problems#not_finished
        title: The game has not finished
        status: 409
        code: not_finished
        detail: The game has not finished.
    already_seated:
      summary: already_seated
      description: The player is already in the game.
      value:
        type: /problems#already_seated
        title: The player is already in the game
        status: 409
        code: already_seated
        detail: The player is already in the game.
    resigned:
      summary: resigned
      description: The seat has resigned.
      value:
        type: /problems#resigned
        title: The seat has resigned
        status: 409
        code: resigned
        detail: The seat has resigned.
    no_clock:
      summary: no_clock
      description: The game has no clock.
      value:
        type: /problems#no_clock
        title: The game has no clock
        status: 409
        code: no_clock
        detail: The game has no clock.
    clock_paused:
      summary: clock_paused
      description: The clock is paused.
      value:
        type: /problems#clock_paused
        title: The clock is paused
        status: 409
        code: clock_paused
        detail: The clock is paused.
    clock_not_paused:
      summary: clock_not_paused
      description: The clock is not paused.
      value:
        type: /problems#clock_not_paused
        title: The clock is not paused
        status: 409
        code: clock_not_paused
        detail: The clock is not paused.
    not_due:
      summary: not_due
      description: It is not yet time for that.
      value:
        type: /problems#not_due
        title: It is not yet time for that
        status: 409
        code: not_due
        detail: It is not yet time for that.
    quota_reached:
      summary: quota_reached
      description: A quota has been reached.
      value:
        type: /problems#quota_reached
        title: A quota has been reached
        status: 409
        code: quota_reached
        detail: A quota has been reached.
    too_large:
      summary: too_large
      description: The request is too large.
      value:
        type: /problems#too_large
        title: The request is too large
        status: 413
        code: too_large
        detail: The request is too large.
    unsupported_type:
      summary: unsupported_type
      description: The body has a type that is not read here.
      value:
        type: /problems#unsupported_type
        title: The body has a type that is not read here
        status: 415
        code: unsupported_type
        detail: The body has a type that is not read here.
    invalid:
      summary: invalid
      description: A field is missing, unknown or wrong.
      value:
        type: /problems#invalid
        title: A field is missing, unknown or wrong
        status: 422
        code: invalid
        detail: A field is missing, unknown or wrong.
    key_reused:
      summary: key_reused
      description: The idempotency key was used with another body.
      value:
        type: /problems#key_reused
        title: The idempotency key was used with another body
        status: 422
        code: key_reused
        detail: The idempotency key was used with another body.
    bad_setup:
      summary: bad_setup
      description: The rules could not hold this setup.
      value:
        type: /problems#bad_setup
        title: The rules could not hold this setup
        status: 422
        code: bad_setup
        detail: The rules could not hold this setup.
    bad_command:
      summary: bad_command
      description: The typed turn has a mistake.
      value:
        type: /problems#bad_command
        title: The typed turn has a mistake
        status: 422
        code: bad_command
        detail: The typed turn has a mistake.
    no_such_region:
      summary: no_such_region
      description: The board has no such region.
      value:
        type: /problems#no_such_region
        title: The board has no such region
        status: 422
        code: no_such_region
        detail: The board has no such region.
    no_such_slot:
      summary: no_such_slot
      description: The market has no such slot.
      value:
        type: /problems#no_such_slot
        title: The market has no such slot
        status: 422
        code: no_such_slot
        detail: The market has no such slot.
    wrong_phase:
      summary: wrong_phase
      description: The action does not belong to this phase.
      value:
        type: /problems#wrong_phase
        title: The action does not belong to this phase
        status: 422
        code: wrong_phase
        detail: The action does not belong to this phase.
    too_late:
      summary: too_late
      description: It is too late in the turn for that.
      value:
        type: /problems#too_late
        title: It is too late in the turn for that
        status: 422
        code: too_late
        detail: It is too late in the turn for that.
    not_enough_coins:
      summary: not_enough_coins
      description: The seat has too few coins.
      value:
        type: /problems#not_enough_coins
        title: The seat has too few coins
        status: 422
        code: not_enough_coins
        detail: The seat has too few coins.
    not_enough_tokens:
      summary: not_enough_tokens
      description: The race has too few tokens.
      value:
        type: /problems#not_enough_tokens
        title: The race has too few tokens
        status: 422
        code: not_enough_tokens
        detail: The race has too few tokens.
    empty_hand:
      summary: empty_hand
      description: The race has no token in hand.
      value:
        type: /problems#empty_hand
        title: The race has no token in hand
        status: 422
        code: empty_hand
        detail: The race has no token in hand.
    bad_pick_option:
      summary: bad_pick_option
      description: The pick's options do not suit the race.
      value:
        type: /problems#bad_pick_option
        title: The pick's options do not suit the race
        status: 422
        code: bad_pick_option
        detail: The pick's options do not suit the race.
    chasm:
      summary: chasm
      description: The region is a chasm.
      value:
        type: /problems#chasm
        title: The region is a chasm
        status: 422
        code: chasm
        detail: The region is a chasm.
    own_region:
      summary: own_region
      description: The race already occupies the region.
      value:
        type: /problems#own_region
        title: The race already occupies the region
        status: 422
        code: own_region
        detail: The race already occupies the region.
    not_your_region:
      summary: not_your_region
      description: The race does not occupy the region.
      value:
        type: /problems#not_your_region
        title: The race does not occupy the region
        status: 422
        code: not_your_region
        detail: The race does not occupy the region.
    immune:
      summary: immune
      description: The region is immune.
      value:
        type: /problems#immune
        title: The region is immune
        status: 422
        code: immune
        detail: The region is immune.
    out_of_reach:
      summary: out_of_reach
      description: The region is out of reach.
      value:
        type: /problems#out_of_reach
        title: The region is out of reach
        status: 422
        code: out_of_reach
        detail: The region is out of reach.
    roll_not_allowed:
      summary: roll_not_allowed
      description: The die cannot be rolled for this.
      value:
        type: /problems#roll_not_allowed
        title: The die cannot be rolled for this
        status: 422
        code: roll_not_allowed
        detail: The die cannot be rolled for this.
    help_shut_out:
      summary: help_shut_out
      description: The defender allows no help.
      value:
        type: /problems#help_shut_out
        title: The defender allows no help
        status: 422
        code: help_shut_out
        detail: The defender allows no help.
    helps_clash:
      summary: helps_clash
      description: The helps cannot be combined.
      value:
        type: /problems#helps_clash
        title: The helps cannot be combined
        status: 422
        code: helps_clash
        detail: The helps cannot be combined.
    no_substitution:
      summary: no_substitution
      description: The region cannot be taken by substitution.
      value:
        type: /problems#no_substitution
        title: The region cannot be taken by substitution
        status: 422
        code: no_substitution
        detail: The region cannot be taken by substitution.
    effect_not_held:
      summary: effect_not_held
      description: The seat does not have that effect.
      value:
        type: /problems#effect_not_held
        title: The seat does not have that effect
        status: 422
        code: effect_not_held
        detail: The seat does not have that effect.
    already_used:
      summary: already_used
      description: The effect is spent for this turn.
      value:
        type: /problems#already_used
        title: The effect is spent for this turn
        status: 422
        code: already_used
        detail: The effect is spent for this turn.
    bad_target:
      summary: bad_target
      description: The effect cannot be aimed there.
      value:
        type: /problems#bad_target
        title: The effect cannot be aimed there
        status: 422
        code: bad_target
        detail: The effect cannot be aimed there.
    bad_layout:
      summary: bad_layout
      description: The layout is not allowed.
      value:
        type: /problems#bad_layout
        title: The layout is not allowed
        status: 422
        code: bad_layout
        detail: The layout is not allowed.
    nothing_to_undo:
      summary: nothing_to_undo
      description: There is nothing to undo.
      value:
        type: /problems#nothing_to_undo
        title: There is nothing to undo
        status: 422
        code: nothing_to_undo
        detail: There is nothing to undo.
    undo_limit:
      summary: undo_limit
      description: The turn's undos are used up.
      value:
        type: /problems#undo_limit
        title: The turn's undos are used up
        status: 422
        code: undo_limit
        detail: The turn's undos are used up.
    rate_limited:
      summary: rate_limited
      description: Too many requests.
      value:
        type: /problems#rate_limited
        title: Too many requests
        status: 429
        code: rate_limited
        detail: Too many requests.
    game_corrupt:
      summary: game_corrupt
      description: The game's stored log is damaged.
      value:
        type: /problems#game_corrupt
        title: The game's stored log is damaged
        status: 500
        code: game_corrupt
        detail: The game's stored log is damaged.
    internal_error:
      summary: internal_error
      description: The server made a mistake.
      value:
        type: /problems#internal_error
        title: The server made a mistake
        status: 500
        code: internal_error
        detail: The server made a mistake.
    storage_unavailable:
      summary: storage_unavailable
      description: Storage is unavailable.
      value:
        type: /problems#storage_unavailable
        title: Storage is unavailable
        status: 503
        code: storage_unavailable
        detail: Storage is unavailable.
    too_many_streams:
      summary: too_many_streams
      description: Too many clients are waiting.
      value:
        type: /problems#too_many_streams
        title: Too many clients are waiting
        status: 503
        code: too_many_streams
        detail: Too many clients are waiting.
