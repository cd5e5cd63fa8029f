//! The queries for sittings and their answers. Each change says whether it was saved.

use rusqlite::{Connection, Result, Row, params};

use super::connection::rows;
use super::database::Store;
use super::list::List;
use super::roster::Player;
use super::sitting::{Answer, Sitting};
use super::values::{Id, Moment, among, day, optional_text, text};
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::text::identity;

impl Store {
    /// Of one list or of them all, the oldest first.
    pub fn sittings_of(&mut self, player: Option<&Player>, list: Option<&List>) -> Vec<Sitting> {
        let lists = list.map_or("IS NOT NULL".into(), |list| {
            format!("IN {}", among(&list.ids))
        });
        let query = format!(
            "SELECT * FROM sitting WHERE player IN {} AND list {lists} ORDER BY begun_at, id",
            among(&Player::ids_of(player))
        );
        self.read(|db| rows(db, &query, [], |row| read(db, row)))
    }

    /// With every answer so far, so that one which could not be saved before is not lost.
    pub fn save_sitting(&mut self, sitting: &Sitting) -> bool {
        let player = self.player_id();
        self.write(|db, now| {
            insert(db, player, sitting, now)?;
            for (place, answer) in sitting.answers.iter().enumerate() {
                if answer.typed.is_some() {
                    give_answer(db, sitting.id, place, answer, now)?;
                }
            }
            Ok(())
        })
    }
}

/// With a row for each word, unless the sitting is there already.
pub fn insert(db: &Connection, player: Id, sitting: &Sitting, now: Moment) -> Result<()> {
    let added = db.execute(
        "INSERT OR IGNORE INTO sitting (id, player, list, part, day, begun_at, bank, capitals_count)
         VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?)",
        params![sitting.id, player, sitting.list, sitting.part, sitting.day.to_string(), now, sitting.language.code(), sitting.capitals_count],
    )?;
    if added > 0 {
        let mut insert = db.prepare(
            "INSERT INTO answer (sitting, place, word, word_key, clue) VALUES (?, ?, ?, ?, ?)",
        )?;
        for (place, Answer { entry, .. }) in (0_i64..).zip(&sitting.answers) {
            insert.execute(params![
                sitting.id,
                place,
                entry.text,
                identity(&entry.text),
                entry.clue
            ])?;
        }
    }
    Ok(())
}

/// The first answer stands.
pub fn give_answer(
    db: &Connection,
    sitting: Id,
    place: usize,
    answer: &Answer,
    now: Moment,
) -> Result<()> {
    db.execute(
        "UPDATE answer SET typed = ?, is_right = ?, answered_at = ? WHERE sitting = ? AND place = ? AND typed IS NULL",
        params![answer.typed, answer.was_marked_right, now, sitting, place as i64],
    )?;
    Ok(())
}

fn read(db: &Connection, row: &Row<'_>) -> Result<Sitting> {
    let id = row.get("id")?;
    let answers = rows(
        db,
        "SELECT * FROM answer WHERE sitting = ? ORDER BY place",
        [id],
        |row| {
            Ok(Answer {
                entry: Entry {
                    clue: text(row, "clue")?,
                    ..Entry::bare(&text(row, "word")?)
                },
                typed: optional_text(row, "typed")?,
                was_marked_right: row.get("is_right")?,
                overruled: row.get("overruled")?,
            })
        },
    )?;
    Ok(Sitting {
        id,
        list: row.get("list")?,
        part: text(row, "part")?,
        day: day(row)?,
        language: Language::coded(&text(row, "bank")?).unwrap_or(Language::english()),
        capitals_count: row.get("capitals_count")?,
        is_set_aside: row.get("is_set_aside")?,
        answers,
    })
}
