openapi: 3.1.0
info:
  title: Underground
  version: 1.2.0
  description: |-
    An unofficial referee for Small World Underground. Every action is an event in a hash-chained log that anyone can check.

    `POST /v1/players` gives a token; send it as `Authorization: Bearer TOKEN`. Seats count from 0, and times are RFC 3339 in UTC. Texts come in English or Spanish, by `Accept-Language` or else the player's `lang`.

    Every error is `application/problem+json`, with a stable `code`. The examples of each error are all the codes that it can have. A client that prefers `text/plain` gets an error's `detail` as text instead.

    Later releases may add routes, fields, event types, problem codes and enum values: ignore those that you do not know.
tags:
- {name: players, description: Accounts and tokens.}
- {name: records, description: 'What a player has played, and whom they know.'}
- {name: blocks, description: Keeping another player away.}
- name: talk
  description: What a table says, and each seat's private note. Neither is in the log or in an export.
- {name: advice, description: What the strong bot would have played.}
- {name: games, description: 'Making, joining, reading and hosting games.'}
- {name: lists, description: 'Lists of games, newest first.'}
- name: leagues
  description: Seasons of games, with standings; and exports of many games at once.
- name: moves
  description: 'Playing: the legal actions, making a move, and trying one out.'
- name: events
  description: A game's events, as they are stored and as they happen.
- {name: picture, description: The board as a picture.}
- {name: notices, description: 'Hearing of your turn, by webhook, push or mail.'}
- {name: mail, description: 'Replies to turn mails, and signing in by mail.'}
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
          application/json:
            schema: {$ref: '#/components/schemas/NewPlayer'}
            examples: {NewPlayer: {$ref: '#/components/examples/NewPlayer'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignedUp'}
              examples: {SignedUp: {$ref: '#/components/examples/SignedUp'}}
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
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              examples: {Player: {$ref: '#/components/examples/Player'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    patch:
      operationId: change_me
      tags: [players]
      summary: Change your account
      description: Fields that are left out stay as they are.
      security: [{token: [account]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerChanges'}
            examples: {PlayerChanges: {$ref: '#/components/examples/PlayerChanges'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              examples: {Player: {$ref: '#/components/examples/Player'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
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
        those that you host are cancelled. Your games keep only your id, and still verify. With over 20 open games, the workers
        finish this just after the answer.
      security: [{token: [account]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/away:
    get:
      operationId: get_away
      tags: [players]
      summary: Get your holiday
      description: Whether you are away, and how many of the year's 30 days you have left.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Away'}
              examples: {Away: {$ref: '#/components/examples/Away'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    put:
      operationId: go_away
      tags: [players]
      summary: Go on holiday
      description: Your clock stands still in every game that has `holidays`, and its log says until when. You can still move.
        During a holiday, this changes its end.
      security: [{token: [account]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AwayRequest'}
            examples: {AwayRequest: {$ref: '#/components/examples/AwayRequest'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Away'}
              examples: {Away: {$ref: '#/components/examples/Away'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    delete:
      operationId: come_back
      tags: [players]
      summary: Come back from holiday
      description: Your clocks run again, and you keep the days that you had not begun.
      security: [{token: [account]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/tokens:
    get:
      operationId: list_tokens
      tags: [players]
      summary: List your tokens
      description: Their secrets are stored only as hashes, so they cannot be shown.
      security: [{token: [account]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenList'}
              examples: {TokenList: {$ref: '#/components/examples/TokenList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    post:
      operationId: create_token
      tags: [players]
      summary: Make a token
      description: 'Give each device or program its own: a game''s log records which one sent each move. Give an app only
        the `scopes` that it needs.'
      security: [{token: [account]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenRequest'}
            examples: {TokenRequest: {$ref: '#/components/examples/TokenRequest'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IssuedToken'}
              examples: {IssuedToken: {$ref: '#/components/examples/IssuedToken'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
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
      description: It stops working at once, on every process. If it is an app's, so do that app's other tokens.
      security: [{token: [account]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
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
          application/json:
            schema: {$ref: '#/components/schemas/Recovery'}
            examples: {Recovery: {$ref: '#/components/examples/Recovery'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IssuedToken'}
              examples: {RecoveredToken: {$ref: '#/components/examples/RecoveredToken'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/wrong_recovery_code'}
        '403': {$ref: '#/components/responses/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/recovery-code:
    post:
      operationId: renew_recovery_code
      tags: [players]
      summary: Make a new recovery code
      description: The old one stops working. Tokens stay as they are.
      security: [{token: [account]}]
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RecoveryCode'}
              examples: {RecoveryCode: {$ref: '#/components/examples/RecoveryCode'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/recovery-code/check:
    post:
      operationId: check_recovery_code
      tags: [players]
      summary: Check your recovery code
      description: Another device may have replaced it. This makes no token.
      security: [{token: [account]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RecoveryCheck'}
            examples: {RecoveryCheck: {$ref: '#/components/examples/RecoveryCheck'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RecoveryVerdict'}
              examples: {RecoveryVerdict: {$ref: '#/components/examples/RecoveryVerdict'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/players/{player}:
    parameters:
    - name: player
      in: path
      description: A player's id.
      schema: {type: string}
      example: wt46oz3iy5wyl67j6fbl
      required: true
    get:
      operationId: get_player
      tags: [records]
      summary: Get a player's record
      description: Anyone who has the id may. A game is counted a moment after it finishes, and is listed only for those who
        played it.
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: cursor
        in: query
        description: The `next` of the page before.
        schema: {type: string, maxLength: 64, pattern: '^\d{14}-[a-z2-7]{20}$'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerRecord'}
              examples: {PlayerRecord: {$ref: '#/components/examples/PlayerRecord'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/contacts:
    get:
      operationId: list_contacts
      tags: [records]
      summary: List the people whom you know
      description: Up to 2,000 whom you have played, are playing or share a league with, to invite by name.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContactList'}
              examples: {ContactList: {$ref: '#/components/examples/ContactList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/blocks:
    get:
      operationId: list_blocks
      tags: [blocks]
      summary: List whom you have blocked
      description: Nobody else can see it.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockList'}
              examples: {BlockList: {$ref: '#/components/examples/BlockList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/blocks/{player}:
    parameters:
    - name: player
      in: path
      description: A player's id.
      schema: {type: string}
      example: wt46oz3iy5wyl67j6fbl
      required: true
    put:
      operationId: block_player
      tags: [blocks]
      summary: Block a player
      description: Their invitations to you are declined, and new ones refused. They cannot join a lobby that you host. Games
        that you are both in go on.
      security: [{token: [account]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    delete:
      operationId: unblock_player
      tags: [blocks]
      summary: Unblock a player
      description: Invitations that were declined stay so.
      security: [{token: [account]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/messages:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    post:
      operationId: send_message
      tags: [talk]
      summary: Say something to the table
      description: For the seats and the host, before, during and after the game. It changes no `version`.
      security: [{oauth: [play]}, {token: [play]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewMessage'}
            examples: {NewMessage: {$ref: '#/components/examples/NewMessage'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Message'}
              examples: {Message: {$ref: '#/components/examples/Message'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid_or_key_reused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    get:
      operationId: list_messages
      tags: [talk]
      summary: Read a table's talk
      description: For the seats and the host. It leaves out players whom you have blocked, and deleted accounts. With `?after=LAST&wait=25`
        it answers as soon as somebody speaks.
      security: [{oauth: [play]}, {token: [play]}]
      parameters:
      - name: after
        in: query
        description: Give the messages after this `id`; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: cursor
        in: query
        description: The `next` of the page before. It overrides `after`.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: limit
        in: query
        description: The most messages on a page. Above 200 counts as 200.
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
            application/json:
              schema: {$ref: '#/components/schemas/MessagePage'}
              examples: {MessagePage: {$ref: '#/components/examples/MessagePage'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable_or_too_many_streams'}
  /v1/games/{game_id}/note:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_note
      tags: [talk]
      summary: Read your note
      description: Nobody else can, not even the host or a player who takes over your seat.
      security: [{oauth: [play]}, {token: [play]}]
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
            application/json:
              schema: {$ref: '#/components/schemas/Note'}
              examples: {Note: {$ref: '#/components/examples/Note'}}
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    put:
      operationId: keep_note
      tags: [talk]
      summary: Write your note
      description: Each seat has one. Send `If-Match`, and you never overwrite what another device has saved since you read
        it.
      security: [{oauth: [play]}, {token: [play]}]
      parameters:
      - name: If-Match
        in: header
        description: The `ETag` of what this is to replace. If that has changed, nothing is stored.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewNote'}
            examples: {NewNote: {$ref: '#/components/examples/NewNote'}}
      responses:
        '200':
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Note'}
              examples: {Note: {$ref: '#/components/examples/Note'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '412': {$ref: '#/components/responses/precondition_failed'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/advice:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_advice
      tags: [advice]
      summary: Ask what the strong bot would have played
      description: Only in a game that has ended. It knows only what the seat knew then.
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: version
        in: query
        description: 'The moment to ask about: the game after this many events.'
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Advice'}
              examples: {Advice: {$ref: '#/components/examples/Advice'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '409': {$ref: '#/components/responses/not_finished'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games:
    post:
      operationId: create_game
      tags: [games]
      summary: Create a game
      description: |-
        It starts when its last seat fills. Share the answer's `invite_url` or `invite` with the other players. With `setup` it is an arranged game; with `fork`, an arranged game that starts from a turn of a finished one.

        With `rematch`, it has the options of that game, and its people are invited. Whoever asks for the same rematch later takes their seat in this one.

        An `entropy` that is sent here precedes the server's commitment. To make yours count, create the game with `play` false and yourself first among the `players` (or with a `rematch`), keep the `receipt`, and then join.
      security: [{oauth: [host]}, {token: [host]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGame'}
            examples:
              NewGame: {$ref: '#/components/examples/NewGame'}
              ByMail: {$ref: '#/components/examples/ByMail'}
              Rematch: {$ref: '#/components/examples/Rematch'}
              AgainstABot: {$ref: '#/components/examples/AgainstABot'}
              LeagueGame: {$ref: '#/components/examples/LeagueGame'}
              ArrangedGame: {$ref: '#/components/examples/ArrangedGame'}
      responses:
        '201':
          description: Created
          headers: {Location: {$ref: '#/components/headers/Location'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples: {Lobby: {$ref: '#/components/examples/Lobby'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `wrong_invite`, `blocked`, `banned`, `not_seated`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                wrong_invite: {$ref: '#/components/examples/wrong_invite'}
                blocked: {$ref: '#/components/examples/blocked'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/league_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `game_full`, `game_over`, `not_finished`, `quota_reached`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_full: {$ref: '#/components/examples/game_full'}
                game_over: {$ref: '#/components/examples/game_over'}
                not_finished: {$ref: '#/components/examples/not_finished'}
                quota_reached: {$ref: '#/components/examples/quota_reached'}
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
      description: '`?status=lobby` gives those that can be joined. A seat''s `reserved_for` is given only to the host and
        that player, and its `away_until` only to those in the game.'
      security: [{}, {oauth: [read]}, {token: [read]}]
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
        schema: {type: string, maxLength: 64, pattern: '^i?\d{14}-[a-z2-7]{20}$'}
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
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
              examples: {GameList: {$ref: '#/components/examples/GameList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: version
        in: query
        description: The game as it was after this many events.
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: false
      - name: brief
        in: query
        description: 'With `Accept: text/plain`: a short view, of at most 2,000 characters.'
        schema: {type: boolean}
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
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples: {Game: {$ref: '#/components/examples/Game'}}
            text/plain:
              schema:
                description: The game for a terminal or a mail, 80 columns wide; or with `brief`, for a chat.
                type: string
              example: |
                Underground: Winter league
                Game x4eo37x37ymbydqluqvv, version 30.
                Round 1 of 10. It is your turn.
                Deadline: 2026-12-26 02:27:50 UTC. After that, a bot makes the move.

                == Lately ======================================================================
                  Round 1: Ana
                    Ana takes Lizardmen + Flocking with 12 tokens and pays 1 coin.
                    Ana conquers region 2 (mud) with 2 tokens of the Lizardmen.

                == Seats =======================================================================
                  0. Ana: you, 4 coins, opens each round
                      active: Lizardmen + Flocking, 2 tokens in 1 region, 10 in hand
                  1. Ben: coins hidden
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    delete:
      operationId: delete_game
      tags: [games]
      summary: Delete a game
      description: Its host may, once it is finished or cancelled, if no other person played in it. It cannot be undone.
      security: [{oauth: [host]}, {token: [host]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_host`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_host: {$ref: '#/components/examples/not_host'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '409': {$ref: '#/components/responses/not_finished_or_others_played'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/rematch:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_rematch
      tags: [games]
      summary: See whether a rematch has been asked for
      description: Only the game's players and its host are told of one.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RematchOffer'}
              examples: {RematchOffer: {$ref: '#/components/examples/RematchOffer'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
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
      description: 'You get the seat reserved for you, or else the next free one. In a game under way, this accepts an invitation.
        Before you send `entropy`, keep the lobby''s export: its receipt binds the server to its commitment.'
      security: [{oauth: [play]}, {token: [play]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatRequest'}
            examples: {SeatRequest: {$ref: '#/components/examples/SeatRequest'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples: {Lobby: {$ref: '#/components/examples/Lobby'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `wrong_invite`, `blocked`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                wrong_invite: {$ref: '#/components/examples/wrong_invite'}
                blocked: {$ref: '#/components/examples/blocked'}
                banned: {$ref: '#/components/examples/banned'}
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
      summary: Leave a lobby, or decline an invitation
      description: A host who leaves is still the host. In a game under way, the greedy bot minds a declined seat until the
        host fills it.
      security: [{oauth: [play]}, {token: [play]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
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
      security: [{oauth: [host]}, {token: [host]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HostCommand'}
            examples:
              HostCommand: {$ref: '#/components/examples/HostCommand'}
              Replacement: {$ref: '#/components/examples/Replacement'}
              Ruling: {$ref: '#/components/examples/Ruling'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples: {Game: {$ref: '#/components/examples/Game'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `blocked`, `banned`, `not_host`, `host_is_playing`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                blocked: {$ref: '#/components/examples/blocked'}
                banned: {$ref: '#/components/examples/banned'}
                not_host: {$ref: '#/components/examples/not_host'}
                host_is_playing: {$ref: '#/components/examples/host_is_playing'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `not_started`, `already_started`, `game_moved`, `game_over`, `already_seated`, `resigned`,
            `no_clock`, `clock_paused`, `clock_not_paused`, `quota_reached`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_started: {$ref: '#/components/examples/not_started'}
                already_started: {$ref: '#/components/examples/already_started'}
                game_moved: {$ref: '#/components/examples/game_moved'}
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
  /v1/games/{game_id}/takeback:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    post:
      operationId: take_back
      tags: [games]
      summary: Ask for a take-back, or answer
      description: Once every other person still playing has agreed, or a host who does not play has, the game goes back to
        the start of the latest turn in which the asker acted. Bots agree. Any move withdraws the question. Such a host needs
        the scope `host`.
      security: [{oauth: [play]}, {token: [play]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TakebackRequest'}
            examples: {TakebackRequest: {$ref: '#/components/examples/TakebackRequest'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples: {Game: {$ref: '#/components/examples/Game'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `not_started`, `game_moved`, `game_over`, `resigned`, `no_takebacks`, `nothing_to_take_back`,
            `no_takeback_asked`, `takeback_pending`, `takeback_limit`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_started: {$ref: '#/components/examples/not_started'}
                game_moved: {$ref: '#/components/examples/game_moved'}
                game_over: {$ref: '#/components/examples/game_over'}
                resigned: {$ref: '#/components/examples/resigned'}
                no_takebacks: {$ref: '#/components/examples/no_takebacks'}
                nothing_to_take_back: {$ref: '#/components/examples/nothing_to_take_back'}
                no_takeback_asked: {$ref: '#/components/examples/no_takeback_asked'}
                takeback_pending: {$ref: '#/components/examples/takeback_pending'}
                takeback_limit: {$ref: '#/components/examples/takeback_limit'}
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
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StandingOrders'}
              examples: {StandingOrders: {$ref: '#/components/examples/StandingOrders'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    put:
      operationId: give_orders
      tags: [games]
      summary: Give a standing order
      description: '`auto` also answers a regroup that the game is waiting for now.'
      security: [{oauth: [play]}, {token: [play]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Orders'}
            examples: {Orders: {$ref: '#/components/examples/Orders'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StandingOrders'}
              examples: {StandingOrders: {$ref: '#/components/examples/StandingOrders'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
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
      description: Those that you play, host or were replaced in, and after them your invitations. `?waiting=true&wait=25`
        answers as soon as it is your turn in any game; `?label=…&status=finished` gives a league's results.
      security: [{oauth: [read]}, {token: [read]}]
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
        schema: {type: string, maxLength: 64, pattern: '^i?\d{14}-[a-z2-7]{20}$'}
        required: false
      - name: limit
        in: query
        description: The most games on a page; 200 by default. Above 1000 counts as 1000.
        schema: {type: integer, minimum: 1}
        required: false
      - name: invited
        in: query
        description: Only your invitations; or, if false, none of them.
        schema: {type: boolean}
        required: false
      - name: removed
        in: query
        description: Instead, the open games in which the host has taken your seat from you.
        schema: {type: boolean}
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
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
              examples:
                GameList: {$ref: '#/components/examples/GameList'}
                Results: {$ref: '#/components/examples/Results'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable_or_too_many_streams'}
  /v1/leagues:
    post:
      operationId: create_league
      tags: [leagues]
      summary: Create a league
      description: Share the answer's `invite_url`. Then seat its rounds, or create its games one by one with `league`.
      security: [{oauth: [host]}, {token: [host]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewLeague'}
            examples: {NewLeague: {$ref: '#/components/examples/NewLeague'}}
      responses:
        '201':
          description: Created
          headers: {Location: {$ref: '#/components/headers/Location'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/League'}
              examples: {EmptyLeague: {$ref: '#/components/examples/EmptyLeague'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid_or_key_reused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/leagues:
    get:
      operationId: list_my_leagues
      tags: [leagues]
      summary: List your leagues
      description: Those that you organise, and those that you are a member of.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LeagueList'}
              examples: {LeagueList: {$ref: '#/components/examples/LeagueList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    get:
      operationId: get_league
      tags: [leagues]
      summary: Get a league
      description: Anyone who has the id may. Only finished games count. Those who share a rank in a game each get that rank's
        points. Whoever resigned, was forfeited or was replaced has played, and gets no points. A substitute gets the seat's
        result.
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: lang
        in: query
        description: The language of the CSV's headings; by default, that of `Accept-Language`.
        schema: {type: string, enum: [en, es]}
        required: false
      - name: format
        in: query
        description: '`csv` does what `Accept: text/csv` does, for a link.'
        schema: {type: string, enum: [csv]}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/League'}
              examples: {League: {$ref: '#/components/examples/League'}}
            text/csv:
              schema: {description: 'The standings, for a spreadsheet.', type: string}
              example: |
                rank,player,name,played,wins,points,coins
                1,xwj2obqvop6ps2syrtkv,Ben,1,1,5,94
                2,64kvjx5cnb6gd4e757nb,Ana,1,0,3,88
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    delete:
      operationId: delete_league
      tags: [leagues]
      summary: Delete a league
      description: Its organiser may, if it has no games but cancelled ones.
      security: [{oauth: [host]}, {token: [host]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '409': {$ref: '#/components/responses/league_has_games'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/members:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    post:
      operationId: join_league
      tags: [leagues]
      summary: Join a league
      description: You are then invited to each round. It is safe to repeat.
      security: [{oauth: [play]}, {token: [play]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MemberRequest'}
            examples: {MemberRequest: {$ref: '#/components/examples/MemberRequest'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/League'}
              examples: {League: {$ref: '#/components/examples/League'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `wrong_invite`, `blocked`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                wrong_invite: {$ref: '#/components/examples/wrong_invite'}
                blocked: {$ref: '#/components/examples/blocked'}
                banned: {$ref: '#/components/examples/banned'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/members/{player}:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    - name: player
      in: path
      description: A player's id.
      schema: {type: string}
      example: wt46oz3iy5wyl67j6fbl
      required: true
    delete:
      operationId: remove_member
      tags: [leagues]
      summary: Leave a league, or remove a member
      description: Give `me` as the player to leave, which also declines your invitations to its games. To remove another,
        the organiser needs the scope `host`. Results stay, and games go on.
      security: [{oauth: [play]}, {token: [play]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/invite:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    post:
      operationId: renew_league_invite
      tags: [leagues]
      summary: Renew a league's invite
      description: The old one stops working. The members stay.
      security: [{oauth: [host]}, {token: [host]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/League'}
              examples: {League: {$ref: '#/components/examples/League'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/rounds:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    post:
      operationId: seat_round
      tags: [leagues]
      summary: Seat a round
      description: It makes the games and invites the players, so that they meet as evenly as it can arrange, and take turns
        to start. If it is cut short, the same request makes the games that are missing.
      security: [{oauth: [host]}, {token: [host]}]
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to repeat: the same key and body get the first outcome.'
        schema: {type: string, maxLength: 255}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRound'}
            examples: {NewRound: {$ref: '#/components/examples/NewRound'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Round'}
              examples: {Round: {$ref: '#/components/examples/Round'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `blocked`, `banned`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                blocked: {$ref: '#/components/examples/blocked'}
                banned: {$ref: '#/components/examples/banned'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/wrong_round_or_quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid_or_key_reused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/rounds/{round_number}:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    - name: round_number
      in: path
      description: The round's number.
      schema: {type: integer, minimum: 1}
      example: 2
      required: true
    delete:
      operationId: remove_round
      tags: [leagues]
      summary: Remove a round
      description: Its lobbies are cancelled, and leave the league. A game of it that has begun must be cancelled first.
      security: [{oauth: [host]}, {token: [host]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '409': {$ref: '#/components/responses/league_has_games'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/recount:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    post:
      operationId: recount_league
      tags: [leagues]
      summary: Count a league again
      description: The workers rebuild its standings and cards from its games' logs.
      security: [{oauth: [host]}, {token: [host]}]
      responses:
        '202': {description: Accepted}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_organiser`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_organiser: {$ref: '#/components/examples/not_organiser'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/leagues/{league_id}/export:
    parameters:
    - name: league_id
      in: path
      description: The league's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: m2rv6hc4tq7zkd3wxb5n
      required: true
    get:
      operationId: export_league
      tags: [leagues]
      summary: Export a league's games
      description: Oldest first, finished or not.
      security: [{}, {oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}
            X-Game-Count: {$ref: '#/components/headers/X-Game-Count'}
          content:
            application/x-ndjson:
              schema:
                description: One game's export on each line. A game that cannot be read has a Problem instead.
                type: string
              example: |
                {"format":1,"game":"x4eo37x37ymbydqluqvv","events":[…],"receipt":{…},…}
                {"format":1,"game":"k3xq7mzd2wv5tbn4ryfh","events":[…],"receipt":{…},…}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
        '404': {$ref: '#/components/responses/not_found_or_league_not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable_or_too_many_streams'}
  /v1/me/export:
    get:
      operationId: export_my_games
      tags: [leagues]
      summary: Export your games
      description: All that you host, sit in or were replaced in, newest first. Past 10,000, a `Link` header leads to the
        rest.
      security: [{oauth: [read]}, {token: [read]}]
      parameters:
      - name: cursor
        in: query
        description: From the `Link` header of the answer before.
        schema: {type: string, maxLength: 64, pattern: '^\d{14}-[a-z2-7]{20}$'}
        required: false
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}
            X-Game-Count: {$ref: '#/components/headers/X-Game-Count'}
            Link: {$ref: '#/components/headers/Link'}
          content:
            application/x-ndjson:
              schema:
                description: One game's export on each line. A game that cannot be read has a Problem instead.
                type: string
              example: |
                {"format":1,"game":"x4eo37x37ymbydqluqvv","events":[…],"receipt":{…},…}
                {"format":1,"game":"k3xq7mzd2wv5tbn4ryfh","events":[…],"receipt":{…},…}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: version
        in: query
        description: 'What you could do after this many events: nothing, if a move was half done.'
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalActions'}
              examples: {LegalActions: {$ref: '#/components/examples/LegalActions'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    post:
      operationId: make_move
      tags: [moves]
      summary: Make a move
      description: 'Send one action, a batch, or a typed turn such as `pick 2; conquer 4 9; roll 8; end`. If an action is
        refused, nothing is stored and the answer is the problem, unless a roll or a find came before it: those always stand.
        A typed `takeback`, `agree` or `refuse` is a word on a take-back.'
      security: [{oauth: [play]}, {token: [play]}]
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
            examples:
              OneAction: {$ref: '#/components/examples/OneAction'}
              WholeTurn: {$ref: '#/components/examples/WholeTurn'}
          text/plain:
            schema: {description: A typed turn., type: string}
            example: pick 2; conquer 4 9; roll 8; end
      responses:
        '200':
          description: OK
          headers: {Preference-Applied: {$ref: '#/components/headers/Preference-Applied'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MoveResult'}
              examples: {MoveResult: {$ref: '#/components/examples/MoveResult'}}
            text/plain:
              schema:
                description: What the move did and the game afterwards, as text, under any refusal.
                type: string
              example: |
                Underground: Winter league
                Game x4eo37x37ymbydqluqvv, version 39.
                Round 1 of 10. It is the turn of Ben (seat 1).
                Deadline: 2026-12-26 02:32:50 UTC. After that, a bot makes the move.

                == Seats =======================================================================
                  0. Ana: you, 7 coins, opens each round
                      active: Lizardmen + Flocking, 12 tokens in 1 region
                  1. Ben: coins hidden
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409':
          description: 'One of: `not_started`, `not_your_turn`, `game_moved`, `game_over`, `resigned`, `no_takebacks`, `nothing_to_take_back`,
            `no_takeback_asked`, `takeback_pending`, `takeback_limit`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_started: {$ref: '#/components/examples/not_started'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                game_moved: {$ref: '#/components/examples/game_moved'}
                game_over: {$ref: '#/components/examples/game_over'}
                resigned: {$ref: '#/components/examples/resigned'}
                no_takebacks: {$ref: '#/components/examples/no_takebacks'}
                nothing_to_take_back: {$ref: '#/components/examples/nothing_to_take_back'}
                no_takeback_asked: {$ref: '#/components/examples/no_takeback_asked'}
                takeback_pending: {$ref: '#/components/examples/takeback_pending'}
                takeback_limit: {$ref: '#/components/examples/takeback_limit'}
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
        To build a plan step by step, start with no actions, and add one of the answer's `actions` each time.
      security: [{oauth: [read]}, {token: [read]}]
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
      - name: ahead
        in: query
        description: Out of turn, plan as if your next turn began on the board as it stands.
        schema: {type: boolean}
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf: [{$ref: '#/components/schemas/Batch'}, {$ref: '#/components/schemas/Action'}]
            examples:
              OneAction: {$ref: '#/components/examples/OneAction'}
              WholeTurn: {$ref: '#/components/examples/WholeTurn'}
          text/plain:
            schema: {description: A typed turn., type: string}
            example: pick 2; conquer 4 9; roll 8; end
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Preview'}
              examples: {Preview: {$ref: '#/components/examples/Preview'}}
            text/plain:
              schema:
                description: The move told step by step, with what it would cost and score, and what could come next.
                type: string
              example: |
                == A preview: nothing has been stored ==========================================
                  Ana conquers region 2 (mud) with 2 tokens of the Lizardmen.
                  This turn would score 3 coins.
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `insufficient_scope`, `banned`, `not_seated`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
                not_seated: {$ref: '#/components/examples/not_seated'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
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
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples: {EventPage: {$ref: '#/components/examples/EventPage'}}
            text/event-stream:
              schema:
                description: A live stream. Each message's `id` is a `seq`, and its `data` is that event.
                type: string
              example: |
                retry: 2000
                : connected

                id: 30
                data: {"type":"region_conquered","seq":30,"v":1,"at":"2026-12-25T02:32:50.266Z","seat":0,"data":{"region":2,"race":"lizardmen","cost":2,"terms":[{"source":"base","amount":2}],"roll":null,"tokens":2,"from_hand":2,"hammers":0},"hash":"011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3"}

                : keep-alive
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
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
            application/json:
              schema: {$ref: '#/components/schemas/Feed'}
              examples: {Feed: {$ref: '#/components/examples/Feed'}}
            text/event-stream:
              schema:
                description: A live stream. Each message's `data` is a GameEvent, and its `id` holds every cursor.
                type: string
              example: |
                retry: 2000
                : connected

                id: 30,112
                data: {"game":"x4eo37x37ymbydqluqvv","event":{"type":"region_conquered","seq":30,"v":1,"at":"2026-12-25T02:32:50.266Z","seat":0,"data":{"region":2,"race":"lizardmen","cost":2,"terms":[{"source":"base","amount":2}],"roll":null,"tokens":2,"from_hand":2,"hammers":0},"hash":"011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3"}}

                : keep-alive
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: version
        in: query
        description: The game as it was after this many events.
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: false
      - name: lang
        in: query
        description: The language of its words, for a link, which cannot send `Accept-Language`.
        schema: {type: string, enum: [en, es]}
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
              example: |
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -48 1052 845" width="1052" height="845" lang="en">
                <title>Underground: round 1 of 10</title>
                <g id="map"><g id="region-1"><title>Region 1: chasm, edge</title></g></g>
                </svg>
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/games/{game_id}/board.png:
    parameters:
    - name: game_id
      in: path
      description: The game's id.
      schema: {type: string, pattern: '^[a-z2-7]{20}$'}
      example: k3xq7mzd2wv5tbn4ryfh
      required: true
    get:
      operationId: get_png
      tags: [picture]
      summary: Get the picture as a PNG
      description: For chats and mails, which show no SVG.
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: version
        in: query
        description: The game as it was after this many events.
        schema: {type: integer, minimum: 1, maximum: 1000000}
        required: false
      - name: lang
        in: query
        description: The language of its words, for a link, which cannot send `Accept-Language`.
        schema: {type: string, enum: [en, es]}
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
            image/png:
              schema: {description: 'The board and its legend, in under 200 KB.', type: string}
              example: (the bytes of a PNG)
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/webhooks:
    get:
      operationId: list_webhooks
      tags: [notices]
      summary: List your webhooks
      description: Their secrets are not shown again.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookList'}
              examples: {WebhookList: {$ref: '#/components/examples/WebhookList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    post:
      operationId: create_webhook
      tags: [notices]
      summary: Add a webhook
      description: It gets the notices of all your games from now on. Its address is checked again at each delivery, and redirects
        are not followed. It is disabled if it answers 410, or takes nothing for a day. A `push` subscription ends with the
        token that adds it, and replaces any that has the same `url` or is disabled.
      security: [{oauth: [read]}, {token: [read]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookRequest'}
            examples:
              WebhookRequest: {$ref: '#/components/examples/WebhookRequest'}
              PushSubscription: {$ref: '#/components/examples/PushSubscription'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedWebhook'}
              examples: {CreatedWebhook: {$ref: '#/components/examples/CreatedWebhook'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/quota_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/push-key:
    get:
      operationId: get_push_key
      tags: [notices]
      summary: Get the key for Web Push
      description: Subscribe a browser with it, and then add the subscription as a webhook of the format `push`.
      security: [{}, {oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PushKey'}
              examples: {PushKey: {$ref: '#/components/examples/PushKey'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/webhooks/{hook_id}:
    parameters:
    - name: hook_id
      in: path
      description: The webhook's id.
      schema: {type: string}
      example: d4nf6yq2ks
      required: true
    delete:
      operationId: delete_webhook
      tags: [notices]
      summary: Delete a webhook
      description: Its history goes too, with whatever was still to be sent.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/webhooks/{hook_id}/deliveries:
    parameters:
    - name: hook_id
      in: path
      description: The webhook's id.
      schema: {type: string}
      example: d4nf6yq2ks
      required: true
    get:
      operationId: list_webhook_deliveries
      tags: [notices]
      summary: List a webhook's deliveries
      description: Each has its notice, and how every attempt went.
      security: [{oauth: [read]}, {token: [read]}]
      parameters:
      - name: cursor
        in: query
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000}
        required: false
      - name: limit
        in: query
        description: The most deliveries on a page; 100 by default. Above 1000 counts as 1000.
        schema: {type: integer, minimum: 1}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryList'}
              examples: {DeliveryList: {$ref: '#/components/examples/DeliveryList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/webhooks/{hook_id}/test:
    parameters:
    - name: hook_id
      in: path
      description: The webhook's id.
      schema: {type: string}
      example: d4nf6yq2ks
      required: true
    post:
      operationId: test_webhook
      tags: [notices]
      summary: Send a webhook a test
      description: It is tried once, and the webhook's `last_attempt` then says how that went. A `json` one gets the type
        `test`.
      security: [{oauth: [read]}, {token: [read]}]
      responses:
        '202': {description: Accepted}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/email:
    get:
      operationId: get_email
      tags: [notices]
      summary: Get your mail address
      description: Nobody else can see it.
      security: [{token: [account]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Email'}
              examples: {Email: {$ref: '#/components/examples/Email'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    put:
      operationId: set_email
      tags: [notices]
      summary: Set your mail address
      description: It is used once the link that is mailed to it has been opened. Until then a confirmed address stays, and
        this one is `pending`. Set it again to have that mail sent again, or set the confirmed one to drop it.
      security: [{token: [account]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmailRequest'}
            examples: {EmailRequest: {$ref: '#/components/examples/EmailRequest'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Email'}
              examples: {Email: {$ref: '#/components/examples/Email'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/no_mail'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    patch:
      operationId: change_email_uses
      tags: [notices]
      summary: Choose what your mail address may do
      description: Whoever reads the inbox can use what is on. Turning `keys` off revokes those that were sent.
      security: [{token: [account]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EmailUses'}
            examples: {EmailUses: {$ref: '#/components/examples/EmailUses'}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Email'}
              examples: {Email: {$ref: '#/components/examples/Email'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/no_address'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
    delete:
      operationId: delete_email
      tags: [notices]
      summary: Delete your mail address
      description: No more mail is sent, not even what was waiting, and the keys in earlier mails stop working.
      security: [{token: [account]}]
      responses:
        '204': {description: No Content}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/email/test:
    post:
      operationId: test_email
      tags: [notices]
      summary: Send your address a test
      description: It is tried once, and `last_attempt` then says how that went.
      security: [{token: [account]}]
      responses:
        '202': {description: Accepted}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403':
          description: 'One of: `read_only`, `insufficient_scope`, `banned`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                read_only: {$ref: '#/components/examples/read_only'}
                insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
                banned: {$ref: '#/components/examples/banned'}
        '409': {$ref: '#/components/responses/no_address_or_no_mail'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/me/email/deliveries:
    get:
      operationId: list_email_deliveries
      tags: [notices]
      summary: List the mails to your address
      description: A mail is `delivered` once the operator's mail server has taken it.
      security: [{token: [account]}]
      parameters:
      - name: cursor
        in: query
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000}
        required: false
      - name: limit
        in: query
        description: The most deliveries on a page; 100 by default. Above 1000 counts as 1000.
        schema: {type: integer, minimum: 1}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryList'}
              examples: {MailDeliveries: {$ref: '#/components/examples/MailDeliveries'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/mail:
    post:
      operationId: receive_mail
      tags: [mail]
      summary: Hand in a mail
      description: 'For the operator''s mail server: the raw message, of up to 1 MiB, with `Authorization: Bearer` and the
        server''s `UNDERGROUND_INBOUND_KEY`. Send it again after any 5xx: it moves only once. A provider''s form or JSON gets
        415.'
      security: []
      requestBody:
        required: true
        content:
          message/rfc822:
            schema: {type: string}
            example: |
              From: ana@example.org
              To: play+x4eo37x37ymbydqluqvv0001xq4nf6yq2ksd7hwt@games.example

              pick 2; conquer 4 9; end
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MailReceived'}
              examples: {MailReceived: {$ref: '#/components/examples/MailReceived'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/unauthorized'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '500': {$ref: '#/components/responses/game_corrupt_or_internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/sign-in:
    post:
      operationId: ask_to_sign_in
      tags: [mail]
      summary: Have a link mailed that signs a device in
      description: The answer is the same whether or not any account has confirmed the address.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SignIn'}
            examples: {SignIn: {$ref: '#/components/examples/SignIn'}}
      responses:
        '202': {description: Accepted}
        '400': {$ref: '#/components/responses/unreadable'}
        '408': {$ref: '#/components/responses/too_slow'}
        '409': {$ref: '#/components/responses/no_mail'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/sign-in/token:
    post:
      operationId: sign_in_with_code
      tags: [mail]
      summary: Get a token with the code from that link
      description: It works once. If you have all the tokens that you may, the oldest is revoked.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SignInCode'}
            examples: {SignInCode: {$ref: '#/components/examples/SignInCode'}}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IssuedToken'}
              examples: {IssuedToken: {$ref: '#/components/examples/IssuedToken'}}
        '400': {$ref: '#/components/responses/unreadable'}
        '401': {$ref: '#/components/responses/wrong_sign_in_code'}
        '403': {$ref: '#/components/responses/banned'}
        '408': {$ref: '#/components/responses/too_slow'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_type'}
        '422': {$ref: '#/components/responses/invalid'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /v1/keys:
    get:
      operationId: list_keys
      tags: [audit]
      summary: List the signing keys
      description: Retired ones too, so that old receipts stay checkable.
      security: [{}, {oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeyList'}
              examples: {KeyList: {$ref: '#/components/examples/KeyList'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          headers: {Content-Disposition: {$ref: '#/components/headers/Content-Disposition'}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
              examples: {Export: {$ref: '#/components/examples/Export'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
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
      description: The game told turn by turn, with a sentence for each step; with `audit`, as `underground replay` tells
        it. To follow a game, send the last answer's `version` as `after`.
      security: [{}, {oauth: [read]}, {token: [read]}]
      parameters:
      - name: after
        in: query
        description: Tell only what comes after the event with this `seq`; 0 by default.
        schema: {type: integer, minimum: 0, maximum: 1000000}
        required: false
      - name: audit
        in: query
        description: 'Tell every event: draws, senders, token ids and undone actions too.'
        schema: {type: boolean}
        required: false
      - name: timezone
        in: query
        description: An IANA name, such as `Europe/Madrid`, for a holiday's end; otherwise UTC.
        schema: {type: string, maxLength: 64}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Story'}
              examples: {Story: {$ref: '#/components/examples/Story'}}
            text/plain:
              schema: {description: 'The same, as text.', type: string}
              example: |
                Setting up
                  Ana opens a game of 10 rounds for 2 players.
                  Ana takes seat 0.
                  Ben takes seat 1.
                  Every seat is taken, and the game starts; Ana opens each round.
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
        '404': {$ref: '#/components/responses/not_found_or_game_not_found'}
        '422': {$ref: '#/components/responses/invalid'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoreTable'}
              examples: {ScoreTable: {$ref: '#/components/examples/ScoreTable'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/insufficient_scope_or_banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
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
            application/json:
              schema: {$ref: '#/components/schemas/DrawnBoard'}
              examples: {DrawnBoard: {$ref: '#/components/examples/DrawnBoard'}}
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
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
      security: [{}, {oauth: [read]}, {token: [read]}]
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
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
              examples: {Rulebook: {$ref: '#/components/examples/Rulebook'}}
        '304':
          description: The ETag still holds.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
        '401': {$ref: '#/components/responses/unauthorized'}
        '403': {$ref: '#/components/responses/banned'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
  /health:
    get:
      operationId: get_health
      tags: [operations]
      summary: Check the server
      description: '200 when it can store moves, and 503 when it cannot: it answers from a real write of the last second.'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              examples: {Health: {$ref: '#/components/examples/Health'}}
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
          content:
            text/plain:
              schema: {description: Prometheus's text format., type: string}
              example: |
                # HELP underground_requests_total Requests answered.
                # TYPE underground_requests_total counter
                underground_requests_total{route="create_game",status="201"} 1.0
                underground_requests_total{route="create_game",status="409"} 1.0
        '500': {$ref: '#/components/responses/internal_error'}
        '503': {$ref: '#/components/responses/storage_unavailable'}
webhooks:
  notice:
    post:
      operationId: receive_notice
      tags: [notices]
      summary: Receive a notice
      description: What a `json` webhook is sent. Check its signature with any Standard Webhooks library.
      security: []
      parameters:
      - name: webhook-id
        in: header
        description: The same on every attempt, so drop repeats by it.
        required: true
        schema: {type: string}
        example: msg_vyadruz67p7j6lgdl42b
      - name: webhook-timestamp
        in: header
        description: When this attempt was made, in seconds since 1970.
        required: true
        schema: {type: string}
        example: '1798165670'
      - name: webhook-signature
        in: header
        description: '`v1,` and the HMAC-SHA256 of `ID.TIMESTAMP.BODY`. It, and the key after the secret''s `whsec_`, are
          in base64.'
        required: true
        schema: {type: string}
        example: v1,lbRQzntvw6LUTrqgOlcdkE8AoHCgsUc06MMZTsC56kc=
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Notice'}
            examples: {Notice: {$ref: '#/components/examples/Notice'}}
      responses:
        2XX: {description: The notice is delivered.}
        '410': {description: 'The webhook is disabled, and gets nothing more.'}
        default: {description: The notice is sent again later.}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`, `POST /v1/me/tokens` or OAuth. Each route names the scope that it needs.
    oauth:
      type: oauth2
      description: 'For an app that acts for a player. It needs no registration and no secret: choose any `client_id`, and
        use PKCE with S256. `/.well-known/oauth-authorization-server` has the rest.'
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          scopes:
            read: See what the player sees.
            play: Also join games, move, talk and give orders.
            host: Also create and direct games and leagues.
  headers:
    Content-Disposition: {description: A name for the file., required: true, schema: {type: string}}
    ETag:
      description: To send as `If-None-Match` or `If-Match`.
      required: true
      schema: {type: string}
    Link:
      description: Where the rest is, as `rel="next"`, if there is more.
      schema: {type: string}
    Location:
      description: The path of what was made.
      required: true
      schema: {type: string}
    Preference-Applied:
      description: '`return=minimal`, if the answer was cut short.'
      schema: {type: string}
    Retry-After: {description: Seconds to wait., required: true, schema: {type: integer}}
    WWW-Authenticate: {description: Always `Bearer`., required: true, schema: {type: string}}
    X-Game-Count:
      description: How many lines a whole answer has.
      required: true
      schema: {type: integer}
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
    banned:
      description: '`banned`: The account is banned.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {banned: {$ref: '#/components/examples/banned'}}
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
    insufficient_scope_or_banned:
      description: '`insufficient_scope`: The token lacks the right to do this. `banned`: The account is banned.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            insufficient_scope: {$ref: '#/components/examples/insufficient_scope'}
            banned: {$ref: '#/components/examples/banned'}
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
    league_has_games:
      description: '`league_has_games`: The league has games.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {league_has_games: {$ref: '#/components/examples/league_has_games'}}
    league_not_found:
      description: '`league_not_found`: There is no such league.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {league_not_found: {$ref: '#/components/examples/league_not_found'}}
    no_address:
      description: '`no_address`: The account has no confirmed mail address.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {no_address: {$ref: '#/components/examples/no_address'}}
    no_address_or_no_mail:
      description: '`no_address`: The account has no confirmed mail address. `no_mail`: This server sends no mail.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            no_address: {$ref: '#/components/examples/no_address'}
            no_mail: {$ref: '#/components/examples/no_mail'}
    no_mail:
      description: '`no_mail`: This server sends no mail.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {no_mail: {$ref: '#/components/examples/no_mail'}}
    not_finished:
      description: '`not_finished`: The game has not finished.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {not_finished: {$ref: '#/components/examples/not_finished'}}
    not_finished_or_others_played:
      description: '`not_finished`: The game has not finished. `others_played`: Somebody else played in the game.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            not_finished: {$ref: '#/components/examples/not_finished'}
            others_played: {$ref: '#/components/examples/others_played'}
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
    not_found_or_league_not_found:
      description: '`not_found`: There is nothing at this address. `league_not_found`: There is no such league.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            not_found: {$ref: '#/components/examples/not_found'}
            league_not_found: {$ref: '#/components/examples/league_not_found'}
    precondition_failed:
      description: '`precondition_failed`: It has changed since it was read.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {precondition_failed: {$ref: '#/components/examples/precondition_failed'}}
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
    wrong_round_or_quota_reached:
      description: '`wrong_round`: The league''s next round is another. `quota_reached`: A quota has been reached.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples:
            wrong_round: {$ref: '#/components/examples/wrong_round'}
            quota_reached: {$ref: '#/components/examples/quota_reached'}
    wrong_sign_in_code:
      description: '`wrong_sign_in_code`: The link does not sign in.'
      headers: {WWW-Authenticate: {$ref: '#/components/headers/WWW-Authenticate'}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          examples: {wrong_sign_in_code: {$ref: '#/components/examples/wrong_sign_in_code'}}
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
      examples: [{type: abandon, region: 6}]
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
      description: |-
        An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.

        `by` is `orders` for a standing order, and `host` within a `forfeit`.
      type: object
      properties:
        action: {$ref: '#/components/schemas/Action'}
        by: {type: string, enum: [bot, clock, host, orders, player]}
        token: {type: [string, 'null']}
        rules: {type: integer}
      required: [action, by, token, rules]
    ActionTakenEvent:
      description: |-
        An action was accepted; what came of it follows. `token` is the non-secret id of the token that sent it.

        `by` is `orders` for a standing order, and `host` within a `forfeit`.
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
      examples:
      - type: action_taken
        seq: 23
        v: 1
        at: '2026-12-25T02:32:50.266Z'
        seat: 0
        data: {action: {type: pick, slot: 1}, by: player, token: 5pkybrjepb, rules: 1}
        hash: c0e587ce9f99a16bd169729f98b664ffb3a7e5715cd7a93bcce145c0218647ae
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
      examples:
      - type: action_undone
        seq: 32
        v: 1
        at: '2026-12-25T02:32:50.266Z'
        seat: 0
        data: {seq: 29, action: {type: conquer, region: 2}}
        hash: a0d3f44f48e42f909807ea1c79cbd57753c1e7b7ab93be4c611d7ae52b731b77
    Active:
      description: A seat's active race. `hammers` counts all that it owns, spent this turn or not.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
        power: {anyOf: [{$ref: '#/components/schemas/PowerId'}, {type: 'null'}]}
        hand: {type: integer}
        hammers: {type: integer}
      required: [race, power, hand, hammers]
    Advice:
      description: |-
        How the strong bot would go on for `seat`: to the end of the turn, or to the first roll or find.

        `commands` are the same `actions`, as typed in the caller's language. If the version that was asked about lies within a command, `version` is where that command ends.
      type: object
      properties:
        version: {type: integer}
        seat: {type: integer}
        actions: {type: array, items: {$ref: '#/components/schemas/Action'}}
        commands: {type: array, items: {type: string}}
      required: [version, seat, actions, commands]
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
      examples:
      - type: armour_placed
        seq: 28
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: 1
        data: {armour: {'7': 1}}
        hash: 1e7e07e2156a786a5bf9e379b5a22121f13eca24796af69425c43e31858bf11b
    ArrangedRace:
      description: A seat's active or declined race.
      type: object
      properties:
        race: {description: The race., $ref: '#/components/schemas/RaceId'}
        power:
          description: Its power.
          anyOf: [{$ref: '#/components/schemas/PowerId'}, {type: 'null'}]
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
          anyOf: [{$ref: '#/components/schemas/RaceId'}, {type: 'null'}]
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
          items: {description: An id., $ref: '#/components/schemas/FindId'}
        figures:
          description: Its figures.
          type: array
          maxItems: 30
          items: {description: An id., $ref: '#/components/schemas/FigureId'}
      required: [id]
    ArrangedSeat:
      description: A seat. One that is left out has 5 coins and no race.
      type: object
      properties:
        seat:
          description: Its number; by default, its place in the list.
          type: integer
          minimum: 0
          maximum: 4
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
    Attempt:
      description: |-
        One try at a delivery. `code` is the HTTP status or the SMTP reply, if the receiver gave one.

        `bad_answer` was not HTTP or SMTP, or had over 64 KiB of headers. `forbidden` means that the name now leads where hooks may not go, and `error` that the server could not write the message.
      type: object
      properties:
        at: {type: string}
        outcome:
          type: string
          enum: [bad_answer, bad_tls, delivered, error, forbidden, refused, timeout, unreachable]
        code: {type: [integer, 'null']}
      required: [at, outcome, code]
    Away:
      description: |-
        The caller is away `until` then, or not at all. `days_left` is what remains after that holiday.

        Each day that is begun counts whole, and comes back a year after its holiday ended.
      type: object
      properties: {until: {type: [string, 'null']}, days_left: {type: integer}}
      required: [until, days_left]
    AwayRequest:
      description: A holiday, which starts now.
      type: object
      properties: {until: {description: When it ends., type: string, format: date-time}}
      required: [until]
      additionalProperties: false
    BankSpent:
      description: The seat went this far past its turn's time, and its bank has that much less.
      type: object
      properties: {milliseconds: {type: integer}}
      required: [milliseconds]
    BankSpentEvent:
      description: The seat went this far past its turn's time, and its bank has that much less.
      type: object
      properties:
        type: {type: string, enum: [bank_spent]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/BankSpent'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: bank_spent
        seq: 57
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 1
        data: {milliseconds: 5400000}
        hash: 371d77d4d5c01039045381e0da4b83737cf193207b8471ba524e1248b7f3257e
    Batch:
      description: Actions to apply in order, as one append. If one is refused, only those up to the last roll or find stand.
      type: object
      properties:
        actions:
          description: They can make a whole turn. Only a preview may have none.
          type: array
          maxItems: 100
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
    Block:
      description: A player whom the caller has blocked.
      type: object
      properties:
        player: {type: string}
        name: {type: string}
        created_at: {type: string}
      required: [player, name, created_at]
    BlockList:
      description: The players whom the caller has blocked, oldest first.
      type: object
      properties:
        blocks: {type: array, items: {$ref: '#/components/schemas/Block'}}
        next: {type: 'null'}
      required: [blocks, next]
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
      description: Draw `n`, from 0, gave `result`, one of `options`. An `arranged` result came from the setup, not the secret.
      type: object
      properties:
        n: {type: integer}
        purpose: {type: string, enum: [die, find, first_seat, power, race]}
        options: {type: array, items: {type: [integer, string]}}
        result: {type: [integer, string]}
        arranged: {type: boolean}
      required: [n, purpose, options, result, arranged]
    ChanceDrawnEvent:
      description: Draw `n`, from 0, gave `result`, one of `options`. An `arranged` result came from the setup, not the secret.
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
      examples:
      - type: chance_drawn
        seq: 64
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 1
        data: {n: 15, purpose: die, options: [0, 0, 0, 1, 2, 3], result: 3, arranged: false}
        hash: bb783d56e56e0a979c985974f7e64715b73e0a5f4a86c9bc8848385c9832f842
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
      examples:
      - type: clock_expired
        seq: 82
        v: 1
        at: '2026-01-01T13:00:18.000Z'
        seat: 3
        data: {timeouts: 1}
        hash: 29c75e253c2b14c0708e179516bc4a41c03686eb3003095eb8e9a66982288130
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
      examples:
      - type: clock_extended
        seq: 89
        v: 1
        at: '2026-01-01T13:00:24.000Z'
        seat: null
        data: {milliseconds: 90000}
        hash: f87be2976f138b0f2d8a51909f58d361ac1f980448f36cbd3bee295516b757ab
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
      examples:
      - type: clock_paused
        seq: 41
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: null
        data: {left_ms: 83400000}
        hash: f9b2ed75e31efccc3aaa713c0066177f89ab05b6d16a582da436c4ee5aeade5b
    ClockRenewed:
      description: 'The current wait gets this long from now, for a new player or after a pause: more than it had, a turn
        at most.'
      type: object
      properties: {milliseconds: {type: integer}}
      required: [milliseconds]
    ClockRenewedEvent:
      description: 'The current wait gets this long from now, for a new player or after a pause: more than it had, a turn
        at most.'
      type: object
      properties:
        type: {type: string, enum: [clock_renewed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/ClockRenewed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: clock_renewed
        seq: 33
        v: 1
        at: '2026-01-01T12:00:09.000Z'
        seat: null
        data: {milliseconds: 60000}
        hash: e8dbe07fb096ae005a356e79fd6514b21108b3e4dd1d575cc2e62071d551268a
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
      examples:
      - type: clock_resumed
        seq: 43
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: null
        data: {}
        hash: a5d746bb88cfde06b791093893344e16d0b09d7f49f71db65379214d74783175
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
      examples:
      - type: clock_set
        seq: 22
        v: 1
        at: '2026-12-25T02:27:50.266Z'
        seat: null
        data: {since: '2026-12-25T02:27:50.266Z', deadline: '2026-12-26T02:27:50.266Z'}
        hash: 1987c70fce3121c78441a14d2ba7b09558a254477389a5d287edd758ce20365f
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
      examples:
      - type: coins_paid
        seq: 331
        v: 1
        at: '2026-01-01T12:02:04.500Z'
        seat: 1
        data: {source: liches, coins: 1, region: 9, payer: 2}
        hash: 63e99f8c832ce9e914e140aa054146a96ba8a818e0d19880f090fbae90471b4f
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
      examples:
      - type: coins_promised
        seq: 32
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: 1
        data: {lines: [{source: altar, coins: 3, region: 12}]}
        hash: 87331177fb21cf6a1d4c7e5bfa9cefbbecb5205e65736cd00b38b1d15d11a6cb
    Combo:
      description: A combo in the market.
      type: object
      properties:
        slot:
          description: Its slot; by default, its place in the list.
          type: integer
          minimum: 0
          maximum: 1000000
        race: {description: The race., $ref: '#/components/schemas/RaceId'}
        power: {description: The power., $ref: '#/components/schemas/PowerId'}
        coins:
          description: The coins that lie on it.
          type: integer
          minimum: 0
          maximum: 1000000
      required: [power, race]
    ComboOffered:
      description: A combo filled the last slot of the market.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
        power: {$ref: '#/components/schemas/PowerId'}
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
      examples:
      - type: combo_offered
        seq: 8
        v: 1
        at: '2026-12-25T02:27:50.266Z'
        seat: null
        data: {race: wisps, power: immortal}
        hash: d26fdef38fd24c97760336b7a5fa5c4b8ea7cb704b05e2fe8539c0fa0037ef58
    ComboPicked:
      description: The seat `paid` a coin onto each of that many slots from the top, and `collected` those on the combo it
        took.
      type: object
      properties:
        slot: {type: integer}
        race: {$ref: '#/components/schemas/RaceId'}
        power: {$ref: '#/components/schemas/PowerId'}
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
      examples:
      - type: combo_picked
        seq: 24
        v: 1
        at: '2026-12-25T02:32:50.266Z'
        seat: 0
        data:
          slot: 1
          race: lizardmen
          power: flocking
          tokens: 12
          paid: 1
          collected: 0
        hash: ad2a68cd3c404c2620e82f409fd3148998563ad02abd979eb9367be349f58351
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
          items: {description: A help., $ref: '#/components/schemas/HelpId'}
      required: [region, type]
      additionalProperties: false
      examples: [{type: conquer, region: 7, roll: true, with: [sword]}]
    ConquestFailed:
      description: The race's `strength` (hand and hammers) and its `roll` did not cover the cost. Nothing moved.
      type: object
      properties:
        region: {type: integer}
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: conquest_failed
        seq: 84
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 0
        data:
          region: 4
          race: lizardmen
          cost: 2
          terms: [{source: base, amount: 2}]
          roll: 0
          strength: 1
        hash: 8feb72f66fbdf1cad97c95099ba6a50578927dcb1d10f25ff55bc26b3e347df3
    Contact:
      description: Somebody whom the caller has played, is playing or shares a league with.
      type: object
      properties: {id: {type: string}, name: {type: string}, shown_name: {type: string}}
      required: [id, name, shown_name]
    ContactList:
      description: The caller's contacts, latest opponents first. Those whom the caller has blocked are left out.
      type: object
      properties: {contacts: {type: array, items: {$ref: '#/components/schemas/Contact'}}}
      required: [contacts]
    CreatedWebhook:
      description: A new webhook. `secret`, which checks its signatures, is shown only now.
      type: object
      properties:
        id: {type: string}
        url: {type: string}
        format: {type: string, enum: [discord, json, push, slack]}
        types:
          type: array
          items:
            type: string
            enum: [bank_started, deadline_changed, deadline_near, game_finished, game_started, invitation_declined, invited,
              seat_lost, table_finished, table_stuck, table_talk, takeback_answered, takeback_asked, timed_out, your_turn]
        disabled: {type: boolean}
        created_at: {type: string}
        duplicate: {type: boolean}
        last_attempt: {anyOf: [{$ref: '#/components/schemas/Attempt'}, {type: 'null'}]}
        app: {anyOf: [{$ref: '#/components/schemas/WebhookApp'}, {type: 'null'}]}
        secret: {type: string}
      required: [id, url, format, types, disabled, created_at, duplicate, last_attempt, app, secret]
    Decline:
      description: Put the active race into decline.
      type: object
      properties:
        type: {description: Always `decline`., type: string, enum: [decline]}
        vanish: {description: Take up Stonehedge's Vanishing., type: [boolean, 'null']}
      required: [type]
      additionalProperties: false
      examples: [{type: decline}]
    Declined:
      description: A seat's declined race. It has a `power` only if that stays in decline.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
        power: {anyOf: [{$ref: '#/components/schemas/PowerId'}, {type: 'null'}]}
        hand: {type: integer}
      required: [race, power, hand]
    Delivery:
      description: |-
        A notice on its way to one webhook or address. `notice` is null if it has another `purpose`.

        `id` is the `webhook-id`, and starts a mail's Message-ID. `number` counts the channel's deliveries. It has `failed` when its attempts ran out or it was refused for good; it was `dropped` if its hook was disabled, too much waited, or it called a person to do what could no longer be done.
      type: object
      properties:
        id: {type: string}
        number: {type: integer}
        purpose: {type: string, enum: [answer, confirm, notice, sign_in, test]}
        notice: {anyOf: [{$ref: '#/components/schemas/Notice'}, {type: 'null'}]}
        created_at: {type: string}
        status: {type: string, enum: [delivered, dropped, failed, pending]}
        attempts: {type: array, items: {$ref: '#/components/schemas/Attempt'}}
        next_attempt_at: {type: [string, 'null']}
      required: [id, number, purpose, notice, created_at, status, attempts, next_attempt_at]
    DeliveryList:
      description: 'A page of deliveries, newest first: all that wait, and the latest 50 that are over.'
      type: object
      properties:
        deliveries: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
        next: {type: [string, 'null']}
      required: [deliveries, next]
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
    EffectId:
      description: What can be aimed at a region.
      type: string
      enum: [ancient, reborn, queen, altar, ghost, balrog, ring, scepter, 'bag:ring', 'bag:scepter']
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
      examples:
      - type: effect_used
        seq: 110
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 0
        data: {effect: balrog, allowance: balrog, region: 3, commits: true}
        hash: 42fd7103bec9602b693e5731dd0117832a8163f966a6d5183270f52989165aa3
    Email:
      description: |-
        The caller's mail address, which is used once it is `confirmed`. `available` says if this server sends mail.

        It gets `notices`, whose links have `keys` to their games, and whose `replies` are read as moves if the server reads any; and it can `sign_in` to the account. Each of those can be turned off. `notices` also goes off if the address keeps `bouncing`. `pending` is a new address, which takes the place of a confirmed one once it is confirmed too.
      type: object
      properties:
        address: {type: [string, 'null']}
        confirmed: {type: boolean}
        pending: {type: [string, 'null']}
        bouncing: {type: boolean}
        available: {type: boolean}
        notices: {type: boolean}
        keys: {type: boolean}
        replies: {type: boolean}
        sign_in: {type: boolean}
        last_attempt: {anyOf: [{$ref: '#/components/schemas/Attempt'}, {type: 'null'}]}
      required: [address, confirmed, pending, bouncing, available, notices, keys, replies, sign_in, last_attempt]
    EmailRequest:
      description: Where to mail notices.
      type: object
      properties:
        address: {description: It gets a link to confirm it with., type: string, maxLength: 254}
      required: [address]
      additionalProperties: false
    EmailUses:
      description: What a mail address may do. Fields that are left out stay as they are.
      type: object
      properties:
        notices: {description: Whether notices are mailed to it., type: boolean}
        keys:
          description: Whether a mail's button can play its game, with no signing in.
          type: boolean
        replies: {description: Whether a reply is read as a move., type: boolean}
        sign_in:
          description: Whether it can be sent a link that signs in to the account.
          type: boolean
      additionalProperties: false
    EndTurn:
      description: Redeploy by default if that is still to do, then score. It is final.
      type: object
      properties: {type: {description: Always `end_turn`., type: string, enum: [end_turn]}}
      required: [type]
      additionalProperties: false
      examples: [{type: end_turn}]
    EndedToken:
      description: A token that was revoked or has expired. It is listed so that its `id` in a log can still be traced.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        kind: {type: string, enum: [app, mail, own]}
        origin: {type: [string, 'null']}
        app: {type: [string, 'null']}
        by_operator: {type: boolean}
        scopes:
          type: array
          items: {type: string, enum: [account, host, play, read]}
        game: {type: [string, 'null']}
        read_only: {type: boolean}
        created_at: {type: string}
        expires_at: {type: [string, 'null']}
        last_used_at: {type: [string, 'null']}
        ended_at: {type: string}
      required: [id, name, kind, origin, app, by_operator, scopes, game, read_only, created_at, expires_at, last_used_at,
        ended_at]
    Event:
      description: An entry in a game's log, served exactly as it was stored. `seq` counts from 1, `v` is the version of its
        format, `at` is when it was stored, and `seat` is the seat that it is about, if any. `hash` is the SHA-256 of the
        previous event's hash, followed by the JCS (RFC 8785) of this event without its own.
      oneOf:
      - {$ref: '#/components/schemas/GameCreatedEvent'}
      - {$ref: '#/components/schemas/PlayerJoinedEvent'}
      - {$ref: '#/components/schemas/PlayerLeftEvent'}
      - {$ref: '#/components/schemas/PlayerReplacedEvent'}
      - {$ref: '#/components/schemas/SeatReassignedEvent'}
      - {$ref: '#/components/schemas/InvitationAcceptedEvent'}
      - {$ref: '#/components/schemas/InvitationDeclinedEvent'}
      - {$ref: '#/components/schemas/GameStartedEvent'}
      - {$ref: '#/components/schemas/TableLaidEvent'}
      - {$ref: '#/components/schemas/HostCommandedEvent'}
      - {$ref: '#/components/schemas/OperatorCancelledEvent'}
      - {$ref: '#/components/schemas/ClockSetEvent'}
      - {$ref: '#/components/schemas/ClockPausedEvent'}
      - {$ref: '#/components/schemas/ClockResumedEvent'}
      - {$ref: '#/components/schemas/PauseEndedEvent'}
      - {$ref: '#/components/schemas/ClockRenewedEvent'}
      - {$ref: '#/components/schemas/ClockExtendedEvent'}
      - {$ref: '#/components/schemas/ClockExpiredEvent'}
      - {$ref: '#/components/schemas/LobbyExpiredEvent'}
      - {$ref: '#/components/schemas/SeatResignedEvent'}
      - {$ref: '#/components/schemas/GameEndedEvent'}
      - {$ref: '#/components/schemas/GameScoredEvent'}
      - {$ref: '#/components/schemas/HolidayStartedEvent'}
      - {$ref: '#/components/schemas/HolidayEndedEvent'}
      - {$ref: '#/components/schemas/SeatClockSetEvent'}
      - {$ref: '#/components/schemas/BankSpentEvent'}
      - {$ref: '#/components/schemas/TakebackAskedEvent'}
      - {$ref: '#/components/schemas/TakebackAgreedEvent'}
      - {$ref: '#/components/schemas/TakebackRefusedEvent'}
      - {$ref: '#/components/schemas/TurnTakenBackEvent'}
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
          seat_reassigned: '#/components/schemas/SeatReassignedEvent'
          invitation_accepted: '#/components/schemas/InvitationAcceptedEvent'
          invitation_declined: '#/components/schemas/InvitationDeclinedEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          table_laid: '#/components/schemas/TableLaidEvent'
          host_commanded: '#/components/schemas/HostCommandedEvent'
          operator_cancelled: '#/components/schemas/OperatorCancelledEvent'
          clock_set: '#/components/schemas/ClockSetEvent'
          clock_paused: '#/components/schemas/ClockPausedEvent'
          clock_resumed: '#/components/schemas/ClockResumedEvent'
          pause_ended: '#/components/schemas/PauseEndedEvent'
          clock_renewed: '#/components/schemas/ClockRenewedEvent'
          clock_extended: '#/components/schemas/ClockExtendedEvent'
          clock_expired: '#/components/schemas/ClockExpiredEvent'
          lobby_expired: '#/components/schemas/LobbyExpiredEvent'
          seat_resigned: '#/components/schemas/SeatResignedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          game_scored: '#/components/schemas/GameScoredEvent'
          holiday_started: '#/components/schemas/HolidayStartedEvent'
          holiday_ended: '#/components/schemas/HolidayEndedEvent'
          seat_clock_set: '#/components/schemas/SeatClockSetEvent'
          bank_spent: '#/components/schemas/BankSpentEvent'
          takeback_asked: '#/components/schemas/TakebackAskedEvent'
          takeback_agreed: '#/components/schemas/TakebackAgreedEvent'
          takeback_refused: '#/components/schemas/TakebackRefusedEvent'
          turn_taken_back: '#/components/schemas/TurnTakenBackEvent'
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
        reasons: {type: array, items: {$ref: '#/components/schemas/Reason'}}
      required: [events, version, next, reasons]
    Export:
      description: |-
        A game's whole log, with a `receipt` for its last event and the `public_key` that signed the receipt.

        `names` maps player ids to what they are called now. Names are not in the log, so they have a signature of their own by the same key: Ed25519 over the JCS of `names` with the four fields that the receipt signs.
      type: object
      properties:
        format: {type: integer}
        game: {type: string}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        receipt: {$ref: '#/components/schemas/Receipt'}
        public_key: {type: string}
        names: {type: object, additionalProperties: {type: string}}
        names_signature: {type: string}
      required: [format, game, events, receipt, public_key, names, names_signature]
    Feed:
      description: Events of several games, each game's in order. Ask again with `games` set to `next`.
      type: object
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/GameEvent'}}
        next: {type: string}
      required: [events, next]
    FigureId:
      description: A figure.
      type: string
      enum: [ancient, queen, ghost, balrog, volcano]
    FigureMoved:
      description: The figure now stands in the region, or is off the board if that is null.
      type: object
      properties:
        figure: {$ref: '#/components/schemas/FigureId'}
        region: {type: [integer, 'null']}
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
      examples:
      - type: figure_moved
        seq: 112
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 0
        data: {figure: balrog, region: 3}
        hash: 653d448ec76181eb88a18453825882d35642c13786e477a7ea70f9e56b68a261
    FindId:
      description: A place or a relic.
      type: string
      enum: [altar, crypt, diamond_fields, fountain, keep, lost_mine, pentacle, pipe, stonehedge, doormat, orb, ring, scepter,
        socks, sword]
    Finish:
      description: How a player came out of a game.
      type: object
      properties: {rank: {type: integer}, coins: {type: integer}}
      required: [rank, coins]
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
      description: |-
        A game as the caller may see it. `version` counts its events. Only the host of a lobby sees the invite.

        While the caller has an invitation to it, `invited_by` is the host's name as people are shown it.

        `deadline` is the earliest of the seats'. `bank_seconds` is what each seat's bank starts with, and `holidays` says whether they stop a clock here. `takeback` is the open question, if any; `may_ask_takeback` is about the caller.

        Creating and joining also give a `receipt`. Keep it: it shows a rewritten lobby.
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        status: {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
        arranged: {type: boolean}
        host: {type: string}
        you: {type: [integer, 'null']}
        invited_by: {type: [string, 'null']}
        label: {type: [string, 'null']}
        league: {type: [string, 'null']}
        rematch: {type: boolean}
        public: {type: boolean}
        created_at: {type: string}
        market_size: {type: integer}
        turn_seconds: {type: [integer, 'null']}
        on_timeout: {type: string, enum: [bot, pass]}
        bank_seconds: {type: [integer, 'null']}
        holidays: {type: boolean}
        takebacks: {type: boolean}
        open_coins: {type: boolean}
        regroup: {type: string, enum: [ask, auto]}
        deadline: {type: [string, 'null']}
        paused: {type: boolean}
        takeback: {anyOf: [{$ref: '#/components/schemas/Takeback'}, {type: 'null'}]}
        takebacks_left: {type: integer}
        may_ask_takeback: {type: boolean}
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
        returned_races: {type: array, items: {$ref: '#/components/schemas/RaceId'}}
        discarded_powers: {type: array, items: {$ref: '#/components/schemas/PowerId'}}
        stonehedge: {anyOf: [{$ref: '#/components/schemas/PowerId'}, {type: 'null'}]}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        regions: {type: array, items: {$ref: '#/components/schemas/Region'}}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        setup: {anyOf: [{$ref: '#/components/schemas/Setup'}, {type: 'null'}]}
        invite: {type: string}
        invite_url: {type: string}
        receipt: {$ref: '#/components/schemas/Receipt'}
      required: [id, version, status, arranged, host, you, invited_by, label, league, rematch, public, created_at, market_size,
        turn_seconds, on_timeout, bank_seconds, holidays, takebacks, open_coins, regroup, deadline, paused, takeback, takebacks_left,
        may_ask_takeback, round, rounds, first_seat, turn, phase, readied, waiting_for, market, returned_races, discarded_powers,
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
      examples:
      - type: game_created
        seq: 1
        v: 1
        at: '2026-12-25T02:17:50.266Z'
        seat: null
        data:
          game: x4eo37x37ymbydqluqvv
          host: 64kvjx5cnb6gd4e757nb
          options:
            seats: 2
            market_size: 5
            public: false
            label: Winter league
            bots: []
            reserved: [null]
            turn_seconds: 86400
            on_timeout: bot
            setup: null
          board:
            players: 2
            turns: 10
            regions:
            - id: 1
              terrain: chasm
              edge: true
              monster: false
              volcano: true
              neighbours: [2, 6, 11]
            - id: 2
              terrain: mud
              edge: true
              monster: false
              volcano: false
              neighbours: [1, 3, 6, 7]
          commitment: 92254d00a498f4df5a650e77620b0204b55108d05237e37f8e901997e1650a5d
          rules: 1
        hash: eaf4342eddcbccf108b34745d710927aa5abdc6b5e24aa087ed999d917c0ba37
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
      examples:
      - type: game_ended
        seq: 369
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: null
        data:
          secret: 43a342c1959b1764b7f7152182b92c581a427750d92f5da20166a414dfea7025
          reason: last_round
        hash: 51cde8d91dea4e07f7fd1137053aea0c1885e49357009d8eac03804d8e4f4991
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
      examples:
      - type: game_scored
        seq: 370
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: null
        data:
          winners: [1]
          decided_by: coins
          standings:
          - seat: 1
            player: xwj2obqvop6ps2syrtkv
            rank: 1
            coins: 65
            tokens: 7
            resigned: false
          - seat: 0
            player: 64kvjx5cnb6gd4e757nb
            rank: 2
            coins: 56
            tokens: 8
            resigned: false
        hash: 6fb9e6f32442e4e41ec05c445a6a643b5971e0c5e360eb8a143320f7234b03b5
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
      examples:
      - type: game_started
        seq: 4
        v: 1
        at: '2026-12-25T02:27:50.266Z'
        seat: null
        data: {cave_visits: ['2025-08-14', null]}
        hash: ef1bcb5b518031b85860e4066a5dc6225678107d5dedd334704187946a8ff985
    GameSummary:
      description: |-
        A game in a list. `you` is the caller's seat, if they have one. If it is `invited`, they have yet to accept.

        `invited_by`, each seat's `shown_name`, and the terms from `market_size` to `league` are as in the game object. `yet_to_agree` lists the seats whose answer a take-back is waiting for. In the caller's own list, `last_message` is the id of the talk's latest message, unless that is theirs or from a player whom they block.
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        label: {type: [string, 'null']}
        status: {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
        host: {type: string}
        public: {type: boolean}
        created_at: {type: string}
        market_size: {type: integer}
        turn_seconds: {type: [integer, 'null']}
        on_timeout: {type: string, enum: [bot, pass]}
        bank_seconds: {type: [integer, 'null']}
        holidays: {type: boolean}
        takebacks: {type: boolean}
        open_coins: {type: boolean}
        regroup: {type: string, enum: [ask, auto]}
        arranged: {type: boolean}
        league: {type: [string, 'null']}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatSummary'}}
        round: {type: integer}
        rounds: {type: integer}
        phase:
          anyOf:
          - {type: string, enum: [balrog, close, conquer, pick, redeploy, regroup]}
          - {type: 'null'}
        waiting_for: {type: array, items: {type: integer}}
        yet_to_agree: {type: array, items: {type: integer}}
        deadline: {type: [string, 'null']}
        paused: {type: boolean}
        invited: {type: boolean}
        invited_by: {type: [string, 'null']}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        you: {type: [integer, 'null']}
        rematch: {type: boolean}
        last_message: {type: [integer, 'null']}
      required: [id, version, label, status, host, public, created_at, market_size, turn_seconds, on_timeout, bank_seconds,
        holidays, takebacks, open_coins, regroup, arranged, league, seats, round, rounds, phase, waiting_for, yet_to_agree,
        deadline, paused, invited, invited_by, result, you, rematch, last_message]
    Health:
      description: |-
        `degraded` means that moves are taken, but something is wrong, which `problems` names.

        `workers`: none is running. `late`: work that people wait for is over 30 s late, by `late_seconds`. `replicas`: Redis has lost one. `mail`: the mail server is refusing mails.
      type: object
      properties:
        status: {type: string, enum: [degraded, ok]}
        redis: {type: string, enum: [up]}
        workers: {type: string, enum: [down, up]}
        late_seconds: {type: integer}
        problems:
          type: array
          items: {type: string, enum: [late, mail, replicas, workers]}
      required: [status, redis, workers, late_seconds, problems]
    HelpId:
      description: What can help a conquest.
      type: string
      enum: [vampire, doormat, orb, socks, sword, 'bag:doormat', 'bag:orb', 'bag:socks', 'bag:sword']
    HolidayEnded:
      description: The seat's player is back, early or on time.
      type: object
      properties: {}
      required: []
    HolidayEndedEvent:
      description: The seat's player is back, early or on time.
      type: object
      properties:
        type: {type: string, enum: [holiday_ended]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/HolidayEnded'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: holiday_ended
        seq: 43
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 0
        data: {}
        hash: 2d086ed29ac9116be59e46b441d4235eb10b56ce5e14550150424b79d6637301
    HolidayStarted:
      description: The seat's player is away, and its clock stands still `until` then. It replaces any holiday under way.
      type: object
      properties: {until: {type: string}}
      required: [until]
    HolidayStartedEvent:
      description: The seat's player is away, and its clock stands still `until` then. It replaces any holiday under way.
      type: object
      properties:
        type: {type: string, enum: [holiday_started]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/HolidayStarted'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: holiday_started
        seq: 41
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 0
        data: {until: '2027-01-04T09:00:00.000Z'}
        hash: 717fbfaaa3f794495a0d156e76c08b9f70c94cd89fd63fa2c9185530479b37a1
    HostCommand:
      description: |-
        Any host may `pause` and `resume`, and in a lobby `cancel`, `replace` and `free`.

        One who does not play may give every command. Where the host plays, any player may `resume`.
      type: object
      properties:
        type:
          description: The command.
          type: string
          enum: [pause, resume, cancel, forfeit, replace, free]
        seat:
          description: 'For `forfeit`, `replace` and `free`: the seat.'
          type: integer
          minimum: 0
          maximum: 1000000
        player:
          description: 'For `replace`: the new player, for whom the seat is an invitation.'
          type: string
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
        bot:
          description: 'For `replace`, in place of `player`: a bot.'
          type: string
          enum: [greedy, random, strong]
        reason:
          description: Why, for all who can see the game. It is kept beside the log.
          type: [string, 'null']
          maxLength: 200
        version:
          description: Only if the game's status, and who has the seat, are still as at this version.
          type: integer
          minimum: 1
          maximum: 1000000
      required: [type]
      additionalProperties: false
    HostCommanded:
      description: |-
        The host gave a command, with the token whose id is `token`. What came of it follows.

        Where the host plays, any player may `resume`: `host` is then that player.
      type: object
      properties:
        command: {type: string, enum: [cancel, forfeit, free, pause, replace, resume]}
        host: {type: string}
        token: {type: [string, 'null']}
        player: {type: [string, 'null']}
        bot: {type: string, enum: [greedy, random, strong]}
      required: [command, host, token, player]
    HostCommandedEvent:
      description: |-
        The host gave a command, with the token whose id is `token`. What came of it follows.

        Where the host plays, any player may `resume`: `host` is then that player.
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
      examples:
      - type: host_commanded
        seq: 40
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: null
        data:
          command: pause
          host: 64kvjx5cnb6gd4e757nb
          token: 5pkybrjepb
          player: null
        hash: 827f56b9beff674569bc0301034a06ba613088ef9e98ba84db1869f7dcd1b327
    InvitationAccepted:
      description: The player took up the seat that the host had given them. Their first move does the same, with no such
        event.
      type: object
      properties: {player: {type: string}}
      required: [player]
    InvitationAcceptedEvent:
      description: The player took up the seat that the host had given them. Their first move does the same, with no such
        event.
      type: object
      properties:
        type: {type: string, enum: [invitation_accepted]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/InvitationAccepted'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: invitation_accepted
        seq: 38
        v: 1
        at: '2026-01-01T12:00:12.000Z'
        seat: 0
        data: {player: 64kvjx5cnb6gd4e757nb}
        hash: c541ad65cf4c06e0ec5280f4516bb7bcd4b79de2ba67a7ec179addb24685b708
    InvitationDeclined:
      description: |-
        The player never took the seat up. In a lobby it is free again; later, the greedy bot minds it.

        `cause` is `ended` if play ended first.
      type: object
      properties:
        player: {type: string}
        cause: {type: string, enum: [declined, ended, forfeit, timeout]}
      required: [player, cause]
    InvitationDeclinedEvent:
      description: |-
        The player never took the seat up. In a lobby it is free again; later, the greedy bot minds it.

        `cause` is `ended` if play ended first.
      type: object
      properties:
        type: {type: string, enum: [invitation_declined]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/InvitationDeclined'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: invitation_declined
        seq: 35
        v: 1
        at: '2026-01-01T12:00:10.000Z'
        seat: 0
        data: {player: 64kvjx5cnb6gd4e757nb, cause: timeout}
        hash: c58efd139e7bbf98def32b920efb8a6a806bd6cd0888dddaed22c1a9dfcf696e
    IssuedToken:
      description: A new token of `player`. Its secret, `token`, is shown only now.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        kind: {type: string, enum: [app, mail, own]}
        origin: {type: [string, 'null']}
        app: {type: [string, 'null']}
        by_operator: {type: boolean}
        scopes:
          type: array
          items: {type: string, enum: [account, host, play, read]}
        game: {type: [string, 'null']}
        read_only: {type: boolean}
        created_at: {type: string}
        expires_at: {type: [string, 'null']}
        last_used_at: {type: [string, 'null']}
        player: {type: string}
        token: {type: string}
      required: [id, name, kind, origin, app, by_operator, scopes, game, read_only, created_at, expires_at, last_used_at,
        player, token]
    KeyList:
      description: The server's keys, the current one first.
      type: object
      properties: {keys: {type: array, items: {$ref: '#/components/schemas/PublicKey'}}}
      required: [keys]
    League:
      description: |-
        A league, with its `games` oldest first, its `standings` best first, and its `cards` most picked first.

        Only its members and its organiser see the `members`, whom a seat is kept for, and who is on holiday. Only the organiser sees the `invite`. `next_round` is the number that the next round will get.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        organiser: {type: string}
        points: {type: array, items: {type: integer}}
        created_at: {type: string}
        organiser_name: {type: string}
        games: {type: array, items: {$ref: '#/components/schemas/LeagueGame'}}
        standings: {type: array, items: {$ref: '#/components/schemas/LeagueStanding'}}
        cards: {type: array, items: {$ref: '#/components/schemas/LeagueCard'}}
        members: {type: array, items: {$ref: '#/components/schemas/LeagueMember'}}
        next_round: {type: integer}
        invite: {type: string}
        invite_url: {type: string}
      required: [id, name, organiser, points, created_at, organiser_name, games, standings, cards, members, next_round]
    LeagueCard:
      description: How often a race or a power was `picked` in the counted games, and how often by a seat that `won`.
      type: object
      properties:
        card: {type: string}
        kind: {type: string, enum: [power, race]}
        name: {type: string}
        picked: {type: integer}
        won: {type: integer}
      required: [card, kind, name, picked, won]
    LeagueGame:
      description: |-
        A league's game, as in any list. `league_round` is null for one that was made singly.

        It is `counted` once it is in the standings, which is a moment after it has finished.
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        label: {type: [string, 'null']}
        status: {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
        host: {type: string}
        public: {type: boolean}
        created_at: {type: string}
        market_size: {type: integer}
        turn_seconds: {type: [integer, 'null']}
        on_timeout: {type: string, enum: [bot, pass]}
        bank_seconds: {type: [integer, 'null']}
        holidays: {type: boolean}
        takebacks: {type: boolean}
        open_coins: {type: boolean}
        regroup: {type: string, enum: [ask, auto]}
        arranged: {type: boolean}
        league: {type: [string, 'null']}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatSummary'}}
        round: {type: integer}
        rounds: {type: integer}
        phase:
          anyOf:
          - {type: string, enum: [balrog, close, conquer, pick, redeploy, regroup]}
          - {type: 'null'}
        waiting_for: {type: array, items: {type: integer}}
        yet_to_agree: {type: array, items: {type: integer}}
        deadline: {type: [string, 'null']}
        paused: {type: boolean}
        invited: {type: boolean}
        invited_by: {type: [string, 'null']}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        you: {type: [integer, 'null']}
        rematch: {type: boolean}
        last_message: {type: [integer, 'null']}
        league_round: {type: [integer, 'null']}
        counted: {type: boolean}
      required: [id, version, label, status, host, public, created_at, market_size, turn_seconds, on_timeout, bank_seconds,
        holidays, takebacks, open_coins, regroup, arranged, league, seats, round, rounds, phase, waiting_for, yet_to_agree,
        deadline, paused, invited, invited_by, result, you, rematch, last_message, league_round, counted]
    LeagueList:
      description: All the leagues that the caller organises or is a member of, newest first.
      type: object
      properties: {leagues: {type: array, items: {$ref: '#/components/schemas/LeagueSummary'}}}
      required: [leagues]
    LeagueMember:
      description: A player on a league's roster.
      type: object
      properties:
        player: {type: string}
        name: {type: string}
        shown_name: {type: string}
      required: [player, name, shown_name]
    LeagueStanding:
      description: A player's totals over the counted games. `name` is null for a deleted account.
      type: object
      properties:
        rank: {type: integer}
        player: {type: string}
        name: {type: [string, 'null']}
        shown_name: {type: string}
        played: {type: integer}
        wins: {type: integer}
        points: {type: integer}
        coins: {type: integer}
      required: [rank, player, name, shown_name, played, wins, points, coins]
    LeagueSummary:
      description: A league. `points` are what a game's first, second and further ranks earn. `organiser` is a player's id.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        organiser: {type: string}
        points: {type: array, items: {type: integer}}
        created_at: {type: string}
      required: [id, name, organiser, points, created_at]
    LegalAction:
      description: |-
        An action that can be posted as it is, with its `text` and its typed `command` in the caller's language.

        A conquest has its `cost` in tokens (before hammers and any roll), the `terms` that add up to it and, with a roll, its `chance`. A pick has its `price` in coins. An action with a layout has the `pools` that it shares out.
      type: object
      properties:
        action: {$ref: '#/components/schemas/Action'}
        text: {type: string}
        command: {type: string}
        cost: {type: integer}
        terms: {type: array, items: {$ref: '#/components/schemas/Term'}}
        chance: {type: number}
        price: {type: integer}
        pools: {type: array, items: {$ref: '#/components/schemas/Pool'}}
      required: [action, text, command]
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
      examples:
      - type: lobby_expired
        seq: 3
        v: 1
        at: '2027-01-09T03:22:50.266Z'
        seat: null
        data: {}
        hash: b59992a7126cc0da7708576b3b7375046162fe58289434af1c10c43b9550397d
    MailReceived:
      description: What came of a mail. Unless it was `ignored` or `repeated`, its player gets an answer.
      type: object
      properties:
        outcome:
          type: string
          enum: [ignored, moved, previewed, refused, repeated, said]
      required: [outcome]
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
      examples:
      - type: marks_changed
        seq: 332
        v: 1
        at: '2026-01-01T12:02:04.500Z'
        seat: 1
        data: {marked: [2]}
        hash: d7ac9f4d79d76aecb0335b35660a7a8f33f70eddbb4dbe71009e7eee883b6e35
    MemberRequest:
      description: A request to join a league.
      type: object
      properties:
        invite:
          description: From the organiser, who needs none.
          type: [string, 'null']
          maxLength: 200
      additionalProperties: false
    Message:
      description: What somebody said. `seat` is null for a host who does not play. `id` counts from 1 in each game.
      type: object
      properties:
        id: {type: integer}
        seat: {type: [integer, 'null']}
        player: {type: string}
        shown_name: {type: string}
        text: {type: string}
        at: {type: string}
      required: [id, seat, player, shown_name, text, at]
    MessagePage:
      description: Messages, oldest first. `next` is null when the page reaches `last`, the latest id given out.
      type: object
      properties:
        messages: {type: array, items: {$ref: '#/components/schemas/Message'}}
        last: {type: integer}
        next: {type: [integer, 'null']}
      required: [messages, last, next]
    MonstersDefeated:
      description: The region's monsters were removed, and left this `find`; null if none was left to draw.
      type: object
      properties:
        region: {type: integer}
        monsters: {type: integer}
        find: {anyOf: [{$ref: '#/components/schemas/FindId'}, {type: 'null'}]}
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
      examples:
      - type: monsters_defeated
        seq: 62
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 1
        data: {region: 24, monsters: 2, find: ring}
        hash: 9c69f8919d75bab6ad53e716481ed3fe136c97d29259edda01f545fbe0feb660
    MoveResult:
      description: |-
        What was stored: the first `applied` actions. `refused` says why the rest were not.

        With `Prefer: return=minimal`, `events` and `game` are left out. `said` counts the messages that a typed turn sent.
      type: object
      properties:
        applied: {type: integer}
        refused: {anyOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
        receipt: {$ref: '#/components/schemas/Receipt'}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        game: {$ref: '#/components/schemas/Game'}
        said: {type: integer}
      required: [applied, refused, receipt]
    Named:
      description: An id, and what people call it.
      type: object
      properties: {id: {type: string}, name: {type: string}}
      required: [id, name]
    NewGame:
      description: |-
        A new game. The caller is its host and, unless `play` is false, takes seat 0.

        It needs either `seats` or `rematch`.
      type: object
      properties:
        market_size:
          description: How many combos the market shows; 5 by default.
          type: integer
          minimum: 5
          maximum: 6
        label:
          description: A name for the game or its league, to filter lists by.
          type: [string, 'null']
          maxLength: 100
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
        bank_seconds:
          description: Each seat's reserve for the whole game, which runs once `turn_seconds` is spent; none by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 31536000
        holidays:
          description: False if a player's holiday should not stop their clock. It never does with turns under 12 hours.
          type: boolean
        takebacks: {description: False to rule out take-backs., type: boolean}
        open_coins:
          description: Whether everyone's coins are shown to all during play.
          type: boolean
        regroup:
          description: '`auto` regroups at once for every player who gives no order of their own for the game; `ask` by default.'
          type: string
          enum: [ask, auto]
        last_cave_visit:
          description: When you were last in a cave or a cellar. The latest visit goes first.
          type: [string, 'null']
          format: date
        entropy:
          description: Any text, sent once you have kept a receipt of the lobby. It goes into every draw.
          type: [string, 'null']
          maxLength: 256
        seats:
          description: How many play. It chooses the board.
          type: integer
          minimum: 2
          maximum: 5
        public:
          description: Whether the game is listed, and can be joined with no invite.
          type: boolean
        bots:
          description: Bots, which take the last seats.
          type: array
          maxItems: 5
          items: {description: A bot., type: string, enum: [greedy, random, strong]}
        first_seat:
          description: The seat that starts. The game is not arranged by it.
          type: [integer, 'null']
          minimum: 0
          maximum: 4
        league:
          description: A league that you organise, in which the game counts.
          type: [string, 'null']
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
        play:
          description: False if the host only organises, or will join once they have kept the `receipt`.
          type: boolean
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
        rematch:
          description: A game of yours that has ended, to play again. Only `play` and your own seating may go with it.
          type: string
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
      additionalProperties: false
    NewLeague:
      description: A new league. The caller is its organiser.
      type: object
      properties:
        name: {description: What it is called., type: string, maxLength: 100}
        points:
          description: What a game's first, second and further ranks earn; 3, 2 and 1 by default. Ranks past the list earn
            none.
          type: array
          maxItems: 5
          minItems: 1
          items: {description: A rank's points., type: integer, minimum: 0, maximum: 1000}
      required: [name]
      additionalProperties: false
    NewMessage:
      description: Something to say to the table.
      type: object
      properties: {text: {description: Plain text., type: string, maxLength: 500}}
      required: [text]
      additionalProperties: false
    NewNote:
      description: A note, in place of the one before.
      type: object
      properties:
        text:
          description: Plain text. An empty one clears the note.
          type: string
          maxLength: 4000
      required: [text]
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
          description: The operator's sign-up key or partner key. Either opens a closed sign-up, and lifts the limit on sign-ups.
          type: string
          maxLength: 500
      required: [name]
      additionalProperties: false
    NewRound:
      description: A round to seat. All but `players`, `seats` and `round` goes for each of its games.
      type: object
      properties:
        market_size:
          description: How many combos the market shows; 5 by default.
          type: integer
          minimum: 5
          maximum: 6
        label:
          description: A name for the game or its league, to filter lists by.
          type: [string, 'null']
          maxLength: 100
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
        bank_seconds:
          description: Each seat's reserve for the whole game, which runs once `turn_seconds` is spent; none by default.
          type: [integer, 'null']
          minimum: 0
          maximum: 31536000
        holidays:
          description: False if a player's holiday should not stop their clock. It never does with turns under 12 hours.
          type: boolean
        takebacks: {description: False to rule out take-backs., type: boolean}
        open_coins:
          description: Whether everyone's coins are shown to all during play.
          type: boolean
        regroup:
          description: '`auto` regroups at once for every player who gives no order of their own for the game; `ask` by default.'
          type: string
          enum: [ask, auto]
        players:
          description: Who plays in it, and so becomes a member. By default, every member who can be invited.
          type: array
          maxItems: 100
          minItems: 2
          items:
            description: A player.
            type: string
            maxLength: 64
            pattern: ^[a-z2-7]{20}$
        round:
          description: Only if this is the league's `next_round`, so that asking twice seats one.
          type: integer
          minimum: 1
          maximum: 1000000
        seats:
          description: The size of a table. Some are smaller if the players do not divide evenly.
          type: integer
          minimum: 2
          maximum: 5
      required: [seats]
      additionalProperties: false
    Note:
      description: The caller's own note in one game. It is empty until they write one.
      type: object
      properties: {text: {type: string}}
      required: [text]
    Notice:
      description: |-
        The body that a `json` webhook is sent, signed as Standard Webhooks. `timestamp` is when it arose.

        It comes at least once. The header `webhook-id` is the same on every attempt, so drop repeats by that.

        `your_turn` is also for a regroup that is not automatic. `deadline_near` comes a quarter of a turn's time before the deadline; like `bank_started`, once in a wait. `deadline_changed` follows a pause, a holiday or added time. `game_started` also tells of a seat in a game under way, and `game_finished` of a cancelled game. `seat_lost` means that the host took the seat away, or that its invitation lapsed. `takeback_answered` tells the asker of a refusal, and all of a take-back. `table_talk` comes within 10 s, three times an hour at most, and otherwise on the hour.

        `invitation_declined` goes to the host. One who does not play also gets `table_finished`, and `table_stuck` once a seat has timed out twice in a row, or a game with no clock has stood still for 3 days.
      type: object
      properties:
        type:
          type: string
          enum: [bank_started, deadline_changed, deadline_near, game_finished, game_started, invitation_declined, invited,
            seat_lost, table_finished, table_stuck, table_talk, takeback_answered, takeback_asked, timed_out, your_turn]
        timestamp: {type: string}
        data: {$ref: '#/components/schemas/NoticeData'}
      required: [type, timestamp, data]
    NoticeData:
      description: |-
        The game at `version`, when the notice arose. `player` and `seat` are the recipient's; `url` is the game's link.

        `phase` is `regroup` when that is what the game waits for. `status` tells a finished game from a cancelled one. `invited` is true if the recipient has not taken the seat up. For `invitation_declined`, `seat` was given back. `timeouts` counts the seat's in a row. Only a notice to a host who does not play can have no `seat`. `deadline` is the recipient's own, if they are waited for. Only `takeback_answered` has `taken_back`.
      type: object
      properties:
        game: {type: string}
        version: {type: integer}
        player: {type: string}
        seat: {type: [integer, 'null']}
        url: {type: string}
        label: {type: [string, 'null']}
        status: {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
        round: {type: integer}
        phase:
          anyOf:
          - {type: string, enum: [balrog, close, conquer, pick, redeploy, regroup]}
          - {type: 'null'}
        deadline: {type: [string, 'null']}
        invited: {type: boolean}
        timeouts: {type: integer}
        taken_back: {type: boolean}
      required: [game, version, player, seat, url, label, status, round, phase, deadline, invited, timeouts]
    OperatorCancelled:
      description: The server's operator cancelled the game.
      type: object
      properties: {}
      required: []
    OperatorCancelledEvent:
      description: The server's operator cancelled the game.
      type: object
      properties:
        type: {type: string, enum: [operator_cancelled]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/OperatorCancelled'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: operator_cancelled
        seq: 102
        v: 1
        at: '2026-01-01T12:00:15.000Z'
        seat: null
        data: {}
        hash: a046d70b3bdb0448cd74ca99e88a41793c0df20ab9ef468b010476441aef4861
    Options:
      description: |-
        A game's options. `bots` take the last seats; `reserved` names, seat by seat, the player it is kept for.

        If they are left out, there is no time bank, holidays and take-backs are allowed, and coins are hidden. `first_seat` is who starts, in place of the latest visitor to a cave; `league` is the id of the game's league. `rematch` is true if the game was made to play an earlier one again. With `regroup`, survivors are placed by default for every player who has given no order for this game.
      type: object
      properties:
        seats: {type: integer}
        market_size: {type: integer}
        public: {type: boolean}
        label: {type: [string, 'null']}
        bots: {type: array, items: {type: string, enum: [greedy, random, strong]}}
        reserved: {type: array, items: {type: [string, 'null']}}
        turn_seconds: {type: [integer, 'null']}
        on_timeout: {type: string, enum: [bot, pass]}
        setup: {anyOf: [{$ref: '#/components/schemas/Setup'}, {type: 'null'}]}
        bank_seconds: {type: integer}
        holidays: {type: boolean}
        takebacks: {type: boolean}
        open_coins: {type: boolean}
        first_seat: {type: integer}
        league: {type: string}
        rematch: {type: boolean}
        regroup: {type: string, enum: [auto]}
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
    PauseEnded:
      description: The host has gone, so their pause is over.
      type: object
      properties: {}
      required: []
    PauseEndedEvent:
      description: The host has gone, so their pause is over.
      type: object
      properties:
        type: {type: string, enum: [pause_ended]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/PauseEnded'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: pause_ended
        seq: 43
        v: 1
        at: '2026-01-01T12:00:15.000Z'
        seat: null
        data: {}
        hash: ef992fe20eba9fdc9616dc524598414e7435a680eeda675f958c37f3f344edd9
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
      examples:
      - type: phase_changed
        seq: 28
        v: 1
        at: '2026-12-25T02:32:50.266Z'
        seat: 0
        data: {phase: conquer}
        hash: b81562c68d50c7c1bdf408947bb26ff844ab1016525b1a2c62a6054f18ec71e5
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
      examples: [{type: pick, slot: 1}]
    Player:
      description: |-
        An account. `regroup` is the standing order in games where the player has given none.

        Notices give deadlines in `timezone`, or else in UTC.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        lang: {type: string, enum: [en, es]}
        regroup: {type: string, enum: [ask, auto]}
        created_at: {type: string}
        timezone: {type: [string, 'null']}
      required: [id, name, lang, regroup, created_at, timezone]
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
        timezone:
          description: An IANA name, such as `Europe/Madrid`, for the deadlines in notices.
          type: string
          maxLength: 64
      additionalProperties: false
    PlayerJoined:
      description: A player or a bot took the seat. `entropy` goes into every later draw.
      type: object
      properties:
        player: {type: string}
        entropy: {type: [string, 'null']}
        bot: {anyOf: [{type: string, enum: [greedy, random, strong]}, {type: 'null'}]}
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
      examples:
      - type: player_joined
        seq: 2
        v: 1
        at: '2026-12-25T02:17:50.266Z'
        seat: 0
        data: {player: 64kvjx5cnb6gd4e757nb, entropy: wet boots, bot: null}
        hash: d9dd1519b369c90781bc561b13efae12ace3ae062583b267ca685b2c6f72eb73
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
      examples:
      - type: player_left
        seq: 3
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 0
        data: {player: 64kvjx5cnb6gd4e757nb}
        hash: 9059708d6e6a3498f30b380a85d8651f2ead715e12fc55496529868e3dd54544
    PlayerRecord:
      description: |-
        A player's totals over their finished games with other people. `arranged` and `against_bots` are counted apart.

        `games` are those that they shared with the caller, newest first: in your own record, all of yours. For older ones, go on with `cursor` set to `next`. `reply_seconds` is the median time from the start of a turn to its first move.
      type: object
      properties:
        played: {type: integer}
        wins: {type: integer}
        timeouts: {type: integer}
        reply_seconds: {type: [integer, 'null']}
        id: {type: string}
        name: {type: string}
        shown_name: {type: string}
        arranged: {$ref: '#/components/schemas/Tally'}
        against_bots: {$ref: '#/components/schemas/Tally'}
        games: {type: array, items: {$ref: '#/components/schemas/SharedGame'}}
        next: {type: [string, 'null']}
      required: [played, wins, timeouts, reply_seconds, id, name, shown_name, arranged, against_bots, games, next]
    PlayerReplaced:
      description: The host gave the seat to a `bot`, or to another player, for whom it is an invitation until they take it
        up.
      type: object
      properties:
        player: {type: string}
        previous: {type: string}
        bot: {type: string, enum: [greedy, random, strong]}
      required: [player, previous]
    PlayerReplacedEvent:
      description: The host gave the seat to a `bot`, or to another player, for whom it is an invitation until they take it
        up.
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
      examples:
      - type: player_replaced
        seq: 28
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 1
        data: {player: 7aay4sqmaa6hjbw3acz6, previous: xwj2obqvop6ps2syrtkv}
        hash: 796358d63d6046243ebbf08e6cccb68d0dda1cd0d10e86ba2f945e5df29a388a
    Pool:
      description: 'Pieces that a layout shares out: `count` in all, in the action''s `field`, with `least` or more in each
        region.'
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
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
          items: {description: An id., $ref: '#/components/schemas/RaceId'}
        discarded_powers:
          description: The discarded powers.
          type: array
          maxItems: 30
          items: {description: An id., $ref: '#/components/schemas/PowerId'}
        stonehedge:
          description: The power tied to Stonehedge.
          anyOf: [{$ref: '#/components/schemas/PowerId'}, {type: 'null'}]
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
    PowerId:
      description: A power.
      type: string
      enum: [adventurous, fisher, flocking, frightened, immortal, magic, martyr, mining, muddy, mystic, quarreling, reborn,
        royal, shield, stone, thieving, tomb, vampire, vanishing, vengeful, wise]
    PowerTied:
      description: The power was tied to the place for good.
      type: object
      properties: {place: {type: string}, power: {$ref: '#/components/schemas/PowerId'}}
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
      examples:
      - type: power_tied
        seq: 8
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: null
        data: {place: stonehedge, power: vanishing}
        hash: 8f494c6e6bdeff1c92c9a6581423387cf6bad4f79c95d7abfaa247a483e22054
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
      examples:
      - type: powers_restacked
        seq: 6
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: null
        data: {}
        hash: 3fb2b50407ae8b3001ee290518e595ae95483f7ca9a8769d98fce18fb09195ac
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
      examples:
      - type: powers_swapped
        seq: 11
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: 0
        data: {slot: 0, other: 1}
        hash: 5bd98771d6f4668015459780fc3230c85d8dc4f7a33fa74fd2349d878e673a53
    Preview:
      description: |-
        What a move would do, with made-up chance. `forecast` is what it would cost and score.

        `actions` is what could be added to the plan. If it is `ahead`, it is not your turn, and `game` is only supposed.
      type: object
      properties:
        applied: {type: integer}
        refused: {anyOf: [{$ref: '#/components/schemas/Problem'}, {type: 'null'}]}
        events: {type: array, items: {$ref: '#/components/schemas/PreviewEvent'}}
        game: {$ref: '#/components/schemas/Game'}
        forecast: {$ref: '#/components/schemas/Forecast'}
        actions: {type: array, items: {$ref: '#/components/schemas/LegalAction'}}
        ahead: {type: boolean}
      required: [applied, refused, events, game, forecast, actions, ahead]
    PreviewEvent:
      description: An event that the move would add. `data` is as for a stored event of this `type`.
      type: object
      properties:
        seq: {type: integer}
        type:
          type: string
          enum: [game_created, player_joined, player_left, player_replaced, seat_reassigned, invitation_accepted, invitation_declined,
            game_started, table_laid, host_commanded, operator_cancelled, clock_set, clock_paused, clock_resumed, pause_ended,
            clock_renewed, clock_extended, clock_expired, lobby_expired, seat_resigned, game_ended, game_scored, holiday_started,
            holiday_ended, seat_clock_set, bank_spent, takeback_asked, takeback_agreed, takeback_refused, turn_taken_back,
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

        A broken `rule` is named by its number, and a refused action by its `index` in the batch. `errors` lists the faults of each bad field, by its path. For a typed turn, `line` and `word` say where the mistake is. `scope` is the one that the token lacks. In an export of many games, one that cannot be read has a problem as its line, with its id in `game`.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          enum: [unreadable, unauthorized, wrong_recovery_code, wrong_sign_in_code, read_only, insufficient_scope, signup_closed,
            wrong_invite, blocked, banned, not_seated, not_host, not_organiser, host_is_playing, not_found, game_not_found,
            league_not_found, method_not_allowed, too_slow, not_started, already_started, not_your_turn, game_moved, game_full,
            game_over, not_finished, others_played, league_has_games, wrong_round, already_seated, resigned, no_clock, clock_paused,
            clock_not_paused, no_takebacks, nothing_to_take_back, no_takeback_asked, takeback_pending, takeback_limit, not_due,
            no_address, no_mail, quota_reached, precondition_failed, too_large, unsupported_type, invalid, key_reused, bad_setup,
            bad_command, no_such_region, no_such_slot, wrong_phase, too_late, not_enough_coins, not_enough_tokens, empty_hand,
            bad_pick_option, chasm, own_region, not_your_region, immune, out_of_reach, roll_not_allowed, help_shut_out, helps_clash,
            no_substitution, effect_not_held, already_used, bad_target, bad_layout, nothing_to_undo, undo_limit, rate_limited,
            game_corrupt, internal_error, storage_unavailable, too_many_streams]
        detail: {type: string}
        rule: {type: string}
        index: {type: integer}
        errors: {type: object, additionalProperties: {type: array, items: {type: string}}}
        line: {type: integer}
        word: {type: string}
        suggestion: {type: string}
        scope: {type: string, enum: [account, host, play, read]}
        game: {type: string}
      required: [type, title, status, code, detail]
    PublicKey:
      description: An Ed25519 key that has signed receipts. Only the `current` one signs new ones.
      type: object
      properties:
        key_id: {type: string}
        public_key: {type: string}
        current: {type: boolean}
      required: [key_id, public_key, current]
    PushKey:
      description: 'The server''s VAPID public key, in base64url: the `applicationServerKey` to subscribe with. It never changes.'
      type: object
      properties: {key: {type: string}}
      required: [key]
    PushKeys:
      description: A push subscription's `keys`, as the browser gives them.
      type: object
      properties:
        p256dh: {description: 'Its public key, in base64url.', type: string, maxLength: 100}
        auth: {description: 'Its secret, in base64url.', type: string, maxLength: 100}
      required: [auth, p256dh]
      additionalProperties: false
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
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: race_declined
        seq: 209
        v: 1
        at: '2026-01-01T13:01:12.000Z'
        seat: 4
        data:
          race: cultists
          tokens: {'7': 1, '15': 1}
          hand: 0
          discarded_power: thieving
        hash: 4d729b2ec6696e73c41918eea0ed2e1ce8fb2f4a44dbec4e0a63168717918f65
    RaceGone:
      description: The race left the game, and its banner came back.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
        discarded_power: {type: [string, 'null']}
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
      examples:
      - type: race_gone
        seq: 272
        v: 1
        at: '2026-01-01T12:01:40.500Z'
        seat: 1
        data: {race: shadow_mimes, discarded_power: muddy}
        hash: 1d4c1f5902ed5053fc49711f94d87281e32b1f76557683ff1b833f44277922b4
    RaceId:
      description: A race.
      type: string
      enum: [cultists, drow, flames, gnomes, iron_dwarves, kraken, liches, lizardmen, mudmen, mummies, ogres, shadow_mimes,
        shrooms, spiderines, wisps]
    RaceReadied:
      description: The race took its spare tokens in hand. `tokens` has the new count of each region that changed.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: race_readied
        seq: 72
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 0
        data: {race: lizardmen, tokens: {'2': 1}, hand: 11}
        hash: 412a12281c4da3e3f6953c21f67662012aa294413ee4b08e759ae6d701be9c9b
    RaceRedeployed:
      description: The race spread its tokens. `tokens` has the new count of each of its regions.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: race_redeployed
        seq: 36
        v: 1
        at: '2026-12-25T02:32:50.266Z'
        seat: 0
        data: {race: lizardmen, tokens: {'2': 12}, hand: 0}
        hash: c041ebea2e2383f5b9c1f618bbc9e197f8db43fa1843d1842d986f80fe1093a7
    RaceRegrouped:
      description: A defender put its survivors back. `tokens` has the new count of each region that changed.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: race_regrouped
        seq: 89
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 1
        data: {race: shadow_mimes, tokens: {'13': 3, '23': 3}, hand: 0}
        hash: d079bc22d9a45e92e5ee6df81f29ad10f1175be1f289a8557c728e9f414115cc
    RaceReinforced:
      description: The race gained `tokens` from the tray into its hand, or `hammers`, by the effect `source`.
      type: object
      properties:
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: race_reinforced
        seq: 57
        v: 1
        at: '2026-01-01T12:00:15.000Z'
        seat: 2
        data: {race: mudmen, source: mudmen, tokens: 1, hammers: 0}
        hash: 8988851212b4a8a393f119ac1fe526dd83df971f6d941ba6f15335310a97a55f
    Reason:
      description: Why the host gave the command that event `seq` records. It is no part of the log.
      type: object
      properties: {seq: {type: integer}, text: {type: string}}
      required: [seq, text]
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
    RecoveryCheck:
      description: A recovery code to check.
      type: object
      properties: {recovery_code: {description: As it was shown., type: string, maxLength: 200}}
      required: [recovery_code]
      additionalProperties: false
    RecoveryCode:
      description: A new recovery code, which is shown only now.
      type: object
      properties: {recovery_code: {type: string}}
      required: [recovery_code]
    RecoveryVerdict:
      description: Whether a code is the one that recovers the caller's account now.
      type: object
      properties: {valid: {type: boolean}}
      required: [valid]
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
      examples: [{type: redeploy, tokens: {'6': 2, '7': 5}, armour: {'7': 1}}]
    Region:
      description: What lies in a region now. The board gives its terrain and neighbours.
      type: object
      properties:
        id: {type: integer}
        race: {anyOf: [{$ref: '#/components/schemas/RaceId'}, {type: 'null'}]}
        seat: {type: [integer, 'null']}
        declined: {type: boolean}
        tokens: {type: integer}
        monsters: {type: integer}
        armour: {type: integer}
        finds: {type: array, items: {$ref: '#/components/schemas/FindId'}}
        figures: {type: array, items: {$ref: '#/components/schemas/FigureId'}}
      required: [id, race, seat, declined, tokens, monsters, armour, finds, figures]
    RegionConquered:
      description: 'The race moved `tokens` in: `from_hand` of them from its hand, the rest from the tray. It spent `hammers`.'
      type: object
      properties:
        region: {type: integer}
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: region_conquered
        seq: 286
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 0
        data:
          region: 24
          race: lizardmen
          cost: 3
          terms: [{source: base, amount: 2}, {source: tokens, amount: 1}]
          roll: 2
          tokens: 1
          from_hand: 1
          hammers: 0
        hash: 7e89cbe83a13cffdc43f6aad9a9fe68f040bcf82f8cdd5f4bcc2808526e25f4d
    RegionOccupied:
      description: The race moved in with no conquest, by the effect `source`. Tokens not `from_hand` came from the tray.
      type: object
      properties:
        region: {type: integer}
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: region_occupied
        seq: 25
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: 1
        data: {region: 13, race: ogres, source: reborn, tokens: 1, from_hand: 0}
        hash: 0e507c5c5d036c537efafb1123c3cfb63b718c27ca32fd5e76dbb0aca2c9f982
    RegionVacated:
      description: The race left the region. Its tokens went to its hand or the tray, and any `armour` there was discarded.
      type: object
      properties:
        region: {type: integer}
        race: {$ref: '#/components/schemas/RaceId'}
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
      examples:
      - type: region_vacated
        seq: 68
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 1
        data:
          region: 22
          race: shadow_mimes
          cause: emptied
          to_hand: 1
          to_tray: 0
          armour: 0
        hash: 4da05cb8e85179523ecc6d95044f26ab7701bada1c9cffb84dfd438a7d2197f1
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
      examples: [{type: regroup, tokens: {'11': 2}}]
    RegroupAsked:
      description: Play waits for the seat to regroup this race.
      type: object
      properties: {race: {$ref: '#/components/schemas/RaceId'}}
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
      examples:
      - type: regroup_asked
        seq: 115
        v: 1
        at: '2026-01-01T13:00:33.000Z'
        seat: 2
        data: {race: mudmen}
        hash: 5fd5a3e909a4ce34e3e9880140c1a3132a0dec13fdd6047dafefbbdc40ac2336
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
      examples:
      - type: relic_moved
        seq: 163
        v: 1
        at: '2026-12-25T03:22:50.266Z'
        seat: 1
        data: {relic: sword, region: 27}
        hash: 2a66b3d5aa06ac9477d737a56d20bb08778db1ffe4bfd4538aa585bf813145b6
    RematchOffer:
      description: |-
        The `game` that asking for a rematch would lead to; null if nobody has asked yet.

        `asked_by` is its host's name as people are shown it, or null if that is the caller.
      type: object
      properties:
        game: {type: [string, 'null']}
        status:
          anyOf:
          - {type: string, enum: [cancelled, finished, lobby, playing, scoring]}
          - {type: 'null'}
        asked_by: {type: [string, 'null']}
      required: [game, status, asked_by]
    Resign:
      description: Play no more, and rank below all who stay.
      type: object
      properties: {type: {description: Always `resign`., type: string, enum: [resign]}}
      required: [type]
      additionalProperties: false
      examples: [{type: resign}]
    Result:
      description: How a game came out. `standings` is best first; `decided_by` says what settled first place.
      type: object
      properties:
        winners: {type: array, items: {type: integer}}
        decided_by: {type: string, enum: [coins, resignation, shared, tokens]}
        standings: {type: array, items: {$ref: '#/components/schemas/Standing'}}
      required: [winners, decided_by, standings]
    Round:
      description: A league's round. They count from 1.
      type: object
      properties:
        round: {type: integer}
        tables: {type: array, items: {$ref: '#/components/schemas/RoundTable'}}
      required: [round, tables]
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
    RoundTable:
      description: A `game` of a round, and the `players` who were invited to it, by seat. The first of them starts.
      type: object
      properties: {game: {type: string}, players: {type: array, items: {type: string}}}
      required: [game, players]
    Rulebook:
      description: |-
        All the cards, and the Bag's `copies` of relics.

        `sources` names the terms of a cost and the lines of a score that are not cards.
      type: object
      properties:
        revision: {type: integer}
        die: {type: array, items: {type: integer}}
        races: {type: array, items: {$ref: '#/components/schemas/RaceCard'}}
        powers: {type: array, items: {$ref: '#/components/schemas/PowerCard'}}
        relics: {type: array, items: {$ref: '#/components/schemas/Card'}}
        copies: {type: array, items: {$ref: '#/components/schemas/Card'}}
        places: {type: array, items: {$ref: '#/components/schemas/Card'}}
        figures: {type: array, items: {$ref: '#/components/schemas/Card'}}
        terrains: {type: array, items: {$ref: '#/components/schemas/Named'}}
        sources: {type: array, items: {$ref: '#/components/schemas/Named'}}
      required: [revision, die, races, powers, relics, copies, places, figures, terrains, sources]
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
      description: Every coin of a game by seat, round and source. Actions and turns that were taken back are left out.
      type: object
      properties:
        version: {type: integer}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatScore'}}
      required: [version, seats]
    Seat:
      description: |-
        A seat. `coins` is null for all but its own player until the game ends, unless it has `open_coins`.

        `timeouts` counts those in a row.

        It is `invited` while the player whom the host gave it to has yet to join or move. It is `vacant` if they declined in a game under way: a bot minds it until the host fills it.

        `name` is as its owner wrote it. `shown_name` is for people: it is in their language, and tells look-alikes apart.

        `deadline` is when it times out, if it is waited for; the last `bank_seconds` before that are its bank, which is charged when its clock stops. Its clock stands still until `away_until`.
      type: object
      properties:
        seat: {type: integer}
        player: {type: [string, 'null']}
        name: {type: [string, 'null']}
        shown_name: {type: string}
        bot: {anyOf: [{type: string, enum: [greedy, random, strong]}, {type: 'null'}]}
        reserved_for: {type: [string, 'null']}
        invited: {type: boolean}
        vacant: {type: boolean}
        coins: {type: [integer, 'null']}
        marked: {type: array, items: {type: integer}}
        resigned: {type: boolean}
        timeouts: {type: integer}
        deadline: {type: [string, 'null']}
        bank_seconds: {type: [integer, 'null']}
        away_until: {type: [string, 'null']}
        active: {anyOf: [{$ref: '#/components/schemas/Active'}, {type: 'null'}]}
        declined: {anyOf: [{$ref: '#/components/schemas/Declined'}, {type: 'null'}]}
      required: [seat, player, name, shown_name, bot, reserved_for, invited, vacant, coins, marked, resigned, timeouts, deadline,
        bank_seconds, away_until, active, declined]
    SeatClockSet:
      description: |-
        The seat has `left_ms` before its bank, counted from `runs_from`, which is null during a pause.

        For this seat, it stands in for the latest `clock_set` or `clock_paused`, until the next one.
      type: object
      properties: {left_ms: {type: integer}, runs_from: {type: [string, 'null']}}
      required: [left_ms, runs_from]
    SeatClockSetEvent:
      description: |-
        The seat has `left_ms` before its bank, counted from `runs_from`, which is null during a pause.

        For this seat, it stands in for the latest `clock_set` or `clock_paused`, until the next one.
      type: object
      properties:
        type: {type: string, enum: [seat_clock_set]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/SeatClockSet'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: seat_clock_set
        seq: 42
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 0
        data: {left_ms: 79200000, runs_from: '2027-01-04T09:00:00.000Z'}
        hash: 329986eec5903a2af4fc0012aa5967d20013d66d8616a35d2c33aca1909fd202
    SeatReassigned:
      description: The host took a seat of the lobby from `previous`. It is now kept for `player`, or has a `bot`, or is free.
      type: object
      properties:
        player: {type: [string, 'null']}
        bot: {anyOf: [{type: string, enum: [greedy, random, strong]}, {type: 'null'}]}
        previous: {type: [string, 'null']}
      required: [player, bot, previous]
    SeatReassignedEvent:
      description: The host took a seat of the lobby from `previous`. It is now kept for `player`, or has a `bot`, or is free.
      type: object
      properties:
        type: {type: string, enum: [seat_reassigned]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/SeatReassigned'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: seat_reassigned
        seq: 9
        v: 1
        at: '2026-01-01T12:00:05.000Z'
        seat: 2
        data: {player: 64kvjx5cnb6gd4e757nb, bot: null, previous: null}
        hash: 1e0df8fdaa68f247a7bc68958b0c3c3f219ac814920193cb88157d26f9665100
    SeatRequest:
      description: A request for a seat.
      type: object
      properties:
        last_cave_visit:
          description: When you were last in a cave or a cellar. The latest visit goes first.
          type: [string, 'null']
          format: date
        entropy:
          description: Any text, sent once you have kept a receipt of the lobby. It goes into every draw.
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
      examples:
      - type: seat_resigned
        seq: 96
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: 1
        data: {}
        hash: 17c9cb9e0a146a95b0cf335f30b05f15439da57b992ce49c8cde1e453da2af74
    SeatScore:
      description: |-
        A seat's coins, round by round.

        Every `total` is null for all but its own player until the game has ended, unless it has `open_coins`.
      type: object
      properties:
        seat: {type: integer}
        player: {type: [string, 'null']}
        rounds: {type: array, items: {$ref: '#/components/schemas/RoundScore'}}
        total: {type: [integer, 'null']}
      required: [seat, player, rounds, total]
    SeatSummary:
      description: |-
        Who has a seat, or whom it is reserved for.

        `deadline`, `bank_seconds` and `timeouts` are as in the game object, but null unless the seat has a deadline.
      type: object
      properties:
        seat: {type: integer}
        player: {type: [string, 'null']}
        name: {type: [string, 'null']}
        shown_name: {type: string}
        bot: {anyOf: [{type: string, enum: [greedy, random, strong]}, {type: 'null'}]}
        reserved_for: {type: [string, 'null']}
        invited: {type: boolean}
        vacant: {type: boolean}
        resigned: {type: boolean}
        away_until: {type: [string, 'null']}
        deadline: {type: [string, 'null']}
        bank_seconds: {type: [integer, 'null']}
        timeouts: {type: [integer, 'null']}
      required: [seat, player, name, shown_name, bot, reserved_for, invited, vacant, resigned, away_until, deadline, bank_seconds,
        timeouts]
    Setup:
      description: Fixes what chance would decide. When a list runs out, chance takes over. It is visible to all.
      type: object
      properties:
        races:
          description: The first races drawn, in order.
          type: array
          maxItems: 30
          items: {description: An id., $ref: '#/components/schemas/RaceId'}
        powers:
          description: The first powers drawn, in order.
          type: array
          maxItems: 30
          items: {description: An id., $ref: '#/components/schemas/PowerId'}
        finds:
          description: The first finds drawn, in order.
          type: array
          maxItems: 30
          items: {description: An id., $ref: '#/components/schemas/FindId'}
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
    SharedGame:
      description: |-
        A finished game. `players` are its seats' names, as people are shown them.

        `theirs` is the finish of the player whose record this is, and `yours` the caller's; null for one who was replaced.
      type: object
      properties:
        id: {type: string}
        label: {type: [string, 'null']}
        finished_at: {type: string}
        arranged: {type: boolean}
        players: {type: array, items: {type: string}}
        theirs: {anyOf: [{$ref: '#/components/schemas/Finish'}, {type: 'null'}]}
        yours: {anyOf: [{$ref: '#/components/schemas/Finish'}, {type: 'null'}]}
      required: [id, label, finished_at, arranged, players, theirs, yours]
    SignIn:
      description: A request for a link that signs in.
      type: object
      properties:
        address: {description: The account's confirmed address., type: string, maxLength: 254}
      required: [address]
      additionalProperties: false
    SignInCode:
      description: A request for a token, by someone who has that link.
      type: object
      properties:
        code: {description: What follows `#code=` in the link., type: string, maxLength: 200}
        name: {description: To tell the token from your others., type: string, maxLength: 40}
      required: [code]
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
        timezone: {type: [string, 'null']}
        token: {type: string}
        recovery_code: {type: string}
      required: [id, name, lang, regroup, created_at, timezone, token, recovery_code]
    Slot:
      description: A combo in the market. Taking it costs `slot` coins, and brings the `coins` on it and `tokens` tokens.
      type: object
      properties:
        slot: {type: integer}
        race: {$ref: '#/components/schemas/RaceId'}
        power: {$ref: '#/components/schemas/PowerId'}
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
      description: The caller's order for this game; or, if they gave none, `auto` if the game or their account says so.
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
      description: |-
        One sentence: the step that begins at event `seq`, or in the audit view that event alone.

        `version` is the end of its command, where the game is whole. A player can do without a `routine` line: the next one, or the board, tells the same. A line that `takes_back` a `seq` means that the line with it no longer holds. One that goes `back_to` a `seq` means the same of every move, and every chapter, from there up to itself.
      type: object
      properties:
        seq: {type: integer}
        version: {type: integer}
        seat: {type: [integer, 'null']}
        text: {type: string}
        routine: {type: boolean}
        takes_back: {type: [integer, 'null']}
        back_to: {type: [integer, 'null']}
      required: [seq, version, seat, text, routine, takes_back, back_to]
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
      examples:
      - type: table_laid
        seq: 5
        v: 1
        at: '2026-12-25T02:27:50.266Z'
        seat: null
        data:
          position:
            round: 1
            turn: 0
            first_seat: 0
            readied: false
            market: []
            returned_races: []
            discarded_powers: []
            stonehedge: null
            seats:
            - {coins: 5, active: null, declined: null, marked: [], resigned: false}
            - {coins: 5, active: null, declined: null, marked: [], resigned: false}
            regions: [{id: 6, monsters: 2}, {id: 14, monsters: 2}]
        hash: f2bdfdd448fd90da59f76a5b5d7bc25d7c097ac3f6a96fc86b17730b87b7994b
    Takeback:
      description: 'An open question: `seat` asks to play its turn of `round` again. It is done once `waiting_for` have agreed.'
      type: object
      properties:
        seat: {type: integer}
        round: {type: integer}
        agreed: {type: array, items: {type: integer}}
        waiting_for: {type: array, items: {type: integer}}
      required: [seat, round, agreed, waiting_for]
    TakebackAgreed:
      description: The player agreed to the take-back. A host who does not play has no `seat`.
      type: object
      properties: {player: {type: string}, token: {type: [string, 'null']}}
      required: [player, token]
    TakebackAgreedEvent:
      description: The player agreed to the take-back. A host who does not play has no `seat`.
      type: object
      properties:
        type: {type: string, enum: [takeback_agreed]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TakebackAgreed'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: takeback_agreed
        seq: 59
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 1
        data: {player: xwj2obqvop6ps2syrtkv, token: p5wc2hr7ne}
        hash: 13494251c8539b193367f3778e2b1a49c056fd1555d8867001b050502a703073
    TakebackAsked:
      description: The seat asked to take its latest turn back. Any action, or a new player in any seat, withdraws the question.
      type: object
      properties: {player: {type: string}, token: {type: [string, 'null']}}
      required: [player, token]
    TakebackAskedEvent:
      description: The seat asked to take its latest turn back. Any action, or a new player in any seat, withdraws the question.
      type: object
      properties:
        type: {type: string, enum: [takeback_asked]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TakebackAsked'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: takeback_asked
        seq: 58
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 0
        data: {player: 64kvjx5cnb6gd4e757nb, token: 5pkybrjepb}
        hash: c4ef2e9945eeb028b90d5ef0434ea8c10dd3b3bc496005b33642a9f0032cf81d
    TakebackRefused:
      description: The player refused the take-back or, if they had asked for it, withdrew the question.
      type: object
      properties: {player: {type: string}, token: {type: [string, 'null']}}
      required: [player, token]
    TakebackRefusedEvent:
      description: The player refused the take-back or, if they had asked for it, withdrew the question.
      type: object
      properties:
        type: {type: string, enum: [takeback_refused]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TakebackRefused'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: takeback_refused
        seq: 59
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 1
        data: {player: xwj2obqvop6ps2syrtkv, token: p5wc2hr7ne}
        hash: e03d9c9d22b106b204150d5ce52bc23743eadeaeeecd65fbfcc6c825678136b7
    TakebackRequest:
      description: A word on a take-back. Whoever asked can withdraw the question with `refuse`.
      type: object
      properties:
        type: {description: What you say., type: string, enum: [ask, agree, refuse]}
        version:
          description: Only if the game still has this version, so that you answer what you saw.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
      required: [type]
      additionalProperties: false
    Tally:
      description: |-
        Totals over finished games. `wins` includes shared ones, and `timeouts` counts turns and regroups.

        `reply_seconds` is the median time from the start of a turn to its first move, or null if no turn was timed.
      type: object
      properties:
        played: {type: integer}
        wins: {type: integer}
        timeouts: {type: integer}
        reply_seconds: {type: [integer, 'null']}
      required: [played, wins, timeouts, reply_seconds]
    Term:
      description: One part of a conquest's cost. The amounts add up to the cost.
      type: object
      properties: {source: {type: string}, amount: {type: integer}}
      required: [source, amount]
    Token:
      description: |-
        A token, without its secret. The log names it by `id`.

        It is the player's `own`, or was given to the `app` at `origin`, or is the key in a game's `mail`. With a `game`, it is for that one alone. `last_used_at` may be up to 10 minutes behind. An app that was allowed twice has two tokens with the same `app`. Each use moves an app's `expires_at` on. One `by_operator` came from a link that the server's operator made.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        kind: {type: string, enum: [app, mail, own]}
        origin: {type: [string, 'null']}
        app: {type: [string, 'null']}
        by_operator: {type: boolean}
        scopes:
          type: array
          items: {type: string, enum: [account, host, play, read]}
        game: {type: [string, 'null']}
        read_only: {type: boolean}
        created_at: {type: string}
        expires_at: {type: [string, 'null']}
        last_used_at: {type: [string, 'null']}
      required: [id, name, kind, origin, app, by_operator, scopes, game, read_only, created_at, expires_at, last_used_at]
    TokenList:
      description: |-
        The caller's tokens, oldest first. `current` is the id of the one that made this request.

        `ended` has the last 500 that were revoked or have expired.
      type: object
      properties:
        tokens: {type: array, items: {$ref: '#/components/schemas/Token'}}
        current: {type: string}
        ended: {type: array, items: {$ref: '#/components/schemas/EndedToken'}}
        next: {type: 'null'}
      required: [tokens, current, ended, next]
    TokenRequest:
      description: One more token.
      type: object
      properties:
        name: {description: To tell the token from your others., type: string, maxLength: 40}
        scopes:
          description: What it may do; by default, everything.
          type: array
          maxItems: 20
          minItems: 1
          items: {description: A scope., type: string, enum: [read, play, host, account]}
        game:
          description: The only game that it is for.
          type: string
          maxLength: 64
          pattern: ^[a-z2-7]{20}$
        expires_in:
          description: Seconds until it stops working; by default, never.
          type: integer
          minimum: 1
          maximum: 3153600000
      additionalProperties: false
    TokenSacrificed:
      description: One of the race's several tokens in the region went to the tray.
      type: object
      properties: {region: {type: integer}, race: {$ref: '#/components/schemas/RaceId'}}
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
      examples:
      - type: token_sacrificed
        seq: 35
        v: 1
        at: '2026-01-01T12:00:00.000Z'
        seat: 1
        data: {region: 12, race: liches}
        hash: 9ca8d0293cec1e08207212d3cac2e92a6ba63cf2ee3a35413ca7cd7de687f24b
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
      examples:
      - type: turn_scored
        seq: 37
        v: 1
        at: '2026-12-25T02:32:50.266Z'
        seat: 0
        data:
          round: 1
          lines: [{source: region, coins: 1, region: 2}, {source: flocking, coins: 2}]
        hash: 98c4469aebd3acc40601f60965218b17c98108a65c38608ed7e339b4e95fb9c1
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
      examples:
      - type: turn_started
        seq: 21
        v: 1
        at: '2026-12-25T02:27:50.266Z'
        seat: 0
        data: {round: 1, phase: pick}
        hash: b4870e417c518954ffc10ae32e78bc8faeca94ca36d0619b304a71dcef88ec64
    TurnTakenBack:
      description: |-
        The seat's turn of this `round` starts again: the table is as it was just before the event numbered `seq`.

        Seats, banks and the count of draws stay as they are.
      type: object
      properties: {seq: {type: integer}, round: {type: integer}}
      required: [seq, round]
    TurnTakenBackEvent:
      description: |-
        The seat's turn of this `round` starts again: the table is as it was just before the event numbered `seq`.

        Seats, banks and the count of draws stay as they are.
      type: object
      properties:
        type: {type: string, enum: [turn_taken_back]}
        seq: {type: integer}
        v: {type: integer, enum: [1]}
        at: {type: string}
        seat: {type: [integer, 'null']}
        data: {$ref: '#/components/schemas/TurnTakenBack'}
        hash: {type: string}
      required: [type, seq, v, at, seat, data, hash]
      examples:
      - type: turn_taken_back
        seq: 60
        v: 1
        at: '2026-12-25T02:18:30.266Z'
        seat: 0
        data: {seq: 23, round: 1}
        hash: 78736438c2035d6d7390bcebbda14dfd2dfbe3a7243d4177ab6f9fd7c390f121
    Undo:
      description: Take back your latest action of this turn. It never crosses a draw, a roll or somebody else's action.
      type: object
      properties: {type: {description: Always `undo`., type: string, enum: [undo]}}
      required: [type]
      additionalProperties: false
      examples: [{type: undo}]
    Use:
      description: Aim an effect at a region.
      type: object
      properties:
        type: {description: Always `use`., type: string, enum: [use]}
        effect:
          description: '`ancient`, `reborn`, `balrog`, `queen`, `ghost`, `ring`, `scepter`, `bag:ring`, `bag:scepter` or `altar`.'
          $ref: '#/components/schemas/EffectId'
        region: {description: Where., type: integer, minimum: 0, maximum: 1000000}
      required: [effect, region, type]
      additionalProperties: false
      examples: [{type: use, effect: queen, region: 6}]
    Webhook:
      description: A webhook. A read-only token sees only the origin of its `url`. A `disabled` one is sent nothing more,
        until a test reaches it. A `duplicate` has the URL of an earlier one, so notices arrive twice. `app` is null for one
        of the player's own, unless it is a `push` subscription.
      type: object
      properties:
        id: {type: string}
        url: {type: string}
        format: {type: string, enum: [discord, json, push, slack]}
        types:
          type: array
          items:
            type: string
            enum: [bank_started, deadline_changed, deadline_near, game_finished, game_started, invitation_declined, invited,
              seat_lost, table_finished, table_stuck, table_talk, takeback_answered, takeback_asked, timed_out, your_turn]
        disabled: {type: boolean}
        created_at: {type: string}
        duplicate: {type: boolean}
        last_attempt: {anyOf: [{$ref: '#/components/schemas/Attempt'}, {type: 'null'}]}
        app: {anyOf: [{$ref: '#/components/schemas/WebhookApp'}, {type: 'null'}]}
      required: [id, url, format, types, disabled, created_at, duplicate, last_attempt, app]
    WebhookApp:
      description: The token that added a webhook, and that it ends with. `name` and `origin` are as in the list of tokens.
      type: object
      properties:
        token_id: {type: string}
        name: {type: string}
        origin: {type: [string, 'null']}
      required: [token_id, name, origin]
    WebhookList:
      description: The caller's webhooks, oldest first.
      type: object
      properties:
        webhooks: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
        next: {type: 'null'}
      required: [webhooks, next]
    WebhookRequest:
      description: A new webhook.
      type: object
      properties:
        url:
          description: A public HTTPS address, or one in a network that the operator allows.
          type: string
          maxLength: 2000
        format:
          description: Signed JSON (the default), a message for a chat's webhook, or Web Push.
          type: string
          enum: [json, discord, slack, push]
        keys:
          description: For `push` alone, whose `url` is the subscription's `endpoint`.
          $ref: '#/components/schemas/PushKeys'
        types:
          description: The notices to send. By default all, including types that later releases add.
          type: array
          maxItems: 50
          minItems: 1
          items:
            description: A type of notice.
            type: string
            enum: [your_turn, deadline_near, game_started, game_finished, invited, invitation_declined, seat_lost, deadline_changed,
              timed_out, table_finished, table_stuck, takeback_asked, takeback_answered, bank_started, table_talk]
      required: [url]
      additionalProperties: false
  examples:
    NewPlayer: {value: {name: Ana, lang: en}}
    SignedUp:
      value:
        id: 64kvjx5cnb6gd4e757nb
        name: Ana
        lang: en
        regroup: ask
        created_at: '2026-12-25T02:17:10.266Z'
        timezone: null
        token: ug_64kvjx5cnb6gd4e757nb_lqifziuw2ihxe5t6mnkr2tsd4najqvcc
        recovery_code: ugr_64kvjx5cnb6gd4e757nb_5yef74k4im2cta3eaxd7oqwbkectecp3
    PlayerChanges: {value: {name: Ana, regroup: ask}}
    Player:
      value:
        id: 64kvjx5cnb6gd4e757nb
        name: Ana
        lang: en
        regroup: ask
        created_at: '2026-12-25T02:17:10.266Z'
        timezone: null
    AwayRequest: {value: {until: '2027-01-04T09:00:00Z'}}
    Away: {value: {until: '2027-01-04T09:00:00.000Z', days_left: 19}}
    TokenRequest: {value: {name: scoreboard, scopes: [read]}}
    IssuedToken:
      value:
        id: 2h36ahjejr
        name: scoreboard
        read_only: false
        kind: own
        origin: null
        app: null
        by_operator: false
        scopes: [read]
        game: null
        expires_at: null
        last_used_at: null
        created_at: '2026-12-25T02:17:50.266Z'
        player: 64kvjx5cnb6gd4e757nb
        token: ug_64kvjx5cnb6gd4e757nb_udwpcyhf2xwvk55gyuwrrg4jytlwr5a2
    TokenList:
      value:
        tokens:
        - id: 5pkybrjepb
          name: first
          read_only: false
          kind: own
          origin: null
          app: null
          by_operator: false
          scopes: [read, play, host, account]
          game: null
          expires_at: null
          last_used_at: null
          created_at: '2026-12-25T02:17:10.266Z'
        - id: 2h36ahjejr
          name: scoreboard
          read_only: true
          kind: own
          origin: null
          app: null
          by_operator: false
          scopes: [read]
          game: null
          expires_at: null
          last_used_at: null
          created_at: '2026-12-25T02:17:50.266Z'
        current: 5pkybrjepb
        ended: []
        next: null
    Recovery:
      value:
        recovery_code: ugr_64kvjx5cnb6gd4e757nb_5yef74k4im2cta3eaxd7oqwbkectecp3
        name: new phone
    RecoveredToken:
      value:
        id: ljb4bh6sul
        name: new phone
        read_only: false
        kind: own
        origin: null
        app: null
        by_operator: false
        scopes: [read, play, host, account]
        game: null
        expires_at: null
        last_used_at: null
        created_at: '2026-12-25T02:17:50.266Z'
        player: 64kvjx5cnb6gd4e757nb
        token: ug_64kvjx5cnb6gd4e757nb_rwmp2wp4kgpb2maq3p3ymyomxckfmrib
    NewGame:
      value:
        seats: 2
        label: Winter league
        turn_seconds: 86400
        last_cave_visit: '2025-08-14'
        entropy: wet boots
    ByMail: {value: {seats: 3, turn_seconds: 86400, bank_seconds: 259200, open_coins: true}}
    Rematch: {value: {rematch: x4eo37x37ymbydqluqvv}}
    AgainstABot: {value: {seats: 2, bots: [greedy]}}
    LeagueGame:
      value:
        seats: 2
        play: false
        players: [64kvjx5cnb6gd4e757nb, xwj2obqvop6ps2syrtkv]
        label: Winter league
        turn_seconds: 86400
    ArrangedGame:
      value:
        seats: 2
        setup:
          dice: [2]
          position:
            round: 4
            seats:
            - {active: {race: ogres, power: stone, hand: 2}}
            - {declined: {race: liches}}
            regions:
            - {id: 7, race: ogres, tokens: 3}
            - {id: 12, race: liches, tokens: 1, finds: [keep]}
    Lobby:
      value:
        receipt:
          game: x4eo37x37ymbydqluqvv
          version: 2
          hash: 6f1c0a5d3be2497f8c41d07a92e5b3c6d8f0147a2b9e63c5d41f8a07b3e9c250
          key_id: 421d047b1e2b47af
          signature: 9a41c7e03b5d28f6a1c94e70d3b8265fe1079ac4d52b83f60e97a1c5b4d3082f7c6e15a9b0d4f38e2a71c59d6b04e83f1a27c95d0e6b48f3a5c17d92e0b64a08
        id: x4eo37x37ymbydqluqvv
        version: 2
        status: lobby
        arranged: false
        league: null
        rematch: false
        host: 64kvjx5cnb6gd4e757nb
        you: 0
        invited_by: null
        label: Winter league
        public: false
        created_at: '2026-12-25T02:17:50.266Z'
        market_size: 5
        turn_seconds: 86400
        on_timeout: bot
        bank_seconds: null
        holidays: true
        takebacks: true
        open_coins: false
        regroup: ask
        deadline: null
        paused: false
        takeback: null
        takebacks_left: 10
        may_ask_takeback: false
        round: 1
        rounds: 10
        first_seat: null
        turn: null
        phase: null
        readied: false
        waiting_for: []
        market: []
        returned_races: []
        discarded_powers: []
        stonehedge: null
        seats:
        - seat: 0
          player: 64kvjx5cnb6gd4e757nb
          name: Ana
          shown_name: Ana
          bot: null
          reserved_for: null
          invited: false
          vacant: false
          coins: 0
          marked: []
          resigned: false
          timeouts: 0
          deadline: null
          bank_seconds: null
          away_until: null
          active: null
          declined: null
        - seat: 1
          player: null
          name: null
          shown_name: Free seat
          bot: null
          reserved_for: null
          invited: false
          vacant: false
          coins: null
          marked: []
          resigned: false
          timeouts: 0
          deadline: null
          bank_seconds: null
          away_until: null
          active: null
          declined: null
        regions:
        - id: 1
          race: null
          seat: null
          declined: false
          tokens: 0
          monsters: 0
          armour: 0
          finds: []
          figures: []
        result: null
        setup: null
        invite: kjukvsa3qhj6zwlgrge3
        invite_url: https://underground.example/games/x4eo37x37ymbydqluqvv#invite=kjukvsa3qhj6zwlgrge3
    SeatRequest: {value: {invite: kjukvsa3qhj6zwlgrge3, entropy: seven bats}}
    Game:
      value:
        id: x4eo37x37ymbydqluqvv
        version: 30
        status: playing
        arranged: false
        league: null
        rematch: false
        host: 64kvjx5cnb6gd4e757nb
        you: 0
        invited_by: null
        label: Winter league
        public: false
        created_at: '2026-12-25T02:17:50.266Z'
        market_size: 5
        turn_seconds: 86400
        on_timeout: bot
        bank_seconds: null
        holidays: true
        takebacks: true
        open_coins: false
        regroup: ask
        deadline: '2026-12-26T02:27:50.266Z'
        paused: false
        takeback: null
        takebacks_left: 10
        may_ask_takeback: false
        round: 1
        rounds: 10
        first_seat: 0
        turn: 0
        phase: conquer
        readied: true
        waiting_for: [0]
        market:
        - {slot: 0, race: wisps, power: immortal, coins: 1, tokens: 10}
        - {slot: 1, race: spiderines, power: shield, coins: 0, tokens: 10}
        returned_races: []
        discarded_powers: []
        stonehedge: null
        seats:
        - seat: 0
          player: 64kvjx5cnb6gd4e757nb
          name: Ana
          shown_name: Ana
          bot: null
          reserved_for: null
          invited: false
          vacant: false
          coins: 4
          marked: []
          resigned: false
          timeouts: 0
          deadline: '2026-12-26T02:27:50.266Z'
          bank_seconds: null
          away_until: null
          active: {race: lizardmen, power: flocking, hand: 10, hammers: 0}
          declined: null
        - seat: 1
          player: xwj2obqvop6ps2syrtkv
          name: Ben
          shown_name: Ben
          bot: null
          reserved_for: null
          invited: false
          vacant: false
          coins: null
          marked: []
          resigned: false
          timeouts: 0
          deadline: null
          bank_seconds: null
          away_until: null
          active: null
          declined: null
        regions:
        - id: 2
          race: lizardmen
          seat: 0
          declined: false
          tokens: 2
          monsters: 0
          armour: 0
          finds: []
          figures: []
        - id: 6
          race: null
          seat: null
          declined: false
          tokens: 0
          monsters: 2
          armour: 0
          finds: []
          figures: []
        result: null
        setup: null
    HostCommand: {value: {type: pause}}
    Replacement: {value: {type: replace, seat: 1, player: xwj2obqvop6ps2syrtkv}}
    TakebackRequest: {value: {type: ask}}
    Orders: {value: {regroup: auto}}
    StandingOrders: {value: {regroup: auto}}
    Ruling: {value: {type: forfeit, seat: 1, reason: No word for a week}}
    NewLeague: {value: {name: Winter league, points: [5, 3, 1]}}
    EmptyLeague:
      value:
        id: m2rv6hc4tq7zkd3wxb5n
        name: Winter league
        organiser: 64kvjx5cnb6gd4e757nb
        points: [5, 3, 1]
        created_at: '2026-12-01T18:04:11.502Z'
        organiser_name: Ana
        members: []
        next_round: 1
        invite: k3xq7tzr5mfw2hbn6dya
        invite_url: https://games.example/leagues/m2rv6hc4tq7zkd3wxb5n#invite=k3xq7tzr5mfw2hbn6dya
        games: []
        standings: []
        cards: []
    League:
      value:
        id: m2rv6hc4tq7zkd3wxb5n
        name: Winter league
        organiser: 64kvjx5cnb6gd4e757nb
        points: [5, 3, 1]
        created_at: '2026-12-01T18:04:11.502Z'
        organiser_name: Ana
        games:
        - id: x4eo37x37ymbydqluqvv
          version: 39
          label: Winter league
          status: playing
          host: 64kvjx5cnb6gd4e757nb
          public: false
          created_at: '2026-12-25T02:17:50.266Z'
          market_size: 5
          turn_seconds: 86400
          on_timeout: bot
          bank_seconds: null
          holidays: true
          takebacks: true
          open_coins: false
          regroup: ask
          arranged: false
          league: m2rv6hc4tq7zkd3wxb5n
          seats:
          - seat: 0
            player: 64kvjx5cnb6gd4e757nb
            name: Ana
            shown_name: Ana
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            away_until: null
            resigned: false
            deadline: null
            bank_seconds: null
            timeouts: null
          - seat: 1
            player: xwj2obqvop6ps2syrtkv
            name: Ben
            shown_name: Ben
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            away_until: null
            resigned: false
            deadline: '2026-12-26T02:32:50.266Z'
            bank_seconds: null
            timeouts: 0
          round: 1
          rounds: 10
          phase: pick
          waiting_for: [1]
          yet_to_agree: []
          rematch: false
          last_message: null
          deadline: '2026-12-26T02:32:50.266Z'
          paused: false
          invited: false
          result: null
          you: 1
          invited_by: null
          league_round: 2
          counted: false
        standings:
        - rank: 1
          player: xwj2obqvop6ps2syrtkv
          name: Ben
          shown_name: Ben
          played: 1
          wins: 1
          points: 5
          coins: 94
        - rank: 2
          player: 64kvjx5cnb6gd4e757nb
          name: Ana
          shown_name: Ana
          played: 1
          wins: 0
          points: 3
          coins: 88
        cards: [{card: ogres, kind: race, name: Ogres, picked: 1, won: 1}]
        members:
        - {player: 64kvjx5cnb6gd4e757nb, name: Ana, shown_name: Ana}
        - {player: xwj2obqvop6ps2syrtkv, name: Ben, shown_name: Ben}
        next_round: 3
    MemberRequest: {value: {invite: k3xq7tzr5mfw2hbn6dya}}
    ContactList:
      value: {contacts: [{id: xwj2obqvop6ps2syrtkv, name: Ben, shown_name: Ben}]}
    PlayerRecord:
      value:
        id: xwj2obqvop6ps2syrtkv
        name: Ben
        shown_name: Ben
        played: 12
        wins: 5
        timeouts: 1
        reply_seconds: 7200
        arranged: {played: 0, wins: 0, timeouts: 0, reply_seconds: null}
        against_bots: {played: 3, wins: 2, timeouts: 0, reply_seconds: 14}
        games:
        - id: x4eo37x37ymbydqluqvv
          label: Winter league
          finished_at: '2026-12-28T19:40:02.118Z'
          arranged: false
          players: [Ana, Ben]
          theirs: {rank: 1, coins: 94}
          yours: {rank: 2, coins: 88}
        next: null
    RematchOffer: {value: {game: x4eo37x37ymbydqluqvv, status: lobby, asked_by: Ben}}
    LeagueList:
      value:
        leagues:
        - id: m2rv6hc4tq7zkd3wxb5n
          name: Winter league
          organiser: 64kvjx5cnb6gd4e757nb
          points: [5, 3, 1]
          created_at: '2026-12-01T18:04:11.502Z'
    NewRound: {value: {round: 2, seats: 4, turn_seconds: 86400}}
    Round:
      value:
        round: 2
        tables:
        - game: x4eo37x37ymbydqluqvv
          players: [64kvjx5cnb6gd4e757nb, xwj2obqvop6ps2syrtkv]
    GameList:
      value:
        games:
        - id: x4eo37x37ymbydqluqvv
          version: 39
          label: Winter league
          status: playing
          host: 64kvjx5cnb6gd4e757nb
          public: false
          created_at: '2026-12-25T02:17:50.266Z'
          market_size: 5
          turn_seconds: 86400
          on_timeout: bot
          bank_seconds: null
          holidays: true
          takebacks: true
          open_coins: false
          regroup: ask
          arranged: false
          league: null
          seats:
          - seat: 0
            player: 64kvjx5cnb6gd4e757nb
            name: Ana
            shown_name: Ana
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            away_until: null
            resigned: false
            deadline: null
            bank_seconds: null
            timeouts: null
          - seat: 1
            player: xwj2obqvop6ps2syrtkv
            name: Ben
            shown_name: Ben
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            away_until: null
            resigned: false
            deadline: '2026-12-26T02:32:50.266Z'
            bank_seconds: null
            timeouts: 0
          round: 1
          rounds: 10
          phase: pick
          waiting_for: [1]
          yet_to_agree: []
          rematch: false
          last_message: null
          deadline: '2026-12-26T02:32:50.266Z'
          paused: false
          invited: false
          result: null
          you: 1
          invited_by: null
        next: null
    Results:
      value:
        games:
        - id: x4eo37x37ymbydqluqvv
          version: 370
          label: Winter league
          status: finished
          host: 64kvjx5cnb6gd4e757nb
          public: false
          created_at: '2026-12-25T02:17:50.266Z'
          market_size: 5
          turn_seconds: 86400
          on_timeout: bot
          bank_seconds: null
          holidays: true
          takebacks: true
          open_coins: false
          regroup: ask
          arranged: false
          league: null
          seats:
          - seat: 0
            player: 64kvjx5cnb6gd4e757nb
            name: Ana
            shown_name: Ana
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            away_until: null
            resigned: false
            deadline: null
            bank_seconds: null
            timeouts: null
          - seat: 1
            player: xwj2obqvop6ps2syrtkv
            name: Ben
            shown_name: Ben
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            away_until: null
            resigned: false
            deadline: null
            bank_seconds: null
            timeouts: null
          round: 10
          rounds: 10
          phase: null
          waiting_for: []
          yet_to_agree: []
          rematch: false
          last_message: null
          deadline: null
          paused: false
          invited: false
          result:
            winners: [1]
            decided_by: coins
            standings:
            - seat: 1
              player: xwj2obqvop6ps2syrtkv
              rank: 1
              coins: 65
              tokens: 7
              resigned: false
            - seat: 0
              player: 64kvjx5cnb6gd4e757nb
              rank: 2
              coins: 56
              tokens: 8
              resigned: false
          you: 0
          invited_by: null
        next: null
    LegalActions:
      value:
        version: 28
        actions:
        - action: {type: conquer, region: 2}
          text: Conquer region 2 for 2 tokens
          command: conquer 2
          cost: 2
          terms: [{source: base, amount: 2}]
        - action: {type: conquer, region: 10}
          text: Conquer region 10 for 3 tokens
          command: conquer 10
          cost: 3
          terms: [{source: base, amount: 2}, {source: mountain, amount: 1}]
        - {action: {type: end_turn}, text: End your turn, command: end}
        other_actions: [{action: {type: resign}, text: Resign from the game, command: resign}]
    OneAction: {value: {type: conquer, region: 2}}
    WholeTurn:
      value:
        actions: [{type: pick, slot: 1}, {type: conquer, region: 2}, {type: end_turn}]
        version: 22
    MoveResult:
      value:
        applied: 1
        refused: null
        receipt:
          game: x4eo37x37ymbydqluqvv
          version: 30
          hash: 011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3
          key_id: 421d047b1e2b47af
          signature: 3c05d5b7e0a77cc545348132dcf48697e5823389e2cbac1141c1862aada3ab93b17537875392f1e5277a65aa79e7baa121d08b30e06d5b6133a91513ed74ae04
        events:
        - type: action_taken
          seq: 29
          v: 1
          at: '2026-12-25T02:32:50.266Z'
          seat: 0
          data:
            action: {type: conquer, region: 2}
            by: player
            token: 5pkybrjepb
            rules: 1
          hash: d5247ef8490f6d32bdc0b49731d09313b2f746b6fd8a2bef324b90c21ec30a8c
        - type: region_conquered
          seq: 30
          v: 1
          at: '2026-12-25T02:32:50.266Z'
          seat: 0
          data:
            region: 2
            race: lizardmen
            cost: 2
            terms: [{source: base, amount: 2}]
            roll: null
            tokens: 2
            from_hand: 2
            hammers: 0
          hash: 011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3
        game:
          id: x4eo37x37ymbydqluqvv
          version: 30
          status: playing
          arranged: false
          league: null
          rematch: false
          host: 64kvjx5cnb6gd4e757nb
          you: 0
          invited_by: null
          label: Winter league
          public: false
          created_at: '2026-12-25T02:17:50.266Z'
          market_size: 5
          turn_seconds: 86400
          on_timeout: bot
          bank_seconds: null
          holidays: true
          takebacks: true
          open_coins: false
          regroup: ask
          deadline: '2026-12-26T02:27:50.266Z'
          paused: false
          takeback: null
          takebacks_left: 10
          may_ask_takeback: true
          round: 1
          rounds: 10
          first_seat: 0
          turn: 0
          phase: conquer
          readied: true
          waiting_for: [0]
          market:
          - {slot: 0, race: wisps, power: immortal, coins: 1, tokens: 10}
          - {slot: 1, race: spiderines, power: shield, coins: 0, tokens: 10}
          returned_races: []
          discarded_powers: []
          stonehedge: null
          seats:
          - seat: 0
            player: 64kvjx5cnb6gd4e757nb
            name: Ana
            shown_name: Ana
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            coins: 4
            marked: []
            resigned: false
            timeouts: 0
            deadline: '2026-12-26T02:27:50.266Z'
            bank_seconds: null
            away_until: null
            active: {race: lizardmen, power: flocking, hand: 10, hammers: 0}
            declined: null
          - seat: 1
            player: xwj2obqvop6ps2syrtkv
            name: Ben
            shown_name: Ben
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            coins: null
            marked: []
            resigned: false
            timeouts: 0
            deadline: null
            bank_seconds: null
            away_until: null
            active: null
            declined: null
          regions:
          - id: 2
            race: lizardmen
            seat: 0
            declined: false
            tokens: 2
            monsters: 0
            armour: 0
            finds: []
            figures: []
          - id: 6
            race: null
            seat: null
            declined: false
            tokens: 0
            monsters: 2
            armour: 0
            finds: []
            figures: []
          result: null
          setup: null
    Preview:
      value:
        applied: 1
        refused: null
        events:
        - seq: 29
          type: action_taken
          seat: 0
          data:
            action: {type: conquer, region: 2}
            by: player
            token: 5pkybrjepb
            rules: 1
        - seq: 30
          type: region_conquered
          seat: 0
          data:
            region: 2
            race: lizardmen
            cost: 2
            terms: [{source: base, amount: 2}]
            roll: null
            tokens: 2
            from_hand: 2
            hammers: 0
        game:
          id: x4eo37x37ymbydqluqvv
          version: 30
          status: playing
          arranged: false
          league: null
          rematch: false
          host: 64kvjx5cnb6gd4e757nb
          you: 0
          invited_by: null
          label: Winter league
          public: false
          created_at: '2026-12-25T02:17:50.266Z'
          market_size: 5
          turn_seconds: 86400
          on_timeout: bot
          bank_seconds: null
          holidays: true
          takebacks: true
          open_coins: false
          regroup: ask
          deadline: '2026-12-26T02:27:50.266Z'
          paused: false
          takeback: null
          takebacks_left: 10
          may_ask_takeback: true
          round: 1
          rounds: 10
          first_seat: 0
          turn: 0
          phase: conquer
          readied: true
          waiting_for: [0]
          market:
          - {slot: 0, race: wisps, power: immortal, coins: 1, tokens: 10}
          - {slot: 1, race: spiderines, power: shield, coins: 0, tokens: 10}
          returned_races: []
          discarded_powers: []
          stonehedge: null
          seats:
          - seat: 0
            player: 64kvjx5cnb6gd4e757nb
            name: Ana
            shown_name: Ana
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            coins: 4
            marked: []
            resigned: false
            timeouts: 0
            deadline: '2026-12-26T02:27:50.266Z'
            bank_seconds: null
            away_until: null
            active: {race: lizardmen, power: flocking, hand: 10, hammers: 0}
            declined: null
          - seat: 1
            player: xwj2obqvop6ps2syrtkv
            name: Ben
            shown_name: Ben
            bot: null
            reserved_for: null
            invited: false
            vacant: false
            coins: null
            marked: []
            resigned: false
            timeouts: 0
            deadline: null
            bank_seconds: null
            away_until: null
            active: null
            declined: null
          regions:
          - id: 2
            race: lizardmen
            seat: 0
            declined: false
            tokens: 2
            monsters: 0
            armour: 0
            finds: []
            figures: []
          - id: 6
            race: null
            seat: null
            declined: false
            tokens: 0
            monsters: 2
            armour: 0
            finds: []
            figures: []
          result: null
          setup: null
        ahead: false
        actions: [{action: {type: end_turn}, text: End your turn, command: end}]
        forecast:
          score: 3
          lines: [{source: region, coins: 1, region: 2}, {source: flocking, coins: 2}]
          luck: false
    EventPage:
      value:
        reasons: []
        events:
        - type: action_taken
          seq: 29
          v: 1
          at: '2026-12-25T02:32:50.266Z'
          seat: 0
          data:
            action: {type: conquer, region: 2}
            by: player
            token: 5pkybrjepb
            rules: 1
          hash: d5247ef8490f6d32bdc0b49731d09313b2f746b6fd8a2bef324b90c21ec30a8c
        - type: region_conquered
          seq: 30
          v: 1
          at: '2026-12-25T02:32:50.266Z'
          seat: 0
          data:
            region: 2
            race: lizardmen
            cost: 2
            terms: [{source: base, amount: 2}]
            roll: null
            tokens: 2
            from_hand: 2
            hammers: 0
          hash: 011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3
        version: 30
        next: null
    Feed:
      value:
        events:
        - game: x4eo37x37ymbydqluqvv
          event:
            type: region_conquered
            seq: 30
            v: 1
            at: '2026-12-25T02:32:50.266Z'
            seat: 0
            data:
              region: 2
              race: lizardmen
              cost: 2
              terms: [{source: base, amount: 2}]
              roll: null
              tokens: 2
              from_hand: 2
              hammers: 0
            hash: 011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3
        next: x4eo37x37ymbydqluqvv:30
    KeyList:
      value:
        keys:
        - key_id: 421d047b1e2b47af
          public_key: 7f51e0651bd0b874f4d88ec2241db34d5e753d7b670f8ea748b33103684b2b00
          current: true
    Export:
      value:
        format: 1
        game: x4eo37x37ymbydqluqvv
        events:
        - type: game_created
          seq: 1
          v: 1
          at: '2026-12-25T02:17:50.266Z'
          seat: null
          data:
            game: x4eo37x37ymbydqluqvv
            host: 64kvjx5cnb6gd4e757nb
            options:
              seats: 2
              market_size: 5
              public: false
              label: Winter league
              bots: []
              reserved: [null]
              turn_seconds: 86400
              on_timeout: bot
              setup: null
            board:
              players: 2
              turns: 10
              regions:
              - id: 1
                terrain: chasm
                edge: true
                monster: false
                volcano: true
                neighbours: [2, 6, 11]
              - id: 2
                terrain: mud
                edge: true
                monster: false
                volcano: false
                neighbours: [1, 3, 6, 7]
            commitment: 92254d00a498f4df5a650e77620b0204b55108d05237e37f8e901997e1650a5d
            rules: 1
          hash: eaf4342eddcbccf108b34745d710927aa5abdc6b5e24aa087ed999d917c0ba37
        - type: player_joined
          seq: 2
          v: 1
          at: '2026-12-25T02:17:50.266Z'
          seat: 0
          data: {player: 64kvjx5cnb6gd4e757nb, entropy: wet boots, bot: null}
          hash: d9dd1519b369c90781bc561b13efae12ace3ae062583b267ca685b2c6f72eb73
        receipt:
          game: x4eo37x37ymbydqluqvv
          version: 39
          hash: a4d19c192e6c424db95282a5356649da03418822643b28169eabe5f90dd64bb0
          key_id: 421d047b1e2b47af
          signature: 69810c4f6442ee5a72bb8d2515898e1789affdc2ca95859a001d60311bdd93047247c295739654a1ef00bff187a8a0dd98a154c74137f1ee527a4163d674da03
        public_key: 7f51e0651bd0b874f4d88ec2241db34d5e753d7b670f8ea748b33103684b2b00
        names: {64kvjx5cnb6gd4e757nb: Ana, xwj2obqvop6ps2syrtkv: Ben}
        names_signature: 44a8f82b764e8be454147fc5da63a1291170850c624566e31cde358eabe241059cb8096c9b7b3df826754853c7d8751a577cfaef546a9b65ec1488f7425b5403
    Story:
      value:
        version: 39
        chapters:
        - round: null
          seat: null
          title: Setting up
          start: 1
          end: 20
          lines:
          - seq: 1
            version: 1
            seat: null
            routine: false
            takes_back: null
            back_to: null
            text: Ana opens a game of 10 rounds for 2 players.
          - seq: 2
            version: 2
            seat: 0
            routine: false
            takes_back: null
            back_to: null
            text: Ana takes seat 0.
        - round: 1
          seat: 0
          title: 'Round 1: Ana'
          start: 22
          end: 37
          lines:
          - seq: 23
            version: 28
            seat: 0
            routine: false
            takes_back: null
            back_to: null
            text: Ana takes Lizardmen + Flocking with 12 tokens and pays 1 coin.
    ScoreTable:
      value:
        version: 39
        seats:
        - seat: 0
          player: 64kvjx5cnb6gd4e757nb
          rounds:
          - round: 1
            sources:
            - {source: start, coins: 5, regions: [], other_seat: null}
            - {source: market_paid, coins: -1, regions: [], other_seat: null}
            - {source: region, coins: 1, regions: [2], other_seat: null}
            - {source: flocking, coins: 2, regions: [], other_seat: null}
            coins: 7
            total: 7
          total: 7
        - seat: 1
          player: xwj2obqvop6ps2syrtkv
          rounds:
          - round: 1
            sources: [{source: start, coins: 5, regions: [], other_seat: null}]
            coins: 5
            total: null
          total: null
    DrawnBoard:
      value:
        players: 2
        turns: 10
        source: Terrain, borders and symbols as on the published 2-player board; outlines are a schematic.
        size: [1457, 784]
        regions:
        - id: 1
          terrain: chasm
          edge: true
          monster: false
          volcano: true
          neighbours: [2, 6, 11]
          centre: [133, 133]
          outline: [[0, 0], [335, 0], [298, 122], [207, 263], [165, 315], [0, 265]]
        - id: 2
          terrain: mud
          edge: true
          monster: false
          volcano: false
          neighbours: [1, 3, 6, 7]
          centre: [452, 82]
          outline: [[335, 0], [605, 0], [535, 163], [425, 163], [298, 122]]
    Rulebook:
      value:
        revision: 1
        die: [0, 0, 0, 1, 2, 3]
        races:
        - id: mummies
          name: Mummies
          text: Every conquest costs 1 more.
          rule: '9'
          banner: 10
          box: 15
        powers:
        - id: mining
          name: Mining
          text: +1 coin for each of the race's mines.
          rule: '10'
          badge: 4
        relics:
        - id: sword
          name: Sword of the Killer Rabbit
          text: Once a turn, one conquest costs 2 less.
          rule: '11'
        copies:
        - id: bag:sword
          name: copy of Sword of the Killer Rabbit
          text: Once a turn, one conquest costs 2 less.
          rule: '11'
        places:
        - id: lost_mine
          name: Mine of the Lost Dwarf
          text: +2 coins, in decline too.
          rule: '12'
        figures:
        - id: ancient
          name: Great Ancient
          text: Its region is immune to everyone but the player who occupies it.
          rule: '1.7'
        terrains: [{id: mine, name: mine}]
        sources: [{id: base, name: base}]
    Advice:
      value:
        version: 41
        seat: 0
        actions: [{type: decline}, {type: end_turn}]
        commands: [decline, end]
    NewMessage: {value: {text: Good luck!}}
    Message:
      value:
        id: 1
        seat: 0
        player: 64kvjx5cnb6gd4e757nb
        shown_name: Ana
        text: Good luck!
        at: '2026-12-25T02:22:56.427Z'
    MessagePage:
      value:
        messages:
        - id: 1
          seat: 0
          player: 64kvjx5cnb6gd4e757nb
          shown_name: Ana
          text: Good luck!
          at: '2026-12-25T02:22:56.427Z'
        last: 1
        next: null
    NewNote: {value: {text: Decline next round.}}
    Note: {value: {text: Decline next round.}}
    BlockList:
      value:
        blocks:
        - player: 64kvjx5cnb6gd4e757nb
          name: Ben
          created_at: '2026-12-25T02:22:56.427Z'
        next: null
    RecoveryCode: {value: {recovery_code: ugr_64kvjx5cnb6gd4e757nb_fq2wzj5hd7mtk3xbn6yrc4vaelpsgu27}}
    RecoveryCheck: {value: {recovery_code: ugr_64kvjx5cnb6gd4e757nb_fq2wzj5hd7mtk3xbn6yrc4vaelpsgu27}}
    RecoveryVerdict: {value: {valid: true}}
    Health:
      value: {status: ok, redis: up, workers: up, late_seconds: 0, problems: []}
    WebhookRequest: {value: {url: 'https://bot.example/notices', format: json}}
    PushSubscription:
      value:
        url: https://push.example/send/JzLQ3raZJfFBR0aqvOMsLrt54w4rJUsV
        format: push
        keys:
          p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
          auth: BTBZMqHH6r4Tts7J_aSIgg
    PushKey:
      value:
        key: BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8
    CreatedWebhook:
      value:
        id: cyobzcdoxg
        url: https://bot.example/notices
        format: json
        types: [your_turn, deadline_near, game_started, game_finished]
        duplicate: false
        last_attempt: null
        app: null
        disabled: false
        created_at: '2026-12-25T02:22:56.427Z'
        secret: whsec_E/Dn1eAD0hyXCrLaokWEYXj6lBmWFp6GNLH2367nJ1o=
    WebhookList:
      value:
        webhooks:
        - id: cyobzcdoxg
          url: https://bot.example/notices
          format: json
          types: [your_turn, deadline_near, game_started, game_finished]
          duplicate: false
          last_attempt: null
          app: null
          disabled: false
          created_at: '2026-12-25T02:22:56.427Z'
        next: null
    Notice:
      value:
        type: your_turn
        timestamp: '2026-12-25T02:27:50.266Z'
        data:
          game: x4eo37x37ymbydqluqvv
          version: 22
          player: 64kvjx5cnb6gd4e757nb
          seat: 0
          url: https://underground.example/games/x4eo37x37ymbydqluqvv
          label: Winter league
          status: playing
          round: 1
          phase: pick
          deadline: '2026-12-26T02:27:50.266Z'
          invited: false
          timeouts: 0
    DeliveryList:
      value:
        deliveries:
        - id: msg_vyadruz67p7j6lgdl42b
          number: 2
          purpose: notice
          notice:
            type: your_turn
            timestamp: '2026-12-25T02:27:50.266Z'
            data:
              game: x4eo37x37ymbydqluqvv
              version: 22
              player: 64kvjx5cnb6gd4e757nb
              seat: 0
              url: https://underground.example/games/x4eo37x37ymbydqluqvv
              label: Winter league
              status: playing
              round: 1
              phase: pick
              deadline: '2026-12-26T02:27:50.266Z'
              invited: false
              timeouts: 0
          created_at: '2026-12-25T02:27:50.297Z'
          status: delivered
          attempts: [{at: '2026-12-25T02:27:50.329Z', outcome: delivered, code: 204}]
          next_attempt_at: null
        next: null
    MailDeliveries:
      value:
        deliveries:
        - id: msg_vyadruz67p7j6lgdl42b
          number: 2
          purpose: notice
          notice:
            type: your_turn
            timestamp: '2026-12-25T02:27:50.266Z'
            data:
              game: x4eo37x37ymbydqluqvv
              version: 22
              player: 64kvjx5cnb6gd4e757nb
              seat: 0
              url: https://underground.example/games/x4eo37x37ymbydqluqvv
              label: Winter league
              status: playing
              round: 1
              phase: pick
              deadline: '2026-12-26T02:27:50.266Z'
              invited: false
              timeouts: 0
          created_at: '2026-12-25T02:27:50.297Z'
          status: delivered
          attempts: [{at: '2026-12-25T02:27:50.329Z', outcome: delivered, code: 250}]
          next_attempt_at: null
        next: null
    EmailRequest: {value: {address: ana@example.org}}
    Email:
      value:
        address: ana@example.org
        confirmed: false
        pending: null
        bouncing: false
        available: true
        notices: true
        keys: true
        replies: true
        sign_in: true
        last_attempt: {at: '2026-12-25T02:27:50.329Z', outcome: delivered, code: 250}
    EmailUses: {value: {keys: false, replies: false, sign_in: false}}
    SignIn: {value: {address: ana@example.org}}
    SignInCode:
      value: {code: ugs_64kvjx5cnb6gd4e757nb_h3wq7zkd5mtx2bn6yrc4vaelpsgu27fj, name: phone}
    MailReceived: {value: {outcome: moved}}
    unreadable:
      description: The request cannot be read.
      value:
        type: /problems#unreadable
        title: The request cannot be read
        status: 400
        code: unreadable
        detail: 'The body is not JSON: it goes wrong at line 1, column 17.'
    unauthorized:
      description: A valid token is needed.
      value:
        type: /problems#unauthorized
        title: A valid token is needed
        status: 401
        code: unauthorized
        detail: 'Send “Authorization: Bearer TOKEN”. POST /v1/players gives you a token.'
    wrong_recovery_code:
      description: The recovery code is wrong.
      value:
        type: /problems#wrong_recovery_code
        title: The recovery code is wrong
        status: 401
        code: wrong_recovery_code
        detail: No account has this recovery code.
    wrong_sign_in_code:
      description: The link does not sign in.
      value:
        type: /problems#wrong_sign_in_code
        title: The link does not sign in
        status: 401
        code: wrong_sign_in_code
        detail: This link has been used, or is too old. Ask for a new one.
    read_only:
      description: The token is read-only.
      value:
        type: /problems#read_only
        title: The token is read-only
        status: 403
        code: read_only
        detail: This token can only read; use one that is not read-only.
    insufficient_scope:
      description: The token lacks the right to do this.
      value:
        type: /problems#insufficient_scope
        title: The token lacks the right to do this
        status: 403
        code: insufficient_scope
        detail: This needs a token with the scope “account”.
        scope: account
    signup_closed:
      description: Sign-up needs a key.
      value:
        type: /problems#signup_closed
        title: Sign-up needs a key
        status: 403
        code: signup_closed
        detail: Sign-up here needs the operator's key, as signup_key.
    wrong_invite:
      description: The invite is missing or wrong.
      value:
        type: /problems#wrong_invite
        title: The invite is missing or wrong
        status: 403
        code: wrong_invite
        detail: This game needs its invite; ask the host for it.
    blocked:
      description: One player has blocked the other.
      value:
        type: /problems#blocked
        title: One player has blocked the other
        status: 403
        code: blocked
        detail: This game's host does not want to play with you.
    banned:
      description: The account is banned.
      value:
        type: /problems#banned
        title: The account is banned
        status: 403
        code: banned
        detail: The operator has banned this account.
    not_seated:
      description: The caller has no seat in the game.
      value:
        type: /problems#not_seated
        title: The caller has no seat in the game
        status: 403
        code: not_seated
        detail: You have no seat in this game.
    not_host:
      description: The caller is not the game's host.
      value:
        type: /problems#not_host
        title: The caller is not the game's host
        status: 403
        code: not_host
        detail: Only the game's host may do this.
    not_organiser:
      description: The caller is not the league's organiser.
      value:
        type: /problems#not_organiser
        title: The caller is not the league's organiser
        status: 403
        code: not_organiser
        detail: Only the league's organiser may do this.
    host_is_playing:
      description: A host who plays may not do this.
      value:
        type: /problems#host_is_playing
        title: A host who plays may not do this
        status: 403
        code: host_is_playing
        detail: A host who plays may only pause and resume the clock, and cancel the lobby.
    not_found:
      description: There is nothing at this address.
      value:
        type: /problems#not_found
        title: There is nothing at this address
        status: 404
        code: not_found
        detail: There are boards for 2, 3, 4, 5 seats.
    game_not_found:
      description: There is no such game.
      value:
        type: /problems#game_not_found
        title: There is no such game
        status: 404
        code: game_not_found
        detail: There is no game with this id.
    league_not_found:
      description: There is no such league.
      value:
        type: /problems#league_not_found
        title: There is no such league
        status: 404
        code: league_not_found
        detail: There is no league with this id.
    method_not_allowed:
      description: This address does not take that method.
      value:
        type: /problems#method_not_allowed
        title: This address does not take that method
        status: 405
        code: method_not_allowed
        detail: 'It takes: DELETE, GET, HEAD, OPTIONS, PATCH.'
    too_slow:
      description: The request came too slowly.
      value:
        type: /problems#too_slow
        title: The request came too slowly
        status: 408
        code: too_slow
        detail: The body must arrive within 10 s.
    not_started:
      description: The game has not started.
      value:
        type: /problems#not_started
        title: The game has not started
        status: 409
        code: not_started
        detail: The game starts when its last seat fills.
    already_started:
      description: The game has started.
      value:
        type: /problems#already_started
        title: The game has started
        status: 409
        code: already_started
        detail: 'The game has started: resign if you want to leave it.'
    not_your_turn:
      description: The game is waiting for somebody else.
      value:
        type: /problems#not_your_turn
        title: The game is waiting for somebody else
        status: 409
        code: not_your_turn
        detail: 'It is not your turn: the game is waiting for seat 2.'
        rule: '2.4'
    game_moved:
      description: The game has moved on.
      value:
        type: /problems#game_moved
        title: The game has moved on
        status: 409
        code: game_moved
        detail: The game is at version 30, not 28; look again.
    game_full:
      description: The game has no seat for the caller.
      value:
        type: /problems#game_full
        title: The game has no seat for the caller
        status: 409
        code: game_full
        detail: Every seat is taken, and the game has started.
    game_over:
      description: The game is over.
      value:
        type: /problems#game_over
        title: The game is over
        status: 409
        code: game_over
        detail: The game is over.
        rule: '8.2'
    not_finished:
      description: The game has not finished.
      value:
        type: /problems#not_finished
        title: The game has not finished
        status: 409
        code: not_finished
        detail: 'Only a game that has ended can be forked: a fork shows everyone''s coins.'
    others_played:
      description: Somebody else played in the game.
      value:
        type: /problems#others_played
        title: Somebody else played in the game
        status: 409
        code: others_played
        detail: Somebody else played in this game, so it is theirs too, and stays.
    league_has_games:
      description: The league has games.
      value:
        type: /problems#league_has_games
        title: The league has games
        status: 409
        code: league_has_games
        detail: A league can be deleted only if all its games were cancelled or deleted.
    wrong_round:
      description: The league's next round is another.
      value:
        type: /problems#wrong_round
        title: The league's next round is another
        status: 409
        code: wrong_round
        detail: 'The rounds have changed: the next is round 3.'
    already_seated:
      description: The player is already in the game.
      value:
        type: /problems#already_seated
        title: The player is already in the game
        status: 409
        code: already_seated
        detail: You already have a seat in this game.
    resigned:
      description: The seat has resigned.
      value:
        type: /problems#resigned
        title: The seat has resigned
        status: 409
        code: resigned
        detail: Seat 0 has resigned, and plays no more.
    no_clock:
      description: The game has no clock.
      value:
        type: /problems#no_clock
        title: The game has no clock
        status: 409
        code: no_clock
        detail: This game has no clock to pause.
    clock_paused:
      description: The clock is paused.
      value:
        type: /problems#clock_paused
        title: The clock is paused
        status: 409
        code: clock_paused
        detail: The clock is already paused.
    clock_not_paused:
      description: The clock is not paused.
      value:
        type: /problems#clock_not_paused
        title: The clock is not paused
        status: 409
        code: clock_not_paused
        detail: The clock is not paused.
    no_takebacks:
      description: The game allows no take-backs.
      value:
        type: /problems#no_takebacks
        title: The game allows no take-backs
        status: 409
        code: no_takebacks
        detail: This game was made with no take-backs.
    nothing_to_take_back:
      description: The seat has no turn to take back.
      value:
        type: /problems#nothing_to_take_back
        title: The seat has no turn to take back
        status: 409
        code: nothing_to_take_back
        detail: You have no turn to take back. It must be your latest, and nobody may have resigned since.
    no_takeback_asked:
      description: Nobody is asking for a take-back.
      value:
        type: /problems#no_takeback_asked
        title: Nobody is asking for a take-back
        status: 409
        code: no_takeback_asked
        detail: Nobody is asking for a take-back. Any move withdraws the question.
    takeback_pending:
      description: A take-back is waiting for others to answer.
      value:
        type: /problems#takeback_pending
        title: A take-back is waiting for others to answer
        status: 409
        code: takeback_pending
        detail: A take-back has been asked for, and waits for the answer of seat 2.
    takeback_limit:
      description: The take-backs are used up.
      value:
        type: /problems#takeback_limit
        title: The take-backs are used up
        status: 409
        code: takeback_limit
        detail: A game may have 10 take-backs, and each player may ask 20 times.
    not_due:
      description: It is not yet time for that.
      value:
        type: /problems#not_due
        title: It is not yet time for that
        status: 409
        code: not_due
        detail: A lobby stays open for 14 days.
    no_address:
      description: The account has no confirmed mail address.
      value:
        type: /problems#no_address
        title: The account has no confirmed mail address
        status: 409
        code: no_address
        detail: Set your mail address first.
    no_mail:
      description: This server sends no mail.
      value:
        type: /problems#no_mail
        title: This server sends no mail
        status: 409
        code: no_mail
        detail: Use a webhook, or ask the operator to set UNDERGROUND_SMTP_URL.
    quota_reached:
      description: A quota has been reached.
      value:
        type: /problems#quota_reached
        title: A quota has been reached
        status: 409
        code: quota_reached
        detail: You may have 1000 open games; finish or cancel one first.
    precondition_failed:
      description: It has changed since it was read.
      value:
        type: /problems#precondition_failed
        title: It has changed since it was read
        status: 412
        code: precondition_failed
        detail: Your note has changed since you read it. Read it again, and send its new ETag.
    too_large:
      description: The request is too large.
      value:
        type: /problems#too_large
        title: The request is too large
        status: 413
        code: too_large
        detail: A body may have up to 65536 bytes.
    unsupported_type:
      description: The body has a type that is not read here.
      value:
        type: /problems#unsupported_type
        title: The body has a type that is not read here
        status: 415
        code: unsupported_type
        detail: Send the body uncompressed, as application/json.
    invalid:
      description: A field is missing, unknown or wrong.
      value:
        type: /problems#invalid
        title: A field is missing, unknown or wrong
        status: 422
        code: invalid
        detail: Check the field “region”. It must be a whole number from 0 to 1000000.
        errors: {region: [It must be a whole number from 0 to 1000000.]}
    key_reused:
      description: The idempotency key was used with another body.
      value:
        type: /problems#key_reused
        title: The idempotency key was used with another body
        status: 422
        code: key_reused
        detail: This Idempotency-Key was already used with another body; use a new key for a new request.
    bad_setup:
      description: The rules could not hold this setup.
      value:
        type: /problems#bad_setup
        title: The rules could not hold this setup
        status: 422
        code: bad_setup
        detail: 'Region 1: a chasm holds no tokens and no finds.'
        errors: {setup: ['Region 1: a chasm holds no tokens and no finds.']}
    bad_command:
      description: The typed turn has a mistake.
      value:
        type: /problems#bad_command
        title: The typed turn has a mistake
        status: 422
        code: bad_command
        detail: 'Line 1, “conqer”: there is no such command. Did you mean “conquer”?'
        line: 1
        word: conqer
        suggestion: conquer
    no_such_region:
      description: The board has no such region.
      value:
        type: /problems#no_such_region
        title: The board has no such region
        status: 422
        code: no_such_region
        detail: This board has no region 99; its regions are 1 to 28.
        rule: '1.1'
        index: 0
    no_such_slot:
      description: The market has no such slot.
      value:
        type: /problems#no_such_slot
        title: The market has no such slot
        status: 422
        code: no_such_slot
        detail: There is no slot 5; the market has slots 0 to 4.
        rule: '4.1'
        index: 0
    wrong_phase:
      description: The action does not belong to this phase.
      value:
        type: /problems#wrong_phase
        title: The action does not belong to this phase
        status: 422
        code: wrong_phase
        detail: '“ghost” cannot be used in the conquer phase, only in: close.'
        rule: '12'
        index: 0
    too_late:
      description: It is too late in the turn for that.
      value:
        type: /problems#too_late
        title: It is too late in the turn for that
        status: 422
        code: too_late
        detail: You have already played in this turn, so your race can decline in your next one at the earliest.
        rule: '6.1'
        index: 0
    not_enough_coins:
      description: The seat has too few coins.
      value:
        type: /problems#not_enough_coins
        title: The seat has too few coins
        status: 422
        code: not_enough_coins
        detail: Slot 2 costs 2 coins and you have 1; you may pick up to slot 1.
        rule: '4.1'
        index: 0
    not_enough_tokens:
      description: The race has too few tokens.
      value:
        type: /problems#not_enough_tokens
        title: The race has too few tokens
        status: 422
        code: not_enough_tokens
        detail: Region 12 costs 3 (2 + mountain 1) and you have 2 in hand; you may roll for it.
        rule: '5.4'
        index: 0
    empty_hand:
      description: The race has no token in hand.
      value:
        type: /problems#empty_hand
        title: The race has no token in hand
        status: 422
        code: empty_hand
        detail: A conquest needs a token in hand; redeploy or end your turn.
        rule: '5.1'
        index: 0
    bad_pick_option:
      description: The pick's options do not suit the race.
      value:
        type: /problems#bad_pick_option
        title: The pick's options do not suit the race
        status: 422
        code: bad_pick_option
        detail: 'The Flames take no swap, and need a volcano in one of: 1, 15.'
        rule: '9'
        index: 0
    chasm:
      description: The region is a chasm.
      value:
        type: /problems#chasm
        title: The region is a chasm
        status: 422
        code: chasm
        detail: Region 15 is a chasm, which nobody enters.
        rule: '5.3'
        index: 0
    own_region:
      description: The race already occupies the region.
      value:
        type: /problems#own_region
        title: The race already occupies the region
        status: 422
        code: own_region
        detail: Your race already occupies region 2.
        rule: '5.2'
        index: 0
    not_your_region:
      description: The race does not occupy the region.
      value:
        type: /problems#not_your_region
        title: The race does not occupy the region
        status: 422
        code: not_your_region
        detail: Your active race does not occupy region 9, so it cannot abandon it.
        rule: '3.4'
        index: 0
    immune:
      description: The region is immune.
      value:
        type: /problems#immune
        title: The region is immune
        status: 422
        code: immune
        detail: 'Region 3 is immune to you while this stands there: Balrog.'
        rule: '1.7'
        index: 0
    out_of_reach:
      description: The region is out of reach.
      value:
        type: /problems#out_of_reach
        title: The region is out of reach
        status: 422
        code: out_of_reach
        detail: 'Region 7 is out of your reach. In reach: 2, 3, 4, 5, 10, 11, 24, 25, 26, 27.'
        rule: '5.2'
        index: 0
    roll_not_allowed:
      description: The die cannot be rolled for this.
      value:
        type: /problems#roll_not_allowed
        title: The die cannot be rolled for this
        status: 422
        code: roll_not_allowed
        detail: Region 7 costs 2 (2) and you have 2 in hand; conquer it without a roll.
        rule: '5.8'
        index: 0
    help_shut_out:
      description: The defender allows no help.
      value:
        type: /problems#help_shut_out
        title: The defender allows no help
        status: 422
        code: help_shut_out
        detail: 'Nothing may help against the Gnomes in region 4: attack by the usual reach, with no help.'
        rule: '9'
        index: 0
    helps_clash:
      description: The helps cannot be combined.
      value:
        type: /problems#helps_clash
        title: The helps cannot be combined
        status: 422
        code: helps_clash
        detail: Shiny Orb and Sword of the Killer Rabbit cannot act in the same conquest.
        rule: '11'
        index: 0
    no_substitution:
      description: The region cannot be taken by substitution.
      value:
        type: /problems#no_substitution
        title: The region cannot be taken by substitution
        status: 422
        code: no_substitution
        detail: A substitution needs a region with exactly one token, of an opponent's active race.
        rule: '11'
        index: 0
    effect_not_held:
      description: The seat does not have that effect.
      value:
        type: /problems#effect_not_held
        title: The seat does not have that effect
        status: 422
        code: effect_not_held
        detail: You have nothing that gives “balrog” now.
        rule: '1.6'
        index: 0
    already_used:
      description: The effect is spent for this turn.
      value:
        type: /problems#already_used
        title: The effect is spent for this turn
        status: 422
        code: already_used
        detail: Wickedest Pentacle has been used as often as it may be in this turn.
        rule: '13'
        index: 0
    bad_target:
      description: The effect cannot be aimed there.
      value:
        type: /problems#bad_target
        title: The effect cannot be aimed there
        status: 422
        code: bad_target
        detail: 'Balrog cannot be aimed at region 7. Choose among: 2, 11, 12.'
        rule: '13'
        index: 0
    bad_layout:
      description: The layout is not allowed.
      value:
        type: /problems#bad_layout
        title: The layout is not allowed
        status: 422
        code: bad_layout
        detail: The layout must place 6 in all, and it places 5.
        rule: '7.2'
        index: 0
    nothing_to_undo:
      description: There is nothing to undo.
      value:
        type: /problems#nothing_to_undo
        title: There is nothing to undo
        status: 422
        code: nothing_to_undo
        detail: There is nothing to undo. An undo never crosses a roll, a draw or somebody else's action.
        index: 0
    undo_limit:
      description: The turn's undos are used up.
      value:
        type: /problems#undo_limit
        title: The turn's undos are used up
        status: 422
        code: undo_limit
        detail: You have used this turn's 20 undos; use a preview to try a plan.
        index: 0
    rate_limited:
      description: Too many requests.
      value:
        type: /problems#rate_limited
        title: Too many requests
        status: 429
        code: rate_limited
        detail: The limit is 60 in 3600 s; try again in 3600 s.
    game_corrupt:
      description: The game's stored log is damaged.
      value:
        type: /problems#game_corrupt
        title: The game's stored log is damaged
        status: 500
        code: game_corrupt
        detail: 'This game''s log is damaged (event 17 is missing: the next one is numbered 18). Ask the operator to restore
          it.'
    internal_error:
      description: The server made a mistake.
      value:
        type: /problems#internal_error
        title: The server made a mistake
        status: 500
        code: internal_error
        detail: Tell the operator about request 5f2c9e0b7a41d863.
    storage_unavailable:
      description: Storage is unavailable.
      value:
        type: /problems#storage_unavailable
        title: Storage is unavailable
        status: 503
        code: storage_unavailable
        detail: The server cannot use its storage now. Repeat the request, with the same Idempotency-Key.
    too_many_streams:
      description: Too many clients are waiting.
      value:
        type: /problems#too_many_streams
        title: Too many clients are waiting
        status: 503
        code: too_many_streams
        detail: The server holds all the streams it can; poll, or try later.
