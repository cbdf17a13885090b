"""The text about an attempt at a port: the goal, the progress toward it, and the result."""

from engine import Position, Score
from game.features.voyage.model.build import Kind
from game.features.voyage.model.moves import Plain, Use
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import Stage
from game.features.voyage.text.finds import KINDS, name_of
from game.features.voyage.text.voyage import lifebuoys_left, out_of, port_name
from game.platform.language import N_, _, ngettext, pgettext, sentences, series
from game.platform.language.numbers import chance, whole
from game.session.text.charms import charm_name, formula, named_line
from game.session.text.names import box_name
from game.session.text.rule_words import box_rule


def before_rolling(voyage: Voyage) -> str:
    """Return the status line before a turn's first roll, such as "You scored 20 in Fives. Your roll".

    On a try's first turn it gives the port's goal instead, or says that the retry has cost a lifebuoy.
    """
    stage = voyage.stage
    if voyage.moves and isinstance(move := voyage.moves[-1], Score):
        option = voyage.stages[-2].game.position.option(move.box)
        scored = _("You scored {points} in {box}.", points=option.points, box=box_name(option.box))
        return sentences(scored, _("Your roll."))
    if stage.game.sheet.turns_played or (voyage.moves and isinstance(voyage.moves[-1], Use)):
        return _("Your roll.")
    if stage.attempt > 1:
        return _("That cost a lifebuoy. Roll to try this port again.")
    return ngettext(
        "Score {goal} in {count} turn to make this port. Roll to begin.",
        "Score {goal} in {count} turns to make this port. Roll to begin.",
        stage.game.sheet.turns_left,
        goal=stage.goal,
    )


def warning(stage: Stage) -> str:
    """Return what hinders play at a port, to show before its first roll, or else ""."""
    weather = stage.port.weather
    if not weather or stage.game.sheet.turns_played:
        return ""
    rule = named_line(weather)
    return sentences(_("Beat the creature for double score!"), rule) if stage.port.has_creature else rule


def winning_line(hoped: float | None) -> str:
    """Return the news that the dice make the port, with the roll's chance if that was unlikely."""
    if hoped is None:
        return _("These dice make the port!")
    return _("You had a chance of {chance}, and you made it!", chance=chance(hoped))


def reward(stage: Stage) -> str:
    """Return what a port that is made adds to the run score and why, or else ""."""
    payout = stage.after(Plain.MOOR).payout if stage.made else None
    if not payout:
        return ""
    parts = (
        _("{points} on the sheet", points=payout.total),
        _("{points} for passing the goal", points=payout.over) if payout.over else "",
        _("{points} for turns to spare", points=payout.spare) if payout.spare else "",
        _("all doubled") if payout.is_doubled else "",
    )
    return _("Score +{points}: {why}.", points=whole(payout.score), why=series(parts))


def to_go(points: int, turns: int) -> str:
    """Return a line such as "40 to go, in 2 turns", or "" if no points are needed or no turns are left."""
    if points <= 0 or not turns:
        return ""
    return ngettext(
        "{points} to go, in {count} turn", "{points} to go, in {count} turns", turns, points=points
    )


def banner(stage: Stage) -> str:
    """Return the headline for the end of a try: "Gull Rock made!", "12 short" or "Out of reach"."""
    if stage.made and stage.port.weather and stage.port.has_creature:
        return _("{creature} beaten!", creature=charm_name(stage.port.weather))
    if stage.made:
        return _("{port} made!", port=port_name(stage.port))
    short = stage.goal - stage.game.sheet.total
    return ngettext("{count} short", "{count} short", short) if stage.game.finished else _("Out of reach")


def outcome(stage: Stage, is_doomed: bool) -> str:
    """Return a try's result and what follows, such as "58 of 65. Another try costs a lifebuoy".

    ``is_doomed`` means that no retry could reach the goal, so the text says that the voyage ends.
    """
    if is_doomed:
        return _("No dice can reach the goal with this sheet. The voyage ends here.")
    if stage.made:
        made = (
            N_("{score}. The voyage is yours!") if stage.is_last else N_("{score}. A find is waiting ashore.")
        )
        return made(score=out_of(stage))
    missed = (
        _("{score}.", score=out_of(stage)) if stage.game.finished else _("No dice can reach the goal now.")
    )
    cost = (
        _("Another try costs a lifebuoy.")
        if stage.lifebuoys > 1
        else _("This miss takes your last lifebuoy.")
    )
    return sentences(missed, cost)


def onward(stage: Stage, is_doomed: bool) -> str:
    """Return the label of the button that ends a try: "Go ashore", "Try again" or "Abandon ship"."""
    if stage.made:
        return _("Go ashore")
    return _("Abandon ship") if is_doomed or stage.lifebuoys == 1 else _("Try again")


def odds_line(share: float) -> str:
    """Return the chance of reaching the port's goal in words for speech, such as "62% to make it"."""
    return pgettext("spoken", "{chance} to make it", chance=chance(share))


def progress(stage: Stage) -> list[str]:
    """Return two phrases on progress toward the goal, such as "42 of 65" and "23 to go, in 2 turns"."""
    sheet = stage.game.sheet
    return [out_of(stage), to_go(stage.goal - sheet.total, sheet.turns_left)]


def standing(stage: Stage, share: float | None) -> list[str]:
    """Return the phrases that speech says when asked for the score at a port.

    For example: "42 of 65", "23 to go, in 2 turns", "62% to make it" and "3 lifebuoys left".
    """
    return [
        *progress(stage),
        odds_line(share) if share and not stage.made else "",
        lifebuoys_left(stage.lifebuoys),
    ]


def summary(stage: Stage, share: float | None) -> list[str]:
    """Return the phrases that speech reads when a port's screen opens.

    They give the score so far ("42 of 65"), the chance of the goal if known ("62% to make it"), the names of
    the unfilled boxes, and the name of each charm.
    """
    sheet = stage.game.sheet
    open_ids = {box.id for box in sheet.open_boxes}
    names = [name_of(line) for line in stage.build.lines if line.box.id in open_ids]
    return [
        out_of(stage) if sheet.turns_played else "",
        odds_line(share) if share else "",
        pgettext("spoken", "To play with: {things}", things=series(names)) if names else "",
        *(series((name_of(charm), KINDS[Kind.CHARM]().lower())) for charm in stage.build.charms),
    ]


def about_box(position: Position, box_id: str) -> list[str]:
    """Return three strings that speech reads about a box, each "" if it does not apply.

    They are the word "halved" if the weather halves the box's score, the arithmetic of what these dice would
    score there, such as "(25 + 9) × 2 = 68", and the box's scoring rule.
    """
    rules = position.sheet.rules
    box = rules.boxes[line := rules.index(box_id)]
    is_open = bool(position.dice) and box in position.sheet.open_boxes
    halved = _("halved") if line == rules.halved_line else ""
    return [halved, formula(position.tally(box_id)) if is_open else "", box_rule(box)]
