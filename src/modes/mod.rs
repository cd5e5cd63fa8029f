//! The ways to play. Each has one file, which says all that is special about it, and one row in
//! the table below. The loop is always `Game`'s.

mod challenge;
pub mod classic;
mod daily;
mod evil;
mod friend;
pub mod list;
mod mode;
mod picker;
mod reverse;

use chrono::NaiveDate;

use crate::store::record::{Record, Streak};
use crate::store::{Finished, SavedRound};
pub use friend::counts_for_player;
pub use mode::{Mode, Place, Request};
pub use picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};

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
pub fn mode_of(tag: &str) -> &'static Mode {
    let name = tag.split(' ').next().unwrap_or(tag);
    let mode = MODES.iter().find(|mode| mode.names.contains(&name));
    mode.unwrap_or(&MODES[0])
}

pub fn streak(history: &[Finished]) -> Streak {
    let own = history.iter().filter(|round| counts_for_player(&round.tag));
    Streak::of_wins(own.map(|round| round.won))
}

pub fn record(history: &[Finished], today: NaiveDate) -> Record {
    Record::of(history, streak(history), daily::streak(history, today))
}

pub fn describe(saved: &SavedRound) -> String {
    let mode = mode_of(&saved.tag);
    (mode.describe)(saved).unwrap_or(mode.title.into())
}
