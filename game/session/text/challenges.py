"""The text for sending, receiving and playing a challenge."""

from engine import Player, Record, YachtError
from game.platform.language import N_, _
from game.session.challenges import sheets_by_turn
from game.session.text.names import rules_name, short_name

CODE_FAULTS = {
    "bad-checksum": N_("This code is mistyped or cut short. Check it against your friend’s."),
    "long-message": N_("That is too much text. Copy just the message with the code."),
}
"""The messages for errors that a challenge code and a rules code can both have, by error code."""
_FAULTS = {
    "no-challenge": N_("There is no challenge here. A code starts with {prefix}"),
    **CODE_FAULTS,
    "newer-challenge": N_("This challenge needs a newer release of Yacht."),
}


def sender_of(sent: Record) -> Player:
    """Return the player who sent a challenge, named "Friend" if the code has no name."""
    return sent.players[0] if sent.players[0].name.strip() else Player(_("Friend"))


def sender_name(sent: Record) -> str:
    return short_name(sender_of(sent))


def invitation(record: Record, code: str) -> str:
    """Return the message that sends a challenge, with the code on its last line.

    For example: "I scored 212 at Yacht Dice. Can you beat me on the same dice?"
    """
    message = N_("I scored {score} at {rules}. Can you beat me on the same dice?")
    if record.challenge:
        message = N_("I scored {score} at {rules} on your dice. See how our games compare:")
    words = message(
        score=record.state.sheets[0].total,
        rules=rules_name(record.rules),
    )
    return f"{words}\n{code}"


def offer(sent: Record) -> str:
    """Describe a received challenge, as in "Ana scored 212 at Yacht Dice", plus "with hints" if so."""
    message = (
        N_("{name} scored {score} at {rules}, with hints.")
        if sent.hinted
        else N_("{name} scored {score} at {rules}.")
    )
    return message(name=sender_name(sent), score=sent.state.sheet.total, rules=rules_name(sent.rules))


def whose_challenge(sender: Player) -> str:
    """Return the sentence that says which other player of this computer a reply is for."""
    return _("It answers {name}’s challenge.", name=short_name(sender))


def challenge_fault(error: YachtError, prefix: str) -> str:
    """Return the message that tells the player why a pasted challenge code was rejected.

    For example: "This code holds no game that can be played."
    """
    return _FAULTS.get(error.code, N_("This code holds no game that can be played."))(prefix=prefix)


def challenge_standing(record: Record) -> str:
    """Return a sentence such as "You lead by 12." for a challenge, or "" for any other game.

    The player's total is compared with the sender's after the same number of turns.
    """
    if not (sent := record.challenge):
        return ""
    sheet = record.state.sheets[0]
    if (lead := sheet.total - sheets_by_turn(sent)[sheet.turns_played].total) > 0:
        return _("You lead by {points}.", points=lead)
    return (
        _("{name} leads by {points}.", name=sender_name(sent), points=-lead) if lead else _("You are level.")
    )


def outcome(record: Record, sent: Record) -> str:
    """Return "You win!", "Ana wins!" or "A draw!" for a finished challenge."""
    lead = record.state.sheets[0].total - sent.state.sheet.total
    return _("You win!") if lead > 0 else _("{name} wins!", name=sender_name(sent)) if lead else _("A draw!")
