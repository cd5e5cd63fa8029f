//! How each pupil stands with one list: their practice, and their tests.

use std::collections::HashSet;

use chrono::NaiveDate;

use crate::modes::own_list::Selection;
use crate::rules::Entry;
use crate::store::progress::{Knowledge, Progress};
use crate::store::{Answer, List, Player, Sitting, Store, TestId};

pub struct Class {
    pub words: Selection,
    /// The named players, in alphabetical order.
    pub pupils: Vec<Pupil>,
    pub today: NaiveDate,
}

pub struct Pupil {
    pub name: String,
    pub progress: Progress,
    /// These are the sittings that count, oldest first.
    pub sittings: Vec<Sitting>,
    /// Those of this list from before it lost or gained a word, which are of another test.
    pub outdated: Vec<Sitting>,
}

pub struct HardWord<'a> {
    pub word: &'a str,
    /// How many pupils have trouble with it.
    pub pupils: usize,
    /// Each once.
    pub misspellings: Vec<String>,
}

impl Class {
    pub fn of(list: &List, words: Selection, store: &mut Store, today: NaiveDate) -> Self {
        let mut pupils = Vec::new();
        for player in store.roster().players() {
            pupils.push(Pupil::of(Some(&player), list, &words, store));
        }
        Self {
            words,
            pupils,
            today,
        }
    }

    /// Each with the name of its pupil.
    pub fn sittings(&self) -> impl Iterator<Item = (String, &Sitting)> {
        self.pupils.iter().flat_map(|pupil| {
            pupil
                .all_sittings()
                .map(|sitting| (pupil.name.clone(), sitting))
        })
    }

    /// One sitting of each test that anyone has taken, in the order that they were first taken.
    pub fn tests(&self) -> Vec<&Sitting> {
        let mut sittings = Vec::from_iter(self.pupils.iter().flat_map(Pupil::all_sittings));
        sittings.sort_by_key(|sitting| sitting.begun_at);
        let mut seen = HashSet::new();
        sittings.retain(|sitting| seen.insert(sitting.test));
        sittings
    }

    /// The hardest first. A word that troubles nobody is left out.
    pub fn hard_words(&self) -> Vec<HardWord<'_>> {
        let mut hard = Vec::new();
        for Entry { text: word, .. } in &self.words.entries {
            let mut misspellings = Vec::new();
            for pupil in &self.pupils {
                misspellings.extend(pupil.progress.of_word(word).misspellings.clone());
            }
            misspellings.sort();
            misspellings.dedup();
            let pupils = self
                .pupils
                .iter()
                .filter(|pupil| pupil.has_trouble_with(word))
                .count();
            if pupils > 0 {
                hard.push(HardWord {
                    word,
                    pupils,
                    misspellings,
                });
            }
        }
        hard.sort_by_key(|each| std::cmp::Reverse(each.pupils));
        hard
    }
}

impl Pupil {
    /// The unnamed player has a name only among named ones.
    pub fn playing(list: &List, words: &Selection, store: &mut Store) -> Self {
        let pupil = Self::of(store.player().cloned().as_ref(), list, words, store);
        Self {
            name: store.name_for_reports().unwrap_or_default(),
            ..pupil
        }
    }

    pub fn of(player: Option<&Player>, list: &List, words: &Selection, store: &mut Store) -> Self {
        let tests = match words.category {
            Some(_) => vec![(TestId::of_entries(&words.entries), String::new())],
            None => list.tests(),
        };
        let (mut sittings, mut outdated) = (Vec::new(), Vec::new());
        for mut sitting in store.sittings_about(player, Some(list.id), &words.entries) {
            match tests.iter().find(|(test, _)| *test == sitting.test) {
                _ if sitting.is_set_aside => {}
                Some((_, category)) => {
                    sitting.part.clone_from(category);
                    sittings.push(sitting);
                }
                None if list.id == sitting.list && words.takes_in(&sitting.part) => {
                    outdated.push(sitting)
                }
                None => {}
            }
        }
        Self {
            name: player.map_or("", Player::name).into(),
            progress: store.progress_of(player, &words.entries),
            sittings,
            outdated,
        }
    }

    pub fn all_sittings(&self) -> impl Iterator<Item = &Sitting> + Clone {
        self.sittings.iter().chain(&self.outdated)
    }

    pub fn first_attempts(&self) -> impl Iterator<Item = &Sitting> {
        self.all_sittings()
            .filter(|sitting| sitting.gives_the_mark())
    }

    pub fn answer_for(&self, word: &str) -> Option<&Answer> {
        self.first_attempts()
            .find_map(|sitting| sitting.answer_for(word))
    }

    /// Returns the pupil's answers for a word, from every attempt.
    pub fn answers_for(&self, word: &str) -> impl Iterator<Item = &Answer> {
        self.all_sittings()
            .filter_map(|sitting| sitting.answer_for(word))
    }

    /// Says whether the pupil has had this word, in play or in a test.
    pub fn has_met(&self, word: &str) -> bool {
        self.progress.of_word(word).rounds > 0 || self.answer_for(word).is_some()
    }

    /// A test says more than play does.
    fn has_trouble_with(&self, word: &str) -> bool {
        match self.answer_for(word) {
            Some(answer) => !answer.is_right(),
            None => self.progress.of_word(word).knowledge() == Knowledge::Learning,
        }
    }
}
