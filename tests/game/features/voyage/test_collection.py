"""The collection of what a player has taken aboard and beaten."""

from build_scripts.gallery.tours.voyage import sail
from game.features.voyage.model import seas, stock
from game.features.voyage.model.build import Build
from game.features.voyage.model.moves import Use
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Collection, Harbour
from game.features.voyage.text.finds import whole_line
from tests.game.features.voyage.charts import ITEMS, SHEET, carrying, reaching, small_voyage, sunk
from tests.game.helpers import screen

EVERYTHING = [each.id for each in (*stock.CHARMS, *stock.ITEMS, *seas.CREATURES)]


def collected(game):
    game.open(Collection())
    return {tile.id for tile in game.screen.tree.controls if getattr(tile, "is_collected", False)}


def test_the_harbour_opens_a_collection_that_at_first_gives_nothing_away(game):
    game.open(Harbour())
    game.key("c")
    assert set(EVERYTHING) <= set(game.controls())
    assert f"0 of {len(EVERYTHING)} collected" in screen(game) and "Not found yet" in screen(game)
    assert stock.CHARMS[0].rule.name not in screen(game) + " ".join(game.read_aloud())


def test_an_item_is_collected_when_it_is_bought_and_stays_when_it_is_used(game):
    sail(game, carrying("spyglass").play(Use("spyglass")))
    assert collected(game) == {"spyglass"}
    game.click("spyglass")
    (spyglass,) = (item for item in stock.ITEMS if item.id == "spyglass")
    assert f"1 of {len(EVERYTHING)} collected" in screen(game) and whole_line(spyglass) in screen(game)


def test_the_item_that_a_voyage_starts_with_is_collected(game):
    sail(game, small_voyage(start=Build(SHEET, items=(ITEMS["gust"],))))
    assert collected(game) == {"gust"}


def test_a_creature_is_collected_only_once_it_is_beaten():
    assert "leviathan" not in sunk(reaching(Phase.PLAYING, 3)).collected
    beaten = reaching(Phase.CHOOSING, 3)
    assert beaten.collected & {"leviathan", "sea-serpent", "frost"} == {"leviathan"}


def test_a_collection_gathers_every_voyage_of_one_player(game):
    sail(game, sunk(carrying("gust", "a")))
    sail(game, carrying("conch", "b"))
    assert collected(game) == {"gust", "conch"}
    game.store.people.switch_to(game.store.people.add("Ana"))
    assert collected(game) == set()


def test_what_was_collected_stays_when_its_voyage_is_replaced(game):
    sail(game, carrying("conch"))
    assert collected(game) == {"conch"}
    game.open(Harbour())
    game.click("set sail")
    game.pause()
    game.click("replace")
    assert collected(game) == {"conch"}
