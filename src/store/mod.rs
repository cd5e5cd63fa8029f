//! What is kept between runs: finished rounds, unfinished ones, and the words already dealt.
//! The formats are in docs/storage.md. Trouble with the disk is a warning, and never stops a game.

mod folder;
mod history;
mod kept;
mod log;
mod player;
pub mod progress;
pub mod record;
mod remembered;
mod source;
mod trouble;
pub mod typed_list;
mod unfinished;

pub use folder::{Access, Store};
pub use history::Finished;
pub use kept::Tagged;
pub use player::Player;
pub use source::Source;

#[cfg(test)]
mod tests;
