//! The player's own list: each entry once, in order of need, and then just those that were missed.

use std::collections::HashSet;
use std::rc::Rc;

use super::classic;
use super::mode::Mode;
use super::picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use crate::failure::Failure;
use crate::import::{self, List};
use crate::language::{listed, tr, trn};
use crate::rules::text::identity;
use crate::rules::{Entry, Round, Settings};
use crate::store::progress::{Attempt, Progress};
use crate::store::{ListFile, Place, SavedMode, SavedRound, Source, Store};
use crate::ui::{Exit, Note, Tone, Ui, interruptible};
use crate::words::deck::{Card, Deck};
use crate::words::{daily, filter, fingerprint};

/// It needs a `ListFile` as well as a request, so it is started by `open` or `setup`.
pub const MODE: Mode = Mode {
    name: "list",
    title: || tr!("Your own words"),
    describe: |saved| match &saved.source {
        Source::List { file, place, .. } => {
            Some(format!("{}, {}", file.name(), place_in_words(*place)))
        }
        Source::Bank(_) => None,
    },
    resume,
    ..classic::MODE
};

fn place_in_words(Place { number, total }: Place) -> String {
    tr!("word {number} of {total}", number, total)
}

/// As the file has it, without corrections.
pub fn read(file: &ListFile) -> Result<List, Failure> {
    let file = file.clone();
    let load = move || {
        import::load(
            &file.path,
            file.column.as_deref(),
            file.clue_column.as_deref(),
        )
    };
    Ok(interruptible(load)??)
}

/// As it is played: with the columns and the corrections that were chosen in the menu.
pub fn load(file: &ListFile, store: &mut Store) -> Result<List, Failure> {
    let saved = store.saved_list(&file.path);
    // The file may have lost a chosen column since.
    let chosen = file.clone().with_columns_of(&saved);
    let list = match read(&chosen) {
        Err(Failure::Unusable(_)) if chosen != *file => read(file),
        list => list,
    };
    Ok(saved.correct(list?))
}

/// Straight from the command line, with no preview to tell what was read.
pub fn open(file: ListFile, settings: Settings, context: &mut Context) -> Result<GameSetup, Exit> {
    let list = load(&file, &mut context.store)?;
    // An unknown category is an error, and nothing is said before an error.
    if let Some(wanted) = &file.category {
        filter::find_category(&list.categories(), wanted)?;
    }
    tell_how_it_was_read(&list, context.ui.as_mut());
    setup(list, file, settings, context)
}

pub fn tell_how_it_was_read(list: &List, ui: &mut dyn Ui) {
    let mut notes = vec![Tone::Plain.note(list.summary())];
    let remarks = list.remarks_with_advice().into_iter();
    notes.extend(remarks.map(|remark| Tone::Warning.note(remark)));
    ui.say_if_room(notes, Some(Tone::Plain.note(brief_summary(list))));
}

fn brief_summary(list: &List) -> String {
    let words = list.entries.len();
    if list.skipped > 0 {
        trn!(
            "{count} word, {skipped} skipped. See: snowman words FILE",
            "{count} words, {skipped} skipped. See: snowman words FILE",
            words,
            skipped = list.skipped
        )
    } else if list.remarks.is_empty() {
        trn!("{count} word.", "{count} words.", words)
    } else {
        trn!(
            "{count} word. To check them: snowman words FILE",
            "{count} words. To check them: snowman words FILE",
            words
        )
    }
}

pub fn setup(
    list: List,
    file: ListFile,
    settings: Settings,
    context: &mut Context,
) -> Result<GameSetup, Exit> {
    let practice = Practice::new(list, file, settings, context)?;
    context.store.remember_list(&practice.file);
    context.store.forget_place_in(&practice.file.path);
    Ok(GameSetup::new(None, practice))
}

fn resume(saved: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let Source::List { file, since, .. } = saved.source.clone() else {
        return classic::resume(saved, context);
    };
    let (name, settings) = (file.name(), saved.round.settings());
    let list = file.path.is_file().then(|| load(&file, &mut context.store));
    let Some(Ok(mut practice)) = list.map(|list| Practice::new(list?, file, settings, context))
    else {
        let news = tr!(
            "The list \"{name}\" has gone or cannot be read, so this is the last word from it.",
            name
        );
        context.ui.say(Tone::Advice.note(news));
        return classic::resume(saved, context);
    };
    practice.since = since;
    practice.take_up(&saved, context);
    Ok(GameSetup::new(
        Some(practice.present(saved.round)),
        practice,
    ))
}

struct Practice {
    file: ListFile,
    entries: Rc<Vec<Entry>>,
    settings: Settings,
    progress: Progress,
    deck: Deck,
    /// The length of the history when this time through the list began.
    since: usize,
    /// The card of the round being played, until that round ends.
    in_play: Option<Card>,
    /// Missed this time through, and not found cleanly since.
    missed: Vec<Card>,
}

impl Practice {
    fn new(
        list: List,
        file: ListFile,
        settings: Settings,
        context: &mut Context,
    ) -> Result<Self, Failure> {
        let mut practice = Self {
            // A teacher wants every word practiced, so here difficulty does not thin them out.
            entries: filter::in_category(list, file.category.as_deref())?.into(),
            settings: settings.with_clue(file.shows_clues),
            file,
            progress: context.store.progress(),
            deck: Deck::in_tiers(Vec::new(), []),
            since: context.store.finished().len(),
            in_play: None,
            missed: Vec::new(),
        };
        practice.deck = practice.by_need(Vec::new(), practice.cards());
        Ok(practice)
    }

    fn cards(&self) -> Vec<Card> {
        let card = |(number, entry): (usize, &Entry)| Card {
            number,
            fingerprint: fingerprint(&entry.text),
        };
        self.entries.iter().enumerate().map(card).collect()
    }

    fn word(&self, card: &Card) -> &str {
        &self.entries[card.number].text
    }

    fn by_need(&self, dealt: Vec<Card>, waiting: Vec<Card>) -> Deck {
        let mut tiers: [Vec<Card>; 3] = Default::default();
        for card in waiting {
            tiers[self.progress.of_word(self.word(&card)).knowledge() as usize].push(card);
        }
        Deck::in_tiers(dealt, tiers)
    }

    /// Sets the deck as it stood at a resumed round. The history tells which words have come up.
    fn take_up(&mut self, saved: &SavedRound, context: &mut Context) {
        let rounds = context.store.finished().iter().skip(self.since);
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
        // Its word has come up before, so the round is one of a second try at those that were
        // missed.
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
            self.since = context.store.finished().len();
            self.deck = self.by_need(Vec::new(), self.cards());
        } else if self.deck.progress().1 < self.entries.len() {
            // `--seed` promises the same deal in every release, so need has no say in it.
            self.deck = Deck::in_tiers(self.cards(), []);
        }
    }

    fn present(&self, round: Round) -> CurrentRound {
        let (dealt, total) = self.deck.progress();
        let place = Place {
            number: dealt.max(1),
            total,
        };
        let source = Source::List {
            file: self.file.clone(),
            since: self.since,
            place,
        };
        let saved = SavedRound {
            round,
            mode: SavedMode::List,
            source,
        };
        let mut current = CurrentRound::new(saved, (classic::MODE.title)());
        current.heading.progress = place_in_words(place);
        current.list = Rc::clone(&self.entries);
        current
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
    fn next_round(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        if self.deck.progress().0 == self.deck.progress().1 {
            self.start_over(context);
        }
        let card = *self.in_play.insert(self.deck.deal(&mut context.rng));
        Ok(self.present(Round::new(self.entries[card.number].clone(), self.settings)))
    }

    fn finish(&mut self, saved: &SavedRound, _: &mut Context) -> Ending {
        self.progress
            .count(Attempt::of(&saved.round), daily::today());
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
                0 => tr!("Next is the whole list."),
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
