//! What is kept between runs, in one SQLite file. Start with schema.sql; each noun there has a file
//! of queries here. Trouble with the disk is a warning, and never stops a game.

mod collection;
mod connection;
mod copies;
mod course;
mod database;
mod deck;
mod erasing;
mod history;
mod ids;
mod list;
mod list_choices;
mod list_files;
mod list_menu;
mod list_versions;
mod lists;
mod migration;
mod name;
mod news;
mod opening;
mod players;
mod preferences;
pub mod progress;
pub mod record;
mod roster;
mod round_lock;
mod rounds;
mod rulings;
mod saved_mode;
mod saved_round;
mod settings;
mod sheets;
mod sitting;
mod sittings;
mod upgrade;
mod values;
pub mod whole_file;

pub use collection::{Collection, WORDS_TO_A_GOAL, next_goal};
pub use copies::Merged;
pub use course::{Course, Standing};
pub use database::{Access, Saved, Store};
pub use history::Finished;
pub use ids::{ListId, Moment, RoundId, TestId};
pub use list::{Line, List};
pub use list_choices::{Ask, ListChoices};
pub use lists::ListName;
pub use name::Name;
pub use preferences::{Preference, Preferences, Switch};
pub use roster::Player;
pub use rulings::Spelling;
pub use saved_mode::{ModeKind, SavedMode, Score};
pub use saved_round::{ListPlace, SavedRound, Source};
pub use sheets::Place;
pub use sitting::{Answer, Mark, Sitting};

#[cfg(test)]
mod merge_tests;
#[cfg(test)]
mod tests;
