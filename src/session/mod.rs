//! One sitting: from the menu to a game and back, until the player leaves.

mod choices;
mod lists;
mod menu;
mod players;
mod settings;
mod start;
mod state;

pub use choices::Flags;
pub use start::{Start, run};
