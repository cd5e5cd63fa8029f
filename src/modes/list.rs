//! The player's own list: each entry once, in order of need, and then just those that were missed.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use super::classic;
use super::context::Context;
use super::mode::Mode;
use super::own_list::{self, Selection};
use super::picker::{Ending, GameSetup, WordPicker};
use super::play::Play;
use crate::language::{listed, tr, trn};
use crate::rules::text::identity;
use crate::rules::{Entry, Round, Settings};
use crate::store::progress::Progress;
use crate::store::{
    Finished, List, ListPlace, ModeKind, Moment, SavedMode, SavedRound, Source, Store,
};
use crate::ui::{Exit, Note, Tone};
use crate::words::deck::{Card, Deck};

pub const MODE: Mode = Mode {
    kind: ModeKind::List,
    title: || tr!("Your own words"),
    about: String::new,
    menu: None,
    argument: None,
    // A `Request` cannot name a list, so a game with a list is started by `setup` instead.
    start: classic::start,
    describe: |saved| {
        let list = saved.source.list.as_ref()?;
        Some(format!("{}, {}", list.name, place_in_words(list)))
    },
    resume,
};

fn place_in_words(ListPlace { number, total, .. }: &ListPlace) -> String {
    tr!("word {number} of {total}", number, total)
}

pub fn setup(words: Selection, settings: Settings, context: &mut Context) -> GameSetup {
    // A list that is begun afresh no longer waits to be continued from between two words.
    let list_of = |saved: &SavedRound| Some(saved.source.list.as_ref()?.id);
    context
        .store
        .forget_untouched(|saved| list_of(saved) == Some(words.list));
    GameSetup::new(None, Practice::new(words, settings, &mut context.store))
}

fn resume(saved: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let Some(place) = &saved.source.list else {
        return classic::resume(saved, context);
    };
    let category = saved.source.category.as_deref();
    let words =
        list_of(place, &mut context.store).and_then(|list| Selection::of(list, category).ok());
    let Some(words) = words else {
        let news = tr!(
            "The list \"{name}\" has gone or cannot be read, so this is the last word from it.",
            name = place.name
        );
        context.ui.say(Tone::Advice.note(news));
        return classic::resume(saved, context);
    };
    let mut practice = Practice::new(words, saved.round.settings(), &mut context.store);
    practice.since = place.since;
    practice.take_up(&saved, context);
    Ok(GameSetup::new(Some(practice.present(saved)), practice))
}

/// Returns the list as it was when the round was played, even if another category has been chosen
/// since.
fn list_of(place: &ListPlace, store: &mut Store) -> Option<List> {
    let mut list = store.list(place.id)?;
    list.choices.category = None;
    if !place.reading.is_empty() {
        let path = store.file_of(place.id)?;
        let mut file = own_list::read(
            &path,
            &place.reading.over(&list.choices.reading),
            list.language(),
        )
        .ok()?;
        list.read_with(&place.reading, &mut file);
    }
    Some(list)
}

struct Practice {
    /// The list's entries are moved to `entries`, where the review can share them.
    list: Selection,
    entries: Rc<Vec<Entry>>,
    settings: Settings,
    progress: Progress,
    deck: Deck,
    /// This time through the list began at this moment.
    since: Moment,
    /// This is the card of the round that is being played, until that round ends.
    in_play: Option<Card>,
    /// These cards were missed this time through, and have not been won cleanly since.
    missed: Vec<Card>,
}

impl Practice {
    /// A teacher wants every word practiced, so here difficulty does not thin them out.
    fn new(mut list: Selection, settings: Settings, store: &mut Store) -> Self {
        let mut practice = Self {
            progress: store.progress(&list.entries),
            entries: std::mem::take(&mut list.entries).into(),
            list,
            settings: Settings {
                is_vocabulary: true,
                ..settings
            },
            deck: Deck::in_tiers(Vec::new(), []),
            since: store.latest_moment(),
            in_play: None,
            missed: Vec::new(),
        };
        practice.deck = practice.by_need(Vec::new(), practice.cards());
        practice
    }

    fn cards(&self) -> Range<Card> {
        0..self.entries.len()
    }

    fn word(&self, card: &Card) -> &str {
        &self.entries[*card].text
    }

    fn by_need(&self, dealt: Vec<Card>, waiting: impl IntoIterator<Item = Card>) -> Deck {
        let mut tiers: [Vec<Card>; 3] = Default::default();
        for card in waiting {
            tiers[self.progress.of_word(self.word(&card)).knowledge() as usize].push(card);
        }
        Deck::in_tiers(dealt, tiers)
    }

    /// Sets the deck as it stood at a resumed round. The history tells which words have come up.
    fn take_up(&mut self, saved: &SavedRound, context: &mut Context) {
        let rounds = context.store.finished_since(self.since).into_iter();
        let rounds = rounds.filter(|round| round.mode == SavedMode::List);
        let played: HashSet<String> = rounds.map(|round| identity(&round.word)).collect();
        let word = identity(&saved.round.entry().text);
        let (mut done, mut current, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        for card in self.cards() {
            match identity(self.word(&card)) {
                other if other == word => current.push(card),
                other if played.contains(&other) => done.push(card),
                _ => waiting.push(card),
            }
        }
        let was_missed = |card: &Card| self.progress.of_word(self.word(card)).was_just_missed();
        self.missed = done.iter().copied().filter(was_missed).collect();
        // The resumed word has come up before, so the player was having a second try at the missed
        // words.
        if waiting.is_empty() && played.contains(&word) {
            (done, waiting) = (Vec::new(), self.missed.clone());
        }
        self.in_play = current.first().copied();
        self.deck = self.by_need([done, current].concat(), waiting);
    }

    fn start_over(&mut self, context: &mut Context) {
        if !self.missed.is_empty() {
            self.deck = Deck::in_tiers(self.missed.clone(), []);
        } else if context.store.reads() {
            self.since = context.store.latest_moment();
            self.deck = self.by_need(Vec::new(), self.cards());
        } else if self.deck.progress().1 < self.entries.len() {
            // `--seed` promises the same deal in every release, so missed words are not dealt
            // first.
            self.deck = Deck::in_tiers(self.cards().collect(), []);
        }
    }

    fn present(&self, saved: SavedRound) -> Play {
        let (dealt, total) = self.deck.progress();
        let list = ListPlace {
            id: self.list.list,
            name: self.list.name.clone(),
            reading: self.list.flags.clone(),
            since: self.since,
            number: dealt.max(1),
            total,
        };
        let progress = place_in_words(&list);
        let saved = saved.from(Source {
            category: self.list.category.clone(),
            list: Some(list),
        });
        let mut play = Play::new(saved, (classic::MODE.title)());
        play.heading.progress = progress;
        play.list = Rc::clone(&self.entries);
        play
    }

    fn summary(&self, occasion: String) -> Note {
        let words: Vec<String> = self
            .missed
            .iter()
            .map(|card| self.word(card).into())
            .collect();
        let missed = match words.len() {
            0 => tr!("You missed no words."),
            count => trn!(
                "You missed {count} word: {words}.",
                "You missed {count} words: {words}.",
                count,
                words = listed(&words)
            ),
        };
        let known = trn!(
            "You know {known} of {count} word.",
            "You know {known} of {count} words.",
            self.entries.len(),
            known = self.progress.count_known(&self.entries)
        );
        Tone::Advice.note([occasion, missed, known].join(" "))
    }
}

impl WordPicker for Practice {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        if self.deck.is_used_up() {
            self.start_over(context);
        }
        let card = *self.in_play.insert(self.deck.deal(&mut context.rng));
        let round = Round::new(self.entries[card].clone(), self.settings);
        Ok(self.present(SavedRound::new(round, SavedMode::List)))
    }

    fn finish(&mut self, saved: &SavedRound, context: &mut Context) -> Ending {
        self.progress.count(&Finished::of(saved, context.today()));
        let card = self.in_play.take();
        self.missed.retain(|&missed| Some(missed) != card);
        if !saved.round.is_clean() {
            self.missed.extend(card);
        }
        let (dealt, total) = self.deck.progress();
        let mut ending = Ending::default();
        if dealt < total {
            ending.can_be_continued = true;
            ending.farewell.push(self.summary(tr!("Practice is over.")));
            ending.next = Some(tr!(
                "Next is word {number} of {total}.",
                number = dealt + 1,
                total
            ));
        } else {
            ending
                .notes
                .push(self.summary(tr!("That is the end of the list.")));
            ending.next = Some(match self.missed.len() {
                0 => trn!(
                    "Next is this word again.",
                    "Next are all {count} words again.",
                    self.entries.len()
                ),
                missed => trn!(
                    "Next is the word you missed.",
                    "Next is the {count} words you missed.",
                    missed
                ),
            });
        }
        ending
    }
}
