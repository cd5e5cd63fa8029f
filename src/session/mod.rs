//! One sitting: from the menu to a game and back, until the player leaves.

mod choices;
mod home;
mod menu;
mod own_words;
mod preview;
mod settings;
mod sitting;

pub use choices::Flags;
pub use home::{Start, run};
