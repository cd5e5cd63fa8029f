//! The ways to play. Each has one file, which says all that is special about it, and one row in
//! the table below. The loop is always `Game`'s.

mod challenge;
mod chooser;
pub mod classic;
mod daily;
mod evil;
mod friend;
pub mod list;
mod mode;
mod reverse;

use chrono::NaiveDate;

use crate::store::record::{Record, Streak};
use crate::store::{Finished, Tagged};
pub use chooser::{Chooser, Deal, Ending, Kit, Plan};
pub use friend::is_own;
pub use mode::{Mode, Place, Request};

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
    let own = history.iter().filter(|round| is_own(&round.tag));
    Streak::of_wins(own.map(|round| round.won))
}

pub fn record(history: &[Finished], today: NaiveDate) -> Record {
    Record::of(history, streak(history), daily::streak(history, today))
}

pub fn describe(kept: &Tagged) -> String {
    let mode = mode_of(&kept.tag);
    (mode.describe)(kept).unwrap_or(mode.title.into())
}
