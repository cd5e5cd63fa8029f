-- Turns the tables of version 1 into those of schema.sql. A test checks that they come out the same.

DROP TABLE clock;

ALTER TABLE round ADD COLUMN is_in_record INTEGER NOT NULL DEFAULT 1;
CREATE INDEX round_won ON round (player, word, category, bank, mode) WHERE is_won AND is_in_record;
DROP INDEX round_of_word;
CREATE INDEX round_of_word ON round (player, word_key, changed_at, is_clean, day, mode, misspellings);

ALTER TABLE sitting ADD COLUMN time TEXT NOT NULL DEFAULT '';
ALTER TABLE sitting ADD COLUMN is_misdated INTEGER NOT NULL DEFAULT 0;
UPDATE sitting SET is_misdated = day < '2000';

-- Version 1 let a new child play under the id of an erased namesake, and showed nothing of it. Her
-- name was never stored, so she becomes a pupil called "? 123", for the teacher to rename.
CREATE TEMP TABLE hidden AS SELECT id FROM player WHERE is_erased
    AND (id IN (SELECT player FROM sitting) OR id IN (SELECT player FROM round));
INSERT OR IGNORE INTO player (id) SELECT id - 1 FROM hidden;
INSERT OR IGNORE INTO name SELECT id - 1, '? ' || (id % 1000), 0 FROM hidden;
UPDATE sitting SET player = player - 1 WHERE player IN hidden;
UPDATE round SET player = player - 1 WHERE player IN hidden;
DROP TABLE hidden;

-- It also kept a hash of each erased name.
DELETE FROM name WHERE player IN (SELECT id FROM player WHERE is_erased);
