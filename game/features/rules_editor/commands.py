"""The ``yacht rules`` command, which lists the rule sets or checks and solves one."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence

import ai
from engine import RULES, Rules, YachtError, rules_to_json
from game.platform.language.player_text import printable
from game.platform.solver.requests import SolverRequest
from game.platform.terminal.columns import padded, width_of
from game.platform.terminal.progress import solve
from game.platform.terminal.streams import show
from game.session.commands.finding import RULES_HELP, find_rules, saved_rules
from game.session.commands.opening import open_store
from game.session.text import rule_words
from game.session.text.charms import named_line
from game.session.text.examples import bonuses, special_rules


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rules", nargs="?", metavar="R", help=RULES_HELP)
    parser.add_argument("--save", action="store_true", help="keep a rule file among the saved rule sets")


def run(args: Namespace) -> None:
    if args.rules is not None:
        _show_one(args, find_rules(args.rules))
    elif args.save:
        raise YachtError("--save needs a rule file to save")
    else:
        listed = [(each, _summary(each)) for each in (*RULES.values(), *saved_rules())]
        rows = [
            (each.id, each.name, f"{row['average']:9.2f}", rule_words.summary(each)) for each, row in listed
        ]
        show(args, {"rules": [row for _, row in listed]}, _table([("id", "name", "  average", ""), *rows]))


def _show_one(args: Namespace, chosen: Rules) -> None:
    if args.save:
        with open_store(writing=True) as store:
            chosen = store.rule_sets.add(chosen)
    summary = _summary(chosen)
    boxes = [(box.id, box.name, rule_words.box_rule(box, rules=chosen)) for box in chosen.boxes]
    lines = [
        printable(f"{chosen.name} ({chosen.id}): {rule_words.summary(chosen)}"),
        *_table([("id", "box", "needs and scores"), *boxes]),
        *(printable(entry.text) for entry in bonuses(chosen)),
        *(printable(example.rule) for example in special_rules(chosen)),
        *(printable(f"{named_line(charm)}.") for charm in chosen.bends),
        f"Perfect play averages {summary['average']:.2f}.",
        *([printable(f"It is saved: play it with --rules {chosen.id}")] if args.save else []),
    ]
    show(args, summary | {"definition": rules_to_json(chosen)}, lines)


def _summary(chosen: Rules) -> dict[str, object]:
    solve(SolverRequest(chosen))
    return {"id": chosen.id, "name": chosen.name, "average": ai.perfect_average(chosen)}


def _table(rows: Sequence[Iterable[str]]) -> Iterator[str]:
    """Return rows of cells as lines, with the columns lined up."""
    widths = [max(width_of(printable(cell)) for cell in column) + 2 for column in zip(*rows, strict=True)]
    return ("".join(map(padded, row, widths)).rstrip() for row in rows)
