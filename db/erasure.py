"""Deleting examples from a store of any version, which lets the same code clean the backups."""

from collections.abc import Collection

from sqlalchemy import Connection, MetaData, Table, select

from core.learning.decision import plain


def erase_pairs(connection: Connection, pair_keys: Collection[str]) -> None:
    """Delete some pairs from every table that holds their text."""
    schema = MetaData()
    schema.reflect(connection)
    if "decisions" in schema.tables:
        _erase_from_contexts(connection, schema.tables["decisions"], pair_keys)
    for holder in reversed(schema.sorted_tables):
        if "pair_key" in holder.c:
            connection.execute(holder.delete().where(holder.c.pair_key.in_(pair_keys)))


def _erase_from_contexts(connection: Connection, log: Table, pair_keys: Collection[str]) -> None:
    """Other decisions in the same article may hold the sentences as the ones before or after their own."""
    query = select(log.c.article, log.c.first, log.c.second, log.c.fused).where(log.c.pair_key.in_(pair_keys))
    doomed = connection.execute(query).all()
    texts = {plain(text) for _, *sentences in doomed for text in sentences if text}
    contexts = select(log.c.number, log.c.before, log.c.after).where(log.c.article.in_({row[0] for row in doomed}))
    for number, before, after in connection.execute(contexts).all():
        if not texts.isdisjoint(map(plain, (*before, after))):
            connection.execute(log.update().where(log.c.number == number).values(before=[], after=""))
