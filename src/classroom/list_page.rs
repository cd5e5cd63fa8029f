//! A list's own page. It may be on a projector, so it shows no word until someone asks.

use super::open_list::OpenList;
use super::{class, columns, correcting, test};
use crate::game::Session;
use crate::language::{tr, trn};
use crate::modes::list;
use crate::rules::text::excerpt;
use crate::rules::{Accents, Entry, Settings};
use crate::store::ListChange;
use crate::ui::{Exit, Item, Page, Question, Tone, pages, sentences};

/// With more remarks than this, the page has an item for them.
const FEW_REMARKS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Play,
    Test,
    Check,
    Column,
    Category,
    Clues,
    Accents,
    Progress,
    Class,
    Remarks,
    Rename,
    Remove,
}

pub fn show(mut list: OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut step = Step::Play;
    loop {
        let options = options(&list, session);
        // The arrow stays on a switch that was just flipped, and otherwise goes back to Play.
        let is_the_switch = |(_, option): &(Item, Step)| {
            *option == step && matches!(step, Step::Clues | Step::Accents)
        };
        let selected = options.iter().position(is_the_switch).unwrap_or(0);
        step = session
            .choose(Some(page(&list)), options, selected)?
            .ok_or(Exit::Menu)?;
        match step {
            Step::Play => return Err(play(list, session)),
            Step::Test => test::give(
                list.corrected.clone(),
                list.file.clone(),
                settings(&list, session),
                session,
            )?,
            Step::Check => correcting::show(&mut list, session)?,
            Step::Column => columns::choose_words(&mut list, session)?,
            Step::Category => choose_category(&mut list, session)?,
            Step::Clues => {
                list.file.shows_clues = !list.file.shows_clues;
                list.change(
                    vec![ListChange::HidesClues(!list.file.shows_clues)],
                    &mut session.context.store,
                );
            }
            Step::Accents => {
                let change = ListChange::ExactAccents(!list.saved.has_exact_accents);
                list.change(vec![change], &mut session.context.store);
            }
            Step::Class => class::show(&list, session)?,
            Step::Rename => rename(&mut list, session)?,
            Step::Remove if remove(&mut list, session)? => return Ok(()),
            Step::Remove => {}
            Step::Progress => show_progress(&list, session)?,
            Step::Remarks => correcting::show_remarks(&list, session)?,
        }
    }
}

fn play(list: OpenList, session: &mut Session<'_>) -> Exit {
    let settings = settings(&list, session);
    let setup = list::setup(list.corrected, list.file, settings, &mut session.context);
    session.run_game(setup)
}

fn settings(list: &OpenList, session: &Session<'_>) -> Settings {
    let accents = Accents::exact_if(list.saved.has_exact_accents || session.flags.exact_accents);
    Settings {
        accents,
        ..session.request().settings
    }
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

fn options(list: &OpenList, session: &Session<'_>) -> Vec<(Item, Step)> {
    let mut options = vec![(Item::new(tr!("Play"), ""), Step::Play)];
    let test = Item::new(
        tr!("Spelling test"),
        tr!("Type each word whole, with one try"),
    );
    options.push((test, Step::Test));
    let check = Item::new(
        tr!("Check the words"),
        tr!("See them, fix them, or add more"),
    );
    options.push((check, Step::Check));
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
    if list.saved.has_exact_accents || list.entries().any(|entry| !entry.text.is_ascii()) {
        let accents = Item::new(tr!("Exact accents"), tr!("Make é and e separate guesses"));
        options.push((
            accents.set_to(sentences::on_or_off(list.saved.has_exact_accents)),
            Step::Accents,
        ));
    }
    options.push((Item::new(tr!("Progress"), ""), Step::Progress));
    options.push((
        Item::new(tr!("Class report"), tr!("How every pupil is doing")),
        Step::Class,
    ));
    if list.as_read.remarks.len() > FEW_REMARKS {
        let skipped = trn!("{count} line", "{count} lines", list.as_read.skipped);
        options.push((Item::new(tr!("Skipped"), "").set_to(skipped), Step::Remarks));
    }
    if session.context.store.saves() {
        options.push((Item::new(tr!("Rename this list"), ""), Step::Rename));
        options.push((Item::new(tr!("Remove this list"), ""), Step::Remove));
    }
    options
}

fn show_progress(list: &OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let entries: Vec<Entry> = list.entries().cloned().collect();
    let progress = session.context.store.progress();
    let name = session.context.store.name_for_reports();
    let page = pages::progress(&entries, &progress, name.as_deref(), session.choices.style);
    session.tell(page)
}

fn choose_category(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = vec![(Item::new(tr!("All"), ""), None)];
    for name in list.corrected.categories() {
        options.push((Item::new(name, ""), Some(name.to_owned())));
    }
    if let Some(category) = session.change(&tr!("Category"), options, list.file.category.clone())? {
        list.file.category = category.clone();
        list.change(
            vec![ListChange::Category(category)],
            &mut session.context.store,
        );
    }
    Ok(())
}

fn rename(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let request = tr!("What shall we call this list? Enter alone goes back.");
    session.explain(list.file.name(), request);
    let name = excerpt(&session.context.ui.ask(&Question::Line(tr!("Name")))?, 40);
    if !name.is_empty() {
        list.file.title = Some(name.clone());
        list.change(vec![ListChange::Name(name)], &mut session.context.store);
    }
    Ok(())
}

/// Says whether it was removed.
fn remove(list: &mut OpenList, session: &mut Session<'_>) -> Result<bool, Exit> {
    let question = tr!("Remove {name} from the menu?", name = list.file.name());
    let is_sure = session.confirm(
        question,
        tr!("Its file is not deleted, and everyone keeps their progress."),
    )?;
    if is_sure {
        list.change(vec![ListChange::Removed], &mut session.context.store);
    }
    Ok(is_sure)
}
