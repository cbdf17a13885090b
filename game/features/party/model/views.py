"""A table as each client may see it, as JSON in the client's language."""

from collections.abc import Collection
from functools import cached_property, lru_cache

import ai
from engine import FACES, Move, Option, Order, Player, Position, Roll, Rules, Score, Sheet, record_to_json
from engine.fields import Fields
from engine.scoring import colour_of
from game.board.box_look import box_look
from game.board.seat_colours import tint_of
from game.features.party.model.games import Choice, Standing, Together
from game.features.party.model.results import Result, Results, played_best
from game.features.party.model.table import Occupant, Table
from game.features.party.text import play as text
from game.platform.language import N_, _, language, numbers
from game.platform.language.languages import Language
from game.session.players.people import Help, person_in
from game.session.players.seats import YOU
from game.session.session import keep_held
from game.session.store.rows import compact
from game.session.text import narration, reviews, rule_words
from game.session.text.coach import idea_title, instruct, plain, spoken_aim
from game.session.text.names import box_name, player_name, rules_name
from game.session.text.rule_differences import rules_line

OwnParts = dict[str, tuple[object, str]]
"""Each person's own part of their last view, by their id: what it depends on, and its JSON."""
_COLOURS = {1: N_("blue"), 2: N_("red"), 3: N_("green")}


class Views:
    """The views of one table as it is now. What they have in common is worked out once for each language."""

    def __init__(
        self,
        table: Table,
        connected: Collection[str],
        host: Occupant | None,
        results: Results | None,
        kept: OwnParts,
    ) -> None:
        """``connected`` has the ids of the people who can be reached. ``kept`` spares work between views."""
        self._table = table
        self._connected = connected
        self._host = host
        self._results = results
        self._kept = kept
        self._present = {each.person.id for each in table.occupants}
        for gone in kept.keys() - self._present:
            del kept[gone]
        self._seats = table.seats()
        self._hosts_seat = self._seats.get(host.person.id) if host else None
        self._awaited = table.awaited()
        self._shared: dict[Language, str] = {}

    def text_for(self, occupant: Occupant) -> str:
        """Return the message with an occupant's view, in the language that is being spoken."""
        table = self._table
        person = occupant.person
        seat = self._seats.get(person.id)
        if language() not in self._shared:
            self._shared[language()] = _members(self._for_everyone())
        choice = table.game.choices.get(seat) if table.game and seat is not None else None
        basis = language(), table.game, table.moment, person, seat, choice, self._results is None
        if self._kept.get(person.id, (None, ""))[0] != basis:
            self._kept[person.id] = basis, _members(self._for_seat(seat, occupant))
        status = text.status(table, seat, self._hosts_seat, self._awaited)
        own = _members({"is_host": occupant == self._host, "status": status})
        return f'{{"view":{{{self._kept[person.id][1]},{own},{self._shared[language()]}}}}}'

    @cached_property
    def _standings(self) -> list[Standing]:
        game = self._table.game
        return (
            game.standings()
            if game
            else [Standing(each, 0, 1, False, (), False, None) for each in self._table.players]
        )

    def _for_everyone(self) -> Fields:
        table = self._table
        game = table.game
        rules = game.rules if game else table.rules
        pace = game.pace if game else table.pace
        view: Fields = {
            "started": game is not None,
            "finished": game is not None and game.finished,
            "pace": pace,
            "host": self._hosts_seat,
            "moment": table.moment,
            "awaited": self._awaited,
            "throw": game.throw if isinstance(game, Together) else (),
            "players": [each.player.name for each in self._standings],
            "totals": [each.total for each in self._standings],
            "seats": [self._seat(seat, standing) for seat, standing in enumerate(self._standings)],
            "watchers": [player_name(each.person.player) for each in table.watchers()],
            "boxes": _boxes(rules, language()),
            "colours": [_COLOURS[colour_of(face)]() for face in FACES if rules.has_colours],
            "words": {
                "rules": rules_name(rules),
                "about_rules": rules_line(rules),
                "pace": text.pace_name(pace),
                "about_pace": text.about_pace(pace),
                "progress": text.progress(game) if game else "",
            },
        }
        if game and game.finished:
            view["records"] = [record_to_json(record.amended(player_ids=())) for record in game.records]
            view["podium"] = {
                "headline": text.headline(self._standings),
                "played_best": self._played_best(game.players),
                "served_winner": game.served_winner,
                "served_win": text.served_win(self._standings),
            }
        return view

    def _seat(self, seat: int, standing: Standing) -> Fields:
        table = self._table
        person = person_in(standing.player)
        is_away = seat in table.away
        is_connected = not person or person.id in self._connected
        return {
            "name": player_name(standing.player),
            "colour": f"#{bytes(tint_of([standing.player], 0).light).hex()}",
            "rival": not person,
            "present": not person or person.id in self._present,
            "connected": is_connected,
            "away": is_away,
            "ready": table.game is not None and not standing.is_due,
            "rank": standing.rank,
            "dice": standing.dice,
            "note": text.seat_note(table.game, standing, is_away, is_connected),
        }

    def _played_best(self, players: tuple[Player, ...]) -> str | None:
        if self._results is None:
            return None
        return text.played_best([(players[seat], self._results[seat]) for seat in played_best(self._results)])

    def _for_seat(self, seat: int | None, occupant: Occupant) -> Fields:
        table = self._table
        game = table.game
        may_move = game is not None and seat is not None and game.is_due(seat)
        view: Fields = {
            "seat": seat,
            "name": player_name(occupant.person.player),
            "step": 0 if seat is None else table.step_of(seat),
            "may_move": may_move,
            "to_move": None,
            "dice": [],
            "held": [],
            "rolls_left": 0,
            "options": {},
            "help": occupant.person.help if seat is not None else Help.NONE,
        }
        if not game or (seat is None and isinstance(game, Together)):
            return view
        session, own = game.place_of(seat or 0)
        seen = session.view(own)
        view |= {"dice": seen["dice"], "held": seen["held"], "rolls_left": seen["rolls_left"]}
        if not isinstance(game, Together):
            view |= {"to_move": seen["to_move"], "news": narration.last_score(session.game)}
        if seat is None:
            return view
        choice = game.choices.get(seat)
        view |= {"sheet": _sheet(game.sheet_of(seat)), "choice": choice and str(choice.move)}
        view["rolls_words"] = text.rolls_left(seen["rolls_left"])
        options: list[Option] = []
        if seen["dice"] and (may_move or choice):
            options = session.state.position.options()
            options = [each for each in options if may_move or Choice(Score(each.box.id)) == choice]
            view["gains"] = {each.box.id: each.gain for each in options}
        if not game.finished:
            position = session.state.position if options else Position(game.sheet_of(seat))
            view["notes"] = _notes(position, options)
        if may_move:
            view["options"] = seen["options"]
        if (
            isinstance(game, Together)
            and (game.roll < 2 or not seen["dice"])
            and (scored := self._standings[seat].scored)
        ):
            view["news"] = narration.scored(YOU, scored)
        if isinstance(game, Together) and game.turn == 1 and may_move and len(game.players) > 1:
            view["news"] = text.about_throw(game)
        if self._results and seat in self._results:
            view["result"] = _result(self._results[seat])
        return view


def _members(fields: Fields) -> str:
    """Return an object's JSON without its braces, to be joined with another's."""
    return compact(fields)[1:-1]


@lru_cache(maxsize=64)
def _boxes(rules: Rules, _language: Language) -> list[Fields]:
    return [
        {"id": box.id, "name": box_name(box), "rule": rule_words.box_rule(box, True, rules), "face": box.face}
        for box in rules.boxes
    ]


def _sheet(sheet: Sheet) -> Fields:
    rules = sheet.rules
    bonus = {"points": sheet.upper_bonus, "so_far": sheet.upper_total, "target": rules.upper_target}
    step = sheet.next_step
    to_come = {"next": step and {"target": step.target, "worth": step.bonus}, "note": text.step_note(sheet)}
    is_in_order = rules.order is Order.DOWN
    return {
        "points": sheet.card,
        "bonus": bonus | {"worth": rules.upper_bonus} | to_come if rules.upper_bonus else None,
        "yacht_bonus": sheet.yacht_bonus,
        "due": next((box.id for box in sheet.next_boxes if is_in_order), None),
        "locked": [box.id for box in sheet.open_boxes if sheet.is_locked(box)],
    }


def _notes(position: Position, options: list[Option]) -> dict[str, str]:
    """Return the few words under a box's name, such as "first roll +5", for each box that has any."""
    offered = {option.box: option for option in options}
    notes = {}
    for box in position.sheet.open_boxes:
        look = box_look(position, box, offered.get(box))
        if note := text.lock_note(position.sheet.rules) if look.is_locked else look.tag:
            notes[box.id] = note
    return notes


def _result(result: Result) -> Fields:
    idea = result.idea
    return {
        "verdict": _("{verdict}.", verdict=reviews.verdict(result.review)),
        "accuracy": _("{accuracy} accuracy", accuracy=numbers.accuracy(result.review.accuracy)),
        "idea": idea
        and {
            "title": idea_title(idea.reason.idea),
            "dice": idea.example.step.before.dice,
            "played": reviews.move_played(idea.example),
            **advice(idea.reason, frozenset()),
        },
    }


def hint_for(position: Position, held: frozenset[int]) -> Fields:
    """Return the best move of a position, with the coach's words."""
    return advice(ai.reason_for(position, ai.rank(position)[0]), held)


def warning_for(position: Position, move: Move, held: frozenset[int]) -> Fields | None:
    """Return the coach's advice if a move is costly enough for a second look, or else None."""
    grade = ai.grade(position, move)
    is_costly = grade.severity in (ai.Severity.MISTAKE, ai.Severity.BLUNDER)
    return advice(ai.reason_for(position, grade.played), held) if is_costly else None


def advice(reason: ai.Reason, held: frozenset[int]) -> Fields:
    """Return a reason's move and words. Of equal dice, the move keeps those that are held already."""
    move = keep_held(reason.best.move, reason.position.dice, held)
    return {
        "move": str(move),
        "keep": sorted(move.held) if isinstance(move, Roll) else [],
        "box": reason.best.option.box.id if reason.best.option else None,
        "idea": reason.idea.value,
        "words": instruct(reason.best),
        "plain": plain(reason),
        "odds": spoken_aim(reason.aim) if reason.aim else "",
    }
