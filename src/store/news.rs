//! What a merge has changed, found by comparing what the reports show before it and after it.

use std::collections::{HashMap, HashSet};

use super::connection::rows;
use super::database::Store;
use super::ids::{ListId, Moment, RoundId, SittingId};
use super::list::ADDED;
use super::lists::ListName;
use super::name::key;
use super::roster::{Player, Roster};
use super::sheets::{self, Corrections};
use super::sitting::Sitting;

pub(super) struct Contents {
    roster: Roster,
    /// Only the lists that are on the menu are compared.
    lists: Vec<ListName>,
    /// Each edit of a list, by when it was made.
    edits: HashSet<(ListId, Moment)>,
    corrections: Corrections,
    rounds: HashSet<RoundId>,
    /// Each with the name of its pupil.
    sittings: HashMap<SittingId, (String, Sitting)>,
}

/// Pupils and lists are given by name. A pair is what something was, and what it is now.
#[derive(Default)]
pub struct News {
    pub new_pupils: Vec<String>,
    pub back: Vec<String>,
    pub renamed: Vec<(String, String)>,
    pub removed: Vec<String>,
    pub erased: Vec<String>,
    pub new_lists: Vec<String>,
    pub changed_lists: Vec<String>,
    pub removed_lists: Vec<String>,
    pub corrected: Vec<(String, String)>,
    pub rounds: usize,
    /// Each with the name of its pupil.
    pub tests: Vec<(String, Sitting)>,
    pub changed_marks: usize,
}

impl Contents {
    pub fn of(store: &mut Store) -> Self {
        let (roster, mut sittings) = (store.roster(), HashMap::new());
        for pupil in roster.all.iter().map(Some).chain([None]) {
            for sitting in store.sittings_of(pupil) {
                sittings.insert(sitting.id, (pupil.map_or("", Player::name).into(), sitting));
            }
        }
        let edits = store.read(|db| {
            rows(db, "SELECT list, changed_at FROM edit", [], |row| {
                row.try_into()
            })
        });
        let rounds = store.read(|db| {
            rows(
                db,
                "SELECT id FROM round WHERE day IS NOT NULL",
                [],
                |row| row.get(0),
            )
        });
        Self {
            roster,
            lists: store.lists_on_the_menu(),
            edits: edits.into_iter().collect(),
            corrections: store.read(sheets::corrections),
            rounds: rounds.into_iter().collect(),
            sittings,
        }
    }

    pub fn news_since(&self, before: &Self) -> News {
        let mut news = News {
            rounds: self.rounds.difference(&before.rounds).count(),
            ..News::default()
        };
        self.add_pupils(before, &mut news);
        self.add_lists(before, &mut news);
        self.add_marks(before, &mut news);
        news
    }

    fn add_pupils(&self, before: &Self, news: &mut News) {
        for pupil in self.roster.players() {
            // A name that was parted from another had no place of its own before.
            let old = before
                .roster
                .all
                .iter()
                .filter(|old| old.own.iter().any(|row| pupil.has_row(row.id)));
            match old.map(Player::is_removed).min() {
                None => news.new_pupils.push(pupil.name().into()),
                Some(true) => news.back.push(pupil.name().into()),
                Some(false) => {}
            }
        }
        for old in &before.roster.all {
            let name = old.name().to_owned();
            match old.own.iter().find_map(|row| self.roster.with_id(row.id)) {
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
        let edited: HashSet<ListId> = self
            .edits
            .difference(&before.edits)
            .map(|(list, _)| *list)
            .collect();
        for list in &self.lists {
            let name = list.choices.name.clone();
            match before.lists.iter().find(|old| old.id == list.id) {
                None => news.new_lists.push(name),
                Some(old) if old.choices.name != name || edited.contains(&list.id) => {
                    news.changed_lists.push(name)
                }
                Some(_) => {}
            }
        }
        let gone = before
            .lists
            .iter()
            .filter(|old| self.lists.iter().all(|list| list.id != old.id));
        news.removed_lists
            .extend(gone.map(|old| old.choices.name.clone()));
        for (place, word) in &self.corrections {
            let old = before.corrections.get(place).unwrap_or(&place.line);
            if old != word && !old.starts_with(ADDED) {
                news.corrected.push((old.trim_end().into(), word.clone()));
            }
        }
        news.corrected.sort();
        news.corrected.dedup();
    }

    fn add_marks(&self, before: &Self, news: &mut News) {
        let as_shown = |sitting: &Sitting| {
            let verdicts = Vec::from_iter(
                sitting
                    .answers
                    .iter()
                    .map(|answer| (answer.typed.clone(), answer.is_right())),
            );
            (verdicts, sitting.attempt, sitting.is_set_aside)
        };
        for (id, (pupil, sitting)) in &self.sittings {
            let Some((old_pupil, old)) = before.sittings.get(id) else {
                news.tests.push((pupil.clone(), sitting.clone()));
                continue;
            };
            let has_moved = key(old_pupil) != key(pupil)
                && !news.renamed.contains(&(old_pupil.clone(), pupil.clone()));
            news.changed_marks += usize::from(has_moved || as_shown(old) != as_shown(sitting));
        }
        news.tests.sort_by_key(|(_, sitting)| sitting.begun_at);
        // A mark goes if it was given to a pupil who was then erased.
        let gone = before
            .sittings
            .iter()
            .filter(|(id, _)| !self.sittings.contains_key(id));
        news.changed_marks += gone
            .filter(|(_, (pupil, _))| !news.erased.contains(pupil))
            .count();
    }
}
