-- Times are Unix milliseconds. Campaign 0 is the server itself.

-- Left_at is when the bot was found to have been removed.
CREATE TABLE servers (
    server  TEXT PRIMARY KEY,
    left_at INTEGER
) STRICT, WITHOUT ROWID;

-- Whom each server's rows may name.
CREATE TABLE people (
    server TEXT NOT NULL,
    user   TEXT NOT NULL,
    PRIMARY KEY (server, user)
) STRICT, WITHOUT ROWID;

CREATE INDEX people_by_user ON people (user);

CREATE TABLE documents (
    server   TEXT    NOT NULL,
    campaign INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    key      TEXT    NOT NULL,
    name     TEXT    NOT NULL,
    owner    TEXT    NOT NULL,
    body     TEXT    NOT NULL,
    -- What a list needs of a character or a combatant. Were it a generated column, its index could not answer alone.
    outline  TEXT,
    PRIMARY KEY (server, campaign, kind, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX outlines ON documents (server, campaign, kind, key, outline) WHERE outline IS NOT NULL;

-- Ids are never handed out twice, even after an undo, so an old button cannot reach a new thing.
CREATE TABLE sequences (
    server TEXT    PRIMARY KEY,
    last   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE journal (
    id          INTEGER PRIMARY KEY,
    server      TEXT    NOT NULL,
    campaign    INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    interaction TEXT    UNIQUE,
    at          INTEGER NOT NULL,
    author      TEXT    NOT NULL,
    command     TEXT    NOT NULL,
    flags       INTEGER NOT NULL,
    dice        TEXT    NOT NULL,
    public      TEXT    NOT NULL,
    secret      TEXT    NOT NULL,
    secret_data TEXT    NOT NULL,
    audience    INTEGER NOT NULL,
    for_gm      TEXT    NOT NULL,
    undone_by   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE UNIQUE INDEX journal_by_campaign ON journal (server, campaign, number) WHERE campaign <> 0;
CREATE INDEX journal_loose ON journal (at) WHERE campaign = 0;

-- What each entry that changed something read and wrote. A write keeps the earlier state; its body is NULL if it created the document.
CREATE TABLE touches (
    server   TEXT    NOT NULL,
    campaign INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    key      TEXT    NOT NULL,
    entry    INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE,
    wrote    INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    owner    TEXT    NOT NULL,
    body     TEXT
) STRICT;

CREATE INDEX touches_by_entry ON touches (entry);
CREATE INDEX touches_by_document ON touches (server, campaign, kind, key, entry);

CREATE TABLE jobs (
    server   TEXT    NOT NULL,
    campaign INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    due      INTEGER,
    ran      INTEGER,
    PRIMARY KEY (server, campaign, name)
) STRICT, WITHOUT ROWID;

CREATE INDEX jobs_by_due ON jobs (due) WHERE due IS NOT NULL;

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY,
    server     TEXT    NOT NULL,
    campaign   INTEGER NOT NULL,
    channel    TEXT    NOT NULL,
    body       TEXT    NOT NULL,
    nonce      TEXT    NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    not_before INTEGER NOT NULL DEFAULT 0,
    parked     TEXT
) STRICT;

CREATE INDEX outbox_parked ON outbox (server, campaign) WHERE parked IS NOT NULL;
CREATE INDEX outbox_waiting ON outbox (not_before) WHERE parked IS NULL;

-- A tracker is stale while it has seen more changes than it has drawn.
CREATE TABLE trackers (
    server     TEXT    NOT NULL,
    campaign   INTEGER NOT NULL,
    channel    TEXT    NOT NULL,
    changes    INTEGER NOT NULL DEFAULT 1,
    drawn      INTEGER NOT NULL DEFAULT 0,
    message    TEXT    NOT NULL DEFAULT '',
    digest     TEXT    NOT NULL DEFAULT '',
    pinned     INTEGER NOT NULL DEFAULT 0,
    warned     INTEGER NOT NULL DEFAULT 0,
    attempts   INTEGER NOT NULL DEFAULT 0,
    not_before INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, campaign, channel)
) STRICT, WITHOUT ROWID;

CREATE INDEX trackers_stale ON trackers (not_before) WHERE changes > drawn;
