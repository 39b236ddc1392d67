"""Trained models, and which one is live."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from core.errors import DovetailError
from core.learning.decision import now
from core.learning.records import SHIPPED, Agreement, LearningState, ModelRecord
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

    def live(self, feature_version: int) -> tuple[int, str | None]:
        """The live model's number and weights. One trained for other features gives way to the shipped model."""
        query = select(models.c.number, models.c.weights).where(
            models.c.number == select(learning_state.c.live_model).scalar_subquery(),
            models.c.feature_version == feature_version,
        )
        row = self._database.read(lambda connection: connection.execute(query).first())
        return (row.number, row.weights) if row else (SHIPPED, None)

    def publish(
        self,
        weights: str,
        *,
        revision: int,
        feature_version: int,
        examples: int,
        agreement: Agreement,
        changes: Sequence[str],
    ) -> int | None:
        """Keep a model trained at `revision`, make it live and give its number; None if an example has since gone."""
        row = {
            "at": now(),
            "feature_version": feature_version,
            "examples": examples,
            "held_out": agreement.total,
            "agreed_before": agreement.before,
            "agreed_after": agreement.after,
            "changes": list(changes),
            "weights": weights,
        }

        def add(connection: Connection) -> int | None:
            if _state(connection).retracted_revision > revision:
                return None
            number: int = connection.execute(models.insert().returning(models.c.number), row).scalar_one()
            connection.execute(learning_state.update().values(live_model=number, trained_revision=revision))
            return number

        return self._database.write(add)

    def mark_trained(self, revision: int) -> None:
        """Note that retraining looked at `revision` and found no better model."""
        update = learning_state.update().values(trained_revision=revision)
        self._database.write(lambda connection: connection.execute(update))

    def use(self, number: int, *, feature_version: int) -> None:
        """Make a kept model live again, or the shipped one."""

        def switch(connection: Connection) -> None:
            if number != SHIPPED:
                trained_for = connection.scalar(select(models.c.feature_version).where(models.c.number == number))
                if trained_for is None:
                    raise DovetailError(f"There is no model {number}. `dovetail models` lists them.")
                if trained_for != feature_version:
                    raise DovetailError(f"Model {number} was trained by another release of Dovetail. Retrain instead.")
            connection.execute(learning_state.update().values(live_model=number))

        self._database.write(switch)


def _state(connection: Connection) -> LearningState:
    row = connection.execute(select(learning_state)).one()
    return LearningState(
        live_model=row.live_model,
        revision=row.revision,
        trained_revision=row.trained_revision,
        retracted_revision=row.retracted_revision,
    )
