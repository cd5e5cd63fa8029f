//! Where a run gets its display and its streams. A test has a terminal of its own.

use std::io::{self, BufReader, IsTerminal, Read};

use super::full_screen::FullScreen;
use super::plain::Plain;
use super::{Streams, Style, Ui, tty};

pub trait Terminal {
    fn streams(&self) -> Streams;

    /// Whether it could show the full screen.
    fn has_a_screen(&self) -> bool;

    /// The display that a style calls for.
    fn open(&self, style: Style) -> io::Result<Box<dyn Ui>>;
}

pub struct RealTerminal;

impl Terminal for RealTerminal {
    fn streams(&self) -> Streams {
        Streams {
            input: Box::new(BufReader::new(Keyboard)),
            output: Box::new(io::stdout()),
            errors: Box::new(io::stderr()),
            is_input_a_terminal: io::stdin().is_terminal(),
            is_output_a_terminal: io::stdout().is_terminal(),
        }
    }

    fn has_a_screen(&self) -> bool {
        Style::default().is_full_screen()
    }

    fn open(&self, style: Style) -> io::Result<Box<dyn Ui>> {
        tty::catch_signals()?;
        Ok(display_for(style))
    }
}

fn display_for(style: Style) -> Box<dyn Ui> {
    if style.is_full_screen() {
        Box::new(FullScreen::new(style))
    } else {
        Box::new(Plain::new(style, RealTerminal.streams()))
    }
}

/// Changes to another display, if the style calls for one.
pub fn restyle(ui: &mut Box<dyn Ui>, style: Style) -> io::Result<()> {
    if !ui.restyle(style) {
        ui.close(Vec::new(), Vec::new())?;
        *ui = display_for(style);
    }
    Ok(())
}

/// Standard input, except that a signal ends the wait for it.
struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut bytes = vec![0; buffer.len()];
        let read = move || io::stdin().read(&mut bytes).map(|count| (count, bytes));
        let (count, bytes) = tty::interruptible(read)??;
        buffer[..count].copy_from_slice(&bytes[..count]);
        Ok(count)
    }
}
