-- Turns the tables of version 1 into those of schema.sql. A test checks that they come out the same.

ALTER TABLE round ADD COLUMN is_in_record INTEGER NOT NULL DEFAULT 1;
CREATE INDEX round_won ON round (player, word, category, bank, mode) WHERE is_won AND is_in_record;
