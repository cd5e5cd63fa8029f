//! The player's own list: each entry once, in order of need, and then just those that were missed.

use std::collections::HashSet;
use std::rc::Rc;

use super::mode::Mode;
use super::picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use super::{classic, friend};
use crate::failure::Failure;
use crate::language::{counted, listed};
use crate::lists::{self, List};
use crate::rules::text::{clean, identity};
use crate::rules::{Entry, Round, Settings};
use crate::store::progress::{Attempt, Progress};
use crate::store::{ListFile, SavedRound};
use crate::ui::{Exit, Note, Tone, interruptible};
use crate::words::deck::{Card, Deck};
use crate::words::{filter, fingerprint};

/// It needs a `ListFile` as well as a request, so it is started by `open` or `setup`.
pub const MODE: Mode = Mode {
    names: &["list"],
    title: "Your own words",
    describe: |kept| {
        let (source, _, place) = read_sequel(kept)?;
        Some(format!("{}, {}", source.name(), clean(place)))
    },
    resume,
    ..classic::MODE
};

/// The list's source, the length of the history when it was begun, and the round's place in it.
fn read_sequel(kept: &SavedRound) -> Option<(ListFile, usize, &str)> {
    let [source @ .., since, place] = &kept.sequel[..] else {
        return None;
    };
    Some((ListFile::parse(source)?, since.parse().ok()?, place))
}

pub fn load(source: &ListFile) -> Result<List, Failure> {
    let ListFile { path, column, .. } = source.clone();
    Ok(interruptible(move || {
        lists::load(&path, column.as_deref())
    })??)
}

/// Straight from the command line, with no preview to tell what was read.
pub fn open(
    source: ListFile,
    settings: Settings,
    context: &mut Context,
) -> Result<GameSetup, Exit> {
    let list = load(&source)?;
    let mut notes = vec![Tone::Plain.note(list.summary())];
    let remarks = list.remarks_with_advice().into_iter();
    notes.extend(remarks.map(|remark| Tone::Warning.note(remark)));
    let words = counted(list.entries.len(), "word");
    let brief = Tone::Plain.note(match (list.skipped, notes.len()) {
        (0, 1) => format!("{words}."),
        (0, _) => format!("{words}. To check them: snowman words FILE"),
        (skipped, _) => format!("{words}, {skipped} skipped. See: snowman words FILE"),
    });
    let setup = setup(list, source, settings, context)?;
    context.ui.say_if_room(notes, brief);
    Ok(setup)
}

pub fn setup(
    list: List,
    source: ListFile,
    settings: Settings,
    context: &mut Context,
) -> Result<GameSetup, Exit> {
    let practice = Practice::new(list, source, settings, context)?;
    context.store.remember_list(&practice.source);
    Ok(GameSetup::new(None, practice))
}

fn resume(kept: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let Some((source, since, _)) = read_sequel(&kept) else {
        return classic::resume(kept, context);
    };
    let (name, settings) = (source.name(), kept.round.settings());
    let list = source.path.is_file().then(|| load(&source));
    let Some(Ok(mut practice)) = list.map(|list| Practice::new(list?, source, settings, context))
    else {
        let news = "has gone or cannot be read, so this is the last word from it.";
        context
            .ui
            .say(Tone::Advice.note(format!("The list \"{name}\" {news}")));
        return classic::resume(kept, context);
    };
    practice.since = since;
    practice.take_up(&kept, context);
    Ok(GameSetup::new(Some(practice.present(kept.round)), practice))
}

struct Practice {
    source: ListFile,
    entries: Rc<[Entry]>,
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
        source: ListFile,
        settings: Settings,
        context: &mut Context,
    ) -> Result<Self, Failure> {
        let mut practice = Self {
            // A teacher wants every word practiced, so here difficulty does not thin them out.
            entries: filter::in_category(list, source.category.as_deref())?.into(),
            settings: settings.with_clue(source.shows_clues),
            source,
            progress: context.store.progress(friend::counts_for_player),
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
    fn take_up(&mut self, kept: &SavedRound, context: &mut Context) {
        let rounds = context.store.finished().iter().skip(self.since);
        let rounds = rounds.filter(|round| round.tag == kept.tag);
        let played: HashSet<String> = rounds.map(|round| identity(&round.word)).collect();
        let word = identity(&kept.round.entry().text);
        let (mut done, mut current, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        for card in self.cards() {
            match identity(self.word(&card)) {
                other if other == word => current.push(card),
                other if played.contains(&other) => done.push(card),
                _ => waiting.push(card),
            }
        }
        let was_missed =
            |card: &Card| self.progress.of_word(self.word(card)).rounds.last() == Some(&false);
        self.missed = done.iter().copied().filter(was_missed).collect();
        // Its word has come up before, so the round is one of a second try at those that were missed.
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
        let mut deal = CurrentRound::new(round, MODE.names[0], classic::MODE.title);
        deal.heading.progress = format!("word {} of {total}", dealt.max(1));
        let place = vec![self.since.to_string(), deal.heading.progress.clone()];
        deal.saved.sequel = [self.source.fields(), place].concat();
        deal.list = Rc::clone(&self.entries);
        deal
    }

    fn summary(&self, occasion: &str) -> Note {
        let known = self.progress.count_known(&self.entries);
        let names = Vec::from_iter(self.missed.iter().map(|card| self.word(card).into()));
        let missed = match names.len() {
            0 => "no words".into(),
            count => format!("{}: {}", counted(count, "word"), listed(&names)),
        };
        let total = counted(self.entries.len(), "word");
        Tone::Advice.note(format!(
            "{occasion} You missed {missed}. You know {known} of {total}."
        ))
    }
}

impl WordPicker for Practice {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        if self.deck.progress().0 == self.deck.progress().1 {
            self.start_over(context);
        }
        let card = *self.in_play.insert(self.deck.deal(&mut context.rng));
        Ok(self.present(Round::new(self.entries[card.number].clone(), self.settings)))
    }

    fn finish(&mut self, played: &SavedRound, _: &mut Context) -> Ending {
        self.progress.count(Attempt::of(&played.round));
        let card = self.in_play.take();
        self.missed.retain(|&missed| Some(missed) != card);
        self.missed
            .extend(card.filter(|_| !played.round.is_clean()));
        let (dealt, total) = self.deck.progress();
        let mut ending = Ending::default();
        match dealt < total {
            true => ending.farewell.push(self.summary("Practice is over.")),
            false => ending
                .notes
                .push(self.summary("That is the end of the list.")),
        }
        ending.next = Some(match self.missed.len() {
            _ if dealt < total => format!("word {} of {total}", dealt + 1),
            0 => "the whole list".into(),
            1 => "the word you missed".into(),
            count => format!("the {count} words you missed"),
        });
        ending
    }
}
