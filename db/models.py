"""Trained models, and which one is live."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from core.errors import DovetailError
from core.learning.decision import now
from core.learning.model import FEATURE_VERSION, Model
from core.learning.records import SHIPPED, Agreement, LearningState, ModelRecord
from core.learning.taste import with_taste
from db.database import Database
from db.tables import learning_state, models


class Models:
    def __init__(self, database: Database) -> None:
        self._database = database

    def state(self) -> LearningState:
        return self._database.read(_state)

    def records(self) -> list[ModelRecord]:
        """Newest first. The shipped model is not among them."""
        query = select(*(column for column in models.c if column.name != "weights")).order_by(models.c.number.desc())
        return [
            ModelRecord(
                number=row.number,
                at=row.at,
                feature_version=row.feature_version,
                examples=row.examples,
                agreement=Agreement(total=row.held_out, before=row.agreed_before, after=row.agreed_after),
                changes=tuple(row.changes),
            )
            for row in self._database.read(lambda connection: connection.execute(query).all())
        ]

    def in_use(self) -> tuple[int, Model]:
        """The live model and its number."""
        number = self.state().live_model
        return number, Model.shipped() if number == SHIPPED else with_taste(Model.shipped(), self.taste(number))

    def taste(self, number: int) -> Model:
        """What a kept model adds to the shipped weights."""
        query = select(models.c.weights).where(models.c.number == number)
        weights = self._database.read(lambda connection: connection.scalar(query))
        return Model.from_json(weights) if weights else Model(ranker={}, gate={})

    def publish(
        self, taste: Model, *, revision: int, examples: int, agreement: Agreement, changes: Sequence[str]
    ) -> int | None:
        """Keep a model trained at `revision`, make it live and give its number; None if an example has since gone."""
        row = {
            "at": now(),
            "feature_version": FEATURE_VERSION,
            "examples": examples,
            "held_out": agreement.total,
            "agreed_before": agreement.before,
            "agreed_after": agreement.after,
            "changes": list(changes),
            "weights": taste.to_json(),
        }

        def add(connection: Connection) -> int | None:
            if _state(connection).retracted_revision > revision:
                return None
            number: int = connection.execute(models.insert().returning(models.c.number), row).scalar_one()
            connection.execute(learning_state.update().values(live_model=number, trained_revision=revision))
            return number

        return self._database.write(add)

    def mark_trained(self, revision: int, *, revert: bool = False) -> None:
        """Note that retraining looked at `revision` and made no model; with `revert`, go back to the shipped one."""

        def mark(connection: Connection) -> None:
            live = SHIPPED if revert else _state(connection).live_model
            connection.execute(learning_state.update().values(live_model=live, trained_revision=revision))

        self._database.write(mark)

    def use(self, number: int) -> None:
        """Make a kept model live again, or the shipped one."""

        def switch(connection: Connection) -> None:
            if number != SHIPPED:
                trained_for = connection.scalar(select(models.c.feature_version).where(models.c.number == number))
                if trained_for is None:
                    raise DovetailError(f"There is no model {number}. `dovetail models` lists them.")
                if trained_for != FEATURE_VERSION:
                    raise DovetailError(f"Model {number} was trained by another release of Dovetail. Retrain instead.")
            connection.execute(learning_state.update().values(live_model=number))

        self._database.write(switch)


def _state(connection: Connection) -> LearningState:
    """A model trained for other features gives way to the shipped one, and its decisions wait to be learned again."""
    row = connection.execute(select(learning_state)).one()
    trained_for = connection.scalar(select(models.c.feature_version).where(models.c.number == row.live_model))
    outdated = trained_for not in (None, FEATURE_VERSION)
    return LearningState(
        live_model=SHIPPED if outdated else row.live_model,
        revision=row.revision,
        trained_revision=0 if outdated else row.trained_revision,
        retracted_revision=row.retracted_revision,
    )
