//! Words from the bank. It also takes over after a one-off round, such as the day's word.

use super::{Chooser, Deal, Ending, Kit, Mode, Plan, Request};
use crate::rules::{Difficulty, Round, Settings};
use crate::store::Tagged;
use crate::ui::Exit;
use crate::words::bank;
use crate::words::deck::Deck;

/// The other modes fill in from this what they do not say themselves.
pub const MODE: Mode = Mode {
    names: &["classic"],
    title: "Snowman",
    about: "",
    place: None,
    argument: None,
    is_shared: false,
    start: |request, kit| Ok(Plan::new(None, Classic::new(request, kit)?)),
    resume,
};

fn resume(kept: Tagged, kit: &mut Kit) -> Result<Plan, Exit> {
    let afterward = Classic::after(&kept, kit)?;
    Ok(Plan::new(Some(deal(kept.round, &kept.tag)), afterward))
}

fn deal(round: Round, tag: &str) -> Deal {
    let mut deal = Deal::new(round, tag, MODE.title);
    let round = &deal.played.round;
    if round.settings().difficulty == Difficulty::Starter {
        deal.heading.picture = bank::picture_of(&round.entry().text);
    }
    deal
}

pub struct Classic {
    deck: Deck,
    settings: Settings,
}

impl Classic {
    pub fn new(request: &Request, kit: &mut Kit) -> Result<Self, Exit> {
        Self::of(request.category.as_deref(), request.settings, kit)
    }

    /// Goes on as a resumed round began.
    pub fn after(kept: &Tagged, kit: &mut Kit) -> Result<Self, Exit> {
        let settings = Settings {
            shows_clue: false,
            ..kept.round.settings()
        };
        Self::of(None, settings, kit)
    }

    fn of(category: Option<&str>, settings: Settings, kit: &mut Kit) -> Result<Self, Exit> {
        let cards = bank::cards(category, settings.difficulty)?;
        let deck = Deck::new(cards, &kit.store.dealt());
        Ok(Self { deck, settings })
    }
}

impl Chooser for Classic {
    fn deal(&mut self, kit: &mut Kit) -> Result<Deal, Exit> {
        let entry = bank::entry(
            self.deck.deal(&mut kit.dice).number,
            self.settings.difficulty,
        );
        Ok(deal(Round::new(entry, self.settings), MODE.names[0]))
    }

    fn finish(&mut self, played: &Tagged, _: &mut Kit) -> Ending {
        Ending {
            next: (played.tag != MODE.names[0]).then(|| "a new word".into()),
            ..Ending::default()
        }
    }
}
