"""What the rivals say. Each has a voice of its own, and says no line twice in a game."""

from enum import Enum, auto
from random import Random

from game.widgets.portrait import Mood


class Cue(Enum):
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


MOODS = {
    Cue.MY_TURN: Mood.THINKING,
    Cue.MY_GOOD: Mood.HAPPY,
    Cue.MY_YACHT: Mood.HAPPY,
    Cue.MY_BONUS: Mood.HAPPY,
    Cue.AHEAD: Mood.HAPPY,
    Cue.WON: Mood.HAPPY,
    Cue.MY_ZERO: Mood.SAD,
    Cue.BEHIND: Mood.SAD,
    Cue.LOST: Mood.SAD,
    Cue.YOUR_YACHT: Mood.AMAZED,
    Cue.YOUR_BONUS: Mood.AMAZED,
    Cue.DREW: Mood.AMAZED,
}

LINES = {
    "pip": {
        Cue.HELLO: "Ahoy! Shall we?|Fair winds. But not too fair.|I polished the dice.|All aboard!",
        Cue.MY_TURN: "Stand back.|Come on, little cubes.|I have a good feeling.|Watch and learn.|"
        "These are my cousins, you know.|A flick of the wrist…",
        Cue.MY_GOOD: "Shipshape!|I meant to do that.|Into the net it goes.|Wind in my sails!|"
        "That’ll do nicely.",
        Cue.MY_YACHT: "Five alike! Ring the bell!|A yacht of my very own!|Is it my birthday?",
        Cue.MY_ZERO: "We shall not speak of this.|Sprung a leak.|A tactical nothing.|Oh, barnacles.",
        Cue.MY_BONUS: "Sixty-three and a ribbon!|Bonus aboard!",
        Cue.YOUR_GOOD: "Neatly done.|Save some for me!|Who taught you that?|Tidy work, sailor.|"
        "Hm. You’re good.",
        Cue.YOUR_YACHT: "Well, blow me down!|All five? Show-off!|I need to sit down.",
        Cue.YOUR_ZERO: "Happens to the best of us.|Choppy water.|That box was overrated.|Chin up, sailor.",
        Cue.YOUR_BONUS: "The bonus, too? Greedy!|Thirty-five, just like that.",
        Cue.AHEAD: "I can see the harbour lights.|Do keep up!",
        Cue.BEHIND: "I’m saving myself for the end.|Is there a lifeboat?",
        Cue.UNDONE: "I saw nothing.|Second thoughts? Go on.|Back we row.",
        Cue.WON: "First into port!|Good game. Another?|The tide was with me.",
        Cue.LOST: "Well sailed. Rematch?|You sank me fair and square.|Next time, captain.",
        Cue.DREW: "Neck and neck!|We’ll share the mooring.",
    },
    "gentle": {
        Cue.HELLO: "Hello! I’m still learning.|Is this the right way up?|I brought snacks!",
        Cue.MY_TURN: "Ooh, my go!|Big numbers, please.|Here goes…|I like the rattly part.|"
        "Eyes shut for luck.",
        Cue.MY_GOOD: "Is that good? That’s good!|I did a thing!|Look, look!|So many dots!",
        Cue.MY_YACHT: "They’re all the same! Wow!|Wait till I tell the school!",
        Cue.MY_ZERO: "Zero is a nice round number.|Oopsie.|Maybe next time.|It looks like a bubble.",
        Cue.MY_BONUS: "Extra points? For me?",
        Cue.YOUR_GOOD: "You’re so good at this!|Teach me that one.|Hooray for you!|I’m taking notes.",
        Cue.YOUR_YACHT: "That’s the best thing ever!|How did you do that?",
        Cue.YOUR_ZERO: "I get lots of those.|Have a snack.|Never mind!",
        Cue.YOUR_BONUS: "So that’s what the bar is for!",
        Cue.AHEAD: "Am I… winning?|Did I add that up right?",
        Cue.BEHIND: "I’m just glad to be here.|You’re very far away.",
        Cue.UNDONE: "I change my mind a lot, too.|Take your time!",
        Cue.WON: "I won? I won!|Beginner’s luck!",
        Cue.LOST: "That was fun anyway!|You were wonderful.",
        Cue.DREW: "We both win!",
    },
    "champion": {
        Cue.HELLO: "I play to win.|Deep water ahead.|Show me what you have.",
        Cue.MY_TURN: "Let us see.|I have counted the odds.|Steady.|No wasted rolls.|"
        "I am watching your sheet.",
        Cue.MY_GOOD: "As planned.|Noted in the log.|Adequate.|The current favours me.",
        Cue.MY_YACHT: "Even I enjoyed that.|The flagship arrives.",
        Cue.MY_ZERO: "A calculated loss.|Ballast overboard.|The right move. The wrong dice.",
        Cue.MY_BONUS: "Sixty-three. On schedule.",
        Cue.YOUR_GOOD: "Respectable.|You have my attention.|A worthy throw.|I shall adjust.",
        Cue.YOUR_YACHT: "That changes my sums.|Impressive. Truly.",
        Cue.YOUR_ZERO: "The sea takes its share.|I smell an opening.|It may yet prove wise.",
        Cue.YOUR_BONUS: "You did your sums as well.",
        Cue.AHEAD: "Now I play it safe.|I hold my course.",
        Cue.BEHIND: "Then I must gamble.|Time for bolder moves.",
        Cue.UNDONE: "As you wish.|Think it through.",
        Cue.WON: "A good hunt.|Come back stronger.",
        Cue.LOST: "I salute you, captain.|Beaten. It is rare.",
        Cue.DREW: "Evenly matched.",
    },
}


class Remarks:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._said: set[str] = set()

    def line(self, rival: str, cue: Cue) -> str:
        """Pick a line not yet said. A rival who has run out says nothing."""
        fresh = [line for line in LINES[rival][cue].split("|") if line not in self._said]
        line = self._rng.choice(fresh) if fresh else ""
        self._said.add(line)
        return line
