//! Words from the bank. It also takes over after a one-off round, such as the day's word.

use rand::seq::IndexedRandom;

use super::context::Context;
use super::mode::{Mode, Request};
use super::picker::{Ending, GameSetup, Opening, WordPicker};
use super::play::Play;
use super::share::line_to_send;
use crate::language::tr;
use crate::rules::{Difficulty, Round, Settings};
use crate::store::{Finished, ModeKind, SavedMode, SavedRound, Source};
use crate::ui::Exit;
use crate::words::Bank;
use crate::words::deck::Card;

pub const MODE: Mode = Mode {
    kind: ModeKind::Classic,
    title: || tr!("Snowman"),
    about: String::new,
    menu: None,
    argument: None,
    start,
    describe,
    resume,
};

pub fn start(request: &Request, context: &mut Context) -> Result<Opening, Exit> {
    let picker = Classic::new(request.category, request.settings, context)?;
    Ok(Opening::game(None, picker))
}

fn describe(saved: &SavedRound) -> Option<String> {
    let category = &saved.round.entry().category;
    let level = saved.round.settings().difficulty;
    Some(format!("{category}, {level}"))
}

pub fn resume(saved: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let afterward = Classic::after(&saved, context)?;
    Ok(GameSetup::new(Some(present(saved)), afterward))
}

fn present(saved: SavedRound) -> Play {
    let mut play = Play::new(saved, (MODE.title)());
    let round = &play.round;
    if round.settings().difficulty == Difficulty::Starter {
        play.heading.picture = Bank::for_settings(round.settings()).picture_of(&round.entry().text);
    }
    play
}

pub struct Classic {
    /// These are all the words that the category and the level allow.
    cards: Vec<Card>,
    /// These words have not yet come up in this time through the cards.
    waiting: Vec<Card>,
    last: Option<Card>,
    category: Option<&'static str>,
    settings: Settings,
}

impl Classic {
    pub fn new(
        category: Option<&'static str>,
        settings: Settings,
        context: &mut Context,
    ) -> Result<Self, Exit> {
        let bank = Bank::for_settings(settings);
        let dealt = context.store.dealt();
        let cards = bank.cards(category, settings.difficulty)?;
        let mut waiting = cards.clone();
        waiting.retain(|&card| !dealt.contains(&bank.fingerprint(card)));
        Ok(Self {
            cards,
            waiting,
            last: None,
            category,
            settings,
        })
    }

    /// Goes on dealing from the category that a resumed round came from.
    pub fn after(saved: &SavedRound, context: &mut Context) -> Result<Self, Exit> {
        let settings = Settings {
            is_vocabulary: false,
            ..saved.round.settings()
        };
        let category = saved
            .source
            .category
            .as_ref()
            .filter(|_| saved.source.list.is_none());
        let category = category
            .and_then(|name| Bank::for_settings(settings).suited(name, settings.difficulty));
        Self::new(category, settings, context)
    }

    /// Draws one of the waiting words that the player has most to gain from.
    fn deal(&mut self, context: &mut Context) -> Card {
        let bank = Bank::for_settings(self.settings);
        if self.waiting.is_empty() {
            self.waiting.clone_from(&self.cards);
            context.store.deal_again(
                self.cards
                    .iter()
                    .map(|&card| bank.fingerprint(card))
                    .collect(),
            );
        }
        let collection = context.store.collection(bank);
        let starters_wait =
            self.category.is_none() && self.settings.difficulty == Difficulty::Normal;
        // The lowest rank goes first. `false` is below `true`, and a word that is not found has `None`,
        // which is below any number of stars.
        let rank = |card: Card| {
            (
                Some(card) == self.last,
                starters_wait && bank.is_a_starter(card),
                collection.stars_of(card),
            )
        };
        let ranks: Vec<_> = self.waiting.iter().map(|&card| rank(card)).collect();
        let lowest = ranks.iter().min();
        let places = (0..ranks.len()).filter(|&place| Some(&ranks[place]) == lowest);
        let place = Vec::from_iter(places).choose(&mut context.rng).copied();
        *self
            .last
            .insert(self.waiting.swap_remove(place.unwrap_or(0)))
    }
}

impl WordPicker for Classic {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        let bank = Bank::for_settings(self.settings);
        let entry = bank.entry(self.deal(context), self.settings.difficulty);
        let saved = SavedRound::new(Round::new(entry, self.settings), SavedMode::Classic);
        Ok(present(saved.from(Source {
            category: self.category.map(String::from),
            list: None,
        })))
    }

    fn finish(&mut self, saved: &SavedRound, context: &mut Context) -> Ending {
        let mut ending = Ending::default();
        if saved.mode != SavedMode::Classic {
            ending.next = Some(tr!("If you play again, it will be an ordinary round."));
        }
        if saved.mode == SavedMode::Challenge {
            let round = Finished::of(saved, context.today());
            let title = tr!("Snowman challenge");
            ending
                .notes
                .push(line_to_send(&round, &title, &title, context));
        }
        ending
    }
}
