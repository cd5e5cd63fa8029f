//! The subcommands that print something and do not play.

use super::commands::Report;
use super::flags::{Flag, SHELLS};
use super::printer::Printer;
use super::rate::rate;
use crate::classroom::marks::{for_scripts, report};
use crate::classroom::{Class, MarkBook, Pupil, merging};
use crate::failure::Failure;
use crate::language::tr;
use crate::menu::record::RecordPage;
use crate::rules::Entry;
use crate::rules::text::clean;
use crate::store::record::Record;
use crate::store::{Player, whole_file};
use crate::ui::{Item, Page};
use crate::words::{Category, dictionary, filter};

impl Printer<'_> {
    pub fn run(mut self, report: Report) -> Result<(), Failure> {
        match report {
            Report::Stats => self.stats(),
            Report::Progress => self.progress(),
            Report::Class => self.class(),
            Report::Marks => self.marks(),
            Report::Categories => self.categories(),
            Report::Words => self.words(),
            Report::Rate => rate(&mut self),
            Report::Backup => self.backup(),
            Report::Merge => self.merge(),
            Report::Pin => self.pin(),
            Report::Credits => self.credits(),
            Report::Completions => self.completions(),
            Report::Man => self.print(include_str!("../../docs/generated/snowman.1").lines()),
        }
    }

    fn stats(&mut self) -> Result<(), Failure> {
        let record = Record::read(&mut self.store, self.environment.clock.today());
        self.check()?;
        if self.call.has(Flag::Json) {
            let mut json = record.to_json();
            json.sort_all_objects();
            return self.print([format!("{json:#}")]);
        }
        let page = RecordPage {
            record: &record,
            name: self.store.player().map(Player::name),
            bank: self.bank(),
            environment: &self.environment,
        };
        self.print_page(page.in_full())
    }

    fn progress(&mut self) -> Result<(), Failure> {
        let (list, words) = self.list()?;
        let pupil = Pupil::playing(&list, &words, &mut self.store);
        if self.store.player().is_none() && !pupil.name.is_empty() {
            self.remark(tr!(
                "This is the unnamed player. Add --player NAME, or see everyone with: snowman class FILE"
            ));
        } else if self.store.player().is_some()
            && !words.entries.iter().any(|entry| pupil.has_met(&entry.text))
            && self.store.finished().is_empty()
        {
            self.remark(tr!(
                "{name} has not finished a round yet. Is the name spelled right?",
                name = pupil.name
            ));
        }
        self.check()?;
        if self.is_watched() {
            return self.print_page(report::progress(&pupil, &words.entries));
        }
        self.print(for_scripts::progress(&pupil, &words.entries))
    }

    fn class(&mut self) -> Result<(), Failure> {
        let (list, words) = self.list()?;
        let class = Class::of(
            &list,
            words,
            &mut self.store,
            self.environment.clock.today(),
        );
        self.check()?;
        if class.pupils.is_empty() {
            self.remark(report::no_pupils());
        }
        if let Some(remark) = report::wrong_dates(class.sittings(), class.today) {
            self.remark(remark);
        }
        if !self.is_watched() {
            return self.print(for_scripts::class(&class));
        }
        let mut pages = report::grids(&class, self.environment.has_symbols);
        pages.push((Item::default(), report::hard_words(&class)));
        self.print_pages(pages)
    }

    fn marks(&mut self) -> Result<(), Failure> {
        let today = self.environment.clock.today();
        let book = MarkBook::read(&mut self.store)?;
        self.check()?;
        if self.is_watched() {
            return self.print_pages(book.pages(today));
        }
        if let Some(remark) = book.wrong_dates(today) {
            self.remark(remark);
        }
        self.print(for_scripts::marks(&book))
    }

    fn print_pages(&self, pages: Vec<(Item, Page)>) -> Result<(), Failure> {
        for (_, page) in pages {
            self.print_page(page)?;
            self.print([""])?;
        }
        Ok(())
    }

    fn categories(&self) -> Result<(), Failure> {
        let line = |category: &Category| format!("{}\t{}", category.name, category.numbers.len());
        self.print(self.bank().categories.iter().map(line))
    }

    fn words(&self) -> Result<(), Failure> {
        let (flags, bank) = (&self.flags, self.bank());
        let level = flags.difficulty();
        let line = |entry: Entry| [entry.text, entry.category, entry.clue].join("\t");
        if let Some(path) = &flags.words {
            let entries = self.read(path, &flags.reading)?;
            let entries = filter::in_category(entries, flags.category.as_deref())?;
            let entries = filter::of_difficulty(entries, level, &bank.language.alphabet);
            return self.print(entries.into_iter().map(line));
        }
        let cards = bank.cards(flags.category.as_deref(), level)?.into_iter();
        self.print(cards.map(|card| line(bank.entry(card, level))))
    }

    fn backup(&mut self) -> Result<(), Failure> {
        let path = self.call.path(Flag::Copy).unwrap_or_default();
        let place = clean(&path.to_string_lossy());
        match whole_file::write(&path, &self.store.copy()?) {
            Ok(()) => self.print([tr!("Saved in {place}", place)]),
            Err(error) => Err(Failure::Unusable(tr!(
                "{place} cannot be made: {error}. Give a new name, in a folder that has room.",
                place,
                error
            ))),
        }
    }

    fn merge(&mut self) -> Result<(), Failure> {
        let merged = merging::merge(&self.call.paths(Flag::Copies), &mut self.store)?;
        for warning in self.store.new_warnings() {
            self.remark(warning);
        }
        self.print(merging::summary(&merged, self.environment.clock.today()))?;
        if merged.refusals.is_empty() {
            return Ok(());
        }
        Err(Failure::Unusable(merged.refusals.join("\n")))
    }

    fn pin(&mut self) -> Result<(), Failure> {
        let pin = self.store.pin()?;
        self.check()?;
        self.print([pin.unwrap_or(tr!("There is no PIN."))])
    }

    fn credits(&self) -> Result<(), Failure> {
        self.print([
            include_str!("../../LICENSE"),
            &tr!(
                "The word banks, their clues and the translations are model-written, and share that license."
            ),
            &tr!("The solver's dictionary is derived from SCOWL, whose notice follows."),
            "",
            dictionary::NOTICE.trim_end(),
            include_str!(concat!(env!("OUT_DIR"), "/notices.txt")),
        ])
    }

    fn completions(&self) -> Result<(), Failure> {
        let wanted = self.call.text(Flag::Shell);
        let shells = SHELLS.iter().filter(|(shell, _)| *shell == wanted);
        self.print(shells.flat_map(|(_, script)| script.lines()))
    }
}
