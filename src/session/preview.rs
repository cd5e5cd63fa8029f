//! Shows how a list was read, and lets the player change that before playing it.

use super::sitting::Session;
use crate::english::{counted, thousands};
use crate::failure::Failure;
use crate::lists::List;
use crate::modes::{self, list};
use crate::rules::Entry;
use crate::rules::text::excerpt;
use crate::store::Source;
use crate::ui::{Exit, Item, Page, Style, Tone, pages};
use crate::words::narrow;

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
    source: Source,
    list: List,
}

pub fn show(mut source: Source, list: List, session: &mut Session<'_>) -> Result<(), Exit> {
    // A category can have been given by part of its name, or have left the list since.
    let names = list.categories();
    let in_full = |part: String| Some(names[narrow::find_category(&names, &part).ok()?].into());
    source.category = source.category.and_then(in_full);
    Preview { source, list }.run(session)
}

impl Preview {
    fn run(mut self, session: &mut Session<'_>) -> Result<(), Exit> {
        let mut step = Step::Play;
        loop {
            let (page, offers) = (self.page(session.choices.style), self.offers());
            // The arrow stays on a switch that was just flipped, and otherwise goes back to Play.
            let clues = offers.iter().position(|(_, offer)| *offer == Step::Clues);
            let selected = clues.filter(|_| step == Step::Clues).unwrap_or(0);
            step = session
                .choose(Some(page), offers, selected)?
                .ok_or(Exit::Menu)?;
            match step {
                Step::Play => break,
                Step::Column => self.choose_column(session)?,
                Step::Category => self.choose_category(session)?,
                Step::Clues => self.source.shows_clues ^= true,
                Step::Progress => self.show_progress(session)?,
                Step::Remarks => session.kit.ui.tell(Page {
                    rows: self.list.remarks(false),
                    ..Page::titled(&self.source.name())
                })?,
            }
        }
        let settings = session.request().settings;
        let plan = list::plan(self.list, self.source, settings, &mut session.kit);
        Err(session.follow(plan))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        let wanted = self.source.category.as_ref();
        let is_wanted = move |entry: &&Entry| wanted.is_none_or(|name| *name == entry.category);
        self.list.entries.iter().filter(is_wanted)
    }

    fn show_progress(&self, session: &mut Session<'_>) -> Result<(), Exit> {
        let entries: Vec<Entry> = self.entries().cloned().collect();
        let progress = session.kit.store.progress(modes::is_own);
        let page = pages::progress(&entries, &progress, session.choices.style);
        session.kit.ui.tell(page)
    }

    fn page(&self, style: Style) -> Page {
        let count = self.entries().count();
        let title = format!("{}: {}", self.source.name(), counted(count, "word"));
        let row = |entry: &Entry| vec![excerpt(&entry.text, 30), excerpt(&entry.clue, 44)];
        let mut rows = Vec::from_iter(self.entries().take(FIRST_WORDS).map(row));
        if let more @ 1.. = count - rows.len() {
            rows.push(vec![format!("and {} more", thousands(more)), String::new()]);
        }
        let remarks = self.list.remarks(false).into_iter().take(FEW_REMARKS);
        Page {
            notes: remarks.map(|remark| Tone::Advice.note(remark)).collect(),
            ..pages::table(&title, &["Word", "Clue"], rows, style)
        }
    }

    fn offers(&self) -> Vec<(Item, Step)> {
        let Self { source, list } = self;
        let offer = |name, value: &str, step| (Item::new(name, "").set_to(value), step);
        let mut offers = vec![offer("Play", "", Step::Play)];
        if list.other_readings.len() > 1 {
            offers.push(offer("Words from", &list.reading, Step::Column));
        }
        if list.categories().len() > 1 {
            let category = source.category.as_deref().unwrap_or("all");
            offers.push(offer("Category", category, Step::Category));
        }
        if list.entries.iter().any(|entry| !entry.clue.is_empty()) {
            let clues = if source.shows_clues {
                "shown"
            } else {
                "on request"
            };
            offers.push(offer("Clues", clues, Step::Clues));
        }
        offers.push(offer("Progress", "", Step::Progress));
        if list.remarks(false).len() > FEW_REMARKS {
            let skipped = counted(list.skipped, "line");
            offers.push(offer("Skipped", &skipped, Step::Remarks));
        }
        offers
    }

    fn choose_column(&mut self, session: &mut Session<'_>) -> Result<(), Exit> {
        let mut offers = vec![(Item::new("The game's own choice", ""), None)];
        for column in &self.list.other_readings {
            offers.push((Item::new(&name_of(column), ""), Some(column.clone())));
        }
        let mut source = self.source.clone();
        if let Some(column) = session.change("Words from", offers, source.column)? {
            (source.column, source.category) = (column, None);
            match list::load(&source) {
                Err(Failure::Unusable(problem)) => session.advise(problem),
                reread => (self.list, self.source) = (reread?, source),
            }
        }
        Ok(())
    }

    fn choose_category(&mut self, session: &mut Session<'_>) -> Result<(), Exit> {
        let mut offers = vec![(Item::new("All", ""), None)];
        for name in self.list.categories() {
            offers.push((Item::new(name, ""), Some(name.to_owned())));
        }
        if let Some(category) = session.change("Category", offers, self.source.category.clone())? {
            self.source.category = category;
        }
        Ok(())
    }
}

fn name_of(column: &str) -> String {
    match column {
        "all" => "Every word or cell".into(),
        "lines" => "Whole lines".into(),
        _ if column.parse::<usize>().is_ok() => format!("Column {column}"),
        name => name.into(),
    }
}
