-- Turns the tables of version 2 into those of schema.sql. A test checks that they come out the same.

ALTER TABLE round ADD COLUMN stars INTEGER CHECK (stars BETWEEN 0 AND 3);
ALTER TABLE round ADD COLUMN score INTEGER;
DROP INDEX round_won;
DROP INDEX round_daily;
CREATE INDEX round_daily ON round (player, mode) WHERE mode GLOB '*daily *';

CREATE TABLE collection (
    player INTEGER NOT NULL REFERENCES player,
    bank   TEXT NOT NULL,
    words  BLOB NOT NULL,
    PRIMARY KEY (player, bank)
) STRICT;

CREATE TABLE follows (
    sitting INTEGER NOT NULL,
    earlier INTEGER NOT NULL,
    PRIMARY KEY (sitting, earlier)
) STRICT, WITHOUT ROWID;

ALTER TABLE sitting ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX sitting_of_list ON sitting (list, asked);
ALTER TABLE answer ADD COLUMN sheet INTEGER NOT NULL DEFAULT 0;
ALTER TABLE answer ADD COLUMN line TEXT NOT NULL DEFAULT '';

-- places.rs has read these two, and writes them out again for the tests that they belong to.
DROP TABLE correction;
DROP TABLE accepted;

CREATE TABLE correction (
    sheet      INTEGER NOT NULL,
    line       TEXT NOT NULL,
    word       TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (sheet, line)
) STRICT, WITHOUT ROWID;

CREATE TABLE accepted (
    sheet       INTEGER NOT NULL,
    line        TEXT NOT NULL,
    typed       TEXT NOT NULL,
    is_accepted INTEGER NOT NULL,
    changed_at  INTEGER NOT NULL,
    PRIMARY KEY (sheet, line, typed)
) STRICT, WITHOUT ROWID;

-- A list could take other words from its file, and keep its id. It now gets the id of those words.
-- The old id stays as a list that was replaced, since another computer may still have its words.
CREATE TEMP TABLE moved AS SELECT id AS old, hash AS new, read_at FROM list WHERE id != hash;
CREATE TEMP TABLE kept AS SELECT hash, min(day) AS day, max(words) AS words FROM list
    WHERE hash IN (SELECT new FROM moved) GROUP BY hash;
CREATE TEMP TABLE settings AS SELECT new, name, value, changed_at FROM setting JOIN moved ON owner = old;
CREATE TEMP TABLE edits AS SELECT new, key, word, clue, category, is_played, changed_at FROM edit JOIN moved ON list = old;
UPDATE list SET words = NULL WHERE id != hash;
ALTER TABLE list DROP COLUMN hash;
ALTER TABLE list DROP COLUMN read_at;
INSERT INTO list SELECT * FROM kept WHERE true ON CONFLICT DO UPDATE SET day = excluded.day, words = excluded.words;
INSERT INTO setting SELECT * FROM settings WHERE true
    ON CONFLICT DO UPDATE SET value = excluded.value, changed_at = excluded.changed_at
    WHERE (excluded.changed_at, excluded.value) > (changed_at, value);
DELETE FROM edit WHERE list IN (SELECT old FROM moved);
INSERT INTO edit SELECT * FROM edits WHERE true
    ON CONFLICT DO UPDATE SET word = excluded.word, clue = excluded.clue, category = excluded.category,
        is_played = excluded.is_played, changed_at = excluded.changed_at
    WHERE excluded.changed_at > changed_at;
REPLACE INTO setting SELECT old, 'replaced-by', CAST(new AS TEXT), read_at FROM moved WHERE old NOT IN (SELECT new FROM moved);
UPDATE sitting SET list = new FROM moved WHERE list = old;
UPDATE file SET list = new FROM moved WHERE list = old;
UPDATE OR REPLACE opened SET list = new FROM moved WHERE list = old;
UPDATE round SET from_list = new FROM moved WHERE from_list = old;
DROP TABLE moved;
DROP TABLE kept;
DROP TABLE settings;
DROP TABLE edits;
