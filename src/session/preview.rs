//! Shows how a list was read, and lets the player change that before playing it.

use super::sitting::Session;
use crate::english::{counted, thousands};
use crate::failure::Failure;
use crate::lists::List;
use crate::modes::{self, list};
use crate::rules::Entry;
use crate::rules::text::excerpt;
use crate::store::Source;
use crate::ui::{Exit, Item, Page, Tone, pages};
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

pub fn show(mut source: Source, mut list: List, session: &mut Session<'_>) -> Result<(), Exit> {
    // A category can have been given by part of its name, or have left the list since.
    let names = list.categories();
    source.category = source
        .category
        .and_then(|wanted| Some(names[narrow::find_category(&names, &wanted).ok()?].into()));
    let mut step = Step::Play;
    loop {
        let page = page(&source, &list, session);
        let offers = offers(&source, &list);
        // The arrow stays on a switch that was just flipped, and otherwise goes back to Play.
        let selected = offers
            .iter()
            .position(|(_, offer)| *offer == step && step == Step::Clues);
        let Some(chosen) = session.choose(Some(page), offers, selected.unwrap_or(0))? else {
            return Ok(());
        };
        step = chosen;
        match step {
            Step::Play => {
                let plan = list::plan(list, source, session.request().settings, &mut session.kit);
                return Err(session.follow(plan));
            }
            Step::Column => choose_column(&mut source, &mut list, session)?,
            Step::Category => choose_category(&mut source, &list, session)?,
            Step::Clues => source.shows_clues = !source.shows_clues,
            Step::Progress => show_progress(&source, &list, session)?,
            Step::Remarks => session.kit.ui.tell(Page {
                rows: list.remarks(false),
                ..Page::titled(&source.name())
            })?,
        }
    }
}

fn chosen<'a>(source: &'a Source, list: &'a List) -> impl Iterator<Item = &'a Entry> + Clone {
    list.entries.iter().filter(|entry| {
        source
            .category
            .as_ref()
            .is_none_or(|name| *name == entry.category)
    })
}

fn show_progress(source: &Source, list: &List, session: &mut Session<'_>) -> Result<(), Exit> {
    let entries: Vec<Entry> = chosen(source, list).cloned().collect();
    let page = pages::progress(
        &entries,
        &session.kit.store.progress(modes::is_own),
        session.choices.style,
    );
    session.kit.ui.tell(page)
}

fn page(source: &Source, list: &List, session: &Session<'_>) -> Page {
    let entries = chosen(source, list);
    let count = entries.clone().count();
    let title = format!("{}: {}", source.name(), counted(count, "word"));
    let more = count.saturating_sub(FIRST_WORDS);
    let row = |entry: &Entry| vec![excerpt(&entry.text, 30), excerpt(&entry.clue, 44)];
    let more = (more > 0).then(|| vec![format!("and {} more", thousands(more)), String::new()]);
    let rows = entries.take(FIRST_WORDS).map(row).chain(more).collect();
    let remarks = list.remarks(false).into_iter().take(FEW_REMARKS);
    Page {
        notes: remarks.map(|remark| Tone::Advice.note(remark)).collect(),
        ..pages::table(&title, &["Word", "Clue"], rows, session.choices.style)
    }
}

fn offers(source: &Source, list: &List) -> Vec<(Item, Step)> {
    let mut offers = vec![(Item::new("Play", ""), Step::Play)];
    if list.other_readings.len() > 1 {
        offers.push((
            Item::new("Words from", "").set_to(&list.reading),
            Step::Column,
        ));
    }
    if list.categories().len() > 1 {
        offers.push((
            Item::new("Category", "").set_to(source.category.as_deref().unwrap_or("all")),
            Step::Category,
        ));
    }
    if list.entries.iter().any(|entry| !entry.clue.is_empty()) {
        let clues = if source.shows_clues {
            "shown"
        } else {
            "on request"
        };
        offers.push((Item::new("Clues", "").set_to(clues), Step::Clues));
    }
    offers.push((Item::new("Progress", ""), Step::Progress));
    if list.remarks(false).len() > FEW_REMARKS {
        offers.push((
            Item::new("Skipped", "").set_to(&counted(list.skipped, "line")),
            Step::Remarks,
        ));
    }
    offers
}

fn choose_column(
    source: &mut Source,
    list: &mut List,
    session: &mut Session<'_>,
) -> Result<(), Exit> {
    let offer = |column: &String| {
        let name = match column.as_str() {
            "all" => "Every word or cell".into(),
            "lines" => "Whole lines".into(),
            _ if column.parse::<usize>().is_ok() => format!("Column {column}"),
            name => name.into(),
        };
        (Item::new(&name, ""), Some(column.clone()))
    };
    let mut offers: Vec<_> = list.other_readings.iter().map(offer).collect();
    offers.insert(0, (Item::new("The game's own choice", ""), None));
    if let Some(column) = session.change("Words from", offers, source.column.clone())? {
        let changed = Source {
            column,
            category: None,
            ..source.clone()
        };
        match list::load(&changed) {
            Err(Failure::Unusable(problem)) => session.kit.ui.say(Tone::Advice.note(problem)),
            reread => (*source, *list) = (changed, reread?),
        }
    }
    Ok(())
}

fn choose_category(
    source: &mut Source,
    list: &List,
    session: &mut Session<'_>,
) -> Result<(), Exit> {
    let named = list
        .categories()
        .into_iter()
        .map(|name| (Item::new(name, ""), Some(name.to_owned())));
    let offers = [(Item::new("All", ""), None)]
        .into_iter()
        .chain(named)
        .collect();
    if let Some(category) = session.change("Category", offers, source.category.clone())? {
        source.category = category;
    }
    Ok(())
}
