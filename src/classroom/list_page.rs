//! A list's own page. It may be on a projector, so it shows no word until someone asks.

use super::class::Pupil;
use super::editing::{self, Action};
use super::open_list::OpenList;
use super::{class_menu, practice, reading, report, test, typing};
use crate::game::Session;
use crate::language::{tr, trn};
use crate::rules::Entry;
use crate::store::ListChoices;
use crate::ui::sentences::on_or_off;
use crate::ui::{Exit, Item, Page, Tone};
use crate::words::filter;

/// With more remarks than this, the page has an item for them.
const FEW_REMARKS: usize = 3;

#[derive(Clone, Copy)]
enum Step {
    Open(Action),
    /// The arrow stays on it.
    Switch(fn(&mut ListChoices)),
}

pub fn show(mut open: OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut selected = 0;
    loop {
        let entries = open.words()?.entries;
        let (items, steps): (Vec<Item>, Vec<Step>) =
            options(&open, &entries, session).into_iter().unzip();
        let page = page(&open, entries.len());
        let place = session.choose(Some(page), items.into_iter().zip(0..).collect(), selected)?;
        selected = place.ok_or(Exit::Menu)?;
        match steps[selected] {
            Step::Open(action) => {
                action(&mut open, session)?;
                selected = 0;
            }
            Step::Switch(flip) => choose(&mut open, session, flip),
        }
    }
}

fn page(open: &OpenList, words: usize) -> Page {
    let mut page = Page::titled(editing::title(open.list.name(), words));
    if open.imported().is_some_and(|file| !file.remarks.is_empty()) && !open.list.is_edited() {
        page.notes.push(Tone::Plain.note(tr!(
            "I had to guess at parts of this file. Check the words."
        )));
    }
    page
}

fn row(name: String, about: String, action: Action) -> (Item, Step) {
    (Item::new(name, about), Step::Open(action))
}

fn options(open: &OpenList, entries: &[Entry], session: &mut Session<'_>) -> Vec<(Item, Step)> {
    let mut options = vec![
        row(tr!("Play"), String::new(), play),
        row(
            tr!("Spelling test"),
            tr!("Type each word whole, with one try"),
            test::from_the_menu,
        ),
        row(
            tr!("Check the words"),
            tr!("See them, fix them, or add more"),
            editing::show,
        ),
    ];
    options.extend(choices(open, entries));
    options.push(row(tr!("Progress"), String::new(), show_progress));
    options.push(row(
        tr!("Class report"),
        tr!("How every pupil is doing"),
        class_menu::show,
    ));
    if let Some(file) = open
        .imported()
        .filter(|file| file.remarks.len() > FEW_REMARKS)
    {
        let skipped = Item::new(tr!("Skipped"), "").set_to(trn!(
            "{count} line",
            "{count} lines",
            file.skipped
        ));
        options.push((skipped, Step::Open(reading::show_remarks)));
    }
    if session.context.store.saves() {
        options.push(row(tr!("Rename this list"), String::new(), rename));
        options.push(row(tr!("Remove this list"), String::new(), remove));
    }
    options
}

/// Only those that would make a difference to this list.
fn choices(open: &OpenList, entries: &[Entry]) -> Vec<(Item, Step)> {
    let (mut options, choices) = (Vec::new(), &open.list.choices);
    if let Some(item) = reading::words_item(open) {
        options.push((item, Step::Open(reading::choose_words)));
    }
    if filter::categories(&open.list.entries()).len() > 1 {
        let category = choices
            .category
            .clone()
            .unwrap_or(tr!("categories" => "all"));
        options.push((
            Item::new(tr!("Category"), "").set_to(category),
            Step::Open(choose_category),
        ));
    }
    if entries.iter().any(|entry| !entry.clue.is_empty()) {
        let clues = if choices.shows_clues == Some(false) {
            tr!("clues" => "on request")
        } else {
            tr!("clues" => "shown")
        };
        let flip =
            Step::Switch(|choices| choices.shows_clues = Some(choices.shows_clues == Some(false)));
        options.push((Item::new(tr!("Clues"), "").set_to(clues), flip));
    }
    if choices.exact_accents || entries.iter().any(|entry| !entry.text.is_ascii()) {
        let accents = Item::new(tr!("Exact accents"), tr!("Make é and e separate guesses"));
        let flip = Step::Switch(|choices| choices.exact_accents = !choices.exact_accents);
        options.push((accents.set_to(on_or_off(choices.exact_accents)), flip));
    }
    options
}

fn choose(open: &mut OpenList, session: &mut Session<'_>, change: impl FnOnce(&mut ListChoices)) {
    session.save(|store| store.choose_for_list(&mut open.list, change));
}

fn play(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let settings = practice::settings(&open.list.choices, true, session);
    Err(practice::play(open.words()?, settings, session))
}

fn show_progress(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let words = open.words()?;
    let pupil = Pupil::playing(&open.list, &words, &mut session.context.store);
    session.tell(report::progress(&pupil, &words.entries))
}

fn choose_category(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = vec![(Item::new(tr!("All"), ""), None)];
    for name in filter::categories(&open.list.entries()) {
        options.push((Item::new(name, ""), Some(name.to_owned())));
    }
    if let Some(category) = session.change(
        &tr!("Category"),
        options,
        open.list.choices.category.clone(),
    )? {
        choose(open, session, |choices| choices.category = category);
    }
    Ok(())
}

fn rename(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    if let Some(name) = typing::ask_for_name(open.list.name().into(), session)? {
        choose(open, session, |choices| choices.name = name);
    }
    Ok(())
}

fn remove(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let question = tr!("Remove {name} from the menu?", name = open.list.name());
    let outcome = tr!("Its file is not deleted, and everyone keeps their progress.");
    if session.confirm(question, outcome)?
        && session.save(|store| store.show_list(&open.list, false))
    {
        return Err(Exit::Menu);
    }
    Ok(())
}
