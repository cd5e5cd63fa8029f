//! Shows how a list was read, and lets the player change that before playing it.

use super::state::Session;
use crate::failure::Failure;
use crate::language::{tr, trn};
use crate::lists::List;
use crate::modes::list;
use crate::rules::Entry;
use crate::rules::text::excerpt;
use crate::store::ListFile;
use crate::ui::{Exit, Item, Page, Style, Tone, pages};
use crate::words::filter;

const FIRST_WORDS: usize = 10;
/// More than this many go on a page of their own.
const FEW_REMARKS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Play,
    Column,
    Category,
    Clues,
    Progress,
    Remarks,
}

struct Preview {
    file: ListFile,
    list: List,
}

pub fn show(mut file: ListFile, list: List, session: &mut Session<'_>) -> Result<(), Exit> {
    // A category can have been given by part of its name, or have left the list since.
    let names = list.categories();
    let in_full = |part: String| Some(names[filter::find_category(&names, &part).ok()?].into());
    file.category = file.category.and_then(in_full);
    Preview { file, list }.run(session)
}

impl Preview {
    fn run(mut self, session: &mut Session<'_>) -> Result<(), Exit> {
        let mut step = Step::Play;
        loop {
            let (page, options) = (self.page(session.choices.style), self.options());
            // The arrow stays on a switch that was just flipped, and otherwise goes back to Play.
            let clues = options
                .iter()
                .position(|(_, option)| *option == Step::Clues);
            let selected = clues.filter(|_| step == Step::Clues).unwrap_or(0);
            step = session
                .choose(Some(page), options, selected)?
                .ok_or(Exit::Menu)?;
            match step {
                Step::Play => break,
                Step::Column => self.choose_column(session)?,
                Step::Category => self.choose_category(session)?,
                Step::Clues => self.file.shows_clues ^= true,
                Step::Progress => self.show_progress(session)?,
                Step::Remarks => session.context.ui.tell(Page {
                    rows: self.list.remarks.iter().map(ToString::to_string).collect(),
                    ..Page::titled(self.file.name())
                })?,
            }
        }
        let settings = session.request().settings;
        let setup = list::setup(self.list, self.file, settings, &mut session.context);
        Err(session.run_game(setup))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        let wanted = self.file.category.as_ref();
        let is_wanted = move |entry: &&Entry| wanted.is_none_or(|name| *name == entry.category);
        self.list.entries.iter().filter(is_wanted)
    }

    fn show_progress(&self, session: &mut Session<'_>) -> Result<(), Exit> {
        let entries: Vec<Entry> = self.entries().cloned().collect();
        let progress = session.context.store.progress();
        let page = pages::progress(&entries, &progress, session.choices.style);
        session.context.ui.tell(page)
    }

    fn page(&self, style: Style) -> Page {
        let count = self.entries().count();
        let title = trn!(
            "{name}: {count} word",
            "{name}: {count} words",
            count,
            name = self.file.name()
        );
        let row = |entry: &Entry| vec![excerpt(&entry.text, 30), excerpt(&entry.clue, 44)];
        let mut rows = Vec::from_iter(self.entries().take(FIRST_WORDS).map(row));
        if let more @ 1.. = count - rows.len() {
            rows.push(vec![
                trn!("and {count} more", "and {count} more", more),
                String::new(),
            ]);
        }
        let remarks = self.list.remarks.iter().take(FEW_REMARKS);
        Page {
            notes: remarks
                .map(|remark| Tone::Advice.note(remark.to_string()))
                .collect(),
            ..pages::table(&title, &[tr!("Word"), tr!("Clue")], rows, style)
        }
    }

    fn options(&self) -> Vec<(Item, Step)> {
        let Self { file, list } = self;
        let option = |name, value: &str, step| (Item::new(name, "").set_to(value), step);
        let mut options = vec![option(tr!("Play"), "", Step::Play)];
        if list.other_readings.len() > 1 {
            options.push(option(
                tr!("Words from"),
                &list.reading.name(),
                Step::Column,
            ));
        }
        if list.categories().len() > 1 {
            let all = tr!("categories" => "all");
            let category = file.category.as_deref().unwrap_or(&all);
            options.push(option(tr!("Category"), category, Step::Category));
        }
        if list.entries.iter().any(|entry| !entry.clue.is_empty()) {
            let clues = if file.shows_clues {
                tr!("clues" => "shown")
            } else {
                tr!("clues" => "on request")
            };
            options.push(option(tr!("Clues"), &clues, Step::Clues));
        }
        options.push(option(tr!("Progress"), "", Step::Progress));
        if list.remarks.len() > FEW_REMARKS {
            let skipped = trn!("{count} line", "{count} lines", list.skipped);
            options.push(option(tr!("Skipped"), &skipped, Step::Remarks));
        }
        options
    }

    fn choose_column(&mut self, session: &mut Session<'_>) -> Result<(), Exit> {
        let mut options = vec![(Item::new(tr!("The game's own choice"), ""), None)];
        for column in &self.list.other_readings {
            options.push((Item::new(name_of(column), ""), Some(column.clone())));
        }
        let mut file = self.file.clone();
        if let Some(column) = session.change(&tr!("Words from"), options, file.column)? {
            (file.column, file.category) = (column, None);
            match list::load(&file) {
                Err(Failure::Unusable(problem)) => session.advise(problem),
                reread => (self.list, self.file) = (reread?, file),
            }
        }
        Ok(())
    }

    fn choose_category(&mut self, session: &mut Session<'_>) -> Result<(), Exit> {
        let mut options = vec![(Item::new(tr!("All"), ""), None)];
        for name in self.list.categories() {
            options.push((Item::new(name, ""), Some(name.to_owned())));
        }
        if let Some(category) =
            session.change(&tr!("Category"), options, self.file.category.clone())?
        {
            self.file.category = category;
        }
        Ok(())
    }
}

fn name_of(column: &str) -> String {
    match column {
        "all" => tr!("Every word or cell"),
        "lines" => tr!("Whole lines"),
        _ if column.parse::<usize>().is_ok() => tr!("Column {number}", number = column),
        name => name.into(),
    }
}
