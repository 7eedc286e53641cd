"""The corpus's shape. It changes only by adding a migration here; never edit a released one.

A migration sets `user_version` to its format, and `connection.FORMAT` names the newest.
"""

from sqlite_utils import Database, Migrations

migrations = Migrations("corpus")


@migrations()
def format_1(db: Database) -> None:
    # Wherever there is a `body`, null means that it has moved to a sealed file under its digest.
    inputs = [
        "create table texts (digest text primary key, body blob) strict",
        """create table records (
            key text primary key,
            digest text not null references texts,
            revised text not null
        ) strict, without rowid""",
        """create table assignments (
            record text not null references records on delete cascade,
            collection text not null,
            primary key (record, collection)
        ) strict, without rowid""",
        "create table deletions (pmid text primary key) strict, without rowid",
        """create table documents (
            kind text not null,
            name text not null,
            digest text not null references texts,
            primary key (kind, name)
        ) strict, without rowid""",
        """create table answers (
            key text primary key,
            subject text not null,
            digest text not null,
            body blob
        ) strict""",
        "create index answers_by_subject on answers (subject)",
        "create table state (name text primary key, value text not null) strict, without rowid",
        "create table seals (number integer primary key) strict",
    ]
    derived = [
        f"""create table {name} (
            id text primary key,
            basis text not null,
            digest text not null,
            brief text not null,
            body blob
        ) strict"""
        for name in (
            *("citations", "works", "readings", "clues", "links", "studies"),
            *("placements", "questions", "screenings", "reports"),
        )
    ]
    kind = "kind text not null check (kind in ('study', 'question', 'report'))"
    history = [
        """create table runs (
            number integer primary key,
            id text not null,
            body blob not null
        ) strict""",
        f"""create table stamps (
            {kind},
            id text not null,
            mark text not null,
            run integer not null references runs,
            first_run integer not null references runs,
            primary key (kind, id)
        ) strict, without rowid""",
        f"""create table changes (
            run integer not null references runs,
            {kind},
            id text not null,
            body blob not null,
            primary key (kind, id, run)
        ) strict""",
        *(
            f"""create trigger {table}_refuse_{action} before {action} on {table}
                begin select raise(abort, 'the record of a run never changes'); end"""
            for table in ("runs", "changes")
            for action in ("update", "delete")
        ),
    ]
    for statement in (*inputs, *derived, *history):
        db.execute(statement)
    db.execute("pragma user_version = 1")


def migrate(db: Database) -> None:
    migrations.apply(db)
    with db.atomic():
        # The clock would make two corpora of the same inputs differ.
        db.execute(f"update {migrations.migrations_table} set applied_at = ''")
    db.vacuum()
