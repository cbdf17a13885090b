"""The screen for saying who is here, choosing how to play, and starting the game."""

from collections.abc import Iterator
from functools import partial

from engine import Player, Rules
from game.board.preparing import prepare_table
from game.context import Context
from game.features.challenge.routes import TakeChallenge
from game.features.party.routes import WithPhones, has_unfinished_game
from game.features.players.routes import AddPlayers, EditPlayer
from game.features.printing.routes import SaveSheet
from game.features.rules_editor.routes import PickRules
from game.features.stats.routes import Standings
from game.features.table.routes import Play
from game.features.together.model.head_starts import head_starts_for
from game.features.together.model.plan import ROLL_FOR_IT, Plan, key_of
from game.features.together.routes import ChooseHeadStarts, StartTogether, Together
from game.features.together.screens.starting import new_game
from game.features.together.store import load_plan, save_plan, strengths_of
from game.features.together.text import table_is_full, who_gets_what, wins_so_far
from game.features.together.widgets import tick_tile
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, SUBHEADING
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.players.people import Person, person_in
from game.session.players.rivals import RIVALS, rival_for
from game.session.store.games import Saved
from game.session.text.modes import turn_of_game
from game.session.text.names import player_name, rules_name, short_name
from game.session.text.rule_differences import rules_line
from game.session.text.standings import group_name
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import BestFit, Column, Grid, Row, Space
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FILL, FIT, LARGE_BUTTON, MARGIN, SLIM, SMALL_BUTTON, TIGHT, Share
from game.ui.lists import ListView, Pager
from game.ui.page import page
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_MOST_PEOPLE = 8
"""The most people on a page."""
_ROW_HEIGHT = 68
_SIDE_BY_SIDE = 1100
_OPTION_HEIGHT = 84


class TogetherScreen(Screen):
    """Ticks for who is here, beside the rules, the dice, who starts and head starts. Each change is saved."""

    def __init__(self, context: Context, route: Together) -> None:
        super().__init__(context)
        self._store = context.store
        self._lobby = context.lobby
        self._clock = context.clock
        self._pager = Pager("people", _MOST_PEOPLE)
        self._head_starts: dict[str, int] | None = None
        """The head starts, if they are on and the solver is ready."""
        self._ticked_at_first = set(map(key_of, load_plan(context.store).people))
        """Those who come first in a long list. It is fixed, so that no tile moves when ticked."""
        self.focus = "play" if len(context.store.people.household.present) > 1 else "add"
        if has_unfinished_game(context.store.database.path):
            self.focus = "phones"

    def enter(self) -> None:
        plan = load_plan(self._store)
        self._plan = plan
        people = self._store.people.household.present
        is_long = len(people) > _MOST_PEOPLE
        self._people = sorted(people, key=lambda person: is_long and person.id not in self._ticked_at_first)
        self._pager.size = min(_MOST_PEOPLE, len(self._people) + len(self._people) % 2)
        self._pager.fit(len(self._people))
        self._waiting = self._unfinished_game(plan)
        self._waits_with_other_dice = self._unfinished_game(plan._replace(real_dice=not plan.real_dice))
        standings = self._store.standings
        self._evening = standings.evening_of(set(map(key_of, plan.people)), self._clock())
        self._has_standings = standings.has_any()
        self._phones_wait = has_unfinished_game(self._store.database.path)
        self._work_out_head_starts()
        self.refresh()

    def work(self) -> Iterator[None]:
        if self._head_starts is None:
            self._work_out_head_starts()
        return iter(())

    def solver_requests(self) -> list[SolverRequest]:
        """Return a request to solve the chosen rules in advance, or none while another screen is on top."""
        return [SolverRequest(self._plan.rules)] if self.inputs.on_top else []

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_table(canvas, self._plan.rules, self._plan.players) if self._plan.people else iter(())

    def build(self) -> Widget:
        challenge = Button(
            "challenge",
            _("A friend’s challenge"),
            partial(self.go.open, TakeChallenge()),
            command=Command.CHALLENGE,
            width=FIT,
            order=1,
        )
        standings = Button(
            "standings",
            _("Standings"),
            partial(self.go.open, Standings()),
            command=Command.STANDINGS,
            width=FIT,
            order=1,
        )
        side = Column([*self._options(), Space(), self._note(), self._play_buttons()], gap=TIGHT)
        wide = Row([self._who_is_here(Share(1.25)), side], gap=MARGIN, min_width=_SIDE_BY_SIDE)
        narrow = Column(
            [self._play_buttons(), self._note(), self._who_is_here(FILL), *self._options()], gap=TIGHT + 2
        )
        phones = Button(
            "phones",
            _("Continue with phones") if self._phones_wait else _("With phones"),
            self._with_phones,
            command=Command.PHONES,
            gold=self._phones_wait,
            width=FIT,
            order=1,
        )
        actions = [phones, standings if self._has_standings else None, challenge]
        return page(_("Together"), BestFit([wide, narrow]), actions)

    def prompts(self) -> list[Prompt]:
        *moves, back = super().prompts()
        blank_sheet = partial(self.go.open, SaveSheet(self._plan.rules))
        return [
            *moves,
            Prompt(Command.PRINT, _("print a sheet"), blank_sheet),
            Prompt(Command.HELP, _("how to play"), self.help),
            back,
        ]

    def shortcuts(self) -> Shortcuts:
        return {Command.PASTE: self.go.paste}

    def help(self) -> None:
        self.go.open(Help(self._plan.rules))

    # The widgets.

    def _who_is_here(self, width: Share) -> Widget:
        rows = [
            self._person_row(index, person) for index, person in enumerate(self._pager.shown(self._people))
        ]
        add = Button(
            "add",
            _("+ Add names"),
            partial(self.go.open, AddPlayers(self._tick_newcomer)),
            gold=len(self._people) == 1 and not self._phones_wait,
        )
        rivals = [self._tile(f"rival {rival.id}", rival.player) for rival in RIVALS.values()]
        about_rivals = _("Rivals have no real dice") if self._plan.real_dice else _("A rival can play too")
        parts = [
            Text(_("Who is here?"), SUBHEADING, lines=1),
            ListView(self._pager, rows, columns=2, gap=TIGHT + 2, beside_arrows=add),
            Space(),
            Text(about_rivals, BODY, Tone.MUTED, lines=1, spoken=""),
            Grid(rivals, columns=len(rivals), gap=TIGHT + 2, height=BUTTON + SLIM),
        ]
        return Column(parts, gap=TIGHT + 2, width=width)

    def _person_row(self, index: int, person: Person) -> Widget:
        edit = Button(
            f"edit {index}",
            _("Change {name}", name=player_name(person.player)),
            partial(self.go.open, EditPlayer(person)),
            icon=icons.pencil,
            width=SMALL_BUTTON,
        )
        return Row([self._tile(f"person {index}", person.player), edit], gap=SLIM, height=_ROW_HEIGHT)

    def _tile(self, control_id: str, player: Player) -> Widget:
        can_play = player.is_person or not self._plan.real_dice
        style = SUBHEADING if player.is_person else LABEL
        tile = tick_tile(
            control_id, player, can_play and self._plan.has(player), partial(self._tick, player), style
        )
        tile.enabled = can_play
        return tile

    def _options(self) -> list[Widget]:
        plan = self._plan
        option = partial(Chooser, min_height=_OPTION_HEIGHT, value_width=Share(1.15), detail_is_value=True)
        is_a_group = len(plan.players) > 1
        first = next(iter(plan.in_order(plan.first)), None)
        return [
            option(
                "rules",
                _("Rules"),
                rules_name(plan.rules),
                None,
                select=partial(self.go.open, PickRules(plan.rules, self._choose_rules)),
                detail=rules_line(plan.rules),
            ),
            option(
                "dice",
                _("Dice"),
                _("Real dice") if plan.real_dice else _("On screen"),
                lambda by: self._change(plan._replace(real_dice=not plan.real_dice)),
                detail=_("You roll; the game keeps score")
                if plan.real_dice
                else _("Or roll your own real dice"),
            ),
            option(
                "first",
                _("Who starts"),
                _("Roll for it") if plan.first == ROLL_FOR_IT or not first else short_name(first),
                self._turn_first,
                detail=_("The game rolls a die for each")
                if plan.rolls_for_first
                else _("Pick one, or roll for it"),
                enabled=is_a_group,
            ),
            option(
                "head start",
                _("Head start"),
                _("On") if plan.gives_head_starts else _("Off"),
                None,
                select=partial(self.go.open, ChooseHeadStarts(plan.rules)),
                detail=self._about_head_starts(),
                enabled=is_a_group,
            ),
        ]

    def _about_head_starts(self) -> str:
        if self._head_starts is None:
            return _("Extra points for an even game")
        return who_gets_what(self._plan.players, self._head_starts)

    def _note(self) -> Widget | None:
        """Return a line on this table's game with the other dice, or else on the evening's wins so far."""
        plan = self._plan
        if self._waits_with_other_dice and not self._waiting:
            words = _("This starts a new game. The one with the other dice will wait.")
        else:
            words = wins_so_far(plan.players, self._evening)
        return Text(words, BODY, Tone.GOOD, CENTRE, lines=2) if words else None

    def _play_buttons(self) -> Widget:
        plan = self._plan
        waiting = self._waiting
        label = _("Continue") if waiting else _("Play")
        play = Button(
            "play",
            label,
            partial(self._play, anew=False),
            command=Command.PLAY,
            note=turn_of_game(waiting.record.state) if waiting else "",
            gold=len(self._people) > 1 and not self._phones_wait,
            enabled=bool(plan.people),
            explains=True,
            width=Share(2.2),
            spoken=[label, rules_name(plan.rules), group_name(plan.players) if plan.people else ""],
        )
        anew = Button("new game", _("New game"), partial(self._play, anew=True), command=Command.NEW)
        return Row([play, anew if waiting else None], gap=TIGHT + 2, height=LARGE_BUTTON + TIGHT)

    # What they do.

    def _unfinished_game(self, plan: Plan) -> Saved | None:
        if not plan.people:
            return None
        return self._lobby.in_the_way_of(new_game(self._lobby, plan, plan.in_order(plan.first), []).record)

    def _work_out_head_starts(self) -> None:
        plan = self._plan
        self._head_starts = None
        if plan.gives_head_starts and not self.ui.solver.wait_for(SolverRequest(plan.rules)):
            self._head_starts = head_starts_for(plan, strengths_of(self._store, plan.players, plan.rules))

    def _change(self, plan: Plan) -> None:
        save_plan(self._store, plan)
        self.enter()

    def _tick(self, player: Player) -> None:
        plan = self._plan
        if plan.has(player):
            self._change(plan.without_player(player))
        else:
            self._seat(plan, player)

    def _tick_newcomer(self, person: Person) -> None:
        self._ticked_at_first.add(person.id)
        self._seat(load_plan(self._store), person.player)
        self.focus = "play"

    def _seat(self, plan: Plan, player: Player) -> None:
        """Tick a player if there is room. Rivals who are sitting out real dice give up their seats first."""
        if plan.is_full and plan.real_dice:
            plan = plan._replace(here=plan.people)
        if plan.is_full and not plan.has(player):
            self.go.say(table_is_full())
        self._change(plan.with_player(player))

    def _choose_rules(self, rules: Rules) -> None:
        self._change(load_plan(self._store).with_rules(rules))

    def _turn_first(self, by: int) -> None:
        plan = self._plan
        choices = [*map(key_of, plan.players), ROLL_FOR_IT]
        self._change(
            plan._replace(first=cycled(choices, plan.first if plan.first in choices else choices[0], by))
        )

    def _with_phones(self) -> None:
        rivals = tuple(rival_for(player) for player in self._plan.players if not player.is_person)
        self.go.open(WithPhones(self._plan.rules, rivals))

    def _play(self, anew: bool) -> None:
        """Go on with this table's unfinished game, or start one. A person who is alone becomes the player."""
        plan = self._plan
        if not plan.people:
            self.go.say(_("Tick who is here first."))
            return
        save_plan(self._store, plan)
        if len(plan.people) == 1 and (person := person_in(plan.people[0])):
            self._store.people.switch_to(person)
            self.enter()
        if self._waiting and not anew:
            self.go.open(Play(self._waiting))
        else:
            self.go.open(StartTogether(plan.rules if plan.gives_head_starts else None))
