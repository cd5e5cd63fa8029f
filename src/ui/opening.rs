//! Which display a style calls for.

use super::plain::Plain;
use super::terminal::Terminal;
use super::{Style, Ui};

pub fn open(style: Style) -> Box<dyn Ui> {
    match style.is_full_screen() {
        true => Box::new(Terminal::new(style)),
        false => Box::new(Plain::new(style)),
    }
}
