//! Everything the player sees and types. The rest of the game speaks to a `Ui`, and does not know
//! which: a `Note` or a `Page` carries its wording for the eye and for the ear.

pub mod card;
mod content;
mod display;
mod full_screen;
mod keyboard;
mod meaning;
mod plain;
pub mod replies;
pub mod results;
pub mod review;
mod screen;
pub mod sentences;

mod spelling;
mod table;
mod terminal;
mod voice;
pub mod week;

pub use content::{Checklist, Heading, Item, Menu, Note, Page, Question, Tone};
pub use display::{Exit, Next, Style, Ui};
pub use keyboard::tty::{self, interruptible};
pub use meaning::{Meaning, command_in, interpret};
pub use plain::{Plain, Streams};
pub use screen::art::Art;
pub use screen::wrap::{fill, padded, width_of};
pub use screen::{big_letters, color, theme};
pub use spelling::{as_in, capital, spelled, spelled_with_capitals};
pub use table::{Cell, Table};
pub use terminal::{RealTerminal, Terminal, restyle};
pub use voice::Speaker;

pub use plain::speech::with_pauses;
