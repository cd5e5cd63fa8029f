//! The ways to play. Each has one file, which says all that is special about it, and one row in
//! the table below. The loop is always `Game`'s.

mod challenge;
pub mod classic;
mod context;
mod course;
pub mod daily;
mod evil;
mod friend;
pub mod list;
mod mode;
mod opponent;
pub mod own_list;
mod picker;
mod play;
mod reverse;
mod share;

pub use context::Context;
pub use course::calendar_of;
pub use mode::{MenuPage, Mode, Request};
pub use opponent::AfterRound;
pub use picker::{Ending, GameSetup, Opening, WordPicker};
pub use play::Play;

use crate::store::{ModeKind, SavedRound};

/// The table of modes.
pub fn mode_of(kind: ModeKind) -> &'static Mode {
    match kind {
        ModeKind::Classic => &classic::MODE,
        ModeKind::List => &list::MODE,
        ModeKind::Daily => &daily::MODE,
        ModeKind::Friend => &friend::MODE,
        ModeKind::Challenge => &challenge::MODE,
        ModeKind::Evil => &evil::MODE,
        ModeKind::Reverse => &reverse::MODE,
    }
}

/// Returns the modes in the order of the menu and the help.
pub fn all() -> impl Iterator<Item = &'static Mode> {
    ModeKind::ALL.into_iter().map(mode_of)
}

pub fn describe(saved: &SavedRound) -> String {
    let mode = mode_of(saved.mode.kind());
    (mode.describe)(saved).unwrap_or_else(mode.title)
}
