//! Shows how a list was read, and lets the player change that before playing it.

use super::sitting::Session;
use crate::english::counted;
use crate::failure::Failure;
use crate::lists::List;
use crate::modes::list::{self, Source};
use crate::rules::Entry;
use crate::rules::text::excerpt;
use crate::ui::{Exit, Item, Page, Tone, pages};

const FIRST_WORDS: usize = 5;
/// More than this many go on a page of their own.
const FEW_REMARKS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Play,
    Column,
    Category,
    Remarks,
}

pub fn show(mut source: Source, mut list: List, session: &mut Session<'_>) -> Result<(), Exit> {
    loop {
        let page = page(&source, &list, session);
        match session.choose(Some(page), offers(&source, &list), 0)? {
            None => return Ok(()),
            Some(Step::Play) => {
                let plan = list::plan(list, &source, session.request().settings, &mut session.kit);
                return Err(session.follow(plan));
            }
            Some(Step::Column) => choose_column(&mut source, &mut list, session)?,
            Some(Step::Category) => choose_category(&mut source, &list, session)?,
            Some(Step::Remarks) => session.kit.ui.tell(Page {
                rows: list.remarks(false),
                ..Page::titled(&source.name())
            })?,
        }
    }
}

fn page(source: &Source, list: &List, session: &Session<'_>) -> Page {
    let is_chosen = |entry: &&Entry| {
        source
            .category
            .as_ref()
            .is_none_or(|name| *name == entry.category)
    };
    let entries = list.entries.iter().filter(is_chosen);
    let title = format!(
        "{}: {}",
        source.name(),
        counted(entries.clone().count(), "word")
    );
    let row = |entry: &Entry| vec![excerpt(&entry.text, 30), excerpt(&entry.clue, 44)];
    let rows = entries.take(FIRST_WORDS).map(row).collect();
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
    offers.push((Item::new("Let the game choose", ""), None));
    if let Some(column) = session.choose(Some(Page::titled("Words from")), offers, 0)? {
        let changed = Source {
            column,
            category: None,
            ..source.clone()
        };
        match changed.load() {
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
