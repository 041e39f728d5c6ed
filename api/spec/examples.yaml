# Taken from real games, with the long lists and texts cut short. tests/clients/test_spec.py holds them to their schemas.

# The payloads that an operation shows, where it is not just the one named as its schema.
operations:
  recover: {answer: [RecoveredToken]}
  create_game: {body: [NewGame, ByMail, Rematch, AgainstABot, LeagueGame, ArrangedGame], answer: [Lobby]}
  join_game: {answer: [Lobby]}
  direct_game: {body: [HostCommand, Replacement, Ruling]}
  create_league: {answer: [EmptyLeague]}
  list_my_games: {answer: [GameList, Results]}
  make_move: {body: [OneAction, WholeTurn]}
  preview_move: {body: [OneAction, WholeTurn]}
  create_webhook: {body: [WebhookRequest, PushSubscription]}
  list_email_deliveries: {answer: [MailDeliveries]}

# Bodies and answers.
payloads:
  NewPlayer: {name: Ana, lang: en}
  SignedUp:
    id: 64kvjx5cnb6gd4e757nb
    name: Ana
    lang: en
    regroup: ask
    created_at: '2026-12-25T02:17:10.266Z'
    timezone: null
    token: ug_64kvjx5cnb6gd4e757nb_lqifziuw2ihxe5t6mnkr2tsd4najqvcc
    recovery_code: ugr_64kvjx5cnb6gd4e757nb_5yef74k4im2cta3eaxd7oqwbkectecp3
  PlayerChanges: {name: Ana, regroup: ask}
  Player:
    id: 64kvjx5cnb6gd4e757nb
    name: Ana
    lang: en
    regroup: ask
    created_at: '2026-12-25T02:17:10.266Z'
    timezone: null
  AwayRequest: {until: '2027-01-04T09:00:00Z'}
  Away: {until: '2027-01-04T09:00:00.000Z', days_left: 19}
  TokenRequest: {name: scoreboard, scopes: [read]}
  IssuedToken:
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
    recovery_code: ugr_64kvjx5cnb6gd4e757nb_5yef74k4im2cta3eaxd7oqwbkectecp3
    name: new phone
  RecoveredToken:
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
    seats: 2
    label: Winter league
    turn_seconds: 86400
    last_cave_visit: '2025-08-14'
    entropy: wet boots
  ByMail: {seats: 3, turn_seconds: 86400, bank_seconds: 259200, open_coins: true}
  Rematch: {rematch: x4eo37x37ymbydqluqvv}
  AgainstABot: {seats: 2, bots: [greedy]}
  LeagueGame:
    seats: 2
    play: false
    players: [64kvjx5cnb6gd4e757nb, xwj2obqvop6ps2syrtkv]
    label: Winter league
    turn_seconds: 86400
  ArrangedGame:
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
  SeatRequest: {invite: kjukvsa3qhj6zwlgrge3, entropy: seven bats}
  Game:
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
  HostCommand: {type: pause}
  Replacement: {type: replace, seat: 1, player: xwj2obqvop6ps2syrtkv}
  TakebackRequest: {type: ask}
  Orders: {regroup: auto}
  StandingOrders: {regroup: auto}
  Ruling: {type: forfeit, seat: 1, reason: No word for a week}
  NewLeague: {name: Winter league, points: [5, 3, 1]}
  EmptyLeague:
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
    - {rank: 1, player: xwj2obqvop6ps2syrtkv, name: Ben, shown_name: Ben, played: 1, wins: 1, points: 5, coins: 94}
    - {rank: 2, player: 64kvjx5cnb6gd4e757nb, name: Ana, shown_name: Ana, played: 1, wins: 0, points: 3, coins: 88}
    cards:
    - {card: ogres, kind: race, name: Ogres, picked: 1, won: 1}
    members:
    - {player: 64kvjx5cnb6gd4e757nb, name: Ana, shown_name: Ana}
    - {player: xwj2obqvop6ps2syrtkv, name: Ben, shown_name: Ben}
    next_round: 3
  MemberRequest: {invite: k3xq7tzr5mfw2hbn6dya}
  ContactList:
    contacts:
    - {id: xwj2obqvop6ps2syrtkv, name: Ben, shown_name: Ben}
  PlayerRecord:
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
  RematchOffer: {game: x4eo37x37ymbydqluqvv, status: lobby, asked_by: Ben}
  LeagueList:
    leagues:
    - id: m2rv6hc4tq7zkd3wxb5n
      name: Winter league
      organiser: 64kvjx5cnb6gd4e757nb
      points: [5, 3, 1]
      created_at: '2026-12-01T18:04:11.502Z'
  NewRound: {round: 2, seats: 4, turn_seconds: 86400}
  Round:
    round: 2
    tables:
    - {game: x4eo37x37ymbydqluqvv, players: [64kvjx5cnb6gd4e757nb, xwj2obqvop6ps2syrtkv]}
  GameList:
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
  OneAction: {type: conquer, region: 2}
  WholeTurn:
    actions: [{type: pick, slot: 1}, {type: conquer, region: 2}, {type: end_turn}]
    version: 22
  MoveResult:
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
    actions:
    - {action: {type: end_turn}, text: End your turn, command: end}
    forecast:
      score: 3
      lines: [{source: region, coins: 1, region: 2}, {source: flocking, coins: 2}]
      luck: false
  EventPage:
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
    keys:
    - key_id: 421d047b1e2b47af
      public_key: 7f51e0651bd0b874f4d88ec2241db34d5e753d7b670f8ea748b33103684b2b00
      current: true
  Export:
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
      - {seq: 2, version: 2, seat: 0, routine: false, takes_back: null, back_to: null, text: Ana takes seat 0.}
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
    version: 41
    seat: 0
    actions: [{type: decline}, {type: end_turn}]
    commands: [decline, end]
  NewMessage: {text: 'Good luck!'}
  Message:
    id: 1
    seat: 0
    player: 64kvjx5cnb6gd4e757nb
    shown_name: Ana
    text: Good luck!
    at: '2026-12-25T02:22:56.427Z'
  MessagePage:
    messages:
    - {id: 1, seat: 0, player: 64kvjx5cnb6gd4e757nb, shown_name: Ana, text: 'Good luck!', at: '2026-12-25T02:22:56.427Z'}
    last: 1
    next: null
  NewNote: {text: Decline next round.}
  Note: {text: Decline next round.}
  BlockList:
    blocks:
    - {player: 64kvjx5cnb6gd4e757nb, name: Ben, created_at: '2026-12-25T02:22:56.427Z'}
    next: null
  RecoveryCode: {recovery_code: ugr_64kvjx5cnb6gd4e757nb_fq2wzj5hd7mtk3xbn6yrc4vaelpsgu27}
  RecoveryCheck: {recovery_code: ugr_64kvjx5cnb6gd4e757nb_fq2wzj5hd7mtk3xbn6yrc4vaelpsgu27}
  RecoveryVerdict: {valid: true}
  Health: {status: ok, redis: up, workers: up, late_seconds: 0, problems: []}
  WebhookRequest: {url: 'https://bot.example/notices', format: json}
  PushSubscription:
    url: https://push.example/send/JzLQ3raZJfFBR0aqvOMsLrt54w4rJUsV
    format: push
    keys:
      p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
      auth: BTBZMqHH6r4Tts7J_aSIgg
  PushKey: {key: BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8}
  CreatedWebhook:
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
  EmailRequest: {address: ana@example.org}
  Email:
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
  EmailUses: {keys: false, replies: false, sign_in: false}
  SignIn: {address: ana@example.org}
  SignInCode: {code: ugs_64kvjx5cnb6gd4e757nb_h3wq7zkd5mtx2bn6yrc4vaelpsgu27fj, name: phone}
  MailReceived: {outcome: moved}

# One of each action and each event, by the name of its schema.
schemas:
  Pick: {type: pick, slot: 1}
  Abandon: {type: abandon, region: 6}
  Conquer: {type: conquer, region: 7, roll: true, with: [sword]}
  Use: {type: use, effect: queen, region: 6}
  Decline: {type: decline}
  Redeploy: {type: redeploy, tokens: {'6': 2, '7': 5}, armour: {'7': 1}}
  EndTurn: {type: end_turn}
  Regroup: {type: regroup, tokens: {'11': 2}}
  Undo: {type: undo}
  Resign: {type: resign}
  GameCreatedEvent:
    type: game_created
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
  PlayerJoinedEvent:
    type: player_joined
    seq: 2
    v: 1
    at: '2026-12-25T02:17:50.266Z'
    seat: 0
    data: {player: 64kvjx5cnb6gd4e757nb, entropy: wet boots, bot: null}
    hash: d9dd1519b369c90781bc561b13efae12ace3ae062583b267ca685b2c6f72eb73
  PlayerLeftEvent:
    type: player_left
    seq: 3
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 0
    data: {player: 64kvjx5cnb6gd4e757nb}
    hash: 9059708d6e6a3498f30b380a85d8651f2ead715e12fc55496529868e3dd54544
  SeatReassignedEvent:
    type: seat_reassigned
    seq: 9
    v: 1
    at: '2026-01-01T12:00:05.000Z'
    seat: 2
    data: {player: 64kvjx5cnb6gd4e757nb, bot: null, previous: null}
    hash: 1e0df8fdaa68f247a7bc68958b0c3c3f219ac814920193cb88157d26f9665100
  InvitationAcceptedEvent:
    type: invitation_accepted
    seq: 38
    v: 1
    at: '2026-01-01T12:00:12.000Z'
    seat: 0
    data: {player: 64kvjx5cnb6gd4e757nb}
    hash: c541ad65cf4c06e0ec5280f4516bb7bcd4b79de2ba67a7ec179addb24685b708
  InvitationDeclinedEvent:
    type: invitation_declined
    seq: 35
    v: 1
    at: '2026-01-01T12:00:10.000Z'
    seat: 0
    data: {player: 64kvjx5cnb6gd4e757nb, cause: timeout}
    hash: c58efd139e7bbf98def32b920efb8a6a806bd6cd0888dddaed22c1a9dfcf696e
  OperatorCancelledEvent:
    type: operator_cancelled
    seq: 102
    v: 1
    at: '2026-01-01T12:00:15.000Z'
    seat: null
    data: {}
    hash: a046d70b3bdb0448cd74ca99e88a41793c0df20ab9ef468b010476441aef4861
  PauseEndedEvent:
    type: pause_ended
    seq: 43
    v: 1
    at: '2026-01-01T12:00:15.000Z'
    seat: null
    data: {}
    hash: ef992fe20eba9fdc9616dc524598414e7435a680eeda675f958c37f3f344edd9
  ClockRenewedEvent:
    type: clock_renewed
    seq: 33
    v: 1
    at: '2026-01-01T12:00:09.000Z'
    seat: null
    data: {milliseconds: 60000}
    hash: e8dbe07fb096ae005a356e79fd6514b21108b3e4dd1d575cc2e62071d551268a
  PlayerReplacedEvent:
    type: player_replaced
    seq: 28
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 1
    data: {player: 7aay4sqmaa6hjbw3acz6, previous: xwj2obqvop6ps2syrtkv}
    hash: 796358d63d6046243ebbf08e6cccb68d0dda1cd0d10e86ba2f945e5df29a388a
  GameStartedEvent:
    type: game_started
    seq: 4
    v: 1
    at: '2026-12-25T02:27:50.266Z'
    seat: null
    data: {cave_visits: ['2025-08-14', null]}
    hash: ef1bcb5b518031b85860e4066a5dc6225678107d5dedd334704187946a8ff985
  TableLaidEvent:
    type: table_laid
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
  HostCommandedEvent:
    type: host_commanded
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
  ClockSetEvent:
    type: clock_set
    seq: 22
    v: 1
    at: '2026-12-25T02:27:50.266Z'
    seat: null
    data: {since: '2026-12-25T02:27:50.266Z', deadline: '2026-12-26T02:27:50.266Z'}
    hash: 1987c70fce3121c78441a14d2ba7b09558a254477389a5d287edd758ce20365f
  ClockPausedEvent:
    type: clock_paused
    seq: 41
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: null
    data: {left_ms: 83400000}
    hash: f9b2ed75e31efccc3aaa713c0066177f89ab05b6d16a582da436c4ee5aeade5b
  ClockResumedEvent:
    type: clock_resumed
    seq: 43
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: null
    data: {}
    hash: a5d746bb88cfde06b791093893344e16d0b09d7f49f71db65379214d74783175
  ClockExtendedEvent:
    type: clock_extended
    seq: 89
    v: 1
    at: '2026-01-01T13:00:24.000Z'
    seat: null
    data: {milliseconds: 90000}
    hash: f87be2976f138b0f2d8a51909f58d361ac1f980448f36cbd3bee295516b757ab
  ClockExpiredEvent:
    type: clock_expired
    seq: 82
    v: 1
    at: '2026-01-01T13:00:18.000Z'
    seat: 3
    data: {timeouts: 1}
    hash: 29c75e253c2b14c0708e179516bc4a41c03686eb3003095eb8e9a66982288130
  LobbyExpiredEvent:
    type: lobby_expired
    seq: 3
    v: 1
    at: '2027-01-09T03:22:50.266Z'
    seat: null
    data: {}
    hash: b59992a7126cc0da7708576b3b7375046162fe58289434af1c10c43b9550397d
  SeatResignedEvent:
    type: seat_resigned
    seq: 96
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: 1
    data: {}
    hash: 17c9cb9e0a146a95b0cf335f30b05f15439da57b992ce49c8cde1e453da2af74
  GameEndedEvent:
    type: game_ended
    seq: 369
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: null
    data:
      secret: 43a342c1959b1764b7f7152182b92c581a427750d92f5da20166a414dfea7025
      reason: last_round
    hash: 51cde8d91dea4e07f7fd1137053aea0c1885e49357009d8eac03804d8e4f4991
  GameScoredEvent:
    type: game_scored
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
  HolidayStartedEvent:
    type: holiday_started
    seq: 41
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 0
    data: {until: '2027-01-04T09:00:00.000Z'}
    hash: 717fbfaaa3f794495a0d156e76c08b9f70c94cd89fd63fa2c9185530479b37a1
  HolidayEndedEvent:
    type: holiday_ended
    seq: 43
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 0
    data: {}
    hash: 2d086ed29ac9116be59e46b441d4235eb10b56ce5e14550150424b79d6637301
  SeatClockSetEvent:
    type: seat_clock_set
    seq: 42
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 0
    data: {left_ms: 79200000, runs_from: '2027-01-04T09:00:00.000Z'}
    hash: 329986eec5903a2af4fc0012aa5967d20013d66d8616a35d2c33aca1909fd202
  BankSpentEvent:
    type: bank_spent
    seq: 57
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 1
    data: {milliseconds: 5400000}
    hash: 371d77d4d5c01039045381e0da4b83737cf193207b8471ba524e1248b7f3257e
  TakebackAskedEvent:
    type: takeback_asked
    seq: 58
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 0
    data: {player: 64kvjx5cnb6gd4e757nb, token: 5pkybrjepb}
    hash: c4ef2e9945eeb028b90d5ef0434ea8c10dd3b3bc496005b33642a9f0032cf81d
  TakebackAgreedEvent:
    type: takeback_agreed
    seq: 59
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 1
    data: {player: xwj2obqvop6ps2syrtkv, token: p5wc2hr7ne}
    hash: 13494251c8539b193367f3778e2b1a49c056fd1555d8867001b050502a703073
  TakebackRefusedEvent:
    type: takeback_refused
    seq: 59
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 1
    data: {player: xwj2obqvop6ps2syrtkv, token: p5wc2hr7ne}
    hash: e03d9c9d22b106b204150d5ce52bc23743eadeaeeecd65fbfcc6c825678136b7
  TurnTakenBackEvent:
    type: turn_taken_back
    seq: 60
    v: 1
    at: '2026-12-25T02:18:30.266Z'
    seat: 0
    data: {seq: 23, round: 1}
    hash: 78736438c2035d6d7390bcebbda14dfd2dfbe3a7243d4177ab6f9fd7c390f121
  ActionTakenEvent:
    type: action_taken
    seq: 23
    v: 1
    at: '2026-12-25T02:32:50.266Z'
    seat: 0
    data: {action: {type: pick, slot: 1}, by: player, token: 5pkybrjepb, rules: 1}
    hash: c0e587ce9f99a16bd169729f98b664ffb3a7e5715cd7a93bcce145c0218647ae
  ActionUndoneEvent:
    type: action_undone
    seq: 32
    v: 1
    at: '2026-12-25T02:32:50.266Z'
    seat: 0
    data: {seq: 29, action: {type: conquer, region: 2}}
    hash: a0d3f44f48e42f909807ea1c79cbd57753c1e7b7ab93be4c611d7ae52b731b77
  ChanceDrawnEvent:
    type: chance_drawn
    seq: 64
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 1
    data: {n: 15, purpose: die, options: [0, 0, 0, 1, 2, 3], result: 3, arranged: false}
    hash: bb783d56e56e0a979c985974f7e64715b73e0a5f4a86c9bc8848385c9832f842
  TurnStartedEvent:
    type: turn_started
    seq: 21
    v: 1
    at: '2026-12-25T02:27:50.266Z'
    seat: 0
    data: {round: 1, phase: pick}
    hash: b4870e417c518954ffc10ae32e78bc8faeca94ca36d0619b304a71dcef88ec64
  PhaseChangedEvent:
    type: phase_changed
    seq: 28
    v: 1
    at: '2026-12-25T02:32:50.266Z'
    seat: 0
    data: {phase: conquer}
    hash: b81562c68d50c7c1bdf408947bb26ff844ab1016525b1a2c62a6054f18ec71e5
  ComboOfferedEvent:
    type: combo_offered
    seq: 8
    v: 1
    at: '2026-12-25T02:27:50.266Z'
    seat: null
    data: {race: wisps, power: immortal}
    hash: d26fdef38fd24c97760336b7a5fa5c4b8ea7cb704b05e2fe8539c0fa0037ef58
  PowersRestackedEvent:
    type: powers_restacked
    seq: 6
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: null
    data: {}
    hash: 3fb2b50407ae8b3001ee290518e595ae95483f7ca9a8769d98fce18fb09195ac
  PowersSwappedEvent:
    type: powers_swapped
    seq: 11
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: 0
    data: {slot: 0, other: 1}
    hash: 5bd98771d6f4668015459780fc3230c85d8dc4f7a33fa74fd2349d878e673a53
  ComboPickedEvent:
    type: combo_picked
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
  EffectUsedEvent:
    type: effect_used
    seq: 110
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 0
    data: {effect: balrog, allowance: balrog, region: 3, commits: true}
    hash: 42fd7103bec9602b693e5731dd0117832a8163f966a6d5183270f52989165aa3
  CoinsPaidEvent:
    type: coins_paid
    seq: 331
    v: 1
    at: '2026-01-01T12:02:04.500Z'
    seat: 1
    data: {source: liches, coins: 1, region: 9, payer: 2}
    hash: 63e99f8c832ce9e914e140aa054146a96ba8a818e0d19880f090fbae90471b4f
  CoinsPromisedEvent:
    type: coins_promised
    seq: 32
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: 1
    data: {lines: [{source: altar, coins: 3, region: 12}]}
    hash: 87331177fb21cf6a1d4c7e5bfa9cefbbecb5205e65736cd00b38b1d15d11a6cb
  TurnScoredEvent:
    type: turn_scored
    seq: 37
    v: 1
    at: '2026-12-25T02:32:50.266Z'
    seat: 0
    data:
      round: 1
      lines: [{source: region, coins: 1, region: 2}, {source: flocking, coins: 2}]
    hash: 98c4469aebd3acc40601f60965218b17c98108a65c38608ed7e339b4e95fb9c1
  MarksChangedEvent:
    type: marks_changed
    seq: 332
    v: 1
    at: '2026-01-01T12:02:04.500Z'
    seat: 1
    data: {marked: [2]}
    hash: d7ac9f4d79d76aecb0335b35660a7a8f33f70eddbb4dbe71009e7eee883b6e35
  RaceReadiedEvent:
    type: race_readied
    seq: 72
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 0
    data: {race: lizardmen, tokens: {'2': 1}, hand: 11}
    hash: 412a12281c4da3e3f6953c21f67662012aa294413ee4b08e759ae6d701be9c9b
  RaceRedeployedEvent:
    type: race_redeployed
    seq: 36
    v: 1
    at: '2026-12-25T02:32:50.266Z'
    seat: 0
    data: {race: lizardmen, tokens: {'2': 12}, hand: 0}
    hash: c041ebea2e2383f5b9c1f618bbc9e197f8db43fa1843d1842d986f80fe1093a7
  RaceRegroupedEvent:
    type: race_regrouped
    seq: 89
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 1
    data: {race: shadow_mimes, tokens: {'13': 3, '23': 3}, hand: 0}
    hash: d079bc22d9a45e92e5ee6df81f29ad10f1175be1f289a8557c728e9f414115cc
  RegroupAskedEvent:
    type: regroup_asked
    seq: 115
    v: 1
    at: '2026-01-01T13:00:33.000Z'
    seat: 2
    data: {race: mudmen}
    hash: 5fd5a3e909a4ce34e3e9880140c1a3132a0dec13fdd6047dafefbbdc40ac2336
  RegionVacatedEvent:
    type: region_vacated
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
  RegionConqueredEvent:
    type: region_conquered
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
  ConquestFailedEvent:
    type: conquest_failed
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
  RegionOccupiedEvent:
    type: region_occupied
    seq: 25
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: 1
    data: {region: 13, race: ogres, source: reborn, tokens: 1, from_hand: 0}
    hash: 0e507c5c5d036c537efafb1123c3cfb63b718c27ca32fd5e76dbb0aca2c9f982
  TokenSacrificedEvent:
    type: token_sacrificed
    seq: 35
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: 1
    data: {region: 12, race: liches}
    hash: 9ca8d0293cec1e08207212d3cac2e92a6ba63cf2ee3a35413ca7cd7de687f24b
  RaceReinforcedEvent:
    type: race_reinforced
    seq: 57
    v: 1
    at: '2026-01-01T12:00:15.000Z'
    seat: 2
    data: {race: mudmen, source: mudmen, tokens: 1, hammers: 0}
    hash: 8988851212b4a8a393f119ac1fe526dd83df971f6d941ba6f15335310a97a55f
  ArmourPlacedEvent:
    type: armour_placed
    seq: 28
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: 1
    data: {armour: {'7': 1}}
    hash: 1e7e07e2156a786a5bf9e379b5a22121f13eca24796af69425c43e31858bf11b
  RaceDeclinedEvent:
    type: race_declined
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
  RaceGoneEvent:
    type: race_gone
    seq: 272
    v: 1
    at: '2026-01-01T12:01:40.500Z'
    seat: 1
    data: {race: shadow_mimes, discarded_power: muddy}
    hash: 1d4c1f5902ed5053fc49711f94d87281e32b1f76557683ff1b833f44277922b4
  MonstersDefeatedEvent:
    type: monsters_defeated
    seq: 62
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 1
    data: {region: 24, monsters: 2, find: ring}
    hash: 9c69f8919d75bab6ad53e716481ed3fe136c97d29259edda01f545fbe0feb660
  PowerTiedEvent:
    type: power_tied
    seq: 8
    v: 1
    at: '2026-01-01T12:00:00.000Z'
    seat: null
    data: {place: stonehedge, power: vanishing}
    hash: 8f494c6e6bdeff1c92c9a6581423387cf6bad4f79c95d7abfaa247a483e22054
  RelicMovedEvent:
    type: relic_moved
    seq: 163
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 1
    data: {relic: sword, region: 27}
    hash: 2a66b3d5aa06ac9477d737a56d20bb08778db1ffe4bfd4538aa585bf813145b6
  FigureMovedEvent:
    type: figure_moved
    seq: 112
    v: 1
    at: '2026-12-25T03:22:50.266Z'
    seat: 0
    data: {figure: balrog, region: 3}
    hash: 653d448ec76181eb88a18453825882d35642c13786e477a7ea70f9e56b68a261

# The answers that are not JSON, by operation.
texts:
  get_league: |
    rank,player,name,played,wins,points,coins
    1,xwj2obqvop6ps2syrtkv,Ben,1,1,5,94
    2,64kvjx5cnb6gd4e757nb,Ana,1,0,3,88
  export_league: |
    {"format":1,"game":"x4eo37x37ymbydqluqvv","events":[…],"receipt":{…},…}
    {"format":1,"game":"k3xq7mzd2wv5tbn4ryfh","events":[…],"receipt":{…},…}
  export_my_games: |
    {"format":1,"game":"x4eo37x37ymbydqluqvv","events":[…],"receipt":{…},…}
    {"format":1,"game":"k3xq7mzd2wv5tbn4ryfh","events":[…],"receipt":{…},…}
  get_png: (the bytes of a PNG)
  receive_mail: |
    From: ana@example.org
    To: play+x4eo37x37ymbydqluqvv0001xq4nf6yq2ksd7hwt@games.example

    pick 2; conquer 4 9; end
  get_game: |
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
  make_move: |
    Underground: Winter league
    Game x4eo37x37ymbydqluqvv, version 39.
    Round 1 of 10. It is the turn of Ben (seat 1).
    Deadline: 2026-12-26 02:32:50 UTC. After that, a bot makes the move.

    == Seats =======================================================================
      0. Ana: you, 7 coins, opens each round
          active: Lizardmen + Flocking, 12 tokens in 1 region
      1. Ben: coins hidden
  preview_move: |
    == A preview: nothing has been stored ==========================================
      Ana conquers region 2 (mud) with 2 tokens of the Lizardmen.
      This turn would score 3 coins.
  get_story: |
    Setting up
      Ana opens a game of 10 rounds for 2 players.
      Ana takes seat 0.
      Ben takes seat 1.
      Every seat is taken, and the game starts; Ana opens each round.
  get_metrics: |
    # HELP underground_requests_total Requests answered.
    # TYPE underground_requests_total counter
    underground_requests_total{route="create_game",status="201"} 1.0
    underground_requests_total{route="create_game",status="409"} 1.0
  get_picture: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -48 1052 845" width="1052" height="845" lang="en">
    <title>Underground: round 1 of 10</title>
    <g id="map"><g id="region-1"><title>Region 1: chasm, edge</title></g></g>
    </svg>
  get_events: |
    retry: 2000
    : connected

    id: 30
    data: {"type":"region_conquered","seq":30,"v":1,"at":"2026-12-25T02:32:50.266Z","seat":0,"data":{"region":2,"race":"lizardmen","cost":2,"terms":[{"source":"base","amount":2}],"roll":null,"tokens":2,"from_hand":2,"hammers":0},"hash":"011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3"}

    : keep-alive
  follow_games: |
    retry: 2000
    : connected

    id: 30,112
    data: {"game":"x4eo37x37ymbydqluqvv","event":{"type":"region_conquered","seq":30,"v":1,"at":"2026-12-25T02:32:50.266Z","seat":0,"data":{"region":2,"race":"lizardmen","cost":2,"terms":[{"source":"base","amount":2}],"roll":null,"tokens":2,"from_hand":2,"hammers":0},"hash":"011ac6d214c5cc4ced2ae6c89e0f4d1b7391b168b5107c0d1f2f255cd61c57b3"}}

    : keep-alive

# What each problem has besides its type, title, status and code.
problems:
  not_organiser: {detail: Only the league's organiser may do this.}
  league_not_found: {detail: There is no league with this id.}
  wrong_round: {detail: 'The rounds have changed: the next is round 3.'}
  league_has_games: {detail: A league can be deleted only if all its games were cancelled or deleted.}
  unreadable: {detail: 'The body is not JSON: it goes wrong at line 1, column 17.'}
  unauthorized: {detail: 'Send “Authorization: Bearer TOKEN”. POST /v1/players gives you a token.'}
  wrong_recovery_code: {detail: No account has this recovery code.}
  read_only: {detail: This token can only read; use one that is not read-only.}
  signup_closed: {detail: 'Sign-up here needs the operator''s key, as signup_key.'}
  wrong_invite: {detail: This game needs its invite; ask the host for it.}
  blocked: {detail: This game's host does not want to play with you.}
  banned: {detail: The operator has banned this account.}
  others_played: {detail: 'Somebody else played in this game, so it is theirs too, and stays.'}
  insufficient_scope: {detail: This needs a token with the scope “account”., scope: account}
  wrong_sign_in_code: {detail: 'This link has been used, or is too old. Ask for a new one.'}
  no_address: {detail: Set your mail address first.}
  not_seated: {detail: You have no seat in this game.}
  not_host: {detail: Only the game's host may do this.}
  host_is_playing: {detail: 'A host who plays may only pause and resume the clock, and cancel the lobby.'}
  not_found: {detail: 'There are boards for 2, 3, 4, 5 seats.'}
  game_not_found: {detail: There is no game with this id.}
  method_not_allowed: {detail: 'It takes: DELETE, GET, HEAD, OPTIONS, PATCH.'}
  too_slow: {detail: The body must arrive within 10 s.}
  not_started: {detail: The game starts when its last seat fills.}
  already_started: {detail: 'The game has started: resign if you want to leave it.'}
  not_your_turn: {detail: 'It is not your turn: the game is waiting for seat 2.', rule: '2.4'}
  game_moved: {detail: 'The game is at version 30, not 28; look again.'}
  game_full: {detail: 'Every seat is taken, and the game has started.'}
  game_over: {detail: The game is over., rule: '8.2'}
  not_finished: {detail: 'Only a game that has ended can be forked: a fork shows everyone''s coins.'}
  already_seated: {detail: You already have a seat in this game.}
  resigned: {detail: 'Seat 0 has resigned, and plays no more.'}
  no_clock: {detail: This game has no clock to pause.}
  clock_paused: {detail: The clock is already paused.}
  clock_not_paused: {detail: The clock is not paused.}
  no_takebacks: {detail: This game was made with no take-backs.}
  nothing_to_take_back: {detail: 'You have no turn to take back. It must be your latest, and nobody may have resigned since.'}
  no_takeback_asked: {detail: Nobody is asking for a take-back. Any move withdraws the question.}
  takeback_pending: {detail: 'A take-back has been asked for, and waits for the answer of seat 2.'}
  takeback_limit: {detail: 'A game may have 10 take-backs, and each player may ask 20 times.'}
  not_due: {detail: A lobby stays open for 14 days.}
  quota_reached: {detail: You may have 1000 open games; finish or cancel one first.}
  no_mail: {detail: 'Use a webhook, or ask the operator to set UNDERGROUND_SMTP_URL.'}
  precondition_failed: {detail: 'Your note has changed since you read it. Read it again, and send its new ETag.'}
  too_large: {detail: A body may have up to 65536 bytes.}
  unsupported_type: {detail: 'Send the body uncompressed, as application/json.'}
  invalid:
    detail: Check the field “region”. It must be a whole number from 0 to 1000000.
    errors: {region: [It must be a whole number from 0 to 1000000.]}
  key_reused:
    detail: This Idempotency-Key was already used with another body; use a new key for a new request.
  bad_setup:
    detail: 'Region 1: a chasm holds no tokens and no finds.'
    errors: {setup: ['Region 1: a chasm holds no tokens and no finds.']}
  bad_command:
    detail: 'Line 1, “conqer”: there is no such command. Did you mean “conquer”?'
    line: 1
    word: conqer
    suggestion: conquer
  no_such_region:
    detail: This board has no region 99; its regions are 1 to 28.
    rule: '1.1'
    index: 0
  no_such_slot: {detail: There is no slot 5; the market has slots 0 to 4., rule: '4.1', index: 0}
  wrong_phase:
    detail: '“ghost” cannot be used in the conquer phase, only in: close.'
    rule: '12'
    index: 0
  too_late:
    detail: You have already played in this turn, so your race can decline in your next one at the earliest.
    rule: '6.1'
    index: 0
  not_enough_coins:
    detail: Slot 2 costs 2 coins and you have 1; you may pick up to slot 1.
    rule: '4.1'
    index: 0
  not_enough_tokens:
    detail: Region 12 costs 3 (2 + mountain 1) and you have 2 in hand; you may roll for it.
    rule: '5.4'
    index: 0
  empty_hand:
    detail: A conquest needs a token in hand; redeploy or end your turn.
    rule: '5.1'
    index: 0
  bad_pick_option:
    detail: 'The Flames take no swap, and need a volcano in one of: 1, 15.'
    rule: '9'
    index: 0
  chasm: {detail: 'Region 15 is a chasm, which nobody enters.', rule: '5.3', index: 0}
  own_region: {detail: Your race already occupies region 2., rule: '5.2', index: 0}
  not_your_region:
    detail: Your active race does not occupy region 9, so it cannot abandon it.
    rule: '3.4'
    index: 0
  immune:
    detail: 'Region 3 is immune to you while this stands there: Balrog.'
    rule: '1.7'
    index: 0
  out_of_reach:
    detail: 'Region 7 is out of your reach. In reach: 2, 3, 4, 5, 10, 11, 24, 25, 26, 27.'
    rule: '5.2'
    index: 0
  roll_not_allowed:
    detail: Region 7 costs 2 (2) and you have 2 in hand; conquer it without a roll.
    rule: '5.8'
    index: 0
  help_shut_out:
    detail: 'Nothing may help against the Gnomes in region 4: attack by the usual reach, with no help.'
    rule: '9'
    index: 0
  helps_clash:
    detail: Shiny Orb and Sword of the Killer Rabbit cannot act in the same conquest.
    rule: '11'
    index: 0
  no_substitution:
    detail: A substitution needs a region with exactly one token, of an opponent's active race.
    rule: '11'
    index: 0
  effect_not_held: {detail: You have nothing that gives “balrog” now., rule: '1.6', index: 0}
  already_used:
    detail: Wickedest Pentacle has been used as often as it may be in this turn.
    rule: '13'
    index: 0
  bad_target:
    detail: 'Balrog cannot be aimed at region 7. Choose among: 2, 11, 12.'
    rule: '13'
    index: 0
  bad_layout: {detail: 'The layout must place 6 in all, and it places 5.', rule: '7.2', index: 0}
  nothing_to_undo:
    detail: There is nothing to undo. An undo never crosses a roll, a draw or somebody else's action.
    index: 0
  undo_limit: {detail: You have used this turn's 20 undos; use a preview to try a plan., index: 0}
  rate_limited: {detail: The limit is 60 in 3600 s; try again in 3600 s.}
  game_corrupt:
    detail: 'This game''s log is damaged (event 17 is missing: the next one is numbered 18). Ask the operator to restore it.'
  internal_error: {detail: Tell the operator about request 5f2c9e0b7a41d863.}
  storage_unavailable:
    detail: The server cannot use its storage now. Repeat the request, with the same Idempotency-Key.
  too_many_streams: {detail: 'The server holds all the streams it can; poll, or try later.'}
