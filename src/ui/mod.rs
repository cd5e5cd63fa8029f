//! Everything the player sees and types. `Game` speaks to a `Ui`, and does not know which.

mod content;
mod display;
mod full_screen;
mod keyboard;
pub mod pages;
mod plain;
pub mod review;
mod screen;
pub mod sentences;
mod voice;

pub use content::{Checklist, Heading, Item, Menu, Note, Page, Question, Tone};
pub use display::{Exit, Style, Ui, has_a_person};
pub use keyboard::tty::{self, interruptible};
pub use plain::speech;
pub use screen::art::Art;
pub use screen::big_letters;
pub use screen::color::width_of;
pub use screen::theme::supports_utf8;
pub use screen::wrap::shortened;
pub use voice::Voice;

/// The display that a style calls for.
pub fn open(style: Style) -> Box<dyn Ui> {
    if style.is_full_screen() {
        Box::new(full_screen::FullScreen::new(style))
    } else {
        Box::new(plain::Plain::new(style))
    }
}
