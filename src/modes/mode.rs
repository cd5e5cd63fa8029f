//! What a mode tells the command line, the menu and the store about itself.

use clap::Arg;

use super::context::Context;
use super::picker::{GameSetup, Opening};
use crate::rules::Settings;
use crate::store::{ModeKind, SavedRound};
use crate::ui::Exit;

/// A way to play. No field has a default, so a new mode compiles only once it has given them all.
pub struct Mode {
    /// The mode's rounds are saved as this kind, which is also the name of its command.
    pub kind: ModeKind,
    pub title: fn() -> String,
    /// This line describes the mode in the menu and in the help.
    pub about: fn() -> String,
    /// The mode stands on this page of the menu. `None` means that it has no command or menu item
    /// of its own.
    pub menu: Option<MenuPage>,
    /// The mode's command takes this argument, beyond the usual flags.
    pub argument: Option<fn() -> Arg>,
    pub start: fn(&Request, &mut Context) -> Result<Opening, Exit>,
    /// This names an unfinished round in the menu, if there is more to say than the mode's title.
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
    /// The category is one of the bank's. `None` means all of them.
    pub category: Option<&'static str>,
    /// The value of the mode's own argument.
    pub argument: Option<String>,
    /// The menu has no way to give an argument, so a mode that needs one must ask.
    pub is_from_menu: bool,
}
