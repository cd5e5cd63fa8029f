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
