"""Three computers that play, change players and swap backups at random."""

import json
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import timedelta
from itertools import count, permutations
from random import Random

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import play
from engine import YACHT, Mode, Player, rules_from_json
from game.features.learn.store import Answer, Answers
from game.features.score_pad.model import ScorePad
from game.platform.database.settings import VOLUME, put_setting
from game.session.house_rules import changed
from game.session.lobby import Lobby, is_for_real_dice
from game.session.players.people import BADGES, COLOURS
from game.session.real_dice import Turn, entries_of
from game.session.saving import saved_session
from game.session.store.games import Saved
from game.session.store.kinds import all_kinds
from game.session.store.player_settings import own_key
from game.session.store.records import Records
from game.session.store.store import Store
from tests.game.playing import submit
from tests.game.session.store.household import backup_of, dump, restore
from tests.support import random_move

NAMES = ("Ana", "ana", "Ben", "Sam", "Sam 2")
SHORT = rules_from_json(
    {"name": "Sunday", "boxes": [{"name": "Sixes", "face": 6}, {"name": "Chance", "scores": "all"}]}
)


SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))]


class World:
    """The random actions, and a record of each game that they finish and each merge that they ask for."""

    weights = (
        ("add_player", 3),
        ("change_player", 2),
        ("remove_player", 1),
        ("merge_players", 1),
        ("separate_players", 1),
        ("start_game", 4),
        ("go_on_with_a_game", 4),
        ("correct_a_pad", 1),
        ("play_a_daily", 1),
        ("save_rules", 1),
        ("answer_a_puzzle", 1),
        ("take_a_backup", 6),
    )
    """The name of each action's method, and how often it is chosen."""

    def __init__(self, stores, rng):
        self.stores = stores
        self.rng = rng
        self.ticks = count()
        self.finished = set()
        self.said_same = set()

    def now(self):
        return NOON + timedelta(minutes=next(self.ticks))

    def lobby(self, store):
        return Lobby(store.games, store.stats, store.people, self.now)

    def someone(self, store):
        return self.rng.choice(store.people.household.present)

    def other_figures(self, store, person):
        """Return any more figures of a person that the computers must agree on."""
        return ()

    def note(self, record):
        if record.state.finished:
            self.finished.add(line_of(record))

    def add_player(self, store):
        if not store.people.household.named(name := self.rng.choice(NAMES)):
            store.people.add(name)

    def change_player(self, store):
        field, value = self.rng.choice([("name", NAMES), ("colour", COLOURS), ("badge", BADGES)])
        if not store.people.household.named(value := self.rng.choice(value)):
            store.people.change(self.someone(store)._replace(**{field: value}))

    def remove_player(self, store):
        if len(store.people.household.present) > 1:
            store.people.remove(self.someone(store))

    def merge_players(self, store):
        if len(present := store.people.household.present) > 1:
            one, other = self.rng.sample(present, 2)
            self.said_same.add(frozenset((one.id, other.id)))
            store.people.merge(one, other)

    def separate_players(self, store):
        if merged := store.people.household.merged_into(self.someone(store)):
            store.people.separate(self.rng.choice(merged))

    def start_game(self, store):
        present = store.people.household.present
        seats = tuple(
            each.player for each in self.rng.sample(present, min(len(present), self.rng.randint(1, 2)))
        )
        lobby = self.lobby(store)
        mode = Mode.FRIENDS if seats[1:] else Mode.FREE
        self.play_some(
            store, lobby.new_pad(SHORT, seats) if self.rng.random() < 0.5 else lobby.new(SHORT, seats, mode)
        )

    def go_on_with_a_game(self, store):
        store.people.switch_to(self.someone(store))
        if unfinished := list(store.games.unfinished()):
            self.play_some(store, self.rng.choice(unfinished))

    def play_some(self, store, saved):
        pad = ScorePad(store, self.now, saved) if is_for_real_dice(saved.record) else None
        session = pad.session if pad else saved_session(store.games, saved, self.now)
        for _ in range(self.rng.choice([1, 2, 20])):
            if session.state.finished:
                break
            if not pad:
                submit(session, random_move(session.state, self.rng))
            elif len(entries_of(pad.record)) > 1 and self.rng.random() < 0.2:
                pad.undo()
            else:
                box = self.rng.choice(session.state.sheet.open_boxes).id
                pad.write(Turn(session.state.seat, box, self.dice()))
        if not session.state.finished and self.rng.random() < 0.2:
            session.mark_hinted(session.state.seat)
        self.note(session.game)

    def correct_a_pad(self, store):
        pads = [game for game in map(store.games.get, store.stats.numbers()) if game.has_real_dice]
        if pads:
            pad = ScorePad(store, self.now, Saved(self.rng.choice(pads)))
            self.finished.discard(line_of(pad.record))
            turn = entries_of(pad.record)[0]
            pad.correct(
                turn, self.rng.choice(pad.state.sheet.writable_points(SHORT.boxes[SHORT.index(turn.box)]))
            )
            self.note(pad.record)

    def dice(self):
        return tuple(self.rng.randint(1, 6) for _ in range(5))

    def play_a_daily(self, store):
        person = self.someone(store)
        game = play(YACHT, "2026-12-25", [Player("You")], self.rng.choice(["gentle", "pip"]))
        game = replace(game, id=f"daily-{next(self.ticks)}", mode=Mode.DAILY, finished=self.now())
        store.games.save(Saved(game := replace(game, player_ids=(person.id,))), game)
        self.note(game)

    def save_rules(self, store):
        store.rule_sets.add(changed(SHORT, rolls=self.rng.randint(1, 4)))

    def answer_a_puzzle(self, store):
        store.people.switch_to(self.someone(store))
        tick = next(self.ticks)
        store.part(Answers).put(
            Answer(f"round-{tick}", 0, "jokers", "puzzle", 10, 1000 + tick, self.now().timestamp())
        )
        key = own_key(store.people.current.id, f"award/{self.rng.choice('abc')}")
        store.database.write(lambda connection: put_setting(connection, key, True, tick))

    def take_a_backup(self, store):
        def answer():
            return self.rng.random() < 0.5

        source = self.rng.choice([each for each in self.stores if each is not store])
        before = set(store.people.household.links)
        theirs = backup_of(source)
        restore(store, theirs, self.rng.choice([None, answer]))
        answered = set(store.people.household.links) - before - set(theirs.parts.links)
        self.said_same |= {link.pair for link in answered if link.same}


def line_of(record):
    return record.player_ids, record.seed, tuple(map(str, record.moves))


def lines_in(store):
    return {
        (kind.ids(record), record.seed, tuple(map(str, record.moves)))
        for kind, records in backup_of(store).by_kind
        for record in records
    }


def contents(world, store):
    """Return all that computers must agree on, without the id suffixes and name numbers of each."""
    household = store.people.household
    parts = backup_of(store).parts
    stores = (Records(kind, store.database, store.people) for kind in all_kinds())
    texts = [text for each in stores for text in each.readable_records()]
    records = [each | {"id": each["id"].split("~")[0]} for each in map(json.loads, texts)]
    people = [person for person in household.everyone if person.id in {each.id for each in parts.profiles}]
    return {
        "records": sorted(records, key=str),
        "people": sorted((each.id, each.also, household.chosen_name(each), *each[2:5]) for each in people),
        "links": parts.links,
        "rule sets": sorted(rules.fingerprint for rules in parts.rule_sets),
        "awards": [row for row in parts.rows["settings"] if "award" in row["key"]],
        "answers": parts.rows["answers"],
        "figures": {
            person.id: (
                sorted((game.finished, game.total, game.mode) for game in store.stats.of(person).recent()),
                world.other_figures(store, person),
                sorted((group.id, group.games) for group in store.standings.groups(person.id)),
            )
            for person in people
        },
    }


def assert_owners_follow_the_records(store):
    """Check that each finished game counts only for whoever has the ids in its record."""
    household = store.people.household
    for person in household.present:
        for result in store.stats.of(person).recent():
            assert person.ids & set(store.games.get(result.id).player_ids)
    for game in map(store.games.get, store.stats.numbers()):
        for person in filter(None, map(household.find, game.player_ids)):
            assert game.id in {result.id for result in store.stats.of(person).recent()}


def assert_three_computers_end_alike(tmp_path, seed, make_world=World):
    """Act at random on three computers, swap backups, and check that nothing is lost or given away."""
    rng = Random(seed)
    with ExitStack() as stack:
        stores = [stack.enter_context(closing(Store(tmp_path / name))) for name in "abc"]
        world = make_world(stores, rng)
        for volume, store in enumerate(stores):
            store.settings[VOLUME] = 10 * volume
            if rng.random() < 0.7:
                world.start_game(store)
        actions, weights = zip(*world.weights, strict=True)
        for action in rng.choices(actions, weights, k=70):
            getattr(world, action)(rng.choice(stores))
        pairs = list(permutations(stores, 2))
        for _ in range(2):  # a backup is taken first, so each two swap at the same moment
            one, other = pairs.pop(rng.randrange(len(pairs)))
            ours = backup_of(one)
            theirs = backup_of(other)
            restore(one, theirs)
            restore(other, ours)
            before = dump(one), dump(other)
            restore(one, backup_of(other))
            restore(other, backup_of(one))
            assert (dump(one), dump(other)) == before
        a, b, c = rng.sample(stores, 3)
        for store, source in ((b, a), (c, b), (a, c), (b, a)):
            restore(store, backup_of(source))
        for volume, store in enumerate(stores):
            household = store.people.household
            assert world.finished <= lines_in(store)
            assert {link.pair for link in household.merges} <= world.said_same
            assert len({person.name.lower() for person in household.present}) == len(household.present)
            assert store.settings[VOLUME] == 10 * volume
            for person in household.everyone:
                if person.removed:
                    store.people.bring_back(person)
            assert_owners_follow_the_records(store)
        assert contents(world, a) == contents(world, b) == contents(world, c)
