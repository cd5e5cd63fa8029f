-- Takes in the database that is attached as `copy`. Of two changes to one thing the later wins, and
-- a tie goes by the values, so neither the order of merges nor a repeated one can matter. Namesakes
-- are brought together only when they are read: see roster.rs.

INSERT INTO player SELECT * FROM copy.player WHERE true ON CONFLICT DO NOTHING;
UPDATE player AS ours SET joined_to = theirs.joined_to, joined_at = theirs.joined_at
    FROM copy.player AS theirs WHERE theirs.id = ours.id
    AND (theirs.joined_at, coalesce(theirs.joined_to, 0)) > (ours.joined_at, coalesce(ours.joined_to, 0));
UPDATE player AS ours SET is_removed = theirs.is_removed, removed_at = theirs.removed_at
    FROM copy.player AS theirs WHERE theirs.id = ours.id
    AND (theirs.removed_at, theirs.is_removed) > (ours.removed_at, ours.is_removed);
UPDATE player SET is_erased = true WHERE id != 0 AND id IN (SELECT id FROM copy.player WHERE is_erased);

INSERT INTO name SELECT * FROM copy.name WHERE true
    ON CONFLICT DO UPDATE SET given_at = max(given_at, excluded.given_at);

-- Who was last playing, and whether anyone can see its screen, is this computer's own business.
INSERT INTO setting SELECT * FROM copy.setting WHERE name NOT IN ('chosen', 'played-on-screen')
    ON CONFLICT DO UPDATE SET value = excluded.value, changed_at = excluded.changed_at
    WHERE (excluded.changed_at, excluded.value) > (changed_at, value);

INSERT INTO deck SELECT * FROM copy.deck WHERE true ON CONFLICT DO NOTHING;

INSERT INTO list SELECT * FROM copy.list WHERE true
    ON CONFLICT DO UPDATE SET day = min(day, excluded.day), words = coalesce(words, excluded.words);

REPLACE INTO edit SELECT theirs.* FROM copy.edit AS theirs LEFT JOIN main.edit AS ours USING (list, key)
    WHERE ours.key IS NULL OR theirs.changed_at > ours.changed_at;

-- A round without a move is not worth carrying. One that was finished twice keeps its first result.
REPLACE INTO round SELECT theirs.* FROM copy.round AS theirs LEFT JOIN main.round AS ours USING (id)
    WHERE CASE
        WHEN theirs.day IS NOT NULL THEN ours.day IS NULL OR theirs.changed_at < ours.changed_at
        ELSE theirs.moves != '' AND ours.day IS NULL AND theirs.changed_at > coalesce(ours.changed_at, -1)
    END;

UPDATE round SET is_in_record = false WHERE id IN (SELECT id FROM copy.round WHERE NOT is_in_record);

INSERT INTO sitting SELECT * FROM copy.sitting WHERE true
    ON CONFLICT DO UPDATE SET is_set_aside = excluded.is_set_aside, set_aside_at = excluded.set_aside_at
    WHERE (excluded.set_aside_at, excluded.is_set_aside) > (set_aside_at, is_set_aside);

INSERT INTO follows SELECT * FROM copy.follows WHERE true ON CONFLICT DO NOTHING;

-- A pupil's first answer stands, and the teacher's last verdict.
INSERT INTO answer SELECT * FROM copy.answer WHERE true
    ON CONFLICT DO UPDATE SET typed = excluded.typed, is_right = excluded.is_right, answered_at = excluded.answered_at,
        word = excluded.word, word_key = excluded.word_key
    WHERE excluded.typed IS NOT NULL AND (typed IS NULL OR (excluded.answered_at, excluded.typed) < (answered_at, typed));
UPDATE answer AS ours SET overruled = theirs.overruled, overruled_at = theirs.overruled_at
    FROM copy.answer AS theirs WHERE theirs.sitting = ours.sitting AND theirs.place = ours.place
    AND theirs.overruled_at > ours.overruled_at;

INSERT INTO correction SELECT * FROM copy.correction WHERE true
    ON CONFLICT DO UPDATE SET word = excluded.word, changed_at = excluded.changed_at
    WHERE (excluded.changed_at, excluded.word) > (changed_at, word);

INSERT INTO accepted SELECT * FROM copy.accepted WHERE true
    ON CONFLICT DO UPDATE SET is_accepted = excluded.is_accepted, changed_at = excluded.changed_at
    WHERE (excluded.changed_at, excluded.is_accepted) > (changed_at, is_accepted);

INSERT INTO given SELECT * FROM copy.given WHERE true
    ON CONFLICT DO UPDATE SET player = excluded.player, given_at = excluded.given_at
    WHERE (excluded.given_at, excluded.player) > (given_at, player);
UPDATE sitting SET player = given.player FROM given WHERE given.sitting = sitting.id;
