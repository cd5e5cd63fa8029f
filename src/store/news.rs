//! What a merge has changed, found by comparing what the database held before with what it holds now.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, Result};

use super::connection::rows;
use super::ids::{ListId, RoundId, SittingId};
use super::lists::{self, ListName};
use super::name::key;
use super::roster::{Player, Roster};
use super::rulings::IS_ACCEPTED;
use super::values::text;

#[derive(Default)]
pub(super) struct Contents {
    roster: Roster,
    lists: Vec<ListName>,
    /// Under each list and each word as it was read, the word that a person made of it.
    corrections: BTreeMap<(ListId, String), String>,
    rounds: HashSet<RoundId>,
    /// Of each sitting, how many were answered and how many are right, or -1 if it is set aside.
    marks: HashMap<SittingId, (i64, i64)>,
}

/// Pupils and lists are given by name. A pair is what something was, and what it is now.
#[derive(Default)]
pub struct News {
    pub new_pupils: Vec<String>,
    pub renamed: Vec<(String, String)>,
    pub removed: Vec<String>,
    pub erased: Vec<String>,
    pub new_lists: Vec<String>,
    pub removed_lists: Vec<String>,
    pub corrected: Vec<(String, String)>,
    pub rounds: usize,
    pub tests: usize,
    pub changed_marks: usize,
}

impl Contents {
    pub fn of(db: &Connection) -> Result<Self> {
        let corrections =
            "SELECT * FROM edit WHERE word IS NOT NULL AND key NOT GLOB char(9) || '*'";
        let corrections = rows(db, corrections, [], |row| {
            Ok(((row.get("list")?, text(row, "key")?), text(row, "word")?))
        })?;
        let marks = format!(
            "SELECT id, count(typed), iif(is_set_aside, -1, sum(coalesce(overruled, is_right OR {IS_ACCEPTED})))
             FROM sitting JOIN answer ON answer.sitting = id GROUP BY id");
        let marks = rows(db, &marks, [], |row| {
            Ok((row.get(0)?, (row.get(1)?, row.get(2)?)))
        })?;
        let rounds = rows(
            db,
            "SELECT id FROM round WHERE day IS NOT NULL",
            [],
            |row| row.get(0),
        )?;
        Ok(Self {
            roster: Roster::read(db)?,
            lists: lists::names(db)?,
            corrections: corrections.into_iter().collect(),
            rounds: rounds.into_iter().collect(),
            marks: marks.into_iter().collect(),
        })
    }

    pub fn news_since(&self, before: &Self) -> News {
        let mut news = News {
            rounds: self.rounds.difference(&before.rounds).count(),
            ..News::default()
        };
        self.add_pupils(before, &mut news);
        self.add_lists(before, &mut news);
        for (sitting, mark) in &self.marks {
            match before.marks.get(sitting) {
                None => news.tests += 1,
                Some(old) => news.changed_marks += usize::from(old != mark),
            }
        }
        news
    }

    fn add_pupils(&self, before: &Self, news: &mut News) {
        let in_roster = |roster: &Roster, pupil: &Player| {
            pupil.rows().find_map(|row| roster.with_id(row.id).cloned())
        };
        for pupil in self.roster.players() {
            if in_roster(&before.roster, &pupil).is_none() {
                news.new_pupils.push(pupil.name().into());
            }
        }
        for old in &before.roster.all {
            let name = old.name().to_owned();
            match in_roster(&self.roster, old) {
                None => news.erased.push(name),
                Some(now) if now.is_removed() && !old.is_removed() => news.removed.push(name),
                Some(now) if key(now.name()) != key(&name) => {
                    news.renamed.push((name, now.name().into()))
                }
                Some(_) => {}
            }
        }
    }

    fn add_lists(&self, before: &Self, news: &mut News) {
        for list in &self.lists {
            let old = before
                .lists
                .iter()
                .find(|old| old.ids.iter().any(|id| list.ids.contains(id)));
            match (old, list.is_removed) {
                (None, false) => news.new_lists.push(list.choices.name.clone()),
                (Some(old), true) if !old.is_removed => {
                    news.removed_lists.push(list.choices.name.clone())
                }
                _ => {}
            }
        }
        for (place @ (_, as_read), word) in &self.corrections {
            let old = before.corrections.get(place).unwrap_or(as_read);
            if old != word {
                news.corrected.push((old.clone(), word.clone()));
            }
        }
    }
}
