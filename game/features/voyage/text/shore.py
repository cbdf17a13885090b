"""The text between ports: what a port paid, the market, and a fork in the route."""

from game.features.voyage.model.build import Find, Kind
from game.features.voyage.model.chart import Port
from game.features.voyage.model.market import Market, Payout
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.text.voyage import coins_text, port_name
from game.platform.language import N_, _, ngettext, sentences, series
from game.session.text.charms import charm_name, named_line


def _payout_text(payout: Payout) -> str:
    """Return what a port paid and why, as in "You earned 5 coins: 3 for the port, 2 for spare turns"."""
    reasons = (
        (payout.port, N_("{coins} for the port")),
        (payout.turns, N_("{coins} for spare turns")),
        (payout.points, N_("{coins} for points over the goal")),
        (payout.interest, N_("{coins} for saving")),
        (payout.charms, N_("{coins} from charms")),
    )
    why = series(reason(coins=str(coins).replace("-", "−")) for coins, reason in reasons if coins)
    return ngettext(
        "You earned {count} coin: {why}.", "You earned {count} coins: {why}.", payout.coins, why=why
    )


def advice(stage: Stage, needs_room: Find | None, is_steering: bool, shows_odds: bool) -> str:
    """Return the caption for the step that the player has come to between two ports."""
    port = stage.next_leg[0]
    if is_steering:
        return _("The rich way has bad weather, and pays more. You play only one of the two.")
    if shows_odds:
        return _("Each figure is your best chance at {port}.", port=port_name(port))
    if needs_room and needs_room.kind is Kind.BOX:
        return _("The new box takes over the old one’s multiplier.")
    if needs_room:
        return _("What goes is sold for half its price.") if stage.chart.market else ""
    if stage.phase is Phase.SHOPPING:
        return sentences(_next_goal(stage), _market_tip(stage))
    if stage.chart.market and len(stage.offer) < len(stage.chart.offers[0]):
        return sentences(_("No other find would leave you a chance."), _next_goal(stage))
    return sentences(_payout_text(stage.payout) if stage.payout else "", _next_goal(stage))


def passing_label(stage: Stage) -> str:
    """Return the label of the button that takes no card."""
    return _("Take coins instead") if stage.phase is Phase.CHOOSING else _("Sail on")


def _next_goal(stage: Stage) -> str:
    """Return the goal of the next port, or of both at a fork, and name any weather or creature."""
    port = stage.next_leg[0]
    goal = stage.build.raised(port.goal)
    if (rich := stage.next_leg[-1]) != port and rich.weather:
        return _(
            "Next, a fork: {goal} in calm water, or {other} with {weather}.",
            goal=goal,
            other=stage.build.raised(rich.goal),
            weather=charm_name(rich.weather),
        )
    if port.weather and port.has_creature:
        name = charm_name(port.weather)
        return _(
            "Next: {goal} at {port}. Beware: {creature}!", goal=goal, port=port_name(port), creature=name
        )
    return _("Next: {goal} at {port}.", goal=goal, port=port_name(port))


def _market_tip(stage: Stage) -> str:
    """Return a tip: about saving at the first market, selling at the second, and then any weather ahead."""
    market = stage.market
    if stage.at > 1:
        rich = stage.next_leg[-1]
        return named_line(rich.weather) if rich.is_rich and rich.weather else ""
    if stage.at:
        can_sell = stage.build.charms or stage.build.items
        return _("To sell a charm or an item that you have, choose it.") if can_sell else ""
    return _(
        "Buy what you like, or save: every {coins} coins that you keep"
        " earn one more at each port, up to {most}.",
        coins=market.saved_for_coin,
        most=market.most_extra,
    )


def too_dear(price: int, coins: int) -> str:
    return _("That costs {price}, and you have {purse}.", price=coins_text(price), purse=coins_text(coins))


def way_heading(port: Port) -> str:
    return _("THE RICH WAY") if port.is_rich else _("THE SAFE WAY")


def way_line(port: Port, goal: int) -> str:
    """Return a port's goal and weather, for its card at a fork."""
    return sentences(
        _("Goal {goal}.", goal=goal), named_line(port.weather) if port.weather else _("Calm water")
    )


def way_reward(port: Port, market: Market) -> str:
    if not port.is_rich:
        return ngettext("Pays {count} coin", "Pays {count} coins", market.for_port)
    return ngettext(
        "Pays {count} coin and double score, and offers a rare charm",
        "Pays {count} coins and double score, and offers a rare charm",
        market.for_rich_port,
    )
