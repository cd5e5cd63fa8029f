//! What is kept between runs: finished rounds, unfinished ones, and the words already dealt.
//! The formats are in docs/storage.md. Trouble with the disk is a warning, and never stops a game.

mod folder;
mod history;
mod library;
mod list_file;
mod log;
mod player;
pub mod progress;
pub mod record;
mod remembered;
mod saved_mode;
mod saved_round;
mod source;
pub mod typed_list;
mod unfinished;
mod warnings;

pub use folder::{Access, Store};
pub use history::Finished;
pub use library::{ListChange, SavedList};
pub use list_file::ListFile;
pub use player::Player;
pub use saved_mode::{SavedMode, Score};
pub use saved_round::SavedRound;
pub use source::{Place, Source};

#[cfg(test)]
mod tests;
