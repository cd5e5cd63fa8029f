-- Everything that the game stores. connection.rs has the version, and docs/storage.md the reasons.
--
-- An id is 63 random bits or a hash, so it means the same on every computer. Each `..._at` is
-- in microseconds since 1970: the time of a change, or just after that of the change that it
-- replaced, if that is later. It settles a merge. Where one field holds several things, they have
-- tabs between them.

CREATE TABLE player (
    id         INTEGER PRIMARY KEY,
    joined_to  INTEGER,                          -- the player whom this one really is
    joined_at  INTEGER NOT NULL DEFAULT 0,
    is_removed INTEGER NOT NULL DEFAULT 0,
    removed_at INTEGER NOT NULL DEFAULT 0,       -- or brought back
    is_erased  INTEGER NOT NULL DEFAULT 0        -- only this row stays, so that no merge undoes it
) STRICT;
INSERT INTO player (id) VALUES (0);              -- the one with no name

-- The latest is the player's name, and the others are former names.
CREATE TABLE name (
    player   INTEGER NOT NULL REFERENCES player,
    name     TEXT NOT NULL,
    given_at INTEGER NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- A player's settings, and a list's name and choices. Player 0 also has those of the computer.
CREATE TABLE setting (
    owner      INTEGER NOT NULL,
    name       TEXT NOT NULL,
    value      TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT, WITHOUT ROWID;

-- The bank's words that a player has had this time through, as four bytes of hash each.
CREATE TABLE deck (player INTEGER PRIMARY KEY REFERENCES player, dealt BLOB NOT NULL) STRICT;

-- A list's words never change. A file that has other words is another list, which replaces it.
CREATE TABLE list (
    id      INTEGER PRIMARY KEY,                 -- the hash of its words
    day     TEXT NOT NULL,                       -- on which it was made
    words   TEXT                                 -- a line of fields for each Entry, after a - if it is left out
) STRICT;                                        -- an old release may have left a list without its words

-- What a person changed of one word of a list. NULL leaves that part as it was read.
CREATE TABLE edit (
    list       INTEGER NOT NULL REFERENCES list,
    key        TEXT NOT NULL,                    -- which word: see list.rs
    word       TEXT,
    clue       TEXT,
    category   TEXT NOT NULL,                    -- for a word that has none
    is_played  INTEGER,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (list, key)
) STRICT, WITHOUT ROWID;

-- Where on this computer a list came from, and a checksum of what was there. It is never merged.
CREATE TABLE file (
    path      TEXT PRIMARY KEY,
    list      INTEGER NOT NULL REFERENCES list,
    checksum  INTEGER NOT NULL,
    opened_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE round (
    id            INTEGER PRIMARY KEY,
    player        INTEGER NOT NULL REFERENCES player,
    mode          TEXT NOT NULL,                 -- see saved_mode.rs
    difficulty    TEXT NOT NULL,
    lives         INTEGER NOT NULL CHECK (lives BETWEEN 1 AND 99),
    word          TEXT NOT NULL,
    word_key      TEXT NOT NULL,                 -- the word in lower case, to find it by
    category      TEXT NOT NULL,
    changed_at    INTEGER NOT NULL,
    -- To take it up again, its moves are replayed.
    clue          TEXT NOT NULL DEFAULT '',
    bank          TEXT NOT NULL DEFAULT 'en',
    exact_accents INTEGER NOT NULL DEFAULT 0,
    shows_clue    INTEGER NOT NULL DEFAULT 0,
    moves         TEXT NOT NULL DEFAULT '',      -- as they would be typed
    -- Where the next word comes from.
    from_category TEXT,
    from_list     INTEGER,
    reading       TEXT NOT NULL DEFAULT '',      -- the flags that its file was read with
    pass_began_at INTEGER NOT NULL DEFAULT 0,    -- this time through the list
    place         INTEGER NOT NULL DEFAULT 0 CHECK (place >= 0),
    places        INTEGER NOT NULL DEFAULT 0 CHECK (places >= 0),
    -- Its result. These are facts, so that no later change of rules can alter them.
    day           TEXT,                          -- NULL while it is unfinished
    trail         TEXT NOT NULL DEFAULT '',      -- + for each hit, and - for each miss
    was_helped    INTEGER NOT NULL DEFAULT 0,
    is_won        INTEGER NOT NULL DEFAULT 0,
    is_clean      INTEGER NOT NULL DEFAULT 0,    -- won with no hint and no wrong spelling
    misspellings  TEXT NOT NULL DEFAULT '',
    is_in_record  INTEGER NOT NULL DEFAULT 1,    -- until the player starts their record afresh
    stars         INTEGER CHECK (stars BETWEEN 0 AND 3), -- NULL unless a word of the bank was won
    score         INTEGER                        -- NULL unless it was won against a par
) STRICT;
CREATE INDEX round_in_order ON round (player, changed_at);
CREATE INDEX round_of_word ON round (player, word_key, changed_at, is_clean, day, mode, misspellings);
CREATE INDEX round_unfinished ON round (player) WHERE day IS NULL;
CREATE INDEX round_daily ON round (player, mode) WHERE mode GLOB '*daily *';

-- The words that a player has won, as four bytes of hash and one of stars each. It only repeats what
-- the rounds say, so that the first board need not read them all. It is made anew after a merge.
CREATE TABLE collection (
    player INTEGER NOT NULL REFERENCES player,
    bank   TEXT NOT NULL,
    words  BLOB NOT NULL,
    PRIMARY KEY (player, bank)
) STRICT;

-- One player's one go at a spelling test.
CREATE TABLE sitting (
    id             INTEGER PRIMARY KEY,
    player         INTEGER NOT NULL REFERENCES player,
    list           INTEGER REFERENCES list,      -- NULL for old answers that fit no list
    part           TEXT NOT NULL,                -- the category that was tested, or none
    day            TEXT NOT NULL,
    begun_at       INTEGER NOT NULL,
    bank           TEXT NOT NULL,
    capitals_count INTEGER NOT NULL,
    is_set_aside   INTEGER NOT NULL DEFAULT 0,
    set_aside_at   INTEGER NOT NULL DEFAULT 0,   -- or counted again
    time           TEXT NOT NULL DEFAULT '',     -- of day, as its computer had it
    is_misdated    INTEGER NOT NULL DEFAULT 0,   -- its computer's date was before that of the list
    asked          INTEGER NOT NULL DEFAULT 0    -- a hash of its words and their places
) STRICT;
CREATE INDEX sitting_of_player ON sitting (player, list);
CREATE INDEX sitting_of_list ON sitting (list, asked);

-- A sitting that was begun on a computer that knew of another, where their dates would not say so.
CREATE TABLE follows (
    sitting INTEGER NOT NULL,
    earlier INTEGER NOT NULL,
    PRIMARY KEY (sitting, earlier)
) STRICT, WITHOUT ROWID;

-- A sitting has a row for each word from its start, so later edits of the list do not touch it.
CREATE TABLE answer (
    sitting      INTEGER NOT NULL REFERENCES sitting ON DELETE CASCADE,
    place        INTEGER NOT NULL,
    word         TEXT NOT NULL,
    word_key     TEXT NOT NULL,
    written      TEXT,                           -- if the list had it with brackets
    clue         TEXT NOT NULL,
    typed        TEXT,                           -- NULL until it is answered, and empty for a pass
    is_right     INTEGER NOT NULL DEFAULT 0,
    answered_at  INTEGER NOT NULL DEFAULT 0,
    overruled    INTEGER,                        -- the teacher's verdict, if there is one
    overruled_at INTEGER NOT NULL DEFAULT 0,
    sheet        INTEGER NOT NULL DEFAULT 0,     -- with the line, where the word was read: see sheets.rs
    line         TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (sitting, place)
) STRICT, WITHOUT ROWID;

-- What a person has made of one word of one sheet: see sheets.rs. Taking it back is another correction.
CREATE TABLE correction (
    sheet      INTEGER NOT NULL,
    line       TEXT NOT NULL,
    word       TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (sheet, line)
) STRICT, WITHOUT ROWID;

-- A spelling that the teacher counts as right for one word of one sheet, whenever it was typed.
CREATE TABLE accepted (
    sheet       INTEGER NOT NULL,
    line        TEXT NOT NULL,
    typed       TEXT NOT NULL,
    is_accepted INTEGER NOT NULL,                -- false once it is taken back
    changed_at  INTEGER NOT NULL,
    PRIMARY KEY (sheet, line, typed)
) STRICT, WITHOUT ROWID;

-- Whose a sitting really is. It outlasts an erased sitting, which an older copy has under another name.
CREATE TABLE given (
    sitting  INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL REFERENCES player,
    given_at INTEGER NOT NULL
) STRICT;

-- A test that the teacher has opened for one day, on this computer. It is never merged.
CREATE TABLE opened (
    list INTEGER NOT NULL REFERENCES list,
    part TEXT NOT NULL,
    day  TEXT NOT NULL,
    PRIMARY KEY (list, part)
) STRICT, WITHOUT ROWID;
