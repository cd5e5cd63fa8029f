//! Words from the bank. It also takes over after a one-off round, such as the day's word.

use super::mode::{Mode, Request};
use super::picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use crate::language::tr;
use crate::rules::{Difficulty, Round, Settings};
use crate::store::{SavedMode, SavedRound, Source};
use crate::ui::Exit;
use crate::words::Bank;
use crate::words::deck::Deck;

/// The other modes fill in from this what they do not say themselves.
pub const MODE: Mode = Mode {
    name: "classic",
    title: || tr!("Snowman"),
    about: String::new,
    menu: None,
    argument: None,
    start,
    describe,
    resume,
};

fn start(request: &Request, context: &mut Context) -> Result<GameSetup, Exit> {
    let picker = Classic::new(request.category, request.settings, context)?;
    Ok(GameSetup::new(None, picker))
}

fn describe(saved: &SavedRound) -> Option<String> {
    let (category, level) = (
        &saved.round.entry().category,
        saved.round.settings().difficulty,
    );
    (saved.mode == SavedMode::Classic).then(|| format!("{category}, {level}"))
}

pub fn resume(saved: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let afterward = Classic::after(&saved, context)?;
    Ok(GameSetup::new(Some(present(saved)), afterward))
}

fn present(saved: SavedRound) -> CurrentRound {
    let mut current = CurrentRound::new(saved, (MODE.title)());
    let round = &current.saved.round;
    if round.settings().difficulty == Difficulty::Starter {
        current.heading.picture =
            Bank::for_settings(round.settings()).picture_of(&round.entry().text);
    }
    current
}

pub struct Classic {
    deck: Deck,
    category: Option<&'static str>,
    settings: Settings,
}

impl Classic {
    pub fn new(
        category: Option<&'static str>,
        settings: Settings,
        context: &mut Context,
    ) -> Result<Self, Exit> {
        let cards = Bank::for_settings(settings).cards(category, settings.difficulty)?;
        Ok(Self {
            deck: Deck::new(cards, &context.store.dealt()),
            category,
            settings,
        })
    }

    /// Goes on as a resumed round began.
    pub fn after(saved: &SavedRound, context: &mut Context) -> Result<Self, Exit> {
        let settings = saved.round.settings();
        let category = match &saved.source {
            Source::Bank(Some(name)) => {
                Bank::for_settings(settings).suited(name, settings.difficulty)
            }
            _ => None,
        };
        Self::new(category, settings, context)
    }
}

impl WordPicker for Classic {
    fn next_round(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        let card = self.deck.deal(&mut context.rng);
        let entry = Bank::for_settings(self.settings).entry(card.number, self.settings.difficulty);
        Ok(present(SavedRound {
            round: Round::new(entry, self.settings),
            mode: SavedMode::Classic,
            source: Source::Bank(self.category.map(String::from)),
        }))
    }

    fn finish(&mut self, saved: &SavedRound, _: &mut Context) -> Ending {
        Ending {
            next: (saved.mode != SavedMode::Classic).then(|| tr!("Next is a new word.")),
            ..Ending::default()
        }
    }
}
