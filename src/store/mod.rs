//! What is kept between runs: rounds, tests, players, settings and lists.
//! The formats are in docs/storage.md. Trouble with the disk is a warning, and never stops a game.

mod answer;
pub mod class;
mod counting;
mod folder;
mod history;
mod known_lists;
mod library;
mod list_file;
mod log;
pub mod new_file;
mod player;
pub mod progress;
pub mod record;
mod remembered;
mod roster;
mod saved_mode;
mod saved_round;
mod source;
mod unfinished;
mod warnings;

pub use answer::Answer;
pub use folder::{Access, Store};
pub use history::Finished;
pub use library::{ListChange, SavedList};
pub use list_file::ListFile;
pub use player::Player;
pub use roster::PlayerEvent;
pub use saved_mode::{SavedMode, Score};
pub use saved_round::SavedRound;
pub use source::{Place, Source};

#[cfg(test)]
mod tests;
