-- Turns the tables of version 1 into those of version 2.

DROP TABLE clock;

ALTER TABLE round ADD COLUMN is_in_record INTEGER NOT NULL DEFAULT 1;
CREATE INDEX round_won ON round (player, word, category, bank, mode) WHERE is_won AND is_in_record;
DROP INDEX round_of_word;
CREATE INDEX round_of_word ON round (player, word_key, changed_at, is_clean, day, mode, misspellings);

ALTER TABLE sitting ADD COLUMN time TEXT NOT NULL DEFAULT '';
ALTER TABLE sitting ADD COLUMN is_misdated INTEGER NOT NULL DEFAULT 0;
UPDATE sitting SET is_misdated = day < '2000';

CREATE TABLE correction (
    word      TEXT NOT NULL,
    corrected TEXT NOT NULL,
    PRIMARY KEY (word, corrected)
) STRICT, WITHOUT ROWID;

CREATE TABLE accepted (
    word_key    TEXT NOT NULL,
    typed       TEXT NOT NULL,
    list        INTEGER NOT NULL REFERENCES list,
    is_accepted INTEGER NOT NULL,
    changed_at  INTEGER NOT NULL,
    PRIMARY KEY (word_key, typed, list)
) STRICT, WITHOUT ROWID;

CREATE TABLE given (
    sitting  INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL REFERENCES player,
    given_at INTEGER NOT NULL
) STRICT;

CREATE TABLE opened (
    list INTEGER NOT NULL REFERENCES list,
    part TEXT NOT NULL,
    day  TEXT NOT NULL,
    PRIMARY KEY (list, part)
) STRICT, WITHOUT ROWID;

-- Version 1 let a new child play under the id of an erased namesake, and showed nothing of it. Her
-- name was never stored, so she becomes a pupil called "? 123", for the teacher to rename. If that
-- id was joined to another pupil, so is she.
CREATE TEMP TABLE hidden AS SELECT id FROM player WHERE is_erased
    AND (id IN (SELECT player FROM sitting) OR id IN (SELECT player FROM round));
INSERT OR IGNORE INTO player (id, joined_to) SELECT id - 1, joined_to FROM player WHERE id IN hidden;
INSERT OR IGNORE INTO name SELECT id - 1, '? ' || (id % 1000), 0 FROM hidden;
UPDATE sitting SET player = player - 1 WHERE player IN hidden;
UPDATE round SET player = player - 1 WHERE player IN hidden;
DROP TABLE hidden;

-- It also kept a hash of each erased name.
DELETE FROM name WHERE player IN (SELECT id FROM player WHERE is_erased);

-- Each word that is played had a + before it.
UPDATE list SET words = substr(replace(char(10) || words, char(10) || '+' || char(9), char(10)), 2);
