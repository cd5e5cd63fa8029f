//! What a mode tells the command line, the menu and the store about itself.

use clap::Arg;

use super::context::Context;
use super::picker::{GameSetup, Opening};
use crate::rules::Settings;
use crate::store::{ModeKind, SavedRound};
use crate::ui::Exit;

/// It has no defaults, so a new mode compiles only once it has said all of this.
pub struct Mode {
    /// What its rounds are saved as, which is also the name of its command.
    pub kind: ModeKind,
    pub title: fn() -> String,
    /// Its line in the menu and in the help.
    pub about: fn() -> String,
    /// `None` for one that has no command or menu item of its own.
    pub menu: Option<MenuPage>,
    /// What its command takes beyond the usual flags.
    pub argument: Option<fn() -> Arg>,
    pub start: fn(&Request, &mut Context) -> Result<Opening, Exit>,
    /// What the menu calls an unfinished round, if it has more to say than the title.
    pub describe: fn(&SavedRound) -> Option<String>,
    pub resume: fn(SavedRound, &mut Context) -> Result<GameSetup, Exit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuPage {
    Home,
    MoreGames,
}

/// What the player asked for, by flag or by menu.
pub struct Request {
    pub settings: Settings,
    /// One of the bank's.
    pub category: Option<&'static str>,
    /// The value of the mode's own argument.
    pub argument: Option<String>,
    /// The menu has no way to give an argument, so a mode that needs one must ask.
    pub is_from_menu: bool,
}
