"""Everything that Dovetail remembers."""

from pathlib import Path

from db.database import Database
from db.decisions import Decisions
from db.locks import Locks
from db.models import Models
from db.proposals import Proposals


class Store:
    """Creates or migrates the file as needed. It holds nothing open, so there is nothing to close."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.decisions = Decisions(self.database)
        self.locks = Locks(self.database)
        self.models = Models(self.database)
        self.proposals = Proposals(self.database)
