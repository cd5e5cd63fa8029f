//! The class report's menu.

use std::env;

use super::class_report::Report;
use super::open_list::OpenList;
use super::spreadsheet;
use crate::game::Session;
use crate::language::tr;
use crate::rules::text::clean;
use crate::store::new_file;
use crate::ui::{Exit, Item, Page, Tone, sentences};
use crate::words::daily;

/// A list of up to this many words has its grid above the menu, if all the pupils fit in one.
const MOST_WORDS_ABOVE: usize = 10;

type Action = fn(&Report<'_>, &mut Session<'_>) -> Result<(), Exit>;

pub fn show(list: &OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let class = session
        .context
        .store
        .class(list.entries().cloned().collect());
    let report = Report {
        class: &class,
        list_name: &list.file.name(),
        today: daily::today(),
        style: session.choices.style,
    };
    if class.pupils.is_empty() {
        return session.tell(Page::saying(report.title(), sentences::no_pupils()));
    }
    while let Some(action) = session.choose(Some(overview(&report)), options(&report), 0)? {
        action(&report, session)?;
    }
    Ok(())
}

fn overview(report: &Report<'_>) -> Page {
    let mut grids = report.grids();
    let fits = grids.len() == 1 && report.class.entries.len() <= MOST_WORDS_ABOVE;
    let mut page = match grids.pop() {
        Some(grid) if fits && !report.style.screen_reader => grid.page,
        _ => Page::titled(report.title()),
    };
    page.notes.extend(report.summary());
    page
}

fn options(report: &Report<'_>) -> Vec<(Item, Action)> {
    let mut options: Vec<(Item, Action)> = Vec::new();
    // A grid of marks says nothing to a listener, who has each pupil's own page.
    if !report.style.screen_reader {
        options.push((Item::new(tr!("Every pupil and word"), ""), show_grids));
    }
    let scores: Action = |report, session| session.tell(report.scores());
    let hardest: Action = |report, session| session.tell(report.hard_words());
    options.extend([
        (Item::new(tr!("Scores"), ""), scores),
        (Item::new(tr!("One pupil"), ""), show_pupils),
        (Item::new(tr!("The hardest words"), ""), hardest),
        (Item::new(tr!("Save as a spreadsheet"), ""), save),
    ]);
    options
}

fn show_grids(report: &Report<'_>, session: &mut Session<'_>) -> Result<(), Exit> {
    let pages = report
        .grids()
        .into_iter()
        .map(|grid| (grid.name, grid.page));
    browse(&report.title(), pages.collect(), session)
}

fn show_pupils(report: &Report<'_>, session: &mut Session<'_>) -> Result<(), Exit> {
    let pupils = report.class.pupils.iter();
    browse(
        &report.title(),
        pupils
            .map(|pupil| (pupil.name.clone(), report.pupil(pupil)))
            .collect(),
        session,
    )
}

/// After each page, the arrow stands at the next.
fn browse(title: &str, pages: Vec<(String, Page)>, session: &mut Session<'_>) -> Result<(), Exit> {
    if let [(_, only)] = &pages[..] {
        return session.tell(only.clone());
    }
    let options = || {
        pages
            .iter()
            .map(|(name, _)| Item::new(name, ""))
            .zip(0..)
            .collect()
    };
    let mut next = 0;
    while let Some(place) = session.choose::<usize>(Some(Page::titled(title)), options(), next)? {
        session.tell(pages[place].1.clone())?;
        next = place + 1;
    }
    Ok(())
}

/// In the folder that the game was started from, or failing that the data folder.
fn save(report: &Report<'_>, session: &mut Session<'_>) -> Result<(), Exit> {
    let (name, content) = (report.title(), spreadsheet::class_as_csv(report.class));
    let here =
        env::current_dir().and_then(|folder| new_file::save(&folder, &name, "csv", &content));
    let saved =
        here.or_else(|_| new_file::save(session.context.store.home(), &name, "csv", &content));
    let note = match saved {
        Ok(path) => Tone::Share.note(tr!(
            "Saved in {place}",
            place = clean(&path.to_string_lossy())
        )),
        Err(error) => Tone::Advice.note(tr!(
            "The spreadsheet cannot be saved: {error}. Make room on the disk, and try again.",
            error
        )),
    };
    session.recap.end_with(vec![note.clone()]);
    session.tell(Page::of_notes(name, vec![note]))
}
