"""The people who play on one computer, worked out from their profiles and the links between them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from math import inf

from engine import Record
from engine.fields import MAX_TEXT
from game.session.players.people import BADGES, COLOURS, Help, Person, name_key
from game.session.players.profiles import FIELDS, Choice, Link, Profile, latest, latest_links, merges_in_force
from game.session.players.seats import YOU


class Household:
    """The people who play on this computer, in the order in which they were added.

    At least one is present, which means not removed, and no two who are present share a name.
    """

    def __init__(self, profiles: Iterable[Profile], links: Iterable[Link] = ()) -> None:
        self.profiles = {profile.id: profile for profile in profiles}
        self.links = latest_links(link for link in links if link.pair <= self.profiles.keys())
        self.merges = merges_in_force(self.links)
        self.combined = _combine(self.profiles, self.merges)
        """The combined profile of each person and the ids merged into it, by the person's main id."""
        self.everyone = _with_distinct_names(self.combined)
        self.present = tuple(person for person in self.everyone if not person.removed)
        self._by_id = {each: person for person in self.everyone for each in person.ids}
        self._by_name = {name_key(person.name): person for person in self.present}

    @property
    def first(self) -> Person:
        """The earliest player who has not been removed."""
        return self.present[0]

    def find(self, person_id: str | None) -> Person | None:
        """Return the person who has an id, even one who is removed or merged, or None."""
        return self._by_id.get(person_id or "")

    def or_first(self, person_id: str | None) -> Person:
        """Return the person with this id or, if they are unknown or removed, the household's first player."""
        person = self.find(person_id)
        return person if person and not person.removed else self.first

    def named(self, name: str) -> Person | None:
        """Return the person who has a name and is not removed, or None.

        The name "You" gives the first player if nobody has that name.
        """
        key = name_key(name)
        return self._by_name.get(key) or (self.first if key == name_key(YOU.name) else None)

    def lead_id(self, person_id: str) -> str:
        """Return a person's main id, given any of their ids. An unknown id is returned as it is."""
        person = self._by_id.get(person_id)
        return person.id if person else person_id

    def are_all_removed(self, ids: Sequence[str]) -> bool:
        """Return whether every id is that of a removed player. A guest was never removed."""
        people = map(self.find, ids)
        return bool(ids) and all(person and person.removed and not person.is_guest for person in people)

    def chosen_name(self, person: Person) -> str:
        """Return a person's name without any number added to make it unique: "Ana" for "Ana 2"."""
        return self.combined[person.id][0].name

    def merged_into(self, person: Person) -> list[Person]:
        """List the people merged into a person, as they were before the merge, the latest first."""
        links = [link for link in reversed(self.merges) if link.merged in person.ids]
        ids = dict.fromkeys(link.merged for link in links)
        return [_person(self.profiles[each], ()) for each in ids]

    def joined(self, profiles: Iterable[Profile], links: Iterable[Link] = ()) -> "Household":
        """Return a new household with more profiles and links added, such as those of a backup.

        A new person whose name is taken, or is "You", gets a number after it. A person who was removed on
        this computer stays removed, even under a new id.
        """
        joined = dict(self.profiles)
        for profile in profiles:
            known = joined.get(profile.id)
            joined[profile.id] = known.joined(profile) if known else Profile(profile.id, profile.choices)
        draft = Household(joined.values(), [*self.links, *links])
        newcomers = [person for person in draft.everyone if person.ids.isdisjoint(self.profiles)]
        taken = {name_key(YOU.name)}
        for person in draft.everyone:
            old_ids = person.ids & self.profiles.keys()
            if old_ids and all(joined[each].removed for each in old_ids):
                joined |= {each: joined[each]._replace(removed=True) for each in person.ids}
            elif old_ids:
                profile = draft.combined[person.id][0]
                taken.add(name_key(numbered(profile.name, profile.number)))
        for person in newcomers:
            name = draft.chosen_name(person)
            number = _free_number(name, taken)
            taken.add(name_key(numbered(name, number)))
            joined |= {each: joined[each]._replace(number=number) for each in person.ids}
        return Household(joined.values(), draft.links)

    def with_removed(self, ids: Iterable[str], removed: bool) -> "Household":
        """Return this household with the people who have these ids removed, or brought back."""
        every_id = {each for person in filter(None, map(self.find, ids)) for each in person.ids}
        profiles = self.profiles | {each: self.profiles[each]._replace(removed=removed) for each in every_id}
        return Household(profiles.values(), self.links)

    def seated(self, record: Record) -> dict[int, Person]:
        """Return the people in a game, by seat, leaving out rivals and unknown ids."""
        found = {seat: self.find(each) for seat, each in enumerate(record.player_ids)}
        return {seat: person for seat, person in found.items() if person and record.players[seat].is_person}

    def with_current_names(self, record: Record) -> Record:
        """Return a record whose people have their current names, colours and badges.

        If its only person still has the default name "You", the name in the record is kept.
        """
        seated = self.seated(record)
        if len(seated) == 1:
            seated = {
                seat: person._replace(name=record.players[seat].name) if person.unnamed else person
                for seat, person in seated.items()
            }
        players = (
            seated[seat].player if seat in seated else each for seat, each in enumerate(record.players)
        )
        return record.amended(players=tuple(players))


_Combined = dict[str, tuple[Profile, tuple[str, ...]]]


def numbered(name: str, number: int) -> str:
    """Return a name with a number appended, as in "Ana 2", shortening the name to fit the length limit.

    For the number 0, nothing is appended.
    """
    ending = f" {number}" if number else ""
    return name[: MAX_TEXT - len(ending)] + ending


def _combine(profiles: dict[str, Profile], merges: Sequence[Link]) -> _Combined:
    """Return a dict from each person's main id to their combined profile and their other ids.

    Each field, such as the name, takes its most recently chosen value. Values that a merged-in profile had
    before the merge are ignored.
    """
    main_ids = {person_id: person_id for person_id in profiles}
    groups = {person_id: [person_id] for person_id in profiles}
    merged_at = {}
    for link in merges:
        old = main_ids[link.merged]
        new = main_ids[link.kept]
        merged_at[old] = link.changed
        main_ids |= dict.fromkeys(groups[old], new)
        groups[new] += groups.pop(old)
    combined: _Combined = {}
    for earliest in profiles.values():
        main_id = main_ids[earliest.id]
        if main_id not in combined:
            members = [profiles[each] for each in groups[main_id]]
            choices = {field: latest(_choices_that_count(members, field, merged_at)) for field in FIELDS}
            namesake = next(each for each in (earliest, *members) if each.name == choices["name"].value)
            removed = all(member.removed for member in members)
            profile = Profile(main_id, choices, namesake.number, removed)
            combined[main_id] = profile, tuple(sorted(groups[main_id][1:]))
    return combined


def _choices_that_count(
    members: Iterable[Profile], field: str, merged_at: dict[str, float]
) -> Iterator[Choice]:
    for member in members:
        if member.choices[field].changed > merged_at.get(member.id, -inf):
            yield member.choices[field]


def _with_distinct_names(combined: _Combined) -> tuple[Person, ...]:
    """Build a `Person` from each combined profile, numbering repeated names, as in "Ana" and "Ana 2".

    Whoever chose the name later gets the number. If everyone is removed, the first person is brought back.
    """
    people = {main_id: _person(*parts) for main_id, parts in combined.items()}
    if all(person.removed for person in people.values()):
        first = next(iter(people))
        people[first] = people[first]._replace(removed=False)
    present = [main_id for main_id, person in people.items() if not person.removed]
    taken: set[str] = set()
    clashing = []
    for main_id in sorted(present, key=lambda main_id: max(0, combined[main_id][0].choices["name"].changed)):
        if (key := name_key(people[main_id].name)) in taken:
            clashing.append(main_id)
        taken.add(key)
    for main_id in clashing:
        name = combined[main_id][0].name
        people[main_id] = people[main_id]._replace(name=numbered(name, _free_number(name, taken)))
        taken.add(name_key(people[main_id].name))
    return tuple(people.values())


def _free_number(name: str, taken: set[str]) -> int:
    """Return 0 if a name is not taken, and otherwise the first number that makes it unique."""
    if name_key(name) not in taken:
        return 0
    return next(number for number in count(2) if name_key(numbered(name, number)) not in taken)


def _person(profile: Profile, also: tuple[str, ...]) -> Person:
    """Build a `Person` from a profile. An unknown colour, badge or level of help becomes the default."""
    name, colour, badge, chosen_help = (profile.choices[field].value for field in FIELDS)
    help_level = Help.HINTS
    with suppress(ValueError):
        help_level = Help(chosen_help)
    return Person(
        profile.id,
        numbered(name, profile.number),
        colour if colour in COLOURS else COLOURS[0],
        badge if badge in BADGES else BADGES[0],
        help_level,
        profile.removed,
        also,
    )
