//! The ways to play. Each has one file, which says all that is special about it, and one row in
//! the table below. The loop is always `Game`'s.

mod challenge;
pub mod classic;
mod daily;
mod evil;
mod friend;
pub mod list;
mod mode;
pub mod own_list;
mod picker;
mod reverse;
mod share;

pub use mode::{MenuPage, Mode, Request};
pub use picker::{AfterRound, Context, Ending, GameSetup, Play, WordPicker};

use crate::store::{SavedMode, SavedRound};

/// In the order of the menu and the help.
pub static MODES: &[&Mode] = &[
    &classic::MODE,
    &list::MODE,
    &daily::MODE,
    &friend::MODE,
    &challenge::MODE,
    &evil::MODE,
    &reverse::MODE,
];

/// The mode of a stored round. One that a later release added plays as an ordinary round.
pub fn mode_of(saved: &SavedMode) -> &'static Mode {
    let mode = MODES.iter().find(|mode| mode.name == saved.name());
    mode.unwrap_or(&MODES[0])
}

pub fn describe(saved: &SavedRound) -> String {
    let mode = mode_of(&saved.mode);
    (mode.describe)(saved).unwrap_or_else(mode.title)
}
