//! How each pupil stands with one list: their practice, and their tests.

use chrono::NaiveDate;

use crate::modes::own_list::Selection;
use crate::rules::Entry;
use crate::store::progress::{Knowledge, Progress};
use crate::store::{Answer, List, Player, Sitting, Store};

pub struct Class {
    pub words: Selection,
    /// The named players, in alphabetical order.
    pub pupils: Vec<Pupil>,
    pub today: NaiveDate,
}

pub struct Pupil {
    pub name: String,
    pub progress: Progress,
    /// Those that count, the oldest first.
    pub sittings: Vec<Sitting>,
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

    fn of(player: Option<&Player>, list: &List, words: &Selection, store: &mut Store) -> Self {
        let mut sittings = store.sittings_of_list(player, list);
        let part = words.part();
        // A report on the whole list takes in the tests of its categories too.
        sittings.retain(|sitting| {
            !sitting.is_set_aside
                && (sitting.part == part || part.is_empty() && !sitting.part.contains("--"))
        });
        Self {
            name: player.map_or("", Player::name).into(),
            progress: store.progress_of(player, &words.entries),
            sittings,
        }
    }

    pub fn first_attempts(&self) -> impl Iterator<Item = &Sitting> {
        self.sittings
            .iter()
            .filter(|sitting| sitting.gives_the_mark())
    }

    pub fn answer_for(&self, word: &str) -> Option<&Answer> {
        self.first_attempts()
            .find_map(|sitting| sitting.answer_for(word))
    }

    /// A test says more than play does.
    fn has_trouble_with(&self, word: &str) -> bool {
        match self.answer_for(word) {
            Some(answer) => !answer.is_right(),
            None => self.progress.of_word(word).knowledge() == Knowledge::Learning,
        }
    }
}
