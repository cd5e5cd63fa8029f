//! A list's own page. It may be on a projector, so it shows no word until someone asks.

use super::open_list::OpenList;
use super::{columns, correcting};
use crate::language::{tr, trn};
use crate::modes::list;
use crate::rules::Entry;
use crate::session::state::Session;
use crate::ui::{Exit, Item, Page, Tone, pages};

/// With more remarks than this, the page has an item for them.
const FEW_REMARKS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Play,
    Check,
    Column,
    Category,
    Clues,
    Progress,
    Remarks,
}

pub fn show(mut list: OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut step = Step::Play;
    loop {
        let options = options(&list);
        // The arrow stays on a switch that was just flipped, and otherwise goes back to Play.
        let is_the_switch = |(_, option): &(Item, Step)| *option == step && step == Step::Clues;
        let selected = options.iter().position(is_the_switch).unwrap_or(0);
        step = session
            .choose(Some(page(&list)), options, selected)?
            .ok_or(Exit::Menu)?;
        match step {
            Step::Play => return Err(play(list, session)),
            Step::Check => correcting::show(&mut list, session)?,
            Step::Column => columns::choose_words(&mut list, session)?,
            Step::Category => choose_category(&mut list, session)?,
            Step::Clues => list.file.shows_clues = !list.file.shows_clues,
            Step::Progress => show_progress(&list, session)?,
            Step::Remarks => correcting::show_remarks(&list, session)?,
        }
    }
}

fn play(list: OpenList, session: &mut Session<'_>) -> Exit {
    let settings = session.request().settings;
    let setup = list::setup(list.corrected, list.file, settings, &mut session.context);
    session.run_game(setup)
}

fn page(list: &OpenList) -> Page {
    let (name, words) = (list.file.name(), list.entries().count());
    let mut page = Page::titled(trn!(
        "{name}: {count} word",
        "{name}: {count} words",
        words,
        name
    ));
    if !list.as_read.remarks.is_empty() && list.saved.corrections.is_empty() {
        page.notes.push(Tone::Plain.note(tr!(
            "I had to guess at parts of this file. Check the words."
        )));
    }
    page
}

fn options(list: &OpenList) -> Vec<(Item, Step)> {
    let mut options = vec![(Item::new(tr!("Play"), ""), Step::Play)];
    let check = Item::new(
        tr!("Check the words"),
        tr!("See them, fix them, or add more"),
    );
    options.push((check.giving_way(), Step::Check));
    if list.as_read.other_readings.len() > 1 {
        options.push((columns::words_item(list), Step::Column));
    }
    if list.corrected.categories().len() > 1 {
        let category = list
            .file
            .category
            .clone()
            .unwrap_or(tr!("categories" => "all"));
        options.push((
            Item::new(tr!("Category"), "").set_to(category),
            Step::Category,
        ));
    }
    if list.entries().any(|entry| !entry.clue.is_empty()) {
        let clues = if list.file.shows_clues {
            tr!("clues" => "shown")
        } else {
            tr!("clues" => "on request")
        };
        options.push((Item::new(tr!("Clues"), "").set_to(clues), Step::Clues));
    }
    options.push((Item::new(tr!("Progress"), ""), Step::Progress));
    if list.as_read.remarks.len() > FEW_REMARKS {
        let skipped = trn!("{count} line", "{count} lines", list.as_read.skipped);
        options.push((Item::new(tr!("Skipped"), "").set_to(skipped), Step::Remarks));
    }
    options
}

fn show_progress(list: &OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let entries: Vec<Entry> = list.entries().cloned().collect();
    let progress = session.context.store.progress();
    let page = pages::progress(&entries, &progress, session.choices.style);
    session.context.ui.tell(page)
}

fn choose_category(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = vec![(Item::new(tr!("All"), ""), None)];
    for name in list.corrected.categories() {
        options.push((Item::new(name, ""), Some(name.to_owned())));
    }
    if let Some(category) = session.change(&tr!("Category"), options, list.file.category.clone())? {
        list.file.category = category;
    }
    Ok(())
}
