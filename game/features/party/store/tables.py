"""The open tables of one host: in its file, and in memory while they are in use."""

from engine import YachtError
from game.features.party.model.table import Table, new_code
from game.features.party.model.table_json import table_to_json
from game.features.party.store.table_file import TableFile
from game.session.store.rows import compact


class Tables:
    """Finds tables by their codes, and saves them. A change that cannot be saved is taken back."""

    def __init__(self, file: TableFile) -> None:
        self._file = file
        self._used = file.times()
        self._loaded: dict[str, Table] = {}
        self._saved: dict[str, str] = {}
        """The text that each loaded table was last stored as."""

    def __len__(self) -> int:
        return len(self._used.keys() | self._loaded.keys())

    def codes(self) -> list[str]:
        return list(self._used)

    def get(self, code: str) -> Table | None:
        if code not in self._loaded and code in self._used:
            text = self._file.text_of(code)
            self._loaded[code] = self._file.table_in(text)
            self._saved[code] = text
        return self._loaded.get(code)

    def free_code(self, length: int) -> str:
        while (code := new_code(length)) in self._used or code in self._loaded:
            pass
        return code

    def add(self, table: Table) -> None:
        """Keep a new table in memory, until it is saved."""
        self._loaded[table.code] = table

    def save(self, codes: set[str], now: float) -> None:
        """Store some loaded tables. If that raises `YachtError`, each is again as it was last stored."""
        texts = {code: compact(table_to_json(self._loaded[code])) for code in codes}
        try:
            self._file.save(texts, now)
        except YachtError:
            for code in codes:
                self.take_back(code)
            raise
        self._saved |= texts
        self._used |= dict.fromkeys(codes, now)

    def take_back(self, code: str) -> None:
        """Undo all that has happened at a table since it was stored. One that never was is gone."""
        self._loaded.pop(code, None)
        if code in self._saved:
            self._loaded[code] = self._file.table_in(self._saved[code])

    def unload(self, code: str) -> None:
        """Free the memory of a table that has been saved."""
        self._loaded.pop(code, None)
        self._saved.pop(code, None)

    def unused_since(self, time: float) -> list[str]:
        return [code for code, used in self._used.items() if used < time]

    def delete(self, codes: list[str]) -> None:
        self._file.delete(codes)
        for code in codes:
            self.unload(code)
            self._used.pop(code, None)
