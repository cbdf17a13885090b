"""The rivals' descriptions, and the remarks that they make during a game."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.platform.language import N_, Message
from game.session.players.rivals import Rival


class Cue(Enum):
    """A moment in a game that a rival may remark on. "My" means the rival's, and "your" the player's."""

    HELLO = auto()
    MY_TURN = auto()
    MY_GOOD = auto()
    MY_YACHT = auto()
    MY_ZERO = auto()
    MY_BONUS = auto()
    YOUR_GOOD = auto()
    YOUR_YACHT = auto()
    YOUR_ZERO = auto()
    YOUR_BONUS = auto()
    AHEAD = auto()
    BEHIND = auto()
    UNDONE = auto()
    WON = auto()
    LOST = auto()
    DREW = auto()


class Voice(NamedTuple):
    """The text for one rival: its description, its strength and its remarks."""

    character: Message
    """A description of the rival in a few words, for its card."""
    strength: Message
    """A sentence for the help about how well the rival plays."""
    remarks: dict[Cue, list[Message]]
    """The remarks that the rival can make at each cue. At a cue that is left out, it says nothing."""


VOICES = {
    "gentle": Voice(
        N_("Gentle: still learning"),
        N_("Minnow averages about 170 at Yacht Dice."),
        {
            Cue.HELLO: [
                N_("Hello! I’m still learning."),
                N_("Is this the right way up?"),
                N_("I brought snacks!"),
            ],
            Cue.MY_TURN: [
                N_("Ooh, my go!"),
                N_("Big numbers, please."),
                N_("Here goes…"),
                N_("I like the rattly part."),
                N_("Eyes shut for luck."),
            ],
            Cue.MY_GOOD: [
                N_("Is that good? That’s good!"),
                N_("I did a thing!"),
                N_("Look, look!"),
                N_("So many dots!"),
            ],
            Cue.MY_YACHT: [N_("They’re all the same! Wow!"), N_("Wait till I tell the school!")],
            Cue.MY_ZERO: [
                N_("Zero is a nice round number."),
                N_("Oopsie."),
                N_("Maybe next time."),
                N_("It looks like a bubble."),
            ],
            Cue.MY_BONUS: [N_("Extra points? For me?")],
            Cue.YOUR_GOOD: [
                N_("You’re so good at this!"),
                N_("Teach me that one."),
                N_("Hooray for you!"),
                N_("I’m taking notes."),
            ],
            Cue.YOUR_YACHT: [N_("That’s the best thing ever!"), N_("How did you do that?")],
            Cue.YOUR_ZERO: [N_("I get lots of those."), N_("Have a snack."), N_("Never mind!")],
            Cue.YOUR_BONUS: [N_("So that’s what the bar is for!")],
            Cue.AHEAD: [N_("Am I… winning?"), N_("Did I add that up right?")],
            Cue.BEHIND: [N_("I’m just glad to be here."), N_("You’re very far away.")],
            Cue.UNDONE: [N_("I change my mind a lot, too."), N_("Take your time!")],
            Cue.WON: [N_("I won? I won!"), N_("Beginner’s luck!")],
            Cue.LOST: [N_("That was fun anyway!"), N_("You were wonderful.")],
            Cue.DREW: [N_("We both win!")],
        },
    ),
    "pip": Voice(
        N_("Sharp, but beatable"),
        N_("Pip averages about 222, with a lapse now and then."),
        {
            Cue.HELLO: [
                N_("Ahoy! Shall we?"),
                N_("Fair winds. But not too fair."),
                N_("I polished the dice."),
                N_("All aboard!"),
            ],
            Cue.MY_TURN: [
                N_("Stand back."),
                N_("Come on, little cubes."),
                N_("I have a good feeling."),
                N_("Watch and learn."),
                N_("These are my cousins, you know."),
                N_("A flick of the wrist…"),
            ],
            Cue.MY_GOOD: [
                N_("Shipshape!"),
                N_("I meant to do that."),
                N_("Into the net it goes."),
                N_("Wind in my sails!"),
                N_("That’ll do nicely."),
            ],
            Cue.MY_YACHT: [
                N_("Five alike! Ring the bell!"),
                N_("A yacht of my very own!"),
                N_("Is it my birthday?"),
            ],
            Cue.MY_ZERO: [
                N_("We shall not speak of this."),
                N_("Sprung a leak."),
                N_("A tactical nothing."),
                N_("Oh, barnacles."),
            ],
            Cue.MY_BONUS: [N_("The bonus, and a ribbon!"), N_("Bonus aboard!")],
            Cue.YOUR_GOOD: [
                N_("Neatly done."),
                N_("Save some for me!"),
                N_("Who taught you that?"),
                N_("Tidy work, sailor."),
                N_("Hm. You’re good."),
            ],
            Cue.YOUR_YACHT: [N_("Well, blow me down!"), N_("All five? Show-off!"), N_("I need to sit down.")],
            Cue.YOUR_ZERO: [
                N_("Happens to the best of us."),
                N_("Choppy water."),
                N_("That box was overrated."),
                N_("Chin up, sailor."),
            ],
            Cue.YOUR_BONUS: [N_("The bonus, too? Greedy!"), N_("A bonus, just like that.")],
            Cue.AHEAD: [N_("I can see the harbour lights."), N_("Do keep up!")],
            Cue.BEHIND: [N_("I’m saving myself for the end."), N_("Is there a lifeboat?")],
            Cue.UNDONE: [N_("I saw nothing."), N_("Second thoughts? Go on."), N_("Back we row.")],
            Cue.WON: [N_("First into port!"), N_("Good game. Another?"), N_("The tide was with me.")],
            Cue.LOST: [
                N_("Well sailed. Rematch?"),
                N_("You sank me fair and square."),
                N_("Next time, captain."),
            ],
            Cue.DREW: [N_("Neck and neck!"), N_("We’ll share the mooring.")],
        },
    ),
    "champion": Voice(
        N_("Champion: plays to win"),
        N_("Orca plays to win."),
        {
            Cue.HELLO: [N_("I play to win."), N_("Deep water ahead."), N_("Show me what you have.")],
            Cue.MY_TURN: [
                N_("Let us see."),
                N_("I have counted the odds."),
                N_("Steady."),
                N_("No wasted rolls."),
                N_("I am watching your sheet."),
            ],
            Cue.MY_GOOD: [
                N_("As planned."),
                N_("Noted in the log."),
                N_("Adequate."),
                N_("The current favours me."),
            ],
            Cue.MY_YACHT: [N_("Even I enjoyed that."), N_("The flagship arrives.")],
            Cue.MY_ZERO: [
                N_("A calculated loss."),
                N_("Ballast overboard."),
                N_("The right move. The wrong dice."),
            ],
            Cue.MY_BONUS: [N_("The bonus. On schedule.")],
            Cue.YOUR_GOOD: [
                N_("Respectable."),
                N_("You have my attention."),
                N_("A worthy throw."),
                N_("I shall adjust."),
            ],
            Cue.YOUR_YACHT: [N_("That changes my sums."), N_("Impressive. Truly.")],
            Cue.YOUR_ZERO: [
                N_("The sea takes its share."),
                N_("I smell an opening."),
                N_("It may yet prove wise."),
            ],
            Cue.YOUR_BONUS: [N_("You did your sums as well.")],
            Cue.AHEAD: [N_("Now I play it safe."), N_("I hold my course.")],
            Cue.BEHIND: [N_("Then I must gamble."), N_("Time for bolder moves.")],
            Cue.UNDONE: [N_("As you wish."), N_("Think it through.")],
            Cue.WON: [N_("A good hunt."), N_("Come back stronger.")],
            Cue.LOST: [N_("I salute you, captain."), N_("Beaten. It is rare.")],
            Cue.DREW: [N_("Evenly matched.")],
        },
    ),
}


class Remarks:
    """Picks the rivals' remarks at random during one game, and never the same remark twice."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._said: set[Message] = set()

    def line(self, rival: Rival, cue: Cue) -> str:
        """Return a random unused remark by a rival for a cue, or nothing if none is left."""
        fresh = [line for line in VOICES[rival.id].remarks.get(cue, ()) if line not in self._said]
        if not fresh:
            return ""
        self._said.add(line := self._rng.choice(fresh))
        return line()
