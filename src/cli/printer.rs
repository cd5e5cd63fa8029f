//! What the commands that only print have in common: results go to standard output, and all else to
//! standard error.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::call::Call;
use crate::environment::Environment;
use crate::failure::Failure;
use crate::game::Flags;
use crate::import::{self, Imported, Options};
use crate::modes::own_list::{self, Selection};
use crate::rules::Entry;
use crate::store::{List, Store, Switch};
use crate::ui::{Page, Plain, Style, Terminal, Ui};
use crate::words::Bank;

pub struct Printer<'a> {
    pub call: Call,
    pub flags: Flags,
    pub store: Store,
    pub environment: Environment,
    pub terminal: &'a dyn Terminal,
}

impl Printer<'_> {
    pub fn bank(&self) -> &'static Bank {
        self.flags
            .languages(&self.flags.remembered, &self.environment)
            .1
    }

    /// Whether a person reads the output, and so would rather have a table than tabs.
    pub fn is_watched(&self) -> bool {
        self.terminal.streams().is_output_a_terminal
    }

    /// The file as it is, without corrections.
    pub fn read(&self, path: &Path, options: &Options) -> Result<Vec<Entry>, Failure> {
        let file = import::load(path, options, self.bank().language)?;
        self.tell_how_it_was_read(&file);
        Ok(file.entries)
    }

    /// The list that the call names, as the game keeps it. Only a flag narrows it to a category.
    pub fn list(&mut self) -> Result<(List, Selection), Failure> {
        let path = self.flags.words.clone().unwrap_or_default();
        let language = self.bank().language;
        let (mut list, file) =
            own_list::open(&path, &self.flags.reading, language, &mut self.store)?;
        match file {
            Some(file) => self.tell_how_it_was_read(&file),
            None => self.remark(own_list::file_has_gone()),
        }
        list.choices.category = None;
        let words = Selection::of(list.clone(), self.flags.category.as_deref())?;
        Ok((list, words))
    }

    fn tell_how_it_was_read(&self, file: &Imported) {
        self.remark(file.summary());
        for remark in file.remarks_with_advice() {
            self.remark(remark);
        }
    }

    /// To be called once all is read, and before anything is printed.
    pub fn check(&mut self) -> Result<(), Failure> {
        self.store.check_whole_file()?;
        for warning in self.store.new_warnings() {
            self.remark(warning);
        }
        Ok(())
    }

    pub fn print(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Failure> {
        let mut out = BufWriter::new(self.terminal.streams().output);
        for line in lines {
            writeln!(out, "{}", line.as_ref())?;
        }
        Ok(out.flush()?)
    }

    pub fn print_page(&self, page: Page) -> Result<(), Failure> {
        let is_remembered = self.flags.remembered.is_on(Switch::ScreenReader);
        let style = Style {
            screen_reader: self.flags.screen_reader || is_remembered,
            ..Style::default()
        };
        let mut lines = Plain::new(style, self.terminal.streams());
        lines.show(page);
        Ok(lines.flush()?)
    }

    /// Remarks are beside the point of a report, so failing to make one does not stop it.
    pub fn remark(&self, remark: String) {
        let _beside_the_point = writeln!(self.terminal.streams().errors, "{remark}");
    }
}
