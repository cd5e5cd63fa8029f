//! The commands that a player can type, and their names. A language's own names work beside the
//! English ones.

use super::{is_one_of, starts_like, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Clue,
    Hint,
    GiveUp,
    Help,
    Menu,
    Quit,
    Review,
    Undo,
}

impl Command {
    const ALL: [Self; 8] = [
        Self::Clue,
        Self::Hint,
        Self::GiveUp,
        Self::Help,
        Self::Menu,
        Self::Quit,
        Self::Review,
        Self::Undo,
    ];

    /// The command that has this name, which is given without its slash.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|command| is_one_of(name, &command.names()))
    }

    /// Whether the name of some command starts with these letters.
    pub fn any_starts_with(letters: &str) -> bool {
        Self::ALL.iter().any(|command| {
            let names = command.names();
            names
                .split(',')
                .any(|name| starts_like(name.trim(), letters))
        })
    }

    /// Whether players ask for it so often that it works without its slash.
    pub fn is_everyday(self) -> bool {
        !matches!(self, Self::GiveUp | Self::Review | Self::Undo)
    }

    /// Its names in English and in the player's language, with commas between them.
    fn names(self) -> String {
        let (english, own) = match self {
            // Translators: what to type after a slash. Give one name, or several with commas. Use the first in your sentences.
            Self::Clue => ("clue", tr!("command" => "clue")),
            Self::Hint => ("hint", tr!("command" => "hint")),
            Self::GiveUp => ("giveup,give up", tr!("command" => "giveup")),
            Self::Help => ("help,?", tr!("command" => "help")),
            Self::Menu => ("menu", tr!("command" => "menu")),
            Self::Quit => ("quit,exit", tr!("command" => "quit")),
            Self::Review => ("review", tr!("command" => "review")),
            Self::Undo => ("undo", tr!("command" => "undo")),
        };
        format!("{english},{own}")
    }
}
