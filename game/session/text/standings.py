"""The text for the standings."""

from collections.abc import Sequence

from engine import Player
from game.platform.language import N_, _, ngettext, notes, numbers
from game.session.standings import Line
from game.session.text.names import listed, short_name

_MAX_NAMES = 6


def group_name(members: Sequence[Player]) -> str:
    if len(members) > _MAX_NAMES:
        name = short_name(members[0])
        return ngettext("{name} and {count} more", "{name} and {count} more", len(members) - 1, name=name)
    return listed([short_name(player) for player in members])


def who_has_played(players: Sequence[Player]) -> str:
    """Say who else has finished a daily, as in "Ana and 2 more have set a score."."""
    name = short_name(players[0])
    if len(players) == 1:
        return _("{name} has set a score.", name=name)
    return ngettext(
        "{name} and {count} more have set a score.",
        "{name} and {count} more have set a score.",
        len(players) - 1,
        name=name,
    )


def duel_text(ahead: int, behind: int, level: int) -> str:
    """Describe one player's record against another, as in "leads 3 to 1 · 1 tie"."""
    if ahead == behind:
        message = N_("level, {wins} to {losses}")
    else:
        message = N_("leads {wins} to {losses}") if ahead > behind else N_("trails {wins} to {losses}")
    ties = ngettext("{count} tie", "{count} ties", level) if level else ""
    return notes(message(wins=numbers.whole(ahead), losses=numbers.whole(behind)), ties)


def who_played_best(lines: Sequence[Line]) -> str:
    """Return a sentence such as "With luck taken out, Ana played best: 94% accuracy.", ignoring rivals.

    If the people have played only with real dice, the accuracy of their choice of boxes is used.
    """
    people = [line for line in lines if line.player.is_person]
    message = N_("With luck taken out, {name} played best: {accuracy} accuracy.")
    if not (graded := {line.player: line.accuracy for line in people if line.accuracy is not None}):
        graded = {line.player: line.box_accuracy for line in people if line.box_accuracy is not None}
        message = N_("With luck taken out, {name} chose the best boxes: {accuracy} accuracy.")
    if not graded:
        return _("Who played best is on its way.")
    most = numbers.accuracy(max(graded.values()))
    if len(best := [player for player, accuracy in graded.items() if numbers.accuracy(accuracy) == most]) > 1:
        return _("With luck taken out, {names} played equally well.", names=group_name(best))
    return message(name=short_name(best[0]), accuracy=most)
