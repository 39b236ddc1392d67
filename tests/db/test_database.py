import multiprocessing
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_mock_engine

from core.errors import DovetailError
from core.fusion.pair import Pair
from core.learning.decision import Decision, Verdict
from db import database, migrating
from db.decisions import append
from db.store import Store
from db.tables import SCHEMA_VERSION, metadata

FIXTURES = Path(__file__).parent / "stores"


def rejection(first="The mill shut."):
    return Decision(pair=Pair(first, "It reopened."), verdict=Verdict.REJECTED)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Install a further migration, whose body the test gives."""

    def install(body):
        folder = shutil.copytree(migrating.MIGRATIONS, tmp_path / "migrations")
        header = f"from alembic import op\nrevision = 'next'\ndown_revision = {SCHEMA_VERSION!r}\n"
        (folder / "versions" / "next.py").write_text(f"{header}def upgrade():\n    {body}\n")
        monkeypatch.setattr(migrating, "MIGRATIONS", folder)
        monkeypatch.setattr(database, "SCHEMA_VERSION", "next")

    return install


def test_the_migrations_build_the_tables_that_the_code_uses(store):
    assert migrating.known_versions()[0] == SCHEMA_VERSION
    assert store.database.read(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


def test_the_schema_compiles_for_postgresql():
    statements = []
    engine = create_mock_engine("postgresql://", lambda ddl, *_: statements.append(str(ddl.compile(engine))))
    metadata.create_all(engine, checkfirst=False)
    assert sum("CREATE TABLE" in statement for statement in statements) == len(metadata.tables)


@pytest.mark.parametrize("version", migrating.known_versions())
def test_a_store_of_each_schema_version_opens_with_its_contents(version, tmp_path):
    path = tmp_path / "store.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FIXTURES / f"{version}.sql").read_text(encoding="utf-8"))
    store = Store(path)
    assert [d.fused for d in store.decisions.teachable(limit=9)] == ["The mill shut in May and reopened in June."]
    assert store.locks.locked(["He denies it."])
    assert [record.number for record in store.models.records()] == [1]
    assert store.database.read(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


def test_a_store_is_backed_up_before_it_is_migrated(store, next_release, tmp_path):
    store.decisions.record(decision := rejection())
    next_release("op.execute('CREATE TABLE extra (x INTEGER)')")
    assert Store(store.database.path).decisions.browse() == [decision]
    [backup] = (tmp_path / "backups").iterdir()
    assert sql(backup, "SELECT version_num, first FROM alembic_version, decisions") == [("0001", "The mill shut.")]


def test_a_migration_that_fails_halfway_changes_nothing(store, next_release):
    next_release("op.execute('CREATE TABLE extra (x INTEGER)'); op.execute('NOT SQL')")
    before = store.database.path.read_bytes()
    with pytest.raises(DovetailError):
        Store(store.database.path)
    assert store.database.path.read_bytes() == before


def test_a_deleted_example_leaves_the_backups_too(store, next_release, tmp_path):
    store.decisions.record(secret := rejection("Zanzibar Quill resigned."), rejection())
    next_release("pass")
    Store(store.database.path).decisions.forget([secret.pair])
    [backup] = (tmp_path / "backups").iterdir()
    assert b"Zanzibar" not in backup.read_bytes()
    assert sql(backup, "SELECT first FROM decisions") == [("The mill shut.",)]


def test_a_store_from_a_newer_release_is_refused_untouched_even_if_already_open(store):
    path = store.database.path
    sql(path, "UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    for use in (lambda: Store(path), lambda: store.decisions.record(rejection())):
        with pytest.raises(DovetailError, match="newer release"):
            use()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"not a database at all" * 50,
        lambda content: content[: len(content) // 2],
        lambda content: content[:12288] + b"\xa5" * (len(content) - 12288),
    ],
    ids=["overwritten", "truncated", "pages lost"],
)
def test_a_damaged_store_is_set_aside_with_a_message_and_work_goes_on(store, tmp_path, damage):
    path = store.database.path
    store.decisions.record(*(rejection(f"Mill {number} shut.") for number in range(200)))
    path.write_bytes(damaged := damage(path.read_bytes()))
    reopened = Store(path)
    reopened.decisions.record(decision := rejection())
    [aside] = tmp_path.glob("store-damaged-*")
    assert aside.read_bytes() == damaged
    assert aside.name in reopened.database.take_notice()
    assert store.decisions.browse() == [decision]


def test_a_row_that_cannot_be_decoded_counts_as_damage(store):
    store.decisions.record(rejection())
    store.database.path.write_bytes(store.database.path.read_bytes().replace(b"mill", b"\xff\xfe\xff\xfe"))
    assert store.decisions.browse() == []
    assert "set aside" in store.database.take_notice()


def test_a_fault_in_the_caller_is_not_taken_for_damage(store):
    store.decisions.record(decision := rejection())
    with pytest.raises(ValueError, match="invalid literal"):
        store.database.write(lambda connection: int("x"))
    with pytest.raises(DovetailError):
        store.database.read(lambda connection: connection.exec_driver_sql("SELECT * FROM nowhere"))
    assert (store.decisions.browse(), store.database.take_notice()) == ([decision], "")


def test_a_second_damaged_store_does_not_overwrite_the_first(tmp_path):
    for content in (b"first" * 99, b"second" * 99):
        (tmp_path / "store.sqlite3").write_bytes(content)
        Store(tmp_path / "store.sqlite3")
    assert {file.read_bytes() for file in tmp_path.glob("store-damaged-*")} == {b"first" * 99, b"second" * 99}


def test_another_programs_database_is_set_aside_not_added_to(tmp_path):
    sql(tmp_path / "store.sqlite3", "CREATE TABLE recipes (name TEXT)")
    Store(tmp_path / "store.sqlite3")
    [aside] = tmp_path.glob("store-damaged-*")
    assert sql(aside, "SELECT name FROM sqlite_master") == [("recipes",)]


def test_a_full_disk_stores_nothing_and_says_what_to_do(store):
    def overfill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        append(connection, [rejection(f"Mill {number} shut.") for number in range(200)])

    with pytest.raises(DovetailError, match="disk is full"):
        store.database.write(overfill)
    assert store.decisions.browse() == []


def test_a_home_that_is_a_file_is_refused_in_one_line(tmp_path):
    (tmp_path / "home").write_text("")
    with pytest.raises(DovetailError, match="DOVETAIL_HOME"):
        Store(tmp_path / "home" / "store.sqlite3")


def record_many(path, name, start):
    start.wait()
    store = Store(path)
    for number in range(20):
        store.decisions.record(rejection(f"{name} mill {number} shut."))


def test_three_processes_can_create_and_fill_one_store_at_once(tmp_path):
    context = multiprocessing.get_context("spawn")
    path, start = tmp_path / "store.sqlite3", context.Barrier(3)
    writers = [context.Process(target=record_many, args=(path, name, start)) for name in "ABC"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert [writer.exitcode for writer in writers] == [0, 0, 0]
    assert Store(path).decisions.acceptance().overall.rejected == 60
