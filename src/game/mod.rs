//! The game itself: `Game` runs the loop, and a `Session` lasts from one game to the next.

mod again;
mod aloud;
mod choices;
mod commands;
mod find;
mod game_loop;
mod hints;
mod menus;
mod recap;
mod session;
mod snowman;

pub use choices::{Choice, Choices, Flags};
pub use game_loop::Game;
pub use menus::Action;
pub use recap::Recap;
pub use session::Session;
