"""Every error that the API gives, as an RFC 9457 problem with a stable code."""

from typing import NamedTuple

from msgspec import UNSET, Struct, UnsetType

from api.http.faults import InvalidFields
from domain.language import Language, Text
from domain.notation import ParseError
from domain.rules.refusal import Refusal
from service.actor import InsufficientScope, Scope


class Kind(NamedTuple):
    status: int
    title: Text


KINDS = {
    "unreadable": Kind(400, Text("The request cannot be read")),
    "unauthorized": Kind(401, Text("A valid token is needed")),
    "wrong_recovery_code": Kind(401, Text("The recovery code is wrong")),
    "wrong_sign_in_code": Kind(401, Text("The link does not sign in")),
    "read_only": Kind(403, Text("The token is read-only")),
    "insufficient_scope": Kind(403, Text("The token lacks the right to do this")),
    "signup_closed": Kind(403, Text("Sign-up needs a key")),
    "wrong_invite": Kind(403, Text("The invite is missing or wrong")),
    "blocked": Kind(403, Text("One player has blocked the other")),
    "banned": Kind(403, Text("The account is banned")),
    "not_seated": Kind(403, Text("The caller has no seat in the game")),
    "not_host": Kind(403, Text("The caller is not the game's host")),
    "not_organiser": Kind(403, Text("The caller is not the league's organiser")),
    "host_is_playing": Kind(403, Text("A host who plays may not do this")),
    "not_found": Kind(404, Text("There is nothing at this address")),
    "game_not_found": Kind(404, Text("There is no such game")),
    "league_not_found": Kind(404, Text("There is no such league")),
    "method_not_allowed": Kind(405, Text("This address does not take that method")),
    "too_slow": Kind(408, Text("The request came too slowly")),
    "not_started": Kind(409, Text("The game has not started")),
    "already_started": Kind(409, Text("The game has started")),
    "not_your_turn": Kind(409, Text("The game is waiting for somebody else")),
    "game_moved": Kind(409, Text("The game has moved on")),
    "game_full": Kind(409, Text("The game has no seat for the caller")),
    "game_over": Kind(409, Text("The game is over")),
    "not_finished": Kind(409, Text("The game has not finished")),
    "others_played": Kind(409, Text("Somebody else played in the game")),
    "league_has_games": Kind(409, Text("The league has games")),
    "wrong_round": Kind(409, Text("The league's next round is another")),
    "already_seated": Kind(409, Text("The player is already in the game")),
    "resigned": Kind(409, Text("The seat has resigned")),
    "no_clock": Kind(409, Text("The game has no clock")),
    "clock_paused": Kind(409, Text("The clock is paused")),
    "clock_not_paused": Kind(409, Text("The clock is not paused")),
    "no_takebacks": Kind(409, Text("The game allows no take-backs")),
    "nothing_to_take_back": Kind(409, Text("The seat has no turn to take back")),
    "no_takeback_asked": Kind(409, Text("Nobody is asking for a take-back")),
    "takeback_pending": Kind(409, Text("A take-back is waiting for others to answer")),
    "takeback_limit": Kind(409, Text("The take-backs are used up")),
    "not_due": Kind(409, Text("It is not yet time for that")),
    "no_address": Kind(409, Text("The account has no confirmed mail address")),
    "no_mail": Kind(409, Text("This server sends no mail")),
    "quota_reached": Kind(409, Text("A quota has been reached")),
    "precondition_failed": Kind(412, Text("It has changed since it was read")),
    "too_large": Kind(413, Text("The request is too large")),
    "unsupported_type": Kind(415, Text("The body has a type that is not read here")),
    "invalid": Kind(422, Text("A field is missing, unknown or wrong")),
    "key_reused": Kind(422, Text("The idempotency key was used with another body")),
    "bad_setup": Kind(422, Text("The rules could not hold this setup")),
    "bad_command": Kind(422, Text("The typed turn has a mistake")),
    "no_such_region": Kind(422, Text("The board has no such region")),
    "no_such_slot": Kind(422, Text("The market has no such slot")),
    "wrong_phase": Kind(422, Text("The action does not belong to this phase")),
    "too_late": Kind(422, Text("It is too late in the turn for that")),
    "not_enough_coins": Kind(422, Text("The seat has too few coins")),
    "not_enough_tokens": Kind(422, Text("The race has too few tokens")),
    "empty_hand": Kind(422, Text("The race has no token in hand")),
    "bad_pick_option": Kind(422, Text("The pick's options do not suit the race")),
    "chasm": Kind(422, Text("The region is a chasm")),
    "own_region": Kind(422, Text("The race already occupies the region")),
    "not_your_region": Kind(422, Text("The race does not occupy the region")),
    "immune": Kind(422, Text("The region is immune")),
    "out_of_reach": Kind(422, Text("The region is out of reach")),
    "roll_not_allowed": Kind(422, Text("The die cannot be rolled for this")),
    "help_shut_out": Kind(422, Text("The defender allows no help")),
    "helps_clash": Kind(422, Text("The helps cannot be combined")),
    "no_substitution": Kind(422, Text("The region cannot be taken by substitution")),
    "effect_not_held": Kind(422, Text("The seat does not have that effect")),
    "already_used": Kind(422, Text("The effect is spent for this turn")),
    "bad_target": Kind(422, Text("The effect cannot be aimed there")),
    "bad_layout": Kind(422, Text("The layout is not allowed")),
    "nothing_to_undo": Kind(422, Text("There is nothing to undo")),
    "undo_limit": Kind(422, Text("The turn's undos are used up")),
    "rate_limited": Kind(429, Text("Too many requests")),
    "game_corrupt": Kind(500, Text("The game's stored log is damaged")),
    "internal_error": Kind(500, Text("The server made a mistake")),
    "storage_unavailable": Kind(503, Text("Storage is unavailable")),
    "too_many_streams": Kind(503, Text("Too many clients are waiting")),
}
TAKEBACK_PROBLEMS = ("no_takebacks", "nothing_to_take_back", "no_takeback_asked", "takeback_pending", "takeback_limit")


class Problem(Struct):
    """An error (RFC 9457). Programs should read `code`, and people `detail`.

    A broken `rule` is named by its number, and a refused action by its `index` in the batch. `errors` lists the faults
    of each bad field, by its path. For a typed turn, `line` and `word` say where the mistake is. `scope` is
    the one that the token lacks. In an export of many games, one that cannot be read has a problem as its line, with
    its id in `game`.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    rule: str | UnsetType = UNSET
    index: int | UnsetType = UNSET
    errors: dict[str, list[str]] | UnsetType = UNSET
    line: int | UnsetType = UNSET
    word: str | UnsetType = UNSET
    suggestion: str | UnsetType = UNSET
    scope: Scope | UnsetType = UNSET
    game: str | UnsetType = UNSET


def problem_of(refusal: Refusal, language: Language) -> Problem:
    kind, detail = KINDS[refusal.code], refusal.detail.render(language)
    problem = Problem(f"/problems#{refusal.code}", kind.title.render(language), kind.status, refusal.code, detail)
    if refusal.rule:
        problem.rule = refusal.rule
    if refusal.index is not None:
        problem.index = refusal.index
    if refusal.field:
        problem.errors = {refusal.field: [detail]}
    if isinstance(refusal, InvalidFields):
        problem.errors = {}
        for field, fault in refusal.faults:
            problem.errors.setdefault(field, []).append(fault.render(language))
    if isinstance(refusal, ParseError):
        problem.line, problem.word, problem.suggestion = refusal.line, refusal.word, refusal.suggestion or UNSET
    if isinstance(refusal, InsufficientScope):
        problem.scope = refusal.scope
    return problem
