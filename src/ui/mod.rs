//! Everything the player sees and types. The rest of the game speaks to a `Ui`, and does not know
//! which: a `Note` or a `Page` carries its wording for the eye and for the ear.

mod content;
mod display;
mod full_screen;
mod keyboard;
mod plain;
pub mod replies;
pub mod review;
mod screen;
pub mod sentences;
mod speaker;
mod spelling;
mod table;

use std::io;

pub use content::{Checklist, Heading, Item, Menu, Note, Page, Question, Tone};
pub use display::{Exit, Style, Ui, has_a_person, has_a_screen};
pub use keyboard::tty::{self, interruptible};
pub use screen::art::Art;
pub use screen::big_letters;
pub use screen::theme::supports_utf8;
pub use screen::wrap::{padded, width_of};
pub use speaker::Speaker;
pub use spelling::{capital, spelled, spelled_with_capitals};
pub use table::{Cell, Table};

/// The display that a style calls for.
pub fn open(style: Style) -> Box<dyn Ui> {
    if style.is_full_screen() {
        Box::new(full_screen::FullScreen::new(style))
    } else {
        Box::new(plain::Plain::new(style))
    }
}

/// Changes to another display, if the style calls for one.
pub fn restyle(ui: &mut Box<dyn Ui>, style: Style) -> io::Result<()> {
    if !ui.restyle(style) {
        ui.close(Vec::new(), Vec::new())?;
        *ui = open(style);
    }
    Ok(())
}

/// For a command that only prints.
pub fn print(page: Page, style: Style) -> io::Result<()> {
    let mut lines = plain::Plain::new(style);
    lines.show(page);
    lines.close(Vec::new(), Vec::new())
}
