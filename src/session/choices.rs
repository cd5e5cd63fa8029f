//! What the player has chosen, by flag or at the menu.

use std::path::PathBuf;

use crate::failure::Failure;
use crate::rules::{Accents, Difficulty, Settings};
use crate::ui::{Art, Style};
use crate::words::bank;

/// What the command line said. It is read once, and never changed.
#[derive(Default)]
pub struct Flags {
    pub difficulty: Option<Difficulty>,
    pub lives: Option<u8>,
    pub category: Option<String>,
    pub words: Option<PathBuf>,
    pub column: Option<String>,
    pub exact_accents: bool,
    pub art: Option<Art>,
    pub keys: bool,
    pub plain: bool,
    pub screen_reader: bool,
    pub seed: Option<u64>,
    pub no_save: bool,
}

impl Flags {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Normal)
    }

    pub fn settings(&self, difficulty: Difficulty) -> Settings {
        Settings {
            lives: self.lives.unwrap_or(difficulty.lives()),
            accents: Accents::exact_if(self.exact_accents),
            ..Settings::at(difficulty)
        }
    }
}

/// What the menu can change.
pub struct Choices {
    /// One of the bank's.
    pub category: Option<&'static str>,
    pub difficulty: Difficulty,
    pub style: Style,
}

impl Choices {
    pub fn of(flags: &Flags) -> Result<Self, Failure> {
        let category = flags.category.as_deref().filter(|_| flags.words.is_none());
        Ok(Self {
            category: category.map(bank::find_category).transpose()?,
            difficulty: flags.difficulty(),
            style: Style {
                art: flags.art.unwrap_or_default(),
                single_keys: flags.keys,
                plain: flags.plain,
                screen_reader: flags.screen_reader,
            },
        })
    }
}
