"""A household's save file, and all that Stats would show of it."""

import json
from dataclasses import replace
from datetime import date, timedelta

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, evening, play, store_games, with_real_dice
from engine import YACHT, YACHT_DICE, Mode, Player
from game.features.backup.model.backups import Merging, prepare_restore, read_backup, save_backup
from game.features.learn.store import Answer, Answers
from game.session.grading import grade_now
from game.session.lobby import Lobby
from game.session.players.rivals import PIP, RIVALS


def lobby_of(store, now=NOON):
    return Lobby(store.games, store.stats, store.people, lambda: now)


def called(store, name):
    return store.people.household.named(name)


def own_games(name, tag="", by="gentle", hour=0):
    """Return a solo game, one against Pip, two dailies, and an unfinished game."""
    me = Player(name)
    start = NOON + timedelta(hours=hour)
    games = [
        play(YACHT_DICE, f"{name}{tag}", [me], by),
        play(YACHT_DICE, f"{name}{tag}", [me, PIP.player], by),
        *(
            replace(play(YACHT, str(day.date()), [me], by), mode=Mode.DAILY, started=day)
            for day in (NOON - timedelta(1), NOON)
        ),
    ]
    return [
        *(
            replace(game, id=f"{name}{tag}{number}", finished=start + timedelta(minutes=number))
            for number, game in enumerate(games)
        ),
        play(YACHT, f"{name}{tag} begun", [me], turns=2),
    ]


def answer_a_puzzle(store, name, round_id):
    store.people.switch_to(called(store, name))
    store.part(Answers).put(
        Answer(round_id, 0, "jokers", "puzzle", 10, 1000 + len(round_id), NOON.timestamp())
    )


def fill(store):
    """Store two evenings of four, the last game with real dice, and solo games and puzzles for two."""
    *games, last = *evening(FOUR, 2, days_ago=7), *evening(FOUR, 3)
    store_games(store, [*games, with_real_dice(last), *own_games("Ana"), *own_games("Ben", by="pip", hour=1)])
    answer_a_puzzle(store, "Ben", "ben’s")
    answer_a_puzzle(store, "Ana", "a")


def figures_of(store, name):
    """Return all that Stats shows of a player, without ids, which may differ between computers."""
    store.people.switch_to(person := called(store, name))
    stats = store.stats
    standings = store.standings
    return {
        "looks": person[1:5],
        "games": [
            (game.finished, game.mode, game.total, game.accuracy, game.hinted) for game in stats.recent()
        ],
        "bests": {board: (stats.best(board), stats.scores(board)) for board in stats.boards()},
        "rivals": [stats.tally(rival) for rival in RIVALS],
        "dailies": (
            stats.streak(NOON),
            stats.against_par(),
            [who.name for who, _ in stats.others_on(date(2026, 12, 25))],
        ),
        "progress": (stats.accuracies(99), [seat for _game, seat in stats.latest_seats(99)]),
        "puzzles": (store.part(Answers).rating(), len(store.puzzles.hand())),
        "unfinished": sorted(len(saved.record.moves) for saved in store.games.unfinished()),
        "standings": [
            [
                (line.player.name, *(each and round(each, 6) for each in line[2:]))
                for line in standings.lines(group.id, None, YACHT_DICE.fingerprint)
            ]
            for group in standings.groups(person.id)
        ],
    }


def everyones_figures(store):
    """Return each player's figures, leaving out an unused first player: each computer has its own."""
    people = (person for person in store.people.household.present if not store.people.is_blank(person))
    return {person.name: figures_of(store, person.name) for person in people}


def file_of(store, name="backup.json"):
    save_backup(store, path := store.database.path.with_name(name))
    return path


def backup_of(store):
    return read_backup(file_of(store))


def restore(store, backup, same=None, settings=False):
    """Merge a backup. ``same`` answers each question about a namesake; with None, none is asked."""
    merging = Merging(store, backup)
    while same is not None and (namesake := merging.next_namesake()):
        merging.answer(namesake.theirs, namesake.ours, same() if callable(same) else same)
    merging.restore.takes_settings = settings
    return finish(store, merging)


def undo(store, report):
    return finish(store, prepare_restore(store, report.safety_copy))


def finish(store, restoring):
    report = restoring.carry_out()
    grade_now(store.games, iter)
    store.settings.reload()
    return report


def swap(one, other, same=None):
    ours = backup_of(one)
    theirs = backup_of(other)
    return restore(one, theirs, same), restore(other, ours, same)


def dump(store):
    return store.database.with_connection(lambda connection: list(connection.iterdump()))


def names(store):
    return [person.name for person in store.people.household.present]


def stored_games(store):
    return [*map(json.loads, store.games.readable_records())]
