"""The lines about voyages in ``yacht export`` and ``yacht import``."""

from game.platform.language import ngettext


def exported(count: int) -> str:
    return ngettext("It holds {count} voyage too.", "It holds {count} voyages too.", count)


def imported(count: int) -> str:
    return ngettext("Took in {count} voyage.", "Took in {count} voyages.", count)
